// Opening, saving and never losing work, through the picker and by dropping files.
#include "app/transfer/file_commands.h"
#include "platform/storage.h"
#include "tests/support/kept.h"
#include "tests/support/scratch.h"
#include "tests/support/user.h"

#include <string.h>
#include <unistd.h>

static void write_text(const char *path, const char *contents) {
    Error error;
    assert_true(file_write(path, contents, strlen(contents), &error));
}

static double speed_in(const char *path) {
    Text file = scratch_read(path);
    Scene scene;
    Error error;
    assert_true(scene_read(file.bytes, (size_t)file.length, &scene, &error));
    const double speed = scene.rules.bullet.speed;
    scene_release(&scene);
    text_free(&file);
    return speed;
}

static double speed_of(const User *user) {
    return user_scene(user)->rules.bullet.speed;
}

static User edited(const char *speed) {
    storage_make_folder("home");
    User user = user_start("opening", 1280, 720, "home/");
    user_fill(&user, "field.bullet.speed", speed);
    return user;
}

SCRATCH_TEST(a_scene_is_saved_by_name_then_in_place) {
    User user = edited("7.1");
    user_press(&user, "Ctrl+S");
    user_type(&user, "my scène");
    user_press(&user, "Enter");
    assert_near(speed_in("my scène.json"), 7.1, 0);
    assert_false(user_sees(&user, "(edited)"));
    user_fill(&user, "field.bullet.speed", "8");
    user_press(&user, "Ctrl+S");
    assert_false(user_has(&user, "picker.name"));
    assert_near(speed_in("my scène.json"), 8, 0);
    user_end(&user);
    assert_int_not_equal(access(kept_path(WORK_SCENE, 0).text, F_OK), 0);
}

SCRATCH_TEST(saving_takes_what_is_being_typed) {
    User user = edited("7");
    user_click(&user, "field.bullet.speed");
    user_type(&user, "9");
    user_press(&user, "Ctrl+S");
    user_fill(&user, "picker.name", "typed");
    assert_near(speed_in("typed.json"), 9, 0);
    user_end(&user);
}

SCRATCH_TEST(saving_asks_before_it_replaces_a_file) {
    write_text("old.json", "{\"bullet\": {\"speed\": 2}}");
    User user = edited("7");
    user_press(&user, "Ctrl+S");
    user_fill(&user, "picker.name", "old.json");
    assert_sees(&user, "old.json already exists");
    user_click(&user, "picker.keep");
    assert_near(speed_in("old.json"), 2, 0);
    user_click(&user, "picker.go");
    user_click(&user, "picker.replace");
    assert_near(speed_in("old.json"), 7, 0);
    user_end(&user);
}

SCRATCH_TEST(a_failed_save_says_why_and_stays_open) {
    User user = edited("7");
    user_press(&user, "Ctrl+S");
    user_fill(&user, "picker.name", "nowhere/scene.json");
    assert_sees(&user, "nowhere");
    assert_true(user_has(&user, "picker.go"));
    user_press(&user, "Esc");
    assert_false(user_has(&user, "picker.go"));
    assert_sees(&user, "(edited)");
    user_end(&user);
}

SCRATCH_TEST(the_picker_walks_folders) {
    storage_make_folder("class");
    write_text("class/a.json", "{\"bullet\": {\"speed\": 2}}");
    write_text("class/notes.odt", "");
    User user = user_start("opening", 1024, 600, NULL);
    user_press(&user, "Ctrl+O");
    user_click(&user, "picker.0.class");
    assert_false(user_sees(&user, "notes.odt"));
    user_click(&user, "picker.up");
    user_click(&user, "picker.0.class");
    user_click(&user, "picker.0.a.json");
    assert_tidy(&user, "the picker");
    user_click(&user, "picker.go");
    assert_near(speed_of(&user), 2, 0);
    user_end(&user);
}

SCRATCH_TEST(a_bad_file_names_its_fault_and_leaves_the_scene) {
    write_text("bad.json", "{\"bullet\": {\"sped\": 2}}");
    User user = edited("7");
    user_drop(&user, "bad.json");
    assert_sees(&user, "bad.json");
    assert_sees(&user, "bullet.speed");
    assert_near(speed_of(&user), 7, 0);
    user_end(&user);
}

SCRATCH_TEST(opening_something_else_keeps_the_work_and_undoes) {
    write_text("other.json", "{\"bullet\": {\"speed\": 2}}");
    User user = edited("7");
    user_drop(&user, "other.json");
    assert_near(speed_of(&user), 2, 0);
    assert_near(speed_in(kept_path(WORK_SCENE, 0).text), 7, 0);
    user_press(&user, "Ctrl+Z");
    assert_near(speed_of(&user), 7, 0);
    // The file that was dropped is no longer the one that Save replaces.
    user_press(&user, "Ctrl+S");
    assert_true(user_has(&user, "picker.name"));
    assert_near(speed_in("other.json"), 2, 0);
    user_end(&user);
}

SCRATCH_TEST(work_is_on_disk_within_a_second_in_case_of_a_crash) {
    User user = edited("7");
    user_wait(&user, 1);
    assert_near(speed_in(kept_path(WORK_SCENE, 0).text), 7, 0);
    user_press(&user, "Ctrl+Z");
    user_wait(&user, 1);
    assert_int_not_equal(access(kept_path(WORK_SCENE, 0).text, F_OK), 0);
    user_end(&user);
}

SCRATCH_TEST(work_left_at_quitting_is_offered_and_listed) {
    User user = edited("7");
    user_press(&user, "Ctrl+Q");
    user_end(&user);

    user = user_start("opening", 1280, 720, "home/");
    app_offer_unsaved(user.app);
    user_wait(&user, 0.1);
    user_click(&user, "restore");
    assert_near(speed_of(&user), 7, 0);
    user_end(&user);

    user = user_start("opening", 1280, 720, "home/");

    user_click(&user, "work");
    user_click(&user, "work.0");
    assert_near(speed_of(&user), 7, 0);
    user_end(&user);
}

SCRATCH_TEST(the_gallery_opens_a_preset_playing) {
    User user = user_start("opening", 1024, 600, NULL);
    user_click(&user, "scenes");
    user_click(&user, "gallery.group.1");
    user_click(&user, "preset.log-halving");
    user_wait(&user, 1.5);
    assert_sees(&user, "gap 294.2 px");
    assert_true(user.app->editor.playback.playing);
    user_end(&user);
}

SCRATCH_TEST(a_recorded_run_is_saved_and_replays) {
    User user = user_start("play-lead", 1280, 720, NULL);
    user_press(&user, "L");
    user_hold(&user, "Down", true);
    user_wait(&user, 1);
    user_press(&user, "Space");
    user_press(&user, "Ctrl+S");
    user_fill(&user, "picker.name", "run");
    user_end(&user);
    user = user_start("opening", 1280, 720, NULL);
    user_drop(&user, "run.json");
    assert_sees(&user, " 61 of 61 frames");
    assert_near(history_frame(app_stage(user.app).history, 61)->target.y, -150 + 60 * 2, 1e-9);
    user_end(&user);
}
