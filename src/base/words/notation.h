// Mathematics as one line of text, to be typeset on a screen or flattened for a terminal:
//
//     \over{a}{b}    a fraction          \target{x}   a term that belongs to the target
//     \root{x}       a square root       \bullet{x}   one that belongs to the bullet
//     \ten{n}        × 10 to the power n
//
// A square is the letter ². These nest, and a brace that is left open closes at the end.
#pragma once

#include "base/number.h"
#include "base/text.h"

typedef struct Notation {
    const char *at, *end;
} Notation;

typedef enum NotationKind {
    NOTATION_TEXT,
    NOTATION_FRACTION,
    NOTATION_ROOT,
    NOTATION_TEN,
    NOTATION_TARGET,
    NOTATION_BULLET
} NotationKind;

typedef struct NotationPart {
    NotationKind kind;
    Notation inner; // the text itself, or what the braces hold
    Notation under; // a fraction's denominator
} NotationPart;

Notation notation_of(const char *text);
// Takes the first part off `rest`. False when nothing is left.
bool notation_next(Notation *rest, NotationPart *part);
// "(8 ± √6) / 2"
Label notation_plain(const char *text);
// A number with its exponent, if it has one, as a power of ten.
Label notation_number(Number number);
