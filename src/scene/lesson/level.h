// What makes a slide a level of the Play page. Its scene, words and varying numbers are the
// slide's.
#pragma once

#include <stdbool.h>

enum { LEVEL_ROUNDS = 3 };

// Each has a TaskType in study/play, and a TaskView in view/play.
typedef enum Task {
    TASK_NONE, // the slide is no level
    TASK_FIRE,
    TASK_SEARCH,
    TASK_NUMBER,
    TASK_DODGE,
    TASK_COUNT
} Task;

// As files have them, from TASK_FIRE on, and then NULL.
extern const char *const task_names[];

// Starts as {0}. Times are in ticks.
typedef struct Level {
    Task task;
    int par;      // the moves within which a round earns its star; 0 for the task's own
    int meetings; // how many different ones must be hit; 0 is 1
    bool call;    // some rounds have no shot, and the player must say so
    int marks;    // the time between the dots on the paths; 0 for no dots
    int guide;    // how much of the bullet's way is shown before firing; 0 for all
    int frames;   // how long a dodge lasts; 0 for the usual
    int solvers[LEVEL_ROUNDS]; // that shoot in a dodge, round by round; the scene's if there are
                               // none
    int solver_count;
} Level;
