// The Export dialog, as a user meets it.
#include "app/files/folder.h"
#include "app/files/open.h"
#include "tests/support/scratch.h"
#include "tests/support/user.h"

#include <string.h>

static User at_step_3(int width, int height) {
    User user = user_start("opening", width, height, NULL);
    for (int i = 0; i < 3; i++)
        user_press(&user, "Right");
    user_press(&user, "Ctrl+E");
    return user;
}

static void export_as(User *user, const char *name) {
    user_click(user, "export.save");
    user_fill(user, "picker.name", name);
}

static void finish(User *user) {
    while (user_has(user, "export.cancel"))
        user_wait(user, 1.0 / 60);
}

// Hidden ones too.
static void assert_files(const char *names) {
    Text listed = scratch_run("ls -A");
    assert_string_equal(text_string(&listed), names);
    text_free(&listed);
}

static void assert_same_as_render(const char *path, const char *arguments) {
    Text same = scratch_run(sentence("'%s' render %s -o cli-%s && cmp %s cli-%s && echo same",
                                     PROGRAM, arguments, path, path, path)
                                .text);
    assert_string_equal(text_string(&same), "same\n");
    text_free(&same);
}

SCRATCH_TEST(the_dialog_writes_what_render_writes) {
    User user = at_step_3(1024, 600);
    user_click(&user, "export.panel.bdif");
    user_click(&user, "export.theme.print");
    user_click(&user, "export.transparent");
    user_fill(&user, "export.width", "640");
    user_fill(&user, "export.height", "400");
    user_fill(&user, "export.scale", "1.5");
    assert_sees(&user, "960 × 600 px");
    export_as(&user, "plot");
    assert_sees(&user, "Exported");
    assert_same_as_render("plot.png", "--panel bdif --theme print --transparent --size 640x400 "
                                      "--scale 1.5 --step 3");
    user_press(&user, "Ctrl+E");
    user_click(&user, "export.format.strip");
    user_fill(&user, "export.steps", "2 4");
    export_as(&user, "strip.svg");
    assert_same_as_render("strip.svg", "--panel bdif --theme print --transparent --size 640x400 "
                                       "--scale 1.5 --steps 2,4");
    user_end(&user);
}

SCRATCH_TEST(the_keyboard_alone_exports_and_the_picture_reopens) {
    User user = at_step_3(1280, 720);
    user_press(&user, "Enter");
    user_press(&user, "Enter");
    assert_files("figure.png\n");
    user_fill(&user, "field.bullet.speed", "9");
    user_press(&user, "Home");
    user_drop(&user, "figure.png");
    assert_near(user_scene(&user)->rules.bullet.speed, 6, 0);
    assert_int_equal(user.app->editor.playback.moment.step, 3);
    assert_false(user.app->editor.playback.playing);
    user_end(&user);
}

SCRATCH_TEST(enter_twice_saves_after_a_choice_by_the_mouse) {
    User user = at_step_3(1280, 720);
    user_click(&user, "export.format");
    user_click(&user, "export.format.svg");
    user_press(&user, "Enter");
    user_press(&user, "Enter");
    assert_files("figure.svg\n");
    user_end(&user);
}

SCRATCH_TEST(every_choice_is_tidy_in_the_smallest_window) {
    static const char *const choices[] = {
        "format.gif", "format.frames", "format.pdf",  "format.strip", "format.fan", "panel.arena",
        "format.svg", "panel.bdif",    "panel.roots", "panel.steps",  "panel.code", "panel.race",
        "panel.map",  "panel.window",  "size.small",  "size.large",   "theme.dark"};
    User user = at_step_3(1024, 600);
    for (int i = 0; i < COUNT(choices); i++) {
        user_click(&user, label("export.%s", choices[i]).text);
        assert_tidy(&user, choices[i]);
    }
    user_end(&user);
}

// The dialog's own background and what lies round it are no controls.
static int controls_on_show(const User *user) {
    const Controls *controls = &user->app->ui.controls;
    int count = 0;
    for (int i = 0; i < controls->count; i++)
        count += !controls->at[i].covered && strcmp(controls->at[i].name.text, "dialog") != 0 &&
                 strcmp(controls->at[i].name.text, "dialog.outside") != 0;
    return count;
}

// It opens with the format that was chosen last, and a framing by hand adds a button.
TEST(it_opens_on_the_picture_with_at_most_fifteen_controls) {
    static const char *const choices[] = {"format.svg",    "lock.camera", "format.strip",
                                          "format.frames", "sweep",       "format.fan"};
    static const Vec2 windows[] = {{1280, 720}, {390, 800}};
    for (int k = 0; k < COUNT(windows); k++) {
        User user = at_step_3((int)windows[k].x, (int)windows[k].y);
        for (int i = 0; i < COUNT(choices); i++) {
            user_click(&user, label("export.%s", choices[i]).text);
            user_press(&user, "Esc");
            user_press(&user, "Ctrl+E");
            assert_in_range(controls_on_show(&user), 5, 15);
            assert_true(user_has(&user, "export.frame.0") && user_has(&user, "export.save"));
            assert_false(user_has(&user, "export.theme.dark"));
        }
        user_end(&user);
    }
}

SCRATCH_TEST(the_dialog_makes_the_fan_that_render_makes) {
    User user = at_step_3(1280, 720);
    user_click(&user, "export.panel.bdif");
    user_click(&user, "export.format.fan");
    assert_sees(&user, "from 0° to 330°");
    user_fill(&user, "export.count", "1");
    assert_sees(&user, "from 2 to 60");
    user_fill(&user, "export.count", "8");
    assert_sees(&user, "from 0° to 315°");
    assert_tidy(&user, "a fan");
    export_as(&user, "fan.svg");
    assert_same_as_render("fan.svg", "--panel arena --sweep target.course=0:360 --count 8");
    user_end(&user);
}

SCRATCH_TEST(the_preview_follows_the_moment_and_the_caption) {
    User user = at_step_3(1024, 600);
    assert_sees(&user, "After 60 frames");
    user_click(&user, "export.moment.earlier");
    assert_sees(&user, "After 40 frames");
    user_click(&user, "export.caption");
    user_type(&user, "Two steps in");
    assert_false(user_sees(&user, "After 40 frames"));
    export_as(&user, "captioned.svg");
    Scene scene;
    Error error;
    assert_true(open_slide("captioned.svg", 0, &scene, NULL, &error));
    assert_string_equal(scene.caption, "Two steps in");
    assert_int_equal(scene.view.step, 2);
    scene_release(&scene);
    user_end(&user);
}

SCRATCH_TEST(the_author_writes_the_description_and_bad_maths_is_named) {
    User user = at_step_3(1280, 720);
    user_click(&user, "export.caption");
    user_type(&user, "So $\\nonsense$");
    assert_false(user_sees(&user, "Drop the file"));
    user_press(&user, "Ctrl+A");
    user_type(&user, "So $t^2$");
    assert_sees(&user, "Drop the file");
    user_click(&user, "export.alt");
    user_type(&user, "Three tries at {bullet.speed}");
    assert_tidy(&user, "more choices");
    export_as(&user, "told.svg");
    Text found = scratch_run("grep -c '<desc>Three tries at 6</desc>' told.svg");
    assert_string_equal(text_string(&found), "1\n");
    text_free(&found);
    user_end(&user);
}

SCRATCH_TEST(locks_outlast_a_change_of_scene) {
    User user = at_step_3(1600, 900);
    user_click(&user, "export.lock.camera");
    user_click(&user, "export.lock.axes");
    const View locked = user_scene(&user)->view;
    assert_true(locked.camera.width > 0 && locked.axes.t_max > 60 && locked.axes.bdif_max > 0);
    user_press(&user, "Esc");
    user_fill(&user, "field.bullet.speed", "60");
    assert_memory_equal(&user_scene(&user)->view.axes, &locked.axes, sizeof locked.axes);
    assert_memory_equal(&user_scene(&user)->view.camera, &locked.camera, sizeof locked.camera);
    user_click(&user, "axes.unlock");
    assert_near(user_scene(&user)->view.axes.t_max, 0, 0);
    assert_false(user_has(&user, "axes.unlock"));
    user_end(&user);
}

SCRATCH_TEST(what_will_not_do_is_named) {
    User user = at_step_3(1024, 600);
    user_fill(&user, "export.width", "99999");
    assert_sees(&user, "from 1 to 16,384 px");
    user_fill(&user, "export.scale", "100");
    assert_sees(&user, "the limit is 16,384 px a side");
    user_click(&user, "export.save");
    assert_false(user_has(&user, "picker.name"));
    user_fill(&user, "export.scale", "1");
    user_click(&user, "export.format.strip");
    user_fill(&user, "export.steps", "1, 99");
    assert_sees(&user, "There is no step 99");
    user_click(&user, "export.format.gif");
    export_as(&user, "nowhere/a.gif");
    assert_sees(&user, "its folder does not exist");
    assert_files("");
    user_end(&user);
}

SCRATCH_TEST(cancelling_leaves_nothing) {
    static const char *const controls[] = {"export.format.gif", "export.format.frames",
                                           "export.format.png"};
    User user = at_step_3(1280, 720);
    user_click(&user, "export.size.large");
    for (int i = 0; i < COUNT(controls); i++) {
        user_click(&user, controls[i]);
        user_fill(&user, "export.scale", i == 2 ? "8" : "2");
        export_as(&user, "long");
        assert_sees(&user, "% done");
        user_press(&user, "Enter");
        assert_sees(&user, "Nothing was written");
        assert_files("");
    }
    user_click(&user, "export.format.frames");
    user_fill(&user, "export.scale", "2");
    export_as(&user, "quit");
    user_end(&user);
    assert_files("");
}

// In full, this map takes minutes.
SCRATCH_TEST(a_costly_map_is_previewed_rough_and_can_be_cancelled) {
    static const char *const keys[][2] = {{"target.path", "sine"},
                                          {"bullet.speed", "2.9"},
                                          {"solver.predict", "path"},
                                          {"target.x", "1e7"}};
    Scene scene = scene_default();
    Error error;
    for (int i = 0; i < COUNT(keys); i++)
        assert_true(scene_set(&scene, keys[i][0], keys[i][1], &error));
    User user = user_start_with(&scene, 1024, 600, NULL);
    user_press(&user, "Ctrl+E");
    user_click(&user, "export.panel.map");
    export_as(&user, "map");
    assert_sees(&user, "% done");
    user_press(&user, "Esc");
    assert_sees(&user, "Nothing was written");
    assert_files("");
    user_end(&user);
}

SCRATCH_TEST(frames_are_numbered_and_never_replace_a_series) {
    User user = user_start("direct-misses", 1280, 720, NULL);
    user_press(&user, "Ctrl+E");
    user_click(&user, "export.panel.arena");
    user_click(&user, "export.format.frames");
    user_fill(&user, "export.scale", "0.25");
    export_as(&user, "f");
    finish(&user);
    Folder folder = {0};
    Error error;
    assert_true(folder_read(&folder, ".", &error));
    assert_sees(&user, label("Exported %d frames", folder.count).text);
    assert_true(folder.count > 60);
    for (int i = 0; i < folder.count; i++)
        assert_string_equal(folder.entries[i].name, label("f-%04d.png", i).text);
    folder_free(&folder);
    user_press(&user, "Ctrl+E");
    export_as(&user, "f");
    assert_sees(&user, "f-0000.png already exists");
    user_end(&user);
}
