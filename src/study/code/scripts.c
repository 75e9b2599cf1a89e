// A starting script is a file in assets/lua, in which each "$name" stands for one of the scene's
// numbers.
#include "study/code/scripts.h"

#include <assert.h>
#include <ctype.h>
#include <string.h>

typedef struct Blank {
    const char *name; // NULL ends a list
    Number text;
} Blank;

static Blank blank(const Scene *scene, const char *name, Dimension dimension, double value) {
    return (Blank){name, number_exact(units_written(&scene->terms.units, dimension, value))};
}

static void fill(const char *starter, const Blank *blanks, Text *lua) {
    const Asset *asset = asset_find(label("lua/%s.lua", starter).text);
    assert(asset);
    for (const char *at = asset->bytes; *at;) {
        const size_t plain = strcspn(at, "$");
        text_add_bytes(lua, at, plain);
        at += plain;
        if (!*at)
            break;
        const Blank *found = blanks;
        while (!text_starts_with(at + 1, found->name))
            found++;
        text_add(lua, "%s", found->text.text);
        at += 1 + strlen(found->name);
    }
}

static const Solver *solver_to_start_from(const Scene *scene) {
    const Solver *solver = solver_at(scene->rules.solver.solver);
    return solver->has_lua || solver->script_key ? solver : solver_at(solver_for(ROLE_OPENING));
}

void script_for_solver(const Scene *scene, Text *lua) {
    const SolverSettings *settings = &scene->rules.solver;
    const Solver *solver = solver_to_start_from(scene);
    if (solver->script_key) {
        text_add(lua, "%s", script_text(settings->script, SCRIPT_SOLVER));
        return;
    }
    const Blank blanks[] = {
        blank(scene, "step", DIM_TIME, solver->step ? solver->step(settings) : 0),
        blank(scene, "start", DIM_TIME, settings->start),
        blank(scene, "tick", DIM_TIME, 1),
        blank(scene, "nudge", DIM_TIME,
              settings->start == settings->horizon ? -1
                                                   : fmin(1, settings->horizon - settings->start)),
        {0}};
    fill(solver->name, blanks, lua);
}

static bool set_script(Scene *scene, const char *key, Text *lua, Error *error) {
    const bool ok = scene_set(scene, key, text_string(lua), error);
    text_free(lua);
    return ok;
}

bool scene_start_solver_script(Scene *scene, Error *error) {
    const double tolerance = scene_number(scene, solver_to_start_from(scene)->tolerance_key);
    Text lua = {0};
    script_for_solver(scene, &lua);
    return set_script(scene, "solver.script", &lua, error) &&
           scene_set(scene, "solver.name", "script", error) &&
           (tolerance == scene->rules.solver.tolerance ||
            scene_set_number(scene, "solver.tolerance", tolerance, error));
}

static Label ship_key(const char *target_key, int ship) {
    return key_name((Key){param_find(target_key), ship});
}

PathStart script_start_of(const Scene *scene, int ship) {
    const PathType *type = ship_type(rules_ship(&scene->rules, ship));
    return type->weaves ? PATH_START_SINE : type->chases ? PATH_START_HOMING : PATH_START_FORMULA;
}

static Blank rounded(const Scene *scene, const char *name, Dimension dimension, double value) {
    const double shown = units_shown(&scene->terms.units, dimension, value);
    return (Blank){name, number_exact(number_significant(shown, 2))};
}

void script_for_path(const Scene *scene, int ship, PathStart start, Text *lua) {
    static const char *const starters[] = {[PATH_START_FORMULA] = "formula",
                                           [PATH_START_SINE] = "sine",
                                           [PATH_START_HOMING] = "homing"};
    const Ship *own = rules_ship(&scene->rules, ship);
    const double beat = scene->rules.beat;
    // Where y points up, the side to which a sinusoid first swings has the other sign.
    const bool down = scene->terms.units.axes == AXES_SCREEN;
    const Number plus = {"+"}, minus = {"-"};
    const Blank blanks[] = {
        blank(scene, "tick", DIM_TIME, 1),
        rounded(scene, "swing", DIM_LENGTH, 40),
        rounded(scene, "pace", DIM_TIME, 15 * beat),
        blank(scene, "amplitude", DIM_LENGTH, own->sine.amplitude),
        blank(scene, "scale", DIM_LENGTH, own->sine.scale),
        blank(scene, "offset", DIM_LENGTH,
              fabs(own->sine.offset) > own->sine.amplitude ? 0 : own->sine.offset),
        {"plus", down ? plus : minus},
        {"minus", down ? minus : plus},
        blank(scene, "divisor", DIM_TIME, own->homing.divisor),
        blank(scene, "most", DIM_SPEED, own->homing.max_speed),
        blank(scene, "push", DIM_SPEED, homing_push(own)),
        {0}};
    fill(starters[start], blanks, lua);
}

bool scene_start_path_script(Scene *scene, int ship, PathStart start, Error *error) {
    Text lua = {0};
    script_for_path(scene, ship, start, &lua);
    return set_script(scene, ship_key("target.script", ship).text, &lua, error) &&
           scene_set(scene, ship_key("target.path", ship).text, "script", error);
}

static bool is_name_letter(char letter) {
    return isalnum((unsigned char)letter) || letter == '_';
}

// "function NAME" or "NAME = function", before any comment on the line.
static bool line_defines(const char *line, const char *name) {
    const char *before = "";
    for (const char *at = line; *at && *at != '\n' && !text_starts_with(at, "--");) {
        size_t length = 0;
        while (is_name_letter(at[length]))
            length++;
        const char *after = at + length + strspn(at + length, " \t=");
        if (length == strlen(name) && text_starts_with(at, name) &&
            (text_starts_with(before, "function") || text_starts_with(after, "function")))
            return true;
        before = length > 0 ? at : before;
        at += length > 0 ? length : 1;
    }
    return false;
}

bool script_defines(const char *text, ScriptRole role) {
    for (const char *line = text; *line; line += *line == '\n') {
        if (line_defines(line, role == SCRIPT_SOLVER ? "solve" : "position"))
            return true;
        line += strcspn(line, "\n");
    }
    return false;
}

ScriptError study_path_error(const Study *study, int ship) {
    const Rules *rules = &study->scene.rules;
    return ship == 0
               ? study->result.path_error
               : fleet_script_error(study->fleet, ship, rules->delay + study->result.duration);
}

KeyedScriptError study_script_error(const Study *study) {
    for (int ship = 0; ship <= study->scene.rules.enemy_count; ship++) {
        const ScriptError error = study_path_error(study, ship);
        if (error.fault != SCRIPT_FINE)
            return (KeyedScriptError){ship, error};
        if (study->trace.error.fault != SCRIPT_FINE)
            return (KeyedScriptError){-1, study->trace.error};
    }
    return (KeyedScriptError){0};
}

KeyedScriptError history_script_error(const History *history, double time) {
    const Rules *rules = history_rules(history);
    KeyedScriptError found = {0};
    Fleet *fleet = NULL;
    for (int ship = 0; ship <= rules->enemy_count && found.error.fault == SCRIPT_FINE; ship++) {
        if (!ship_type(rules_ship(rules, ship))->script_key)
            continue;
        fleet = fleet ? fleet : fleet_new(rules);
        found =
            (KeyedScriptError){ship, fleet_script_error(fleet, ship, history_index(history, time))};
    }
    fleet_free(fleet);
    const ScriptError solver = history_solver_error(history, time);
    return found.error.fault == SCRIPT_FINE && solver.fault != SCRIPT_FINE
               ? (KeyedScriptError){-1, solver}
               : found;
}

Label script_fault_title(ScriptFault fault) {
    return say_plain_label(fault == SCRIPT_UNFINISHED ? N_("Not finished") : N_("Script error"));
}

Sentence keyed_script_error_words(const Terms *terms, const KeyedScriptError *found) {
    const char *words = found->ship < 0    ? N_("Line {line} of your method: {message}")
                        : found->ship == 0 ? N_("Line {line} of {the target}’s path: {message}")
                                           : N_("Line {line} of the path of enemy {n}: {message}");
    return say(terms, words, AS_NUMBER("line", found->error.line), AS_NUMBER("n", found->ship),
               AS_TEXT("message", script_error_sentence(&found->error).text));
}

bool keyed_script_error_check(const KeyedScriptError *found, Error *error) {
    if (found->error.fault == SCRIPT_FINE)
        return true;
    const Label key =
        found->ship < 0 ? label("solver.script") : ship_key("target.script", found->ship);
    return error_input(error, "{key}, line {line}: {message}", AS_TEXT("key", key.text),
                       AS_COUNT("line", found->error.line),
                       AS_TEXT("message", script_error_sentence(&found->error).text));
}
