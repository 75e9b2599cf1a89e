// The table of faults.
#include "study/fault/kind.h"

#include <assert.h>
#include <string.h>

enum { MOST_QUANTITIES = 8, MOST_PLACES = 12 };

#define FAULT_ROW(id, descriptor) &(descriptor),
static const FaultKind *const kinds[] = {FAULT_LIST(FAULT_ROW)};
static_assert(COUNT(kinds) == FAULT_COUNT, "every fault has a row");

const FaultKind *fault_kind(FaultId id) {
    assert(id < FAULT_COUNT && kinds[id]->id == id);
    return kinds[id];
}

static bool look_alike(const Terms *terms, Quantity a, Quantity b) {
    a.name = b.name = "x";
    return strcmp(say_label(terms, "{x:bare}", a).text, say_label(terms, "{x:bare}", b).text) == 0;
}

void quantities_tell_apart(const Terms *terms, Quantity *a, Quantity *b) {
    if (!(fabs(a->value - b->value) > 1e-10 * fabs(a->value)))
        return;
    for (int places = 4; places <= MOST_PLACES && look_alike(terms, *a, *b); places++) {
        a->rounding = b->rounding = ROUNDING_DIGITS;
        a->places = b->places = places;
    }
}

Fault fault_make(const Terms *terms, const FaultKind *kind, const Quantity *quantities) {
    Quantity shown[MOST_QUANTITIES + 1] = {0}, *pair[2] = {0};
    for (int i = 0; quantities[i].name; i++) {
        assert(i < MOST_QUANTITIES);
        shown[i] = quantities[i];
        for (int side = 0; side < 2 && kind->contrast[side]; side++)
            if (strcmp(kind->contrast[side], shown[i].name) == 0)
                pair[side] = &shown[i];
    }
    if (pair[0] && pair[1])
        quantities_tell_apart(terms, pair[0], pair[1]);
    return (Fault){.kind = kind,
                   .title = words_label(terms, kind->title, shown),
                   .why = words_sentence(terms, kind->why, shown)};
}

Fault fault_offer(const Terms *terms, Fault fault, const Repair *repair) {
    fault.repair_key = repair->key;
    fault.repair_value = repair->value;
    fault.repair = say_label(terms, repair->label);
    return fault;
}

const char *fault_name(const Fault *fault) {
    return fault->kind ? fault->kind->name : NULL;
}
