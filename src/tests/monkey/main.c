// monkey [EVENTS [SEED]]
//
// Sends random events through the real app, and checks after each act what must always hold. The
// run is a row of short visits, each with a seed and a folder of its own, so `monkey 1 SEED`
// repeats the visit that failed and says what it does.
#include "app/files/folder.h"
#include "app/transfer/file_commands.h"
#include "base/utf8.h"
#include "render/window/screen.h"
#include "scene/preset.h"
#include "study/map/map.h"
#include "tests/monkey/fence.h"
#include "tests/monkey/monkey.h"
#include "tests/support/scenes.h"
#include "tests/support/scratch.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

enum { VISIT_EVENTS = 1000, MOST_SLOW_ACTS = 3, CANVAS_SIDE = 32 };

typedef struct Run {
    long events;
    uint64_t seed;
} Run;

typedef struct Visit {
    Monkey monkey;
    Scene first;
    bool undo_overflowed;
    SDL_Surface *canvas;
    SDL_Renderer *renderer;
    Screen *screen;
} Visit;

// Most visits keep the map's threads idle, which makes them quick and exactly repeatable.
static bool threaded;
Map *__real_map_new(int threads);
Map *__wrap_map_new(int threads);
Map *__wrap_map_new(int threads) {
    return __real_map_new(threaded ? threads : 0);
}

static double processor_seconds(void) {
    struct timespec time;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return (double)time.tv_sec + 1e-9 * (double)time.tv_nsec;
}

static void report(const Visit *visit, const char *what, const char *detail) {
    const Scene scene = editor_snapshot(&visit->monkey.user.app->editor);
    Text json = {0};
    scene_write(&scene, &json);
    fprintf(stderr, "%.4000s%s: %s\n", json.bytes, what, detail);
    text_free(&json);
}

static void fail_with_scene(const Visit *visit, const char *what, const char *detail) {
    report(visit, what, detail);
    // Failing through cmocka would bury this under the leaks of the app that it jumps out of.
    _Exit(1);
}

// Our own formatter writes a NaN as "none", which a unit then follows. On a slide that is meant:
// it is what a placeholder says of a number that the changed scene no longer has.
static bool shows_no_number(const char *text, bool on_slide) {
    enum { PRINTF_SIGNS = 3 };
    static const char *const signs[] = {"nan",   "inf",         "(null)", "none px",
                                        "none°", "none frames", "none%"};
    for (int i = 0; i < (on_slide ? PRINTF_SIGNS : COUNT(signs)); i++)
        for (const char *at = strstr(text, signs[i]); at; at = strstr(at + 1, signs[i]))
            if ((at == text || !isalpha((unsigned char)at[-1])) &&
                !isalpha((unsigned char)at[strlen(signs[i])]))
                return true;
    return false;
}

static void check_screen(const Visit *visit) {
    const DrawList *list = &visit->monkey.user.app->list;
    const bool on_slide = app_screen(visit->monkey.user.app)->lesson;
    for (int i = 0; i < list->point_count; i++)
        if (!vec_finite(list->points[i]))
            fail_with_scene(visit, "on the screen", "a point that is not finite");
    for (int i = 0; i < list->item_count; i++) {
        const DrawItem *item = &list->items[i];
        const char *text = item->kind == DRAW_TEXT ? list->letters + item->first : "";
        if (shows_no_number(text, on_slide) || !vec_finite(item->origin) || !isfinite(item->width))
            fail_with_scene(visit, "not a number on the screen", text);
    }
}

static void check_labels(const Visit *visit) {
    const Ui *ui = &visit->monkey.user.app->ui;
    for (int i = 0; i < ui->controls.count; i++)
        if (control_is_spoken(&ui->controls.at[i]) && !ui->controls.at[i].label.text[0])
            fail_with_scene(visit, "no label for a screen reader", ui->controls.at[i].name.text);
}

static void check_saving(const Visit *visit) {
    const Scene scene = editor_snapshot(&visit->monkey.user.app->editor);
    Text json = {0}, again = {0};
    Scene read;
    Error error;
    scene_write(&scene, &json);
    assert_true(utf8_valid(json.bytes));
    if (!scene_read(json.bytes, (size_t)json.length, &read, &error))
        fail_with_scene(visit, "the saved scene does not open", error.message);
    scene_write(&read, &again);
    if (!scene_same(&read, &scene) || strcmp(json.bytes, again.bytes) != 0)
        fail_with_scene(visit, "the saved scene opens as another", again.bytes);
    scene_release(&read);
    text_free(&json);
    text_free(&again);
}

static void check_lesson(const Visit *visit) {
    const Lesson *lesson = &visit->monkey.user.app->classroom.file.now.lesson;
    if (lesson->count == 0)
        return;
    Text json = {0};
    Lesson read;
    Error error;
    lesson_write(lesson, &json);
    if (!lesson_read(json.bytes, (size_t)json.length, &read, &error))
        fail_with_scene(visit, "the saved lesson does not open", error.message);
    assert_int_equal(read.count, lesson->count);
    lesson_release(&read);
    text_free(&json);
}

// Each slide of a lesson has an undo of its own.
static void check_undo(Visit *visit) {
    go_to_screen(&visit->monkey.user.app->navigator, SCREEN_SCENE);
    Document *document = &visit->monkey.user.app->editor.document;
    Scene last = scene_copy(&document->scene);
    const int steps = document->undo.count;
    for (int i = 0; i < steps; i++)
        document_travel(document, TRAVEL_UNDO);
    if (!visit->undo_overflowed && !scene_same(&document->scene, &visit->first))
        fail_with_scene(visit, "undoing everything", "this is not the first scene");
    for (int i = 0; i < steps; i++)
        document_travel(document, TRAVEL_REDO);
    assert_true(scene_same(&document->scene, &last));
    scene_release(&last);
}

static void open_window(Visit *visit) {
    Monkey *monkey = &visit->monkey;
    Random *random = &monkey->random;
    Error error;
    const int preset = random_below(random, preset_count() * 5 / 4);
    if (preset < preset_count())
        assert_true(preset_load(preset_at(preset)->name.text, &visit->first, &error));
    else
        visit->first = scenes_random(random, VARIETY_EXTREME);
    monkey->user = user_start_with(&visit->first, 1600, 900, "folder/");
    app_offer_unsaved(monkey->user.app);
    visit->undo_overflowed = false;
    visit->canvas = SDL_CreateRGBSurface(0, CANVAS_SIDE, CANVAS_SIDE, 32, 0, 0, 0, 0);
    visit->renderer = SDL_CreateSoftwareRenderer(visit->canvas);
    visit->screen = screen_new(visit->renderer, &error);
    assert_non_null(visit->screen);
}

static void close_window(Visit *visit) {
    check_lesson(visit);
    check_undo(visit);
    screen_free(visit->screen);
    SDL_DestroyRenderer(visit->renderer);
    SDL_FreeSurface(visit->canvas);
    user_end(&visit->monkey.user);
    scene_release(&visit->first);
}

// What the real window does after a frame, though with triangles for only some of the frames.
static void present(Visit *visit) {
    App *app = visit->monkey.user.app;
    if (random_below(&visit->monkey.random, 10) == 0)
        screen_prepare(visit->screen, &app->list, app_scale(app));
    if (app->window_requests.capture) {
        const Pixels pixels = screen_read(visit->screen);
        app->window_requests.capture = false;
        capture_save(&app->classroom, pixels);
        free(pixels.colours);
    }
    if (app->window_requests.quit) {
        close_window(visit);
        open_window(visit);
    }
}

static long pay_a_visit(uint64_t seed, bool chatty) {
    Visit visit = {.monkey = {.random = random_start(seed, 0), .chatty = chatty}};
    Monkey *monkey = &visit.monkey;
    char folder[FILE_MAX_PATH];
    assert_non_null(getcwd(folder, sizeof folder));
    assert_int_equal(setenv("HOME", folder, 1), 0);
    monkey_lay_out_files(&monkey->random);
    threaded = seed % 16 == 1;
    fence_raise();
    open_window(&visit);
    for (int slow = 0; monkey->events < VISIT_EVENTS && slow < MOST_SLOW_ACTS;) {
        const double before = processor_seconds();
        monkey_act(monkey);
        const double seconds = processor_seconds() - before;
        slow += seconds > 1;
        if (seconds > 1)
            report(&visit, "slow", label("%.1f s up to event %ld", seconds, monkey->events).text);
        visit.undo_overflowed |= monkey->user.app->editor.document.undo.count == UNDO_DEPTH;
        check_screen(&visit);
        check_labels(&visit);
        check_saving(&visit);
        present(&visit);
    }
    close_window(&visit);
    fence_lift();
    return monkey->events;
}

static void nothing_breaks(void **state) {
    const Run *run = *state;
    long events = 0;
    for (uint64_t seed = run->seed; events < run->events; seed++) {
        void *folder = NULL;
        fprintf(stderr, "seed %llu, after %ld events\n", (unsigned long long)seed, events);
        assert_int_equal(scratch_enter(&folder), 0);
        events += pay_a_visit(seed, run->events == 1);
        assert_int_equal(scratch_leave(&folder), 0);
    }
    fprintf(stderr, "%ld events\n", events);
}

static void the_fence_holds(void **state) {
    (void)state;
    Error error;
    Folder listing = {0};
    Text text = {0};
    storage_make_folder("yard");
    storage_make_folder("yard2");
    scratch_write("outside", &text);
    assert_int_equal(chdir("yard"), 0);
    fence_raise();
    assert_true(file_write("inside", "", 0, &error));
    assert_false(file_write("../outside", "x", 1, &error));
    assert_false(file_write("../yard2/new", "x", 1, &error));
    assert_false(file_write_new("..", "new", "png", &text, &text, &error));
    assert_false(file_read("../outside", &text, &error));
    assert_false(folder_read(&listing, "..", &error));
    assert_int_equal(rename("inside", "../new"), -1);
    assert_int_equal(remove("../outside"), -1);
    storage_make_folder("../new");
    fence_lift();
    assert_true(folder_read(&listing, "..", &error));
    assert_int_equal(listing.count, 3);
    folder_free(&listing);
}

int main(int count, char **arguments) {
    Run run = {count > 1 ? atol(arguments[1]) : 5L * VISIT_EVENTS,
               count > 2 ? strtoull(arguments[2], NULL, 10) : 1};
    // SDL would turn Ctrl+C into an event that nobody reads.
    setenv("SDL_NO_SIGNAL_HANDLERS", "1", 1);
    const struct CMUnitTest fence[] = {
        cmocka_unit_test_setup_teardown(the_fence_holds, scratch_enter, scratch_leave)};
    const struct CMUnitTest tests[] = {cmocka_unit_test_prestate(nothing_breaks, &run)};
    return cmocka_run_group_tests(fence, NULL, NULL) || cmocka_run_group_tests(tests, NULL, NULL);
}
