// A pupil's attempts at one question, each shown as the pupil saw it.
#include "app/homework/marks_dialog.h"

#include "view/play/play.h"

static const Pupil *pupil_of(const MarksDialog *marking) {
    return &marking->marks.pupils[marking->pupil];
}

// The nearest attempt at the slide that counts, after or before this one; −1 when there is none.
static int neighbour(const Pupil *pupil, int slide, int from, int direction) {
    for (int i = from + direction; i >= 0 && i < pupil->handin.count; i += direction)
        if (pupil->handin.attempts[i].slide == slide && pupil->marked[i].counts)
            return i;
    return -1;
}

static void play(MarksDialog *marking, int index) {
    const Pupil *pupil = pupil_of(marking);
    const Attempt *attempt = &pupil->handin.attempts[index];
    SlideAttempt *shown = &marking->shown;
    marking->attempt = index;
    if (marking->marks.lesson.slides[attempt->slide]->level.task != TASK_NONE) {
        resume_to_watch(&marking->game, &marking->marks.lesson, &pupil->handin, index);
        return;
    }
    slide_attempt_show(shown, paper_slide(&marking->marks.lesson, attempt->slide, &pupil->handin));
    slide_attempt_answer(shown, paper_guess(shown->slide, &attempt->move),
                         pupil->scores[attempt->slide].done &&
                             neighbour(pupil, attempt->slide, index, 1) < 0);
}

static Sentence heading(const MarksDialog *marking) {
    const Pupil *pupil = pupil_of(marking);
    const int slide = pupil->handin.attempts[marking->attempt].slide;
    const GuessGrade grade = pupil->marked[marking->attempt].grade;
    const char *mistake = marks_mistake_name(grade);
    int number = 0;
    for (int i = marking->attempt; i >= 0; i = neighbour(pupil, slide, i, -1))
        number++;
    return say_plain(grade == GRADE_RIGHT ? N_("{name}, {question}, attempt {n} of {all}: right")
                     : mistake ? N_("{name}, {question}, attempt {n} of {all}: {mistake}")
                               : N_("{name}, {question}, attempt {n} of {all}"),
                     AS_TEXT("name", pupil->name.text),
                     AS_TEXT("question", marks_heading(&marking->marks, slide).text),
                     AS_NUMBER("n", number), AS_NUMBER("all", pupil->scores[slide].attempts),
                     AS_TEXT("mistake", mistake ? mistake : ""));
}

static void replay_dialog(Dialog *dialog, Dialogs *dialogs, Ui *ui) {
    MarksDialog *marking = OWNER_OF(dialog, MarksDialog, replay);
    const Pupil *pupil = pupil_of(marking);
    const int slide = pupil->handin.attempts[marking->attempt].slide;
    const struct {
        const char *name, *title;
        int attempt;
    } buttons[] = {{"replay.earlier", N_("Earlier"), neighbour(pupil, slide, marking->attempt, -1)},
                   {"replay.again", N_("Again"), marking->attempt},
                   {"replay.later", N_("Later"), neighbour(pupil, slide, marking->attempt, 1)}};
    bool closed = false;
    Rect box = ui_dialog(ui, heading(marking).text, vec(1200, 860), &closed);
    Rect row = cut_bottom(&box, BUTTON_HEIGHT + 10);
    cut_bottom(&box, 6);
    if (marking->game.puzzle) {
        Stage watched = *dialogs->stage;
        watched.game = &marking->game;
        watched.requests = NULL;
        watched.commands = NULL;
        ui->flat = true;
        play_view(ui, &watched, box);
        ui->flat = false;
    } else {
        slide_attempt_draw(&marking->shown, ui, box, NULL);
    }
    int chosen = -1;
    for (int i = 0; i < COUNT(buttons); i++)
        if (dialog_button(ui, &box, &row, buttons[i].name, tr(buttons[i].title),
                          buttons[i].attempt >= 0 ? LOOK_PLAIN : LOOK_DISABLED))
            chosen = buttons[i].attempt;
    if (closed)
        marks_dialog_show_table(marking);
    else if (chosen >= 0)
        play(marking, chosen);
}

bool marks_dialog_moving(const MarksDialog *marking) {
    return slide_attempt_moving(&marking->shown) ||
           (marking->game.puzzle && game_moving(&marking->game));
}

void marks_dialog_advance(MarksDialog *marking, double seconds) {
    slide_attempt_advance(&marking->shown, seconds);
    if (marking->game.puzzle)
        game_advance(&marking->game, seconds, vec(0, 0));
}

void marks_dialog_replay(MarksDialog *marking, int pupil, int slide) {
    marking->pupil = pupil;
    dialogs_show(marking->session->dialogs, &marking->replay, replay_dialog);
    play(marking, neighbour(pupil_of(marking), slide, -1, 1));
}
