// Every slide of every built-in lesson, played with a clicker on a 1024 × 768 projector.
#include "tests/support/audit.h"
#include "tests/support/user.h"
#include "view/lesson/build.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_CLICKS = 100 };

typedef struct Spot {
    int slide, step;
    double frame;
    bool revealed;
} Spot;

static Spot place_of(const App *app) {
    return (Spot){app->classroom.file.now.slide, app->editor.playback.moment.step,
                  app->editor.playback.moment.frame, app->classroom.revealed};
}

static bool same_place(Spot a, Spot b) {
    return a.slide == b.slide && a.step == b.step && a.frame == b.frame && a.revealed == b.revealed;
}

// Lets whatever the press started run to its end, at the clock's longest tick.
static void click(User *user, const char *key) {
    user_press(user, key);
    while (playback_moving(&user->app->editor.playback) ||
           (user->app->busy && user->app->classroom.revealed && strcmp(key, "PageDown") == 0)) {
        user->now += 0.1;
        app_frame(user->app, user->now);
    }
}

static User in_lesson(int index, int width, int height) {
    User user = user_start("opening", width, height, NULL);
    user_click(&user, "lessons");
    assert_tidy(&user, "the list of lessons");
    user_click(&user, label("lesson.%s", lesson_builtin_name(index).text).text);
    for (int i = 0; i < 3; i++)
        user_press(&user, "]");
    return user;
}

static Sentence filled(App *app, const char *words) {
    Text text = {0};
    slide_fill(&app->editor.document.scene, app_stage(app).studies, words, &text);
    Sentence flat = sentence("%s", text_string(&text));
    for (char *at = flat.text; (at = strchr(at, '\n'));)
        *at = ' ';
    text_free(&text);
    return flat;
}

static void check_question(User *user) {
    static const char *const spoilers[] = {
        "Answer", "Right:", "missed by", "at frame", "root ",      "close enough", "Use ",
        "taken",  "D > 0",  "D < 0",     "aimed at", "meeting at", "too slow"};
    App *app = user->app;
    const Slide *slide = classroom_slide(&app->classroom);
    assert_sees(user, filled(app, slide_ask(slide)).text);
    assert_false(user_sees(user, filled(app, slide_words(slide, WORDING_REVEAL)).text));
    const Stage stage = app_stage(app);
    assert_false(user_sees(user, stage_sentence(&stage).text));
    for (int i = 0; i < COUNT(spoilers); i++)
        if (user_sees(user, spoilers[i]) && !strstr(slide_words(slide, WORDING_TEXT), spoilers[i]))
            fail_msg("\"%s\" shows \"%s\"", slide_words(slide, WORDING_TITLE), spoilers[i]);
}

// Returns how many claims were checked.
static int check_reveal(User *user) {
    App *app = user->app;
    const Slide *slide = classroom_slide(&app->classroom);
    const Scene *scene = &app->editor.document.scene;
    for (int i = 0; i < slide->claim_count; i++)
        if (!slide_claim_met(scene, app->editor.studies, &slide->claims[i]))
            fail_msg("\"%s\" says that %s is %s, but it is %s", slide_words(slide, WORDING_TITLE),
                     slide->claims[i].placeholder.text, slide->claims[i].value.text,
                     slide_claim_actual(scene, app->editor.studies, &slide->claims[i]).text);
    const Sentence reveal = filled(app, slide_words(slide, WORDING_REVEAL));
    assert_sees(user, reveal.text);
    assert_null(strstr(reveal.text, "none"));
    assert_null(strstr(filled(app, slide_words(slide, WORDING_TEXT)).text, "none"));
    if (slide->question == QUESTION_CHOICE)
        assert_true(slide_right_choice(slide, scene, app->editor.studies) >= 0);
    if (scene->view.plot == PLOT_EXPERIMENT)
        assert_in_range(evolve_winner(studies_evolution(app->editor.studies)), 7, 10);
    return slide->claim_count;
}

// In pixels: the slide's own words, and the smallest label of any panel.
static void check_type(User *user) {
    App *app = user->app;
    const Sentence text = filled(app, slide_words(classroom_slide(&app->classroom), WORDING_TEXT));
    for (int i = 0; i < app->list.item_count; i++) {
        const DrawItem *item = &app->list.items[i];
        if (item->kind != DRAW_TEXT)
            continue;
        const char *shown = app->list.letters + item->first;
        const bool own = item->count > 20 && strncmp(shown, text.text, strlen(shown)) == 0;
        if (item->font.size * app_scale(app) < (own ? 26 : 18))
            fail_msg("\"%s\" is too small to read", shown);
    }
}

TEST(a_clicker_plays_every_slide_and_each_stated_outcome_is_true) {
    for (int lesson = 0; lesson < lesson_builtin_find(BUILTIN_LEVELS); lesson++) {
        User user = in_lesson(lesson, 1024, 768);
        App *app = user.app;
        user_press(&user, "F5");
        Spot places[MOST_CLICKS];
        int count = 0, questions = 0, reveals = 0, claims = 0;
        do {
            assert_true(count < MOST_CLICKS);
            places[count++] = place_of(app);
            assert_tidy(&user, slide_words(classroom_slide(&app->classroom), WORDING_TITLE));
            check_type(&user);
            if (classroom_conceals(&app->classroom))
                check_question(&user);
            questions += classroom_conceals(&app->classroom);
            reveals += app->classroom.revealed;
            claims += app->classroom.revealed ? check_reveal(&user) : 0;
            click(&user, "PageDown");
        } while (!same_place(place_of(app), places[count - 1]));
        assert_sees(&user, "the end of the lesson");
        // All but the summary end in a conclusion.
        assert_int_equal(reveals, app->classroom.file.now.lesson.count - 1);
        assert_true(questions >= 3 && claims >= 10);

        while (--count > 0) {
            click(&user, "PageUp");
            assert_true(same_place(place_of(app), places[count - 1]));
        }
        assert_false(app_unsaved(app));
        user_end(&user);
    }
}

TEST(every_slide_fits_beside_the_list_in_the_least_and_the_usual_window) {
    static const int sizes[][2] = {{1024, 600}, {1600, 900}};
    for (int size = 0; size < COUNT(sizes); size++) {
        for (int lesson = 0; lesson < lesson_builtin_count(); lesson++) {
            User user = in_lesson(lesson, sizes[size][0], sizes[size][1]);
            for (int i = 0; i < user.app->classroom.file.now.lesson.count; i++) {
                const Slide *slide = classroom_slide(&user.app->classroom);
                assert_tidy(&user, slide_words(slide, WORDING_TITLE));
                while (slide_has_reveal(slide) && !user.app->classroom.revealed)
                    user_press(&user, "PageDown");
                assert_tidy(&user, slide_words(slide, WORDING_TITLE));
                user_press(&user, "Ctrl+Right");
            }
            user_end(&user);
        }
    }
}

static double number_on(const char *name, int slide, const char *words) {
    Lesson lesson = lesson_builtin(lesson_builtin_find(name));
    Scene scene = lesson.slides[slide - 1]->scene;
    Studies *studies = studies_new();
    Text text = {0};

    studies_follow(studies, &scene, 1);
    slide_fill(&scene, studies, words, &text);
    studies_finish(studies);
    text_free(&text);
    slide_fill(&scene, studies, words, &text);
    const double number = strtod(text.bytes, NULL);
    text_free(&text);
    studies_free(studies);
    lesson_release(&lesson);
    return number;
}

// These answers rest on two slides, so neither can state them.
TEST(answers_that_span_two_slides_are_borne_out) {
    assert_true(number_on("curves", 9, "{hits(600)}") > 2 * number_on("curves", 8, "{hits(600)}"));
    Lesson lesson = lesson_builtin(lesson_builtin_find("turrets"));
    assert_true(scene_same(&lesson.slides[7]->scene, &lesson.slides[8]->scene));
    assert_string_equal(slide_words(lesson.slides[7], WORDING_ANSWER), "Seven to ten");
    lesson_release(&lesson);
}
