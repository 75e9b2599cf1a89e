// An author's words: maths, live values, and the text of version 1, which had neither.
#include "scene/json/json.h"
#include "scene/lesson/placeholder.h"
#include "study/homework/paper.h"
#include "study/lesson/slide.h"
#include "tests/support/check.h"
#include "tests/support/scenes.h"

#include <string.h>

static void assert_shows(const Scene *scene, const char *words, const char *expected) {
    Studies *studies = studies_new();
    studies_follow(studies, scene, 1);
    Text shown = {0};
    slide_fill_plainly(scene, studies, words, &shown);
    assert_string_equal(text_string(&shown), expected);
    text_free(&shown);
    studies_free(studies);
}

static Scene read_scene(const char *json) {
    Scene scene;
    Error error;
    if (!scene_read(json, strlen(json), &scene, &error))
        fail_msg("%s", error.message);
    return scene;
}

TEST(maths_is_read_as_tex_reads_it) {
    static const char *const cases[][2] = {
        {"$t=\\frac{-b\\pm\\sqrt{b^2-4ac}}{2a}$", "t = (−b ± √(b^2 − 4ac)) / 2a"},
        {"$x_1^2$ and $x^2_1$", "x_1^2 and x_1^2"},
        {"$\\sin\\theta \\le 1$", "sin θ ≤ 1"},
        {"$30^\\circ$", "30°"},
        {"$e^{-kt}$", "e^(−kt)"},
        // Braces group in maths, and are a placeholder outside it. The root is 100/√3.
        {"${time}$ {true_time:1} $t^{\\val{true_time:1}}$", "time 57.7 t^57.7"},
        {"\\$5, or $5 and $6", "$5, or $5 and $6"}};
    const Scene scene = scenes_with("");
    for (int i = 0; i < COUNT(cases); i++)
        assert_shows(&scene, cases[i][0], cases[i][1]);
}

TEST(bad_maths_is_named_and_kept_as_text) {
    static const char *const cases[][2] = {{"$\\frak{a}$", "\\frak is not known"},
                                           {"$x^$", "^ needs something"},
                                           {"$\\frac{a}$", "\\frac needs something"},
                                           {"${a$", "never closed"},
                                           {"$a}$", "closes nothing"},
                                           {"$a^b^c$", "twice"},
                                           {"${{{{{{{{{a}}}}}}}}}$", "nested"},
                                           {"only $x", "never closed"}};
    Scene scene = scenes_with("");
    Error error;
    for (int i = 0; i < COUNT(cases); i++) {
        assert_true(scene_set(&scene, "notes.1.text", cases[i][0], &error));
        assert_contains(scene_words_warning(&scene).text, "notes.1.text: ");
        assert_contains(scene_words_warning(&scene).text, cases[i][1]);
        assert_shows(&scene, cases[i][0], cases[i][0]);
    }
}

TEST(text_of_version_1_looks_as_it_did_even_at_its_limit) {
    static const char *const parts[] = {"$", "{A}", "$x$", "{{time}}", "\\$", "{nothing} "};
    for (int i = 0; i < COUNT(parts); i++) {
        Text note = {0}, caption = {0}, json = {0}, saved = {0};
        while (caption.length + (int)strlen(parts[i]) <= MAX_TEXT_BYTES)
            text_add(&caption, "%s", parts[i]);
        text_add(&note, "%.*s", NOTE_MAX_BYTES, caption.bytes);
        cJSON *root = cJSON_CreateObject();
        cJSON_AddNumberToObject(root, "version", 1);
        cJSON_AddStringToObject(root, "caption", caption.bytes);
        cJSON_AddStringToObject(root, "notes.0.text", note.bytes);
        json_print(root, 0, &json);
        cJSON_Delete(root);
        const Scene old = read_scene(json.bytes);
        scene_write(&old, &saved);
        const Scene again = read_scene(saved.bytes);
        assert_true(scene_same(&old, &again));
        assert_shows(&again, again.caption, caption.bytes);
        assert_shows(&again, again.notes[0].text, note.bytes);
        assert_string_equal(scene_words_warning(&again).text, "");
        text_free(&note);
        text_free(&caption);
        text_free(&json);
        text_free(&saved);
    }
}

TEST(old_homework_with_dollars_keeps_its_words_and_its_code) {
    static const char json[] =
        "{\"version\": 1, \"title\": \"T\", \"seed\": 7, \"slides\": [{\"question\": {\"kind\": "
        "\"choice\", \"ask\": \"$a$?\", \"choices\": [\"$b$\", \"c\"], \"answer\": \"$b$\"}}]}";
    // What version 1 hashed: the title, the seed, the slide, its words and the scene's numbers.
    static const char *const hashed[] = {"T", "7",   "0", "choice", "$a$?", "$b$", "c", "0",
                                         "0", "300", "0", "0",      "3",    "6",   "0"};
    Lesson lesson;
    Error error;
    if (!lesson_read(json, strlen(json), &lesson, &error))
        fail_msg("%s", error.message);
    const Slide *slide = lesson.slides[0];
    assert_shows(&slide->scene, slide_words(slide, WORDING_ASK), "$a$?");
    uint32_t sum = PAPER_HASH_START;
    for (int i = 0; i < COUNT(hashed); i++)
        sum = paper_hash(sum, hashed[i]);
    assert_true(paper_answers(&lesson, &(Handin){.version = 1, .homework = label("%08x", sum)}));
    assert_int_equal(paper_move(slide, (Guess){.made = true}).choice,
                     paper_hash(PAPER_HASH_START, "$b$"));
    lesson_release(&lesson);
}
