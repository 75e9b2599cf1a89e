// Either the target's distance is set against how far the bullet goes, or, where that would not
// decide it, the distance between the two is measured at their closest.
#include "study/words/check.h"

#include "base/words/words.h"
#include "sim/gun.h"
#include "study/words/explain.h"
#include "study/words/parts.h"
#include "study/words/sheet.h"

#include <string.h>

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

// With both drag and gravity no sum gives the reach, so the check is of a flight with no air.
static bool leaves_out_air(const Study *study) {
    const Bullet aimed = bullet_as_aimed(study->scene.rules.bullet);
    return bullet_curves(&aimed) && aimed.gravity > 0;
}

// A bullet that steers stops just as it reaches the hit radius.
static bool stops_at_radius(const Study *study) {
    const double radius = study->scene.rules.target.radius;
    return study_steers(study) && study->result.shot.hit &&
           fabs(study->result.shot.miss - radius) <= 1e-4 * radius;
}

// Whether the method's picture of the world is the true one, on the same clock.
static bool is_foreseen(const Study *study) {
    return !study_prediction_differs(study) && rules_wait(&study->scene.rules) == leaving_of(study);
}

// How far gravity and whatever carries the bullet move it in the time.
static Vec2 drift_of(const Study *study, double t) {
    const Rules *rules = &study->scene.rules;
    const Bullet aimed = bullet_as_aimed(rules->bullet);
    return vec_add(vec_scale(bullet_carry(&aimed, rules->shooter.velocity), t),
                   vec(0, aimed.gravity * t * t / 2));
}

// Whether the plot of the gap shows the hit, and needs no aim point.
static bool gap_shows_hit(const Study *study) {
    const Construction construction = study->trace.construction;
    const double t = frame_of(study) - leaving_of(study);
    return result_hit(&study->result) && study->goal == GOAL_MEET && flies_simply(study) &&
           is_foreseen(study) && !rules_by_hand(&study->scene.rules) &&
           vec_length(drift_of(study, t)) == 0 && construction != CONSTRUCTION_DIRECT &&
           construction != CONSTRUCTION_POLAR && study->roots.count > 0 &&
           fabs(study->roots.at[roots_nearest(&study->roots, t)] - t) < CENTRED * t;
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

// Whether the rounding makes a short side look as long as the long one.
static bool sides_look_equal(const Sheet *sheet) {
    return fmax(sheet_shown(sheet, "x"), sheet_shown(sheet, "y")) >= sheet_shown(sheet, "length");
}

static const char LONG_SIDE[] = "\\root[{x}² + {y}²]";

// Gives the short sides the digits that Pythagoras needs, before any line shows them.
static void refine_sides(Sheet *sheet) {
    if (sheet_shown(sheet, "x") != 0 && sheet_shown(sheet, "y") != 0)
        sheet_refine(sheet, (const char *[]){"x", "y", NULL}, &(SheetSum){LONG_SIDE, "length"}, 1);
}

// The arena can light the short sides at the time `lit`, unless that is NaN.
static void put_sides(Sheet *sheet, Vec2 way, Quantity length, double lit) {
    const bool linked = !isnan(lit);
    const Quantity x = AS_LENGTH("x", fabs(way.x), FROM_AT(linked ? SOURCE_X : SOURCE_NONE, lit));
    const Quantity y = AS_LENGTH("y", fabs(way.y), FROM_AT(linked ? SOURCE_Y : SOURCE_NONE, lit));
    length.name = "length";
    sheet_put(sheet, length);
    // One more figure is given only where that tells the sides apart.
    static const double sizes[] = {1, 0.1, 1};
    const int count = sheet->count;
    for (int i = 0; i < COUNT(sizes); i++) {
        sheet->count = count;
        sheet_put(sheet, explain_length(sheet->terms, x, sizes[i] * length.value));
        sheet_put(sheet, explain_length(sheet->terms, y, sizes[i] * length.value));
        if (!sides_look_equal(sheet) || sheet_shown(sheet, "x") * sheet_shown(sheet, "y") == 0)
            break;
    }
    refine_sides(sheet);
}

// Writes the line of Pythagoras for the sides that were put, and fills in the triangle.
static void write_triangle(Sheet *sheet, Vec2 way) {
    const char *title = tr("distance");
    way = vec(sheet_shown(sheet, "x") == 0 ? 0 : way.x, sheet_shown(sheet, "y") == 0 ? 0 : way.y);
    const bool flat = way.x == 0 || way.y == 0;
    if (!flat)
        sheet_add_note(sheet, N_("Pythagoras gives the sketch’s long side."));
    const bool rough = !flat && sides_look_equal(sheet);
    sheet_result(sheet,
                 flat ? label("%s = ", title).text
                      : label("%s = %s %s ", title, LONG_SIDE,
                              rough ? "≈" : sheet_is(sheet, LONG_SIDE, NULL, "length"))
                            .text,
                 "length");
    CheckTriangle *triangle = &sheet->check->triangle;
    triangle->way = way;
    triangle->length = source_belongs(sheet_number(sheet, "length").source);
    triangle->across = side_label(sheet, side_words(sheet, way, false), flat ? "length" : "x");
    triangle->upright = side_label(sheet, side_words(sheet, way, true), flat ? "length" : "y");
    triangle->slope =
        flat ? (Label){0} : side_label(sheet, rough ? "≈ {side}" : "{side}", "length");
}

static void write_words(Sheet *sheet, const char *words) {
    sheet_add_note(sheet, words);
    sheet_line(sheet, "");
}

static bool gap_is_least(const Study *study, double t) {
    return study_bdif(study, t) < fmin(study_bdif(study, 0.95 * t), study_bdif(study, 1.05 * t));
}

static const char *time_words(const Study *study, double t) {
    if (!is_fired(study))
        return !isnan(result_earliest(&study->result)) ? N_("A meeting is possible after {t}.")
               : gap_is_least(study, t)                ? N_("The best chance comes after {t}.")
                                                       : N_("The picture stops after {t}.");
    if (study_lands(study))
        return N_("{The bullet} reaches the bank after {t}.");
    if (frame_of(study) <= leaving_of(study))
        return N_("They are closest as {the bullet} leaves.");
    if (stops_at_radius(study))
        return N_("{The bullet} reaches the hit zone after {t}.");
    if (result_cut_short(&study->result))
        return N_("The picture stops after {t}.");
    return gap_shows_hit(study) ? N_("The plot shows a meeting after {t}.")
                                : N_("In the picture, they are closest after {t}.");
}

// The time, and then what the triangle measures.
static void write_opening(Sheet *sheet, const char *measured) {
    const Quantity t = AS_TIME("t", sheet->check->time, FROM_AT(SOURCE_TIME, sheet->check->time));
    Quantity hours = t;
    hours.name = "hours";
    hours.in_scene_unit = true;
    sheet_put(sheet, t);
    sheet->next.note = say(sheet->terms, time_words(sheet->study, t.value), t);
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
        stops_at_radius(study)
            ? N_("The hit zone’s radius is set to {radius}. They are that close, so it is a hit.")
        : study->result.shot.hit
            ? N_("The hit zone’s radius is set to {radius}. They are within that, so it is a hit.")
            : N_("The hit zone’s radius is set to {radius}. They are further apart, so it is a "
                 "miss."));
}

static void write_closest(Sheet *sheet, Vec2 apart) {
    const Study *study = sheet->study;
    const bool meeting = study->goal == GOAL_MEET, lands = study_lands(study);
    const bool touches = study_steers(study) && study->result.shot.hit;
    const Quantity length =
        touches   ? AS_LENGTH("length", vec_length(apart), DIGITS(4), FROM(SOURCE_MISS))
        : lands   ? AS_LENGTH("length", vec_length(apart), DECIMALS(1))
        : meeting ? explain_miss(study)
                  : AS_LENGTH("length", vec_length(apart), FROM(SOURCE_NEAREST));
    write_opening(sheet, N_("Measure from {the bullet} to {the target} at that moment:"));
    name_ends(sheet, N_("{bullet}"), N_("{target}"));
    put_sides(sheet, apart, length, NAN);
    write_triangle(sheet, apart);
    if (result_hit(&study->result))
        sheet->check->triangle.length = OF_NEITHER;
    if (meeting && !lands)
        write_radius(sheet);
    else
        write_words(sheet, lands ? N_("So it does not land at {the target}.")
                                 : N_("On this heading they never get nearer than that."));
}

static Quantity distance_of(const Sheet *sheet, Vec2 way, double lit) {
    const double distance = vec_length(way);
    return explain_length(
        sheet->terms,
        AS_LENGTH("length", distance, FROM_AT(isnan(lit) ? SOURCE_NONE : SOURCE_DISTANCE, lit)),
        distance);
}

static const char *side_name(const Sheet *sheet, double way, bool upright) {
    if (sheet->terms->units.axes != AXES_COMPASS)
        return !upright ? N_("across") : way < 0 ? N_("up") : N_("down");
    if (upright)
        return way < 0 ? N_("north") : N_("south");
    return way < 0 ? N_("west") : N_("east");
}

// Writes the bullet's side under the name of the target's, and returns whether they look the same.
static bool write_own_side(Sheet *sheet, Vec2 bullet, bool upright) {
    const char *side = upright ? "y" : "x";
    const double way = upright ? bullet.y : bullet.x;
    if (sheet_shown(sheet, side) == 0)
        return true;
    Quantity own = sheet_number(sheet, side);
    own.name = upright ? "own_y" : "own_x";
    own.value = fabs(way);
    sheet_put(sheet, own);
    sheet_result(sheet, label("%s = ", tr(side_name(sheet, way, upright))).text, own.name);
    return sheet_shown(sheet, own.name) == sheet_shown(sheet, side);
}

// For a bullet that steers or is slowed, no sum gives its place.
static void write_places(Sheet *sheet, Vec2 target, Vec2 bullet) {
    write_opening(sheet, N_("Measure where {the target} is at that moment:"));
    name_ends(sheet, N_("{shooter}"), N_("{target}"));
    put_sides(sheet, target, distance_of(sheet, target, NAN), NAN);
    write_triangle(sheet, target);
    sheet_add_note(
        sheet, study_steers(sheet->study)
                   ? N_("{The bullet} steers, so measure its place in the picture too:")
                   : N_("{The bullet}’s speed changes, so measure its place in the picture too:"));
    const bool same_x = write_own_side(sheet, bullet, false);
    const bool same_y = write_own_side(sheet, bullet, true);
    write_words(sheet, same_x && same_y ? N_("Both are in the same place, so they meet.")
                                        : N_("Both are in nearly the same place, so it is a hit."));
}

// Where the target is from the bullet's start, and where the aim point is from the target.
typedef struct WayWords {
    const char *target, *aim;
} WayWords;

static WayWords way_words(const Sheet *sheet, double way, bool upright) {
    static const WayWords words[] = {
        {N_("{The target} is then {from} left of where {the bullet} started."),
         N_("The aim point is {drift} further left.")},
        {N_("{The target} is then {from} right of where {the bullet} started."),
         N_("The aim point is {drift} further right.")},
        {N_("{The target} is then {from} above where {the bullet} started."),
         N_("The aim point is {drift} higher.")},
        {N_("{The target} is then {from} below where {the bullet} started."),
         N_("The aim point is {drift} lower.")},
        {N_("{The target} is then {from} west of where {the bullet} started."),
         N_("The aim point is {drift} further west.")},
        {N_("{The target} is then {from} east of where {the bullet} started."),
         N_("The aim point is {drift} further east.")},
        {N_("{The target} is then {from} north of where {the bullet} started."),
         N_("The aim point is {drift} further north.")},
        {N_("{The target} is then {from} south of where {the bullet} started."),
         N_("The aim point is {drift} further south.")}};
    const bool compass = sheet->terms->units.axes == AXES_COMPASS;
    return words[(compass ? 4 : 0) + (upright ? 2 : 0) + (way < 0 ? 0 : 1)];
}

// The step from the target's side to the aim point's.
typedef struct Shift {
    const char *sum; // NULL unless the drift changes only one side
    bool upright;
    double from, by, way;
} Shift;

// It settles the drift's digits, so it comes before the drift is written.
static Shift put_shift(Sheet *sheet, Vec2 target, Vec2 drift, double size) {
    const bool upright = fabs(drift.y) > fabs(drift.x);
    const double from = upright ? target.y : target.x, by = upright ? drift.y : drift.x;
    if (fabs(upright ? drift.x : drift.y) > 1e-9 * size || fabs(from) < 1e-4 * size)
        return (Shift){0};
    const char *side = upright ? "y" : "x";
    const double way = sheet_shown(sheet, side) == 0 ? from : from - by;
    const char *sum = from * by < 0    ? "{from} + {drift}"
                      : from * way > 0 ? "{from} − {drift}"
                                       : "{drift} − {from}";
    sheet_put(sheet, explain_length(sheet->terms, AS_LENGTH("from", fabs(from)), size));
    sheet_refine(sheet, (const char *[]){"from", "drift", NULL}, &(SheetSum){sum, side}, 1);
    return (Shift){sum, upright, from, by, way};
}

static void write_shift(Sheet *sheet, Shift shift) {
    sheet_add_note(sheet, way_words(sheet, shift.from, shift.upright).target);
    sheet_add_note(sheet, way_words(sheet, -shift.by, shift.upright).aim);
    sheet_sum(sheet, side_name(sheet, shift.way, shift.upright), shift.sum,
              shift.upright ? "y" : "x");
}

static void write_drift(Sheet *sheet, Vec2 target, double size) {
    const Rules *rules = &sheet->study->scene.rules;
    const Bullet aimed = bullet_as_aimed(rules->bullet);
    const double t = sheet->check->time, fall = aimed.gravity * t * t / 2;
    const double carry = vec_length(bullet_carry(&aimed, rules->shooter.velocity));
    const bool falls = fall > 0, carried = carry > 0;
    const char *fall_name = carried ? "fall" : "drift";
    if (falls)
        sheet_put(sheet, explain_length(sheet->terms, AS_LENGTH(fall_name, fall), size));
    if (carried)
        sheet_put(sheet, explain_length(sheet->terms, AS_LENGTH("drift", carry * t), size));
    const Shift shift =
        falls != carried ? put_shift(sheet, target, drift_of(sheet->study, t), size) : (Shift){0};
    if (falls) {
        sheet_put(sheet, AS(DIM_ACCELERATION, "g", aimed.gravity, DIGITS(4), FROM(SOURCE_GRAVITY)));
        sheet_add_note(sheet, N_("Gravity is {g}, and {the bullet} falls gravity × time² ÷ 2."));
        sheet_sum(sheet, NC_("a noun", "fall"), "{g} × {t}² ÷ 2", fall_name);
    }
    if (carried) {
        sheet_put(sheet, AS_SPEED("carry", carry));
        sheet_add_note(sheet,
                       aimed.inherit
                           ? N_("{The shooter} moves at {carry}, and carries {the bullet} along.")
                           : N_("{The current} moves at {carry}, and carries {the bullet} along."));
        sheet_sum(sheet, N_("drift"), "{carry} × {t}", "drift");
    }
    if (shift.sum)
        write_shift(sheet, shift);
    else if (falls && carried)
        sheet_add_note(
            sheet,
            N_("The aim point is {fall} above {the target}, and then {drift} against the drift."));
    else if (falls || carried)
        sheet_add_note(
            sheet, falls ? N_("The aim point is {drift} above {the target}.")
                         : N_("The aim point is {drift} from {the target}, against the drift."));
}

static const char *reach_conclusion(const Sheet *sheet) {
    const Study *study = sheet->study;
    const double distance = sheet_shown(sheet, "length"), flown = sheet_shown(sheet, "flown");
    if (is_fired(study))
        return distance == flown ? N_("The two distances are the same, so they meet.")
                                 : N_("The two distances are nearly the same, so it is a hit.");
    if (leaves_out_air(study))
        return flown < distance ? N_("That is too short, even without the air.")
                                : N_("That would be far enough, but the air slows {the bullet}.");
    if (fabs(distance - flown) <= CENTRED * distance && !isnan(result_earliest(&study->result)))
        return N_("The distances agree, so a shot could have hit.");
    if (flown >= distance)
        return N_("It would go far enough, but the method finds no aim.");
    return study->roots.count == 0 && isnan(result_earliest(&study->result))
               ? N_("That is too short, and the plot shows that no time works.")
               : N_("That is too short, so they cannot meet at this time.");
}

static void write_reach(Sheet *sheet, Vec2 target) {
    const Study *study = sheet->study;
    const Rules *rules = &study->scene.rules;
    const double t = sheet->check->time, lit = is_foreseen(study) ? t : NAN;
    const Bullet aimed = bullet_as_aimed(rules->bullet);
    const Vec2 drift = drift_of(study, t), way = vec_sub(target, drift);
    const bool drifts = vec_length(drift) > 0;
    sheet->check->at_most = bullet_curves(&aimed) && !leaves_out_air(study);
    sheet->check->drift = drift;
    write_opening(sheet, leaves_out_air(study)
                             ? N_("Leave out the air, and measure to the aim point:")
                         : drifts ? N_("Measure to the aim point:")
                                  : N_("Measure where {the target} is at that moment:"));
    name_ends(sheet, N_("{shooter}"), drifts ? N_("aim point") : N_("{target}"));
    put_sides(sheet, way, distance_of(sheet, way, lit), lit);
    write_drift(sheet, target, fmax(vec_length(way), 1e-9));
    write_triangle(sheet, way);
    sheet_put(sheet, AS_SPEED("s", gun_speed(rules), FROM(SOURCE_BULLET_SPEED)));
    sheet_put(sheet, explain_length(sheet->terms,
                                    AS_LENGTH("flown", gun_speed(rules) * t,
                                              FROM_AT(isnan(lit) ? SOURCE_NONE : SOURCE_REACH, t)),
                                    vec_length(way)));
    sheet_add_note(sheet, sheet->check->at_most
                              ? N_("{The bullet} starts at {s}, and the air slows it.")
                          : aimed.gravity > 0 ? N_("Without gravity, {the bullet} would go {s}.")
                                              : N_("{The bullet} goes {s} for {t}."));
    if (strcmp(units_name(&sheet->terms->units, DIM_SPEED).text, "knots") == 0)
        sheet_add_note(sheet, N_("A knot is one nautical mile (nmi) an hour."));
    sheet_sum(sheet, sheet->check->at_most ? N_("at most") : N_("travelled"), "{s} × {t}", "flown");
    write_words(sheet, reach_conclusion(sheet));
}

// For a shot that is not fired. In still air, drag only shortens a reach that is too short already.
static bool reach_decides(const Study *study, double distance, double t) {
    const Bullet aimed = bullet_as_aimed(study->scene.rules.bullet);
    if (study->goal != GOAL_MEET || !(distance > 0) || aimed.gravity < 0)
        return false;
    if (!bullet_curves(&aimed))
        return true;
    if (aimed.inherit || vec_length(aimed.air.wind) > 0 || air_has_current(&aimed.air))
        return false;
    return leaves_out_air(study) ? isnan(result_earliest(&study->result))
                                 : aimed.speed * t < distance;
}

// From where the bullet leaves.
static Vec2 target_at(const Study *study, double frame) {
    return vec_sub(study_ship(study, 0, frame).position, study_shooter(study, leaving_of(study)));
}

// Whether the check sets a distance against speed × time.
static bool measures_reach(const Study *study) {
    const Shot *shot = &study->result.shot;
    const double frame = frame_of(study), distance = vec_length(target_at(study, frame));
    return is_fired(study) ? shot->hit && shot->miss < CENTRED * distance && flies_simply(study)
                           : reach_decides(study, distance, frame - leaving_of(study));
}

static void write_check(Sheet *sheet) {
    const Study *study = sheet->study;
    const Shot *shot = &study->result.shot;
    const double frame = frame_of(study);
    const Vec2 start = study_shooter(study, leaving_of(study));
    const Vec2 target = target_at(study, frame);
    if (!is_fired(study)) {
        if (measures_reach(study))
            write_reach(sheet, target);
        return;
    }
    const Vec2 bullet = vec_sub(shot_position(shot, frame), start), apart = vec_sub(target, bullet);
    // A target that wraps round the edge may be in two places at its closest.
    if (!study_lands(study) &&
        !(fabs(vec_length(apart) - shot->miss) <= 1e-3 * shot->miss + 1e-6 * vec_length(target)))
        return;
    if (measures_reach(study))
        write_reach(sheet, target);
    else if (shot->hit && shot->miss < CENTRED / 20 * vec_length(target))
        write_places(sheet, target, bullet);
    else if (vec_length(apart) > 0)
        write_closest(sheet, apart);
}

// The closest moment is one of the samples, and the curve goes on past it if the bullet does.
// For a miss it covers as much of the run as those even steps allow, and a steered bullet is
// followed for twice the time if its way is known that far.
static void sample_distances(const Study *study, ShotCheck *check) {
    const Shot *shot = &study->result.shot;
    const bool goes_on = !study_steers(study) && !study_lands(study) &&
                         shot->fired + 1.5 * check->time <= shot->ends;
    const double run = fmin(study->frames, shot->ends) - shot->fired;
    check->span = check->time > 0 ? check->time * (goes_on ? 1.5 : 1) : run;
    const Track *track = shot->track;
    const double steered = track && track->count > 0 ? track->knots[track->count - 1].t : 0;
    const double longest =
        fmax(run, fmin(2 * check->time, fmin(steered, shot->ends - shot->fired)));
    if (!shot->hit && check->closest && check->time > 0 && longest > check->span)
        check->span = check->time * CHECK_SAMPLES / ceil(CHECK_SAMPLES * check->time / longest);
    Flight cursor = {0};
    for (int i = 0; i <= CHECK_SAMPLES; i++) {
        const double frame = shot->fired + check->span * i / CHECK_SAMPLES;
        check->apart[i] = vec_distance(shot_follow(shot, &cursor, frame).position,
                                       study_ship(study, 0, frame).position);
    }
}

// With drag, speed × time is only a limit, and says nothing once it is enough.
static void sample_reach(const Study *study, ShotCheck *check) {
    const Bullet aimed = bullet_as_aimed(study->scene.rules.bullet);
    for (int i = 0; i <= CHECK_SAMPLES; i++) {
        const double t = 3 * check->time * i / CHECK_SAMPLES;
        check->apart[i] = vec_distance(target_at(study, leaving_of(study) + t), drift_of(study, t));
        if (bullet_curves(&aimed) && check->apart[i] <= aimed.speed * t)
            return;
    }
    check->span = 3 * check->time;
}

void shot_check_of(const Study *study, ShotCheck *check) {
    check->sums.count = 0;
    check->span = 0;
    check->at_most = false;
    check->drift = vec(0, 0);
    check->time = frame_of(study) - leaving_of(study);
    check->closest = is_fired(study) && !study_lands(study) && !stops_at_radius(study) &&
                     !result_cut_short(&study->result);
    if (result_fault(&study->result) != SCRIPT_FINE || !isfinite(check->time))
        return;
    sheet_fill(study, &check->sums, check, write_check);
    if (check->sums.count == 0 || study->goal != GOAL_MEET)
        return;
    if (!is_fired(study))
        sample_reach(study, check);
    else if (!gap_shows_hit(study))
        sample_distances(study, check);
}
