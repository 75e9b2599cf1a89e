#include "sim/fan.h"

#include "aim/judge.h"
#include "sim/gun.h"
#include "sim/sweep.h"

enum { RAYS = 24, MOST_NARROWINGS = 24, MOST_DIPS = 14, SHORTER_LOOKS = 3, MOST_WORK = 100000 };

typedef struct Fan {
    const Rules *rules;
    Path *path;
    double fired, limit;
    double range; // to the target at the start
    FanFinding best;
} Fan;

typedef struct Trial {
    double angle, time;
    double miss; // signed
    bool passes; // it is nearest on its way, and not as it sets out or is given up
} Trial;

static Trial fly(Fan *fan, double angle, double precision) {
    // A later meeting than the best is of no use, but its neighbours may lead to an earlier one.
    const double limit = fmin(fan->limit, 1.25 * fan->best.time);
    const Body muzzle = {gun_shooter(fan->rules, fan->fired).position,
                         gun_velocity(fan->rules, angle)};
    const Shot shot = sweep_fly(fan->rules, fan->path, muzzle, fan->fired,
                                (Following){limit, precision, NULL, fan->best.work > 0});
    fan->best.work += shot.work;
    if (!isnan(shot.lost))
        fan->best.searched_to = fan->limit = fmin(fan->limit, shot.lost - fan->fired);
    const double time = shot.closest - fan->fired;
    return (Trial){angle, time, shot.side * shot.miss,
                   time > 0 && time < fmin(limit, shot.lost - fan->fired) * (1 - 1e-9)};
}

// Roughly, unless that leaves in doubt on which side it passes.
static Trial fly_ray(Fan *fan, double angle) {
    const Trial rough = fly(fan, angle, FLIGHT_ROUGH);
    return fabs(rough.miss) < 0.01 * fan->range ? fly(fan, angle, FLIGHT_FINE) : rough;
}

static bool meets(Fan *fan, Trial trial) {
    if (!(fabs(trial.miss) <= 1e-7 * fan->range))
        return false;
    if (!(fan->best.time <= trial.time)) {
        fan->best.time = trial.time;
        fan->best.angle = angle_wrap(trial.angle);
    }
    return true;
}

// By false position, with the Illinois rule. A miss can also change side by a jump, which shows
// as a bracket that closes on no small value.
static void narrow(Fan *fan, Trial a, Trial b) {
    double least = INFINITY;
    for (int i = 0, idle = 0; i < MOST_NARROWINGS && idle < 4 && a.miss != b.miss; i++) {
        const Trial c = fly(fan, mix(a.angle, b.angle, a.miss / (a.miss - b.miss)), FLIGHT_FINE);
        if (meets(fan, c))
            return;
        idle = fabs(c.miss) < 0.9 * least ? 0 : idle + 1;
        least = fmin(least, fabs(c.miss));
        if (c.miss * b.miss < 0)
            a = b;
        else
            a.miss /= 2;
        b = c;
    }
}

// Near the greatest range two meetings lie between the same two rays. A golden-section search of
// the dip between them finds an angle that misses on the other side.
static void search_dip(Fan *fan, Trial low, Trial middle, Trial high) {
    for (int i = 0; i < MOST_DIPS; i++) {
        // The dip is no deeper than its sides are high.
        if (fabs(middle.miss) > 0.75 * fmax(fabs(low.miss), fabs(high.miss)))
            return;
        const bool up = high.angle - middle.angle > middle.angle - low.angle;
        const Trial next =
            fly(fan, mix(middle.angle, up ? high.angle : low.angle, 0.382), FLIGHT_FINE);
        if (next.miss * middle.miss <= 0) {
            narrow(fan, up ? middle : low, next);
            narrow(fan, up ? high : middle, next);
            return;
        }
        if (fabs(next.miss) < fabs(middle.miss)) {
            *(up ? &low : &high) = middle;
            middle = next;
        } else {
            *(up ? &high : &low) = next;
        }
    }
}

static void search_round(Fan *fan, Trial before, Trial trial, Trial after) {
    if (meets(fan, trial) || fan->best.work > MOST_WORK)
        return;
    if (trial.miss * after.miss <= 0 && (trial.passes || after.passes))
        narrow(fan, trial, after);
    else if (trial.passes && trial.miss * before.miss > 0 &&
             fabs(trial.miss) < fmin(fabs(before.miss), fabs(after.miss)))
        search_dip(fan, before, trial, after);
}

// From the guess, which is usually near a meeting, so that the rest need not be flown far.
static void search_all_round(Fan *fan, double guess) {
    const double step = 360.0 / RAYS;
    Trial trial = fly_ray(fan, guess), before = fly_ray(fan, guess - step);
    if (!meets(fan, trial) && before.miss * trial.miss < 0)
        narrow(fan, before, trial);
    const Trial first = trial;
    for (int ray = 1; ray <= RAYS; ray++) {
        Trial after = ray < RAYS ? fly_ray(fan, guess + ray * step) : first;
        after.angle = guess + ray * step;
        search_round(fan, before, trial, after);
        before = trial;
        trial = after;
    }
}

// A target that swerves can slip between two rays. Where the quadratic drag is weak, the first
// meeting lies near the one that there would be without it, which the judge finds exactly.
static void search_near_circle(Fan *fan) {
    const double apart = 2;
    Bullet bullet = bullet_as_aimed(fan->rules->bullet);
    bullet.air.quadratic = 0;
    Problem problem = problem_make(gun_shooter(fan->rules, fan->fired), bullet, &fan->rules->solver,
                                   fan->path, fan->fired);
    problem.settings.predict = PREDICT_PATH;
    const double t = judge_earliest(&problem, fmin(fan->limit, fan->best.time * (1 - 1e-6)));
    if (isnan(t))
        return;
    const double angle = gun_angle(fan->rules, problem_aim(&problem, t));
    const Trial before = fly_ray(fan, angle - apart), trial = fly_ray(fan, angle);
    search_round(fan, before, trial, fly_ray(fan, angle + apart));
    if (!meets(fan, trial) && before.miss * trial.miss < 0)
        narrow(fan, before, trial);
}

FanFinding fan_search(const Rules *rules, Path *path, double fired, double limit, double guess) {
    Fan fan = {rules,
               path,
               fired,
               limit,
               vec_distance(path_at(path, fired).position, gun_shooter(rules, fired).position),
               {NAN, NAN, limit, 0}};
    search_all_round(&fan, guess);
    if (!ship_is_steady(&rules->target) && fan.best.work < MOST_WORK)
        search_near_circle(&fan);
    // A shot has only one nearest approach, so a late one can hide an early meeting next to it.
    // Shorter flights uncover those.
    for (int i = 0;
         i < (ship_is_steady(&rules->target) ? 1 : SHORTER_LOOKS) && fan.best.work < MOST_WORK;
         i++) {
        fan.limit = fmin(fan.limit, fan.best.time) / 2;
        search_all_round(&fan, guess);
    }
    return fan.best;
}
