// Any bytes are refused, or are a scene that saves and opens again as the same.
#include "scene/scene.h"
#include "tests/fuzz/fuzz.h"

static void check_round_trip(const Scene *scene) {
    Text first = {0}, second = {0};
    Scene again;
    Error error;
    scene_write(scene, &first);
    fuzz_require(utf8_valid(first.bytes));
    fuzz_require(scene_read(first.bytes, (size_t)first.length, &again, &error));
    scene_write(&again, &second);
    fuzz_require(scene_same(scene, &again) && strcmp(first.bytes, second.bytes) == 0);
    scene_release(&again);
    text_free(&first);
    text_free(&second);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Text file = fuzz_text(data, size);
    Scene scene;
    Error error = {0};
    if (scene_read(file.bytes, size, &scene, &error)) {
        check_round_trip(&scene);
        scene_release(&scene);
    } else {
        fuzz_check_refusal(&error);
    }
    text_free(&file);
    return 0;
}
