#include "study/check/grade.h"
#include "study/shot/verdict.h"
#include "tests/support/check.h"

#include <string.h>

#define HEADER "case,target_x,target_y,target_vx,target_vy,speed,time\n"

static Answers read_answers(const char *text) {
    Answers answers = {0};
    Error error;
    assert_true(answers_recognise(text));
    if (!answers_read(text, strlen(text), &answers, &error))
        fail_msg("%s\nis refused: %s", text, error.message);
    return answers;
}

static Result solved_by(int solver, const Case *problem) {
    Scene scene;
    Error error;
    assert_true(case_scene(problem, &scene, &error));
    scene.rules.solver.solver = solver;
    return result_of(&scene.rules, NULL);
}

TEST(the_judge_agrees_with_the_marking_on_every_seed) {
    for (uint64_t seed = 0; seed < 40; seed++) {
        Case cases[CASE_COUNT];
        cases_make(seed, cases);
        int impossible = 0;
        for (int i = 0; i < CASE_COUNT; i++) {
            const Result result = solved_by(0, &cases[i]);
            const Answered judged = {cases[i], .time = result_earliest(&result)};
            if (answer_mistake(&judged) != MISTAKE_NONE)
                fail_msg("seed %d, case %d: %s", (int)seed, i + 1, answer_sentence(&judged).text);
            impossible += isnan(judged.time);
        }
        // Eight flee, five cross too fast, and three leave at the bullet's own speed.
        assert_int_equal(impossible, 16);
    }
}

TEST(each_method_is_known_by_its_answers) {
    Case cases[CASE_COUNT];
    Answered rows[CASE_COUNT];
    const Answers answers = {rows, CASE_COUNT};
    cases_make(1, cases);
    for (int solver = 0; solver < SOLVER_COUNT; solver++) {
        // The user's own is not one of the methods that an answer is likened to.
        if (solver_at(solver)->script_key)
            continue;
        for (int i = 0; i < CASE_COUNT; i++)
            rows[i] = (Answered){cases[i], .time = solved_by(solver, &cases[i]).answer.time};
        const Grade grade = answers_grade(&answers);
        assert_true((grade.failed > 0) == (grade.behaves_like != NULL));
        for (int i = 0; i < CASE_COUNT && grade.behaves_like; i++) {
            const double like =
                solved_by(solver_find(grade.behaves_like->name), &cases[i]).answer.time;
            assert_true(isnan(rows[i].time) || answer_mistake(&rows[i]) == MISTAKE_NONE ||
                        fabs(like - rows[i].time) <= 1e-4 * fabs(like));
        }
        if (solver == solver_find("quadratic"))
            assert_int_equal(grade.passed, CASE_COUNT);
        if (solver == solver_find("quadratic-naive"))
            assert_contains(grade.says.text, "(quadratic-naive): it accepts a negative time");
    }
}

// From (100, 0) at (−10, 0) with a speed of 5, they meet at 100/15 and at 100/5.
TEST(each_mistake_is_named) {
    const Case twice = {{100, 0}, {-10, 0}, 5}, fleeing = {{100, 0}, {8, 0}, 6};
    const Case equal = {{100, 100}, {-6, 0}, 6}, crossing = {{400, 0}, {0, 3}, 5};
    const struct {
        Case problem;
        double time;
        Mistake mistake;
    } rows[] = {{twice, 6.6667, MISTAKE_NONE},
                {twice, 6.67, MISTAKE_INEXACT},
                {twice, 20.01, MISTAKE_LATER_MEETING},
                {twice, NAN, MISTAKE_NO_SHOT},
                {twice, 11, MISTAKE_WRONG},
                {fleeing, NAN, MISTAKE_NONE},
                {fleeing, -50, MISTAKE_NEGATIVE},
                {fleeing, 50, MISTAKE_IMPOSSIBLE},
                {equal, NAN, MISTAKE_EQUAL_SPEEDS},
                {crossing, 80, MISTAKE_NO_LEAD}};
    for (int i = 0; i < COUNT(rows); i++)
        assert_int_equal(answer_mistake(&(Answered){rows[i].problem, .time = rows[i].time}),
                         rows[i].mistake);
    // At t = −50 the target was at (−300, 0), so the shot goes backwards.
    assert_near(answer_scene(&(Answered){fleeing, .time = -50}).rules.hand_angle, 180, 1e-9);
    // At t = 80 it is at (400, 240).
    assert_near(answer_scene(&(Answered){crossing, .time = 80}).rules.hand_angle, 30.9638, 1e-4);
}

TEST(every_ordinary_spelling_gives_the_same_answers) {
    const char *const spellings[] = {
        HEADER "1,400,0,0,3,5,100.5\n2,100,0,8,0,6,\n",
        "\uFEFFGodot v3\r\n" HEADER "1,400.000000,0,0,3,5,1.005e2\r\n\r\n2,100,0,8,0,6\r\ndone\r\n",
        "Case;Target_X;Target_Y;Target_VX;Target_VY;Speed;Time\n1;400;0;0;3;5;100,5\n2;100;0;8;0;6;"
        "\n",
        "time\ttarget_x\ttarget_y\ttarget_vx\ttarget_vy\tspeed\n100.5\t400\t0\t0\t3\t5\n"
        "None\t100\t0\t8\t0\t6\n",
        "\"\",\"case\",\"target_x\",\"target_y\",\"target_vx\",\"target_vy\",\"speed\",\"time\"\n"
        "0,1,400,0,0,3,5,\"100.5\"\n1,2,100,0,8,0,6,NaN\n"};
    for (int i = 0; i < COUNT(spellings); i++) {
        Answers answers = read_answers(spellings[i]);
        assert_int_equal(answers.count, 2);
        assert_true(answers.at[0].time == 100.5 && answers.at[0].problem.position.x == 400);
        assert_true(isnan(answers.at[1].time) && answers.at[1].problem.velocity.x == 8);
        assert_string_equal(answers.at[1].name.text, "2");
        answers_free(&answers);
    }
    assert_false(answers_recognise("target_vx=1 target_vy=3\nt=20 gap=4\n"));
}

TEST(doubtful_answers_are_refused_by_line_and_cause) {
    Text many = {0};
    text_add(&many, HEADER);
    for (int i = 0; i <= ANSWERS_MAX; i++)
        text_add(&many, "1,400,0,0,3,5,100\n");
    const char *const files[][2] = {
        {"case,target_x,target_y,target_vx,target_vy,speed\n", "line 1: no column is named time"},
        {HEADER, "no rows"},
        {HEADER "1,400,0,0,3,5,100,5\n", "line 2: 8 cells under 7 headings"},
        {HEADER "1,400,0,0,3,5,soon\n", "line 2: time: \"soon\" is not a number"},
        {HEADER "1,400,0,0,3,0,1\n", "line 2: bullet.speed"},
        {many.bytes, "line 1002: there may be 1000 answers at most"}};
    for (int i = 0; i < COUNT(files); i++) {
        Answers answers = {0};
        Error error;
        assert_false(answers_read(files[i][0], strlen(files[i][0]), &answers, &error));
        assert_contains(error.message, files[i][1]);
    }
    text_free(&many);
}

static Grade grade_of(const char *text) {
    Answers answers = read_answers(text);
    const Grade grade = answers_grade(&answers);
    answers_free(&answers);
    return grade;
}

TEST(headings_are_known_in_any_order_and_spelling) {
    const char *const files[] = {
        "time,speed,target_vy,target_vx,target_y,target_x,case\n100,5,3,0,0,400,1\n",
        "Case,Target X,Target Y,Target VX,Target VY,Speed,Time\n1,400,0,0,3,5,100\n",
        "targetX;targetY;targetVx;targetVy;speed (px/frame);time [frames];error\n400;0;0;3;5;100;0",
        "| target.x | target.y | target-vx | target-vy | speed | time |\n|-|-|-|-|-|-|\n"
        "| 400 | 0 | 0 | 3 | 5 | 100 |\n"};
    for (int i = 0; i < COUNT(files); i++)
        assert_int_equal(grade_of(files[i]).passed, 1);
    assert_false(answers_recognise("case,time,gap\n1,20,4\n"));
    assert_false(answers_recognise("t,gap,target_x,target_y,speed\n20,4,1,2,3\n"));
}

// The first two problems that `leadshot cases` prints, with their times from the quadratic formula.
TEST(numbers_and_times_alone_answer_our_own_cases) {
    assert_int_equal(grade_of("case,time\n1,62.090815\n2,29.587651\n").passed, 2);
    assert_int_equal(grade_of("Time;Case\n29,587651;2\n;20\n").passed, 2); // case 20 flees
    assert_contains(grade_of("case,time\n1,29.587651\n").says.text, "If you used --seed");
    Answers answers = {0};
    Error error;
    const char *past = "case,time\n61,5\n";
    assert_false(answers_read(past, strlen(past), &answers, &error));
    assert_contains(error.message, "line 2: there is no case 61");
}

TEST(a_number_that_stands_for_no_shot_gets_a_hint) {
    assert_contains(
        grade_of(HEADER "1,400,0,0,3,5,100\n2,100,0,8,0,6,0\n3,300,0,0,7,6,0\n").says.text,
        "If 0 means no shot");
    assert_contains(grade_of(HEADER "2,100,0,8,0,6,-1\n").says.text, "If −1 means no shot");
    assert_contains(grade_of(HEADER "1,100,0,8,0,6,9999\n2,100,0,9,0,6,9999\n3,300,0,0,7,6,9999\n"
                                    "4,300,0,0,8,6,9999\n")
                        .says.text,
                    "If 9999 means no shot");
    assert_null(strstr(grade_of(HEADER "2,100,0,8,0,6,-50\n").says.text, "means no shot"));
}

TEST(a_file_that_stops_early_is_not_simply_passed) {
    const Grade grade = grade_of(HEADER "1,400,0,0,3,5,100\n2,100,0,8,0,6,\n");
    assert_int_equal(grade.missing, 58);
    assert_contains(grade.says.text, "There are 60 problems, and your file has only 2.");
}

// t ← distance(t) ÷ speed gives 80 first and 99.156 fourth, on its way to 100. Those aims are 5.9°
// and 0.23° off, which over 500 is about 50 and 2, and the target's radius is 4.
TEST(an_iteration_that_hits_is_told_from_one_that_is_wrong) {
    const Grade grade =
        grade_of(HEADER "1,400,0,0,3,5,100\n2,400,0,0,3,5,99.156\n3,400,0,0,3,5,80\n");
    assert_int_equal(grade.failed, 2);
    assert_int_equal(grade.near_enough, 1);
    assert_contains(grade.says.text, "1 is not exact but still hits, and 1 is wrong.");
}

TEST(what_languages_and_spreadsheets_print_for_nothing_is_no_shot) {
    static const char *const words[] = {"undefined", "∞",     "-∞",    "NA",     "#N/A", "#NUM!",
                                        "#DIV/0!",   "false", "FALSE", "<null>", "-",    "-1.#IND"};
    for (int i = 0; i < COUNT(words); i++)
        assert_int_equal(grade_of(sentence(HEADER "1,100,0,8,0,6,%s\n", words[i]).text).passed, 1);
}

// Head on at 100, the bullet meets it after 1000 ÷ 101, and fired backwards after 1000 ÷ 99.
TEST(the_second_meeting_is_named_however_near_the_first) {
    Answers answers = read_answers(HEADER "1,1000,0,-100,0,1,10.10101\n");
    assert_int_equal(answer_mistake(&answers.at[0]), MISTAKE_LATER_MEETING);
    assert_contains(answer_sentence(&answers.at[0]).text, "which is the second meeting");
    assert_null(strstr(answer_sentence(&answers.at[0]).text, "near enough"));
    assert_int_equal(answers_grade(&answers).near_enough, 0);
    answers_free(&answers);
}

TEST(a_lone_column_of_times_answers_our_cases_in_order) {
    Text file = {0};
    text_add(&file, "Time\n62.090815\n29.587651\n");
    Answers answers = {0};
    Error error;
    assert_false(answers_read(file.bytes, strlen(file.bytes), &answers, &error));
    assert_contains(error.message, "each of the 60 cases, and this has 2");
    for (int i = 0; i < CASE_COUNT; i++)
        text_add(&file, "\n");
    answers = read_answers(file.bytes);
    assert_int_equal(answers.count, CASE_COUNT);
    assert_int_equal(answer_mistake(&answers.at[1]), MISTAKE_NONE);
    assert_int_equal(answer_mistake(&answers.at[2]), MISTAKE_NO_SHOT);
    assert_int_equal(answer_mistake(&answers.at[19]), MISTAKE_NONE); // it flees
    answers_free(&answers);
    text_free(&file);
}

TEST(a_case_has_the_same_caption_in_every_language) {
    Answers answers = read_answers(HEADER "1,100,0,0,0,8,10.5\n");
    const Language *before = language_use(language_find("de"));
    const Scene scene = answer_scene(&answers.at[0]);
    assert_contains(answer_sentence(&answers.at[0]).text, "12,5");
    language_use(before);
    assert_contains(scene.caption, "yours gives t = 10.5, but they first meet at t = 12.5.");
    answers_free(&answers);
}
