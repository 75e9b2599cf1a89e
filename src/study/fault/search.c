// A search's fault, unless overflow is what lies behind it.
#include "study/fault/diagnosis.h"

const FaultKind fault_overflow = {.name = VERBATIM("16.16 overflow"),
                                  .title = N_("The numbers overflowed"),
                                  .why = N_("The search cannot store numbers above 32,768, so at "
                                            "{t} it sees a gap of {seen:bare} instead of {right}."),
                                  .repair = &repair_search};

static Fault overflow(const Study *study) {
    if (solver_arithmetic(&study->problem.settings) != ARITHMETIC_FIXED)
        return (Fault){0};
    // The last try first: it is the one that the answer rests on.
    for (int i = study->trace.count - 1; i >= 0; i--) {
        const TraceStep *probe = &study->trace.steps[i];
        const double right = study_bdif(study, probe->t);
        if (fabs(probe->bdif - right) > 1)
            return strike(study, &fault_overflow, AS_TIME("t", probe->t),
                          AS_LENGTH("seen", probe->bdif, DECIMALS(1)),
                          AS_LENGTH("right", right, DECIMALS(1)));
    }
    return (Fault){0};
}

Fault fault_in_search(const Study *study) {
    const bool solved = study->result.answer.outcome == OUTCOME_SOLVED;
    if (!solved && study->roots.count == 0)
        return (Fault){0};
    const Fault fault = solved ? fault_in_accepted(study) : fault_in_abandoned(study);
    if (!fault.kind || fault.kind->slight || (!solved && fault_of_skipping(study).kind))
        return fault;
    const Fault cause = overflow(study);
    return cause.kind ? cause : fault;
}
