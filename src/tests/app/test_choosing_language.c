// Which language the window speaks, and changing it at any moment.
#include "app/commands/command.h"
#include "app/core/app.h"
#include "app/core/history.h"
#include "app/transfer/linking.h"
#include "platform/clipboard.h"
#include "scene/preset.h"
#include "tests/support/scratch.h"
#include "tests/support/user.h"

#include <stdlib.h>
#include <string.h>

TEST_GROUP(scratch_enter, scratch_leave)

// `system` and `asked` are codes; the second may be empty.
static User start(const char *home, const char *system, const char *asked) {
    language_use(language_at(0));
    User user = user_start(PRESET_OPENING, 1280, 720, NULL);
    App *first = user.app;
    user.app = app_new((AppStart){.scene = user_scene(&user),
                                  .source.name = "test",
                                  .home = home,
                                  .measure = first->measure,
                                  .window = first->devices.window,
                                  .system_language = language_find(system),
                                  .language = language_find(asked)});
    app_free(first);
    user_draw(&user);
    return user;
}

static void assert_speaks(const char *code) {
    assert_string_equal(language_now()->code, code);
}

static void assert_starts_in(const char *home, const char *system, const char *asked,
                             const char *code) {
    User user = start(home, system, asked);
    assert_speaks(code);
    user_press(&user, "T"); // writes the settings
    user_end(&user);
}

static void choose(User *user, const char *code) {
    user_click(user, "file");
    user_click(user, label("language.%s", code).text);
    assert_speaks(code);
}

static void send(User *user, PageMessageKind kind, const char *text) {
    page_message_run(user->app, &(PageMessage){.kind = kind, .text = text});
    user_draw(user);
}

TEST(it_follows_the_system_until_the_user_chooses) {
    assert_starts_in("kept", "de_AT", "", "de");
    assert_starts_in("kept", "es", "", "es");
    User user = start("kept", "es", "");
    choose(&user, "en");
    user_end(&user);
    assert_starts_in("kept", "es", "", "en");
    assert_starts_in("kept", "es", "de", "de");
    assert_starts_in("kept", "es", "", "en");
}

TEST(a_links_language_lasts_for_that_visit) {
    User user = start("linked", "es", "");
    command_run(user.app, "copy.link");
    char *plain = clipboard_read();
    assert_null(strstr(plain, "lang="));
    Text german = {0}, place = {0};
    text_add(&german, "#lang=de&%s", strchr(plain, '#') + 1);
    send(&user, PAGE_LINK, german.bytes);
    assert_speaks("de");
    user_press(&user, "T");
    history_write(user.app, &place);
    send(&user, PAGE_LINK, plain);
    assert_speaks("es");
    user_end(&user);

    user = start("linked", "es", "");
    assert_speaks("es");
    send(&user, PAGE_RELOAD, place.bytes);
    assert_speaks("de");
    send(&user, PAGE_LINK, "#lang=tlh");
    assert_speaks("es");
    send(&user, PAGE_LINK, "#lang=en");
    assert_speaks("en");
    assert_false(user.app->notices.shown.error);
    user_end(&user);
    free(plain);
    text_free(&german);
    text_free(&place);
}

TEST(a_live_figure_speaks_its_authors_language_whoever_reads_it) {
    static const char *const authors[] = {"de", "en"};
    for (int i = 0; i < COUNT(authors); i++) {
        User user = start(NULL, authors[i], "");
        command_run(user.app, "copy.embed");
        char *html = clipboard_read();
        user_end(&user);
        user = start(NULL, "es", "");
        send(&user, PAGE_LINK, strstr(html, "#embed"));
        assert_int_equal(user.app->embed.error.kind, ERROR_NONE);
        assert_speaks(authors[i]);
        user_end(&user);
        free(html);
    }
}

TEST(the_finder_knows_the_word_in_every_language) {
    static const char *const words[] = {"language", "Sprache", "idioma", "espanol"};
    for (int i = 0; i < COUNT(words); i++) {
        User user = start(NULL, "de", "");
        user_press(&user, "Ctrl+K");
        user_type(&user, words[i]);
        user_click(&user, "find.language.es");
        assert_speaks("es");
        user_end(&user);
    }
}

static Text tree_of(User *user) {
    Text tree = {0};
    user_move(user, vec(-1, -1));
    user_settle(user);
    accessibility_tree_write(user->app, &tree);
    return tree;
}

static void break_the_method(User *user) {
    user_press(user, "X");
    command_run(user->app, "dismiss");
}

static void race(User *user) {
    break_the_method(user);
    user_press(user, "2");
    user_press(user, "End");
}

static void map(User *user) {
    user_press(user, "3");
}

static void stop_half_way(User *user) {
    user_press(user, "4");
    user_click(user, "lesson.aiming");
    user_press(user, "PageDown");
    user_wait(user, 0.3);
}

static void miss_in_the_game(User *user) {
    user_press(user, "5");
    user_press(user, "Space");
    user_wait(user, 5);
}

TEST(after_a_change_the_screen_is_as_if_it_had_always_been_in_that_language) {
    static void (*const ways[])(User *) = {break_the_method, race, map, stop_half_way,
                                           miss_in_the_game};
    for (int i = 0; i < COUNT(ways); i++) {
        Text trees[2];
        for (int changed = 0; changed < 2; changed++) {
            User user = start(NULL, changed ? "en" : "de", "");

            ways[i](&user);
            if (app_in_game(user.app)) {
                game_deal(&user.app->play_session.game, user.app->play_session.game.level, 0);
                miss_in_the_game(&user);
            }
            user_settle(&user);
            choose(&user, "de");
            trees[changed] = tree_of(&user);
            user_end(&user);
        }
        assert_contains(trees[1].bytes, "\"language\":\"de\"");
        assert_string_equal(trees[0].bytes, trees[1].bytes);
        text_free(&trees[0]);
        text_free(&trees[1]);
    }
}

TEST(the_help_stays_open_and_the_animation_goes_on) {
    User user = start(NULL, "en", "");
    user_press(&user, "Home");
    playback_play(&user.app->editor.playback);
    user_wait(&user, 0.5);
    user_press(&user, "F1");
    const Moment before = user.app->editor.playback.moment;
    user_click(&user, "language.de");
    assert_speaks("de");
    assert_ptr_equal(user.app->dialogs.shown, &user.app->help);
    assert_true(user.app->editor.playback.playing);
    assert_int_equal(user.app->editor.playback.moment.step, before.step);
    assert_false(app_unsaved(user.app));
    user_end(&user);
}

TEST(a_pupil_can_change_it_before_and_during_the_homework) {
    User user = start(NULL, "en", "");
    go_to_builtin(&user.app->navigator, 0);
    command_run(user.app, "homework.try");
    user_draw(&user);
    user_type(&user, "Ada");
    user_click(&user, "language.es");
    assert_speaks("es");
    user_click(&user, "homework.start");
    user_press(&user, "PageDown");
    user_click(&user, "homework.more");
    user_click(&user, "language.de");
    assert_speaks("de");
    assert_string_equal(user.app->session.handin.name.text, "Ada");
    assert_int_equal(user.app->session.slide, 1);
    user_end(&user);
}
