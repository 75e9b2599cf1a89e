#include "app/homework/desk.h"

#include "app/homework/progress.h"
#include "study/lesson/spoil.h"

static const char *home_of(const Desk *desk) {
    return desk->trial ? NULL : desk->workspace->home;
}

bool desk_named(const Desk *desk) {
    return desk->open && desk->handin.name.text[0];
}

bool desk_on_level(const Desk *desk) {
    return desk_named(desk) && desk->lesson.slides[desk->slide]->level.task != TASK_NONE;
}

static void clear_slide(Desk *desk) {
    sheet_free(&desk->sheet);
    if (desk->game->unaided)
        game_free(desk->game);
}

void desk_free(Desk *desk) {
    clear_slide(desk);
    handin_free(&desk->handin);
    lesson_release(&desk->lesson);
    desk->open = desk->unkept = false;
}

void desk_close(Desk *desk) {
    progress_note_open(home_of(desk), NULL);
    desk_free(desk);
}

// On a tablet the keyboard would cover the question.
static void ready_field(Desk *desk) {
    if (desk_asking(desk) && desk->sheet.slide->question == QUESTION_NUMBER &&
        !desk->workspace->manners.fingers)
        ui_focus(desk->dialogs->ui, SLIDE_ANSWER_FIELD);
}

static void show(Desk *desk, int slide) {
    Sheet *sheet = &desk->sheet;
    Ui *ui = desk->dialogs->ui;
    desk->slide = slide;
    ui_let_go(ui);
    // What was being typed is no answer to this slide.
    ui->edit.name = ui->left.name = name_of("");
    clear_slide(desk);
    if (desk_on_level(desk)) {
        resume_level(desk->game, &desk->lesson, slide, &desk->handin, desk->handin.count);
        desk->logged = desk->game->log_count;
        return;
    }
    sheet_show(sheet, paper_slide(&desk->lesson, slide, desk->handin.name.text));
    for (int i = 0, left = desk->scores[slide].attempts; left > 0; i++) {
        const Attempt *attempt = &desk->handin.attempts[i];
        const Guess guess = paper_guess(sheet->slide, &attempt->move);
        if (attempt->slide != slide || !guess.made || --left > 0)
            continue;
        sheet_answer(sheet, guess, desk->scores[slide].done);
        sheet_skip(sheet);
    }
    ready_field(desk);
}

static void score_all(Desk *desk) {
    for (int i = 0; i < desk->lesson.count; i++)
        desk->scores[i] = paper_score(&desk->lesson, i, &desk->handin, NULL);
}

static void seat(Desk *desk, Label name) {
    handin_free(&desk->handin);
    desk->handin = progress_read(home_of(desk), &desk->lesson, name);
    progress_note_pupil(home_of(desk), &desk->lesson, name.text);
    score_all(desk);
    const int last =
        desk->handin.count > 0 ? desk->handin.attempts[desk->handin.count - 1].slide : 0;
    show(desk, last < desk->lesson.count && desk_barred_by(desk, last) < 0 ? last : 0);
}

void desk_open(Desk *desk, const Lesson *lesson, bool trial) {
    const Lesson copy = lesson_copy(lesson);
    desk_free(desk);
    desk->lesson = copy;
    desk->open = true;
    desk->trial = trial;
    progress_note_open(home_of(desk), &copy);
    const Label name = progress_pupil(home_of(desk), &copy);
    if (name.text[0])
        seat(desk, name);
    else
        desk_change_pupil(desk);
}

void desk_resume(Desk *desk) {
    Lesson lesson;
    if (desk->open || !progress_open(desk->workspace->home, &lesson))
        return;
    desk_open(desk, &lesson, false);
    lesson_release(&lesson);
}

void desk_start(Desk *desk, const char *typed_name) {
    Label name;
    Error error;
    notices_clear(desk->notices);
    if (handin_name(typed_name, &name, &error))
        seat(desk, name);
    else
        notices_complain(desk->notices, &error);
}

void desk_change_pupil(Desk *desk) {
    progress_note_pupil(home_of(desk), &desk->lesson, "");
    clear_slide(desk);
    handin_free(&desk->handin);
    desk->typed_name = (Label){""};
    ui_focus(desk->dialogs->ui, DESK_NAME_FIELD);
}

int desk_barred_by(const Desk *desk, int slide) {
    for (int i = 0; i < slide; i++)
        if (!desk->scores[i].done && lesson_gives_away(&desk->lesson, slide, i))
            return i;
    return -1;
}

void desk_go(Desk *desk, int slide) {
    const int question = desk_barred_by(desk, slide);
    notices_clear(desk->notices);
    if (question < 0)
        show(desk, slide);
    else
        notices_say(
            desk->notices, "%s",
            say(terms_default(),
                "Finish question {question} first: slide {slide} would give its answer away.",
                AS_NUMBER("question", question + 1), AS_NUMBER("slide", slide + 1))
                .text);
}

bool desk_asking(const Desk *desk) {
    return desk_named(desk) && !desk_on_level(desk) && !desk->scores[desk->slide].done &&
           desk->sheet.phase == SHEET_WAITING;
}

bool desk_in_suspense(const Desk *desk) {
    return desk_on_level(desk) ? desk->game->phase == PHASE_SHOWING
                               : desk->sheet.phase == SHEET_FLYING;
}

// Another window or tab may have gone further with the same work. True when it had.
static bool catch_up(Desk *desk) {
    Handin kept = progress_read(home_of(desk), &desk->lesson, desk->handin.name);
    const bool ahead = kept.count > desk->handin.count && handin_continues(&kept, &desk->handin);
    handin_free(ahead ? &desk->handin : &kept);
    if (ahead) {
        desk->handin = kept;
        score_all(desk);
    }
    return ahead;
}

static bool record(Desk *desk, Attempt attempt) {
    Error error;
    if (!handin_add(&desk->handin, attempt, &error)) {
        error_prefix(&error, "That attempt cannot be kept");
        notices_complain(desk->notices, &error);
        return false;
    }
    desk->scores[desk->slide] = paper_score(&desk->lesson, desk->slide, &desk->handin, NULL);
    desk->unkept =
        !desk->trial && desk->workspace->homeless && !workspace_find_home(desk->workspace, &error);
    desk->unkept =
        desk->unkept || !progress_write(home_of(desk), &desk->lesson, &desk->handin, &error);
    if (desk->unkept) {
        error_prefix(&error, "Your answers are not being kept, so hand in before you leave");
        notices_complain(desk->notices, &error);
    }
    return true;
}

void desk_answer(Desk *desk, Guess guess) {
    if (!guess.made || guess.hinted) {
        // An answer that could not be read has just been explained.
        if (!desk->notices->shown.error)
            notices_say(desk->notices,
                        guess.made ? "Change your answer first." : "Give an answer first.");
        return;
    }
    notices_clear(desk->notices);
    if (catch_up(desk) && desk->scores[desk->slide].done) {
        show(desk, desk->slide);
        notices_say(desk->notices, "You have finished this question in another window.");
    } else if (record(desk, (Attempt){.slide = desk->slide,
                                      .move = paper_move(desk->sheet.slide, guess)})) {
        sheet_answer(&desk->sheet, guess, desk->scores[desk->slide].done);
        ready_field(desk);
    }
}

void desk_follow_game(Desk *desk) {
    const Game *game = desk->game;
    if (!desk_on_level(desk))
        return;
    bool astray = false;
    for (; desk->logged < game->log_count; desk->logged++) {
        const Played *played = &game->log[desk->logged];
        astray |= catch_up(desk);
        record(desk, (Attempt){desk->slide, (int)(played->seed % LEVEL_ROUNDS),
                               move_copy(&played->move)});
    }
    const bool left = game->left;
    if (astray || left)
        show(desk, desk->slide);
    if (left)
        desk_take_step(desk);
}

DeskStep desk_step(Desk *desk) {
    const DeskStep onward = desk->slide + 1 < desk->lesson.count ? DESK_NEXT : DESK_HAND_IN;
    if (desk_on_level(desk))
        return onward;
    if (desk->sheet.phase == SHEET_FLYING ||
        (desk->sheet.phase == SHEET_PLAYING && desk->sheet.slide->question == QUESTION_NONE))
        return DESK_SKIP;
    if (desk_asking(desk))
        return DESK_ANSWER;
    if (sheet_has_more(&desk->sheet))
        return DESK_PLAY;
    return onward;
}

void desk_take_step(Desk *desk) {
    switch (desk_step(desk)) {
    case DESK_ANSWER:
        desk_answer(desk, desk->sheet.guess);
        break;
    case DESK_PLAY:
        sheet_play(&desk->sheet);
        break;
    case DESK_SKIP:
        sheet_skip(&desk->sheet);
        break;
    case DESK_NEXT:
        desk_go(desk, desk->slide + 1);
        break;
    case DESK_HAND_IN:
        desk_hand_in(desk);
        break;
    }
}

DeskTally desk_tally(const Desk *desk) {
    DeskTally tally = {0};
    for (int i = 0; i < desk->lesson.count; i++) {
        const bool asks = paper_worth(desk->lesson.slides[i]) > 0;
        tally.questions += asks;
        tally.done += asks && desk->scores[i].done && !(i == desk->slide && desk_in_suspense(desk));
        tally.marks += desk->scores[i].marks;
    }
    return tally;
}
