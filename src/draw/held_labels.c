#include "draw/held_labels.h"

#include <string.h>

static Label words_of(const Tag *tag) {
    Label words = {{0}};
    int length = 0;
    for (const char *at = tag->title.text; *at; at++) {
        if (text_starts_with(at, "−"))
            at += strlen("−") - 1;
        else if (!strchr("0123456789.,+ ", *at))
            words.text[length++] = *at;
    }
    return words;
}

static bool is_like(const Tag *tag, const Label *words, Colour colour) {
    return memcmp(&tag->colour, &colour, sizeof colour) == 0 &&
           strcmp(words_of(tag).text, words->text) == 0;
}

HeldLabel *held_label_find(HeldLabels *held, const Labels *labels, const Tag *tag) {
    const Label words = words_of(tag);
    int earlier = 0;
    for (const Tag *other = labels->tags; other < tag; other++)
        earlier += is_like(other, &words, tag->colour);
    for (int i = 0; i < held->count; i++)
        if (held->at[i].earlier == earlier && is_like(tag, &held->at[i].words, held->at[i].colour))
            return &held->at[i];
    if (!held->gathering || held->count == MAX_HELD_LABELS)
        return NULL;
    held->at[held->count] = (HeldLabel){.words = words, .colour = tag->colour, .earlier = earlier};
    return &held->at[held->count++];
}

void held_labels_settle(HeldLabels *held) {
    for (int i = 0; i < held->count; i++) {
        HeldLabel *known = &held->at[i];
        memcpy(known->costs, known->gathered, sizeof known->costs);
        memset(known->gathered, 0, sizeof known->gathered);
        known->settled = true;
    }
}
