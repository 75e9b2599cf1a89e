#include "app/lesson/classroom.h"

#include "view/lesson/build.h"

// Changing between the class's aim and the solver's is not a step that can be undone.
static void aim_by_hand(Classroom *room, bool by_hand) {
    playback_watch(&room->editor->playback, classroom_stage(room).study);
    editor_set(room->editor, "hand.aim", by_hand);
    document_forget(&room->editor->document);
    if (by_hand)
        room->editor->playback.ghost_count = 0;
}

static void reveal(Classroom *room, bool revealed) {
    room->revealed = revealed;
    // Where the solver fires nothing, the class's shot is all that there is to see.
    if (classroom_slide(room)->question != QUESTION_AIM ||
        (revealed && !classroom_stage(room).study->result.answer.fires))
        return;
    aim_by_hand(room, !revealed);
    if (revealed)
        playback_fire(&room->editor->playback);
    else
        playback_rest_at(&room->editor->playback, moment_end(room->editor->playback.timeline));
}

// True when the press only brought the picture back.
static bool end_blank_screen(Classroom *room) {
    const bool blank = room->blank;
    room->blank = false;
    editor_play_live(room->editor, false);
    return blank;
}

// The built-in lesson this far from the open one, or −1. An edited lesson has no neighbours.
static int neighbour(const Classroom *room, int offset) {
    if (!room->file.info.built_in || lesson_file_unsaved(&room->file))
        return -1;
    const int index = lesson_builtin_find(room->file.info.name.text) + offset;
    return index < lesson_builtin_find(BUILTIN_LEVELS) ? index : -1;
}

static void open_built_in(Classroom *room, int index) {
    Lesson lesson = lesson_builtin(index);
    classroom_take(room, &lesson,
                   (DocumentInfo){.name = lesson_builtin_name(index), .built_in = true});
    lesson_release(&lesson);
    classroom_show(room, 0);
    room->ran_on = true;
}

// One press too many only says that the lesson is over.
static void pass_the_end(Classroom *room) {
    const int next = neighbour(room, 1);
    if (next >= 0 && room->at_end) {
        open_built_in(room, next);
        return;
    }
    room->at_end = true;
    notices_show(room->editor->notices,
                 next >= 0 ? tr("That is the end of the lesson. Press again for the next.")
                           : tr("That is the end of the lesson."));
}

// A wrong guess gets one press for its hint. The next goes on, changed or not.
static bool give_hint(Classroom *room) {
    const Stage stage = classroom_stage(room);
    Guess *guess = &room->guess;
    if (!stage.conceal || !guess->made || guess->hinted ||
        slide_correct(classroom_slide(room), stage.scene, stage.studies, *guess))
        return false;
    guess->hinted = true;
    return true;
}

void clicker_refuse_answer(Classroom *room, const char *text) {
    double value = 0;
    Error error;
    if (!slide_read_number(classroom_slide(room), text, &value, &error))
        notices_complain(room->editor->notices, &error);
}

// A presented scene that runs on has no build of its own.
static bool runs_on(Classroom *room) {
    const Stage stage = classroom_stage(room);
    return !classroom_is_open(room) && (stage.history || stage_tab(&stage) == PLOT_SHIP);
}

// A shot or a change of the bot's state; or, to follow a ship or where nothing fires, a tenth.
static bool is_stop(const Stage *stage, int frame) {
    const History *history = stage->history;
    if (!history || stage_tab(stage) == PLOT_SHIP || history_shot_count(history) == 0)
        return frame % (int)ceil(stage->timeline.frames / 10) == 0;
    const Frame *now = history_frame(history, frame);
    return now->action == ACTION_FIRE ||
           now->bot.state != history_frame(history, frame - 1)->bot.state;
}

// Pauses at the nearest stop in that direction. False when it is at that end already.
static bool seek_stop(Classroom *room, int direction) {
    const Stage stage = classroom_stage(room);
    Playback *playback = &room->editor->playback;
    const double now = playback->moment.frame, last = stage.timeline.frames;
    if (direction > 0 ? now >= last : now <= 0)
        return false;
    int frame = (int)(direction > 0 ? floor(now) : ceil(now)) + direction;
    while (frame > 0 && frame < last && !is_stop(&stage, frame))
        frame += direction;
    playback_seek(playback, frame >= last ? moment_end(stage.timeline)
                                          : moment_at(stage.timeline, stage.timeline.steps, frame));
    return true;
}

void clicker_next(Classroom *room) {
    Playback *playback = &room->editor->playback;
    if (end_blank_screen(room) || give_hint(room) || (runs_on(room) && seek_stop(room, 1)))
        return;
    const Slide *slide = classroom_slide(room);
    const Moment now = playback->moment;
    const Moment next = slide_next(slide, playback->timeline, now);
    if (!room->revealed && moment_before(now, next)) {
        const bool flying = playback->playing && now.step == playback->timeline.steps;
        const bool flies = next.frame > 0 && !flying &&
                           !moment_before(now, slide_start(slide, playback->timeline));
        room->stop_at = flies && slide->until > now.frame ? slide->until : 0;
        if (!flies)
            playback_seek(playback, next);
        else if (now.frame > 0)
            playback_play(playback);
        else
            playback_fire(playback);
    } else if (!room->revealed && slide_has_reveal(slide)) {
        reveal(room, true);
    } else if (classroom_is_open(room) && room->file.now.slide + 1 < room->file.now.lesson.count) {
        classroom_show(room, room->file.now.slide + 1);
    } else if (classroom_is_open(room)) {
        pass_the_end(room);
    } else {
        notices_say(room->editor->notices,
                    "That is the end of this scene. The key 4 opens the lessons.");
    }
}

void clicker_follow(Classroom *room) {
    Playback *playback = &room->editor->playback;
    if (room->stop_at > 0 && playback->moment.frame >= room->stop_at)
        playback_rest_at(playback,
                         moment_at(playback->timeline, playback->timeline.steps, room->stop_at));
    if (!playback->playing)
        room->stop_at = 0;
}

static void show_finished(Classroom *room, int index) {
    classroom_show(room, index);
    const Slide *slide = classroom_slide(room);
    reveal(room, slide_has_reveal(slide));
    playback_rest_at(&room->editor->playback, slide_end(slide, room->editor->playback.timeline));
}

void clicker_back(Classroom *room) {
    Playback *playback = &room->editor->playback;
    if (end_blank_screen(room) || (runs_on(room) && seek_stop(room, -1)))
        return;
    const Moment previous =
        slide_previous(classroom_slide(room), playback->timeline, playback->moment);
    room->at_end = false;
    if (room->revealed) {
        reveal(room, false);
    } else if (moment_before(previous, playback->moment)) {
        playback_seek(playback, previous);
    } else if (classroom_is_open(room) && room->file.now.slide > 0) {
        show_finished(room, room->file.now.slide - 1);
    } else if (room->ran_on && neighbour(room, -1) >= 0) {
        open_built_in(room, neighbour(room, -1));
        show_finished(room, room->file.now.lesson.count - 1);
    }
}

void clicker_nudge(Classroom *room, int stride) {
    const Slide *slide = classroom_slide(room);
    if (slide->question == QUESTION_AIM) {
        editor_set(
            room->editor, "hand.angle",
            number_round(angle_wrap(room->editor->document.scene.rules.hand_angle + stride), 1));
    } else {
        const Stage stage = classroom_stage(room);
        room->guess = slide_nudge(&stage, slide, room->guess, stride);
    }
}
