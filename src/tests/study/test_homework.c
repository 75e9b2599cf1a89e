// Hand-ins and their marking. In the sample, a target at range r crosses at 3 against a bullet of
// 5, so they meet at r / 4; and a bullet twice as fast as the target needs a lead of 30°.
#include "scene/packed.h"
#include "study/homework/marks.h"
#include "tests/support/check.h"
#include "tests/support/scratch.h"

#include <string.h>

enum { NUMBER = 1, CHOICE = 2, AIM = 3 };

static Lesson sample(void) {
    Text json = scratch_read(SOURCE_DIR "/src/tests/samples/homework.json");
    Lesson lesson;
    Error error;
    assert_true(lesson_read(json.bytes, (size_t)json.length, &lesson, &error));
    text_free(&json);
    return lesson;
}

static double range_for(const Lesson *lesson, const char *name) {
    Slide *slide = paper_slide(lesson, NUMBER, name);
    const double range = slide->scene.rules.target.position.x;
    slide_release(slide);
    return range;
}

typedef struct Given {
    int slide; // 0 ends a list
    double value;
} Given;

static Text handed(const Lesson *lesson, const char *name, const Given *given) {
    Handin handin = {paper_code(lesson), lesson->title, label("%s", name)};
    Text text = {0};
    Error error;
    for (; given->slide > 0; given++) {
        const PlayMove move = paper_move(lesson->slides[given->slide], (Guess){true, given->value});
        assert_true(handin_add(&handin, (Attempt){given->slide, 0, move}, &error));
    }
    handin_write(&handin, &text);
    handin_free(&handin);
    return text;
}

static void hand_in(Marks *marks, const char *source, const char *name, const Given *given) {
    Text text = handed(&marks->lesson, name, given);
    marks_add(marks, source, text.bytes);
    text_free(&text);
}

static Marks sample_marks(void) {
    Lesson lesson = sample();
    const Marks marks = marks_new(&lesson);
    lesson_release(&lesson);
    return marks;
}

static void assert_csv(const Marks *marks, const char *rows) {
    Text csv = {0};
    marks_write_csv(marks, &csv);
    assert_string_equal(strchr(csv.bytes, '\n') + 1, rows);
    text_free(&csv);
}

static void assert_has(const char *text, const char *part) {
    if (!strstr(text, part))
        fail_msg("\"%s\" lacks \"%s\"", text, part);
}

TEST(a_class_is_marked_from_its_answers) {
    Marks marks = sample_marks();
    const double ada = range_for(&marks.lesson, "Ada"), ben = range_for(&marks.lesson, "Ben"),
                 cy = range_for(&marks.lesson, "Cy");
    hand_in(&marks, "c", "Cy",
            (Given[]){{NUMBER, cy / 5},
                      {NUMBER, cy / 4 + 0.51},
                      {NUMBER, -cy / 4},
                      {NUMBER, cy / 4},
                      {CHOICE, 0},
                      {CHOICE, 2},
                      {CHOICE, 1},
                      {0}});
    hand_in(&marks, "a", "Ada",
            (Given[]){{NUMBER, ada / 4 + 0.5}, {NUMBER, 1}, {CHOICE, 1}, {AIM, 30}, {0}});
    hand_in(&marks, "b", "Ben",
            (Given[]){{AIM, 0}, {NUMBER, ben / 5}, {AIM, NAN}, {NUMBER, ben / 4}, {AIM, 45}, {0}});
    assert_csv(&marks,
               "\"Ada\",3,3,1,1,1,1,1,1\n\"Ben\",1,3,1,0,0,2,0,3\n\"Cy\",0,3,0,0,0,3,2,0\n");
    Text text = {0};
    marks_write_text(&marks, &text);
    assert_has(text.bytes, "mistakes\n  Q2: 2 pupils divided the range by the speed");
    assert_has(text.bytes, "Q3: 1 pupil chose A, “More lead”.");
    assert_has(text.bytes, "Q4: 1 pupil aimed straight at it.");
    assert_has(text.bytes, "Q4: 1 pupil led too much.");
    text_free(&text);

    // A wider tolerance is the same homework, and lets in the answer that was just outside.
    Lesson mended = sample();
    slide_set_words(mended.slides[NUMBER], WORDING_TOLERANCE, "1");
    assert_string_equal(paper_code(&mended).text, marks.code.text);
    marks_again(&marks, &mended);
    assert_int_equal(marks.pupils[2].marks, 1);
    slide_set_words(mended.slides[NUMBER], WORDING_ASK, "How far does it fly?");
    assert_string_not_equal(paper_code(&mended).text, marks.code.text);
    lesson_release(&mended);
    marks_free(&marks);
}

TEST(numbers_differ_between_pupils_and_not_with_letter_case) {
    Lesson lesson = sample();
    bool seen[21] = {false};
    int different = 0;
    for (int i = 0; i < 30; i++) {
        const double steps = (range_for(&lesson, label("Pupil %d", i).text) - 400) / 40;
        assert_true(steps == floor(steps) && steps >= 0 && steps <= 20);
        different += !seen[(int)steps];
        seen[(int)steps] = true;
        assert_true(range_for(&lesson, label("pUPIL %d", i).text) == 400 + 40 * steps);
    }
    // Thirty draws from 21 values give 16 different ones on average.
    assert_in_range(different, 11, 21);
    lesson_release(&lesson);
}

// The sample was written by the first release that had homework.
TEST(an_old_hand_in_is_marked_the_same) {
    Marks marks = sample_marks();
    marks_add_file(&marks, SOURCE_DIR "/src/tests/samples/handin.txt");
    assert_csv(&marks, "\"Ada\",3,3,1,1,1,2,2,2\n");
    marks_free(&marks);
}

// Her third shot hit, too late for a star, and her second level had a range of 680.
TEST(an_old_hand_in_of_levels_is_marked_the_same) {
    Text json = scratch_read(SOURCE_DIR "/src/tests/samples/levels.json");
    Lesson lesson;
    Error error;
    assert_true(lesson_read(json.bytes, (size_t)json.length, &lesson, &error));
    Marks marks = marks_new(&lesson);
    marks_add_file(&marks, SOURCE_DIR "/src/tests/samples/levels-handin.txt");
    assert_csv(&marks, "\"Ada\",0,12,0,0,0,0,3,1,1,1\n");
    assert_int_equal(marks.pupils[0].scores[0].rounds, 1);
    Puzzle *puzzle = puzzle_new(lesson.slides[1], paper_round_seed(&lesson, 1, 0, "Ada"));
    assert_near(puzzle->slide->scene.rules.target.position.x, 680, 0);
    puzzle_free(puzzle);
    marks_free(&marks);
    lesson_release(&lesson);
    text_free(&json);
}

TEST(what_cannot_be_marked_is_named_and_the_rest_go_on) {
    Marks marks = sample_marks();
    Lesson other = lesson_builtin(0);
    Text foreign = handed(&other, "Di", (Given[]){{0}});
    Text text = handed(&marks.lesson, "Eve", (Given[]){{CHOICE, 1}, {0}});
    hand_in(&marks, "early", "Ada", (Given[]){{CHOICE, 0}, {0}});
    hand_in(&marks, "late", "ada", (Given[]){{CHOICE, 0}, {CHOICE, 1}, {0}});
    hand_in(&marks, "again", "Ada", (Given[]){{CHOICE, 0}, {0}});
    hand_in(&marks, "namesake", "Ada", (Given[]){{CHOICE, 2}, {0}});
    marks_add(&marks, "foreign", foreign.bytes);
    marks_add(&marks, "short", sentence("%.*s", text.length - 20, text.bytes).text);
    char *letter = strstr(text.bytes, "answers:") + 80;
    *letter = *letter == 'A' ? 'B' : 'A';
    marks_add(&marks, "changed", text.bytes);
    marks_add(&marks, "empty", "");
    marks_add_file(&marks, "no/such/file");
    const char *const remarks[] = {"early: repeated",
                                   "again: repeated",
                                   "namesake: repeated name",
                                   "foreign: not marked: Di answered another lesson",
                                   "short: not marked: it is cut short",
                                   "changed: not marked: it is",
                                   "empty: not marked: it is no hand-in",
                                   "no/such/file"};
    assert_int_equal(marks.remark_count, COUNT(remarks));
    for (int i = 0; i < COUNT(remarks); i++)
        assert_has(marks.remarks[i].text, remarks[i]);
    assert_csv(&marks, "\"Ada\",1,3,0,1,0,0,2,0\n\"Ada (2)\",0,3,0,0,0,0,1,0\n");
    text_free(&text);
    text_free(&foreign);
    lesson_release(&other);
    marks_free(&marks);
}

TEST(text_that_mail_has_mangled_still_reads) {
    static const char *const breaks[] = {"\r\n", "\n> ", "\r\n>> > ", " ",
                                         "\n\n", "\n| ", "\n\xC2\xA0"};
    Marks marks = sample_marks();
    Text thread = {0};
    for (int i = 0; i < COUNT(breaks); i++) {
        Text text =
            handed(&marks.lesson, label("P%d", i).text, (Given[]){{CHOICE, 1}, {AIM, 30}, {0}});
        const char *letters = strstr(text.bytes, "answers:") + strlen("answers:");
        text_add(&thread, "Here it is, #%d {sorry}\n", i);
        for (const char *at = text.bytes; *at; at++) {
            if (*at == '\n' || (at > letters && (at - letters) % 23 == 0))
                text_add(&thread, "%s", breaks[i]);
            if (*at != '\n' && !(i % 2 && *at == '.'))
                text_add(&thread, "%c", *at);
        }
        text_add(&thread, "Sent from my tablet\n");
        text_free(&text);
    }
    marks_add(&marks, "mail", thread.bytes);
    assert_int_equal(marks.remark_count, 0);
    assert_int_equal(marks.count, COUNT(breaks));
    for (int i = 0; i < marks.count; i++)
        assert_int_equal(marks.pupils[i].marks, 2);
    text_free(&thread);
    marks_free(&marks);
}

TEST(a_name_stays_text_in_a_spreadsheet) {
    static const char *const names[][2] = {{"=1+1", "\"'=1+1\""},
                                           {" \t@SUM(A1)", "\"'@SUM(A1)\""},
                                           {"-2", "\"'-2\""},
                                           {"a;=1+1", "\"a;'=1+1\""},
                                           {"O\"Neil,\nJo", "\"O\"\"Neil, Jo\""},
                                           {"Anne-Zoë %s", "\"Anne-Zoë %s\""},
                                           {"leadshot-answers:", "\"leadshot-answers:\""}};
    for (int i = 0; i < COUNT(names); i++) {
        Marks marks = sample_marks();
        Text csv = {0};
        hand_in(&marks, "file", names[i][0], (Given[]){{0}});
        assert_int_equal(marks.remark_count, 0);
        assert_csv(&marks, label("%s,0,3,0,0,0,0,0,0\n", names[i][1]).text);
        marks_write_csv(&marks, &csv);
        assert_int_equal(csv.bytes[0] == '\xEF', strstr(names[i][0], "ë") != NULL);
        text_free(&csv);
        marks_free(&marks);
    }
}

// Frees the JSON.
static void assert_refused(Text *json, const char *cause) {
    Text text = {0};
    Handin handin;
    Error error;
    text_add(&text, "leadshot-answers:");
    packed_write(json, &text);
    assert_false(handin_read(text.bytes, &handin, &error));
    assert_has(error.message, cause);
    text_free(&text);
    text_free(json);
}

TEST(a_hand_in_past_its_limits_is_refused) {
    Text json = {0};
    text_add(&json, "%*s", HANDIN_MAX_JSON_BYTES + 1, "");
    assert_refused(&json, "2 MiB");
    text_add(&json, "{\"version\": 2}");
    assert_refused(&json, "version");
    text_add(&json, "{\"homework\": \"\", \"title\": \"\", \"name\": \"A\", \"attempts\": [");
    for (int i = 0; i < HANDIN_MAX_ATTEMPTS; i++)
        text_add(&json, "{\"call\": true},");
    text_add(&json, "{\"call\": true}]}");
    assert_refused(&json, "attempt 2001");
    Handin handin;
    Error error;
    text_add(&json, "%*s", HANDIN_MAX_TEXT_BYTES + 1, "");
    assert_false(handin_read(json.bytes, &handin, &error));
    assert_has(error.message, "4 MiB");
    text_free(&json);
}
