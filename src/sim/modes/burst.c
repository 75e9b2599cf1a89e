// The burst bot. It knows the target only by its sightings, and runs one state in each frame:
// the first sighting ends Searching, the second is taken in Thinking, and Shooting starts in the
// frame after that. The plan allows for that frame.
#include "base/words/language.h"
#include "sim/bounds.h"
#include "sim/gun.h"
#include "sim/modes/shooter.h"

static const Sighting unseen = {.frame = -1};

static bool in_cone(const Turn *turn) {
    const Frame *frame = turn->frame;
    return fabs(angle_wrap(frame->bearing - frame->angle)) <= turn->rules->burst.cone / 2;
}

static Sighting sighting(const Turn *turn) {
    return (Sighting){turn->now, turn->frame->target};
}

static Action search(const Turn *turn) {
    Frame *frame = turn->frame;
    BotFrame *bot = &frame->bot;
    *bot = (BotFrame){.sightings = {unseen, unseen}, .blind = bot->blind};
    const bool starting = !turn->before || turn->before->action == ACTION_FIRE;
    const double sweep = turn->rules->burst.sweep;
    double look = frame->angle;
    // shown: searching
    // After a burst, the sweep starts
    // from the last aim.
    if (!starting)
        look = angle_wrap(look + sweep);
    frame->angle = look;
    if (in_cone(turn)) {
        bot->sightings[0] = sighting(turn);
        TRACE_LINE(frame->line);
        return ACTION_SIGHT; // now think
    }
    // Nothing there: keep searching.
    TRACE_LINE(frame->line);
    return ACTION_SWEEP;
    // end shown
}

static Body moved(Body body, double frames) {
    return (Body){vec_along(body.position, body.velocity, frames), body.velocity};
}

static Vec2 step_between(const Turn *turn) {
    const Sighting *seen = turn->frame->bot.sightings;
    return bounds_step(&turn->rules->arena, seen[0].position, seen[1].position);
}

// Frames until the first shot: the next one, unless the gun is still within its interval. Were it
// not held to that between bursts, a burst of one would simply be a faster gun.
static int first_wait(const Turn *turn) {
    const int fired = turn->frame->bot.first_round;
    if (fired == 0)
        return 1;
    const int ready = turn->world->rounds[fired - 1].due + turn->rules->burst.interval;
    return max_int(1, ready - turn->now);
}

static void plan_aim(const Turn *turn, int nth, Body me, Body it) {
    const Solution aim = shooter_aim_between(turn, me, it);
    if (!aim.fires)
        return;
    const int due = turn->now + first_wait(turn) + nth * turn->rules->burst.interval;
    shooter_load(turn, aim, due, it)->nth = turn->frame->bot.planned++;
}

static Action think(const Turn *turn) {
    Frame *frame = turn->frame;
    BotFrame *bot = &frame->bot;
    const int shots = turn->rules->burst.shots, interval = turn->rules->burst.interval;
    const Vec2 seen = frame->target;
    Body me = gun_shooter(turn->rules, turn->now);
    frame->angle = vec_angle(vec_sub(bot->sightings[0].position, me.position));
    bot->first_round = turn->world->round_count;
    // shown: thinking
    if (!in_cone(turn)) {
        TRACE_LINE(frame->line);
        return ACTION_LOSE;
    }
    bot->sightings[1] = sighting(turn);
    bot->estimate = step_between(turn);
    // On to when the gun can fire.
    Body it = {seen, bot->estimate};
    it = moved(it, first_wait(turn));
    me = moved(me, first_wait(turn));
    for (int i = 0; i < shots; i++) {
        plan_aim(turn, i, me, it);
        TRACE_LINE(frame->line);
        it = moved(it, interval);
        me = moved(me, interval);
    }
    // end shown
    return bot->planned > 0 ? ACTION_PLAN : ACTION_NO_AIM;
}

static Action shoot(const Turn *turn) {
    Frame *frame = turn->frame;
    BotFrame *bot = &frame->bot;
    const Round *plan = &turn->world->rounds[bot->first_round];
    // shown: shooting
    // It cannot scan while it shoots.
    bot->blind++;
    const Round *next = &plan[bot->spent];
    frame->angle = next->angle;
    if (turn->now < next->due) {
        TRACE_LINE(frame->line);
        return ACTION_WAIT;
    }
    // Fire as planned, whatever the
    // target has done since.
    bot->spent++;
    TRACE_LINE(frame->line);
    return ACTION_FIRE;
    // end shown
}

static BotState state_after(const Frame *frame) {
    if (frame->action == ACTION_SIGHT)
        return BOT_THINKING;
    return frame->bot.spent < frame->bot.planned ? BOT_SHOOTING : BOT_SEARCHING;
}

static void step(const Turn *turn) {
    static Action (*const states[BOT_STATE_COUNT])(const Turn *) = {search, think, shoot};
    Frame *frame = turn->frame;
    frame->angle = angle_wrap(turn->rules->burst.angle);
    if (turn->before) {
        frame->angle = turn->before->angle;
        frame->bot = turn->before->bot;
        frame->bot.state = state_after(turn->before);
    }
    frame->action = states[frame->bot.state](turn);
}

const ModeType burst_mode = {
    .name = "burst",
    .title = N_("Burst bot"),
    .description = N_(
        "It looks for {the target}, works out its speed from two looks, and fires several shots."),
    .plans_ahead = true,
    .step = step,
};
