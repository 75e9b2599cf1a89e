// Lua's messages are written for programmers. The usual ones are recognised and said again plainly.
#include "script/error.h"

#include "base/utf8.h"
#include "base/words/words.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

typedef struct Known {
    const char *phrase;
    ScriptFault fault;
    const char *before_word; // the word is quoted just after this; NULL when there is none
} Known;

// The first that fits is taken.
static const Known known[] = {
    {"unfinished string", SCRIPT_OPEN_STRING, NULL},
    {"near '<\\", SCRIPT_STRAY_LETTER, NULL},
    {"binary chunk", SCRIPT_STRAY_LETTER, NULL},
    {"malformed number", SCRIPT_BAD_NUMBER, "near '"},
    {"expected (to close", SCRIPT_UNCLOSED, "'"},
    {"<name> expected", SCRIPT_MISSING_NAME, NULL},
    {"<eof> expected", SCRIPT_STRAY_WORD, "near '"},
    {"' expected", SCRIPT_MISSING_WORD, "'"},
    {"near <eof>", SCRIPT_ENDS_EARLY, NULL},
    {"unexpected symbol", SCRIPT_STRAY_WORD, "near '"},
    {"syntax error", SCRIPT_STRAY_WORD, "near '"},
    {"stack overflow", SCRIPT_TOO_NESTED, NULL},
    {"call a nil value (", SCRIPT_UNKNOWN_FUNCTION, " '"},
    {"a nil value (", SCRIPT_NO_VALUE, " '"},
    {"attempt to call", SCRIPT_NOT_FUNCTION, " '"},
    {"attempt to call", SCRIPT_NOT_FUNCTION, NULL},
    {"attempt to index", SCRIPT_NOT_TABLE, NULL},
    {"attempt to perform arithmetic", SCRIPT_NOT_NUMBER, NULL},
    {"number expected, got", SCRIPT_BAD_ARGUMENT, " to '"},
    {"attempt to compare", SCRIPT_NOT_COMPARABLE, NULL},
};

// False when it has no word, or only what Lua says in place of a name.
static bool take_word(const char *message, const char *before, ScriptError *error) {
    const char *word = strstr(message, before);
    if (!word)
        return false;
    word += strlen(before);
    utf8_copy(error->word, sizeof error->word, label("%.*s", (int)strcspn(word, "'"), word).text);
    return strcmp(error->word, "?") != 0 && strcmp(error->word, "integer index") != 0;
}

ScriptError script_error_from_lua(const char *message) {
    ScriptError error = {.fault = SCRIPT_OTHER};
    for (int i = 0; i < COUNT(known) && error.fault == SCRIPT_OTHER; i++)
        if (strstr(message, known[i].phrase) &&
            (!known[i].before_word || take_word(message, known[i].before_word, &error)))
            error.fault = known[i].fault;
    if (error.fault == SCRIPT_OTHER)
        utf8_copy(error.word, sizeof error.word, message);
    if (error.fault == SCRIPT_UNCLOSED)
        error.number = (int)strtol(strstr(message, "at line ") + strlen("at line "), NULL, 10);
    if (strstr(message, "'then' expected near '='") || strstr(message, "'do' expected near '='") ||
        strstr(message, "')' expected near '='"))
        error.advice = "One = gives a name a value. To compare, write ==.";
    return error;
}

static const char *const templates[] = {
    [SCRIPT_FINE] = "",
    [SCRIPT_UNFINISHED] = "Not finished: the script was too slow for this device, and was stopped.",
    [SCRIPT_UNCLOSED] = "“{word}” is missing, to close what line {n} opens.",
    [SCRIPT_MISSING_WORD] = "“{word}” is missing here.",
    [SCRIPT_MISSING_NAME] = "A name is missing here.",
    [SCRIPT_STRAY_WORD] = "“{word}” does not fit here. Is something missing just before it?",
    [SCRIPT_STRAY_LETTER] = ("Lua does not know one of these characters. Outside comments, use "
                             "plain letters and signs, such as - and *."),
    [SCRIPT_ENDS_EARLY] = "The script ends before this is complete.",
    [SCRIPT_BAD_NUMBER] = "“{word}” is not a number. To multiply, write *.",
    [SCRIPT_OPEN_STRING] = "A closing quotation mark is missing.",
    [SCRIPT_TOO_NESTED] = "Too many brackets or blocks are inside one another.",
    [SCRIPT_NO_FUNCTION] = "There is no function called {word}. The script must define one.",
    [SCRIPT_UNKNOWN_FUNCTION] = ("There is no function called {word}. Of Lua’s own functions, a "
                                 "script has only those of math, such as math.abs."),
    [SCRIPT_NO_VALUE] = "“{word}” has no value here. Check its spelling, or give it one first.",
    [SCRIPT_NOT_FUNCTION] = "This calls something that is not a function. To multiply, write *.",
    [SCRIPT_NOT_TABLE] = "This looks inside something that is not a table.",
    [SCRIPT_NOT_NUMBER] = "This does arithmetic on something that is not a number.",
    [SCRIPT_NOT_COMPARABLE] =
        ("This compares something that is not a number. Check the spelling of "
         "each name."),
    [SCRIPT_BAD_ARGUMENT] = "{word} needs a number.",
    [SCRIPT_WILD_ARGUMENT] = ("{word} was given a time that is NaN or far too large. Look for a "
                              "division by zero, or the root of a negative number."),
    [SCRIPT_BAD_TIME] = "solve must return a time, or nil for no shot.",
    [SCRIPT_WILD_TIME] = ("solve returned a time that is NaN or far too large. Look for a division "
                          "by zero, or the root of a negative number."),
    [SCRIPT_BAD_PLACE] = "position must return two numbers, x and y.",
    [SCRIPT_WILD_PLACE] = ("At t = {word}, position returned NaN or a number far too large. Look "
                           "for a division by zero, or the root of a negative number."),
    [SCRIPT_OTHER] = "Lua says: {word}.",
    [SCRIPT_TOO_LONG] = "It was still running after {n} instructions. Does this loop ever end?",
    [SCRIPT_TOO_MANY_CALLS] = "It called {word} more than {n} times. Does this loop ever end?",
    [SCRIPT_TOO_DEEP] = "A function calls itself too many times. Does it ever stop?",
    [SCRIPT_TOO_MUCH_MEMORY] = "It needs more than {n} KiB of memory.",
    [SCRIPT_LONG_STRING] = "A string may have at most {n} bytes.",
    [SCRIPT_LONG_VARARGS] = "“...” may hold at most {n} values.",
};
static_assert(COUNT(templates) == SCRIPT_FAULT_COUNT, "every fault has its words");

Sentence script_error_sentence(const ScriptError *error) {
    // A script can put any bytes into a name.
    Label word = label("%s", error->word);
    for (char *at = word.text; *at; at++)
        if (*at < ' ' || *at > '~')
            *at = '?';
    return say(terms_default(), error->advice ? error->advice : templates[error->fault],
               AS_TEXT("word", word.text), AS_NUMBER("n", error->number));
}
