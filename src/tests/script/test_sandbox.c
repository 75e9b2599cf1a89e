// What a script can and cannot do. Its gap here is 100 − 2t, so the meeting is at 50.
#include "script/solve.h"
#include "script/ticks.h"
#include "tests/support/check.h"
#include "tests/support/script_samples.h"

#include <string.h>

static const ScriptUnits plain = {{1, 1}, 1};

static double gap_at(Search *search, double t, int line) {
    (void)search, (void)line;
    return 100 - 2 * t;
}

static double slope_at(Search *search, double t) {
    (void)search, (void)t;
    return -2;
}

static ScriptAnswer run(Script *script, ScriptError *error) {
    static const int64_t readings = 0;
    const ScriptQuestion question = {2, 0.5, 1000, NULL, gap_at, slope_at, &readings, true};
    return script_solve(script, &question, error);
}

static double solved(const char *text, ScriptError *error) {
    Script *script = script_new(SCRIPT_SOLVER, text, plain);
    const double time = run(script, error).time;
    script_release(script);
    return time;
}

static double value_of(const char *expression) {
    ScriptError error;
    const double time = solved(sentence("function solve() return %s end", expression).text, &error);
    assert_string_equal(script_error_sentence(&error).text, "");
    return time;
}

static void assert_ends(const char *text, ScriptFault fault, int line) {
    ScriptError error;
    assert_true(isnan(solved(text, &error)));
    assert_int_equal(error.fault, fault);
    assert_int_equal(error.line, line);
}

// Good until the next path is read.
static const Ticks *flown(const char *text, int last, int sharers) {
    Script *script = script_new(SCRIPT_PATH, text, plain);
    const ScriptedShip ship = {script, {10, 20}, {1, 2}, {5, 6}, {0, 1}, sharers};
    const Ticks *ticks = ticks_up_to(&ship, last);
    script_release(script);
    return ticks;
}

TEST(each_bad_script_ends_in_its_own_message_on_its_own_line) {
    for (int i = 0; i < script_sample_count; i++)
        for (ScriptRole role = SCRIPT_SOLVER; role <= SCRIPT_PATH; role++) {
            const ScriptSample *sample = &script_samples[i];
            Text lua = script_sample_text(sample, role);
            ScriptError error;
            if (role == SCRIPT_SOLVER)
                assert_true(isnan(solved(lua.bytes, &error)));
            else
                error = flown(lua.bytes, 10, 1)->error;
            assert_contains(script_error_sentence(&error).text, sample->says);
            assert_int_equal(error.fault, sample->fault);
            assert_int_equal(error.line, 2);
            text_free(&lua);
        }
}

TEST(a_script_reaches_nothing_but_math) {
    static const char *const names[] = {
        "io",           "os",           "debug",          "package",     "require",
        "string",       "table",        "load",           "loadfile",    "dofile",
        "pcall",        "xpcall",       "pairs",          "next",        "tostring",
        "setmetatable", "getmetatable", "rawset",         "utf8",        "_G",
        "coroutine",    "error",        "collectgarbage", "math.random", "math.randomseed",
        "start",        "shooter"};
    for (int i = 0; i < COUNT(names); i++)
        assert_near(value_of(label("%s == nil and 1 or 0", names[i]).text), 1, 0);
    assert_near(value_of("math.sin(math.pi / 6)"), 0.5, 1e-15);
    assert_near(value_of("gap(10) + slope(3) + speed + tolerance + horizon"), 1080.5, 0);
    assert_ends("\x1BLuaT", SCRIPT_STRAY_LETTER, 1);
}

TEST(a_result_must_be_a_finite_number) {
    assert_ends("function solve()\n\n return 0 / 0\nend", SCRIPT_WILD_TIME, 3);
    assert_ends("function solve()\n return math.huge\nend", SCRIPT_WILD_TIME, 2);
    assert_ends("function solve()\n return '50'\nend", SCRIPT_BAD_TIME, 2);
    assert_ends("function solve()\n return gap\nend", SCRIPT_BAD_TIME, 2);
    assert_ends("function solve()\n gap(0 / 0)\nend", SCRIPT_WILD_ARGUMENT, 2);
    assert_ends("function solve()\n slope('5')\nend", SCRIPT_BAD_ARGUMENT, 2);
    assert_ends("function solve() end", SCRIPT_FINE, 0);
    assert_ends("", SCRIPT_NO_FUNCTION, 1);
    assert_ends("\n\nsolve = 3", SCRIPT_NO_FUNCTION, 1);

    const Ticks *ticks = flown("function position(t)\n if t < 7 then return t, t end\n"
                               " return t, 0 / 0\nend",
                               100, 1);
    assert_int_equal(ticks->count, 7);
    assert_int_equal(ticks->error.fault, SCRIPT_WILD_PLACE);
    assert_int_equal(ticks->error.line, 3);
    ticks = flown("function position(t)\n return t\nend", 100, 1);
    assert_int_equal(ticks->error.fault, SCRIPT_BAD_PLACE);
    assert_int_equal(ticks->error.line, 2);
    assert_near(ticks->at[0].place.y, 20, 0);
}

static void assert_says(const char *text, int line, const char *words) {
    ScriptError error;
    solved(text, &error);
    assert_contains(script_error_sentence(&error).text, words);
    assert_int_equal(error.line, line);
}

TEST(a_name_with_no_value_is_named_unless_the_script_expects_that) {
    assert_says("function solve()\n gap(tt)\nend", 2, "“tt” has no value");
    assert_says("function solve()\n while True do gap(1) end\nend", 2, "small letters");
    assert_says("function solve()\n do local t = 1 end\n return t\nend", 3, "“t” has no value");
    assert_ends("function solve() n = (n or 0) + 1 end", SCRIPT_FINE, 0);
    assert_ends("function solve() if gap(0) < 0 then best = 1 end return best end", SCRIPT_FINE, 0);
}

TEST(the_advice_names_the_real_cause) {
    assert_says("function solve(gap, speed)\n return gap(0)\nend", 2, "function’s brackets");
    assert_says("function solve()\n local gap = gap(1)\n gap(2)\nend", 3, "hides the function");
    assert_says("function solve()\n t = 0 // from zero\n return t\nend", 3, "starts with --");
    const Ticks *ticks = flown("function position(t) return math.sqrt(30 - t), 0 end", 99, 1);
    assert_contains(script_error_sentence(&ticks->error).text, "At t = 31,");
    assert_contains(script_error_sentence(&ticks->error).text, "root of a negative");
}

TEST(a_missing_end_names_what_it_would_close) {
    ScriptError error;
    solved("\nfunction solve()\n  for i = 1, 2 do\n  return 1\nend\n", &error);
    assert_string_equal(script_error_sentence(&error).text,
                        "“end” is missing, to close what line 2 opens.");
    assert_int_equal(error.line, 5);
}

TEST(each_limit_holds_at_its_value_and_not_past_it) {
    ScriptError error;
    assert_near(solved("function solve() for i = 1, 10000 do gap(i) end return 1 end", &error), 1,
                0);
    assert_ends("function solve() for i = 1, 10001 do\n gap(i) end end", SCRIPT_TOO_MANY_CALLS, 2);
    // An empty loop is one instruction for each round.
    assert_near(solved("function solve() for i = 1, 999000 do end return 1 end", &error), 1, 0);
    assert_ends("function solve() for i = 1, 1001000 do end end", SCRIPT_TOO_LONG, 1);
    assert_ends("for i = 1, 6e5 do end\nfunction solve() for i = 1, 6e5 do end end",
                SCRIPT_TOO_LONG, 2);
    assert_near(value_of(sentence("#'%0512d'", 0).text), 512, 0);
    assert_ends(sentence("\nlocal s = '%0513d'\n\n", 0).text, SCRIPT_LONG_STRING, 2);
    // A number in a table takes 16 bytes, and a table doubles.
    assert_near(
        solved("function solve() local a = {} for i = 1, 8192 do a[i] = i end return #a end",
               &error),
        8192, 0);
    assert_ends("local a = {} for i = 1, 8193 do a[i] = i end", SCRIPT_TOO_MUCH_MEMORY, 1);
    // What is thrown away does not count.
    assert_near(
        solved("function solve() for i = 1, 30000 do local a = {i} end return 1 end", &error), 1,
        0);
}

TEST(deep_brackets_do_not_overflow_our_own_stack) {
    Text lua = {0};
    text_add(&lua, "x = ");
    while (lua.length < SCRIPT_MAX_BYTES)
        text_add(&lua, "(");
    assert_ends(lua.bytes, SCRIPT_TOO_NESTED, 1);
    text_free(&lua);
}

TEST(no_run_leaves_anything_for_the_next) {
    Script *script = script_new(SCRIPT_SOLVER,
                                "local kept = 0\n"
                                "function solve()\n"
                                "  kept, count = kept + 1, (count or 0) + 1\n"
                                "  math.pi = math.pi + 1\n"
                                "  local answer = gap(0) + kept + count + math.floor(math.pi)\n"
                                "  gap, math.floor, solve = nil, nil, nil\n"
                                "  return answer\n"
                                "end\n",
                                plain);
    ScriptError error;
    for (int i = 0; i < 5; i++) {
        assert_near(run(script, &error).time, 106, 0);
        if (i == 2)
            assert_ends("math = nil local a while true do a = {a} end", SCRIPT_TOO_MUCH_MEMORY, 1);
    }
    script_release(script);
}

TEST(a_message_is_text_whatever_bytes_the_script_names) {
    ScriptError error;
    solved("function solve() return math['\\255\\n%s{n}'] + 1 end", &error);
    assert_contains(script_error_sentence(&error).text, "“??%s{n}”");
    solved("function solve() return gap .. {} end", &error);
    assert_null(strstr(script_error_sentence(&error).text, "0x"));
}

TEST(a_first_line_for_the_shell_is_passed_over) {
    assert_ends("#!/usr/bin/lua\nfunction solve()\n return true\nend", SCRIPT_BAD_TIME, 3);
}

// Overtime is the clock's part, so it is given here and not timed.
TEST(a_script_that_has_run_up_overtime_is_not_finished) {
    Script *script = script_new(SCRIPT_SOLVER, "function solve() return 50 end", plain);
    ScriptError error;
    assert_near(run(script, &error).time, 50, 0);
    script_add_overtime(script, 1);
    const ScriptAnswer answer = run(script, &error);
    assert_true(isnan(answer.time));
    assert_int_equal(error.fault, SCRIPT_UNFINISHED);
    assert_int_equal(answer.work, SCRIPT_UNFINISHED_WORK);
    script_release(script);
}

TEST(position_is_called_once_for_each_tick_in_order_however_paths_are_read) {
    static const char counting[] = "local n = -1 function position(t) n = n + 1 return n, t end";
    Script *script = script_new(SCRIPT_PATH, counting, plain);
    for (int last = 1; last < 3000; last = last * 3 / 2 + 1)
        for (int ship = 0; ship < 200; ship += last < 100 ? 1 : 70) {
            const Ticks *ticks =
                ticks_up_to(&(ScriptedShip){script, {ship, 0}, .sharers = 1}, last);
            assert_true(ticks->count > last);
            assert_near(ticks->at[last].place.x, last, 0);
            assert_near(ticks->at[last].place.y, last, 0);
        }
    script_release(script);
    script_free_thread_caches();
}

TEST(position_sees_the_start_the_velocity_and_the_shooter) {
    const Ticks *ticks =
        flown("function position(t) local x, y = shooter(t)\n"
              "return start.x + velocity.x * t + x, start.y + velocity.y * t + y end",
              4, 1);
    assert_near(ticks->at[4].place.x, 10 + 4 + 5, 0);
    assert_near(ticks->at[4].place.y, 20 + 8 + 10, 0);
}

TEST(a_path_ends_with_its_budget_which_is_no_error) {
    static const char costly[] = "function position(t) for i = 1, 9990 do end return t, 0 end";
    const Ticks *ticks = flown(costly, SCRIPT_MAX_TICKS, 1);
    assert_in_range(ticks->count, 100, 101);
    assert_int_equal(ticks->error.fault, SCRIPT_FINE);
    assert_in_range(flown(costly, SCRIPT_MAX_TICKS, 4)->count, 25, 26);
    assert_int_equal(flown("function position(t) return t, 0 end", 1 << 30, 50)->count,
                     SCRIPT_MAX_TICKS / 50 + 1);
}
