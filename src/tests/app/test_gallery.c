// The gallery, by mouse, by finger and by keyboard.
#include "tests/support/user.h"

#include <string.h>

static User browsing(int width, int height, bool finger) {
    User user = user_start(PRESET_OPENING, width, height, NULL);
    app_follow_preferences(user.app, (SystemPreferences){.fingers = finger});
    user.touching = finger;
    user_press(&user, "End");
    user_click(&user, "scenes");
    return user;
}

static void let_pictures_come(User *user) {
    gallery_work(&user->app->gallery, (Deadline){INFINITY});
    user_draw(user);
}

static bool is_card(const Control *control) {
    return text_starts_with(control->name.text, "preset.");
}

// The presets' names, in the order of their cards.
static Sentence cards_of(const User *user) {
    const Controls *controls = &user->app->ui.controls;
    Sentence names = {{0}};
    for (int i = 0; i < controls->count; i++)
        if (is_card(&controls->at[i]))
            names = sentence("%s%s ", names.text, controls->at[i].name.text + strlen("preset."));
    return names;
}

// The lines and images that start inside a card, over the dialog. The card itself has neither.
static int marks_on(const User *user, Rect card) {
    const DrawList *list = &user->app->list;
    int count = 0;
    for (int i = 0; i < list->item_count; i++) {
        const DrawItem *item = &list->items[i];
        if (item->kind == DRAW_TEXT && strcmp(list->letters + item->first, "Scenes") == 0)
            count = 0;
        count += item->kind == DRAW_IMAGE ? rect_overlaps(card, item->box)
                 : item->kind == DRAW_POLYLINE
                     ? rect_has(rect_inset(card, 4, 4), list->points[item->first])
                     : 0;
    }
    return count;
}

TEST(every_card_gets_a_picture_and_then_the_window_rests) {
    User user = browsing(1280, 900, false);
    int pictured = 0;
    for (int shelf = 0; shelf <= 6; shelf++) {
        user_click(&user, shelf < 6 ? label("gallery.group.%d", shelf).text : "gallery.new");
        const Controls *controls = &user.app->ui.controls;
        for (int i = 0; i < controls->count; i++) {
            if (!is_card(&controls->at[i]))
                continue;
            const Name name = controls->at[i].name;
            if (controls->at[i].box.h < 200) {
                ui_focus(&user.app->ui, name.text);
                user_draw(&user);
                ui_focus(&user.app->ui, "");
                user_draw(&user);
            }
            let_pictures_come(&user);
            if (marks_on(&user, ui_find(&user.app->ui, name.text)->box) == 0)
                fail_msg("%s has no picture", name.text);
            pictured++;
        }
        assert_tidy(&user, "a shelf");
    }
    assert_false(user_has(&user, "gallery.group.6"));
    assert_int_equal(pictured, preset_count() + template_count());
    assert_int_equal(user_wait(&user, 1), 0);
    user_end(&user);
}

TEST(the_pictures_come_with_no_event_to_wake_the_window) {
    User user = browsing(1280, 720, false);
    user_click(&user, "gallery.group.3");
    for (int i = 0; i < 2000 && app_wake_at(user.app) <= user.now; i++)
        app_frame(user.app, user.now);
    assert_true(app_wake_at(user.app) > user.now);
    assert_true(marks_on(&user, ui_find(&user.app->ui, "preset.accelerating")->box) > 0);
    user_end(&user);
}

TEST(drawing_makes_no_picture_and_closing_stops_the_work) {
    User user = user_start(PRESET_OPENING, 1280, 720, NULL);
    Gallery *gallery = &user.app->gallery;
    gallery_show(gallery);
    for (int i = 0; i < 3; i++)
        app_pass(user.app, (Input){0}, true);
    assert_int_equal(marks_on(&user, ui_find(&user.app->ui, "preset.opening")->box), 0);
    // With no time at all, a slice is less than one picture.
    assert_true(gallery_work(gallery, (Deadline){-INFINITY}));
    app_pass(user.app, (Input){0}, true);
    assert_int_equal(marks_on(&user, ui_find(&user.app->ui, "preset.opening")->box), 0);
    user.app->dialogs.shown = NULL;
    assert_false(gallery_work(gallery, (Deadline){INFINITY}));
    user_end(&user);
}

TEST(the_second_shelf_has_the_five_articles_with_their_scenes_in_order) {
    static const char *const articles[] = {
        "Purple Martians, Technical Code Descriptions: Shots", "AI: aiming towards a moving target",
        "Mastered Shootorial #4? Try making your enemies smarter!", "killbot",
        "Solar Fortress Chronicles: Hours 16 – 17"};
    static const char *const firsts[] = {"log-scan", "polar-short", "wave-arc", "burst", "turret"};
    User user = browsing(1280, 900, false);
    user_click(&user, "gallery.group.1");
    assert_contains(cards_of(&user).text, "log-scan log-halving log-halving-fine ");
    assert_contains(cards_of(&user).text, "wave-arc wave-sine wave-nan wave-homing wave burst ");
    for (int i = 0; i < COUNT(articles); i++) {
        for (int turns = 0; turns < 40 && !user_sees(&user, articles[i]); turns++) {
            user_move(&user, vec(700, 400));
            user_wheel(&user, -3);
        }
        assert_sees(&user, articles[i]);
        assert_true(user_has(&user, label("preset.%s", firsts[i]).text));
    }
    user_end(&user);
}

TEST(a_search_takes_titles_summaries_names_and_methods) {
    static const char *const cases[][2] = {{"MONKEY", "monkey "},
                                           {"  trawl ", "boat "},
                                           {"two-roots", "two-roots "},
                                           {"lob high", "lob-high "},
                                           {"halving's LOG", "log-halving "},
                                           {"trial shots", "drag-shooting "},
                                           {"mónkey", "monkey "}};
    User user = browsing(1280, 720, false);
    for (int i = 0; i < COUNT(cases); i++) {
        user_type(&user, cases[i][0]);
        if (!text_starts_with(cards_of(&user).text, cases[i][1]))
            fail_msg("\"%s\" finds %s", cases[i][0], cards_of(&user).text);
        user_press(&user, "Esc");
    }
    user_type(&user, "%s zebra");
    assert_sees(&user, "No scene has those words");
    user_press(&user, "Enter");
    user_click(&user, "gallery.group.3");
    assert_true(user_has(&user, "preset.zigzag"));
    user_end(&user);
}

TEST(the_keyboard_searches_moves_and_opens) {
    User user = user_start(PRESET_OPENING, 1280, 720, NULL);
    const Ui *ui = &user.app->ui;
    user_press(&user, "G");
    user_press(&user, "Esc");
    assert_false(user_has(&user, "dialog"));
    user_press(&user, "G");
    user_type(&user, "monkey");
    user_press(&user, "Enter");
    assert_string_equal(user_scene(&user)->terms.names.bullet, "banana");

    // Four to a row: six under the first heading, and three under the second.
    static const char *const moves[][2] = {
        {"Down", "preset.opening"},    {"Right", "preset.direct-misses"},
        {"Down", "preset.impossible"}, {"Down", "preset.play-lead"},
        {"Down", "preset.play-lead"},  {"Left", "preset.play-direct"},
        {"Up", "preset.triangle"}};
    user_press(&user, "G");
    for (int i = 0; i < COUNT(moves); i++) {
        user_press(&user, moves[i][0]);
        assert_string_equal(ui->focus.text, moves[i][1]);
        assert_true(ui_find(ui, ui->focus.text)->box.h > 200);
    }
    user_press(&user, "Enter");
    assert_int_equal(user_scene(&user)->rules.solver.solver, solver_find("triangle"));
    user_end(&user);
}

TEST(a_finger_browses_on_a_phone_and_each_scene_opens_on_its_panel) {
    static const char *const cases[][3] = {
        {"gallery.group.2", "preset.two-roots", "pane.plot"},
        {"gallery.group.1", "preset.log-scan", "detail.steps"},
        {"gallery.group.1", "preset.turret-integer", "detail.code"},
        {"gallery.group.2", "preset.race-fast", "pane.table"},
        {"gallery.new", "preset.new-ball", "pane.settings"}};
    User user = browsing(390, 664, true);
    assert_false(ui_editing(&user.app->ui));
    user_drag(&user, "preset.direct-and-lead", vec(0, -260));
    assert_near(ui_find(&user.app->ui, "preset.opening")->box.h, 0, 0);
    for (int i = 0; i < COUNT(cases); i++) {
        user_click(&user, cases[i][0]);
        user_click(&user, cases[i][1]);
        assert_true(ui_find(&user.app->ui, cases[i][2])->on);
        user_click(&user, "scenes");
    }
    user_fill(&user, "field.gallery.search", "monkey");
    assert_string_equal(cards_of(&user).text, "monkey ");
    user_end(&user);
}

TEST(no_card_cuts_its_words_short) {
    static const Vec2 sizes[] = {{390, 664}, {664, 390}, {768, 1024}, {1024, 600}};
    for (int i = 0; i < COUNT(sizes); i++) {
        User user = browsing((int)sizes[i].x, (int)sizes[i].y, true);
        for (int shelf = 0; shelf < 6; shelf++) {
            user_click(&user, label("gallery.group.%d", shelf).text);
            user_move(&user, vec(sizes[i].x - 100, sizes[i].y - 100));
            for (double before = -1; before < *ui_slot(&user.app->ui, "gallery");) {
                before = *ui_slot(&user.app->ui, "gallery");
                assert_tidy(&user, "the gallery");
                user_wheel(&user, -floor(sizes[i].y / 100));
                user_draw(&user);
            }
        }
        user_end(&user);
    }
}
