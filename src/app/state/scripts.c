#include "app/state/scripts.h"

#include "base/code_text.h"
#include "study/code/scripts.h"
#include "view/pages/explore.h"
#include "view/pages/page.h"
#include "view/plots/script.h"

#include <string.h>

bool script_request_is(const Request *request) {
    return request->kind == REQUEST_START_SCRIPT || request->kind == REQUEST_RESUME_SCRIPT ||
           request->kind == REQUEST_TYPE_SCRIPT;
}

static bool turn_on(Scene *scene, int owner, Error *error) {
    const Label key = owner > 0 ? label("enemies.%d.path", owner - 1)
                                : label("%s", owner == 0 ? "target.path" : "solver.name");
    return scene_runs_script(scene, owner) || scene_set(scene, key.text, "script", error);
}

// A method that is a script already keeps its tolerance.
static bool start_method(Scene *scene, int row, Error *error) {
    if (!scene_runs_script(scene, OF_METHOD))
        return scene_start_solver_script(scene, error);
    Scene built_in = *scene;
    built_in.rules.solver.solver = row;
    Text lua = {0};
    script_for_solver(&built_in, &lua);
    const bool set = scene_set(scene, script_key(OF_METHOD).text, text_string(&lua), error);
    text_free(&lua);
    return set;
}

bool script_request_edit(Scene *scene, const Request *request, Error *error) {
    const int owner = request->ship, from = (int)request->number;
    const bool done =
        request->kind != REQUEST_START_SCRIPT
            ? (!request->text || scene_set(scene, script_key(owner).text, request->text, error)) &&
                  turn_on(scene, owner, error)
        : owner == OF_METHOD ? start_method(scene, from, error)
                             : scene_start_path_script(scene, owner, (PathStart)from, error);
    if (done) {
        scene->view.plot = owner == OF_METHOD ? PLOT_AIM : PLOT_SHIP;
        scene->view.ship = owner == OF_METHOD ? scene->view.ship : owner;
    }
    return done;
}

void script_show_run(Playback *playback, int owner) {
    if (owner == OF_METHOD && playback->timeline.steps > 0)
        playback_seek(playback, moment_at(playback->timeline, playback->timeline.steps, 0));
}

static bool carry_out(Editor *editor, const Request *request, Error *error) {
    const int owner = request->ship;
    const Scene *before = &editor->document.scene;
    Scene scene = scene_copy(before);
    if (!script_request_edit(&scene, request, error)) {
        scene_release(&scene);
        return false;
    }
    const bool typing = request->kind == REQUEST_TYPE_SCRIPT;
    const bool replaces =
        !typing && scene_script(before, owner) &&
        strcmp(scene_script_text(before, owner), scene_script_text(&scene, owner)) != 0;
    editor_play_live(editor, false);
    editor_edit(editor, &scene);
    editor_follow(editor);
    script_show_run(&editor->playback, owner);
    if (replaces)
        notices_say(editor->notices, "This replaced your earlier code. Undo brings it back.");
    if (!typing && page_has_panels(&before->view))
        explore_show_pane(editor->ui, PANE_CODE);
    return true;
}

void editor_script_request(Editor *editor, const Request *request) {
    Error error;
    if (!carry_out(editor, request, &error))
        notices_complain(editor->notices, &error);
    // On a tablet the keyboard would cover what has just appeared.
    else if (request->kind != REQUEST_TYPE_SCRIPT && !editor->workspace->preferences.fingers)
        ui_focus(editor->ui, script_field(request->ship).text);
}

// Cleaning leaves at least a third of any real text, so a longer one need not be read.
static bool is_far_too_long(const Text *text) {
    return text->length > 4 * SCRIPT_MAX_BYTES;
}

bool script_recognise(const char *path, const Text *text) {
    if (path && file_has_extension(path, "lua"))
        return true;
    Text clean = {0};
    if (!is_far_too_long(text))
        code_text_clean(text_string(text), &clean);
    // A scene or a picture may carry a script.
    const char *start = text_string(&clean) + strspn(text_string(&clean), " \n");
    const bool defines = !strchr("{<", *start) && (script_defines(start, SCRIPT_SOLVER) ||
                                                   script_defines(start, SCRIPT_PATH));
    text_free(&clean);
    return defines;
}

bool script_read(const Text *text, int ship, Text *clean, int *owner, Error *error) {
    if (strlen(text_string(text)) != (size_t)text->length)
        return error_input(error, "it is not plain text; save the script as UTF-8");
    // Lua's own program passes over a first line such as "#!/usr/bin/lua".
    if (text_starts_with(text_string(text), "#!"))
        text_add(clean, "-- ");
    if (!is_far_too_long(text))
        code_text_clean(text_string(text), clean);
    if (is_far_too_long(text) || clean->length > SCRIPT_MAX_BYTES)
        return error_input(error, "it is longer than a script's limit of {most} bytes",
                           AS_COUNT("most", SCRIPT_MAX_BYTES));
    const bool method = script_defines(text_string(clean), SCRIPT_SOLVER);
    const bool path = script_defines(text_string(clean), SCRIPT_PATH);
    *owner = method ? OF_METHOD : ship;
    if (method && path)
        return error_input(
            error, "it defines both solve() and position(t); put the method and the path in "
                   "separate files");
    return method || path ||
           error_input(error, "it defines neither function solve(), for a method, nor function "
                              "position(t), for a path");
}

bool editor_load_script(Editor *editor, const Text *text, Error *error) {
    const Stage stage = editor_stage(editor);
    const int shown = stage_code_owner(&stage);
    const int ship = shown <= stage.scene->rules.enemy_count ? max_int(shown, 0) : 0;
    Request request = {.kind = REQUEST_RESUME_SCRIPT};
    Text clean = {0};
    bool loaded = script_read(text, ship, &clean, &request.ship, error);
    if (loaded) {
        request.text = clean.bytes;
        editor->ui->gesture++;
        editor->document.scene.view.page = PAGE_EXPLORE;
        notices_clear(editor->notices);
        loaded = carry_out(editor, &request, error);
    }
    text_free(&clean);
    return loaded;
}
