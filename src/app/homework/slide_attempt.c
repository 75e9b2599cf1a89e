#include "app/homework/slide_attempt.h"

#include "app/state/refusal.h"
#include "app/state/scripts.h"
#include "view/lesson/build.h"

#include <stdlib.h>
#include <string.h>

static const double STUDY_SECONDS = 0.006;

void slide_attempt_free(SlideAttempt *shown) {
    if (shown->slide) {
        studies_free(shown->studies);
        last_run_free(&shown->last_run);
        scene_release(&shown->scene);
        slide_release(shown->slide);
    }
    *shown = (SlideAttempt){.changes = shown->changes + 1};
}

static bool asks(const SlideAttempt *shown) {
    return shown->slide->question != QUESTION_NONE;
}

static bool revealed(const SlideAttempt *shown) {
    return shown->phase == ATTEMPT_ENDED || (shown->phase == ATTEMPT_PLAYING && asks(shown));
}

Stage slide_attempt_stage(SlideAttempt *shown) {
    Stage stage =
        last_run_stage(&shown->last_run, shown->studies, &shown->scene, shown->revision, 0, false);
    stage.moment = shown->playback.moment;
    stage.conceal = asks(shown) && !revealed(shown);
    stage.locked = true;
    stage.playing = shown->playback.playing;
    stage.ghosts = shown->playback.ghosts;
    stage.ghost_count = shown->playback.ghost_count;
    return stage;
}

static void follow(SlideAttempt *shown) {
    shown->revision++;
    playback_follow(&shown->playback, slide_attempt_stage(shown).timeline, false);
}

static void rest_at_start(SlideAttempt *shown) {
    shown->phase = ATTEMPT_WAITING;
    playback_rest_at(&shown->playback, slide_start(shown->slide, shown->playback.timeline));
}

static void aim(SlideAttempt *shown, double angle) {
    shown->scene.rules.by_hand = true;
    shown->scene.rules.hand_angle = angle;
    shown->guess = (Guess){.made = true, .value = angle};
    follow(shown);
}

void slide_attempt_show(SlideAttempt *shown, Slide *slide) {
    slide_attempt_free(shown);
    shown->slide = slide;
    shown->scene = scene_copy(&slide->scene);
    shown->studies = studies_new_for_window();
    follow(shown);
    const Rules *rules = &slide->scene.rules;
    if (slide->question == QUESTION_AIM)
        aim(shown,
            rules->by_hand ? rules->hand_angle : number_round(slide_bearing(&slide->scene), 1));
    rest_at_start(shown);
}

static void end(SlideAttempt *shown) {
    // Where the solver fires nothing, the pupil's shot is all that there is to see.
    if (shown->slide->question == QUESTION_AIM &&
        slide_attempt_stage(shown).study->result.answer.fires) {
        shown->scene.rules.by_hand = false;
        follow(shown);
    }
    shown->scene.view.hide = shown->slide->scene.view.hide;
    shown->phase = ATTEMPT_ENDED;
    playback_rest_at(&shown->playback, slide_end(shown->slide, shown->playback.timeline));
}

void slide_attempt_skip(SlideAttempt *shown) {
    if (shown->phase == ATTEMPT_FLYING && !shown->last)
        rest_at_start(shown);
    else if (shown->phase == ATTEMPT_FLYING || shown->phase == ATTEMPT_PLAYING)
        end(shown);
}

static bool builds(const SlideAttempt *shown) {
    return moment_before(shown->playback.moment, slide_end(shown->slide, shown->playback.timeline));
}

void slide_attempt_play(SlideAttempt *shown) {
    shown->phase = ATTEMPT_PLAYING;
    const bool *built = shown->slide->builds;
    if (builds(shown) && (built[BUILD_STEPS] || shown->playback.moment.frame > 0))
        playback_play(&shown->playback);
    else if (builds(shown) && built[BUILD_FLIGHT])
        playback_fire(&shown->playback);
    else
        end(shown);
}

bool slide_attempt_has_more(SlideAttempt *shown) {
    return shown->phase == ATTEMPT_WAITING &&
           (slide_has_reveal(shown->slide) || (slide_has_panels(shown->slide) && builds(shown)));
}

void slide_attempt_answer(SlideAttempt *shown, Guess guess, bool last) {
    const bool aims = shown->slide->question == QUESTION_AIM;
    if (aims && !isnan(guess.value))
        aim(shown, guess.value);
    shown->guess = (Guess){.made = true, .value = guess.value, .hinted = !last};
    shown->last = last;
    shown->changes++;
    if (aims && !isnan(guess.value)) {
        // The growing circle would show where the target can be met.
        shown->scene.view.hide |= 1U << LAYER_REACH;
        shown->phase = ATTEMPT_FLYING;
        playback_fire(&shown->playback);
    } else if (aims && last) {
        end(shown);
    } else if (last) {
        slide_attempt_play(shown);
    }
}

void slide_attempt_nudge(SlideAttempt *shown, int stride) {
    const Stage stage = slide_attempt_stage(shown);
    if (shown->phase != ATTEMPT_WAITING)
        return;
    if (shown->slide->question == QUESTION_AIM)
        aim(shown, number_round(angle_wrap(shown->scene.rules.hand_angle + stride), 1));
    else
        shown->guess = slide_nudge(&stage, shown->slide, shown->guess, stride);
}

bool slide_attempt_moving(const SlideAttempt *shown) {
    return shown->slide && (shown->phase == ATTEMPT_FLYING || shown->phase == ATTEMPT_PLAYING ||
                            studies_progress(shown->studies) < 1);
}

void slide_attempt_advance(SlideAttempt *shown, double seconds) {
    if (!slide_attempt_moving(shown))
        return;
    Playback *playback = &shown->playback;
    if (studies_progress(shown->studies) < 1) {
        studies_advance(shown->studies, deadline_in(STUDY_SECONDS));
        playback_fit(playback, slide_attempt_stage(shown).timeline);
    }
    playback_advance(playback, seconds);
    if (shown->phase == ATTEMPT_FLYING)
        playback_watch(playback, slide_attempt_stage(shown).study);
    // A search is shown until the flight would begin, so that its last try has time to land.
    const Moment last = slide_end(shown->slide, playback->timeline);
    if (!playback->playing || moment_before(last, playback->moment))
        slide_attempt_skip(shown);
}

static bool may_set(const SlideAttempt *shown, const char *key) {
    bool may = text_starts_with(key, "view.");
    for (int i = 0; i < shown->slide->slider_count && !asks(shown); i++)
        may |= strcmp(key, shown->slide->sliders[i].text) == 0;
    return may;
}

static void set(SlideAttempt *shown, const Request *request, Notices *notices) {
    Error error;
    const char *key = request->name.text;
    if (!may_set(shown, key))
        return;
    if (request->kind == REQUEST_SET_TEXT
            ? scene_set(&shown->scene, key, request->text, &error)
            : scene_set_number(&shown->scene, key, request->number, &error))
        follow(shown);
    else
        refusal_tell(notices, NULL, &shown->scene.terms, &error);
}

bool slide_attempt_edit_script(SlideAttempt *shown, const Request *request, Error *error) {
    if (!shown->slide || slide_attempt_stage(shown).conceal ||
        !scene_runs_script(&shown->scene, request->ship))
        return error_input(error, "this slide has no such code to change");
    if (!script_request_edit(&shown->scene, request, error))
        return false;
    follow(shown);
    script_show_run(&shown->playback, request->ship);
    shown->scripts_changed = true;
    return true;
}

// Whoever writes a method needs to step through its tries.
static bool may_seek(const SlideAttempt *shown) {
    return shown->phase == ATTEMPT_ENDED || (shown->phase == ATTEMPT_WAITING && !asks(shown) &&
                                             scene_runs_script(&shown->scene, OF_METHOD));
}

static bool carry_out(SlideAttempt *shown, const Request *request, Camera seen, Notices *notices) {
    double value = 0;
    Error error;
    if (request->kind == REQUEST_CAMERA) {
        shown->scene.view.camera = request->camera;
    } else if (request->kind == REQUEST_SET_NUMBER && name_is(&request->name, "hand.angle")) {
        if (shown->slide->question != QUESTION_AIM || shown->phase != ATTEMPT_WAITING)
            return false;
        // A camera that fits the action would run away from the pointer.
        shown->scene.view.camera = seen;
        aim(shown, request->number);
    } else if (request->kind == REQUEST_SET_NUMBER || request->kind == REQUEST_SET_TEXT) {
        set(shown, request, notices);
    } else if (script_request_is(request)) {
        if (!slide_attempt_edit_script(shown, request, &error))
            notices_complain(notices, &error);
    } else if (request->kind == REQUEST_SEEK && may_seek(shown)) {
        playback_rest_at(&shown->playback, moment_at(shown->playback.timeline, request->moment.step,
                                                     request->moment.frame));
    } else if (request->kind == REQUEST_ANSWER_UNREAD &&
               !slide_read_number(shown->slide, request->text, &value, &error)) {
        notices_complain(notices, &error);
    }
    return request->kind == REQUEST_COMMAND && name_is(&request->name, "slide.next");
}

bool slide_attempt_draw(SlideAttempt *shown, Ui *ui, Rect box, Notices *notices) {
    Requests requests = {0};
    Stage stage = slide_attempt_stage(shown);
    stage.requests = notices ? &requests : NULL;
    Showing showing = {.slide = shown->slide,
                       .revealed = revealed(shown),
                       .guess = shown->guess,
                       .pupil = true,
                       .replay = !notices};
    ui_name_step(ui, label("%d %d", shown->changes, (int)shown->phase).text);
    // The hint waits for the shot.
    showing.guess.hinted &= shown->phase == ATTEMPT_WAITING;
    const Guess guess = slide_view(ui, &stage, showing, box, 0);
    if (notices && shown->phase == ATTEMPT_WAITING && shown->slide->question != QUESTION_AIM &&
        (guess.made != shown->guess.made || guess.value != shown->guess.value))
        shown->guess = guess;
    Camera seen = shown->scene.view.camera;
    bool entered = false;
    for (int i = 0; i < requests.count; i++) {
        if (requests.at[i].kind == REQUEST_SEEN) {
            seen = requests.at[i].camera;
            continue;
        }
        entered |= carry_out(shown, &requests.at[i], seen, notices);
        ui->wake_at = ui->input.now;
    }
    free(requests.at);
    return entered;
}
