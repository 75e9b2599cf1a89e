// The faults that come from a wrong picture of the world, and the choice of which fault to name.
#include "study/fault/fault.h"

#include "base/number.h"

static Number shown(double value) {
    return number_short(value, 2);
}

static Finding wrong_model(const Study *study) {
    const Rules *rules = &study->scene.rules;
    const Result *result = &study->result;
    const char *name = study->solver->name;
    const double t = result->solution.time > 0        ? result->solution.time
                     : isnan(result_earliest(result)) ? study->frames
                                                      : result_earliest(result);
    const double drop = study_gravity_differs(study) ? fabs(rules->bullet.gravity) * t * t / 2 : -1;
    const double carry =
        study_inheritance_differs(study) ? vec_length(rules->shooter.velocity) * t : -1;
    const double stray =
        study_motion_differs(study)
            ? vec_distance(study_predicted(study, t), study_ship(study, 0, t).position)
            : -1;

    if (drop >= fmax(carry, stray))
        return (Finding){"ignored gravity",
                         sentence("The %s solver takes no account of gravity, which moves the "
                                  "bullet %s px in %s frames.",
                                  name, shown(drop).text, shown(t).text),
                         REMEDY_EARLIEST, false};
    if (carry >= stray && rules->bullet.inherit)
        return (Finding){"ignored inherited velocity",
                         sentence("The bullet inherits the shooter’s velocity, which carries it %s "
                                  "px in %s frames. The aim leaves that out.",
                                  shown(carry).text, shown(t).text),
                         REMEDY_QUADRATIC, false};
    if (carry >= stray)
        return (Finding){"assumed inherited velocity",
                         sentence("The aim counts on the shooter’s velocity to carry the bullet %s "
                                  "px in %s frames, but this bullet does not inherit it.",
                                  shown(carry).text, shown(t).text),
                         REMEDY_TRIANGLE, false};
    const char *belief = rules->arena.wrap ? "the target to fly on as predicted, with no edges"
                         : study->problem.settings.predict == PREDICT_TURN
                             ? "the target to keep its present turn"
                             : "the target to keep its velocity";
    return (Finding){"wrong motion model",
                     sentence("The solver expects %s, but by t = %s it is %s px from that place.",
                              belief, shown(t).text, shown(stray).text),
                     rules->target.path == PATH_CIRCLE ? REMEDY_TURN : REMEDY_PATH, false};
}

static Finding late_shot(const Study *study) {
    const double delay = study->scene.rules.delay;
    return (Finding){"fired late",
                     sentence("The shot leaves %s frame%s after it is aimed, and the stale aim "
                              "moves it by %s px.",
                              shown(delay).text, delay == 1 ? "" : "s",
                              shown(vec_length(study->causes.delay)).text),
                     REMEDY_NO_DELAY, false};
}

// The figure that a finding gives is then only a part of the miss.
static Finding among_causes(const Study *study, Finding finding) {
    const Causes *causes = &study->causes;
    const double radius = study->scene.rules.target.radius;
    const int count = (vec_length(causes->solver) > radius) + (vec_length(causes->model) > radius) +
                      (vec_length(causes->delay) > radius);
    if (count > 1)
        finding.why =
            sentence("%s It is one of %s causes.", finding.why.text, count == 2 ? "two" : "three");
    return finding;
}

static Finding diagnose(const Study *study) {
    const Rules *rules = &study->scene.rules;
    const Result *result = &study->result;
    if (rules->mode == MODE_SINGLE && rules->by_hand)
        return (Finding){0};
    const bool chosen = study_intercept_chosen(study);
    const Finding method = chosen ? (Finding){0} : fault_in_method(study);
    if (method.name && !method.slight)
        return method;
    if (result->verdict == VERDICT_IMPOSSIBLE)
        return (Finding){0};

    const bool failed = verdict_fails(result->verdict) && !(chosen && result_hit(result));
    const double own = vec_length(study->causes.solver), model = vec_length(study->causes.model),
                 delay = vec_length(study->causes.delay);
    const double least = fmax(method.name ? own : 0, failed ? 0 : FAULT_VISIBLE);
    if (delay > fmax(least, model))
        return among_causes(study, late_shot(study));
    if (model > least || (failed && !method.name && study_prediction_differs(study)))
        return among_causes(study, wrong_model(study));
    if (method.name || !failed)
        return method;
    if (result->solution.fires && !result->shot.hit)
        return (Finding){"not exact enough",
                         sentence("The aim is %s px out, and the target’s radius is %s px.",
                                  number_digits(result->shot.miss, 3).text,
                                  number_digits(rules->target.radius, 3).text),
                         REMEDY_EARLIEST, true};
    return (Finding){"lost to rounding",
                     sentence("The intercept is so marginal that rounding decides whether it is "
                              "found."),
                     REMEDY_EARLIEST, false};
}

Fault fault_find(const Study *study) {
    const Finding finding = diagnose(study);
    Fault fault = {.name = finding.name, .why = finding.why};
    if (finding.name)
        fault_find_repair(study, finding.remedy, &fault);
    return fault;
}
