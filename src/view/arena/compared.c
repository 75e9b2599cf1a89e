// The shots of the methods that the view compares, each named along its track.
#include "view/arena/layers.h"

static const Race *rivals_of(const Arena *arena) {
    const Stage *stage = arena->stage;
    const bool wanted = stage->scene->view.compare && !stage->history && !stage->conceal &&
                        arena_shows(arena, LAYER_COMPARED);
    return wanted ? studies_compared(stage->studies) : NULL;
}

static bool is_rival(const Arena *arena, const Study *study) {
    return study->solver != arena->study->solver || rules_by_hand(&arena->study->scene.rules);
}

bool arena_compares(const Arena *arena) {
    const Race *race = rivals_of(arena);
    for (int i = 0; race && i < race->count; i++)
        if (is_rival(arena, race->racers[i]))
            return true;
    return false;
}

// A miss is followed to the place that it was aimed at, so that the aim can be seen.
static double end_of(const Study *study) {
    const Shot *shot = &study->result.shot;
    const double due = shot->fired + study->result.solution.time;
    return shot->hit || !(due > shot->closest) ? shot->closest : fmin(due, 3 * study->frames);
}

static Vec2 point_at(const Arena *arena, const Study *study, double share) {
    const Shot *shot = &study->result.shot;
    return arena_shot_at(arena, shot, mix(shot->fired, end_of(study), share));
}

static void name_shot(Arena *arena, const Study *study, Colour colour, double share, Vec2 away) {
    const Result *result = &study->result;
    const bool by_hand = rules_by_hand(&study->scene.rules);
    const bool over =
        arena->stage->moment.frame >= fmin(result->shot.closest, arena->study->frames);
    const Vec2 at = point_at(arena, study, share);
    const Vec2 across = vec_perp(vec_sub(point_at(arena, study, share + 0.05), at));
    const bool ahead = result->solution.time > 0 && vec_length(study->problem.target.velocity) > 0;
    int before = 0;
    for (int row = 0; row < study->scene.rules.solver.solver; row++)
        before += (int)(arena->stage->scene->view.compare >> row & 1U);
    labels_add(&arena->labels,
               (Tag){.name = label_numbered("compared", before),
                     .anchor = at,
                     .clearance = 3,
                     .side = vec_scale(across, vec_dot(across, vec_sub(at, away)) > 0 ? 1 : -1),
                     .colour = colour,
                     .title = say_label(
                         arena->terms,
                         !over              ? "{method}"
                         : result->shot.hit ? N_("{method}: a hit")
                                            : N_("{method}: a miss"),
                         AS_TEXT("method", by_hand ? tr("your aim") : tr(study->solver->title))),
                     .note = say_plain_label(by_hand                  ? ""
                                             : study->solver->no_lead ? N_("aimed where it started")
                                             : ahead                  ? N_("aimed ahead")
                                                                      : ""),
                     .meaning = N_("This line shows where this method sends {the bullet}.")});
}

// Returns whether it fires.
static bool draw_rival(Arena *arena, const Study *study, double share) {
    const Shot *shot = &study->result.shot;
    const double frame = arena->stage->moment.frame;
    const Colour colour = shot->hit ? arena->theme->shooter : arena->theme->fault;
    if (!study->result.solution.fires) {
        arena_tag(arena, "no-shot", study_shooter(study, frame), 24, vec(-1, -1),
                  arena->theme->soft,
                  say_label(arena->terms, "{method}: no shot",
                            AS_TEXT("method", tr(study->solver->title)))
                      .text);
        return false;
    }
    const double until = fmin(frame, end_of(study));
    const Vec2 head = arena_shot_at(arena, shot, fmax(until, shot->fired));
    if (until > shot->fired)
        arena_track(arena, shot, shot->fired, until, pen_solid(2.2, colour));
    if (until < end_of(study) || shot->hit)
        draw_disc(arena->list, head, 4.5, colour);
    if (frame >= fmin(mix(shot->fired, end_of(study), share), arena->study->frames))
        name_shot(arena, study, colour, share, point_at(arena, arena->study, 0.5));
    return true;
}

void arena_compared_misses(Arena *arena) {
    const Race *race = rivals_of(arena);
    for (int i = 0; race && i < race->count; i++) {
        const Study *study = race->racers[i];
        const Shot *shot = &study->result.shot;
        if (is_rival(arena, study) && study->result.solution.fires && !shot->hit &&
            arena->stage->moment.frame > 0 && arena->stage->moment.frame >= end_of(study))
            arena_outcome(arena, arena_shot_at(arena, shot, end_of(study)), false, 1);
    }
}

void arena_compared(Arena *arena) {
    static const double shares[] = {0.55, 0.8, 0.3, 0.68, 0.42};
    const double frame = arena->stage->moment.frame;
    if (frame == 0 || arena->list->muted || !arena_compares(arena))
        return;
    const Race *race = rivals_of(arena);
    const Study *own = arena->study, *other = own;
    for (int i = 0, drawn = 0; i < race->count; i++)
        if (is_rival(arena, race->racers[i]) &&
            draw_rival(arena, race->racers[i], shares[drawn % COUNT(shares)]) && drawn++ == 0)
            other = race->racers[i];
    if (own->result.solution.fires && frame >= own->frames / 2)
        name_shot(arena, own, arena->theme->shooter, 0.5, point_at(arena, other, 0.5));
}
