// Lessons and homework in other languages. The made-up one has an ë in every word, and a decimal
// comma.
#include "study/homework/marks.h"
#include "tests/support/check.h"
#include "tests/support/made_up.h"
#include "tests/support/scratch.h"

#include <string.h>

TEST_GROUP(made_up_begin, made_up_end)

static Lesson lesson_from(const char *json) {
    Lesson lesson;
    Error error;
    if (!lesson_read(json, strlen(json), &lesson, &error))
        fail_msg("%s", error.message);
    return lesson;
}

// The target crosses at 3 against a bullet of 5, so they meet after a quarter of its range: 7.4.
static Lesson own_lesson(const char *language) {
    return lesson_from(
        sentence("{\"language\": \"%s\", \"title\": \"Mine\", \"slides\": ["
                 "{\"title\": \"Yes\", \"text\": \"{true_time}\", \"reveal\": \"{shot}\","
                 " \"question\": {\"kind\": \"number\", \"answer\": \"{true_time}\", "
                 "\"tolerance\": \"0,5%%\"},"
                 " \"expect\": {\"shot\": \"hits\", \"true_time\": 7.4},"
                 " \"scene\": {\"target\": {\"x\": 29.6}, \"bullet\": {\"speed\": 5}, \"solver\": "
                 "{\"name\": \"quadratic\"}}},"
                 "{\"question\": {\"kind\": \"choice\", \"choices\": [\"5.9\", \"7.4\"], "
                 "\"answer\": \"{true_time}\"},"
                 " \"scene\": {\"target\": {\"x\": 29.6}, \"bullet\": {\"speed\": 5}}}]}",
                 language)
            .text);
}

static Sentence shown(const Slide *slide, Wording wording) {
    Studies *studies = studies_new();
    studies_follow(studies, &slide->scene, 1);
    const Sentence words = slide_filled(slide, &slide->scene, studies, wording);
    studies_free(studies);
    return words;
}

static int right_choice(const Slide *slide) {
    Studies *studies = studies_new();
    studies_follow(studies, &slide->scene, 1);
    const int right = slide_right_choice(slide, &slide->scene, studies);
    studies_free(studies);
    return right;
}

TEST(an_own_lesson_keeps_its_words_and_its_placeholders_follow_its_language) {
    language_use(&made_up);
    Lesson english = own_lesson("en"), german = own_lesson("DE-at");
    assert_string_equal(shown(english.slides[0], WORDING_TITLE).text, "Yes");
    assert_string_equal(shown(english.slides[0], WORDING_TEXT).text, "7.4");
    assert_string_equal(shown(english.slides[0], WORDING_REVEAL).text, "hits");
    language_use(language_at(0));
    assert_string_equal(shown(german.slides[0], WORDING_TEXT).text, "7,4");
    assert_int_equal(right_choice(german.slides[1]), 1);
    Text json = {0};
    lesson_write(&german, &json);
    Lesson again = lesson_from(json.bytes);
    assert_ptr_equal(again.language, language_find("de"));
    text_free(&json);
    lesson_release(&again);
    lesson_release(&english);
    lesson_release(&german);
}

TEST(an_unknown_language_is_refused) {
    static const char json[] = "{\"language\": \"fr\", \"slides\": [{}]}";
    Lesson lesson;
    Error error;
    language_use(language_at(0));
    assert_false(lesson_read(json, strlen(json), &lesson, &error));
    assert_non_null(strstr(error.message, "language: unknown language \"fr\"; use one of en, "));
}

TEST(every_edition_is_shown_translated) {
    language_use(&made_up);
    for (int i = 0; lesson_edition_file(i); i++) {
        Lesson lesson = lesson_edition(i);
        assert_non_null(strstr(lesson_title(&lesson), "ë"));
        lesson_release(&lesson);
    }
}

TEST(a_built_in_lesson_is_stored_in_english_and_its_copy_has_the_same_answers) {
    for (int i = 0; i < lesson_builtin_count(); i++) {
        language_use(&made_up);
        Lesson lesson = lesson_builtin(i), copy = lesson_copy(&lesson);
        Text json = {0};
        lesson_write(&lesson, &json);
        assert_null(strstr(json.bytes, "ë"));
        Lesson linked = lesson_from(json.bytes);
        assert_non_null(strstr(shown(linked.slides[0], WORDING_TITLE).text, "ë"));
        lesson_adopt(&copy);
        language_use(language_at(0));
        assert_non_null(strstr(copy.title.text, "ë"));
        assert_true(paper_same(&lesson, &copy));
        for (int k = 0; k < lesson.count; k++)
            if (lesson.slides[k]->question == QUESTION_CHOICE)
                assert_int_equal(right_choice(copy.slides[k]), right_choice(lesson.slides[k]));
        text_free(&json);
        lesson_release(&linked);
        lesson_release(&copy);
        lesson_release(&lesson);
    }
}

// Answers each number with `typed`, and each choice with the second.
static Text answered(const Lesson *lesson, const char *name, const char *typed) {
    Handin handin = paper_start(lesson, label("%s", name));
    Error error;
    for (int i = 0; i < lesson->count; i++) {
        Slide *slide = paper_slide(lesson, i, &handin);
        Guess guess = {.made = true, .value = 1};
        if (slide->question == QUESTION_NUMBER)
            assert_true(slide_read_number(slide, typed, &guess.value, &error));
        if (slide->question == QUESTION_NUMBER || slide->question == QUESTION_CHOICE)
            assert_true(handin_add(&handin, (Attempt){i, 0, paper_move(slide, guess)}, &error));
        slide_release(slide);
    }
    Text text = {0};
    handin_write(&handin, &text);
    handin_free(&handin);
    return text;
}

TEST(a_hand_in_is_the_same_in_every_language) {
    for (int i = 0; i < lesson_builtin_count(); i++) {
        Lesson lesson = lesson_builtin(i);
        language_use(language_at(0));
        Text english = answered(&lesson, "Ada", "7.4");
        language_use(&made_up);
        Text other = answered(&lesson, "Ada", "7,4");
        assert_string_equal(other.bytes, english.bytes);
        text_free(&english);
        text_free(&other);
        lesson_release(&lesson);
    }
}

TEST(a_class_answers_in_three_languages_and_is_marked_together) {
    static const char *const pupils[][3] = {
        {"en", "Ada", "7.4"}, {"es", "Bea,=1", "7,4"}, {"de", "Cai", "7,5"}};
    Lesson lesson = own_lesson("de");
    Marks marks = marks_new(&lesson);
    for (int i = 0; i < COUNT(pupils); i++) {
        language_use(language_find(pupils[i][0]));
        Text text = answered(&lesson, pupils[i][1], pupils[i][2]);
        language_use(&made_up);
        marks_add(&marks, "mail", text.bytes);
        text_free(&text);
    }
    Text csv = {0};
    marks_write_csv(&marks, &csv);
    assert_string_equal(csv.bytes,
                        "name;marks;out_of;Q1;Q2;Q1_attempts;Q2_attempts\n"
                        "\"Ada\";2;2;1;1;1;1\n\"Bea,'=1\";2;2;1;1;1;1\n\"Cai\";1;2;0;1;1;1\n");
    text_free(&csv);
    marks_free(&marks);
    lesson_release(&lesson);
}
