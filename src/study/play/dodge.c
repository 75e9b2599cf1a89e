#include "study/play/dodge.h"

#include "base/memory.h"
#include "study/play/task.h"

#include <string.h>

enum { USUAL_FRAMES = 480 };
static const double USUAL_SPEED = 3;
// Velocities are whole numbers of this, so that a record of them is short and exact.
static const double VELOCITY_STEP = 1.0 / 64;

double dodge_speed(const Puzzle *puzzle) {
    const double speed = vec_length(puzzle->slide->scene.rules.target.velocity);
    return speed > 0 ? speed : USUAL_SPEED;
}

int dodge_frames(const Puzzle *puzzle) {
    return puzzle->slide->level.frames > 0 ? puzzle->slide->level.frames : USUAL_FRAMES;
}

void dodge_free(Dodge *dodge) {
    if (dodge->history) {
        history_free(dodge->history);
        scene_release(&dodge->scene);
    }
    *dodge = (Dodge){0};
}

void dodge_begin(Dodge *dodge, const Puzzle *puzzle) {
    dodge_free(dodge);
    dodge->scene = scene_copy(&puzzle->slide->scene);
    dodge->history = history_new();
    dodge->position = dodge->scene.rules.target.position;
}

// It never pulls a target in that began outside.
static double kept_in_view(double velocity, double offset, double size) {
    const double kept = clamp(velocity, fmin(0, -size / 2 - offset), fmax(0, size / 2 - offset));
    return trunc(kept / VELOCITY_STEP) * VELOCITY_STEP;
}

void dodge_step(Dodge *dodge, const Puzzle *puzzle, Vec2 velocity) {
    const double speed = dodge_speed(puzzle);
    const double edge = 2 * dodge->scene.rules.target.radius;
    const Vec2 offset = vec_sub(dodge->position, puzzle->camera.centre);
    if (vec_length(velocity) > speed)
        velocity = vec_scale(vec_unit(velocity), speed);
    velocity = vec(kept_in_view(velocity.x, offset.x, puzzle->camera.width - edge),
                   kept_in_view(velocity.y, offset.y, puzzle->camera.height - edge));
    // A shooter that has done all the work that it may has been outlasted.
    const bool going = history_record(&dodge->scene, dodge->frame, velocity, NULL) &&
                       history_update(dodge->history, &dodge->scene, dodge->frame + 1, NULL);
    dodge->position = vec_add(dodge->position, velocity);
    dodge->frame++;
    dodge->hit = history_tally(dodge->history, dodge->frame).hits > 0;
    dodge->over = !going || dodge->hit || dodge->frame >= dodge_frames(puzzle);
}

PlayMove dodge_move(const Dodge *dodge) {
    const Points input = dodge->scene.rules.target.input;
    PlayMove move = {.kind = MOVE_RUN, .run = NEW(Vec2, input.count), .frames = input.count};
    memcpy(move.run, input.at, (size_t)input.count * sizeof(Vec2));
    return move;
}

static void prepare(Slide *slide, uint32_t seed) {
    const Level *level = &slide->level;
    if (level->solver_count > 0)
        slide->scene.rules.solver.solver =
            level->solvers[(int)(seed % LEVEL_ROUNDS) % level->solver_count];
}

static Sentence prompt(const Puzzle *puzzle) {
    const Terms *terms = puzzle_terms(puzzle);
    const bool aims = !bullet_is_guided(&puzzle->slide->scene.rules.bullet);
    return words_then(
        say(terms,
            // Translators: a run is one attempt to steer away from the bullets.
            N_("Click or tap to start. Steer with the pointer or the arrows. You have "
               "{n} {n|run|runs} to earn a star."),
            AS_NUMBER("n", puzzle->par)),
        say(terms, aims ? N_("Its method is “{method}”.") : "",
            AS_TEXT("method", tr(puzzle->study->solver->title))));
}

static Judgement judge(const Puzzle *puzzle, const PlayMove *move) {
    Dodge dodge = {0};
    dodge_begin(&dodge, puzzle);
    for (int i = 0; i < move->frames && !dodge.over; i++)
        dodge_step(&dodge, puzzle, move->run[i]);
    const bool lasted = dodge.over && !dodge.hit;
    const char *words =
        lasted       ? N_("It fired {n} {n|shot|shots}, and none hit you.")
        : !dodge.hit ? N_("That run was left unfinished, and it counts.")
        : bullet_is_guided(&dodge.scene.rules.bullet)
            ? N_("It hit you after {t}. It cannot turn sharply, so let it come close "
                 "and then move to the side.")
        : puzzle->study->solver->no_lead
            ? N_("It hit you after {t}. This method aims at where you are, so keep "
                 "moving across its aim.")
            : N_("It hit you after {t}. This method aims at where you are heading, so "
                 "keep changing course.");
    const Judgement judgement = {
        .grade = lasted      ? GRADE_RIGHT
                 : dodge.hit ? GRADE_CAUGHT
                             : GRADE_GAVE_UP,
        .verdict = say_plain_label(lasted      ? N_("You escaped!")
                                   : dodge.hit ? NC_("the player was hit", "Caught")
                                               : NC_("the player gave up", "Stopped")),
        .words = say(puzzle_terms(puzzle), words, AS_TIME("t", dodge.frame),
                     AS_NUMBER("n", dodge.frame > 0 ? history_shot_count(dodge.history) : 0))};
    dodge_free(&dodge);
    return judgement;
}

const TaskType dodge_task = {
    .move = MOVE_RUN, .prepare = prepare, .prompt = prompt, .judge = judge};
