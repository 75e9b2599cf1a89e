// The table of faults.
#include "study/fault/kind.h"

#include <assert.h>

#define FAULT_ROW(id, descriptor) &(descriptor),
static const FaultKind *const kinds[] = {FAULT_LIST(FAULT_ROW)};
static_assert(COUNT(kinds) == FAULT_COUNT, "every fault has a row");

const FaultKind *fault_kind(FaultId id) {
    assert(id < FAULT_COUNT && kinds[id]->id == id);
    return kinds[id];
}

Fault fault_make(const Terms *terms, const FaultKind *kind, const Quantity *quantities) {
    return (Fault){.kind = kind,
                   .title = words_label(terms, kind->title, quantities),
                   .why = words_sentence(terms, kind->why, quantities)};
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
