// The words for a study. Numbers that are shown together add up at the precision shown.
// Steps count from 1; step 0 is the moment before the search.
#pragma once

#include "study/shot/study.h"

// One or two short sentences, about 150 letters at most.
Sentence explain_step(const Study *study, int step);
// Whether a time that the user has picked is too early or too late.
Sentence explain_time(const Study *study, double t);
// While the shot flies; from its closest approach on, the verdict.
Sentence explain_flight(const Study *study, double frame);
// Whether the shot has hit or missed by this frame. One that is never fired always has.
bool explain_decided(const Study *study, double frame);
// What happened, without the reason.
Sentence explain_outcome(const Study *study);
// How near the shot came, as "miss", rounded as every panel shows it.
Quantity explain_miss(const Study *study);
// What happened, and why.
Sentence explain_verdict(const Study *study);
// Which way to change an aim by hand that missed, but not by how much. It may be empty.
Sentence explain_hint(const Study *study);

// A hit is never marked as a failure, whatever went wrong on the way to it.
typedef enum Tone { TONE_NEUTRAL, TONE_HIT, TONE_MISS } Tone;

// The verdict in brief.
typedef struct Badge {
    Tone tone;
    Label outcome; // "Lucky hit"
    Label cause;   // "Jumped over both meetings"; may be empty
} Badge;

Badge explain_badge(const Study *study);

// A probe's row in the table that `solve` prints. Each column keeps one precision for the whole
// trace.
typedef struct ProbeRow {
    Number t, bdif;
    Label then; // "back by 10"
} ProbeRow;

ProbeRow explain_probe(const Study *study, int step);
// "72 m downstream", for a study that lands.
Label explain_landing_place(const Study *study);

// The verdicts in plain words, where many are shown side by side: in the race and on the map.
// "hit", "hit later", "false claim", "missed", "no meeting"
const char *verdict_title(Verdict verdict);
// A template for say().
const char *verdict_meaning(Verdict verdict);
