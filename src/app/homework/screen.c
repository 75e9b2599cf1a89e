// The pupil's screen: a bar with the name and Hand in, the slide, and below it the slides' numbers
// and the one button that does what comes next.
#include "app/homework/session.h"

#include "app/dialogs/languages.h"
#include "ui/field.h"
#include "ui/menu.h"
#include "view/play/play.h"

static const double BAR = 48, ROW = 40, NUMBER_WIDTH = 36, GAP = 8;

static void menu(HomeworkSession *session, const Stage *stage, Rect box) {
    static const char *const names[] = {
        "homework.pupil", "homework.resume", "", "explain",        "theme", "bigger",
        "smaller",        "full.screen",     "", "homework.leave", NULL};
    Ui *ui = session->dialogs->ui;
    if (!ui_menu(ui, "homework.more", box, (MenuButton){.label = tr("More")}))
        return;
    command_items(ui, stage, names);
    languages_choose(languages_in_menu(ui), session->workspace, session->store, session->notices);
}

static void draw_bar(HomeworkSession *session, const Stage *stage, Rect bar) {
    Ui *ui = session->dialogs->ui;
    ui_rule(ui, cut_bottom(&bar, 1));
    draw_box(ui->list, bar, 0, ui->theme->panel);
    bar = rect_inset(bar, 10, 6);
    menu(session, stage, cut_right(&bar, ui_menu_width(ui, tr("More"))));
    cut_right(&bar, GAP);
    cut_left(&bar, 4);
    if (session->trial) {
        if (ui_button_right(ui, "homework.back.to.lesson", &bar, 0, tr("End preview"), LOOK_PLAIN))
            stage_command(stage, "homework.leave");
        cut_right(&bar, GAP);
    }
    if (!homework_named(session)) {
        if (draw_text_width(ui->list, font_bold(14), tr("Homework")) <= bar.w)
            draw_text_in(ui->list, bar, ALIGN_LEFT, font_bold(17), ui->theme->ink, tr("Homework"));
        return;
    }
    command_button(ui, stage, "handin",
                   cut_right(&bar, ui_button_width(ui, command_face(stage, "handin").label) + 12),
                   LOOK_OUTLINED);
    cut_right(&bar, 2 * GAP);
    const HomeworkTally tally = homework_tally(session);
    const Label who =
        say_plain_label("{name}: {done} of {n} done", AS_TEXT("name", session->handin.name.text),
                        AS_NUMBER("done", tally.done), AS_NUMBER("n", tally.questions));
    const bool narrow = ui_is_narrow(ui);
    const double width = draw_text_width(ui->list, font_regular(15), who.text) + 1;
    draw_text_in(ui->list, cut_right(&bar, narrow ? bar.w : fmin(width, bar.w / 2)), ALIGN_LEFT,
                 font_regular(15), ui->theme->soft,
                 width <= bar.w || !narrow ? who.text : session->handin.name.text);
    if (!narrow)
        draw_text_in(ui->list, rect(bar.x, bar.y, bar.w - GAP, bar.h), ALIGN_LEFT, font_bold(17),
                     ui->theme->ink, lesson_title(&session->lesson));
}

static void draw_welcome(HomeworkSession *session, const Stage *stage, Rect room) {
    Ui *ui = session->dialogs->ui;
    const Sentence text = words_then(
        sentence("%s", lesson_summary(&session->lesson)),
        say_plain(session->unkept ? N_("There {n|is|are} {n} {n|mark|marks} to earn. Type your "
                                       "full name, as your teacher knows it. This device cannot "
                                       "keep your answers, so hand them in before you leave.")
                                  : N_("There {n|is|are} {n} {n|mark|marks} to earn. Type your "
                                       "full name, as your teacher knows it. If you have begun "
                                       "on this device, the same name brings your answers back."),
                  AS_NUMBER("n", paper_total(&session->lesson))));
    const double width = fmin(520, room.w - 20), inner = width - 48;
    const double title =
        paragraph_height(ui->list, font_bold(24), lesson_title(&session->lesson), inner);
    const double body = paragraph_height(ui->list, font_regular(16), text.text, inner);
    const double height = title + body + ROW + 80;
    Rect box = rect(room.x + (room.w - width) / 2, room.y + fmax(10, (room.h - height) / 4), width,
                    height);
    ui_panel(ui, box);
    box = rect_inset(box, 24, 24);
    draw_paragraph(ui->list, cut_top(&box, title + 12), font_bold(24), ui->theme->ink,
                   lesson_title(&session->lesson));
    draw_paragraph(ui->list, cut_top(&box, body + 20), font_regular(16), ui->theme->ink, text.text);
    box.h = ROW;
    const Rect start = cut_right(&box, fmax(90, ui_button_width(ui, tr(NC_("begin", "Start")))));
    cut_right(&box, GAP);
    if (ui->input.text && handin_find(ui->input.text)) {
        ui->input.text = NULL;
        notices_say(session->notices,
                    "That is a hand-in. Type your name first, and paste it after Start.");
    }
    const Typed typed = ui_field(ui, HOMEWORK_NAME_FIELD, box,
                                 (Field){.kind = FIELD_LINE,
                                         .value = session->typed_name.text,
                                         .hint = tr("Your name"),
                                         .live = true,
                                         .most_bytes = HANDIN_MAX_NAME_BYTES});
    if (typed.text)
        session->typed_name = label("%s", typed.text);
    if (ui_button(ui, "homework.start", start, tr(NC_("begin", "Start")), LOOK_CHOSEN) ||
        typed.entered)
        stage_command(stage, "homework.start");
}

// A slide's number, which becomes a tick or a cross. A question's has a frame.
static bool draw_slide_number(HomeworkSession *session, int slide, Rect box) {
    Ui *ui = session->dialogs->ui;
    const Theme *theme = ui->theme;
    const Score score = session->scores[slide];
    const int worth = paper_worth(session->lesson.slides[slide]);
    const bool here = slide == session->slide;
    const bool told = worth > 0 && score.done && !(here && homework_in_suspense(session));
    const Label name = say_plain_label(worth == 0 ? N_("Slide {n}")
                                       : told     ? N_("Question {n}: {marks} of {worth}")
                                                  : N_("Question {n}: not finished"),
                                       AS_NUMBER("n", slide + 1), AS_NUMBER("marks", score.marks),
                                       AS_NUMBER("worth", worth));
    const Touch touch = ui_control(ui, label("homework.slide.%d", slide + 1).text, box,
                                   (Description){ROLE_BUTTON, name.text, .on = here});
    ui_tip(ui, name.text);
    box = rect_inset(box, 2, 4);
    const Colour ink = here ? theme->panel : worth > 0 ? theme->ink : theme->soft;
    if (here || touch.hover || worth > 0)
        draw_box(ui->list, box, 8, here ? theme->ink : touch.hover ? theme->hover : theme->panel);
    if (worth > 0 && !here)
        draw_frame(ui->list, box, 8, 1, theme->track);
    if (!told)
        draw_text_in(ui->list, box, ALIGN_CENTRE, font_bold(14), ink, label("%d", slide + 1).text);
    else if (score.marks > 0)
        draw_tick(ui->list, rect_centre(box), 6, pen_solid(2.4, ink));
    else
        draw_cross(ui->list, rect_centre(box), 5, pen_solid(2.4, here ? ink : theme->fault));
    ui_mark(ui, touch, box, 8, CURSOR_HAND);
    return touch.clicked;
}

// As many as fit, round the present one.
static void draw_slide_numbers(HomeworkSession *session, const Stage *stage, Rect row) {
    const int count = clamp_int((int)(row.w / NUMBER_WIDTH), 1, session->lesson.count);
    const int first = clamp_int(session->slide - count / 2, 0, session->lesson.count - count);
    for (int i = first; i < first + count; i++)
        if (draw_slide_number(session, i, cut_left(&row, NUMBER_WIDTH)))
            stage_ask(stage, (Request){.kind = REQUEST_HOMEWORK_SLIDE, .number = i});
}

static Label status(const HomeworkSession *session) {
    const Score score = session->scores[session->slide];
    const char *words = score.marks > 0      ? N_("Right.")
                        : score.done         ? N_("No attempts left.")
                        : score.attempts > 0 ? N_("Not right. {n} {n|attempt|attempts} left.")
                                             : N_("You have {n} {n|attempt|attempts}.");
    if (session->shown.slide->question == QUESTION_NONE || homework_in_suspense(session))
        return (Label){""};
    return say_plain_label(words, AS_NUMBER("n", score.left));
}

// Returns the command that was asked for, or NULL.
static const char *draw_buttons(HomeworkSession *session, Rect row) {
    // NOLINTNEXTLINE(bugprone-suspicious-missing-comma): a context is joined to its text
    static const char *const titles[] = {[HOMEWORK_ANSWER] = NC_("an answer", "Check"),
                                         [HOMEWORK_PLAY] = N_("Show"),
                                         [HOMEWORK_SKIP] = N_("Skip"),
                                         [HOMEWORK_NEXT] = N_("Next"),
                                         [HOMEWORK_HAND_IN] = N_("Finish")};
    Ui *ui = session->dialogs->ui;
    const HomeworkStep step = homework_step(session);
    const bool aims = step == HOMEWORK_ANSWER && session->shown.slide->question == QUESTION_AIM;
    const char *command = NULL;
    const char *title = aims ? tr("Fire") : tr(titles[step]), *call = tr("It cannot be hit");
    if (ui_button_right(ui, "homework.step", &row, ui_is_narrow(ui) ? 76 : 110, title, LOOK_CHOSEN))
        command = "homework.step";
    cut_right(&row, GAP);
    if (aims && ui_button(ui, "homework.call",
                          cut_right(&row, draw_text_width(ui->list, font_bold(15), call) + 24),
                          call, LOOK_OUTLINED))
        command = "homework.call";
    cut_right(&row, GAP);
    const Label words = status(session);
    const Font font = paragraph_fit(ui->list, font_bold(16), 12, words.text, row);
    if (draw_text_width(ui->list, font, words.text) <= row.w)
        draw_text_in(ui->list, row, ALIGN_RIGHT, font, ui->theme->ink, words.text);
    else
        draw_paragraph(ui->list, row, font, ui->theme->ink, words.text);
    return command;
}

// A level has its own buttons.
static void draw_level(HomeworkSession *session, const Stage *stage, Rect screen) {
    Ui *ui = session->dialogs->ui;
    const Rect numbers = rect_inset(cut_bottom(&screen, ROW + 2 * GAP), 10, GAP);
    draw_box(ui->list, screen, 0, ui->theme->panel);
    ui->flat = true;
    play_view(ui, stage, screen);
    ui->flat = false;
    draw_slide_numbers(session, stage, numbers);
}

void homework_draw(HomeworkSession *session, const Stage *stage, Rect screen) {
    Ui *ui = session->dialogs->ui;
    draw_bar(session, stage, cut_top(&screen, BAR));
    if (!homework_named(session)) {
        draw_welcome(session, stage, screen);
        return;
    }
    if (homework_on_level(session)) {
        draw_level(session, stage, screen);
        return;
    }
    screen = rect_inset(screen, 10, GAP);
    Rect numbers = cut_bottom(&screen, ROW);
    const Rect buttons = ui_is_narrow(ui) ? rect_inset(cut_bottom(&screen, ROW + 4), 0, 2)
                                          : cut_right(&numbers, clamp(numbers.w / 2, 480, 600));
    cut_bottom(&screen, GAP);
    const bool entered = slide_attempt_draw(&session->shown, ui, screen, session->notices);
    homework_keep_scripts(session);
    const char *command = draw_buttons(session, buttons);
    draw_slide_numbers(session, stage, numbers);
    if (entered || command)
        stage_command(stage, entered ? "homework.step" : command);
}
