// The words for a boat that comes to a river's bank somewhere other than at its target.
#include "study/words/parts.h"

typedef enum Bank { BANK_OWN, BANK_DOWNSTREAM, BANK_UPSTREAM, BANK_STILL_WATER } Bank;

static const struct {
    const char *whole, *brief;
} words[] = {
    // Translators: a river's bank. Each short text follows "It lands" in a badge.
    [BANK_OWN] =
        {N_("On a heading of {aim}, {the bullet} goes straight into the bank that it starts from."),
         N_("on its own bank")},
    [BANK_DOWNSTREAM] = {N_("On a heading of {aim}, {the bullet} lands {off} downstream of {the "
                            "target}, after {t}."),
                         N_("{off} downstream")},
    [BANK_UPSTREAM] =
        {N_("On a heading of {aim}, {the bullet} lands {off} upstream of {the target}, after {t}."),
         N_("{off} upstream")},
    [BANK_STILL_WATER] = {
        N_("On a heading of {aim}, {the bullet} lands {off} from {the target}, after {t}."),
        N_("{off} away")}};

static Bank bank_of(const Study *study) {
    return study->landing.frame == study->result.shot.fired   ? BANK_OWN
           : !air_has_current(&study->scene.rules.bullet.air) ? BANK_STILL_WATER
           : study->landing.downstream > 0                    ? BANK_DOWNSTREAM
                                                              : BANK_UPSTREAM;
}

static Quantity distance_off(const Study *study) {
    return AS_LENGTH("off", fabs(study->landing.downstream), DIGITS(4), FROM(SOURCE_NONE));
}

Sentence explain_landing(const Study *study) {
    return tell(study, words[bank_of(study)].whole, distance_off(study),
                AS_DIRECTION("aim", study_heading(study), FROM(SOURCE_AIM)),
                AS_TIME("t", study->landing.frame - study->result.shot.fired, FROM(SOURCE_NONE)));
}

Label explain_landing_place(const Study *study) {
    return say_label(&study->scene.terms, words[bank_of(study)].brief, distance_off(study));
}
