#include "study/words/verdicts.h"

#include "base/words/language.h"

#include <assert.h>

static const struct {
    const char *title, *meaning;
} words[] = {
    {NC_("a result", "hit"), N_("{The bullet} hits {the target} at the first meeting.")},
    {N_("hit later"), N_("{The bullet} hits, but it could have met {the target} sooner.")},
    {N_("false claim"), N_("The method names a time of meeting, but the two cannot meet then.")},
    {NC_("a result", "missed"),
     N_("A meeting is possible, but the shot misses or is never fired.")},
    {N_("no meeting"),
     N_("No way for {the bullet} to meet {the target} was found, and the method claims none.")},
};
static_assert(COUNT(words) == VERDICT_COUNT, "every verdict has its words");

const char *verdict_title(Verdict verdict) {
    return words[verdict].title;
}

const char *verdict_meaning(Verdict verdict) {
    return words[verdict].meaning;
}
