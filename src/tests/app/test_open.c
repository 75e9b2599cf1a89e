#include "app/files/open.h"
#include "base/file.h"
#include "render/files/figure.h"
#include "tests/support/check.h"

#include <stdio.h>

// In the folder that the test runs in, and named to mislead: only the content may count.
#define PATH "test-open.txt"

static bool open_bytes(Text *bytes, Scene *scene, Origin *origin, Error *error) {
    assert_true(file_write(PATH, bytes->bytes, (size_t)bytes->length, error));
    text_free(bytes);
    const bool ok = open_slide(PATH, 0, scene, origin, error);
    assert_int_equal(remove(PATH), 0);
    return ok;
}

static Text picture_with(const char *json, FigureFormat format) {
    Painter *painter = painter_new();
    DrawList list = {0};
    draw_begin(&list, vec(40, 30), (Colour){0}, painter_measure(painter));
    Text bytes = {0};
    Error error;
    assert_true(
        figure_encode(painter, &list, 1, format, &(FigureNotes){.scene = json}, &bytes, &error));
    draw_free(&list);
    painter_free(painter);
    return bytes;
}

TEST(a_scene_opens_from_its_file_and_from_a_picture_of_it) {
    Scene scene = scene_default();
    Error error;
    assert_true(scene_set(&scene, "caption", "<a> & ]]> --> “é”", &error));
    assert_true(scene_set(&scene, "view.step", "4", &error));
    Text json = {0};
    scene_write(&scene, &json);
    Text files[] = {picture_with(json.bytes, FIGURE_PNG), picture_with(json.bytes, FIGURE_SVG),
                    json};
    const Origin origins[] = {ORIGIN_PICTURE, ORIGIN_PICTURE, ORIGIN_SCENE};
    for (int i = 0; i < COUNT(files); i++) {
        Scene opened;
        Origin origin;
        assert_true(open_bytes(&files[i], &opened, &origin, &error));
        assert_int_equal(origin, origins[i]);
        assert_true(scene_same(&opened, &scene));
        assert_int_equal(opened.view.step, 4);
    }
}

TEST(a_picture_without_a_good_scene_is_refused_by_name) {
    Scene scene;
    Error error;
    Text bare = picture_with(NULL, FIGURE_PNG);
    assert_false(open_bytes(&bare, &scene, NULL, &error));
    assert_contains(error.message, PATH ": ");
    assert_contains(error.message, "no scene");
    Text newer = picture_with("{\"version\": 3}", FIGURE_SVG);
    assert_false(open_bytes(&newer, &scene, NULL, &error));
    assert_contains(error.message, PATH ": the scene in it: version 3");
    assert_int_equal(error.kind, ERROR_INPUT);
}
