// The links, hand-ins and marks in samples/homework-1 were made by the first release that had
// homework. They must open and mark the same for good.
#include "scene/link.h"
#include "study/homework/marks.h"
#include "tests/support/check.h"
#include "tests/support/scratch.h"

#include <string.h>
#include <zlib.h>

static const char *const BUILTINS[] = {"aiming", "searching", "quadratic", "numbers",
                                       "curves", "turrets",   "steering",  "levels"};

static Text sample(const char *name, const char *part) {
    return scratch_read(
        sentence(SOURCE_DIR "/src/tests/samples/homework-1/%s-%s", name, part).text);
}

static Link sample_link(const char *name) {
    Text address = sample(name, "link.txt");
    Link link;
    Error error;
    assert_true(link_read(address.bytes, &link, &error));
    text_free(&address);
    return link;
}

static Lesson lesson_of(Link link) {
    Lesson lesson;
    Error error;
    if (!lesson_read(link.json.bytes, (size_t)link.json.length, &lesson, &error))
        fail_msg("%s", error.message);
    text_free(&link.json);
    return lesson;
}

static Handin first_handin(const char *name) {
    Text text = sample(name, "handins.txt");
    Handin handin;
    Error error;
    assert_true(handin_read(text.bytes, &handin, &error));
    text_free(&text);
    return handin;
}

// Releases the lesson. `builtin` is its name, as `leadshot marks NAME` gives it, or else empty.
static void assert_marked_as_released(Lesson lesson, const char *builtin, const char *name) {
    Text handins = sample(name, "handins.txt"), expected = sample(name, "marks.csv"), csv = {0};
    Marks marks = marks_new(&lesson);
    marks.builtin = label("%s", builtin);
    marks_add(&marks, name, handins.bytes);
    const Language *before = language_use(language_at(0));
    marks_write_csv(&marks, &csv);
    language_use(before);
    assert_string_equal(csv.bytes, expected.bytes);
    marks_free(&marks);
    lesson_release(&lesson);
    text_free(&handins);
    text_free(&expected);
    text_free(&csv);
}

static Lesson builtin(const char *name) {
    return lesson_builtin(lesson_builtin_find(name));
}

TEST(links_to_a_scene_and_a_lesson_still_open) {
    Link link = sample_link("scene");
    Scene scene;
    Error error;
    assert_true(scene_read(link.json.bytes, (size_t)link.json.length, &scene, &error));
    assert_true(vec_length(scene.rules.target.velocity) > scene.rules.bullet.speed);
    scene_release(&scene);
    text_free(&link.json);
    link = sample_link("lesson");
    assert_int_equal(link.slide, 3);
    Lesson lesson = lesson_of(link);
    assert_false(lesson.homework);
    assert_int_equal(paper_total(&lesson), 4);
    lesson_release(&lesson);
}

TEST(hand_ins_are_marked_as_before_with_their_link_and_with_the_built_in_lesson) {
    for (int i = 0; i < COUNT(BUILTINS); i++) {
        assert_marked_as_released(lesson_of(sample_link(BUILTINS[i])), "", BUILTINS[i]);
        assert_marked_as_released(builtin(BUILTINS[i]), BUILTINS[i], BUILTINS[i]);
    }
    assert_marked_as_released(lesson_of(sample_link("boats")), "", "boats");
}

TEST(released_hand_ins_get_the_same_marks_in_every_language) {
    for (int row = 1; language_at(row); row++) {
        language_use(language_at(row));
        for (int i = 0; i < COUNT(BUILTINS); i++)
            assert_marked_as_released(lesson_of(sample_link(BUILTINS[i])), "", BUILTINS[i]);
        assert_marked_as_released(lesson_of(sample_link("boats")), "", "boats");
    }
    language_use(language_at(0));
}

TEST(five_attempts_count_though_the_built_in_lesson_allows_three) {
    assert_marked_as_released(builtin("aiming"), "aiming", "aiming-5");
}

TEST(hand_ins_outlive_a_rewording_and_a_change_of_the_built_in_lesson) {
    Lesson lesson = builtin("aiming");
    lesson.title = label("Por qué falla");
    slide_set_words(lesson.slides[1], WORDING_ASK, "¿Por dónde pasa?");
    assert_marked_as_released(lesson, "", "aiming");
    lesson = builtin("aiming");
    lesson_remove(&lesson, 0);
    assert_marked_as_released(lesson, "aiming", "aiming");

    Handin handin = first_handin("aiming-5");
    assert_true(paper_edition_of(&handin, "", &lesson));
    assert_true(lesson.homework && lesson.attempts == 5 && paper_answers(&lesson, &handin));
    assert_false(paper_edition_of(&handin, "curves", &lesson));
    lesson_release(&lesson);
    handin_free(&handin);
}

TEST(work_begun_in_version_1_keeps_its_numbers_when_it_is_resumed) {
    Lesson lesson = lesson_of(sample_link("boats"));
    Handin old = first_handin("boats"), resumed = paper_start(&lesson, label("élodie müller"));
    Handin fresh = paper_start(&lesson, old.name), again;
    Text text = {0};
    Error error;
    assert_true(handin_merge(&resumed, &old, &error));
    handin_write(&resumed, &text);
    assert_true(handin_read(text.bytes, &again, &error));
    assert_true(again.version == 2 && paper_answers(&lesson, &again));
    assert_int_equal(paper_score(&lesson, 0, &again, NULL).marks, 1);

    // Begun now, her name draws another range, so the same answer is wrong and cannot be mixed in.
    assert_true(handin_add(&fresh, old.attempts[0], &error));
    assert_int_equal(paper_score(&lesson, 0, &fresh, NULL).marks, 0);
    assert_false(handin_merge(&fresh, &old, &error));
    Handin *const handins[] = {&old, &resumed, &fresh, &again};
    for (int i = 0; i < COUNT(handins); i++)
        handin_free(handins[i]);
    text_free(&text);
    lesson_release(&lesson);
}

TEST(choices_of_version_1_are_not_marked_by_their_old_places) {
    Lesson lesson = builtin("aiming");
    Handin old = first_handin("aiming"), resumed = first_handin("aiming");
    const int marks = paper_score(&lesson, 1, &old, NULL).marks;
    assert_true(paper_resume(&lesson, &resumed, &(Handin){0}));
    Text *choices = &lesson.slides[1]->words[WORDING_CHOICE];
    const Text first = choices[0];
    memmove(choices, choices + 1, 2 * sizeof first);
    choices[2] = first;
    assert_false(paper_answers(&lesson, &old));
    assert_true(paper_answers(&lesson, &resumed));
    assert_int_equal(paper_score(&lesson, 1, &resumed, NULL).marks, marks);
    handin_free(&old);
    handin_free(&resumed);
    lesson_release(&lesson);
}

// Links name an edition by its checksum, and hand-ins by its code. Add rows; never change one.
TEST(no_edition_has_changed) {
    static const char *const editions[][2] = {
        {"1-aiming", "4496b59b 9d56e0e0"},    {"1-curves", "2aade8bd 026f8d8a"},
        {"1-levels", "acfe3357 c4c15b19"},    {"1-numbers", "0c1f66c4 cbaa5cbe"},
        {"1-quadratic", "ee4df1a3 39343403"}, {"1-searching", "a165d96f 56c64220"},
        {"1-steering", "72c0ebf8 a9016307"},  {"1-turrets", "915c4f39 fb2c2aec"},
        {"2-levels", "335f086e 62a745ee"},    {"2-motion", "9fd414b5 18901367"},
        {"2-quadratic", "84fcd606 0ef2e052"}, {"2-your-method", "c9d3af0b c9c44f16"}};
    for (int i = 0; i < COUNT(editions); i++) {
        const Asset *file = lesson_edition_file(i);
        assert_non_null(file);
        assert_contains(file->name, editions[i][0]);
        Lesson lesson = lesson_edition(i);
        const uLong checksum = adler32(1, (const Bytef *)file->bytes, (uInt)file->size);
        assert_string_equal(label("%08lx %s", checksum, paper_code(&lesson).text).text,
                            editions[i][1]);
        lesson_release(&lesson);
    }
    assert_null(lesson_edition_file(COUNT(editions)));
}

TEST(each_built_in_lesson_has_an_edition_and_a_short_link_and_can_be_given_out) {
    for (int i = 0; i < lesson_builtin_count(); i++) {
        Lesson lesson = lesson_builtin(i), edition;
        lesson.homework = true;
        lesson.attempts = 5;
        const Handin handin = paper_start(&lesson, label("Ada"));
        if (!paper_edition_of(&handin, lesson_builtin_name(i).text, &edition))
            fail_msg("%s asks something new: copy it to src/assets/editions, under the next number",
                     lesson_builtin_name(i).text);
        Link link = {0}, again;
        Text address = {0};
        Error error;
        if (!paper_check(&lesson, &error))
            fail_msg("%s", error.message);
        lesson_write(&lesson, &link.json);
        assert_true(
            link_write(&link, "https://example.org/physics/leadshot.html", &address, &error));
        assert_in_range(address.length, 1, 1999);
        assert_string_equal(link_warning(address.bytes).text, "");
        assert_true(link_read(address.bytes, &again, &error));
        assert_string_equal(again.json.bytes, link.json.bytes);
        Lesson linked = lesson_of(again);
        assert_true(paper_answers(&linked, &handin) && linked.attempts == 5);
        lesson_release(&linked);
        lesson_release(&edition);
        lesson_release(&lesson);
        text_free(&link.json);
        text_free(&address);
    }
}
