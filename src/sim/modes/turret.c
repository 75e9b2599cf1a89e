// The ring turret. Both turning rules run side by side on the same wanted angle, so that either
// can be plotted against the other; the one in force moves the barrel. Each turns by at most the
// speed, which is why a target that wraps makes neither jump.
#include "sim/modes/turret.h"

#include "base/words/language.h"
#include "sim/gun.h"
#include "sim/modes/ray.h"
#include "sim/modes/shooter.h"

typedef struct Swing {
    double angle, turned;
    int line;
} Swing;

double turret_sprite_bearing(const TurretRules *turret, double angle) {
    const double bearing = angle + 90;
    return turret->wrap_fix && bearing > 180 ? bearing - 360 : bearing;
}

bool turret_spins(const TurretRules *turret, double angle) {
    const double rest = turret_sprite_bearing(turret, angle) - turret->band;
    return turret->speed > 0 && (rest < -180 || rest >= 180);
}

// In sprite angles. A sprite's rotation runs from −180 to 180, both included.
static Swing published(const TurretRules *turret, double rotation, double wanted) {
    const double speed = turret->speed, band = turret->band;
    const double bearing = turret_sprite_bearing(turret, wanted);
    int line = 0;
    double turn = 0;
    // shown: published
    // Sprite angles: 0 is up, and the
    // seam at 180 points down.
    TRACE_LINE(line);
    if (rotation + band > bearing) {
        turn = -speed;
        TRACE_LINE(line);
    } else if (rotation - band < bearing) {
        turn = speed;
        TRACE_LINE(line);
    }
    rotation += turn;
    if (fabs(rotation) > 180)
        rotation = angle_wrap(rotation);
    // end shown
    return (Swing){rotation, turn, line};
}

static Swing repaired(const TurretRules *turret, double angle, double wanted) {
    const double speed = turret->speed;
    int line = 0;
    // shown: repaired
    // The short way round, with its sign.
    double turn = angle_wrap(wanted - angle);
    if (fabs(turn) > speed) {
        turn = copysign(speed, turn);
        TRACE_LINE(line);
        angle = angle_wrap(angle + turn);
    } else {
        angle = wanted; // and there it rests
        TRACE_LINE(line);
    }
    // end shown
    return (Swing){angle, turn, line};
}

static void turn_barrel(const Turn *turn) {
    const TurretRules *rules = &turn->rules->turret;
    TurretFrame *turret = &turn->frame->turret;
    if (!turn->before) {
        turn->frame->angle = turret->other = angle_wrap(rules->angle);
        turret->wound = turret->other_wound = turret->other;
        turret->rotation = angle_wrap(rules->angle + 90);
        return;
    }
    const TurretFrame *was = &turn->before->turret;
    const bool as_published = rules->rule == RULE_PUBLISHED;
    Swing faulty = published(rules, was->rotation, turret->wanted);
    turret->rotation = faulty.angle;
    faulty.angle = angle_wrap(faulty.angle - 90);
    const Swing sound =
        repaired(rules, as_published ? was->other : turn->before->angle, turret->wanted);

    const Swing own = as_published ? faulty : sound, other = as_published ? sound : faulty;
    turn->frame->angle = own.angle;
    turret->turned = own.turned;
    turret->turn_line = own.line;
    turret->wound = was->wound + own.turned;
    turret->other = other.angle;
    turret->other_wound = was->other_wound + other.turned;
}

static bool reloading(const Turn *turn) {
    const World *world = turn->world;
    return world->round_count > 0 &&
           turn->now - world->rounds[world->round_count - 1].due < turn->rules->turret.reload;
}

static void fire_along_barrel(const Turn *turn, double claimed_time) {
    const Solution along = {.time = claimed_time,
                            .fires = true,
                            .velocity = gun_velocity(turn->rules, turn->frame->angle)};
    shooter_load(turn, along, turn->now, turn->target);
}

static Action trigger(const Turn *turn, double time) {
    Frame *frame = turn->frame;
    const TurretFrame *turret = &frame->turret;
    // shown: trigger
    if (!turret->locked) {
        TRACE_LINE(frame->line);
        return ACTION_SEEK;
    }
    if (turret->ray.ring >= 0) {
        TRACE_LINE(frame->line);
        return ACTION_BLOCKED;
    }
    if (reloading(turn)) {
        TRACE_LINE(frame->line);
        return ACTION_RELOAD;
    }
    fire_along_barrel(turn, time);
    TRACE_LINE(frame->line);
    return ACTION_FIRE;
    // end shown
}

static void step(const Turn *turn) {
    const TurretRules *rules = &turn->rules->turret;
    Frame *frame = turn->frame;
    TurretFrame *turret = &frame->turret;
    // With no aim to track, it keeps the barrel on the target.
    const Solution aim = rules->lead ? shooter_aim(turn) : (Solution){.time = NAN};
    turret->leading = aim.fires;
    turret->wanted = aim.fires ? gun_angle(turn->rules, aim.velocity) : frame->bearing;
    turn_barrel(turn);
    turret->locked = fabs(angle_wrap(turret->wanted - frame->angle)) <= rules->band;
    turret->ray = rules->ringed
                      ? ray_cast(rules->ray, rules->rings, turn->now, frame->shooter, frame->angle)
                      : (Ray){frame->shooter, -1, 0};
    frame->action = trigger(turn, aim.time);
}

const ModeType turret_mode = {
    .name = "turret",
    .title = N_("Ring turret"),
    .description = N_("It turns slowly towards {the target}, and fires when it is lined up and no "
                      "ring is in the way."),
    .step = step,
};
