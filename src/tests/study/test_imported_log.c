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
        {"", "no steps found"},
        {"t,bdif\n", "no steps found"},
        {"1,20,294.5\n", "line 1: 3 numbers and no header"},
        {"t,bdif\n20,294,5\n", "line 2: 3 numbers under 2 headings"},
        {"20,294\n77,5,2,3\n", "line 2: 4 numbers"},
        {"t,bdif\n20,\"1,294\"\n", "line 2: the comma in \"1,294\""},
        {"t;bdif\n20;2,5\n40;2.5\n", "line 3: a decimal point, but line 2"},
        {"t,bdif\n20,1\n4O,2\n", "line 3: t is \"4O\""},
        {"t,bdif\n20,\n", "line 2: bdif is missing"},
        {"t,bdif\n20,#DIV/0!\n", "line 2: bdif is \"#DIV/0!\""},
        {"t,bdif\nn/a,5\n40,3\n", "line 2: t is \"n/a\""},
        {"step,t\n1,20\n2,40\n", "line 1: no column is named bdif"},
        {"t,bdif\n20,1e999\n", "line 2: 1e999 is too large"},
        {"t,bdif,bdif\n1,2,3\n", "line 1: two columns are named bdif"},
        {"frame:1 bdif:2\nframe:2 bdif:-nan\n", "line 2: bdif is \"-nan\""},
        {"frame:1 bdif:nan\n", "line 1: bdif is \"nan\""},
        {"frame:1 bdif:2\nnumber of tries:1\nframe:1 bdif:2\n", "line 3: a second search"},
        {"t,bdif\n1,2\nt,bdif\n1,2\n", "line 4: a second search"},
        {"PK\003\004", "workbook"},
    };
    for (int i = 0; i < COUNT(files); i++)
        assert_refused(files[i][0], strlen(files[i][0]), files[i][1]);
    assert_refused("\xFF\xFEt\0,\0", 6, "line 1: the file is in UTF-16");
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

    for (int i = 0; i <= IMPORTED_MAX_LINES; i++)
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
        {"20,20.123\n40,-59.878", 2, 1, "your bdif is −59.878 and ours is −59.877"},
        {"20,20.123\n40,-60", 2, 1, "Step 2 differs (line 2)"},
        {"20,-20.123", 1, 0, "sign is reversed"},
        {"20.123,20", 1, 0, "swapped"},
        {"20,20.1\n40,-59.9\n20,20.1", 3, 2, "you try t = 20 and we try t = 30"},
        {"20,20.1\n40,-59.9", 3, -1, "as far as step 2"},
        {"...\n25,0.1\n30,-19.9", 0, 1, "We stop after step 5"},
    };
    for (int i = 0; i < COUNT(cases); i++) {
        const Comparison comparison = compare(&scene, cases[i].text);
        assert_contains(comparison.says.text, cases[i].says);
        assert_int_equal(comparison.step, cases[i].step);
        assert_int_equal(comparison.row, cases[i].row);
        assert_int_equal(comparison.same, cases[i].step == 0 && cases[i].row < 0);
    }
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
        if (study->solver->family != FAMILY_SEARCH)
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

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_ordinary_spelling_gives_the_same_rows),
        cmocka_unit_test(doubtful_files_are_refused_by_line_and_cause),
        cmocka_unit_test(the_limit_on_rows_is_exact),
        cmocka_unit_test(the_first_difference_is_found_to_the_digits_printed),
        cmocka_unit_test(the_articles_scan_agrees_across_its_gap_in_16_16_only),
        cmocka_unit_test(our_own_output_agrees_with_itself),
        cmocka_unit_test(scrambled_text_is_read_or_refused_in_one_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
