#include "study/words/verdicts.h"

#include <assert.h>

static const struct {
    const char *title, *meaning;
} words[] = {
    {"hit", "{The bullet} hits {the target} at the first meeting."},
    {"hit later", "{The bullet} hits, but it could have met {the target} sooner."},
    {"false claim", "The method names a time of meeting, but the two cannot meet then."},
    {"missed", "A meeting is possible, but the shot misses or is never fired."},
    {"no meeting",
     "No way for {the bullet} to meet {the target} was found, and the method claims none."},
};
static_assert(COUNT(words) == VERDICT_COUNT, "every verdict has its words");

const char *verdict_title(Verdict verdict) {
    return words[verdict].title;
}

const char *verdict_meaning(Verdict verdict) {
    return words[verdict].meaning;
}
