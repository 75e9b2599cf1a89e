// Recursive descent. As in TeX, the author's spaces count for nothing, and a sign brings its own.
#include "base/words/notation.h"

#include "base/utf8.h"
#include "base/words/words.h"

#include <ctype.h>
#include <string.h>

enum { DEEPEST = 8 };

typedef enum AtomKind {
    ATOM_NONE, // nothing has been read yet
    ATOM_PLAIN,
    ATOM_OPENING,
    ATOM_OPERATOR,
    ATOM_RELATION,
    ATOM_COMMA,
    ATOM_FUNCTION
} AtomKind;

// Each list has names and what they stand for in turn, with a space after every one.
static const struct {
    AtomKind kind;
    const char *pairs;
} SYMBOLS[] = {
    {ATOM_PLAIN,
     VERBATIM(
         "\\alpha α \\beta β \\gamma γ \\delta δ \\epsilon ε \\varepsilon ε \\zeta ζ \\eta η "
         "\\theta θ \\vartheta θ \\iota ι \\kappa κ \\lambda λ \\mu μ \\nu ν \\xi ξ \\omicron ο "
         "\\pi π \\rho ρ \\sigma σ \\tau τ \\upsilon υ \\phi φ \\varphi φ \\chi χ \\psi ψ \\omega "
         "ω "
         "\\Gamma Γ \\Delta Δ \\Theta Θ \\Lambda Λ \\Xi Ξ \\Pi Π \\Sigma Σ \\Upsilon Υ \\Phi Φ "
         "\\Psi Ψ \\Omega Ω \\infty ∞ \\partial ∂ \\nabla ∇ \\sum ∑ \\prod ∏ \\int ∫ \\angle ∠ "
         "\\degree ° \\circ ∘ \\prime ′ ' ′ \\dots … \\ldots … \\cdots ⋯ \\perp ⊥ \\parallel ‖ "
         "\\| ‖ \\lVert ‖ \\rVert ‖ \\vert | \\lvert | \\rvert | \\rangle ⟩ \\} } \\% % \\$ $ "
         "\\& & \\# # \\_ _ ")},
    {ATOM_OPENING, "( ( [ [ \\{ { \\langle ⟨ "},
    {ATOM_OPERATOR, "+ + - − − − * ∗ × × · · ± ± \\pm ± \\mp ∓ \\times × \\cdot · \\div ÷ "},
    {ATOM_RELATION,
     VERBATIM(
         "= = < < > > ≤ ≤ ≥ ≥ ≈ ≈ ≠ ≠ \\lt < \\gt > \\le ≤ \\leq ≤ \\ge ≥ \\geq ≥ \\ne ≠ \\neq ≠ "
         "\\approx ≈ \\sim ∼ \\equiv ≡ \\propto ∝ \\in ∈ \\to → \\rightarrow → "
         "\\leftarrow ← \\Rightarrow ⇒ \\implies ⇒ \\iff ⇔ \\Leftrightarrow ⇔ ")},
    {ATOM_COMMA, ", , ; ; "},
    {ATOM_FUNCTION,
     VERBATIM("\\sin sin \\cos cos \\tan tan \\arcsin arcsin \\arccos arccos \\arctan arctan "
              "\\ln ln \\log log \\exp exp \\min min \\max max \\lim lim ")}};

typedef struct Reader {
    const char *at, *end;
    int depth;
    bool tight; // in a power or a subscript, where signs have no spaces
    Text out;
    Error *error;
} Reader;

static char peek(Reader *reader) {
    while (reader->at < reader->end && (unsigned char)*reader->at <= ' ')
        reader->at++;
    return (char)(reader->at < reader->end ? *reader->at : '\0');
}

// One letter, or a backslash and its name.
static Label take_token(Reader *reader) {
    const char *start = reader->at;
    reader->at += *start == '\\';
    while (*start == '\\' && reader->at < reader->end && isalpha((unsigned char)*reader->at))
        reader->at++;
    if (reader->at < reader->end && reader->at == start + (*start == '\\'))
        reader->at += min_int(utf8_decode(reader->at).size, (int)(reader->end - reader->at));
    return label("%.*s", min_int((int)(reader->at - start), 40), start);
}

// Whether the token is one of the words, each of which has a space on both sides.
static bool is_among(Label token, const char *words) {
    return strstr(words, label(" %s ", token.text).text) != NULL;
}

static AtomKind find_symbol(const char *name, Label *sign) {
    const size_t length = strlen(name);
    for (int i = 0; i < COUNT(SYMBOLS); i++)
        for (const char *at = SYMBOLS[i].pairs; *at; at = strchr(strchr(at, ' ') + 1, ' ') + 1)
            if (strncmp(at, name, length) == 0 && at[length] == ' ') {
                *sign = label("%.*s", (int)strcspn(at + length + 1, " "), at + length + 1);
                return SYMBOLS[i].kind;
            }
    return ATOM_NONE;
}

static bool read_upright(Reader *reader, const char *command) {
    const char *close =
        peek(reader) == '{' ? memchr(reader->at, '}', (size_t)(reader->end - reader->at)) : NULL;
    if (!close)
        return error_input(reader->error, "{command} needs its words in braces",
                           AS_TEXT("command", command));
    text_add(&reader->out, "\\text{");
    for (const char *at = reader->at + 1; at < close; at++) {
        at += *at == '\\' && strchr("$%&#_ ", at[1]);
        if (*at == '\\' || *at == '{')
            return error_input(reader->error, "{command} takes only plain words",
                               AS_TEXT("command", command));
        text_add_bytes(&reader->out, (unsigned char)*at < ' ' ? " " : at, 1);
    }
    text_add(&reader->out, "}");
    reader->at = close + 1;
    return true;
}

static void add_symbol(Reader *reader, AtomKind kind, const char *sign, AtomKind *last) {
    const bool between = *last == ATOM_PLAIN && !reader->tight;
    if (kind == ATOM_FUNCTION || (*last == ATOM_FUNCTION && kind == ATOM_PLAIN))
        text_add(&reader->out, kind != ATOM_FUNCTION || between ? " " : "");
    if (kind == ATOM_FUNCTION)
        text_add(&reader->out, "\\text{%s}", sign);
    else if (between && (kind == ATOM_OPERATOR || kind == ATOM_RELATION))
        text_add(&reader->out, reader->depth > 0 ? " %s " : " %s" FORMULA_CLOSE " " FORMULA_OPEN,
                 sign);
    else
        text_add(&reader->out, kind == ATOM_COMMA && !reader->tight ? "%s " : "%s", sign);
    *last = kind;
}

// NOLINTBEGIN(misc-no-recursion): no deeper than DEEPEST
static bool read_atom(Reader *reader, AtomKind *last);

static bool read_list(Reader *reader) {
    AtomKind last = ATOM_NONE;
    while (peek(reader) && peek(reader) != '}')
        if (!read_atom(reader, &last))
            return false;
    return true;
}

// A group in braces, or else one atom.
static bool read_inner(Reader *reader, const char *command) {
    const char first = peek(reader);
    if (!first || strchr("}^_", first))
        return error_input(reader->error, "{command} needs something after it",
                           AS_TEXT("command", command));
    if (++reader->depth > DEEPEST)
        return error_input(reader->error, "it is nested more than {most} deep",
                           AS_COUNT("most", DEEPEST));
    AtomKind last = ATOM_NONE;
    reader->at += first == '{';
    if (!(first == '{' ? read_list(reader) : read_atom(reader, &last)))
        return false;
    if (first == '{' && peek(reader) != '}')
        return error_input(reader->error, "a {sign} is never closed", AS_TEXT("sign", "{"));
    reader->at += first == '{';
    reader->depth--;
    return true;
}

static bool read_argument(Reader *reader, const char *command, const char *opening) {
    text_add(&reader->out, "%s{", opening);
    const bool read = read_inner(reader, command);
    text_add(&reader->out, "}");
    return read;
}

// A power and a subscript, in either order, stand one over the other.
static bool read_scripts(Reader *reader) {
    const Text before = reader->out;
    const bool was_tight = reader->tight;
    Text parts[2] = {{0}};
    bool ok = true, given[2] = {false, false};
    reader->tight = true;
    while (ok && (peek(reader) == '^' || peek(reader) == '_')) {
        const int lower = *reader->at++ == '_';
        reader->out = parts[lower];
        ok = given[lower] ? error_input(reader->error, "{sign} comes twice; use braces to group",
                                        AS_TEXT("sign", lower ? "_" : "^"))
                          : read_inner(reader, lower ? "_" : "^");
        parts[lower] = reader->out;
        given[lower] = true;
    }
    reader->out = before;
    reader->tight = was_tight;
    if (strcmp(text_string(&parts[0]), "∘") == 0 && !given[1])
        text_add(&reader->out, "°");
    else
        text_add(&reader->out, "\\up{%s}{%s}", text_string(&parts[0]), text_string(&parts[1]));
    text_free(&parts[0]);
    text_free(&parts[1]);
    return ok;
}

static bool read_command(Reader *reader, Label name) {
    if (is_among(name, " \\frac \\tfrac \\dfrac "))
        return read_argument(reader, name.text, "\\over") && read_argument(reader, name.text, "");
    if (is_among(name, " \\sqrt "))
        return peek(reader) == '[' ? error_input(reader->error, "\\sqrt makes only square roots")
                                   : read_argument(reader, name.text, "\\root");
    if (is_among(name, " \\vec \\overrightarrow "))
        return read_argument(reader, name.text, "\\vec");
    if (is_among(name, " \\text \\mathrm \\operatorname \\val "))
        return read_upright(reader, name.text);
    return error_input(reader->error, "{command} is not known",
                       AS_TEXT("command", name.text[1] == '\n' ? "\\" : name.text));
}

static bool read_atom(Reader *reader, AtomKind *last) {
    const char first = peek(reader);
    if (first == '^' || first == '_') {
        *last = *last == ATOM_FUNCTION ? ATOM_FUNCTION : ATOM_PLAIN;
        return read_scripts(reader);
    }
    if (first == '{') {
        add_symbol(reader, ATOM_PLAIN, "", last);
        return read_inner(reader, "{");
    }
    const Label token = take_token(reader);
    Label sign = token;
    const AtomKind kind = find_symbol(token.text, &sign);
    if (kind != ATOM_NONE) {
        add_symbol(reader, kind, sign.text, last);
    } else if (strcmp(token.text, "\\ ") == 0 || is_among(token, " ~ \\, \\; \\: ")) {
        text_add(&reader->out, " ");
    } else if (is_among(token, " \\quad \\qquad ")) {
        text_add(&reader->out, "    ");
    } else if (!is_among(token, " \\left \\right \\! ")) {
        add_symbol(reader, ATOM_PLAIN, first == '\\' ? "" : token.text, last);
        return first != '\\' || read_command(reader, token);
    }
    return true;
}
// NOLINTEND(misc-no-recursion)

static bool check_lengths(const char *formulas, Error *error) {
    for (const char *at = formulas; (at = strchr(at, *FORMULA_OPEN)); at++)
        if (formula_length(at) == 0)
            return error_input(error, "one term of it is too long");
    return true;
}

bool tex_read(const char *text, int length, Text *formulas, Error *error) {
    Reader reader = {.at = text, .end = text + length, .error = error};
    text_add(&reader.out, FORMULA_OPEN);
    bool ok =
        (peek(&reader) || error_input(error, "it is empty")) && read_list(&reader) &&
        (!peek(&reader) || error_input(error, "a {sign} closes nothing", AS_TEXT("sign", "}")));
    text_add(&reader.out, FORMULA_CLOSE);
    ok = ok && check_lengths(reader.out.bytes, error);
    if (ok)
        text_add(formulas, "%s", reader.out.bytes);
    text_free(&reader.out);
    return ok;
}
