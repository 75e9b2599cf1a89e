// Mathematics as one line of text, to be typeset on a screen or flattened for a terminal:
//
//     \over{a}{b}    a fraction          \target{x}   a term that belongs to the target
//     \root{x}       a square root       \bullet{x}   one that belongs to the bullet
//     \ten{n}        × 10 to the power n    \up{a}{b}    a power and a subscript
//     \vec{x}        an arrow over it    \text{x}     upright, among italic letters
//
// A square is the letter ². These nest, and a brace that is left open closes at the end.
#pragma once

#include "base/number.h"
#include "base/text.h"

// Within ordinary text, a formula is notation between these two. Its letters are italic.
#define FORMULA_OPEN "\x02"
#define FORMULA_CLOSE "\x03"

typedef struct Notation {
    const char *at, *end;
} Notation;

typedef enum NotationKind {
    NOTATION_TEXT,
    NOTATION_FRACTION,
    NOTATION_ROOT,
    NOTATION_TEN,
    NOTATION_TARGET,
    NOTATION_BULLET,
    NOTATION_SCRIPTS,
    NOTATION_VECTOR,
    NOTATION_UPRIGHT
} NotationKind;

typedef struct NotationPart {
    NotationKind kind;
    Notation inner; // the text itself, or what the braces hold
    Notation under; // a fraction's denominator, or a subscript
} NotationPart;

Notation notation_of(const char *text);
// Takes the first part off `rest`. False when nothing is left.
bool notation_next(Notation *rest, NotationPart *part);
// "(8 ± √6) / 2"
Label notation_plain(const char *text);
// A number with its exponent, if it has one, as a power of ten.
Label notation_number(Number number);
// " or ", as it stands between two answers. A line may break before it.
Label notation_or(void);
// The length, with both its marks, of the formula that the text starts with, or 0.
int formula_length(const char *text);
// Appends the text with each formula on one line, for a reader that cannot have it typeset.
void formulas_flatten(const char *text, Text *plain);

// Reads the maths that an author writes between dollar signs, which is a small part of TeX's:
// ^ and _, groups in braces, \frac, \sqrt, \vec, \text, Greek letters and the usual signs.
// Appends it as formulas, with a space wherever a line may break between them.
// A refusal names the fault and appends nothing. `\val{name}` is set as its name, so the
// caller puts the values in first.
bool tex_read(const char *text, int length, Text *formulas, Error *error);
