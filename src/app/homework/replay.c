// A pupil's attempts at one question, each shown as the pupil saw it.
#include "app/homework/marker.h"

#include "view/play/play.h"

static const Pupil *pupil_of(const Marker *marker) {
    return &marker->marks.pupils[marker->pupil];
}

// The nearest attempt at the slide that counts, after or before this one; −1 when there is none.
static int neighbour(const Pupil *pupil, int slide, int from, int direction) {
    for (int i = from + direction; i >= 0 && i < pupil->handin.count; i += direction)
        if (pupil->handin.attempts[i].slide == slide && pupil->marked[i].counts)
            return i;
    return -1;
}

static void play(Marker *marker, int index) {
    const Pupil *pupil = pupil_of(marker);
    const Attempt *attempt = &pupil->handin.attempts[index];
    Sheet *sheet = &marker->sheet;
    marker->attempt = index;
    if (marker->marks.lesson.slides[attempt->slide]->level.task != TASK_NONE) {
        resume_to_watch(&marker->game, &marker->marks.lesson, &pupil->handin, index);
        return;
    }
    sheet_show(sheet, paper_slide(&marker->marks.lesson, attempt->slide, pupil->handin.name.text));
    sheet_answer(sheet, paper_guess(sheet->slide, &attempt->move),
                 pupil->scores[attempt->slide].done &&
                     neighbour(pupil, attempt->slide, index, 1) < 0);
}

static Sentence heading(const Marker *marker) {
    const Pupil *pupil = pupil_of(marker);
    const int slide = pupil->handin.attempts[marker->attempt].slide;
    const Marked marked = pupil->marked[marker->attempt];
    int number = 0;
    for (int i = marker->attempt; i >= 0; i = neighbour(pupil, slide, i, -1))
        number++;
    return say(terms_default(),
               marked.right     ? "{name}, {question}, attempt {n} of {all}: right"
               : marked.mistake ? "{name}, {question}, attempt {n} of {all}: {mistake}"
                                : "{name}, {question}, attempt {n} of {all}",
               AS_TEXT("name", pupil->name.text),
               AS_TEXT("question", marks_heading(&marker->marks, slide).text),
               AS_NUMBER("n", number), AS_NUMBER("all", pupil->scores[slide].attempts),
               AS_TEXT("mistake", marked.mistake ? marked.mistake : ""));
}

static void replay_dialog(Dialog *dialog, Dialogs *dialogs, const Stage *stage) {
    Marker *marker = OWNER_OF(dialog, Marker, replay);
    const Pupil *pupil = pupil_of(marker);
    const int slide = pupil->handin.attempts[marker->attempt].slide;
    const struct {
        const char *name, *title;
        int attempt;
    } buttons[] = {{"replay.earlier", "Earlier", neighbour(pupil, slide, marker->attempt, -1)},
                   {"replay.again", "Again", marker->attempt},
                   {"replay.later", "Later", neighbour(pupil, slide, marker->attempt, 1)}};
    Ui *ui = dialogs->ui;
    bool closed = false;
    Rect box = ui_dialog(ui, heading(marker).text, vec(1200, 860), &closed);
    Rect row = cut_bottom(&box, BUTTON_HEIGHT + 10);
    cut_bottom(&box, 6);
    if (marker->game.puzzle) {
        Stage watched = *stage;
        watched.game = &marker->game;
        watched.requests = NULL;
        watched.commands = NULL;
        const bool flat = ui->flat;
        ui->flat = true;
        play_view(ui, &watched, box);
        ui->flat = flat;
    } else {
        sheet_draw(&marker->sheet, ui, box, NULL);
    }
    int chosen = -1;
    for (int i = 0; i < COUNT(buttons); i++)
        if (dialog_button(ui, &box, &row, buttons[i].name, buttons[i].title,
                          buttons[i].attempt >= 0 ? LOOK_PLAIN : LOOK_DISABLED))
            chosen = buttons[i].attempt;
    if (closed)
        marker_show_table(marker);
    else if (chosen >= 0)
        play(marker, chosen);
}

bool marker_moving(const Marker *marker) {
    return sheet_moving(&marker->sheet) || (marker->game.puzzle && game_moving(&marker->game));
}

void marker_advance(Marker *marker, double seconds) {
    sheet_advance(&marker->sheet, seconds);
    if (marker->game.puzzle)
        game_advance(&marker->game, seconds, vec(0, 0));
}

void marker_replay(Marker *marker, int pupil, int slide) {
    marker->pupil = pupil;
    marker->replay.draw = replay_dialog;
    marker->desk->dialogs->shown = &marker->replay;
    play(marker, neighbour(pupil_of(marker), slide, -1, 1));
}
