// An author's changes to labels and titles, and notes on plots, made through real events.
#include "draw/clip.h"
#include "tests/support/scenes.h"
#include "tests/support/user.h"
#include "view/figure/figure.h"

#include <string.h>

static User at_the_end(const char *settings) {
    const Scene scene = scenes_with(settings);
    User user = user_start_with(&scene, 1600, 900, NULL);
    user_press(&user, "End");
    return user;
}

static void edit_labels(User *user) {
    user_move(user, user_find(user, "arena"));
    user_click(user, "tools");
    user_click(user, "labels.edit");
}

static const DrawItem *text_item(const User *user, const char *text) {
    const DrawList *list = &user->app->list;
    for (int i = 0; i < list->item_count; i++)
        if (list->items[i].kind == DRAW_TEXT &&
            strcmp(list->letters + list->items[i].first, text) == 0)
            return &list->items[i];
    return NULL;
}

TEST(a_label_follows_a_drag_and_stays_beside_its_subject) {
    User user = at_the_end("");
    assert_false(user_has(&user, "label.shooter"));
    edit_labels(&user);
    for (int i = 0; i < 2; i++) {
        const Vec2 before = user_find(&user, "label.shooter");
        user_drag(&user, "label.shooter", vec(40, 30));
        assert_near(vec_distance(user_find(&user, "label.shooter"), vec_add(before, vec(40, 30))),
                    0, 1.5);
    }
    const Vec2 apart =
        vec_sub(user_find(&user, "label.shooter"), user_find(&user, "handle.shooter"));
    user_drag(&user, "handle.shooter", vec(30, 30));
    assert_near(
        vec_distance(vec_sub(user_find(&user, "label.shooter"), user_find(&user, "handle.shooter")),
                     apart),
        0, 1.5);
    user_click(&user, "labels.done");
    assert_false(user_has(&user, "label.shooter"));
    user_end(&user);
}

TEST(a_title_is_reworded_hidden_and_brought_back) {
    User user = at_the_end("");
    edit_labels(&user);
    user_click(&user, "label.title");
    user_click(&user, "field.labels.title.text");
    user_type(&user, "Mine {bullet.speed} $q\\nope$");
    assert_sees(&user, "\\nope");
    user_click(&user, "labels.title.hidden");
    user_click(&user, "labels.done");
    assert_false(user_sees(&user, "Mine 6"));
    edit_labels(&user);
    assert_sees(&user, "Mine 6 $q\\nope$");
    user_click(&user, "label.title");
    user_click(&user, "label.reset");
    user_click(&user, "labels.done");
    assert_sees(&user, "The gap against time");
    user_end(&user);
}

TEST(a_note_moves_to_the_plot_and_is_placed_by_its_axes) {
    User user = at_the_end("");
    user_press(&user, "Ctrl+I");
    user_type(&user, "$q_7$");
    user_click(&user, "notes.0.panel");
    user_click(&user, "notes.0.colour");
    user_click(&user, "notes.0.colour.gap");
    user_click(&user, "note.done");
    const DrawItem *letter = text_item(&user, "q");
    assert_non_null(letter);
    assert_int_equal(letter->font.face, FACE_ITALIC);
    assert_memory_equal(&letter->colour, &user.app->ui.theme->gap, sizeof(Colour));
    const Vec2 tick = rect_centre(text_item(&user, "60")->box);
    user_drag(&user, "handle.note.0", vec(tick.x - user_find(&user, "handle.note.0").x, 0));
    assert_near(user_scene(&user)->notes[0].place.x, 60, 0.5);
    user_end(&user);
}

TEST(a_plot_obeys_the_hidden_layers) {
    static const char *const hidden[] = {"grid", "labels", "notes"};
    for (int i = 0; i < COUNT(hidden); i++) {
        User user = at_the_end(
            label("notes.0.text=mine notes.0.panel=plot notes.0.x=60 notes.0.y=100 view.hide=%s",
                  hidden[i])
                .text);
        assert_int_equal(text_item(&user, "too early") != NULL, i != 1);
        assert_int_equal(text_item(&user, "mine") != NULL, i != 2);
        user_end(&user);
    }
}

TEST(the_description_is_of_the_picture_or_else_the_authors) {
    static const char *const settings[] = {"labels.title.text=Mine labels.too-early.hidden=true",
                                           "alt=Speed:{bullet.speed}"};
    for (int i = 0; i < COUNT(settings); i++) {
        User user = at_the_end(settings[i]);
        const Stage stage = app_stage(user.app);
        Text words = {0};
        figure_describe(&stage, PANEL_BDIF, NULL, &user.app->ui.lettering, &words);
        if (i == 0) {
            assert_contains(words.bytes, "Its title is “Mine”.");
            assert_contains(words.bytes, "too late");
            assert_null(strstr(words.bytes, "too early"));
            assert_null(strstr(words.bytes, "starts at"));
        } else {
            assert_string_equal(words.bytes, "Speed:6");
        }
        text_free(&words);
        user_end(&user);
    }
}

TEST(each_enemy_has_a_label_of_its_own) {
    User user = user_start("opening", 1600, 900, NULL);
    user_press(&user, "End");
    edit_labels(&user);
    user_drag(&user, "label.enemy-2", vec(-20, 25));
    assert_true(scene_number(user_scene(&user), "labels.enemy-2.dx") != 0);
    assert_true(scene_number(user_scene(&user), "labels.enemy.dx") == 0);
    user_click(&user, "label.badge");
    user_type(&user, "Got it");
    user_click(&user, "labels.done");
    assert_sees(&user, "Got it");
    user_end(&user);
}

TEST(every_fault_of_a_note_is_named_and_escape_closes_its_card) {
    User user = at_the_end("");
    user_press(&user, "Ctrl+I");
    user_type(&user, "$\\val{zzz}$ {yyy}");
    assert_sees(&user, "{{zzz}}");
    assert_sees(&user, "{{yyy}}");
    user_press(&user, "Escape");
    assert_false(user_has(&user, "note.done"));
    assert_non_null(text_item(&user, "$\\val{zzz}$ {yyy}"));
    user_end(&user);
}

TEST(a_notes_arrow_is_cut_behind_text) {
    User user = at_the_end("notes.0.text=mine notes.0.panel=plot notes.0.x=60 notes.0.y=100 "
                           "notes.0.arrow=true notes.0.colour=enemy");
    const Vec2 label_at = rect_centre(text_item(&user, "too early")->box);
    user_click(&user, "handle.note.0");
    user_drag(&user, "handle.note.0.tip", vec_sub(label_at, user_find(&user, "handle.note.0.tip")));
    user_click(&user, "note.done");
    user_draw(&user);
    const DrawList *list = &user.app->list;
    int pieces = 0;
    for (const DrawItem *item = list->items; item < list->items + list->item_count; item++) {
        if (item->kind != DRAW_POLYLINE || item->count != 2 ||
            memcmp(&item->colour, &user.app->ui.theme->enemy, sizeof(Colour)) != 0)
            continue;
        Vec2 from = list->points[item->first], to = list->points[item->first + 1];
        assert_false(clip_segment(text_item(&user, "too early")->box, &from, &to));
        pieces++;
    }
    assert_true(pieces > 0);
    user_end(&user);
}

TEST(a_fans_heading_is_changed_in_the_preview) {
    User user = at_the_end("");
    user_press(&user, "Ctrl+E");
    user_click(&user, "export.format");
    user_click(&user, "export.format.fan");
    user_click(&user, "more.export");
    user_click(&user, "export.labels");
    const Vec2 before = user_find(&user, "label.heading");
    user_drag(&user, "label.heading", vec(60, 20));
    user_settle(&user);
    assert_near(vec_distance(user_find(&user, "label.heading"), vec_add(before, vec(60, 20))), 0,
                1.5);
    user_click(&user, "label.heading");
    user_type(&user, "Mine");
    user_click(&user, "labels.heading.hidden");
    user_click(&user, "label.done");
    user_settle(&user);
    assert_string_equal(user_scene(&user)->labels[label_find("heading")].text, "Mine");
    assert_true(user_has(&user, "label.heading"));
    user_end(&user);
}

TEST(the_score_the_race_and_the_map_take_an_authors_words) {
    static const struct {
        const char *scene, *name;
    } cases[] = {{"shooter.reload=20", "score"},
                 {"view.page=race", "x-axis"},
                 {"view.page=race", "racer-line"},
                 {"view.page=map view.map.over=velocity solver.name=quadratic", "y-axis"},
                 {"view.page=map view.map.over=velocity solver.name=quadratic", "map-region"}};
    for (int i = 0; i < COUNT(cases); i++)
        for (int hidden = 0; hidden < 2; hidden++) {
            User user =
                at_the_end(sentence("%s labels.%s.text=mine labels.%s.hidden=%s", cases[i].scene,
                                    cases[i].name, cases[i].name, hidden ? "true" : "false")
                               .text);
            user_settle(&user);
            assert_int_equal(text_item(&user, "mine") == NULL, hidden);
            user_end(&user);
        }
}
