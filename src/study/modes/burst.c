// The burst bot: each sentence opens with the state that it is in.
#include "study/modes/mode.h"

#include "study/modes/shots.h"

#include <assert.h>

static const CodeSpot states[] = {{N_("Searching"), "sim/modes/burst.c", "searching", 0},
                                  {N_("Thinking"), "sim/modes/burst.c", "thinking", 0},
                                  {N_("Shooting"), "sim/modes/burst.c", "shooting", 0}};
static_assert(COUNT(states) == BOT_STATE_COUNT, "every state has its code");

const char *burst_state_title(BotState state) {
    return states[state].title;
}

static Sentence searching(const History *history, int now) {
    const Terms *terms = history_terms(history);
    const Frame *frame = history_frame(history, now);
    if (frame->action == ACTION_SIGHT)
        return say(terms,
                   "Searching: {the shooter} sees {the target} at {place}. One look tells where it "
                   "is, but not where it is going.",
                   AS_POINT("place", frame->target, DECIMALS(1)));
    return words_then(
        say(terms, "Searching: {the shooter} turns until {the target} is in its view."),
        shots_outcome(history, now));
}

static Sentence thinking(const History *history, int now) {
    const Frame *frame = history_frame(history, now);
    const char *pattern =
        frame->action == ACTION_LOSE
            ? N_("Thinking: {the target} moved out of view before the second look, so {the "
                 "shooter} cannot tell where it is going.")
        : frame->action == ACTION_NO_AIM
            ? N_("Thinking: two looks show {the target} moving at {speed}, but the method finds no "
                 "way to meet it.")
            : N_("Thinking: two looks show {the target} moving at {speed}. {The shooter} plans {n} "
                 "{n|shot|shots} for where it will be if it keeps going.");
    return say(history_terms(history), pattern, AS_SPEED("speed", vec_length(frame->bot.estimate)),
               AS_NUMBER("n", frame->bot.planned));
}

static Sentence shooting(const History *history, int now) {
    const BotFrame *bot = &history_frame(history, now)->bot;
    return words_then(
        say(history_terms(history),
            "Shooting: {spent} of {n} planned {n|shot|shots} fired, without looking again.",
            AS_NUMBER("spent", bot->spent), AS_NUMBER("n", bot->planned)),
        shots_outcome(history, now));
}

static Sentence doing(const History *history, int now) {
    static Sentence (*const by_state[])(const History *, int) = {searching, thinking, shooting};
    static_assert(COUNT(by_state) == BOT_STATE_COUNT, "every state has its sentence");
    return by_state[history_frame(history, now)->bot.state](history, now);
}

static int code(const Rules *rules, const Frame *frame, CodeSpot spots[MAX_CODE_SPOTS]) {
    (void)rules;
    spots[0] = states[frame->bot.state];
    spots[0].line = frame->line;
    return 1;
}

static double frames(const Rules *rules) {
    return 240 + (rules->burst.shots - 1.0) * rules->burst.interval + rules->delay;
}

// While it thinks, its sentence has no room for how the shot ended.
static int telling(const History *history, int until) {
    const int now = shots_telling(history, until);
    return history_frame(history, now)->bot.state == BOT_THINKING ? min_int(now + 1, until) : now;
}

static double swing(const Rules *rules, const Frame *frame, const Frame *next) {
    (void)next;
    return frame->action == ACTION_SWEEP ? rules->burst.sweep : 0;
}

// A state's region of code is named as the state is.
static const char *state_name(const Frame *frame) {
    return states[frame->bot.state].region;
}

static const char *remark(const Frame *frame) {
    static const char *const doings[BOT_STATE_COUNT] = {
        NC_("a burst", "searching"), NC_("a burst", "thinking"), NC_("a burst", "shooting")};
    return doings[frame->bot.state];
}

const ModeStudy burst_study = {.sentence = doing,
                               .fault = shots_fault,
                               .code = code,
                               .frames = frames,
                               .telling = telling,
                               .swing = swing,
                               .breeds = true,
                               .columns = {{"state", state_name, true}},
                               .remark = remark};
