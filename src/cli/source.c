// Loads the scene that a command works on, and applies the options to it.
#include "cli/commands.h"

#include "base/code_text.h"
#include "base/memory.h"
#include "scene/document.h"
#include "scene/keys/acts.h"
#include "view/figure/panel.h"

#include <string.h>
#include <strings.h>

// Some commands only work a scene out, and show no moment of it.
static bool shows(const Options *options) {
    return options->command != CLI_SOLVE && options->command != CLI_SIMULATE &&
           options->command != CLI_CHECK;
}

static bool names_lua_file(const char *text) {
    const char *dot = strrchr(text, '.');
    return dot && strcasecmp(dot, ".lua") == 0 && !strchr(text, '\n') &&
           !strstr(text, VERBATIM("function "));
}

static bool load(const Options *options, Scene *scene, Origin *origin, Error *error) {
    if (options->file && names_lua_file(options->file))
        return error_input(error,
                           "a script is not a scene; write --set solver.script=@{file}, or "
                           "target.script for a path",
                           AS_TEXT("file", options->file));
    if (options->file)
        return open_slide(options->file, options->slide, scene, origin, error);
    if (options->slide > 0)
        return error_input(error, "--slide needs a lesson as FILE");
    if (options->preset)
        return preset_load(options->preset, scene, error);
    if (shows(options))
        return preset_load(PRESET_OPENING, scene, error);
    *scene = scene_default();
    return true;
}

// As long as it is when no frame is asked for.
static Timeline usual_timeline(const Scene *scene) {
    Scene plain = *scene;
    plain.view.frame = 0;
    Studies *studies = studies_new();
    studies_follow(studies, &plain, 1);
    const Timeline timeline = stage_of(&plain, studies).timeline;
    studies_free(studies);
    return timeline;
}

// A picture of the end is still of the end after a change, as it is in the window.
static void follow_saved_moment(Scene *scene, const Scene *saved) {
    View *view = &scene->view;
    if (view->step != saved->view.step || view->frame != saved->view.frame ||
        (view->step <= 0 && view->frame <= 0))
        return;
    const Timeline before = usual_timeline(saved);
    // A frame past the end was chosen for itself.
    if (view->frame > before.frames * (1 + 1e-9))
        return;
    const Moment was = moment_at(before, view->step, view->frame * (1 + 1e-9));
    const Moment is = moment_follow(was, before, usual_timeline(scene));
    view->step = was.step == before.steps ? is.step : view->step;
    view->frame = was.frame == before.frames ? is.frame : view->frame;
}

// Appends "KEY=VALUE". A script's VALUE may be "@FILE".
static bool expand(const char *set, Text *assignment, Error *error) {
    const char *key = set + strspn(set, " "), *equals = strchr(key, '=');
    const Param *param = param_find(label("%.*s", (int)strcspn(key, " ="), key).text);
    const bool is_script = equals && param && param->script != SCRIPT_NONE;
    if (is_script && equals[1] != '@' && names_lua_file(equals + 1))
        return error_input(error, "to read a script from a file, write {key}=@{file}",
                           AS_TEXT("key", label("%.*s", (int)(equals - key), key).text),
                           AS_TEXT("file", equals + 1));
    if (!is_script || equals[1] != '@') {
        text_add(assignment, "%s", set);
        return true;
    }
    Text file = {0};
    bool ok = file_read(equals + 2, &file, error);
    if (ok && strlen(text_string(&file)) < (size_t)file.length)
        ok = error_input(error, "{file}: this is not plain text; save it as UTF-8",
                         AS_TEXT("file", equals + 2));
    text_add_bytes(assignment, set, (size_t)(equals + 1 - set));
    if (ok)
        code_text_clean(text_string(&file), assignment);
    text_free(&file);
    return ok;
}

static bool apply_sets(const Options *options, Scene *scene, Error *error) {
    const int count = options->set_count;
    Text *texts = NEW(Text, count);
    const char **assignments = NEW(const char *, count);
    bool ok = true;
    for (int i = 0; ok && i < count; i++) {
        ok = expand(options->sets[i], &texts[i], error);
        assignments[i] = text_string(&texts[i]);
    }
    ok = ok && scene_set_all(scene, assignments, count, error);
    for (int i = 0; i < count; i++)
        text_free(&texts[i]);
    free(texts);
    free((void *)assignments);
    return ok;
}

// The opening scene's enemies are placed in pixels, and would be far outside a problem in real
// units. One that a --set names is the user's, and stays.
static void drop_opening_enemies(const Options *options, int count, Scene *scene) {
    if (options->file || options->preset || strcmp(scene->terms.units.length, "px") == 0)
        return;
    for (int enemy = count - 1; enemy >= 0; enemy--) {
        const Label start = label("enemies.%d.", enemy);
        bool named = false;
        for (int i = 0; i < options->set_count; i++)
            named |= strncasecmp(options->sets[i] + strspn(options->sets[i], " "), start.text,
                                 strlen(start.text)) == 0;
        if (!named)
            scene_remove_enemy(scene, enemy);
    }
}

static bool adjust(const Options *options, Scene *scene, Error *error) {
    Scene saved = scene_copy(scene);
    const bool ok = apply_sets(options, scene, error) || error_prefix(error, "--set");
    if (ok && options->set_count > 0 && shows(options)) {
        drop_opening_enemies(options, saved.rules.enemy_count, scene);
        follow_saved_moment(scene, &saved);
    }
    scene_release(&saved);
    if (!ok)
        return false;
    // A saved moment of the flight would hide the step that was asked for.
    if (options->step >= 0) {
        scene->view.step = options->step;
        scene->view.frame = 0;
    }
    if (options->frame >= 0)
        scene->view.frame = options->frame;
    return true;
}

// The window opens such a scene, and says beside the question why it is not answered.
static bool check_goal(const Options *options, const Scene *scene, Error *error) {
    const Idleness idleness = key_idleness(scene, (Key){param_find("goal"), 0});
    return !idleness.refused || (shows(options) && options->set_count == 0) ||
           error_set(error, ERROR_INPUT, "%s", idleness.says.text);
}

static void warn_of_slides(const char *file) {
    Lesson lesson;
    Error ignored;
    if (!open_lesson(file, &lesson, &ignored))
        return;
    cli_warn(lesson_words_warning(&lesson));
    lesson_release(&lesson);
}

static void warn_of_settings(const Options *options, const Scene *scene) {
    // A panel of the race uses the racers' settings, whichever page the scene is on.
    Scene shown = *scene;
    if (options->panel != PANEL_UNSET)
        shown.view.page = panel_type(options->panel)->page;
    if (view_shows_own_shot(&shown.view))
        shown.view.page = scene->view.page;
    for (int i = 0; i < options->set_count; i++)
        cli_warn(assignment_warning(&shown, options->sets[i]));
    const Solver *solver = solver_at(scene->rules.solver.solver);
    if (rules_picked_root(&scene->rules) > 0 && solver->family == FAMILY_GUESS)
        cli_warn(say(&scene->terms,
                     "solver.intercept overrules {method}, whose own aim is not used; set it to 0 "
                     "to use that aim",
                     AS_TEXT("method", solver->name)));
    cli_warn(scene_warning(scene));
    cli_warn(scene_words_warning(scene));
}

bool cli_source(const Options *options, Scene *scene, Origin *origin, Error *error) {
    if (!load(options, scene, origin, error))
        return false;
    if (!adjust(options, scene, error) || !check_goal(options, scene, error)) {
        scene_release(scene);
        return false;
    }
    warn_of_settings(options, scene);
    if (options->file && origin && *origin == ORIGIN_LESSON)
        warn_of_slides(options->file);
    return true;
}
