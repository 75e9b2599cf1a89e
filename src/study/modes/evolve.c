// Bots with the same shot count behave alike, so each count alive is run once for each trial.
// New trials in each generation keep a lucky count from holding on to a lead.
#include "study/modes/evolve.h"

#include "base/memory.h"
#include "base/random.h"
#include "sim/world.h"

#include <assert.h>

// Clear of the streams that the world uses.
enum { BREEDING_STREAM = 2000, TRIAL_STREAM = 3000 };

// Several times what the costliest solver needs on an ordinary scene.
static const double max_trial_work = 1e6;
// Past this, evolve_advance leaves the rest of a trial's shot counts for its next call.
static const double slice_work = 2e5;

// A Merit that holds sums, not means.
typedef Merit Total;

struct Evolution {
    Rules rules;
    EvolveSettings settings;
    Random random;
    World world;
    int genes[EVOLVE_MAX_POPULATION];
    int count, trial; // finished generations, and finished trials of the next
    int tried;        // the shot counts up to this one have had the present trial
    double work;
    bool spent;
    Total present[MAX_BURST + 1], ever[MAX_BURST + 1];
    Generation generations[EVOLVE_MAX_GENERATIONS];
};

EvolveSettings evolve_settings_default(void) {
    return (EvolveSettings){.population = 24,
                            .generations = 80,
                            .trials = 24,
                            .frames = 300,
                            .mutation = 0.5,
                            .blind_cost = 0.1,
                            .most_work = 6e8};
}

// The part of a scene that the trials use. It borrows only the solver's script.
static Rules duel_from(const Rules *rules, const EvolveSettings *settings) {
    Rules duel = *rules;
    duel.mode = MODE_BURST;
    duel.enemy_count = duel.wave.count = 0;
    duel.target.path = PATH_DODGE;
    duel.target.points = duel.target.input = (Points){0};
    duel.target.script = NULL;
    duel.solver.horizon = fmin(duel.solver.horizon, settings->frames);
    return duel;
}

// The target's first heading and the cone's first angle are random, so that no count gains from
// where the sweep happens to start.
static Total run_trial(World *world, const Rules *duel, int frames, int shots, int trial) {
    Random random = random_start(duel->seed, TRIAL_STREAM + (uint64_t)trial);
    Rules rules = *duel;
    rules.seed = (uint32_t)random_bits(&random);
    rules.target.velocity = vec_scale(vec_at_angle(random_between(&random, -180, 180)),
                                      vec_length(duel->target.velocity));
    rules.burst.angle = random_between(&random, -180, 180);
    rules.burst.shots = shots;
    world_resume(world, &rules, 0);
    const Frame *last = NULL;
    do {
        world_step(world);
        last = &world->frames[world->frame_count - 1];
    } while (world->frame_count < frames && last->work < max_trial_work);

    Total total = {.trials = 1, .blind = last->bot.blind, .cut_short = world->frame_count < frames};
    for (int i = 0; i < world->round_count && world->rounds[i].due < world->frame_count; i++) {
        total.fired++;
        total.hits += world->rounds[i].shot.hit;
    }
    world->rules = NULL;
    return total;
}

static void add(Total *total, Total more) {
    total->trials += more.trials;
    total->fired += more.fired;
    total->hits += more.hits;
    total->blind += more.blind;
    total->cut_short |= more.cut_short;
}

static Merit merit_of(Total total, const EvolveSettings *settings) {
    const double trials = max_int(total.trials, 1);
    return (Merit){.trials = total.trials,
                   .fired = total.fired / trials,
                   .hits = total.hits / trials,
                   .blind = total.blind / trials,
                   .fitness = (total.hits - settings->blind_cost * total.blind) / trials,
                   .cut_short = total.cut_short};
}

Evolution *evolve_new(const Rules *rules, const EvolveSettings *settings) {
    assert(settings->population > 0 && settings->population <= EVOLVE_MAX_POPULATION);
    assert(settings->generations > 0 && settings->generations <= EVOLVE_MAX_GENERATIONS);
    assert(settings->trials > 0 && settings->frames > 0 && settings->frames <= MAX_FRAMES);
    Evolution *evolution = NEW(Evolution, 1);
    evolution->rules = duel_from(rules, settings);
    script_retain(evolution->rules.solver.script);
    evolution->settings = *settings;
    evolution->random = random_start(rules->seed, BREEDING_STREAM);
    for (int i = 0; i < settings->population; i++)
        evolution->genes[i] = rules->burst.shots;
    evolution->generations[0].bots[rules->burst.shots] = settings->population;
    return evolution;
}

void evolve_free(Evolution *evolution) {
    if (!evolution)
        return;
    world_free(&evolution->world);
    script_release(evolution->rules.solver.script);
    free(evolution);
}

static double fitness(const Evolution *evolution, int shots) {
    return merit_of(evolution->present[shots], &evolution->settings).fitness;
}

static void summarise(const Evolution *evolution, Generation *generation) {
    const int *bots = generation->bots;
    for (int shots = 1; shots <= MAX_BURST; shots++) {
        if (bots[shots] == 0)
            continue;
        const double share = (double)bots[shots] / evolution->settings.population;
        const double score = fitness(evolution, shots);
        generation->mean_shots += share * shots;
        generation->mean_fitness += share * score;
        if (generation->fewest == 0)
            generation->fewest = shots;
        generation->most = shots;
        if (generation->fittest == 0 || score > generation->best_fitness) {
            generation->fittest = shots;
            generation->best_fitness = score;
        }
    }
}

static void breed(Evolution *evolution, Generation *next) {
    const int population = evolution->settings.population;
    Random *random = &evolution->random;
    int children[EVOLVE_MAX_POPULATION];
    for (int i = 0; i < population; i++) {
        const int one = evolution->genes[random_below(random, population)];
        const int other = evolution->genes[random_below(random, population)];
        int shots = fitness(evolution, other) > fitness(evolution, one) ? other : one;
        if (random_between(random, 0, 1) < evolution->settings.mutation)
            shots += random_below(random, 2) ? 1 : -1;
        children[i] = clamp_int(shots, 1, MAX_BURST);
    }
    for (int i = 0; i < population; i++) {
        evolution->genes[i] = children[i];
        next->bots[children[i]]++;
    }
}

bool evolve_done(const Evolution *evolution) {
    return evolution->count == evolution->settings.generations || evolution->spent;
}

bool evolve_stopped_early(const Evolution *evolution) {
    return evolution->spent && evolution->count < evolution->settings.generations;
}

bool evolve_advance(Evolution *evolution) {
    if (evolve_done(evolution))
        return false;
    const EvolveSettings *settings = &evolution->settings;
    Generation *generation = &evolution->generations[evolution->count];
    const int trial = evolution->count * settings->trials + evolution->trial;
    for (double work = 0; evolution->tried < MAX_BURST;) {
        if (work > slice_work)
            return true;
        const int shots = ++evolution->tried;
        if (evolution->trial == 0)
            evolution->present[shots] = (Total){0};
        if (generation->bots[shots] == 0)
            continue;
        const Total total =
            run_trial(&evolution->world, &evolution->rules, settings->frames, shots, trial);
        add(&evolution->present[shots], total);
        add(&evolution->ever[shots], total);
        const double cost = evolution->world.frames[evolution->world.frame_count - 1].work;
        work += cost;
        evolution->work += cost;
    }
    evolution->tried = 0;
    if (++evolution->trial < settings->trials)
        return true;
    summarise(evolution, generation);
    evolution->trial = 0;
    evolution->count++;
    evolution->spent = evolution->work > settings->most_work;
    if (evolve_done(evolution))
        return false;
    breed(evolution, generation + 1);
    return true;
}

const EvolveSettings *evolve_settings(const Evolution *evolution) {
    return &evolution->settings;
}

int evolve_count(const Evolution *evolution) {
    return evolution->count;
}

const Generation *evolve_generation(const Evolution *evolution, int index) {
    assert(index >= 0 && index < evolution->count);
    return &evolution->generations[index];
}

Merit evolve_merit(const Evolution *evolution, int shots) {
    assert(shots >= 1 && shots <= MAX_BURST);
    return merit_of(evolution->ever[shots], &evolution->settings);
}

int evolve_winner(const Evolution *evolution) {
    int winner = 0, most = 0;
    for (int shots = 1; shots <= MAX_BURST; shots++) {
        int bots = 0;
        for (int i = evolution->count * 3 / 4; i < evolution->count; i++)
            bots += evolution->generations[i].bots[shots];
        if (bots > most) {
            most = bots;
            winner = shots;
        }
    }
    return winner;
}
