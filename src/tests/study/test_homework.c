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
    Slide *slide = paper_slide(lesson, NUMBER, &(Handin){.name = label("%s", name)});
    const double range = slide->scene.rules.target.position.x;
    slide_release(slide);
    return range;
}

typedef struct Given {
    int slide; // 0 ends a list
    double value;
} Given;

static Text handed(const Lesson *lesson, const char *name, const Given *given) {
    Handin handin = paper_start(lesson, label("%s", name));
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
    assert_has(text.bytes, "mistakes\n  Q2, 2 pupils: divided the distance by the speed");
    assert_has(text.bytes, "Q3, 1 pupil: chose A, “More lead”.");
    assert_has(text.bytes, "Q4, 1 pupil: aimed straight at it.");
    assert_has(text.bytes, "Q4, 1 pupil: led too much.");
    text_free(&text);

    // A wider tolerance is the same homework, and lets in the answer that was just outside.
    Lesson mended = sample();
    slide_set_words(mended.slides[NUMBER], WORDING_TOLERANCE, "1");
    assert_string_equal(paper_code(&mended).text, paper_code(&marks.lesson).text);
    marks_again(&marks, &mended);
    assert_int_equal(marks.pupils[2].marks, 1);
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
    Puzzle *puzzle =
        puzzle_new(lesson.slides[1], paper_round_seed(&lesson, 1, 0, &marks.pupils[0].handin));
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
                                   "empty: not marked: it is not a hand-in",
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
    text_add(&json, "{\"version\": 3}");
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

static Lesson lesson_from(const char *json) {
    Lesson lesson;
    Error error;
    if (!lesson_read(json, strlen(json), &lesson, &error))
        fail_msg("%s", error.message);
    return lesson;
}

// A ship 12 km away crosses at 15 km/h, against 25 km/h: they meet after 12 / 20 h, or 36 min. The
// first slide is words alone.
static Lesson crossing(const char *question) {
    return lesson_from(
        sentence("{\"title\": \"A ship\", \"slides\": [{}, {\"question\": {%s}, \"scene\": {"
                 "\"units\": {\"length\": \"km\", \"time\": \"h\", \"axes\": \"maths\"}, "
                 "\"target\": {\"x\": 12, \"y\": 0, \"vx\": 0, \"vy\": 15}, "
                 "\"bullet\": {\"speed\": 25}, \"solver\": {\"name\": \"quadratic\"}}}]}",
                 question)
            .text);
}

#define ASKS(answer, more) "\"kind\": \"number\", \"answer\": \"" answer "\"" more
#define IN(unit) ", \"unit\": \"" unit "\""
#define WITHIN(tolerance) ", \"tolerance\": \"" tolerance "\""

TEST(an_answer_is_in_the_questions_unit_and_angles_go_round) {
    static const struct {
        const char *question;
        double given;
        GuessGrade grade;
    } rows[] = {{ASKS("{true_time}", IN("min")), 36, GRADE_RIGHT},
                {ASKS("{true_time}", IN("min")), 0.6, GRADE_TOO_LOW},
                {ASKS("{true_time}", IN("min")), 28.8, GRADE_IGNORED_MOTION},
                {ASKS(" {true_time:0} ", IN("min")), 36, GRADE_RIGHT},
                {ASKS("{true_time} h", IN("min")), 36, GRADE_RIGHT},
                {ASKS("{true_time} * 60", IN("min")), 36, GRADE_RIGHT},
                {ASKS("{true_time}", ""), 0.6, GRADE_RIGHT},
                {ASKS("{range}", IN("m")), 12000, GRADE_RIGHT},
                {ASKS("{target.vy}", IN("m/s")), 15 / 3.6, GRADE_RIGHT},
                {ASKS("{true_lead}", IN("rad")), 0.6435, GRADE_RIGHT},
                {ASKS("{true_time}", IN("km")), 0.6, GRADE_UNANSWERABLE},
                {ASKS("359.8", IN("°") WITHIN("1")), 0.3, GRADE_RIGHT},
                {ASKS("359.8", IN("°") WITHIN("1")), -0.7, GRADE_RIGHT},
                {ASKS("359.8", IN("°") WITHIN("1")), 5, GRADE_TOO_HIGH},
                {ASKS("0.01", IN("rad") WITHIN("0.02")), 6.28, GRADE_RIGHT},
                {ASKS("{true_lead}", ""), 396.87, GRADE_RIGHT},
                {ASKS("359.8", IN("km") WITHIN("1")), 0.3, GRADE_TOO_LOW}};
    for (int i = 0; i < COUNT(rows); i++) {
        Lesson lesson = crossing(rows[i].question);
        Marks marks = marks_new(&lesson);
        hand_in(&marks, "file", "Ada", (Given[]){{1, rows[i].given}, {0}});
        if (marks.pupils[0].marked[0].grade != rows[i].grade)
            fail_msg("%g is graded %d for %s", rows[i].given, marks.pupils[0].marked[0].grade,
                     rows[i].question);
        marks_free(&marks);
        lesson_release(&lesson);
    }
}

TEST(a_question_that_has_no_answer_is_refused_by_slide) {
    static const char *const rows[][2] = {
        {ASKS("{meeting(2)}", IN("h")), "no such number"},
        {ASKS("2 * {meeting(2)}", ""), "{meeting(2)}"},
        {ASKS("{true_time}", IN("km")), "in h, which cannot be turned into km"},
        {"\"kind\": \"choice\", \"choices\": [\"1\", \"2\"], \"answer\": \"{true_time}\"",
         "“0.6” is not one of the choices"}};
    for (int i = 0; i < COUNT(rows); i++) {
        Lesson lesson = crossing(rows[i][0]);
        Error error;
        assert_false(paper_check(&lesson, &error));
        assert_has(error.message, "slide 2: the question has no answer");
        assert_has(error.message, rows[i][1]);
        lesson_release(&lesson);
    }
}

static bool answers_after(const char *key, const char *value) {
    Lesson lesson = crossing(ASKS("{true_time}", IN("h")));
    const Handin handin = paper_start(&lesson, label("Ada"));
    Text json = {0};
    Error error;
    if (!scene_set(&lesson.slides[1]->scene, key, value, &error))
        fail_msg("%s", error.message);
    const bool same = paper_answers(&lesson, &handin);
    // Saving it changes nothing more.
    lesson_write(&lesson, &json);
    Lesson saved = lesson_from(json.bytes);
    assert_string_equal(paper_code(&saved).text, paper_code(&lesson).text);
    lesson_release(&saved);
    lesson_release(&lesson);
    text_free(&json);
    return same;
}

TEST(the_identity_follows_every_rule_and_no_wording) {
    static const char *const rules[][2] = {{"target.x", "24"},
                                           {"target.path", "sine"},
                                           {"bullet.drag.linear", "0.1"},
                                           {"target.radius", "1"},
                                           {"solver.name", "direct"},
                                           {"shooter.delay", "0.1"},
                                           {"shooter.vy", "1"},
                                           {"units.axes", "compass"},
                                           {"units.length", "nmi"},
                                           {"enemies.0.x", "5"},
                                           {"seed", "9"}};
    static const char *const others[][2] = {{"caption", "Un barco"},
                                            {"names.target", "barco"},
                                            {"notes.0.text", "Aquí"},
                                            {"view.camera.width", "40"},
                                            {"target.x", "12.000000000000002"}};
    for (int i = 0; i < COUNT(rules); i++)
        if (answers_after(rules[i][0], rules[i][1]))
            fail_msg("%s is no part of the identity", rules[i][0]);
    for (int i = 0; i < COUNT(others); i++)
        if (!answers_after(others[i][0], others[i][1]))
            fail_msg("%s is part of the identity", others[i][0]);
}

// Takes the lesson over.
static Label code_of(Lesson lesson) {
    const Label code = paper_code(&lesson);
    lesson_release(&lesson);
    return code;
}

TEST(the_identity_follows_the_seed_the_varied_numbers_and_the_kind_of_question) {
    Lesson seeded = sample(), wider = sample(), finer = sample(), fixed = sample();
    seeded.seed++;
    wider.slides[NUMBER]->variations[0].to += 40;
    finer.slides[NUMBER]->variations[0].step /= 2;
    fixed.slides[NUMBER]->variation_count = 0;
    const Label codes[] = {code_of(sample()),
                           code_of(seeded),
                           code_of(wider),
                           code_of(finer),
                           code_of(fixed),
                           code_of(crossing(ASKS("1", ""))),
                           code_of(crossing("\"kind\": \"aim\""))};
    for (int i = 0; i < COUNT(codes); i++)
        for (int k = 0; k < i; k++)
            assert_string_not_equal(codes[i].text, codes[k].text);
}

TEST(a_teacher_mends_an_answer_and_a_hint_and_marks_again) {
    Lesson wrong = crossing(ASKS("29", IN("min")));
    Lesson mended = crossing(ASKS("36", IN("min") ", \"hint\": \"The ship moves.\""));
    Marks marks = marks_new(&wrong);
    hand_in(&marks, "a", "Ada", (Given[]){{1, 36}, {0}});
    hand_in(&marks, "b", "Ben", (Given[]){{1, 29}, {0}});
    assert_csv(&marks, "\"Ada\",0,1,0,1\n\"Ben\",1,1,1,1\n");
    marks_again(&marks, &mended);
    assert_csv(&marks, "\"Ada\",1,1,1,1\n\"Ben\",0,1,0,1\n");
    marks_free(&marks);
    lesson_release(&wrong);
    lesson_release(&mended);
}

TEST(work_at_another_version_is_refused_with_advice) {
    Lesson given = crossing(ASKS("{true_time}", IN("h")));
    Lesson spelt = crossing(ASKS("0.6", IN("hours") ", \"ask\": \"¿Cuándo?\""));
    Lesson minutes = crossing(ASKS("{true_time}", IN("min")));
    Marks marks = marks_new(&given);
    hand_in(&marks, "ada.txt", "Ada", (Given[]){{1, 0.6}, {0}});
    marks_again(&marks, &spelt);
    assert_csv(&marks, "\"Ada\",1,1,1,1\n");
    marks_again(&marks, &minutes);
    assert_int_equal(marks.count, 0);
    assert_has(marks.remarks[0].text, "ada.txt: not marked: Ada answered another version");
    assert_has(marks.remarks[0].text, "the copy that was given out");
    marks_free(&marks);
    lesson_release(&given);
    lesson_release(&spelt);
    lesson_release(&minutes);
}

TEST(a_choice_is_found_after_the_choices_are_reordered) {
    Marks marks = sample_marks();
    Lesson reordered = sample();
    hand_in(&marks, "file", "Ada", (Given[]){{CHOICE, 1}, {0}});
    slide_set_words(reordered.slides[CHOICE], wording_choice(0), "Less lead");
    slide_set_words(reordered.slides[CHOICE], wording_choice(1), "More lead");
    marks_again(&marks, &reordered);
    assert_int_equal(marks.pupils[0].marks, 1);
    lesson_release(&reordered);
    marks_free(&marks);
}

static Lesson titled(const char *title, const char *question) {
    Lesson lesson = crossing(question);
    lesson.title = label("%s", title);
    return lesson;
}

// Takes both lessons over. −1 when the work is refused.
static int marks_after(Lesson given, double answer, Lesson marked) {
    Text text = handed(&given, "Ada", (Given[]){{1, answer}, {0}});
    Marks marks = marks_new(&marked);
    marks_add(&marks, "file", text.bytes);
    const int earned = marks.count > 0 ? marks.pupils[0].marks : -1;
    marks_free(&marks);
    text_free(&text);
    lesson_release(&given);
    lesson_release(&marked);
    return earned;
}

#define PICKS(a, b, answer)                                                                        \
    "\"kind\": \"choice\", \"choices\": [\"" a "\", \"" b "\"], \"answer\": \"" answer "\""

TEST(a_translation_or_a_correction_is_the_same_homework_and_a_rewriting_is_not) {
    static const struct {
        const char *given, *title, *marked;
        int marks; // for the answer 1, which is the second choice
    } rows[] = {{ASKS("1", ""), "Week two", ASKS("81", ""), -1},
                {ASKS("{range}", ""), "Week two", ASKS("{true_time}", ""), -1},
                {ASKS("7", ""), "week  one", ASKS("1", ""), 1},
                {ASKS("1", ""), "Semana uno", ASKS("1", ""), 1},
                {PICKS("Yes", "No", "No"), "Semana uno", PICKS("Sí", "Nunca", "Nunca"), 1},
                {PICKS("Yes", "No", "No"), "Week two", PICKS("Yes", "No", "Yes"), -1},
                {PICKS("0.5 h", "2 h", "2 h"), "Eins", PICKS("0,5 Std", "2 Std", "2 Std"), 1},
                {PICKS("50", "200", "50"), "Week one", PICKS("60", "50", "50"), -1},
                {PICKS("50", "3", "3"), "Week one", PICKS("50", "−3", "−3"), -1},
                {PICKS("50", "200", "50"), "Week one", PICKS("200", "50", "50"), 0}};
    for (int i = 0; i < COUNT(rows); i++)
        if (marks_after(titled("Week one", rows[i].given), 1,
                        titled(rows[i].title, rows[i].marked)) != rows[i].marks)
            fail_msg("row %d", i);
}

TEST(another_title_is_remarked_on_in_any_order_and_in_a_thread) {
    Lesson lesson = titled("One", ASKS("1", "")), other = titled("Two", ASKS("1", ""));
    Text texts[] = {handed(&lesson, "Ada", (Given[]){{1, 5}, {0}}),
                    handed(&other, "Ada", (Given[]){{1, 5}, {1, 1}, {0}})};
    for (int first = 0; first < 2; first++) {
        Marks marks = marks_new(&lesson);
        Text thread = {0}, report = {0};
        text_add(&thread, "%s%s", texts[first].bytes, texts[1 - first].bytes);
        marks_add(&marks, "mail", thread.bytes);
        marks_write_text(&marks, &report);
        assert_has(report.bytes, "had the title “Two”");
        marks_free(&marks);
        text_free(&thread);
        text_free(&report);
    }
    Marks marks = marks_new(&lesson);
    marks_add(&marks, "file", texts[0].bytes);
    marks_again(&marks, &other);
    assert_int_equal(marks.remark_count, 1);
    assert_has(marks.remarks[0].text, "had the title “One”");
    marks_free(&marks);
    text_free(&texts[0]);
    text_free(&texts[1]);
    lesson_release(&lesson);
    lesson_release(&other);
}

TEST(a_caption_does_not_part_two_slides_numbers_unless_version_1_drew_them) {
#define PART "{\"vary\": {\"target.x\": [400, 1200, 40]}, \"question\": {" ASKS("{range}", "") "}}"
    Lesson lesson = lesson_from("{\"slides\": [" PART ", " PART "]}");
    Handin fresh = paper_start(&lesson, label("Ada")), old = fresh, resumed = fresh;
    Error error;
    assert_true(scene_set(&lesson.slides[1]->scene, "caption", "Part two", &error));
    assert_true(paper_answers(&lesson, &fresh));
    assert_int_equal(paper_stream(&lesson, 1, false), 0);
    assert_int_equal(paper_stream(&lesson, 1, true), 1);
    old.unfolded = true;
    assert_true(handin_add(&old, (Attempt){1, 0, {MOVE_NUMBER, 400}}, &error));
    assert_true(handin_add(&fresh, (Attempt){1, 0, {MOVE_NUMBER, 440}}, &error));
    assert_true(paper_resume(&lesson, &resumed, &old) && resumed.unfolded);
    assert_false(paper_resume(&lesson, &fresh, &old));
    handin_free(&old);
    handin_free(&fresh);
    handin_free(&resumed);
    lesson_release(&lesson);
}

TEST(the_attempts_that_were_allowed_travel_in_the_hand_in) {
    Marks marks = sample_marks();
    Lesson given = sample();
    given.attempts = 5;
    Text five =
        handed(&given, "Ada", (Given[]){{AIM, 1}, {AIM, 2}, {AIM, 3}, {AIM, 4}, {AIM, 30}, {0}});
    given.attempts = 1;
    Text one = handed(&given, "Ben", (Given[]){{AIM, 1}, {AIM, 30}, {0}});
    marks_add(&marks, "five", five.bytes);
    marks_add(&marks, "one", one.bytes);
    assert_csv(&marks, "\"Ada\",1,3,0,0,1,0,0,5\n\"Ben\",0,3,0,0,0,0,0,1\n");
    text_free(&five);
    text_free(&one);
    lesson_release(&given);
    marks_free(&marks);
}

TEST(all_spellings_of_a_name_are_one_pupil_in_alphabetical_order) {
    static const char *const names[] = {"Zoe",    "Élodie", "élodie", "E\xCC\x81LODIE", "Fay",
                                        "O’Neil", "o'neil", "Łucja",  "Elodie",         "Dan"};
    static const char *const rows[] = {"Dan", "Elodie", "Élodie", "Fay", "Łucja", "O’Neil", "Zoe"};
    Marks marks = sample_marks();
    const double right = range_for(&marks.lesson, "élodie") / 4;
    for (int i = 0; i < COUNT(names); i++)
        hand_in(&marks, "file", names[i], (Given[]){{NUMBER, right}, {0}});
    assert_int_equal(marks.count, COUNT(rows));
    for (int i = 0; i < COUNT(rows); i++)
        assert_string_equal(marks.pupils[i].name.text, rows[i]);
    assert_int_equal(marks.pupils[2].marks, 1);
    marks_free(&marks);
    Label name;
    Error error;
    assert_true(handin_name("Александра Константиновна Преображенская-Петрова", &name, &error));
    assert_false(handin_name(label("%0151d", 0).text, &name, &error));
}

TEST(no_two_rows_have_one_name) {
    static const char *const orders[][3] = {{"Ada", "Ada", "Ada (2)"}, {"Ada (2)", "Ada", "Ada"}};
    for (int i = 0; i < COUNT(orders); i++) {
        Marks marks = sample_marks();
        for (int k = 0; k < 3; k++)
            hand_in(&marks, "file", orders[i][k], (Given[]){{CHOICE, k}, {0}});
        assert_int_equal(marks.count, 3);
        for (int k = 0; k < 3; k++)
            assert_string_not_equal(marks.pupils[k].name.text, marks.pupils[(k + 1) % 3].name.text);
        marks_free(&marks);
    }
}

TEST(merging_keeps_every_attempt_of_two_tabs_once) {
    static const double tabs[2][4] = {{1, 2, 2, 3}, {1, 2, 4, 4}}, merged[] = {1, 2, 2, 3, 4, 4};
    Handin handins[2] = {{.name = {"Élodie"}}, {.name = {"élodie"}}};
    Error error;
    for (int tab = 0; tab < 2; tab++)
        for (int i = 0; i < 4; i++)
            assert_true(
                handin_add(&handins[tab], (Attempt){.move = {MOVE_FIRE, tabs[tab][i]}}, &error));
    for (int twice = 0; twice < 2; twice++)
        assert_true(handin_merge(&handins[0], &handins[1], &error));
    assert_int_equal(handins[0].count, COUNT(merged));
    for (int i = 0; i < COUNT(merged); i++)
        assert_near(handins[0].attempts[i].move.value, merged[i], 0);
    handin_free(&handins[0]);
    handin_free(&handins[1]);
}
