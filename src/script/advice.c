// What a mistake most likely was, from the script's text.
#include "script/error.h"

#include "base/words/language.h"

#include <ctype.h>
#include <string.h>

typedef struct Advice {
    const char *about; // names or signs, with spaces between
    const char *words;
} Advice;

static const char LIBRARIES[] = VERBATIM("table string io os utf8 coroutine debug package");
static const char COMMENT[] = N_("In Lua, a comment starts with --.");

// For a line that does not compile. The first that it holds is taken.
static const Advice habits[] = {
    {"import",
     N_("A script does not need to import anything. It has math already, as in math.abs.")},
    {"def", N_("Lua has no “def”. Write “function”, with no colon, and close it with “end”.")},
    {VERBATIM("elif elsif"), N_("Lua has no “{word}”. Write “elseif”.")},
    {"/*", COMMENT},
    {"!= <>", N_("Lua has no “{word}”. For “is not equal to”, write ~=.")},
    {"+= -= *= /= ++", N_("Lua has no “{word}”. Write it in full, as in t = t + 1.")},
    {"&&", N_("Lua has no “&&”. Write “and”.")},
    {"||", N_("Lua has no “||”. Write “or”.")},
    {"**", N_("Lua has no “**”. For a power, write ^.")},
    {"!", N_("Lua has no “!”. Write “not”.")},
};

// For a name that has no value.
static const Advice absent[] = {
    {VERBATIM("True False"), N_("Lua has no “{word}”. Write “true” and “false” in small letters.")},
    {VERBATIM("None null NULL"), N_("Lua has no “{word}”. Write “nil”.")},
    {"pow", N_("Lua has no “pow”. For a power, write ^.")},
    {VERBATIM("random randomseed"),
     N_("math.{word} is left out, so that a script gives the same result each time.")},
    {LIBRARIES, N_("There is no “{word}” here. Of Lua’s own functions, a script has only those of "
                   "math, such as math.abs.")},
};

static bool in_name(char letter) {
    return isalnum((unsigned char)letter) || letter == '_';
}

// The next place of a sign, or of a name that is not part of a longer one.
static const char *find(const char *text, const char *from, const char *word) {
    const size_t length = strlen(word);
    for (const char *at = length > 0 ? strstr(from, word) : NULL; at; at = strstr(at + 1, word))
        if (!in_name(word[0]) || (!in_name(at[length]) && (at == text || !in_name(at[-1]))))
            return at;
    return NULL;
}

static bool holds(const char *text, const char *word) {
    return find(text, text, word);
}

// Puts the first of the listed words that the text holds into the error.
static bool take_any(const char *text, const char *list, ScriptError *error) {
    for (; *list; list += strspn(list, " ")) {
        const Label word = label("%.*s", (int)strcspn(list, " "), list);
        if (holds(text, word.text)) {
            memcpy(error->word, word.text, strlen(word.text) + 1);
            return true;
        }
        list += strlen(word.text);
    }
    return false;
}

// A line without its indentation and its comment.
static Sentence code_of(const char *text, int line) {
    while (--line > 0 && strchr(text, '\n'))
        text = strchr(text, '\n') + 1;
    text += strspn(text, " \t");
    Sentence code = sentence("%.*s", (int)strcspn(text, "\n"), text);
    char *comment = strstr(code.text, "--");
    if (comment)
        *comment = '\0';
    return code;
}

// In Lua // divides. It was meant as a comment if it starts the line, or if words follow it.
static bool has_c_comment(const char *code, const char *unknown) {
    const char *slashes = strstr(code, "//");
    if (!slashes)
        return false;
    const char *first = slashes + strspn(slashes, "/ "), *end = first;
    while (isalpha((unsigned char)*end))
        end++;
    return slashes == code || find(first, first, unknown) == first ||
           (end > first && *end == ' ' && isalpha((unsigned char)end[1]));
}

static const char *for_text(ScriptError *error, const char *text) {
    const Sentence code = code_of(text, error->line);
    if (has_c_comment(code.text, "") || code.text[0] == '#' || strstr(code.text, "# "))
        return COMMENT;
    for (int i = 0; i < COUNT(habits); i++)
        if (take_any(code.text, habits[i].about, error))
            return habits[i].words;
    // Lua reads the words of such a comment as code, and may fail only on the next line.
    return has_c_comment(code_of(text, error->line - 1).text, "") ? COMMENT : error->advice;
}

static const char *for_value(ScriptError *error, const char *text, ScriptRole role) {
    const bool solver = role == SCRIPT_SOLVER;
    const char *head = solver ? VERBATIM("function solve(") : VERBATIM("function position(");
    const char *list = strstr(text, head);
    if (list && take_any(label("%.*s", (int)strcspn(list, ")"), list).text,
                         solver ? VERBATIM("gap slope speed tolerance horizon")
                                : VERBATIM("start velocity shooter"),
                         error))
        return N_("“{word}” is given to the script already. Take it out of the function’s "
                  "brackets, where it hides the real one.");
    if (holds(solver ? VERBATIM("gap slope") : "shooter", error->word) &&
        (error->fault == SCRIPT_NOT_FUNCTION || error->fault == SCRIPT_UNKNOWN_FUNCTION))
        return N_("Your own “{word}” hides the function {word}. Give yours another name.");
    if (error->fault != SCRIPT_NO_VALUE && error->fault != SCRIPT_UNKNOWN_FUNCTION)
        return NULL;
    for (int i = 0; i < COUNT(absent); i++)
        if (holds(absent[i].about, error->word))
            return absent[i].words;
    const Sentence code = code_of(text, error->line);
    return has_c_comment(code.text, error->word) ? COMMENT : NULL;
}

void advice_add(ScriptError *error, const char *text, ScriptRole role) {
    if (error->fault >= SCRIPT_UNCLOSED && error->fault <= SCRIPT_OPEN_STRING)
        error->advice = for_text(error, text);
    else if (error->fault >= SCRIPT_UNKNOWN_FUNCTION && error->fault <= SCRIPT_BAD_ARGUMENT)
        error->advice = for_value(error, text, role);
}

bool advice_expects_nil(const char *text, const char *name) {
    for (const char *at = find(text, text, name); at; at = find(text, at + 1, name)) {
        const char *after = at + strlen(name) + strspn(at + strlen(name), " ");
        const bool local = at - text >= 6 && strncmp(at - 6, VERBATIM("local "), 6) == 0;
        if (!local && (*after == '=' || *after == ',' || strncmp(after, "~=", 2) == 0 ||
                       strncmp(after, VERBATIM("or "), 3) == 0))
            return true;
    }
    return holds(LIBRARIES, name);
}
