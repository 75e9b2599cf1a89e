// The kinds of task. Each is a TaskType in its own file, and a row in puzzle.c.
#pragma once

#include "study/play/puzzle.h"

typedef struct TaskType {
    MoveKind move;
    // Makes the round's scene ready, before it is studied; may be NULL.
    void (*prepare)(Slide *slide, uint32_t seed);
    // Whether these numbers make a good round; NULL when any do.
    bool (*fair)(const Puzzle *puzzle);
    int (*par)(const Puzzle *puzzle); // NULL for a par of 2
    Sentence (*prompt)(const Puzzle *puzzle);
    Judgement (*judge)(const Puzzle *puzzle, const PlayMove *move);
} TaskType;

extern const TaskType fire_task, search_task, number_task, dodge_task;

const TaskType *task_type(Task task);

static inline const Terms *puzzle_terms(const Puzzle *puzzle) {
    return &puzzle->slide->scene.terms;
}
// Whether a place lies well inside the camera.
bool puzzle_shows(const Puzzle *puzzle, Vec2 place);
// The barrel's angle for the true meeting at this time.
double fire_angle(const Puzzle *puzzle, double time);
// The way that a bullet would go.
Shot fire_preview(const Puzzle *puzzle, double angle);
// The judgement on a shot at this angle.
Judgement fire_shot(const Puzzle *puzzle, double angle);
// The spacing of the times that can be tried: a power of ten that is fine enough to win.
double search_notch(const Puzzle *puzzle);
// The nearest of those times.
double search_time(const Puzzle *puzzle, double time);
