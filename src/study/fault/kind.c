#include "study/fault/kind.h"

#include <assert.h>
#include <string.h>

enum { MOST_QUANTITIES = 8 };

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
        words_tell_apart(terms, pair[0], pair[1]);
    return (Fault){.kind = kind,
                   .title = words_label(terms, kind->title, shown),
                   .why = words_sentence(terms, kind->why, shown)};
}

Fault fault_offer(const Terms *terms, Fault fault, const Repair *repair) {
    if (!repair)
        return fault;
    fault.repair_key = repair->key;
    fault.repair_value = repair->value;
    fault.repair = say_label(terms, repair->label);
    return fault;
}

const char *fault_name(const Fault *fault) {
    return fault->kind ? fault->kind->name : NULL;
}
