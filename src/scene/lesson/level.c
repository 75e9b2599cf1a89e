// A slide's level, in files.
#include "scene/lesson/parts.h"

#include "aim/solver.h"
#include "scene/document.h"

#include <assert.h>

enum { MOST_PAR = 100, MOST_MEETINGS = 4, MOST_DODGE_FRAMES = 3600 };

const char *const task_names[] = {"fire", "search", "number", "dodge", NULL};
static_assert(COUNT(task_names) == TASK_COUNT, "every task has a name");

static bool read_solvers(const cJSON *list, Level *level, Error *error) {
    if (list && (!cJSON_IsArray(list) || cJSON_GetArraySize(list) > LEVEL_ROUNDS))
        return error_input(error, "solvers: it takes a list of up to {most} names",
                           AS_COUNT("most", LEVEL_ROUNDS));
    for (const cJSON *item = list ? list->child : NULL; item; item = item->next) {
        Scene scene = scene_default();
        if (!scene_set_json(&scene, "solver.name", item, error))
            return error_prefix(error, "solvers");
        level->solvers[level->solver_count++] = scene.rules.solver.solver;
    }
    return true;
}

bool slide_read_level(const cJSON *object, Slide *slide, Error *error) {
    static const char *const keys[] = {"task",  "par",    "meetings", "call", "marks",
                                       "guide", "frames", "solvers",  NULL};
    Level *level = &slide->level;
    if (!parts_check_object(object, keys, error))
        return false;
    const char *name = cJSON_GetStringValue(cJSON_GetObjectItem(object, "task"));
    if (!name)
        return error_input(error, "task: it takes \"fire\", \"search\", \"number\" or \"dodge\"");
    const int task =
        parts_find_name(name, task_names, N_("unknown task \"{name}\"; {advice}"), error);
    if (task < 0)
        return false;
    level->task = (Task)(TASK_FIRE + task);
    return parts_read_flag(object, "call", &level->call, error) &&
           json_whole(object, "par", 0, MOST_PAR, &level->par, error) &&
           json_whole(object, "meetings", 0, MOST_MEETINGS, &level->meetings, error) &&
           json_whole(object, "marks", 0, MAX_FRAMES, &level->marks, error) &&
           json_whole(object, "guide", 0, MAX_FRAMES, &level->guide, error) &&
           json_whole(object, "frames", 0, MOST_DODGE_FRAMES, &level->frames, error) &&
           read_solvers(cJSON_GetObjectItem(object, "solvers"), level, error);
}

static void add_whole(cJSON *object, const char *key, int whole) {
    if (whole > 0)
        cJSON_AddNumberToObject(object, key, whole);
}

cJSON *level_json(const Level *level) {
    cJSON *object = cJSON_CreateObject();
    cJSON_AddStringToObject(object, "task", task_names[level->task - TASK_FIRE]);
    add_whole(object, "par", level->par);
    add_whole(object, "meetings", level->meetings);
    if (level->call)
        cJSON_AddTrueToObject(object, "call");
    add_whole(object, "marks", level->marks);
    add_whole(object, "guide", level->guide);
    add_whole(object, "frames", level->frames);
    cJSON *list = level->solver_count > 0 ? cJSON_AddArrayToObject(object, "solvers") : NULL;
    for (int i = 0; i < level->solver_count; i++)
        cJSON_AddItemToArray(list, cJSON_CreateString(solver_at(level->solvers[i])->name));
    return object;
}

// Why the level cannot be played, or NULL.
static const char *fault_of(const Slide *slide) {
    const Level *level = &slide->level;
    const Rules *rules = &slide->scene.rules;
    if (level->task != TASK_FIRE && (level->meetings > 1 || level->call))
        return N_("the task \"{task}\" needs no \"meetings\" or \"call\", which are for the task "
                  "\"fire\"");
    if (rules_goal(rules) != GOAL_MEET)
        return N_("the task \"{task}\" needs the goal \"meet\"");
    if (rules->arena.wrap)
        return N_("the task \"{task}\" needs an arena that does not wrap");
    if (level->task == TASK_DODGE)
        return rules_fire_once(rules)
                   ? N_("the task \"{task}\" needs a shooter that keeps firing; set shooter.reload")
                   : NULL;
    if (!rules_fire_once(rules) || rules->delay != 0 || ship_type(&rules->target)->recorded)
        return N_("the task \"{task}\" needs a single shot with no delay, at a target that is not "
                  "played");
    if (bullet_is_guided(&rules->bullet))
        return N_("the task \"{task}\" needs a bullet that does not steer");
    if (level->task == TASK_SEARCH &&
        (rules->bullet.air.quadratic > 0 || solver_at(rules->solver.solver)->flies_trials))
        return N_("the task \"{task}\" needs a gap to search, which quadratic drag and trial shots "
                  "do not have");
    if (level->task == TASK_SEARCH && solver_at(rules->solver.solver)->family != FAMILY_SEARCH)
        return N_("the task \"{task}\" needs a method that searches");
    if (level->task == TASK_NUMBER && slide->question != QUESTION_NUMBER)
        return N_("the task \"{task}\" needs a question of the kind \"number\"");
    return NULL;
}

bool slide_check_level(const Slide *slide, Error *error) {
    if (slide->level.task == TASK_NONE || !fault_of(slide))
        return true;
    error_input(error, fault_of(slide), AS_TEXT("task", task_names[slide->level.task - TASK_FIRE]));
    return error_prefix(error, "level");
}
