// Writing a method or a path in the window. The target stands 300 px away and the bullet flies at
// 6 px a frame, so the gap is 300 − 6t. Halving by 20 tries 20, 40, 60 and 50.
#include "platform/storage.h"
#include "tests/support/kept.h"
#include "tests/support/scratch.h"
#include "view/kit/scripts.h"

#include <string.h>

#define METHOD "field.solver.script"
#define PATH "field.target.script"
#define STILL "\"bullet\": {\"speed\": 6}, \"target\": {\"x\": 300, \"y\": 0, \"vx\": 0, \"vy\": 0}"
#define ONE_TRY "function solve()\n  return gap(0) / speed\nend"
#define FAINT "The faint picture"

static void write_bytes(const char *path, const char *bytes, size_t count) {
    Text text = {0};
    text_add_bytes(&text, bytes, count);
    scratch_write(path, &text);
    text_free(&text);
}

static void drop_text(User *user, const char *path, const char *text) {
    write_bytes(path, text, strlen(text));
    user_drop(user, path);
}

static User start(int width, int height) {
    storage_make_folder("home");
    User user = user_start("opening", width, height, KEPT_HOME);
    drop_text(&user, "still.json",
              "{\"version\": 2, " STILL ", \"solver\": {\"name\": \"halving\"},"
              "\"halving\": {\"step\": 20, \"tolerance\": 0.5}}");
    return user;
}

static User editing(int width, int height) {
    User user = start(width, height);
    user_click(&user, "detail.code");
    user_click(&user, "code.edit");
    return user;
}

static const char *method(const User *user) {
    return scene_script_text(user_scene(user), OF_METHOD);
}

static const Result *result(User *user) {
    return &app_stage(user->app).study->result;
}

static void press(User *user, const char *chord, int times) {
    for (int i = 0; i < times; i++)
        user_press(user, chord);
}

static void paste(User *user, const char *text) {
    SDL_SetClipboardText(text);
    user_press(user, "Ctrl+V");
}

static void replace_all(User *user, const char *field, const char *text) {
    user_click(user, field);
    user_press(user, "Ctrl+A");
    paste(user, text);
}

// The second line of halving ends in its step.
static void set_step(User *user, const char *step) {
    user_press(user, "Ctrl+Home");
    user_press(user, "Down");
    user_press(user, "End");
    user_press(user, "Ctrl+Shift+Left");
    user_type(user, step);
}

// The middle of the first text on the screen that starts so.
static Vec2 place_of(const User *user, const char *text) {
    const DrawList *list = &user->app->list;
    for (const DrawItem *item = list->items; item < list->items + list->item_count; item++)
        if (item->kind == DRAW_TEXT && item->font.face == FACE_MONO &&
            text_starts_with(list->letters + item->first, text))
            return vec_scale(vec(item->box.x + 1, rect_centre(item->box).y), app_scale(user->app));
    fail_msg("\"%s\" is not in the editor", text);
    return vec(0, 0);
}

static void drag(User *user, Vec2 from, Vec2 to) {
    user_move(user, from);
    user_button(user, true);
    for (int i = 1; i <= 4; i++)
        user_move(user, vec_mix(from, to, i / 4.0));
    user_button(user, false);
}

static void assert_copies(User *user, const char *text) {
    user_press(user, "Ctrl+C");
    char *copied = SDL_GetClipboardText();
    assert_string_equal(copied, text);
    SDL_free(copied);
}

SCRATCH_TEST(edit_gives_the_same_tries_and_each_key_runs_it_again) {
    User user = editing(1280, 720);
    assert_sees(&user, "4 tries, and a hit");
    assert_tidy(&user, "the editor");
    set_step(&user, "1");
    assert_sees(&user, "50 tries, and a hit");
    user_type(&user, "0");
    assert_sees(&user, "5 tries, and a hit");
    assert_int_equal(user.app->editor.playback.moment.step, 5);
    user_press(&user, "Ctrl+Z");
    assert_sees(&user, "4 tries, and a hit");
    user_press(&user, "Ctrl+Shift+Z");
    assert_sees(&user, "5 tries, and a hit");
    user_end(&user);
}

SCRATCH_TEST(a_formula_starts_from_halving_and_the_menu_starts_again) {
    User user = start(1920, 1080);
    user_click(&user, "solver.name.quadratic");
    user_click(&user, "solver.name.script");
    assert_true(user_has(&user, METHOD) && strstr(method(&user), "step / -2"));
    set_step(&user, "25");
    assert_sees(&user, "2 tries, and a hit");
    user_click(&user, "code.start.newton");
    // A straight gap takes Newton's method one step from its first try.
    assert_sees(&user, "2 tries, and a hit");
    assert_sees(&user, "Undo brings it back");
    user_click(&user, "undo");
    assert_non_null(strstr(method(&user), "step = 0, 25"));
    user_end(&user);
}

SCRATCH_TEST(broken_text_leaves_the_last_run_and_marks_its_line) {
    User user = editing(1280, 720);
    set_step(&user, "25");
    user_type(&user, " *");
    assert_sees(&user, "Line 3:");
    assert_sees(&user, FAINT);
    assert_tidy(&user, "broken code");
    assert_int_equal(result(&user)->answer.evaluations, 2);
    assert_non_null(strstr(method(&user), "25 *\n"));
    // The last run follows the scene: at 4 px a frame it tries 25, 50 and 75.
    user_fill(&user, "field.bullet.speed", "4");
    assert_int_equal(result(&user)->answer.evaluations, 3);
    replace_all(&user, METHOD, "function solve()\n  while true do end\nend");
    assert_sees(&user, "Line 2:");
    replace_all(&user, METHOD, ONE_TRY);
    assert_false(user_sees(&user, FAINT));
    assert_near(result(&user)->answer.time, 75, 1e-12);
    user_end(&user);
}

SCRATCH_TEST(broken_text_outlasts_another_method_a_reload_and_a_file) {
    User user = editing(1280, 720);
    replace_all(&user, METHOD, "function solve( -- “mine”");
    user_click(&user, "solver.name.secant");
    assert_false(user_has(&user, METHOD) || user_sees(&user, FAINT));
    user_wait(&user, 1);
    user_reload(&user);
    user_click(&user, "solver.name.script");
    assert_string_equal(method(&user), "function solve( -- “mine”");
    user_click(&user, METHOD);
    user_press(&user, "Ctrl+End");
    user_type(&user, "!");
    user_wait(&user, 1);
    const Sentence copy = kept_path(WORK_SCENE, 0);
    user_crash(&user);

    user = start(1280, 720);
    user_drop(&user, copy.text);
    user_click(&user, "detail.code");
    assert_string_equal(method(&user), "function solve( -- “mine”!");
    assert_sees(&user, "Line 1:");
    assert_false(user_sees(&user, FAINT));
    user_end(&user);
}

SCRATCH_TEST(the_limit_is_shown_and_a_longer_text_is_refused_whole) {
    char text[8002] = "--";
    memset(text + 2, 'x', 7999);
    User user = editing(1280, 720);
    replace_all(&user, METHOD, ONE_TRY);
    assert_sees(&user, "44 of 8");
    replace_all(&user, METHOD, text);
    assert_sees(&user, "too long");
    assert_string_equal(method(&user), ONE_TRY);
    paste(&user, text + 1);
    user_type(&user, "y");
    assert_string_equal(method(&user), text + 1);
    user_end(&user);
}

SCRATCH_TEST(tab_indents_only_for_someone_who_has_begun_and_esc_leads_out) {
    User user = editing(1280, 720);
    replace_all(&user, METHOD, "x = 1");
    user_press(&user, "Home");
    user_press(&user, "Tab");
    assert_string_equal(method(&user), "  x = 1");
    user_press(&user, "Esc");
    user_press(&user, "Shift+Tab");
    assert_string_equal(user.app->ui.focus.text, "code.start");
    user_press(&user, "Tab");
    assert_string_equal(user.app->ui.edit.name.text, METHOD);
    user_press(&user, "Tab");
    assert_false(name_is(&user.app->ui.focus, METHOD));
    assert_string_equal(method(&user), "  x = 1");
    user_end(&user);
}

SCRATCH_TEST(the_mouse_and_the_keys_select) {
    User user = editing(1280, 720);
    replace_all(&user, METHOD, "local first = 1\n\nreturn first");
    drag(&user, place_of(&user, "first = "), place_of(&user, "return"));
    assert_copies(&user, "first = 1\n\n");
    // Up keeps its column across the empty line.
    user_press(&user, "Ctrl+End");
    press(&user, "Shift+Up", 2);
    assert_copies(&user, "= 1\n\nreturn first");
    user_double_click(&user, METHOD);
    assert_copies(&user, "first");
    user_end(&user);
}

SCRATCH_TEST(a_finger_scrolls_selects_and_places_the_caret_on_a_phone) {
    User user = start(390, 800);
    app_follow_preferences(user.app, (SystemPreferences){.fingers = true});
    user.touching = true;
    user_click(&user, "detail.code");
    user_click(&user, "code.edit");
    assert_tidy(&user, "the editor on a phone");
    Text text = {0};
    for (int line = 1; line <= 40; line++)
        text_add(&text, "v%02d = nil\n", line);
    replace_all(&user, METHOD, text.bytes);
    text_free(&text);
    user_press(&user, "Ctrl+Home");
    const Vec2 second = place_of(&user, "v02"), fifth = place_of(&user, "v05");
    drag(&user, fifth, second);
    assert_near(place_of(&user, "v05").y, second.y, 1);
    assert_true(user.app->ui.edit.caret == 0 && user.app->ui.edit.anchor == 0);
    drag(&user, second, vec(second.x + 200, second.y));
    assert_copies(&user, "v05 = nil");
    drag(&user, fifth, fifth);
    user_type(&user, "-- ");
    assert_non_null(strstr(method(&user), "\n-- v08"));
    user_end(&user);
}

SCRATCH_TEST(a_path_is_written_in_the_same_way_and_its_handle_drags) {
    User user = start(1280, 720);
    user_click(&user, "target.path.script");
    replace_all(&user, PATH, "function position(t)\n  return start.x + 2 * t, start.y\nend");
    assert_tidy(&user, "the path's editor");
    // 300 + 2t = 6t
    assert_near(result(&user)->true_time, 75, 1e-6);
    user_type(&user, " end");
    assert_sees(&user, "Line 3:");
    user_drag(&user, "handle.target", vec(-40, 0));
    const double x = user_scene(&user)->rules.target.position.x;
    assert_true(x < 295);
    assert_near(result(&user)->true_time, x / 4, 1e-6);

    user_click(&user, "code.start.homing");
    user_click(&user, "enemy.add");
    user_click(&user, "handle.enemies.0");
    user_click(&user, "target.path.script");
    user_click(&user, "code.ship.1");
    assert_non_null(strstr(scene_script_text(user_scene(&user), 1), "shooter(t)"));
    replace_all(&user, "field.enemies.0.script", "function position(t) return 7, t end");
    assert_near(study_ship(app_stage(user.app).study, 1, 5).position.x, 7, 0);
    user_end(&user);
}

SCRATCH_TEST(a_file_loads_as_what_it_defines_however_it_was_saved) {
    User user = start(1280, 720);
    drop_text(&user, "mine.lua.txt",
              BYTE_ORDER_MARK "function solve()\r\n\treturn gap(0) / speed\r\nend");
    assert_string_equal(method(&user), ONE_TRY);
    assert_sees(&user, "1 try, and a hit");

    static const char path[] = "function position(t) return 60, 0 end";
    char wide[2 * sizeof path] = "\xFF\xFE";
    for (size_t i = 0; path[i]; i++)
        wide[2 + 2 * i] = path[i];
    write_bytes("WIDE.LUA", wide, sizeof wide);
    user_drop(&user, "WIDE.LUA");
    assert_true(user_has(&user, PATH));
    assert_near(result(&user)->answer.time, 10, 1e-12);

    drop_text(&user, "other.lua", "print('hello')");
    assert_sees(&user, "other.lua: it defines neither");
    drop_text(&user, "half.lua", "#!/usr/bin/lua\nfunction solve()\n  return 1 +\nend\n");
    assert_sees(&user, "Line 4:");
    user_press(&user, "Ctrl+Z");
    assert_string_equal(method(&user), ONE_TRY);
    user_end(&user);
}

static void open_lesson(User *user, const char *homework) {
    drop_text(user, "lesson.json",
              sentence("{\"version\": 2, \"title\": \"Own\", %s \"slides\": [{\"title\": \"Beat "
                       "it\", \"panels\": [\"bdif\", \"code\"], \"scene\": {" STILL
                       ", \"solver\": {\"name\": \"script\"}}}, {\"title\": \"Count\", \"panels\": "
                       "[\"code\"], \"question\": {\"kind\": \"number\", \"ask\": \"Tries?\", "
                       "\"answer\": \"{tries}\"}, \"scene\": {" STILL
                       ", \"solver\": {\"name\": \"script\"}}}]}",
                       homework)
                  .text);
}

SCRATCH_TEST(a_slide_can_be_edited_while_it_is_presented) {
    User user = start(1280, 720);
    open_lesson(&user, "");
    user_click(&user, "present");
    replace_all(&user, METHOD, ONE_TRY);
    user_press(&user, "PageDown");
    assert_sees(&user, "1 try, and a hit");
    assert_tidy(&user, "a slide with the editor");
    user_press(&user, "Esc");
    assert_true(app_screen(user.app)->presenting);
    user_end(&user);
}

SCRATCH_TEST(a_pupil_keeps_her_code_and_the_next_pupil_does_not_see_it) {
    User user = start(1024, 768);
    open_lesson(&user, "\"homework\": true,");
    user_fill(&user, "field.homework.name", "Ada");
    replace_all(&user, METHOD, ONE_TRY);
    assert_sees(&user, "1 try, and a hit");
    user_type(&user, "s");
    assert_sees(&user, FAINT);
    user_press(&user, "Backspace");
    user_click(&user, "homework.slide.2");
    assert_false(user_has(&user, METHOD));
    drop_text(&user, "mine.lua", ONE_TRY);
    assert_sees(&user, "no such code to change");
    user_crash(&user);

    user = start(1024, 768);
    open_lesson(&user, "\"homework\": true,");
    user_fill(&user, "field.homework.name", "Ben");
    assert_sees(&user, "4 tries, and a hit");
    user_click(&user, "homework.pupil");
    user_fill(&user, "field.homework.name", "ada");
    assert_sees(&user, "1 try, and a hit");
    user_end(&user);
}

TEST(a_scene_opens_on_its_script_which_then_races) {
    User user = start(1280, 720);
    drop_text(&user, "mine.json",
              "{\"version\": 2, " STILL ", \"solver\": {\"script\": \"function solve(\"}}");
    replace_all(&user, METHOD, ONE_TRY);
    assert_true(result_hit(result(&user)));
    user_click(&user, "page.race");
    assert_true(user_scene(&user)->view.race.solvers >> solver_find("script") & 1U);
    user_end(&user);
}
