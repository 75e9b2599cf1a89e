// A method has one name for people. Its key is for files and commands.
#include "base/asset.h"
#include "tests/support/scenes.h"
#include "tests/support/user.h"

#include <string.h>

// Some keys are ordinary words, so this looks for one that stands as a label of its own.
static void assert_no_key(const User *user, const char *where) {
    const DrawList *list = &user->app->list;
    for (int i = 0; i < list->item_count; i++)
        for (int row = 0; list->items[i].kind == DRAW_TEXT && row < SOLVER_COUNT; row++) {
            const char *text = list->letters + list->items[i].first, *key = solver_at(row)->name;
            if (text_starts_with(text, key) && strchr(":,", text[strlen(key)]))
                fail_msg("%s shows \"%s\"", where, text);
        }
}

TEST(every_page_calls_it_by_its_title) {
    for (int row = 0; row < SOLVER_COUNT; row++) {
        const Solver *solver = solver_at(row);
        const Scene scene = scenes_with(
            label("solver.name=%s view.race.solvers=%s", solver->name, solver->name).text);
        User user = user_start_with(&scene, 1600, 900, NULL);
        for (const char *page = "321"; *page; page++) {
            user_press(&user, label("%c", *page).text);
            user_press(&user, "End");
            assert_sees(&user, solver->title);
            assert_no_key(&user, solver->title);
        }
        user_end(&user);
    }
}

TEST(all_settings_gives_the_key) {
    User user = user_start("impossible", 1600, 900, NULL);
    assert_false(user_sees(&user, "earliest"));
    user_press(&user, "A");
    assert_sees(&user, "Its key in files: earliest");
    user_end(&user);
}

TEST(no_preset_or_lesson_has_another_name_for_it) {
    static const char *const others[] = {"teration", "polar ",   "Polar",   " naive", "areless",
                                         "he scan ", "he scan’", "A scan ", "Scan ",  "Scan:"};
    int files = 0;
    for (const Asset *const *asset = asset_index; *asset; asset++) {
        const char *name = (*asset)->name;
        if (!text_starts_with(name, "presets/") && !text_starts_with(name, "lessons/"))
            continue;
        files++;
        for (int i = 0; i < COUNT(others); i++)
            if (strstr((*asset)->bytes, others[i]))
                fail_msg("%s says \"%s\"", name, others[i]);
    }
    assert_true(files > 20);
}
