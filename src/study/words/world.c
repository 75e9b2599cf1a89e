// A frame's sentence says what the shooter did and why. Where it did nothing worth telling, the
// sentence turns to the shot that was decided last.
#include "study/words/world.h"

#include "sim/gun.h"
#include "sim/modes/ray.h"
#include "study/words/phrases.h"

Label explain_world_score(Tally tally) {
    if (tally.decided == 0)
        return label("No shot has arrived yet");
    return label("%d of %s hit (%s%%)", tally.hits, words_count(tally.decided, "shot").text,
                 number_fixed(100 * tally.rate, 0).text);
}

static const char *solver_name(const Rules *rules) {
    return solver_at(rules->solver.solver)->name;
}

// Empty before any shot is decided.
static Sentence latest_shot(const History *history, int now) {
    const Tally tally = history_tally(history, now);
    if (tally.latest < 0)
        return (Sentence){{0}};
    const Round *round = history_round(history, tally.latest);
    if (round->shot.hit && round->shot.contact <= now)
        return sentence(" Shot %d hit.", tally.latest + 1);
    return sentence(" Shot %d missed by %s.", tally.latest + 1,
                    words_pixels(round->passed_by).text);
}

static Sentence single(const History *history, int now) {
    const Rules *rules = history_rules(history);
    const Frame *frame = history_frame(history, now);
    const Label score = explain_world_score(history_tally(history, now));
    if (frame->action == ACTION_NO_AIM || frame->rounds == 0)
        return sentence("The %s solver finds no shot to fire. %s.", solver_name(rules), score.text);
    // This holds from one shot to the next, so that it can be read while the world plays.
    const Round *round = history_round(history, frame->rounds - 1);
    const double lead = angle_wrap(round->angle - history_frame(history, round->aimed)->bearing);
    Label aim = label("%s ahead of the target", words_degrees(fabs(lead)).text);
    if (rules->by_hand)
        aim = label("by hand, at %s", words_degrees(round->angle).text);
    else if (number_round(lead, 1) == 0)
        aim = label("straight at the target");
    else if (lead * vec_cross(
                        vec_sub(round->believed.position, gun_shooter(rules, round->due).position),
                        round->believed.velocity) <=
             0)
        aim = label("%s to one side of the target", words_degrees(fabs(lead)).text);
    return sentence("The latest shot was aimed %s. %s.", aim.text, score.text);
}

static Sentence burst_thinking(const Rules *rules, const Frame *frame) {
    const Label velocity = words_pair(frame->bot.estimate, 2);
    if (frame->action == ACTION_LOSE)
        return sentence("Thinking. The target has left the %s cone, so there is no second "
                        "sighting and no velocity. The search goes on.",
                        words_degrees(rules->burst.cone).text);
    if (frame->action == ACTION_NO_AIM)
        return sentence("Thinking. Two sightings give a velocity of %s, but the %s solver finds "
                        "no shot to fire.",
                        velocity.text, solver_name(rules));
    if (frame->bot.planned == 1)
        return sentence("Thinking. Two sightings give a velocity of %s. The bot plans one aim.",
                        velocity.text);
    return sentence("Thinking. Two sightings give a velocity of %s. The bot plans %d aims, moving "
                    "the target on by %s for each.",
                    velocity.text, frame->bot.planned,
                    words_count(rules->burst.interval, "frame").text);
}

static Sentence burst_shooting(const History *history, int now) {
    const Frame *frame = history_frame(history, now);
    const BotFrame *bot = &frame->bot;
    const int seen = bot->sightings[1].frame;
    const Label blind = words_count(now - seen, "frame");
    if (frame->action == ACTION_WAIT)
        return sentence("Shooting. Aim %d of %d is due in frame %d. The bot cannot scan "
                        "meanwhile, and has been blind for %s.",
                        bot->spent + 1, bot->planned,
                        history_round(history, bot->first_round + bot->spent)->due, blind.text);
    return sentence(
        "Shooting. It fires aim %d of %d, at %s, as planned in frame %d. The bot cannot "
        "scan meanwhile, and has been blind for %s.",
        bot->spent, bot->planned, words_degrees(frame->angle).text, seen, blind.text);
}

static Sentence burst(const History *history, int now) {
    const Rules *rules = history_rules(history);
    const Frame *frame = history_frame(history, now);
    if (frame->bot.state == BOT_THINKING)
        return burst_thinking(rules, frame);
    if (frame->bot.state == BOT_SHOOTING)
        return burst_shooting(history, now);
    if (frame->action == ACTION_SIGHT)
        return sentence("Searching. The cone finds the target at %s. One sighting gives a place "
                        "but no velocity, so the bot will look again.",
                        words_pair(frame->target, 1).text);
    const double outside = fabs(angle_wrap(frame->bearing - frame->angle)) - rules->burst.cone / 2;
    return sentence("Searching. The cone sweeps %s a frame, and the target is %s outside it.%s",
                    words_degrees(fabs(rules->burst.sweep)).text, words_degrees(outside).text,
                    latest_shot(history, now).text);
}

static Sentence turret(const History *history, int now) {
    const TurretRules *rules = &history_rules(history)->turret;
    const Frame *frame = history_frame(history, now);
    const TurretFrame *state = &frame->turret;
    const char *goal = state->leading ? "the aim" : "the target";
    const double off = fabs(angle_wrap(state->wanted - frame->angle));
    const Label lock = number_round(off, 1) == 0
                           ? label("Locked on %s", goal)
                           : label("Locked, %s off %s", words_degrees(off).text, goal);
    const Sentence latest = latest_shot(history, now);
    if (frame->action == ACTION_BLOCKED) {
        const Ring *ring = &rules->rings[state->ray.ring];
        const double to_gap = fabs(angle_wrap(vec_angle(vec_sub(state->ray.end, frame->shooter)) -
                                              ring_gap_angle(ring, now))) -
                              ring->gap / 2;
        const Label why = ring->gap > 0 ? label("its gap is %s away", words_degrees(to_gap).text)
                                        : label("it has no gap");
        return sentence("%s, but ring %d stops the ray: %s. The turret holds its fire.%s",
                        lock.text, state->ray.ring + 1, why.text, latest.text);
    }
    if (frame->action == ACTION_RELOAD) {
        const int fired = history_round(history, frame->rounds - 1)->due;
        return sentence("%s, and the ray meets no ring. The turret can fire again in %s.%s",
                        lock.text, words_count(fired + rules->reload - now, "frame").text,
                        latest.text);
    }
    if (frame->action == ACTION_FIRE)
        return sentence("%s, and the ray meets no ring. The turret fires along its barrel, at %s.",
                        lock.text, words_degrees(frame->angle).text);
    const Label turning = state->turned == 0
                              ? label("has not turned")
                              : label("turns %s %s", words_degrees(fabs(state->turned)).text,
                                      state->turned > 0 ? "clockwise" : "anticlockwise");
    return sentence("The barrel %s. It is %s off %s, and must come within %s to lock.%s",
                    turning.text, words_degrees(off).text, goal, words_degrees(rules->band).text,
                    latest.text);
}

Sentence explain_world(const History *history, double time) {
    const int now = history_index(history, time);
    const ShooterMode mode = history_rules(history)->mode;
    if (mode == MODE_TURRET)
        return turret(history, now);
    return mode == MODE_BURST ? burst(history, now) : single(history, now);
}

Label explain_world_fitness(const EvolveSettings *settings) {
    return label("fitness = hits − %s × frames blind, per %s",
                 number_short(settings->blind_cost, 3).text,
                 words_count(settings->frames, "frame").text);
}

Sentence explain_world_evolution(const Evolution *evolution) {
    const EvolveSettings *settings = evolve_settings(evolution);
    const int count = evolve_count(evolution);
    if (count == 0)
        return sentence("%s will meet a dodging target. The fitter ones breed, and a child may "
                        "gain or lose one shot.",
                        words_count(settings->population, "bot").text);
    const Generation *latest = evolve_generation(evolution, count - 1);
    if (!evolve_done(evolution))
        return sentence("Generation %d of %d. The bots fire %s shots on average, and this time %s "
                        "did best, with a fitness of %s.",
                        count, settings->generations, number_fixed(latest->mean_shots, 1).text,
                        words_count(latest->fittest, "shot").text,
                        number_fixed(latest->best_fitness, 2).text);
    const int winner = evolve_winner(evolution);
    const Merit merit = evolve_merit(evolution, winner);
    const double hits = number_round(merit.hits, 2), blind = number_round(merit.blind, 1);
    const char *remark = "The article guessed 2 or 3.";
    if (merit.cut_short)
        remark = "The solver was too costly for some trials to finish.";
    else if (merit.hits == 0)
        remark = "No shot ever hit.";
    else if (winner == 2 || winner == 3)
        remark = "That is what the article guessed.";
    return sentence(
        "A burst of %d wins, as the commonest late in %s: %s hits − %s × %s frames blind = %s. %s",
        winner, words_count(count, "generation").text, number_fixed(hits, 2).text,
        number_short(settings->blind_cost, 3).text, number_fixed(blind, 1).text,
        number_fixed(hits - settings->blind_cost * blind, 2).text, remark);
}
