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
    {VERBATIM("unfinished string"), SCRIPT_OPEN_STRING, NULL},
    {VERBATIM("near '<\\"), SCRIPT_STRAY_LETTER, NULL},
    {VERBATIM("binary chunk"), SCRIPT_STRAY_LETTER, NULL},
    {VERBATIM("malformed number"), SCRIPT_BAD_NUMBER, VERBATIM("near '")},
    {VERBATIM("expected (to close"), SCRIPT_UNCLOSED, "'"},
    {VERBATIM("<name> expected"), SCRIPT_MISSING_NAME, NULL},
    {VERBATIM("<eof> expected"), SCRIPT_STRAY_WORD, VERBATIM("near '")},
    {VERBATIM("' expected"), SCRIPT_MISSING_WORD, "'"},
    {VERBATIM("near <eof>"), SCRIPT_ENDS_EARLY, NULL},
    {VERBATIM("unexpected symbol"), SCRIPT_STRAY_WORD, VERBATIM("near '")},
    {VERBATIM("syntax error"), SCRIPT_STRAY_WORD, VERBATIM("near '")},
    {VERBATIM("stack overflow"), SCRIPT_TOO_NESTED, NULL},
    {VERBATIM("call a nil value ("), SCRIPT_UNKNOWN_FUNCTION, " '"},
    {VERBATIM("a nil value ("), SCRIPT_NO_VALUE, " '"},
    {VERBATIM("attempt to call"), SCRIPT_NOT_FUNCTION, " '"},
    {VERBATIM("attempt to call"), SCRIPT_NOT_FUNCTION, NULL},
    {VERBATIM("attempt to index"), SCRIPT_NOT_TABLE, NULL},
    {VERBATIM("attempt to perform arithmetic"), SCRIPT_NOT_NUMBER, NULL},
    {VERBATIM("number expected, got"), SCRIPT_BAD_ARGUMENT, VERBATIM(" to '")},
    {VERBATIM("attempt to compare"), SCRIPT_NOT_COMPARABLE, NULL},
};

// False when it has no word, or only what Lua says in place of a name.
static bool take_word(const char *message, const char *before, ScriptError *error) {
    const char *word = strstr(message, before);
    if (!word)
        return false;
    word += strlen(before);
    utf8_copy(error->word, sizeof error->word, label("%.*s", (int)strcspn(word, "'"), word).text);
    return strcmp(error->word, "?") != 0 && strcmp(error->word, VERBATIM("integer index")) != 0;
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
        error.number = (int)strtol(
            strstr(message, VERBATIM("at line ")) + strlen(VERBATIM("at line ")), NULL, 10);
    if (strstr(message, VERBATIM("'then' expected near '='")) ||
        strstr(message, VERBATIM("'do' expected near '='")) ||
        strstr(message, VERBATIM("')' expected near '='")))
        error.advice = N_("One = gives a name a value. To compare, write ==.");
    return error;
}

static const char *const templates[] = {
    [SCRIPT_FINE] = "",
    [SCRIPT_UNFINISHED] =
        N_("Not finished: the script was too slow for this device, and was stopped."),
    [SCRIPT_UNCLOSED] = N_("“{word}” is missing, to close what line {n} opens."),
    [SCRIPT_MISSING_WORD] = N_("“{word}” is missing here."),
    [SCRIPT_MISSING_NAME] = N_("A name is missing here."),
    [SCRIPT_STRAY_WORD] = N_("“{word}” does not fit here. Is something missing just before it?"),
    // NOLINTNEXTLINE(bugprone-suspicious-missing-comma): one message on two lines
    [SCRIPT_STRAY_LETTER] = N_("Lua does not know one of these characters. Outside comments, use "
                               "plain letters and signs, such as - and *."),
    [SCRIPT_ENDS_EARLY] = N_("The script ends before this is complete."),
    [SCRIPT_BAD_NUMBER] = N_("“{word}” is not a number. To multiply, write *."),
    [SCRIPT_OPEN_STRING] = N_("A closing quotation mark is missing."),
    [SCRIPT_TOO_NESTED] = N_("Too many brackets or blocks are inside one another."),
    [SCRIPT_NO_FUNCTION] = N_("There is no function called {word}. The script must define one."),
    [SCRIPT_UNKNOWN_FUNCTION] = N_("There is no function called {word}. Of Lua’s own functions, a "
                                   "script has only those of math, such as math.abs."),
    [SCRIPT_NO_VALUE] = N_("“{word}” has no value here. Check its spelling, or give it one first."),
    [SCRIPT_NOT_FUNCTION] =
        N_("This calls something that is not a function. To multiply, write *."),
    [SCRIPT_NOT_TABLE] = N_("This uses a dot or [ ] on something that is not a table."),
    [SCRIPT_NOT_NUMBER] = N_("This does arithmetic on something that is not a number."),
    [SCRIPT_NOT_COMPARABLE] =
        N_("This compares something that is not a number. Check the spelling of each name."),
    [SCRIPT_BAD_ARGUMENT] = N_("{word} needs a number."),
    [SCRIPT_WILD_ARGUMENT] = N_("{word} was given a time that is NaN or far too large. Look for a "
                                "division by zero, or the root of a negative number."),
    // Translators: solve, position, nil and math are words of the code, and stay as they are.
    [SCRIPT_BAD_TIME] = N_("solve must return a time, or nil for no shot."),
    [SCRIPT_WILD_TIME] = N_("solve returned a time that is NaN or far too large. Look for a "
                            "division by zero, or the root of a negative number."),
    [SCRIPT_BAD_PLACE] = N_("position must return two numbers, x and y."),
    [SCRIPT_WILD_PLACE] = N_("At t = {word}, position returned NaN or a number far too large. Look "
                             "for a division by zero, or the root of a negative number."),
    [SCRIPT_OTHER] = N_("Lua says: {word}."),
    [SCRIPT_TOO_LONG] = N_("It was still running after {n} instructions. Does this loop ever end?"),
    [SCRIPT_TOO_MANY_CALLS] = N_("It called {word} more than {n} times. Does this loop ever end?"),
    [SCRIPT_TOO_DEEP] = N_("A function calls itself too many times. Does it ever stop?"),
    [SCRIPT_TOO_MUCH_MEMORY] = N_("It needs more than {n} KiB of memory."),
    [SCRIPT_LONG_STRING] = N_("A string may have at most {n} bytes."),
    [SCRIPT_LONG_VARARGS] = N_("“...” may hold at most {n} values."),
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
