// The lesson file, and the placeholders in its words.
#include "scene/lesson/lesson.h"
#include "scene/lesson/placeholder.h"
#include "tests/support/check.h"
#include "tests/support/scratch.h"

#include <string.h>

#define SAMPLE SOURCE_DIR "/src/tests/samples/lesson-short.json"

static Lesson read_good(const char *json) {
    Lesson lesson = {0};
    Error error;
    if (!lesson_read(json, strlen(json), &lesson, &error))
        fail_msg("%s", error.message);
    return lesson;
}

static void assert_refused(const char *json, const char *message) {
    Lesson lesson = {.seed = 99};
    Error error;
    assert_false(lesson_read(json, strlen(json), &lesson, &error));
    assert_int_equal(error.kind, ERROR_INPUT);
    assert_contains(error.message, message);
    assert_int_equal(lesson.seed, 99);
}

static void assert_is_sample(const Lesson *lesson) {
    assert_string_equal(lesson->title.text, "Café ballistics");
    assert_int_equal(lesson->seed, 7);
    assert_int_equal(lesson->count, 3);
    const Slide *first = lesson->slides[0];
    assert_string_equal(slide_words(first, WORDING_TEXT),
                        "100% of {a, b} is text, and so is {{time}}.\nThe time is {time:1}.");
    assert_string_equal(slide_words(first, WORDING_REVEAL), "The shot {shot}.");
    assert_string_equal(slide_words(first, WORDING_CHOICE + 2), "120");
    assert_string_equal(slide_words(first, WORDING_ANSWER), "{true_time}");
    assert_int_equal(slide_choices(first), 3);
    assert_true(first->panels[SLIDE_STEPS] && !first->panels[SLIDE_PLOT]);
    assert_true(first->builds[BUILD_FLIGHT] && !first->builds[BUILD_STEPS]);
    assert_near(first->until, 50, 0);
    assert_int_equal(first->claim_count, 2);
    assert_string_equal(first->claims[1].value.text, "100");
    assert_near(first->scene.rules.target.position.x, 400, 0);
    assert_int_equal(lesson->slides[1]->question, QUESTION_PROBE);
    assert_int_equal(lesson->slides[1]->scene.view.step, 3);
    assert_int_equal(lesson->slides[2]->question, QUESTION_AIM);
    assert_string_equal(slide_words(lesson->slides[2], WORDING_ASK), "Où?");
}

TEST(the_version_1_sample_still_opens_and_saves) {
    Text file = scratch_read(SAMPLE);
    Text saved = {0};
    Lesson lesson = read_good(file.bytes);
    assert_is_sample(&lesson);
    lesson_write(&lesson, &saved);
    Lesson again = read_good(saved.bytes);
    assert_is_sample(&again);
    lesson_release(&lesson);
    lesson_release(&again);
    text_free(&file);
    text_free(&saved);
}

TEST(every_built_in_lesson_reads_back_as_it_was_written) {
    assert_true(lesson_builtin_count() >= 6);
    for (int i = 0; i < lesson_builtin_count(); i++) {
        Lesson lesson = lesson_builtin(i);
        Text first = {0};
        Text second = {0};
        assert_int_equal(lesson_builtin_find(lesson_builtin_name(i).text), i);
        assert_in_range(lesson.count, 6, i == lesson_builtin_find(BUILTIN_LEVELS) ? 16 : 12);
        lesson_write(&lesson, &first);
        Lesson again = read_good(first.bytes);
        lesson_write(&again, &second);
        assert_string_equal(first.bytes, second.bytes);
        for (int slide = 0; slide < lesson.count; slide++)
            assert_true(scene_same(&lesson.slides[slide]->scene, &again.slides[slide]->scene));
        lesson_release(&lesson);
        lesson_release(&again);
        text_free(&first);
        text_free(&second);
    }
}

TEST(a_file_as_people_type_it_reads_like_a_clean_one) {
    Lesson lesson =
        read_good("\xEF\xBB\xBF{\r\n\"Slides\" : [{\"TEXT\": \"a\\r\\nb\\t{Time}\",\r\n"
                  "\"Question\": {\"answer\": 2, \"Kind\": \" Choice \", \"choices\": [1, 2]}}],"
                  "\r\n\r\n\"seed\": \"5\"}");
    assert_string_equal(slide_words(lesson.slides[0], WORDING_TEXT), "a\nb {Time}");
    assert_string_equal(slide_words(lesson.slides[0], WORDING_ANSWER), "2");
    assert_true(lesson.slides[0]->panels[SLIDE_ARENA] && lesson.slides[0]->builds[BUILD_STEPS]);
    assert_int_equal(lesson.seed, 5);
    lesson_release(&lesson);
}

TEST(a_broken_slide_is_refused_by_number_and_key) {
    static const char *const cases[][2] = {
        {"3", "it takes an object"},
        {"{\"titel\": \"x\"}", "unknown key \"titel\"; the nearest is \"title\""},
        {"{\"text\": \"a\", \"Text\": \"b\"}", "Text: duplicate key"},
        {"{\"text\": [1]}", "text: it takes text in quotes, not a list"},
        {"{\"text\": \"{tmie}\"}", "text: unknown placeholder {tmie}; the nearest is {time}"},
        {"{\"reveal\": \"{bdif}\"}", "reveal: {bdif} needs a number"},
        {"{\"title\": \"{time:99}\"}", "title: {time:99} may end only"},
        {"{\"title\": \"{time(3)}\"}", "title: {time(3)} may end only"},
        {"{\"text\": \"{target.points}\"}", "text: unknown placeholder"},
        {"{\"panels\": [\"arina\"]}", "panels: unknown name \"arina\"; the nearest is \"arena\""},
        {"{\"build\": \"steps\"}", "build: it takes a list"},
        {"{\"until\": -1}", "until: -1 is out of range"},
        {"{\"scene\": {\"bullet\": {\"speed\": -1}}}", "scene: bullet.speed"},
        {"{\"expect\": {\"verdit\": \"hit\"}}", "expect: unknown placeholder {verdit}"},
        {"{\"question\": {}}", "question: kind: it takes"},
        {"{\"question\": {\"kind\": \"aim\", \"answer\": 1}}", "question: answer: only the kind"},
        {"{\"question\": {\"kind\": \"choice\", \"choices\": [1]}}",
         "question.choices: it needs 2"},
        {"{\"question\": {\"kind\": \"choice\", \"choices\": [1, 2, 3, 4, 5]}}",
         "question: choices: the limit is 4"},
        {"{\"question\": {\"kind\": \"choice\", \"choices\": [1, 2], \"answer\": 3}}",
         "question.answer: \"3\" is not one of the choices"},
        {"{\"question\": {\"kind\": \"probe\"}, \"scene\": {\"solver.name\": \"polar\"}}",
         "question.kind: \"probe\" needs a search"},
        {"{\"question\": {\"kind\": \"aim\"}, \"scene\": {\"shooter.mode\": \"turret\"}}",
         "question.kind: \"aim\" needs a single shot"}};
    for (int i = 0; i < COUNT(cases); i++)
        assert_refused(sentence("{\"slides\": [{}, %s]}", cases[i][0]).text,
                       sentence("slide 2: %s", cases[i][1]).text);
    assert_refused("{\"slides\": []}", "slides: it takes a list of at least one");
    assert_refused("{\"version\": 3, \"slides\": [{\"new\": 1}]}", "version");
    assert_refused("{\"slides\": [{}\n{}]}", "line 2");
}

TEST(limits_are_named) {
    Text json = {0};
    text_add(&json, "{\"slides\": [{}");
    for (int i = 1; i < 500; i++)
        text_add(&json, ",{}");
    const int full = json.length;
    text_add(&json, "]}");
    Lesson lesson = read_good(json.bytes);
    Error error;
    assert_false(lesson_insert(&lesson, 0, slide_clone(lesson.slides[0]), &error));
    assert_contains(error.message, "500 slides");
    lesson_release(&lesson);
    json.length = full;
    text_add(&json, ",{}]}");
    assert_refused(json.bytes, "there are 501, and the limit is 500");
    json.length = 0;
    text_add(&json, "{\"slides\": [{\"text\": \"%04001d\"}]}", 0);
    assert_refused(json.bytes, "slide 1: text: the text is longer than the limit of 4000 bytes");
    text_free(&json);
}

TEST(a_lesson_is_known_by_its_key_and_not_by_a_caption) {
    assert_true(lesson_recognise("{\"SLIDES\"\n : ["));
    assert_false(lesson_recognise("{\"caption\": \"slides\"}"));
    assert_false(lesson_recognise("{\"caption\": \"\\\"slides\\\": 3\"}"));
}

TEST(unknown_placeholders_can_be_turned_into_text) {
    Text escaped = {0};
    Error error;
    placeholder_escape_unknown("{x} {time} {{y}} {bdif} { z } 5% {", &escaped);
    assert_string_equal(escaped.bytes, "{{x}} {time} {{y}} {{bdif}} { z } 5% {");
    assert_true(placeholder_check(escaped.bytes, &error));
    text_free(&escaped);
}

TEST(the_manual_has_a_good_example_and_names_every_placeholder) {
    Text manual = scratch_read(SOURCE_DIR "/docs/lessons.md");
    for (Fact fact = FACT_KEY + 1; fact < FACT_COUNT; fact++)
        assert_contains(
            manual.bytes,
            label("`{%s%c", fact_types[fact].name, fact >= FACT_DISTANCE ? '(' : '}').text);
    const char *example = strchr(manual.bytes, '{');
    assert_non_null(example);
    Text json = {0};
    text_add_bytes(&json, example, strcspn(example, "`"));
    Lesson lesson = read_good(json.bytes);
    assert_int_equal(slide_choices(lesson.slides[0]), 3);
    lesson_release(&lesson);
    text_free(&json);
    text_free(&manual);
}

TEST(a_slides_scene_has_its_lessons_version) {
    for (int version = 1; version <= 2; version++) {
        Lesson lesson = read_good(
            label("{\"version\": %d, \"slides\": [{\"scene\": {\"ground.y\": 9}}]}", version).text);
        assert_int_equal(lesson.slides[0]->scene.rules.ground.solid, version == 2);
        lesson_release(&lesson);
    }
}

#define KILOMETRE "\"scene\": {\"units.length\": \"m\", \"target.x\": 900}"

TEST(what_is_aimed_by_eye_keeps_a_thirtieth_of_the_range) {
    Lesson lesson =
        read_good("{\"slides\": [{" KILOMETRE "}, {\"question\": {\"kind\": \"aim\"}, " KILOMETRE
                  "}, {\"level\": {\"task\": \"fire\"}, " KILOMETRE "}]}");
    static const double metres[] = {0.9, 30, 30};
    for (int i = 0; i < COUNT(metres); i++) {
        const Scene *scene = &lesson.slides[i]->scene;
        assert_near(units_shown(&scene->terms.units, DIM_LENGTH, scene->rules.target.radius),
                    metres[i], 1e-12);
    }
    lesson_release(&lesson);
}
