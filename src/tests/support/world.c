#include "tests/support/world.h"

#include "tests/support/check.h"

#include <stdio.h>

Scene world_scene(const char *settings) {
    Scene scene = scene_default();
    char key[64], value[64];
    int used = 0;
    while (sscanf(settings, " %63[^=]=%63s%n", key, value, &used) == 2) {
        Error error;
        if (!scene_set(&scene, key, value, &error))
            fail_msg("%s", error.message);
        settings += used;
    }
    return scene;
}

History *world_history(const char *settings, int last) {
    Scene scene = world_scene(settings);
    History *history = history_new();
    assert_true(history_update(history, &scene, last, NULL));
    scene_release(&scene);
    return history;
}
