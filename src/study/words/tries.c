// Each row says why the next try follows from it, and divides only by a number that was given.
#include "study/words/tries.h"

#include "study/shot/sources.h"
#include "study/words/parts.h"

typedef struct Reason {
    const char *why, *brief; // templates
} Reason;

bool time_is_early(const Study *study, double t) {
    return study->roots.count > 0 && t <= study->roots.at[study->roots.count - 1];
}

static Reason reason_for_step(const Study *study, const TraceStep *step) {
    const bool on = step->next > step->t, early = time_is_early(study, step->t);
    if (step->move == MOVE_BRACKET)
        return on ? (Reason){N_("too early: halfway on"), N_("halfway on")}
                  : (Reason){N_("too late: halfway back"), N_("halfway back")};
    if (step->move == MOVE_GROW && step->next == 2 * step->t)
        return (Reason){early ? N_("too early: double it") : N_("short: double it"),
                        N_("double it")};
    if (step->move == MOVE_GROW && step->next == study->problem.settings.horizon)
        return (Reason){N_("on to its time limit"), N_("on to the limit")};
    if (step->bdif > 0 && !early)
        return on ? (Reason){N_("short: on by {stride}"), N_("on by {stride}")}
                  : (Reason){N_("short, yet back by {stride}"), N_("back by {stride}")};
    if (step->bdif > 0)
        return on ? (Reason){N_("too early: on by {stride}"), N_("on by {stride}")}
                  : (Reason){N_("too early, yet back by {stride}"), N_("back by {stride}")};
    return on ? (Reason){N_("too late, yet on by {stride}"), N_("on by {stride}")}
              : (Reason){N_("too late: back by {stride}"), N_("back by {stride}")};
}

static Reason reason_for(const Study *study, const TraceStep *step) {
    if (step->move == MOVE_ACCEPT)
        return (Reason){N_("close enough: aim"), N_("close enough")};
    if (step->move == MOVE_ANSWER)
        return (Reason){N_("stop, and answer"), N_("answer")};
    if (step->move == MOVE_GIVE_UP)
        return (Reason){N_("no answer: give up"), N_("give up")};
    if (step->move == MOVE_UNREACHABLE)
        return (Reason){N_("out of reach: stop"), N_("out of reach")};
    if (!isfinite(step->next) || step->next == step->t)
        return (Reason){"", ""};
    if (step->move == MOVE_CHORD)
        return (Reason){N_("follow the line to 0"), N_("follow the line")};
    if (step->move == MOVE_TANGENT)
        return (Reason){N_("follow the slope to 0"), N_("follow the slope")};
    if (step->move == MOVE_SAFE_SPEED || step->move == MOVE_SAFE_CURVE)
        return (Reason){N_("take a safe step"), N_("a safe step")};
    if (step->move != MOVE_ITERATE)
        return reason_for_step(study, step);
    return step->next > step->t
               ? (Reason){N_("on by gap ÷ {rate:bare}"), N_("on by gap ÷ {rate:bare}")}
               : (Reason){N_("back by gap ÷ {rate:bare}"), N_("back: gap ÷ {rate:bare}")};
}

static Label bare(const Study *study, Quantity number) {
    const Terms *terms = &study->scene.terms;
    const bool noise = number.value != 0 && fabs(units_shown(&terms->units, number.dimension,
                                                             number.value)) < LEAST_PLAIN;
    return say_label(terms, noise ? "≈ 0" : "{it:bare}", number);
}

static TryRow trial_row(const Study *study, int step) {
    const TraceStep *trial = &study->trace.steps[step - 1];
    const Quantity aim = explain_trial_aim(study, step, "it");
    const double turn =
        units_shown(&study->scene.terms.units, DIM_TURN, trial->next - trial->angle);
    const Label why = say_plain_label(trial->move == MOVE_ACCEPT  ? N_("close enough")
                                      : trial->move != MOVE_CHORD ? N_("give up")
                                      : turn > 0                  ? N_("try a larger angle")
                                                                  : N_("try a smaller angle"));
    return (TryRow){bare(study, aim), bare(study, explain_trial_miss(study, step, "it")), why, why};
}

// Whether the try is the answer, with a gap too small to show.
static bool try_is_exact(const Study *study, int step) {
    const TraceStep *try = &study->trace.steps[step - 1];
    return try->move == MOVE_ACCEPT &&
           units_round(&study->scene.terms.units, DIM_LENGTH, try->bdif, 5) == 0;
}

Quantity explain_answer(const Study *study, const char *slot) {
    const Units *units = &study->scene.terms.units;
    const double t = study->result.answer.time;
    return study->solver->family == FAMILY_SEARCH && units->axes == AXES_SCREEN &&
                   source_is_round(units, DIM_TIME, t)
               ? AS_TIME(slot, t, DIGITS(6), FROM_AT(SOURCE_TIME, t))
               : AS_TIME(slot, t, FROM_AT(SOURCE_TIME, t));
}

static Quantity rate_of(const TraceStep *try) {
    return AS_SPEED("rate", fabs(try->bdif / (try->next - try->t)), DIGITS(3), FROM(SOURCE_NONE));
}

TryRow explain_try(const Study *study, int step, bool alone) {
    const TraceStep *try = &study->trace.steps[step - 1];
    if (try->kind == STEP_TRIAL)
        return trial_row(study, step);
    const Reason reason = reason_for(study, try);
    const Quantity numbers[] = {explain_try_stride(study, step, "stride"), rate_of(try), {0}};
    const bool exact = try_is_exact(study, step);
    const Quantity t = exact && alone ? AS_TIME("it", try->t, FROM_AT(SOURCE_TIME, try->t))
                                      : explain_try_time(study, step, "it");
    return (TryRow){bare(study, t),
                    exact && try->bdif != 0 ? label("≈ 0")
                                            : bare(study, explain_try_gap(study, step, "it")),
                    words_label(&study->scene.terms, reason.why, numbers),
                    words_label(&study->scene.terms, reason.brief, numbers)};
}

static Sentence rule_of(const Study *study, int step) {
    const TraceStep *try = &study->trace.steps[step - 1];
    const Bullet *bullet = &study->problem.bullet;
    switch (try->move) {
    case MOVE_GROW:
    case MOVE_BRACKET:
        return tell(
            study,
            study->result.answer.outcome == OUTCOME_UNREACHABLE
                ? N_("From {t}, double the time while {the bullet} falls short, up to a limit "
                     "of {limit}.")
                : N_("From {t}, double the time until it is too late. Then try halfway "
                     "between early and late."),
            AS_TIME("limit", study->problem.settings.horizon),
            explain_try_time(study, try->t > 0 || step == study->trace.count ? step : step + 1,
                             "t"));
    case MOVE_ITERATE:
        return tell(study,
                    "The time needed is the time tried + gap ÷ {speed:bare}, as {the bullet} goes "
                    "{speed}. That is the next try.",
                    AS_SPEED("speed", study->problem.bullet.speed, DIGITS(4)));
    case MOVE_CHORD:
        return tell(study, "On the graph, draw a line through the last two tries. The next try is "
                           "where that line reaches 0.");
    case MOVE_TANGENT:
        return tell(study, "On the graph, go straight on down the curve’s slope. The next try is "
                           "where that line reaches 0.");
    case MOVE_SAFE_SPEED:
    case MOVE_SAFE_CURVE:
        return tell(study, "The dashed line falls as fast as the gap ever could. So it is safe to "
                           "step to where it reaches 0.");
    default:
        return try->move == MOVE_STEP && !bullet_curves(bullet) && bullet->gravity == 0 &&
                       vec_length(bullet_carry(bullet, study->problem.shooter.velocity)) == 0
                   ? tell(study,
                          "For each time, measure the distance to {the target}, and take "
                          "away {speed:bare} × the time. That is the gap.",
                          AS_SPEED("speed", bullet->speed, DIGITS(4), FROM(SOURCE_BULLET_SPEED)))
                   : (Sentence){0};
    }
}

bool tries_need_no_trial(const Study *study) {
    const Trace *trace = &study->trace;
    return study->solver->flies_trials && trace->count == 1 &&
           trace->steps[0].move == MOVE_ACCEPT && study->problem.bullet.air.quadratic == 0;
}

static Sentence trials_rule(const Study *study) {
    return tell(
        study,
        tries_need_no_trial(study)
            ? N_("It starts from the time at which the graph above reaches 0. One trial shot "
                 "confirms it.")
            : N_("Each aim is a guess. The shot is flown in the picture, and its miss is "
                 "measured."));
}

Sentence explain_tries_rule(const Study *study) {
    if (study->solver->flies_trials)
        return trials_rule(study);
    // A chord needs two tries, so the second step can be the first to show the method.
    Sentence rule = {0};
    for (int step = 1; step <= min_int(study->trace.count, 2) && !rule.text[0]; step++) {
        const TraceStep *try = &study->trace.steps[step - 1];
        if (isfinite(try->next) && try->next != try->t)
            rule = rule_of(study, step);
    }
    return rule;
}

// The way that it points, which in a current is not the way that it goes.
static double heading_at(const Shot *shot, double frame) {
    const Vec2 current = shot->track ? shot->track->current : vec(0, 0);
    return vec_angle(vec_sub(shot_body(shot, frame).velocity, current));
}

// Summed in parts, since it may be more than half a turn.
double explain_turned(const Shot *shot, double from, double to) {
    enum { PARTS = 24 };
    double turned = 0, heading = heading_at(shot, from);
    for (int i = 1; i <= PARTS; i++) {
        const double next = heading_at(shot, mix(from, to, (double)i / PARTS));
        turned += fabs(angle_wrap(next - heading));
        heading = next;
    }
    return turned;
}

TryRow explain_chase(const Study *study, double t, double next) {
    const Shot *shot = &study->result.shot;
    const double now = shot->fired + t;
    const double apart = vec_distance(shot_position(shot, now), study_ship(study, 0, now).position);
    const double turn = next > t ? explain_turned(shot, now, shot->fired + next) : 0;
    const Label why = say_label(&study->scene.terms,
                                next <= t    ? (shot->hit ? N_("a hit") : N_("no hit"))
                                : turn < 0.5 ? N_("goes straight on")
                                             : N_("turns {turn}"),
                                AS_ANGLE("turn", turn, DECIMALS(0)));
    return (TryRow){bare(study, AS_TIME("it", t, FROM(SOURCE_NONE))),
                    bare(study, AS_LENGTH("it", apart, DECIMALS(1), FROM(SOURCE_NONE))), why, why};
}

Sentence explain_chase_rule(const Study *study) {
    const Rules *rules = &study->scene.rules;
    const Sentence law =
        tell(study,
             flight_type(&rules->bullet)->holds_bearing
                 ? N_("{The bullet} turns {n} times as fast as the line to {the target} does.")
                 : N_("{The bullet} keeps turning to face {the target}."),
             AS_NUMBER("n", rules->bullet.navigation));
    return words_then(
        law, tell(study, "Each row is measured in the picture. Within {radius} is a hit.",
                  AS_LENGTH("radius", rules->target.radius, DIGITS(4), FROM(SOURCE_RADIUS))));
}
