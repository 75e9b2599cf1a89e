// A handout's pages, read as display lists.
#include "draw/theme.h"
#include "render/files/figure.h"
#include "study/lesson/practice.h"
#include "tests/support/audit.h"
#include "tests/support/check.h"
#include "view/lesson/handout.h"

#include <string.h>

typedef struct Reader {
    Printer printer;
    Text words;
    int pages, curves;
} Reader;

static bool read_page(Printer *printer, const DrawList *page) {
    Reader *reader = (Reader *)printer;
    Text flaws = {0};
    reader->pages++;
    if (audit_flaws(page, &flaws) > 0)
        fail_msg("page %d: %s", reader->pages, flaws.bytes);
    assert_near(page->size.x * HANDOUT_SCALE, 794, 0.01);
    const int before = reader->words.length;
    audit_texts(page, &reader->words);
    // More than the foot's number and title.
    int lines = 0;
    for (int i = before; i < reader->words.length; i++)
        lines += reader->words.bytes[i] == '\n';
    assert_true(lines > 2);
    for (int i = 0; i < page->item_count; i++)
        if (page->items[i].kind == DRAW_FILL && page->items[i].corner > 0 &&
            page->items[i].box.w < 9 &&
            memcmp(&page->items[i].colour, &theme_get(THEME_PRINT)->track, sizeof(Colour)) == 0)
            fail_msg("page %d has a scroll bar", reader->pages);
    return true;
}

static Reader read_handout(const Lesson *lesson, bool answers) {
    Painter *painter = painter_new();
    Reader reader = {.printer = {painter_measure(painter), read_page}};
    Handout *handout = handout_new(lesson, answers, &reader.printer);
    while (handout_done(handout) < handout_total(handout))
        assert_true(handout_advance(handout));
    handout_free(handout);
    painter_free(painter);
    for (int i = 0; i < reader.words.length; i++)
        if (reader.words.bytes[i] == '\n')
            reader.words.bytes[i] = ' ';
    return reader;
}

TEST(every_handout_is_tidy_and_keeps_its_answers_for_the_key) {
    for (int i = 0; i < lesson_builtin_count(); i++) {
        Lesson lesson = lesson_builtin(i);
        Reader keyed = read_handout(&lesson, true);
        assert_contains(keyed.words.bytes, "Answer key");
        Reader plain = {0};
        text_add_bytes(&plain.words, keyed.words.bytes,
                       (size_t)(strstr(keyed.words.bytes, "Answer key") - keyed.words.bytes));
        for (const char *at = plain.words.bytes; (at = strstr(at, "Answer")); at++)
            assert_memory_equal(at, "Answer: ___", 11);
        assert_null(strstr(keyed.words.bytes, "This slide expects"));
        assert_memory_equal(strstr(plain.words.bytes, "Name"), "Name Date", 9);
        for (int slide = 0; slide < lesson.count; slide++) {
            const char *title = slide_words(lesson.slides[slide], WORDING_TITLE);
            assert_contains(keyed.words.bytes, title);
            assert_int_equal(strstr(plain.words.bytes, label("%d. %s", slide + 1, title).text) ==
                                 NULL,
                             lesson.slides[slide]->spoils);
        }
        assert_int_equal(strstr(keyed.words.bytes, "Practice") == NULL, lesson.no_practice);
        for (PracticeKind kind = 0; kind < PRACTICE_COUNT && !lesson.no_practice; kind++) {
            const Practice problem = practice_make(terms_default(), lesson.seed, kind);
            assert_contains(plain.words.bytes, problem.question.text);
            assert_null(strstr(plain.words.bytes, problem.answer.text));
            assert_contains(keyed.words.bytes, problem.answer.text);
        }
        text_free(&plain.words);
        text_free(&keyed.words);
        lesson_release(&lesson);
    }
}

TEST(the_key_answers_each_kind_of_question) {
    Lesson lesson = lesson_builtin(lesson_builtin_find("aiming"));
    Reader reader = read_handout(&lesson, true);
    Reader plain = read_handout(&lesson, false);
    assert_memory_equal(plain.words.bytes, reader.words.bytes, (size_t)plain.words.length);
    assert_null(strstr(plain.words.bytes, "Answer"));
    text_free(&plain.words);
    assert_contains(reader.words.bytes, "Answer: Behind the target");
    assert_contains(reader.words.bytes, "The exact aim is 36.9° clockwise");
    assert_contains(reader.words.bytes, "Try 5 is at 200 frames.");
    text_free(&reader.words);
    lesson_release(&lesson);
}

TEST(the_key_shows_the_working_and_the_handout_does_not) {
    static const char *const lines[] = {"speed along the line", "Sin gives how far",
                                        "need only match its speed across"};
    Lesson lesson = lesson_builtin(lesson_builtin_find("motion"));
    Reader keyed = read_handout(&lesson, true), plain = read_handout(&lesson, false);
    for (int i = 0; i < COUNT(lines); i++) {
        assert_contains(keyed.words.bytes, lines[i]);
        assert_null(strstr(plain.words.bytes, lines[i]));
    }
    assert_contains(keyed.words.bytes, "36.87°");
    assert_null(strstr(plain.words.bytes, "7 knots"));
    text_free(&keyed.words);
    text_free(&plain.words);
    lesson_release(&lesson);
}

TEST(no_other_slide_gives_an_answer_away) {
    // The 3-4-5 meeting and its two times, and the aim and the meeting of the first lesson.
    static const char *const answers[][2] = {{"quadratic", "t = 100"}, {"quadratic", "90.9"},
                                             {"aiming", "60 frames"},  {"aiming", "meeting at 60"},
                                             {"searching", "57.74"},   {"searching", "back by 2.5"},
                                             {"levels", "Hit"}};
    for (int i = 0; i < COUNT(answers); i++) {
        Lesson lesson = lesson_builtin(lesson_builtin_find(answers[i][0]));
        lesson.no_practice = true;
        Reader plain = read_handout(&lesson, false);
        if (strstr(plain.words.bytes, answers[i][1]))
            fail_msg("%s shows \"%s\"", answers[i][0], answers[i][1]);
        assert_contains(plain.words.bytes, "______");
        text_free(&plain.words);
        lesson_release(&lesson);
    }
}

// The 3-4-5 meeting is at 100 frames, which halving finds with its fifth try.
TEST(a_slide_left_at_its_last_try_does_not_print_its_own_answer) {
    static const char json[] =
        "{\"title\": \"Tries\", \"slides\": [{\"title\": \"One\", \"panels\": [\"steps\"], "
        "\"question\": {\"kind\": \"number\", \"ask\": \"When?\", \"answer\": \"{time}\"}, "
        "\"scene\": {\"bullet.speed\": 5, \"target.x\": 400, \"target.y\": 0, \"target.vx\": 0, "
        "\"target.vy\": 3, \"solver.name\": \"halving\", \"view.step\": 5}}]}";
    Lesson lesson;
    Error error;
    assert_true(lesson_read(json, strlen(json), &lesson, &error));
    lesson.no_practice = true;
    Reader plain = read_handout(&lesson, false), keyed = read_handout(&lesson, true);
    assert_null(strstr(plain.words.bytes, "100"));
    assert_contains(keyed.words.bytes, "100");
    text_free(&plain.words);
    text_free(&keyed.words);
    lesson_release(&lesson);
}

static bool find_curve(Printer *printer, const DrawList *page) {
    const Colour target = theme_get(THEME_PRINT)->target;
    for (int i = 0; i < page->item_count; i++) {
        const DrawItem *item = &page->items[i];
        ((Reader *)printer)->curves += item->kind == DRAW_POLYLINE && item->count > 20 &&
                                       memcmp(&item->colour, &target, sizeof target) == 0 &&
                                       draw_bounds(page, item).w > 150;
    }
    return true;
}

// Distance and reach cross at the answer to the slide before.
TEST(the_plot_of_squaring_keeps_its_curves_for_the_key) {
    static const char json[] =
        "{\"title\": \"Roots\", \"slides\": [{\"title\": \"One\", \"question\": {\"kind\": "
        "\"number\", \"ask\": \"When?\", \"answer\": \"{time}\"}, \"panels\": [], \"scene\": "
        "{\"solver.name\": \"quadratic\"}}, {\"title\": \"Two\", \"panels\": [\"plot\"], "
        "\"scene\": {\"solver.name\": \"quadratic\", \"view.roots\": \"squaring\"}}]}";
    Lesson lesson;
    Error error;
    assert_true(lesson_read(json, strlen(json), &lesson, &error));
    Painter *painter = painter_new();
    for (int key = 0; key < 2; key++) {
        Reader reader = {.printer = {painter_measure(painter), find_curve}};
        Handout *handout = handout_new(&lesson, key, &reader.printer);
        while (handout_done(handout) < handout_total(handout))
            assert_true(handout_advance(handout));
        assert_int_equal(reader.curves > 0, key);
        handout_free(handout);
    }
    painter_free(painter);
    lesson_release(&lesson);
}

TEST(practice_is_in_the_lessons_own_units_and_an_empty_key_is_left_out) {
    static const char json[] = "{\"title\": \"Boats\", \"slides\": [{\"title\": \"One\", "
                               "\"scene\": {\"units.length\": \"km\", "
                               "\"units.time\": \"h\", \"names.bullet\": \"lifeboat\"}}]}";
    Lesson lesson;
    Error error;
    assert_true(lesson_read(json, strlen(json), &lesson, &error));
    Reader reader = read_handout(&lesson, true);
    assert_contains(reader.words.bytes, "The lifeboat flies at");
    assert_contains(reader.words.bytes, " km/h");
    assert_null(strstr(strstr(reader.words.bytes, "P1."), "px"));
    text_free(&reader.words);
    lesson.no_practice = true;
    for (int i = 0; i < 99; i++)
        text_add(&lesson.slides[0]->words[WORDING_REVEAL], "\n");
    reader = read_handout(&lesson, true);
    assert_int_equal(reader.pages, 1);
    text_free(&reader.words);
    lesson_release(&lesson);
}

TEST(a_text_longer_than_a_page_runs_on) {
    const Scene scene = scene_default();
    Slide *slide = slide_new(&scene);
    Lesson lesson = {0};
    Error error;
    for (int line = 1; line <= 200; line++)
        text_add(&slide->words[WORDING_TEXT], "Line %d.\n", line);
    assert_true(lesson_insert(&lesson, 0, slide, &error));
    Reader reader = read_handout(&lesson, false);
    for (int line = 1; line <= 200; line++)
        assert_contains(reader.words.bytes, label("Line %d.", line).text);
    assert_true(reader.pages >= 5);
    text_free(&reader.words);
    lesson_release(&lesson);
}
