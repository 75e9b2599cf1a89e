// Why a script stopped, as a value, and the same in plain words.
#pragma once

#include "base/text.h"
#include "script/script.h"

typedef enum ScriptFault {
    SCRIPT_FINE,
    // The clock stopped it. That depends on the machine, so it is never a verdict or a mark.
    SCRIPT_UNFINISHED,
    // Its text
    SCRIPT_UNCLOSED,
    SCRIPT_MISSING_WORD,
    SCRIPT_MISSING_NAME,
    SCRIPT_STRAY_WORD,
    SCRIPT_STRAY_LETTER,
    SCRIPT_ENDS_EARLY,
    SCRIPT_BAD_NUMBER,
    SCRIPT_OPEN_STRING,
    SCRIPT_TOO_NESTED,
    SCRIPT_NO_FUNCTION,
    // Its values
    SCRIPT_UNKNOWN_FUNCTION,
    SCRIPT_NO_VALUE,
    SCRIPT_NOT_FUNCTION,
    SCRIPT_NOT_TABLE,
    SCRIPT_NOT_NUMBER,
    SCRIPT_NOT_COMPARABLE,
    SCRIPT_BAD_ARGUMENT,
    SCRIPT_WILD_ARGUMENT,
    SCRIPT_BAD_TIME,
    SCRIPT_WILD_TIME,
    SCRIPT_BAD_PLACE,
    SCRIPT_WILD_PLACE,
    SCRIPT_OTHER,
    // The limits
    SCRIPT_TOO_LONG,
    SCRIPT_TOO_MANY_CALLS,
    SCRIPT_TOO_DEEP,
    SCRIPT_TOO_MUCH_MEMORY,
    SCRIPT_LONG_STRING,
    SCRIPT_LONG_VARARGS,
    SCRIPT_FAULT_COUNT
} ScriptFault;

typedef struct ScriptError {
    ScriptFault fault;
    int line;           // from 1
    int number;         // the limit that it passed, or the line of what is unclosed
    char word[80];      // the name or symbol at fault, or else what Lua said
    const char *advice; // a template that says it better than the fault's own, or NULL
} ScriptError;

// What a run cost, which took so many instructions and ended with this.
static inline int script_work_to_end(int instructions, const ScriptError *error) {
    return error->fault == SCRIPT_UNFINISHED ? SCRIPT_UNFINISHED_WORK : script_work(instructions);
}

// From one of Lua's own messages, without its place.
ScriptError script_error_from_lua(const char *message);
// One or two sentences, without the line. Empty for SCRIPT_FINE.
Sentence script_error_sentence(const ScriptError *error);

// Gives the error better words where it comes of another language's habit, of something that
// scripts lack, or of a name of the script's own that hides a given one.
void advice_add(ScriptError *error, const char *text, ScriptRole role);
// Whether the text counts on this global having no value at times: it sets it, or tests for that.
bool advice_expects_nil(const char *text, const char *name);
