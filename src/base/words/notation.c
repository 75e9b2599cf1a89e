#include "base/words/notation.h"

#include "base/words/language.h"

#include <string.h>

// A line of a paragraph can always hold a formula whole.
enum { LONGEST_FORMULA = 500 };

static const char *const commands[] = {
    [NOTATION_FRACTION] = "\\over{", [NOTATION_ROOT] = "\\root{",     [NOTATION_TEN] = "\\ten{",
    [NOTATION_TARGET] = "\\target{", [NOTATION_BULLET] = "\\bullet{", [NOTATION_SCRIPTS] = "\\up{",
    [NOTATION_VECTOR] = "\\vec{",    [NOTATION_UPRIGHT] = "\\text{"};

Notation notation_of(const char *text) {
    return (Notation){text, text + strlen(text)};
}

static bool take(Notation *rest, const char *word) {
    const size_t length = strlen(word);
    if ((size_t)(rest->end - rest->at) < length || memcmp(rest->at, word, length) != 0)
        return false;
    rest->at += length;
    return true;
}

// Up to the brace that closes the one just taken.
static Notation take_group(Notation *rest) {
    const char *start = rest->at;
    for (int depth = 1; rest->at < rest->end; rest->at++) {
        depth += (*rest->at == '{') - (*rest->at == '}');
        if (depth == 0)
            return (Notation){start, rest->at++};
    }
    return (Notation){start, rest->end};
}

bool notation_next(Notation *rest, NotationPart *part) {
    if (rest->at >= rest->end)
        return false;
    for (int kind = NOTATION_FRACTION; kind < COUNT(commands) && *rest->at == '\\'; kind++)
        if (take(rest, commands[kind])) {
            *part = (NotationPart){(NotationKind)kind, take_group(rest), notation_of("")};
            if ((kind == NOTATION_FRACTION || kind == NOTATION_SCRIPTS) && take(rest, "{"))
                part->under = take_group(rest);
            return true;
        }
    const char *start = rest->at++;
    while (rest->at < rest->end && *rest->at != '\\')
        rest->at++;
    *part = (NotationPart){NOTATION_TEXT, {start, rest->at}, notation_of("")};
    return true;
}

// On one line, a sum or a product needs the brackets that a bar saves it.
static Label grouped(Label inner, bool after_sign) {
    const bool negative = after_sign && text_starts_with(inner.text, "−");
    return negative || strchr(inner.text, ' ') ? label("(%s)", inner.text) : inner;
}

static Label script(const char *sign, Label inner) {
    if (!inner.text[0])
        return inner;
    const bool sum = strchr(inner.text, '+') || strstr(inner.text, "−");
    return label(sum ? "%s(%s)" : "%s%s", sign, inner.text);
}

// NOLINTNEXTLINE(misc-no-recursion): as deep as our own formulas nest
static Label flatten(Notation rest) {
    Label out = {{0}};
    for (NotationPart part; notation_next(&rest, &part);) {
        const Label inner =
            part.kind == NOTATION_TEXT
                ? label("%.*s", (int)(part.inner.end - part.inner.at), part.inner.at)
                : flatten(part.inner);
        if (part.kind == NOTATION_FRACTION)
            out = label("%s%s / %s", out.text, grouped(inner, false).text,
                        grouped(flatten(part.under), true).text);
        else if (part.kind == NOTATION_SCRIPTS)
            out = label("%s%s%s", out.text, script("_", flatten(part.under)).text,
                        script("^", inner).text);
        else if (part.kind == NOTATION_ROOT)
            out = label("%s√%s", out.text, grouped(inner, true).text);
        else
            out = label("%s%s%s", out.text, part.kind == NOTATION_TEN ? "e" : "", inner.text);
    }
    return out;
}

Label notation_plain(const char *text) {
    return flatten(notation_of(text));
}

Label notation_number(Number number) {
    const char *e = strpbrk(number.text, "0123456789") ? strchr(number.text, 'e') : NULL;
    return e ? label("%.*s\\ten{%s}", (int)(e - number.text), number.text, e + 1 + (e[1] == '+'))
             : label("%s", number.text);
}

Label notation_or(void) {
    return label(" %s ", tr(NC_("between two numbers", "or")));
}

int formula_length(const char *text) {
    if (*text != *FORMULA_OPEN)
        return 0;
    const size_t length = 2 + strcspn(text + 1, FORMULA_OPEN FORMULA_CLOSE "\n");
    return text[length - 1] == *FORMULA_CLOSE && length <= LONGEST_FORMULA ? (int)length : 0;
}

void formulas_flatten(const char *text, Text *plain) {
    while (*text) {
        const int length = formula_length(text);
        const size_t step = length > 0 ? (size_t)length : 1 + strcspn(text + 1, FORMULA_OPEN);
        if (length > 0)
            text_add(plain, "%s", flatten((Notation){text + 1, text + length - 1}).text);
        else
            text_add_bytes(plain, text, step);
        text += step;
    }
}
