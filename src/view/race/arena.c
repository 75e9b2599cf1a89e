// Every racer in one arena: where each expects the target while it searches, then its bullet.
// Good solvers agree to within a pixel, so racers that are in one place share one label.
#include "view/arena/arena.h"
#include "view/race/panels.h"

static const double TOGETHER = 12;

typedef enum Fate { FATE_OPEN, FATE_HIT, FATE_MISSED } Fate;

typedef struct Place {
    const Study *racer;
    Vec2 at, side; // on the screen
    Fate fate;
} Place;

typedef struct Places {
    Place at[SOLVER_COUNT];
    int count;
} Places;

// Where the racer expects to meet the target, by what it knows so far. Not finite for nowhere.
static Vec2 expected(const RacePanel *panel, const Study *racer) {
    const double round = panel->stage->moment.glide;
    const Solution *solution = &racer->result.solution;
    if (race_finished(panel->race, racer, round)) {
        if (!solution->fires)
            return vec(NAN, NAN);
        const Shot *shot = &racer->result.shot;
        return racer->solver->family == FAMILY_GUESS && !study_steers(racer)
                   ? shot_position(shot, shot->fired + solution->time)
                   : study_predicted(racer, solution->time);
    }
    if (race_probes(racer) == 0 || round == 0)
        return vec(NAN, NAN);
    const double made = race_evaluations(panel->race, round);
    const TraceStep *steps = racer->trace.steps;
    return study_predicted(racer, mix(made < 1 ? 0 : steps[(int)made - 1].t,
                                      steps[(int)ceil(made) - 1].t, made - floor(made)));
}

static void add_search(Arena *arena, const RacePanel *panel, const Study *racer, Places *places) {
    const Vec2 from = arena_point(arena, racer->problem.shooter.position);
    const Vec2 at = arena_point(arena, expected(panel, racer));
    if (!vec_finite(at))
        return;
    if (racer->problem.bullet.gravity == 0 && !air_drags(&racer->problem.bullet.air))
        draw_line(arena->list, from, at, pen_dashed(1.3, race_colour(panel, racer)));
    places->at[places->count++] = (Place){racer, at, vec_sub(at, from), FATE_OPEN};
}

// A bullet that has left the picture is named where it left.
static Vec2 last_seen(const Arena *arena, const Shot *shot, double until) {
    const Rect view = rect_inset(arena->lens.box, 12, 12);
    double inside = until;
    if (!rect_has(view, arena_point(arena, shot_position(shot, until)))) {
        inside = shot->fired;
        for (int i = 1; i <= 16; i++) {
            const double later = inside + ldexp(until - shot->fired, -i);
            if (rect_has(view, arena_point(arena, shot_position(shot, later))))
                inside = later;
        }
    }
    return arena_point(arena, shot_position(shot, inside));
}

static void add_flight(Arena *arena, const RacePanel *panel, const Study *racer, Places *places) {
    const Shot *shot = &racer->result.shot;
    const double frame = panel->stage->moment.frame;
    if (!racer->result.solution.fires || frame <= shot->fired)
        return;
    const double until = shot->hit ? fmin(frame, shot->closest) : frame;
    arena_track(arena, shot, shot->fired, until,
                pen_solid(racer == panel->singled ? 3 : 1.8, race_colour(panel, racer)));
    const bool over = frame >= shot->closest;
    places->at[places->count++] =
        (Place){racer, last_seen(arena, shot, until), shot->muzzle.velocity,
                !over       ? FATE_OPEN
                : shot->hit ? FATE_HIT
                            : FATE_MISSED};
}

static void name_places(Arena *arena, const RacePanel *panel, const Places *places) {
    static const char *const fates[] = {"", N_("hit"), N_("missed")};
    bool named[SOLVER_COUNT] = {0};
    // Last first, so that a singled racer names its group.
    for (int i = places->count - 1; i >= 0; i--) {
        const Place *place = &places->at[i];
        if (named[i])
            continue;
        int others = 0;
        const Study *other = NULL;
        for (int k = 0; k < i; k++) {
            if (named[k] || places->at[k].fate != place->fate ||
                vec_distance(places->at[k].at, place->at) > TOGETHER)
                continue;
            named[k] = true;
            other = places->at[k].racer;
            others++;
        }
        const char *name = tr(place->racer->solver->title);
        const bool own = others == 0 || place->racer == panel->singled;
        if (place->fate == FATE_HIT)
            arena_outcome(arena, place->at, true, 1);
        labels_block(&arena->labels, rect_around(place->at, 12, 12));
        labels_add(&arena->labels,
                   (Tag){.name = "racer",
                         .anchor = place->at,
                         .clearance = place->fate == FATE_HIT ? 21 : 8,
                         .side = place->side,
                         .colour = own ? race_colour(panel, place->racer) : arena->theme->ink,
                         .title = own ? label("%s", name)
                                  : others == 1
                                      ? label("%s, %s", tr(other->solver->title), name)
                                      : say_label(&arena->stage->scene->terms, "{n} methods",
                                                  AS_NUMBER("n", others + 1)),
                         .note = say_plain_label(fates[place->fate])});
    }
}

// The racer that the camera follows: the last to hit, or else the first.
static const Study *leading(const RacePanel *panel) {
    const Study *best = panel->race->count > 0 ? panel->race->racers[0] : panel->stage->study;
    for (int i = 1; i < panel->race->count; i++) {
        const Study *racer = panel->race->racers[i];
        if (result_hit(&racer->result) &&
            (!result_hit(&best->result) || racer->frames > best->frames * 1.05))
            best = racer;
    }
    return best;
}

void race_arena(const RacePanel *panel, Rect box) {
    // The layers below are told of one racer, before its search or after it.
    Stage stage = *panel->stage;
    stage.study = leading(panel);
    stage.history = NULL;
    stage.timeline.steps = stage.study->trace.count;
    const bool aimed = panel->stage->moment.glide == panel->stage->timeline.steps;
    stage.moment = moment_at(stage.timeline, aimed ? stage.timeline.steps : 0, stage.moment.frame);

    Arena arena;
    arena_begin(&arena, panel->ui, &stage, box);
    arena_draw(&arena, LAYER_PATHS);
    Places places = {0};
    for (int singled = 0; singled < 2 && !arena.list->muted && !stage.conceal; singled++)
        for (int i = 0; i < panel->race->count; i++)
            if ((panel->race->racers[i] == panel->singled) == singled)
                (stage.moment.frame > 0 ? add_flight : add_search)(&arena, panel,
                                                                   panel->race->racers[i], &places);
    for (Layer layer = LAYER_ENEMIES; layer <= LAYER_SHIPS; layer++)
        arena_draw(&arena, layer);
    for (int i = 0; i < places.count; i++)
        race_marker(panel, places.at[i].racer, places.at[i].at, 5.5);
    name_places(&arena, panel, &places);
    arena_end(&arena);
}
