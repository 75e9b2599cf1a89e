#include "tests/support/script_samples.h"

const ScriptSample script_samples[] = {
    {"while true do end", SCRIPT_TOO_LONG, "Does this loop ever end?"},
    {"::again:: goto again", SCRIPT_TOO_LONG, "still running"},
    {"local function f() return f() end f()", SCRIPT_TOO_LONG, "still running"},
    {"local function f() return 1 + f() end f()", SCRIPT_TOO_DEEP, "calls itself"},
    {"local s = 'x' while true do s = s .. s end", SCRIPT_LONG_STRING, "512 bytes"},
    {"local a = {} for i = 1, 1e9 do a[i] = i end", SCRIPT_TOO_MUCH_MEMORY, "256 KiB"},
    {"local a while true do a = {a} end", SCRIPT_TOO_MUCH_MEMORY, "256 KiB"},
    {"local a = {} for i = 1, 1e9 do a['k' .. i] = 1 end", SCRIPT_TOO_MUCH_MEMORY, "256 KiB"},
    {"local function f(...) return f(1, ...) end f()", SCRIPT_LONG_VARARGS, "32 values"},
    {"local x = tolerence + 1", SCRIPT_NO_VALUE, "“tolerence” has no value"},
    {"local x = {} * 2", SCRIPT_NOT_NUMBER, "not a number"},
    {"local x = '1' + 1", SCRIPT_NOT_NUMBER, "not a number"},
    {"if {} < 1 then end", SCRIPT_NOT_COMPARABLE, "compares"},
    {"if nothing < 1 then end", SCRIPT_NO_VALUE, "“nothing” has no value"},
    {"math.abs(gg)", SCRIPT_NO_VALUE, "“gg” has no value"},
    {"do return tt end", SCRIPT_NO_VALUE, "“tt” has no value"},
    {"do return None end", SCRIPT_NO_VALUE, "Write “nil”"},
    {"table.insert({}, 1)", SCRIPT_NO_VALUE, "only those of math"},
    {"if 1 != 2 then end", SCRIPT_MISSING_WORD, "write ~="},
    {"if a = b then end", SCRIPT_MISSING_WORD, "write =="},
    {"if a then elif b then end", SCRIPT_STRAY_WORD, "Write “elseif”"},
    {"if a && b then end", SCRIPT_STRAY_WORD, "Write “and”"},
    {"if a || b then end", SCRIPT_STRAY_WORD, "Write “or”"},
    {"local x = 2 ** 3", SCRIPT_STRAY_WORD, "write ^"},
    {"// c", SCRIPT_STRAY_WORD, "starts with --"},
    {"local x = 1 // c", SCRIPT_NO_VALUE, "starts with --"},
    {"# c", SCRIPT_STRAY_WORD, "starts with --"},
    {"def f():", SCRIPT_STRAY_WORD, "Write “function”"},
    {"local x = 4 // 2 ) -- a != b", SCRIPT_STRAY_WORD, "“)” does not fit"},
    {"local x = 2 x = x(3)", SCRIPT_NOT_FUNCTION, "To multiply"},
    {"local s = ('x'):rep(9)", SCRIPT_NOT_TABLE, "not a table"},
    {"math.abs()", SCRIPT_BAD_ARGUMENT, "abs needs a number"},
    {"local x = 1 // 0", SCRIPT_OTHER, "Lua says: attempt to"},
    {"print(1)", SCRIPT_UNKNOWN_FUNCTION, "no function called print"},
    {"math.random()", SCRIPT_UNKNOWN_FUNCTION, "same result each time"},
    {"io.open('x')", SCRIPT_NO_VALUE, "“io”"},
    {"if true return end", SCRIPT_MISSING_WORD, "“then” is missing"},
    {"local x = 1 x += 1", SCRIPT_STRAY_WORD, "t = t + 1"},
    {"local x = 2t", SCRIPT_BAD_NUMBER, "“2t”"},
    {"local x = 1 ÷ 2", SCRIPT_STRAY_LETTER, "characters"},
    {"local s = 'open", SCRIPT_OPEN_STRING, "quotation mark"},
    {"local 3", SCRIPT_MISSING_NAME, "name"},
};
const int script_sample_count = COUNT(script_samples);

Text script_sample_text(const ScriptSample *sample, ScriptRole role) {
    Text lua = {0};
    text_add(&lua, "function %s\n  %s\n  return 1, 2\nend\n",
             role == SCRIPT_SOLVER ? "solve()" : "position(t)", sample->statement);
    return lua;
}
