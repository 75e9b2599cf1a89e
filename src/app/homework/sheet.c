#include "app/homework/sheet.h"

#include "base/number.h"
#include "scene/layer.h"
#include "view/lesson/build.h"

#include <stdlib.h>
#include <string.h>

static const double STUDY_SECONDS = 0.006;

void sheet_free(Sheet *sheet) {
    if (sheet->slide) {
        studies_free(sheet->studies);
        scene_release(&sheet->scene);
        slide_release(sheet->slide);
    }
    *sheet = (Sheet){0};
}

static bool asks(const Sheet *sheet) {
    return sheet->slide->question != QUESTION_NONE;
}

static bool revealed(const Sheet *sheet) {
    return sheet->phase == SHEET_ENDED || (sheet->phase == SHEET_PLAYING && asks(sheet));
}

static Stage sheet_stage(Sheet *sheet) {
    Stage stage = stage_of(&sheet->scene, sheet->studies);
    stage.moment = sheet->playback.moment;
    stage.conceal = asks(sheet) && !revealed(sheet);
    stage.locked = true;
    stage.playing = sheet->playback.playing;
    stage.ghosts = sheet->playback.ghosts;
    stage.ghost_count = sheet->playback.ghost_count;
    return stage;
}

static void follow(Sheet *sheet) {
    studies_follow(sheet->studies, &sheet->scene, ++sheet->revision);
    playback_follow(&sheet->playback, sheet_stage(sheet).timeline, false);
}

static void rest_at(Sheet *sheet, Moment moment) {
    sheet->playback.moment = moment;
    sheet->playback.playing = false;
}

static void rest_at_start(Sheet *sheet) {
    sheet->phase = SHEET_WAITING;
    rest_at(sheet, slide_start(sheet->slide, sheet->playback.timeline));
}

static void aim(Sheet *sheet, double angle) {
    sheet->scene.rules.by_hand = true;
    sheet->scene.rules.hand_angle = angle;
    sheet->guess = (Guess){.made = true, .value = angle};
    follow(sheet);
}

void sheet_show(Sheet *sheet, Slide *slide) {
    sheet_free(sheet);
    sheet->slide = slide;
    sheet->scene = scene_copy(&slide->scene);
    sheet->studies = studies_new_for_window();
    follow(sheet);
    const Rules *rules = &slide->scene.rules;
    if (slide->question == QUESTION_AIM)
        aim(sheet,
            rules->by_hand ? rules->hand_angle : number_round(slide_bearing(&slide->scene), 1));
    rest_at_start(sheet);
}

static void end(Sheet *sheet) {
    // Where the solver fires nothing, the pupil's shot is all that there is to see.
    if (sheet->slide->question == QUESTION_AIM && sheet_stage(sheet).study->result.answer.fires) {
        sheet->scene.rules.by_hand = false;
        follow(sheet);
    }
    sheet->scene.view.hide = sheet->slide->scene.view.hide;
    sheet->phase = SHEET_ENDED;
    rest_at(sheet, slide_end(sheet->slide, sheet->playback.timeline));
}

void sheet_skip(Sheet *sheet) {
    if (sheet->phase == SHEET_FLYING && !sheet->last)
        rest_at_start(sheet);
    else if (sheet->phase == SHEET_FLYING || sheet->phase == SHEET_PLAYING)
        end(sheet);
}

static bool builds(const Sheet *sheet) {
    return moment_before(sheet->playback.moment, slide_end(sheet->slide, sheet->playback.timeline));
}

void sheet_play(Sheet *sheet) {
    sheet->phase = SHEET_PLAYING;
    const bool *built = sheet->slide->builds;
    if (builds(sheet) && (built[BUILD_STEPS] || sheet->playback.moment.frame > 0))
        playback_play(&sheet->playback);
    else if (builds(sheet) && built[BUILD_FLIGHT])
        playback_fire(&sheet->playback);
    else
        end(sheet);
}

bool sheet_has_more(Sheet *sheet) {
    return sheet->phase == SHEET_WAITING &&
           (slide_has_reveal(sheet->slide) || (slide_has_panels(sheet->slide) && builds(sheet)));
}

void sheet_answer(Sheet *sheet, Guess guess, bool last) {
    const bool aims = sheet->slide->question == QUESTION_AIM;
    if (aims && !isnan(guess.value))
        aim(sheet, guess.value);
    sheet->guess = (Guess){.made = true, .value = guess.value, .hinted = !last};
    sheet->last = last;
    if (aims && !isnan(guess.value)) {
        // The growing circle would show where the target can be met.
        sheet->scene.view.hide |= 1U << LAYER_REACH;
        sheet->phase = SHEET_FLYING;
        playback_fire(&sheet->playback);
    } else if (aims && last) {
        end(sheet);
    } else if (last) {
        sheet_play(sheet);
    }
}

void sheet_nudge(Sheet *sheet, int direction, bool far) {
    const int stride = far ? 10 * direction : direction;
    const Stage stage = sheet_stage(sheet);
    if (sheet->phase != SHEET_WAITING)
        return;
    if (sheet->slide->question == QUESTION_AIM)
        aim(sheet, number_round(angle_wrap(sheet->scene.rules.hand_angle + stride), 1));
    else
        sheet->guess = slide_nudge(&stage, sheet->slide, sheet->guess, stride);
}

bool sheet_moving(const Sheet *sheet) {
    return sheet->slide && (sheet->phase == SHEET_FLYING || sheet->phase == SHEET_PLAYING ||
                            studies_progress(sheet->studies) < 1);
}

void sheet_advance(Sheet *sheet, double seconds) {
    if (!sheet_moving(sheet))
        return;
    Playback *playback = &sheet->playback;
    if (studies_progress(sheet->studies) < 1) {
        studies_advance(sheet->studies, deadline_in(STUDY_SECONDS));
        playback_fit(playback, sheet_stage(sheet).timeline);
    }
    playback_advance(playback, seconds);
    if (sheet->phase == SHEET_FLYING)
        playback_watch(playback, sheet_stage(sheet).study);
    // A search is shown until the flight would begin, so that its last try has time to land.
    const Moment last = slide_end(sheet->slide, playback->timeline);
    if (!playback->playing || moment_before(last, playback->moment))
        sheet_skip(sheet);
}

static bool may_set(const Sheet *sheet, const char *key) {
    bool may = strncmp(key, "view.", strlen("view.")) == 0;
    for (int i = 0; i < sheet->slide->slider_count && !asks(sheet); i++)
        may |= strcmp(key, sheet->slide->sliders[i].text) == 0;
    return may;
}

static void set(Sheet *sheet, const Request *request, Notices *notices) {
    Error error;
    const char *key = request->name.text;
    if (!may_set(sheet, key))
        return;
    if (request->kind == REQUEST_SET_TEXT
            ? scene_set(&sheet->scene, key, request->text, &error)
            : scene_set_number(&sheet->scene, key, request->number, &error))
        follow(sheet);
    else
        notices_complain(notices, &error);
}

static bool carry_out(Sheet *sheet, const Request *request, Camera seen, Notices *notices) {
    double value = 0;
    Error error;
    if (request->kind == REQUEST_CAMERA) {
        sheet->scene.view.camera = request->camera;
    } else if (request->kind == REQUEST_SET_NUMBER && name_is(&request->name, "hand.angle")) {
        if (sheet->slide->question != QUESTION_AIM || sheet->phase != SHEET_WAITING)
            return false;
        // A camera that fits the action would run away from the pointer.
        sheet->scene.view.camera = seen;
        aim(sheet, request->number);
    } else if (request->kind == REQUEST_SET_NUMBER || request->kind == REQUEST_SET_TEXT) {
        set(sheet, request, notices);
    } else if (request->kind == REQUEST_SEEK && sheet->phase == SHEET_ENDED) {
        rest_at(sheet,
                moment_at(sheet->playback.timeline, request->moment.step, request->moment.frame));
    } else if (request->kind == REQUEST_ANSWER_UNREAD &&
               !slide_read_number(sheet->slide, request->text, &value, &error)) {
        notices_complain(notices, &error);
    }
    return request->kind == REQUEST_COMMAND && name_is(&request->name, "slide.next");
}

bool sheet_draw(Sheet *sheet, Ui *ui, Rect box, Notices *notices) {
    Requests requests = {0};
    Stage stage = sheet_stage(sheet);
    stage.requests = notices ? &requests : NULL;
    Showing showing = {
        .slide = sheet->slide, .revealed = revealed(sheet), .guess = sheet->guess, .pupil = true};
    // The hint waits for the shot.
    showing.guess.hinted &= sheet->phase == SHEET_WAITING;
    const Guess guess = slide_view(ui, &stage, showing, box, 0);
    if (notices && sheet->phase == SHEET_WAITING && sheet->slide->question != QUESTION_AIM &&
        (guess.made != sheet->guess.made || guess.value != sheet->guess.value))
        sheet->guess = guess;
    Camera seen = sheet->scene.view.camera;
    bool entered = false;
    for (int i = 0; i < requests.count; i++) {
        if (requests.at[i].kind == REQUEST_SEEN) {
            seen = requests.at[i].camera;
            continue;
        }
        entered |= carry_out(sheet, &requests.at[i], seen, notices);
        ui->wake_at = ui->input.now;
    }
    free(requests.at);
    return entered;
}
