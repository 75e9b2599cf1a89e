#include "study/check/answers.h"
#include "study/check/log.h"
#include "study/report/report.h"
#include "tests/support/check.h"
#include "tests/support/scenes.h"

#include <string.h>

static ImportedLog read_log(const char *text) {
    ImportedLog log = {0};
    Error error;
    if (!imported_log_read(text, strlen(text), &log, &error))
        fail_msg("%s\nis refused: %s", text, error.message);
    return log;
}

TEST(every_ordinary_spelling_gives_the_same_rows) {
    const char *const spellings[] = {
        "frame:20.000000 bdif:1294.500000\nframe:78.125000 bdif:-0.750000\nnumber of tries:2\n",
        "loading\r\n[game] frame:20 bdif:1294.5\r\nframe: 3\r\nFrame = 78.125, BDIF = -0.75 px\r\n",
        "frame:20,000000 bdif:1294,500000\nframe:78,125000 bdif:-0,750000",
        "\"frame:20 bdif:1294.5\",,\n\"frame:78.125 bdif:-0.75\",,\n",
        "t,bdif\n20,1294.5\n78.125,-0.75\n",
        "\uFEFFbdif,t\r\n1294.5,20\r\n-0.75,78.125\r\n",
        "20,1294.5\r78.125,-0.75\r",
        "20, 1294.5\n\n78.125, -7.5E-01",
        "20,1294.5,step\n78.125,-0.75,done\n",
        "Caf\xE9 run,,\n,,\nStep,Time (frames),BDIF (px)\n1,20,1294.5\n,,\n2,78.125,-0.75\nMean,,6",
        "note,t,bdif\n\"far, still\",20,1294.5\n,78.125,-0.75\n",
        ",t,bdif\n,20,1294.5\n,78.125,-0.75\n",
        ",20,1294.5,\n,78.125,-0.75,\n",
        "sep=;\nt;bdif\n20;1294,5\n78,125;-0,75\n",
        "20;1.294,5\n78,125;−0,75\n",
        "t;bdif\n20;1\u202F294,5\n78,125;-0,75\n",
        "t;bdif\n20;1294.5\n78.125;-0.75\n",
        "\"t\",\"bdif\"\n\"20\",\"1294,5\"\n\"78,125\",\"-0,75\"\n",
        "t,bdif\n20,\"1,294.50\"\n78.125,-0.75\n",
        "frame\tbdif\n20\t1294,5\n78,125\t-0,75\n",
        "# t bdif\n20 1294.5\n78.125 -0.75\n",
        "  20   1294.5\n78.125  -0.75\n",
        "20,0 1294,5\n78,125 -0,75\n",
        "frame:20 bdif:1294.5 frame:78.125 bdif:-0.75 ",
        "frame:20.0 bdif:1294.5frame:78.125 bdif:-0.75",
        "frame:20 bdif:1 294,5\nframe:78,125 bdif:-0,75\n",
        "\033[32mframe:\033[0m20 \033[1;31mbdif:1294.5\033[0m\nframe:78.125 bdif:\033[31m-0.75\n",
        ("fps=60 error=0\n[12:00:01] DEBUG: i=1 dt = 20, error = 1294.5\n"
         "i=2 dt = 78.125, error = -0.75."),
        "try 1: t 20 gap 1294.5px\ntry 2: t 78.125 gap -0.75px\n",
        "{'timeGuess': 20, 'f(t)': 1294.5}\n{'timeGuess': 78.125, 'f(t)': -0.75}\n",
        "        t    bdif\n0  20.000  1294.5\n1  78.125   -0.75\n\n[2 rows x 2 columns]\n",
        "iter,time_guess,residual\n1,20,1294.5\n2,78.125,-0.75\n",
        "t (frames)  gap (px)\n----------  --------\n20  1294.5\n78.125  -0.75\n",
        "The gap at time zero is large\nstarting\n(20, 1294.5)\n(78.125, -0.75)\ndone\n",
        "a,b\n20,1294.5\n78.125,-0.75\n",
        "gap,time\n1294.5,20\n-0.75,78.125\n",
        "t,bdif\n20,1294.5\n78.125,-0.75\nTotal,1293.75\n",
        "| **t** | **bdif** |\n|---:|---:|\n| 20 | 1294.5 |\n| 78.125 | −0.75 |\n",
    };
    for (int i = 0; i < COUNT(spellings); i++) {
        ImportedLog log = read_log(spellings[i]);
        if (log.count != 2 || log.rows[0].t != 20 || log.rows[0].bdif != 1294.5 ||
            log.rows[1].t != 78.125 || log.rows[1].bdif != -0.75)
            fail_msg("%s\nis misread", spellings[i]);
        imported_log_free(&log);
    }
}

static void assert_refused(const char *bytes, size_t size, const char *cause) {
    ImportedLog log = read_log("1,2");
    Error error;
    if (imported_log_read(bytes, size, &log, &error))
        fail_msg("%.200s\nis accepted", bytes);
    assert_contains(error.message, cause);
    assert_true(log.count == 1 && log.rows[0].bdif == 2);
    imported_log_free(&log);
}

TEST(doubtful_files_are_refused_by_line_and_cause) {
    const char *const files[][2] = {
        {"", "no tries found"},
        {"t,bdif\n", "no tries found"},
        {"1,20,294.5\n", "line 1: 3 numbers and no header"},
        {"t,bdif\n20,294,5\n", "line 2: 3 numbers under 2 headings"},
        {"20,294\n77,5,2,3\n", "line 2: 4 numbers"},
        {"t,bdif\n20,\"1,294\"\n", "line 2: the comma in \"1,294\""},
        {"t;bdif\n20;2,5\n40;2.5\n", "line 3: a decimal point, but line 2"},
        {"t,bdif\n20,1\n4O,2\n", "line 3: t is \"4O\""},
        {"t,bdif\n20,\n", "line 2: the gap is missing"},
        {"t,bdif\n20,#DIV/0!\n", "line 2: the gap is \"#DIV/0!\""},
        {"t,bdif\nn/a,5\n40,3\n", "line 2: t is \"n/a\""},
        {"step,t\n1,20\n2,40\n", "line 1: no column is named gap"},
        {"t,bdif\n20,1e999\n", "line 2: 1e999 is too large"},
        {"t,bdif,bdif\n1,2,3\n", "line 1: two columns are named bdif"},
        {"frame:1 bdif:2\nframe:2 bdif:-nan\n", "line 2: the gap is \"-nan\""},
        {"frame:1 bdif:nan\n", "line 1: the gap is \"nan\""},
        {"frame:1 bdif:2\nnumber of tries:1\nframe:1 bdif:2\n", "line 3: a second search"},
        {"t,bdif\n1,2\nt,bdif\n1,2\n", "line 4: a second search"},
        {"a,b,c\n1,20,294.5\n", "line 1: which of \"a,b,c\" are the time and the gap?"},
        {"t bdif\n1 20 294.5\n", "line 2: 3 cells under 2 headings"},
        {"frame:20 bdif:1 431\n", "line 1: the space in \"1 431\""},
        {"t=20 error=3 diff=4\n", "either \"error\" or \"diff\" could be the gap"},
        {"frame=7 dt=0.3 error=4\n", "either \"frame\" or \"dt\" could be the time"},
        {"t=20 error=3\nt=20 diff=4\n", "line 2 has “diff” where earlier lines have “error”"},
        {"PK\003\004", "workbook"},
    };
    for (int i = 0; i < COUNT(files); i++)
        assert_refused(files[i][0], strlen(files[i][0]), files[i][1]);
    assert_refused("t\0,\0b\0", 6, "UTF-16");
    assert_refused("1,2\n3,\0", 7, "line 2: a zero byte");
}

TEST(the_limit_on_rows_is_exact) {
    Text text = {0};
    for (int i = 0; i < IMPORTED_MAX_ROWS; i++)
        text_add_bytes(&text, "1,2\n", 4);
    ImportedLog log = read_log(text.bytes);
    assert_int_equal(log.count, 100000);
    imported_log_free(&log);
    text_add(&text, "1,2\n");
    assert_refused(text.bytes, (size_t)text.length, "line 100001: a log may have 100000 rows");
    text_free(&text);

    for (int i = 0; i <= 1000000; i++)
        text_add_bytes(&text, "\n", 1);
    assert_refused(text.bytes, (size_t)text.length, "1000000 lines at most");
    text_free(&text);
}

static Comparison compare(const Scene *scene, const char *text) {
    Study *study = study_new();
    study_update(study, scene);
    ImportedLog log = read_log(text);
    const Comparison comparison = imported_log_compare(&log, study);
    imported_log_free(&log);
    study_free(study);
    return comparison;
}

TEST(the_first_difference_is_found_to_the_digits_printed) {
    // bdif = 100.123 − 4·t: 20.123 at 20, −59.877 at 40, −19.877 at 30, 20.123 at 20, 0.123 at 25.
    const Scene scene = scenes_line("halving", vec(100.123, 0), vec(0, 0), 4);
    const struct {
        const char *text;
        int step, row;
        const char *says;
    } cases[] = {
        {"20,20.123\n40,-59.877\n30,-19.877\n20,20.123\n25,0.123", 0, -1, "All 5"},
        {"20,20.1\n40,-59.9\n30,-19.9\n20,20.1\n25,0.1", 0, -1, "All 5"},
        {"20,20.1\n...\n20,20.1\n25,0.1", 0, -1, "All 3"},
        {"20,20.1\n…", 0, -1, "agrees"},
        {"20,20.123\n40,-59.878", 2, 1, "your gap is −59.878 and ours is −59.877"},
        {"20,20.123\n40,-60", 2, 1, "Try 2 differs (line 2)"},
        {"20,-20.123", 1, 0, "sign is reversed"},
        {"20.123,20", 1, 0, "swapped"},
        {"20,20.1\n40,-59.9\n20,20.1", 3, 2, "you try t = 20 and we try t = 30"},
        {"20,20.1\n40,-59.9", 0, -1, "stops there, and we go on to try 5"},
        {"0,100.1\n20,20.1\n40,-59.9", 0, -1, "All 3"},
        {"dt=0.3333 error=20.1\ndt=0.6667 error=-59.9", 0, -1,
         "“dt” as the time, in seconds, and “error” as the gap"},
        {"dt=0.3333 error=20.1\ndt=0.7500 error=-79.9", 2, 1,
         "you try t = 0.75 and we try t = 0.6667"},
        {"t=333ms gap=20.1", 0, -1, "in milliseconds"},
        {"20,20.1", 0, -1, "column 1 as the time, in frames, and column 2"},
        {"...\n25,0.1\n30,-19.9", 0, 1, "We stop after try 5"},
    };
    for (int i = 0; i < COUNT(cases); i++) {
        const Comparison comparison = compare(&scene, cases[i].text);
        assert_contains(comparison.says.text, cases[i].says);
        assert_int_equal(comparison.step, cases[i].step);
        assert_int_equal(comparison.row, cases[i].row);
        assert_int_equal(comparison.same, cases[i].step == 0 && cases[i].row < 0);
    }
}

// Range ÷ speed is 25, where the gap is hypot(100, 25) − 100 = 3.0776. So the next is 25.7694.
TEST(an_iteration_may_start_from_range_over_speed) {
    const Scene scene = scenes_line("iterate", vec(100, 0), vec(0, 1), 4);
    assert_true(compare(&scene, "t=25.000 gap=3.078\nt=25.769 gap=0.189").same);
    const Comparison wrong = compare(&scene, "t=25.000 gap=3.078\nt=26.000 gap=-0.675");
    assert_int_equal(wrong.their_try, 2);
    assert_int_equal(wrong.step, 3);
    assert_int_equal(wrong.compared, 2);
}

TEST(the_articles_scan_agrees_across_its_gap_in_16_16_only) {
    const char log[] = "frame:0.000000 bdif:921.972107\nframe:1.000000 bdif:917.192017\n\n...\n\n"
                       "frame:192.000000 bdif:6.977661\nframe:193.000000 bdif:2.223755\n";
    Scene scene = scenes_line("scan", vec(871.7984771728516, 300), vec(1.2899932861328125, 0), 6);
    assert_contains(compare(&scene, log).says.text, "only rounding");
    scenes_edit(&scene, "solver.arithmetic=fixed");
    assert_true(compare(&scene, log).same);
}

TEST(our_own_output_agrees_with_itself) {
    Study *study = study_new();
    Random random = random_start(11, 0);
    const ReportFormat formats[] = {REPORT_CSV, REPORT_MARKDOWN, REPORT_LOG, REPORT_TEXT};
    for (int i = 0; i < 400; i++) {
        const Scene scene = scenes_random(&random, VARIETY_ANY);
        study_update(study, &scene);
        if (study->solver->family != FAMILY_SEARCH || study->solver->flies_trials)
            continue;
        Text text = {0};
        report_study(study, formats[i % COUNT(formats)], &text);
        ImportedLog log = read_log(text.bytes);
        const Comparison comparison = imported_log_compare(&log, study);
        if (!comparison.same)
            fail_msg("%s\n%.900s", comparison.says.text, text.bytes);
        imported_log_free(&log);
        text_free(&text);
    }
    study_free(study);
}

TEST(scrambled_text_is_read_or_refused_in_one_line) {
    const char *const pieces[] = {"t",   "bdif", "frame:", "bdif:", ",",   ";",    "\t",
                                  " ",   "|",    "\"",     "\n",    "\r",  "1",    "20",
                                  "123", ".",    "-",      "e",     "...", "\xE2", "−"};
    Random random = random_start(12, 0);
    ImportedLog log = {0};
    for (int i = 0; i < 30000; i++) {
        Text text = {0};
        for (int n = random_below(&random, 16); n >= 0; n--)
            text_add(&text, "%s", pieces[random_below(&random, COUNT(pieces))]);
        Error error;
        if (imported_log_read(text.bytes, (size_t)text.length, &log, &error))
            assert_true(log.count > 0 && isfinite(log.rows[0].t + log.rows[0].t_slack));
        else
            assert_true(error.message[0] && !strchr(error.message, '\n'));
        text_free(&text);
    }
    imported_log_free(&log);
}

// From (400, 0) at (0, 3) with a speed of 5, the gap can close at no more than 8.
TEST(steps_by_the_top_speed_agree_only_if_they_are_safe_and_their_gaps_are_right) {
    const struct {
        double rate, target_speed;
        bool agrees;
    } rows[] = {{8, 3, true}, {12, 3, true}, {7, 3, false}, {8, 2.9, false}};
    Scene scene;
    Error error;
    assert_true(case_scene(&(Case){{400, 0}, {0, 3}, 5}, &scene, &error));
    scene.rules.solver.solver = solver_find("earliest");
    Study *study = study_new();
    study_update(study, &scene);
    for (int i = 0; i < COUNT(rows); i++) {
        Text text = {0};
        double t = 0;
        for (int step = 0; step < 20; step++) {
            const double gap = hypot(400, rows[i].target_speed * t) - 5 * t;
            text_add(&text, "t=%.2f gap=%.2f\n", t, gap);
            t += gap / rows[i].rate;
        }
        ImportedLog log = read_log(text.bytes);
        assert_true(imported_log_compare(&log, study).same == rows[i].agrees);
        imported_log_free(&log);
        text_free(&text);
    }
    study_free(study);
}
