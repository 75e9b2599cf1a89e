// The real window's pixels, as F12 reads them back, against `render --panel window` of the state
// that the capture carries. SDL and cairo smooth edges differently and only the window hints its
// text, so the tolerance is a mean of 1 in 255 over all channels, with at most 0.05% of pixels
// differing by more than 96 in any.
#include "app/core/app.h"
#include "scene/preset.h"
#include "tests/support/check.h"
#include "tests/support/compare.h"
#include "tests/support/scratch.h"

#include <SDL.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

static const double MEAN = 1;
static const double STARK = 0.0005;

// The window takes no event after F12 until it has made the capture.
static void capture(const Scene *scene, ThemeKind theme) {
    char folder[FILE_MAX_PATH];
    SDL_setenv("XDG_DATA_HOME", getcwd(folder, sizeof folder), 1);
    assert_int_equal(SDL_Init(SDL_INIT_VIDEO), 0);
    SDL_PushEvent(&(SDL_Event){.key = {.type = SDL_KEYDOWN, .keysym.sym = SDLK_F12}});
    SDL_PushEvent(&(SDL_Event){.type = SDL_QUIT});
    const AppStart start = {.scene = scene,
                            .source.name = "shot.png",
                            .window = {1280, 720},
                            .themed = true,
                            .theme = theme};
    Error error;
    if (!window_run(start, &error))
        fail_msg("%s", error.message);
    assert_int_equal(rename("leadshot-001.png", "shot.png"), 0);
}

static Pixels read_png(const char *path) {
    Text file = scratch_read(path);
    const Pixels pixels = compare_read_png(&file);
    text_free(&file);
    return pixels;
}

static Difference against_render(ThemeKind theme, const char *more) {
    Text said = scratch_run(
        sentence("'%s' render shot.png --panel window --size 1280x720 --theme %s %s -o drawn.png",
                 PROGRAM, theme_get(theme)->name, more)
            .text);
    text_free(&said);
    const Pixels seen = read_png("shot.png");
    const Pixels drawn = read_png("drawn.png");
    const Difference difference = compare_pixels(seen, drawn);
    free(seen.colours);
    free(drawn.colours);
    return difference;
}

SCRATCH_TEST(the_window_and_its_export_agree) {
    static const struct {
        const char *preset;
        int step, frame;
        ThemeKind theme;
    } states[] = {{"opening", 6, 0, THEME_LIGHT},
                  {"two-roots", 0, 30, THEME_DARK},
                  {"turret", 0, 150, THEME_PRINT}};
    for (int i = 0; i < COUNT(states); i++) {
        Scene scene;
        Error error;
        assert_true(preset_load(states[i].preset, &scene, &error));
        scene.view.step = states[i].step;
        scene.view.frame = states[i].frame;
        capture(&scene, states[i].theme);
        scene_release(&scene);
        const Difference same = against_render(states[i].theme, "");
        print_message("%s: mean %.2f, stark %.4f%%\n", states[i].preset, same.mean,
                      100 * same.stark);
        assert_true(same.mean < MEAN);
        assert_true(same.stark < STARK);
        // The tolerance is tight enough to tell one step from the next.
        if (states[i].step > 0)
            assert_true(against_render(states[i].theme, "--step 7").stark > STARK);
    }
}
