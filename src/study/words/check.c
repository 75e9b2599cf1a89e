// Either the target's distance is set against how far the bullet goes, or, where that would not
// decide it, the distance between the two is measured at their closest.
#include "study/words/check.h"

#include "base/words/contrast.h"
#include "sim/gun.h"
#include "study/words/explain.h"
#include "study/words/sheet.h"

// A hit that is nearer to the centre than this share of the distance is told as a meeting.
static const double CENTRED = 0.01;

static bool is_fired(const Study *study) {
    return study->result.solution.fires;
}

// On the world's clock.
static double frame_of(const Study *study) {
    return is_fired(study) && !study_lands(study) ? study->result.shot.closest : study->frames;
}

static double leaving_of(const Study *study) {
    return is_fired(study) ? study->result.shot.fired : study->scene.rules.delay;
}

// Whether the bullet's way follows from its speed, a fall and a steady drift.
static bool flies_simply(const Study *study) {
    const Bullet *bullet = &study->scene.rules.bullet;
    return !bullet_curves(bullet) && bullet->gravity >= 0;
}

// Whether the method's picture of the world is the true one, on the same clock.
static bool is_foreseen(const Study *study) {
    return !study_prediction_differs(study) && rules_wait(&study->scene.rules) == leaving_of(study);
}

static bool has_own_plot(const Study *study) {
    const Construction construction = study->trace.construction;
    return is_fired(study) && study->goal == GOAL_MEET &&
           (!flies_simply(study) || !is_foreseen(study) || rules_by_hand(&study->scene.rules) ||
            construction == CONSTRUCTION_DIRECT || construction == CONSTRUCTION_POLAR);
}

// To the place of the third figure of `size`, or to whole units.
static Quantity length_beside(const Sheet *sheet, Quantity length, double size) {
    const Units *units = &sheet->terms->units;
    const double shown = fabs(units_shown(units, DIM_LENGTH, length.value));
    const int last = (int)clamp(floor(log10(units_shown(units, DIM_LENGTH, size))) - 2, -12, 0);
    const double rounded = number_round(shown, -last);
    length.rounding = ROUNDING_DIGITS;
    length.places = rounded > 0 ? max_int(1, (int)floor(log10(shown)) + 1 - last) : 1;
    length.value = rounded > 0 ? length.value : 0;
    return length;
}

static const char *side_words(const Sheet *sheet, Vec2 way, bool upright) {
    if (sheet->terms->units.axes != AXES_COMPASS)
        return !upright ? N_("{side} across") : way.y < 0 ? N_("{side} up") : N_("{side} down");
    if (upright)
        return way.y < 0 ? N_("{side} north") : N_("{side} south");
    return way.x < 0 ? N_("{side} west") : N_("{side} east");
}

static Label side_label(const Sheet *sheet, const char *words, const char *name) {
    Quantity side = sheet_number(sheet, name);
    side.name = "side";
    return say_label(sheet->terms, words, side);
}

// Writes the line of Pythagoras for `length`, and fills in the triangle. The arena can light the
// short sides at the time `lit`, unless that is NaN.
static void write_triangle(Sheet *sheet, const char *title, Vec2 way, Quantity length, double lit) {
    static const char sum[] = "\\root[{x}² + {y}²]";
    const bool linked = !isnan(lit);
    const Quantity x = AS_LENGTH("x", fabs(way.x), FROM_AT(linked ? SOURCE_X : SOURCE_NONE, lit));
    const Quantity y = AS_LENGTH("y", fabs(way.y), FROM_AT(linked ? SOURCE_Y : SOURCE_NONE, lit));
    length.name = "length";
    sheet_put(sheet, length);
    sheet_put(sheet, length_beside(sheet, x, length.value));
    sheet_put(sheet, length_beside(sheet, y, length.value));
    way = vec(sheet_shown(sheet, "x") == 0 ? 0 : way.x, sheet_shown(sheet, "y") == 0 ? 0 : way.y);
    const bool flat = way.x == 0 || way.y == 0;
    if (!flat) {
        sheet_refine(sheet, (const char *[]){"x", "y", NULL}, &(SheetSum){sum, "length"}, 1);
        sheet_add_note(sheet, N_("Pythagoras gives the long side."));
    }
    sheet_result(
        sheet,
        flat ? label("%s = ", tr(title)).text
             : label("%s = %s %s ", tr(title), sum, sheet_is(sheet, sum, NULL, "length")).text,
        "length");
    CheckTriangle *triangle = &sheet->check->triangle;
    triangle->way = way;
    triangle->length = source_belongs(length.source);
    triangle->across = side_label(sheet, side_words(sheet, way, false), flat ? "length" : "x");
    triangle->upright = side_label(sheet, side_words(sheet, way, true), flat ? "length" : "y");
    triangle->slope = flat ? (Label){0} : side_label(sheet, "{side}", "length");
}

static void write_words(Sheet *sheet, const char *words) {
    sheet_add_note(sheet, words);
    sheet_line(sheet, "");
}

static const char *time_words(const Study *study, Quantity t) {
    if (!is_fired(study))
        return isnan(result_earliest(&study->result))
                   ? N_("Nothing is fired. As an example, take the time {t}.")
                   : N_("Nothing is fired, but a meeting is possible after {t}.");
    if (study_lands(study))
        return N_("{The bullet} reaches the bank after {t}.");
    if (frame_of(study) <= leaving_of(study))
        return N_("They are closest as {the bullet} leaves.");

    const double root = study->roots.at[roots_nearest(&study->roots, t.value)];
    const bool plotted = study->result.shot.hit && study->goal == GOAL_MEET &&
                         study->roots.count > 0 &&
                         words_same_digits(&study->scene.terms, t, AS_TIME("t", root));
    return has_own_plot(study) ? N_("The plot shows that they are closest after {t}.")
           : plotted           ? N_("The plot shows a meeting after {t}.")
                               : N_("In the picture, they are closest after {t}.");
}

// The time, and then what the triangle measures.
static void write_opening(Sheet *sheet, const char *measured) {
    const Quantity t = AS_TIME("t", sheet->check->time, FROM_AT(SOURCE_TIME, sheet->check->time));
    Quantity hours = t;
    hours.name = "hours";
    hours.in_scene_unit = true;
    sheet_put(sheet, t);
    sheet->next.note = say(sheet->terms, time_words(sheet->study, t), t);
    if (t.value > 0 && words_in_minutes(&sheet->terms->units, t))
        sheet->next.note =
            words_then(sheet->next.note, say(sheet->terms, "That is {hours}.", hours));
    write_words(sheet, measured);
}

static void name_ends(Sheet *sheet, const char *from, const char *to) {
    sheet->check->triangle.from = say_label(sheet->terms, from);
    sheet->check->triangle.to = say_label(sheet->terms, to);
}

static void write_radius(Sheet *sheet) {
    const Study *study = sheet->study;
    sheet_put(sheet, AS_LENGTH("radius", study->scene.rules.target.radius, DIGITS(4),
                               FROM(SOURCE_RADIUS)));
    write_words(
        sheet,
        study->result.shot.hit
            ? N_("The hit radius is set to {radius}. They are within that, so it is a hit.")
            : N_("The hit radius is set to {radius}. They are further apart, so it is a miss."));
}

static void write_closest(Sheet *sheet, Vec2 apart) {
    const Study *study = sheet->study;
    const bool meeting = study->goal == GOAL_MEET, lands = study_lands(study);
    // A bullet that steers stops just as it reaches the hit radius.
    const bool touches = study_steers(study) && study->result.shot.hit;
    const Quantity length =
        touches   ? AS_LENGTH("length", vec_length(apart), DIGITS(4), FROM(SOURCE_MISS))
        : lands   ? AS_LENGTH("length", vec_length(apart), DECIMALS(1))
        : meeting ? explain_miss(study)
                  : AS_LENGTH("length", vec_length(apart), FROM(SOURCE_NEAREST));
    write_opening(sheet, N_("Measure from {the bullet} to {the target} at that moment:"));
    name_ends(sheet, N_("{bullet}"), N_("{target}"));
    write_triangle(sheet, N_("distance"), apart, length, NAN);
    if (meeting && !lands)
        write_radius(sheet);
    else
        write_words(sheet, lands ? N_("So it does not land at {the target}.")
                                 : N_("On this heading they never get nearer than that."));
}

static Quantity distance_of(const Sheet *sheet, Vec2 way, double lit) {
    const double distance = vec_length(way);
    return length_beside(
        sheet,
        AS_LENGTH("length", distance, FROM_AT(isnan(lit) ? SOURCE_NONE : SOURCE_DISTANCE, lit)),
        distance);
}

// For a bullet that steers or is slowed, no sum gives its place.
static void write_places(Sheet *sheet, Vec2 target, Vec2 bullet) {
    write_opening(sheet, N_("Measure where {the target} is at that moment:"));
    name_ends(sheet, N_("{shooter}"), N_("{target}"));
    write_triangle(sheet, N_("distance"), target, distance_of(sheet, target, NAN), NAN);
    Quantity flown = sheet_number(sheet, "length");
    flown.name = "flown";
    flown.value = vec_length(bullet);
    sheet_put(sheet, flown);
    sheet_add_note(sheet, study_steers(sheet->study)
                              ? N_("{The bullet} steers, so speed × time does not give its "
                                   "distance. Measure that in the same way.")
                              : N_("{The bullet}’s speed changes, so speed × time does not give "
                                   "its distance. Measure that in the same way."));
    sheet_result(sheet, label("%s = ", tr("distance")).text, "flown");
    write_words(sheet, N_("It is as far away, in the same direction, so they meet."));
}

// Returns how far gravity and whatever carries the bullet move it in the time.
static Vec2 write_drift(Sheet *sheet, Vec2 carry, Vec2 target) {
    const double size = vec_length(target);
    const Bullet aimed = bullet_as_aimed(sheet->study->scene.rules.bullet), *bullet = &aimed;
    const double t = sheet->check->time, drop = bullet->gravity * t * t / 2;
    if (drop > 0) {
        sheet_put(sheet,
                  AS(DIM_ACCELERATION, "g", bullet->gravity, DIGITS(4), FROM(SOURCE_GRAVITY)));
        // What carries the bullet up or down is taken off afterwards.
        sheet_put(sheet, length_beside(sheet, AS_LENGTH("height", -target.y), size));
        sheet_put(sheet, length_beside(sheet, AS_LENGTH("aim", drop - target.y), size));
        static const char sum[] = "{height} + {g} × {t}² ÷ 2";
        sheet_refine(sheet, (const char *[]){"height", NULL}, &(SheetSum){sum, "aim"}, 1);
        sheet_add_note(sheet, N_("Measure {the target}’s height above {the shooter}. Add the fall: "
                                 "gravity × time² ÷ 2."));
        sheet_sum(sheet, N_("height"), sum, "aim");
    }
    if (vec_length(carry) > 0) {
        sheet_put(sheet, AS_SPEED("carry", vec_length(carry)));
        sheet_put(sheet, length_beside(sheet, AS_LENGTH("drift", vec_length(carry) * t), size));
        sheet_add_note(sheet, bullet->inherit
                                  ? N_("{The shooter}’s speed carries {the bullet} along. The aim "
                                       "point is that far back from {the target}.")
                                  : N_("{The current} carries {the bullet} along. The aim point is "
                                       "that far back from {the target}."));
        sheet_sum(sheet, N_("drift"), "{carry} × {t}", "drift");
    }
    return vec_add(vec_scale(carry, t), vec(0, drop));
}

static const char *reach_conclusion(const Sheet *sheet) {
    const Study *study = sheet->study;
    const double distance = sheet_shown(sheet, "length"), flown = sheet_shown(sheet, "flown");
    if (is_fired(study))
        return distance == flown ? N_("The two distances are the same, so they meet.")
                                 : N_("The two distances are nearly the same, so it is a hit.");
    if (fabs(distance - flown) <= CENTRED * distance && !isnan(result_earliest(&study->result)))
        return N_("The distances agree, so a shot could have hit.");
    if (flown >= distance)
        return N_("It goes far enough, but nothing is fired.");
    return study->roots.count == 0 && isnan(result_earliest(&study->result))
               ? N_("That is too short. The plot’s curve never comes down to 0, so no time works.")
               : N_("That is too short, so they cannot meet at this time.");
}

static void write_reach(Sheet *sheet, Vec2 target) {
    const Study *study = sheet->study;
    const Rules *rules = &study->scene.rules;
    const double t = sheet->check->time, lit = is_foreseen(study) ? t : NAN;
    const Bullet aimed = bullet_as_aimed(rules->bullet);
    const Vec2 carry = bullet_carry(&aimed, rules->shooter.velocity);
    const bool drifts = aimed.gravity > 0 || vec_length(carry) > 0;
    write_opening(sheet, drifts ? N_("Measure to the point at which it must aim:")
                                : N_("Measure where {the target} is at that moment:"));
    name_ends(sheet, N_("{shooter}"), drifts ? N_("aim point") : N_("{target}"));
    const Vec2 way = vec_sub(target, write_drift(sheet, carry, target));
    write_triangle(sheet, N_("distance"), way, distance_of(sheet, way, lit), lit);
    sheet_put(sheet, AS_SPEED("s", gun_speed(rules), FROM(SOURCE_BULLET_SPEED)));
    sheet_put(sheet, length_beside(sheet,
                                   AS_LENGTH("flown", gun_speed(rules) * t,
                                             FROM_AT(isnan(lit) ? SOURCE_NONE : SOURCE_REACH, t)),
                                   vec_length(way)));
    sheet_add_note(
        sheet, bullet_curves(&aimed)
                   ? N_("The air slows {the bullet}, so it travels less than its speed × the time.")
                   : N_("{The bullet} travels its speed × the time."));
    sheet_sum(sheet, bullet_curves(&aimed) ? N_("at most") : N_("travelled"), "{s} × {t}", "flown");
    write_words(sheet, reach_conclusion(sheet));
}

// For a shot that is not fired. In still air, drag only shortens a reach that is too short already.
static bool reach_decides(const Study *study, double distance, double t) {
    const Bullet aimed = bullet_as_aimed(study->scene.rules.bullet);
    if (study->goal != GOAL_MEET || !(distance > 0) || aimed.gravity < 0)
        return false;
    return !bullet_curves(&aimed) ||
           (aimed.gravity == 0 && !aimed.inherit && vec_length(aimed.air.wind) == 0 &&
            !air_has_current(&aimed.air) && aimed.speed * t < distance);
}

static void write_check(Sheet *sheet) {
    const Study *study = sheet->study;
    const Shot *shot = &study->result.shot;
    const double frame = frame_of(study);
    const Vec2 start = study_shooter(study, leaving_of(study));
    const Vec2 target = vec_sub(study_ship(study, 0, frame).position, start);
    if (!is_fired(study)) {
        if (reach_decides(study, vec_length(target), sheet->check->time))
            write_reach(sheet, target);
        return;
    }
    const Vec2 bullet = vec_sub(shot_position(shot, frame), start), apart = vec_sub(target, bullet);
    // A target that wraps round the edge may be in two places at its closest.
    if (!study_lands(study) &&
        !(fabs(vec_length(apart) - shot->miss) <= 1e-3 * shot->miss + 1e-6 * vec_length(target)))
        return;
    if (shot->hit && shot->miss < CENTRED * vec_length(target) && flies_simply(study))
        write_reach(sheet, target);
    else if (shot->hit && shot->miss < CENTRED / 20 * vec_length(target))
        write_places(sheet, target, bullet);
    else if (vec_length(apart) > 0)
        write_closest(sheet, apart);
}

// The closest moment is one of the samples, and the curve goes on past it if the bullet does.
static void sample_distances(const Study *study, ShotCheck *check) {
    const Shot *shot = &study->result.shot;
    const bool goes_on = !study_steers(study) && !study_lands(study) &&
                         shot->fired + 1.5 * check->time <= shot->ends;
    check->span = check->time > 0 ? check->time * (goes_on ? 1.5 : 1)
                                  : fmin(study->frames, shot->ends) - shot->fired;
    Flight cursor = {0};
    for (int i = 0; i <= CHECK_SAMPLES; i++) {
        const double frame = shot->fired + check->span * i / CHECK_SAMPLES;
        check->apart[i] = vec_distance(shot_follow(shot, &cursor, frame).position,
                                       study_ship(study, 0, frame).position);
    }
}

void shot_check_of(const Study *study, ShotCheck *check) {
    check->sums.count = 0;
    check->span = 0;
    check->time = frame_of(study) - leaving_of(study);
    if (result_fault(&study->result) != SCRIPT_FINE || !isfinite(check->time))
        return;
    sheet_fill(study, &check->sums, check, write_check);
    if (check->sums.count > 0 && has_own_plot(study))
        sample_distances(study, check);
}
