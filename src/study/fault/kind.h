// A kind of fault: what it is called, what is said of it, and what mends it.
#pragma once

#include "base/words/words.h"

// One edit to a scene.
typedef struct Repair {
    const char *key, *value;
    const char *label; // a template for its button
} Repair;

typedef struct FaultKind {
    const char *name;     // as JSON and lessons have it; kinds that differ in words may share one
    const char *title;    // a template for the badge
    const char *why;      // a template, which the diagnosis fills
    const Repair *repair; // the first to try on a single shot, or NULL
    // Two of its quantities that are set against each other, and so must not be shown as equal.
    const char *contrast[2];
    bool slight;        // the answer is rough or wasteful rather than wrong
    bool tells_meeting; // it gives the time or the aim of a meeting in the method's own picture
    bool of_a_ship;     // it is in a ship's own rule, and has nothing to do with the aim
} FaultKind;

// A fault that has struck, with the live numbers. {0} is none.
typedef struct Fault {
    const FaultKind *kind;
    Label title;
    Sentence why;
    const char *repair_key, *repair_value; // NULL when no edit mends it
    Label repair;                          // for a button
    struct {
        const char *key, *value;
    } also[8]; // further edits that the repair needs, up to the first with no key
} Fault;

// Takes the terms, the kind and then the quantities of its sentence. It offers no repair yet.
#define fault_strike(terms, ...) WORDS_CALL(fault_make, terms, __VA_ARGS__, {0})
Fault fault_make(const Terms *terms, const FaultKind *kind, const Quantity *quantities);
// The same fault with a repair on offer: usually its kind's, once that is known to help.
// With NULL it offers none.
Fault fault_offer(const Terms *terms, Fault fault, const Repair *repair);
// Its kind's name; NULL for none.
const char *fault_name(const Fault *fault);
