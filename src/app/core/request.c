#include "app/core/app.h"

#include "app/commands/command.h"
#include "app/state/refusal.h"
#include "app/state/scripts.h"
#include "base/memory.h"

static bool make_target(App *app, Scene *scene, int ship, Error *error) {
    scene->view.ship = 0;
    if (ship > scene->rules.enemy_count) {
        // A ship of the wave is made from the seed, so a copy of it takes the target's place.
        if (!scene_add_enemy(scene, fleet_ship(app_stage(app).study->fleet, ship), error))
            return false;
        scene_swap_target(scene, scene->rules.enemy_count - 1);
        scene_remove_enemy(scene, scene->rules.enemy_count - 1);
        return true;
    }
    scene_swap_target(scene, ship - 1);
    return true;
}

static bool move_waypoint(Scene *scene, int index, Vec2 to, Error *error) {
    const Points old = scene->rules.target.points;
    Vec2 *at = NEW(Vec2, old.count);
    int count = 0;
    for (int i = 0; i < old.count; i++)
        if (i != index || vec_finite(to))
            at[count++] = i == index ? to : old.at[i];
    const bool moved = scene_set_points(scene, "target.points", (Points){at, count}, error);
    free(at);
    return moved;
}

static bool edits_scene(RequestKind kind) {
    return kind == REQUEST_SET_TEXT || kind == REQUEST_SET_NUMBER || kind == REQUEST_TARGET ||
           kind == REQUEST_CONVERT || kind == REQUEST_REMOVE || kind == REQUEST_STROKE ||
           kind == REQUEST_REMOVE_NOTE || kind == REQUEST_WAYPOINT;
}

static bool edit(App *app, Scene *scene, const Request *request, Error *error) {
    switch (request->kind) {
    case REQUEST_SET_TEXT:
        return scene_set(scene, request->name.text, request->text, error);
    case REQUEST_CONVERT:
        return scene_convert(scene, request->name.text, request->text, error);
    case REQUEST_SET_NUMBER:
        return scene_set_number(scene, request->name.text, request->number, error);
    case REQUEST_TARGET:
        return make_target(app, scene, request->ship, error);
    case REQUEST_REMOVE:
        scene_remove_enemy(scene, request->ship - 1);
        return true;
    case REQUEST_REMOVE_NOTE:
        scene->notes[request->note] = (SceneNote){0};
        return true;
    case REQUEST_WAYPOINT:
        return move_waypoint(scene, request->waypoint, request->point, error);
    default:
        return scene_append_point(scene, "target.points", request->point, error);
    }
}

// A camera that fits the action would run away from the pointer.
static bool arena_in_hand(const Ui *ui, const Requests *requests) {
    for (int i = 0; i < requests->count; i++)
        if (requests->at[i].kind == REQUEST_STROKE)
            return true;
    const char *name = ui_dragging(ui) ? ui->active.text : ui->focus.text;
    return text_starts_with(name, "handle.");
}

// The question of how near they pass starts from the heading that the last question ended on.
static void keep_heading(App *app, Scene *scene) {
    const Rules *before = &app->editor.document.scene.rules;
    if (scene->rules.goal != GOAL_PASS || before->goal == GOAL_PASS)
        return;
    const double heading = study_heading(app_stage(app).study);
    Error error;
    if (!isnan(heading) && !scene_set_number(scene, "hand.angle", heading, &error))
        editor_tell_refusal(&app->editor, &error);
    scene->rules.by_hand = before->by_hand;
}

static void make_edits(App *app, const Requests *requests) {
    Scene scene = scene_copy(&app->editor.document.scene);
    refusal_withdraw(&app->notices);
    for (int i = 0; i < requests->count; i++) {
        Error error;
        if (edits_scene(requests->at[i].kind) && !edit(app, &scene, &requests->at[i], &error))
            editor_tell_refusal(&app->editor, &error);
    }
    keep_heading(app, &scene);
    if (arena_in_hand(&app->ui, requests))
        scene.view.camera = app->editor.seen;
    // Touching anything else takes the target out of the player's hands.
    if (app->editor.player.live && !scene_same(&scene, &app->editor.document.scene))
        editor_play_live(&app->editor, false);
    editor_edit(&app->editor, &scene);
    playback_fit(&app->editor.playback, app_stage(app).timeline);
}

void requests_carry_out(App *app, const Requests *requests) {
    bool edits = false;
    for (int i = 0; i < requests->count; i++) {
        if (requests->at[i].kind == REQUEST_SEEN)
            app->editor.seen = requests->at[i].camera;
        edits |= edits_scene(requests->at[i].kind);
    }
    if (edits)
        make_edits(app, requests);
    for (int i = 0; i < requests->count; i++) {
        const Request *request = &requests->at[i];
        if (request->kind == REQUEST_COMMAND) {
            command_run(app, request->name.text);
        } else if (script_request_is(request)) {
            editor_script_request(&app->editor, request);
        } else if (request->kind == REQUEST_SEEK) {
            editor_play_live(&app->editor, false);
            playback_seek(&app->editor.playback,
                          moment_within(app->editor.playback.timeline, request->moment));
        } else if (request->kind == REQUEST_CAMERA) {
            app->editor.document.scene.view.camera = request->camera;
        } else if (request->kind == REQUEST_ANSWER_UNREAD) {
            clicker_refuse_answer(&app->classroom, request->text);
        } else if (request->kind == REQUEST_STEER) {
            app->editor.player.goal = request->point;
            app->editor.player.aimed = true;
        } else if (request->kind == REQUEST_HOMEWORK_SLIDE) {
            homework_go(&app->session, (int)request->number);
        } else if (app_in_game(app)) {
            play_session_request(&app->play_session, request);
            app->stale = true;
        }
    }
}
