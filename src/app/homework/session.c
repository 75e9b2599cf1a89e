#include "app/homework/session.h"

#include "app/homework/progress.h"
#include "app/state/scripts.h"
#include "study/lesson/spoil.h"

bool homework_named(const HomeworkSession *session) {
    return session->handin.name.text[0];
}

bool homework_on_level(const HomeworkSession *session) {
    return homework_named(session) &&
           session->lesson.slides[session->slide]->level.task != TASK_NONE;
}

static void clear_slide(HomeworkSession *session) {
    slide_attempt_free(&session->shown);
    if (session->game->unaided)
        game_free(session->game);
}

void homework_free(HomeworkSession *session) {
    clear_slide(session);
    handin_free(&session->handin);
    lesson_release(&session->lesson);
    session->unkept = false;
}

// On a tablet the keyboard would cover the question.
static void ready_field(HomeworkSession *session) {
    if (homework_asking(session) && session->shown.slide->question == QUESTION_NUMBER &&
        !session->workspace->preferences.fingers)
        ui_focus(session->dialogs->ui, SLIDE_ANSWER_FIELD);
}

static Label script_id(const HomeworkSession *session, int owner) {
    return store_id_for("scripts",
                        sentence("%s %d %d %s", session->handin.homework.text, session->slide,
                                 owner, handin_key(&session->handin).text)
                            .text);
}

void homework_keep_scripts(HomeworkSession *session) {
    SlideAttempt *shown = &session->shown;
    for (int owner = OF_METHOD;
         shown->scripts_changed && !session->trial && owner <= shown->scene.rules.enemy_count;
         owner++)
        if (scene_runs_script(&shown->scene, owner))
            store_put(session->store, script_id(session, owner).text,
                      scene_script_text(&shown->scene, owner));
    shown->scripts_changed = false;
}

static void restore_scripts(HomeworkSession *session) {
    SlideAttempt *shown = &session->shown;
    for (int owner = OF_METHOD; !session->trial && owner <= shown->scene.rules.enemy_count;
         owner++) {
        if (!scene_runs_script(&shown->scene, owner))
            continue;
        Text text = store_get(session->store, script_id(session, owner).text);
        const Request request = {.kind = REQUEST_TYPE_SCRIPT, .ship = owner, .text = text.bytes};
        Error ignored;
        if (text.length > 0)
            slide_attempt_edit_script(shown, &request, &ignored);
        text_free(&text);
    }
    shown->scripts_changed = false;
}

bool homework_load_script(HomeworkSession *session, const Text *text, Error *error) {
    Request request = {.kind = REQUEST_TYPE_SCRIPT};
    Text clean = {0};
    const bool read =
        script_read(text, session->shown.scene.view.ship, &clean, &request.ship, error);
    request.text = clean.bytes;
    const bool loaded = read && slide_attempt_edit_script(&session->shown, &request, error);
    homework_keep_scripts(session);
    text_free(&clean);
    return loaded;
}

static void show(HomeworkSession *session, int slide) {
    SlideAttempt *shown = &session->shown;
    Ui *ui = session->dialogs->ui;
    session->slide = slide;
    ui_let_go(ui);
    // What was being typed is no answer to this slide.
    ui->edit.name = ui->left.name = name_of("");
    clear_slide(session);
    if (homework_on_level(session)) {
        resume_level(session->game, &session->lesson, slide, &session->handin,
                     session->handin.count);
        session->logged = session->game->log_count;
        return;
    }
    slide_attempt_show(shown, paper_slide(&session->lesson, slide, &session->handin));
    for (int i = 0, left = session->scores[slide].attempts; left > 0; i++) {
        const Attempt *attempt = &session->handin.attempts[i];
        const Guess guess = paper_guess(shown->slide, &attempt->move);
        if (attempt->slide != slide || !guess.made || --left > 0)
            continue;
        slide_attempt_answer(shown, guess, session->scores[slide].done);
        slide_attempt_skip(shown);
    }
    restore_scripts(session);
    ready_field(session);
}

static void score_all(HomeworkSession *session) {
    for (int i = 0; i < session->lesson.count; i++)
        session->scores[i] = paper_score(&session->lesson, i, &session->handin, NULL);
}

// True when another window or tab had attempts that this one lacked.
static bool merge_with_store(HomeworkSession *session) {
    const int count = session->handin.count;
    if (session->trial)
        return false;
    const bool written = progress_merge(session->store, &session->lesson, &session->handin, false);
    session->unkept = session->handin.count > 0 ? !written : session->unkept;
    if (session->handin.count == count)
        return false;
    score_all(session);
    return true;
}

// The unfinished question that this slide would give away, or −1.
static int question_given_away(const HomeworkSession *session, int slide) {
    for (int i = 0; i < slide; i++)
        if (!session->scores[i].done && lesson_gives_away(&session->lesson, slide, i))
            return i;
    return -1;
}

static void show_last_answered(HomeworkSession *session) {
    merge_with_store(session);
    score_all(session);
    const int last =
        session->handin.count > 0 ? session->handin.attempts[session->handin.count - 1].slide : 0;
    show(session,
         last < session->lesson.count && question_given_away(session, last) < 0 ? last : 0);
}

void homework_open(HomeworkSession *session, const Lesson *lesson, bool trial) {
    session->lesson = lesson_copy(lesson);
    session->trial = trial;
    session->serial = store_new_serial(session->store);
    session->unkept = !trial && !progress_keep_homework(session->store, lesson);
    homework_seat(session, (Label){""});
}

void homework_seat(HomeworkSession *session, Label name) {
    clear_slide(session);
    handin_free(&session->handin);
    session->typed_name = (Label){""};
    if (name.text[0]) {
        session->handin = paper_start(&session->lesson, name);
        show_last_answered(session);
    } else {
        ui_focus(session->dialogs->ui, HOMEWORK_NAME_FIELD);
    }
}

static bool check_resumable(const HomeworkSession *session, const Handin *handin, bool brought,
                            Error *error) {
    if (!paper_answers(&session->lesson, handin))
        return error_input(
            error, "these are answers to another homework, or to another version of it: “{title}”",
            AS_TEXT("title", handin->title.text));
    return !brought || name_same(handin->name.text, session->handin.name.text) ||
           error_input(error,
                       "these are the answers of {name}. To continue under that name, choose "
                       "Another pupil under More",
                       AS_TEXT("name", handin->name.text));
}

bool homework_resume(HomeworkSession *session, const char *text, bool brought, Error *error) {
    Handin handin = {0};
    if (!handin_read(text, &handin, error) || !check_resumable(session, &handin, brought, error)) {
        handin_free(&handin);
        return false;
    }
    const int count = handin.count;
    paper_resume(&session->lesson, &handin, &(Handin){0});
    if (brought) {
        paper_resume(&session->lesson, &handin, &session->handin);
        progress_merge(session->store, &session->lesson, &handin, true);
        notices_say(session->notices,
                    handin.count > count
                        ? N_("Brought back {n} {n|attempt|attempts} from your hand-in. What you "
                             "answered on this device counts after {n|it|them}.")
                        : N_("Brought back {n} {n|attempt|attempts} from your hand-in."),
                    AS_NUMBER("n", count));
    }
    handin_free(&session->handin);
    session->handin = handin;
    show_last_answered(session);
    return true;
}

void homework_catch_up(HomeworkSession *session) {
    if (homework_named(session) && merge_with_store(session))
        show(session, session->slide);
}

void homework_go(HomeworkSession *session, int slide) {
    const int question = question_given_away(session, slide);
    notices_clear(session->notices);
    if (question < 0)
        show(session, slide);
    else
        notices_say(session->notices,
                    "Finish question {question} first: slide {slide} would show its answer.",
                    AS_NUMBER("question", question + 1), AS_NUMBER("slide", slide + 1));
}

bool homework_asking(const HomeworkSession *session) {
    return homework_named(session) && !homework_on_level(session) &&
           !session->scores[session->slide].done && session->shown.phase == ATTEMPT_WAITING;
}

bool homework_in_suspense(const HomeworkSession *session) {
    return homework_on_level(session) ? session->game->phase == PHASE_SHOWING
                                      : session->shown.phase == ATTEMPT_FLYING;
}

static bool record(HomeworkSession *session, Attempt attempt) {
    Error error;
    if (!handin_add(&session->handin, attempt, &error)) {
        error_prefix(&error, "%s", tr("That attempt cannot be kept"));
        notices_complain(session->notices, &error);
        return false;
    }
    session->scores[session->slide] =
        paper_score(&session->lesson, session->slide, &session->handin, NULL);
    merge_with_store(session);
    if (session->unkept) {
        notices_complain_of(
            session->notices,
            tr("This device cannot keep your answers, so hand them in before you leave."));
        notices_offer(session->notices, "handin");
    }
    return true;
}

void homework_answer(HomeworkSession *session, Guess guess) {
    if (!guess.made || guess.hinted) {
        // An answer that could not be read has just been explained.
        if (!session->notices->shown.error)
            notices_show(session->notices, guess.made ? tr("Change your answer first.")
                                                      : tr("Give an answer first."));
        return;
    }
    notices_clear(session->notices);
    if (merge_with_store(session) && session->scores[session->slide].done) {
        show(session, session->slide);
        notices_say(session->notices, "You have finished this question in another window.");
    } else if (record(session, (Attempt){.slide = session->slide,
                                         .move = paper_move(session->shown.slide, guess)})) {
        slide_attempt_answer(&session->shown, guess, session->scores[session->slide].done);
        ready_field(session);
    }
}

void homework_follow_game(HomeworkSession *session) {
    const Game *game = session->game;
    if (!homework_on_level(session))
        return;
    bool astray = false;
    for (; session->logged < game->log_count; session->logged++) {
        const Played *played = &game->log[session->logged];
        astray |= merge_with_store(session);
        record(session, (Attempt){session->slide, (int)(played->seed % LEVEL_ROUNDS),
                                  move_copy(&played->move)});
    }
    const bool left = game->left;
    if (astray || left)
        show(session, session->slide);
    if (left)
        homework_take_step(session);
}

HomeworkStep homework_step(HomeworkSession *session) {
    const HomeworkStep onward =
        session->slide + 1 < session->lesson.count ? HOMEWORK_NEXT : HOMEWORK_HAND_IN;
    if (homework_on_level(session))
        return onward;
    if (session->shown.phase == ATTEMPT_FLYING || (session->shown.phase == ATTEMPT_PLAYING &&
                                                   session->shown.slide->question == QUESTION_NONE))
        return HOMEWORK_SKIP;
    if (homework_asking(session))
        return HOMEWORK_ANSWER;
    if (slide_attempt_has_more(&session->shown))
        return HOMEWORK_PLAY;
    return onward;
}

void homework_take_step(HomeworkSession *session) {
    switch (homework_step(session)) {
    case HOMEWORK_ANSWER:
        homework_answer(session, session->shown.guess);
        break;
    case HOMEWORK_PLAY:
        slide_attempt_play(&session->shown);
        break;
    case HOMEWORK_SKIP:
        slide_attempt_skip(&session->shown);
        break;
    case HOMEWORK_NEXT:
        homework_go(session, session->slide + 1);
        break;
    case HOMEWORK_HAND_IN:
        homework_hand_in(session);
        break;
    }
}

HomeworkTally homework_tally(const HomeworkSession *session) {
    HomeworkTally tally = {0};
    for (int i = 0; i < session->lesson.count; i++) {
        const bool asks = paper_worth(session->lesson.slides[i]) > 0;
        tally.questions += asks;
        tally.done += asks && session->scores[i].done &&
                      !(i == session->slide && homework_in_suspense(session));
        tally.marks += session->scores[i].marks;
    }
    return tally;
}
