#include "app/transfer/file_commands.h"

#include "platform/places.h"
#include "render/files/figure.h"
#include "view/figure/figure.h"

#include <stdio.h>

static bool write_capture(const Text *png, Text *path, Error *error) {
    char folder[FILE_MAX_PATH];
    places_working(folder);
    if (file_write_new(folder, "leadshot", "png", png, path, error))
        return true;
    const char *home = places_home();
    if (!home)
        return false;
    snprintf(folder, sizeof folder, VERBATIM("%s%cPictures"), home, storage_separator());
    storage_make_folder(folder);
    return file_write_new(folder, "leadshot", "png", png, path, error);
}

void capture_save(Classroom *room, Pixels pixels) {
    const Scene scene = editor_snapshot(room->editor);
    const Stage stage = classroom_stage(room);
    Text words = {0};
    Text json = {0};
    Text png = {0};
    Text path = {0};
    Error error;
    scene_write(&scene, &json);
    figure_describe(&stage, PANEL_WINDOW, NULL, NULL, &words);
    if (figure_encode_pixels(pixels,
                             &(FigureNotes){.scene = json.bytes, .description = words.bytes}, &png,
                             &error) &&
        write_capture(&png, &path, &error))
        notices_written(room->editor->notices, N_("Captured {file}"), path.bytes);
    else
        notices_complain(room->editor->notices, &error);
    text_free(&words);
    text_free(&json);
    text_free(&png);
    text_free(&path);
}
