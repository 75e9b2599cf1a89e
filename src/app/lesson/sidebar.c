#include "app/lesson/edit.h"

#include "ui/field.h"
#include "view/panels.h"

#include <string.h>

static const double GAP = 5;
static const double SLIDE_ROW = 30;
static const char *const field_names[WORDING_COUNT] = {
    "field.slide.title",    "field.slide.text",     "field.slide.reveal",   "field.slide.ask",
    "field.slide.answer",   "field.slide.hint",     "field.slide.unit",     "field.slide.tolerance",
    "field.slide.choice.1", "field.slide.choice.2", "field.slide.choice.3", "field.slide.choice.4"};

// The `index`th of `count` equal boxes across a row.
static Rect cell(Rect row, int index, int count) {
    const double width = (row.w - (count - 1) * GAP) / count;
    return rect(row.x + index * (width + GAP), row.y, width, row.h);
}

static void heading(Ui *ui, Rect *column, const char *title) {
    cut_top(column, 4);
    draw_text_in(ui->list, cut_top(column, 24), ALIGN_LEFT, font_bold(14), ui->theme->ink, title);
}

// Whether two commands' buttons fit side by side.
static bool fit_a_row(const Ui *ui, const Stage *stage, const char *const names[2], double width) {
    return draw_text_width(ui->list, font_regular(14), command_face(stage, names[0]).label) + 8 <=
               width / 2 &&
           draw_text_width(ui->list, font_regular(14), command_face(stage, names[1]).label) + 8 <=
               width / 2;
}

// Cuts one row for the two off the column, or a row for each.
static void commands(Ui *ui, const Stage *stage, Rect *column, const char *const names[2]) {
    const int across = fit_a_row(ui, stage, names, column->w) ? 2 : 1;
    Rect row = {0};
    for (int i = 0; i < 2; i++) {
        if (i % across == 0) {
            cut_top(column, GAP);
            row = cut_top(column, BUTTON_HEIGHT);
        }
        command_button(ui, stage, names[i], cell(row, i % across, across), LOOK_PLAIN);
    }
}

// Boxes of one width for a set of titles: three to a row, or two if the titles are long.
typedef struct Grid {
    Rect *column, row;
    int across, index;
    double pitch;
} Grid;

// `padding` is the width that a control needs beside its title.
static Grid grid_for(const Ui *ui, Rect *column, const char *const *titles, int count,
                     double padding, double pitch) {
    Grid grid = {column, .across = 3, .pitch = pitch};
    for (int i = 0; i < count; i++)
        if (draw_text_width(ui->list, font_regular(14), tr(titles[i])) + padding >
            cell(*column, 0, 3).w)
            grid.across = 2;
    return grid;
}

static Rect grid_next(Grid *grid) {
    if (grid->index % grid->across == 0)
        grid->row = rect_inset(cut_top(grid->column, grid->pitch), 0, GAP / 2);
    return cell(grid->row, grid->index++ % grid->across, grid->across);
}

static Sentence row_title(const Slide *slide) {
    const char *title = slide_shown(slide, WORDING_TITLE);
    return placeholder_unescaped(label("%.*s", (int)strcspn(title, "\n"), title).text);
}

// A long title takes two lines. `width` is the list's.
static double row_height(const Ui *ui, const Slide *slide, double width) {
    const bool fits =
        draw_text_width(ui->list, font_regular(14), row_title(slide).text) <= width - 44;
    return fits ? SLIDE_ROW : SLIDE_ROW + 14;
}

static bool slide_row(Ui *ui, Rect row, const Slide *slide, int index, bool present) {
    const Theme *theme = ui->theme;
    const Label name = say_plain_label("Slide {n}: {title}", AS_NUMBER("n", index + 1),
                                       AS_TEXT("title", slide_shown(slide, WORDING_TITLE)));
    const Touch touch = ui_control(ui, label("slide.%d", index + 1).text, row,
                                   (Description){ROLE_BUTTON, name.text, .on = present});
    if (present || touch.hover)
        draw_box(ui->list, row, 6, present ? theme->ink : theme->control);
    ui_mark(ui, touch, row, 6, CURSOR_HAND);
    const Colour quiet = present ? theme->panel : theme->soft;
    row = rect_inset(row, 5, 0);
    draw_text_in(ui->list, cut_left(&row, index < 99 ? 18 : 26), ALIGN_RIGHT, font_regular(13),
                 quiet, label("%d", index + 1).text);
    cut_left(&row, 8);
    const Sentence title = row_title(slide);
    const Font font = paragraph_fit(ui->list, font_regular(14), 11, title.text, row);
    cut_top(&row, fmax(0, row.h - paragraph_height(ui->list, font, title.text, row.w) - 0.1) / 2);
    draw_paragraph(ui->list, row, font, present ? theme->panel : theme->ink, title.text);
    return touch.clicked;
}

static void slides_tab(Classroom *room, const Stage *stage, Rect box) {
    static const char *const rows[][2] = {{"slide.add", "slide.delete"},
                                          {"slide.earlier", "slide.later"},
                                          {"handout", "handout.answers"}};
    Ui *ui = room->editor->ui;
    const Draft *now = &room->file.now;
    // The field scrolls while it is typed in, and otherwise shows a long title whole.
    const double height =
        paragraph_height(ui->list, font_regular(14), lesson_title(&now->lesson), box.w - 14);
    const bool wraps = height > BUTTON_HEIGHT && !name_is(&ui->edit.name, "field.lesson.title");
    const Typed typed = ui_field(ui, "field.lesson.title",
                                 cut_top(&box, wraps ? ceil(fmin(height, 60)) + 13 : BUTTON_HEIGHT),
                                 (Field){.kind = wraps ? FIELD_PARAGRAPH : FIELD_LINE,
                                         .value = lesson_title(&now->lesson),
                                         .hint = tr("The lesson’s title"),
                                         .live = true,
                                         .most_bytes = sizeof(Label) - 1});
    if (typed.text)
        lesson_edit_title(room, typed.text);
    cut_top(&box, GAP);
    const Rect homework = cut_bottom(&box, BUTTON_HEIGHT);
    const Rect practice = cut_bottom(&box, BUTTON_HEIGHT + GAP);
    int lines = 0;
    for (int i = 0; i < COUNT(rows); i++)
        lines += fit_a_row(ui, stage, rows[i], box.w) ? 1 : 2;
    Rect buttons = cut_bottom(&box, lines * (BUTTON_HEIGHT + GAP));
    box = rect_inset(box, -4, 0);
    // The list follows the clicker, and otherwise stays where it was scrolled to.
    if (*ui_slot(ui, "slides.present") != now->slide) {
        double top = 0;
        for (int i = 0; i < now->slide; i++)
            top += row_height(ui, now->lesson.slides[i], box.w);
        const double bottom = top + row_height(ui, now->lesson.slides[now->slide], box.w);
        *ui_slot(ui, "slides.present") = now->slide;
        *ui_slot(ui, "slides") = clamp(*ui_slot(ui, "slides"), bottom + 8 - box.h, top);
    }
    Scroll scroll = ui_scroll_begin(ui, "slides", box);
    int picked = -1;
    cut_top(&scroll.content, 4);
    for (int i = 0; i < now->lesson.count; i++)
        if (slide_row(
                ui,
                rect_inset(cut_top(&scroll.content, row_height(ui, now->lesson.slides[i], box.w)),
                           4, 1),
                now->lesson.slides[i], i, i == now->slide))
            picked = i;
    cut_top(&scroll.content, 4);
    ui_scroll_end(ui, &scroll);
    for (int i = 0; i < COUNT(rows); i++)
        commands(ui, stage, &buttons, rows[i]);
    if (ui_check(ui, "handout.practice", practice, tr("With practice problems"),
                 !now->lesson.no_practice))
        lesson_edit_settings(room, now->lesson.no_practice, now->lesson.attempts);
    command_button(ui, stage, "homework", homework, LOOK_PLAIN);
    if (picked >= 0)
        classroom_show(room, picked);
}

static void words_field(Classroom *room, Rect box, Wording wording, const char *hint) {
    const Typed typed =
        ui_field(room->editor->ui, field_names[wording], box,
                 (Field){.kind = box.h > BUTTON_HEIGHT ? FIELD_PARAGRAPH : FIELD_LINE,
                         .value = slide_shown(classroom_slide(room), wording),
                         .hint = hint,
                         .live = true});
    if (typed.text)
        lesson_edit_words(room, wording, typed.text, typed.unfinished);
}

// Under the field, while it is being typed into.
static void point_out_typo(const Classroom *room, Rect *column, Wording wording) {
    Ui *ui = room->editor->ui;
    Error error;
    if (!name_is(&ui->edit.name, field_names[wording]) ||
        placeholder_proofread(ui->edit.text, &error))
        return;
    const Font font = font_regular(13);
    const double height = paragraph_height(ui->list, font, error.message, column->w);
    draw_paragraph(ui->list, cut_top(column, ceil(height) + 2), font, ui->theme->fault,
                   error.message);
}

static void paragraph_field(Classroom *room, Rect *column, Wording wording, const char *hint) {
    const char *text = ui_field_text(room->editor->ui, field_names[wording],
                                     slide_shown(classroom_slide(room), wording));
    const double height = paragraph_height(room->editor->ui->list, font_regular(14),
                                           *text ? text : hint, column->w - 14);
    words_field(room, cut_top(column, ceil(clamp(height, 39, 230)) + 13), wording, hint);
    point_out_typo(room, column, wording);
}

static void named_field(Classroom *room, Rect *column, Wording wording, const char *title,
                        const char *hint) {
    Ui *ui = room->editor->ui;
    cut_top(column, GAP);
    Rect row = cut_top(column, BUTTON_HEIGHT);
    const double width = fmax(72, draw_text_width(ui->list, font_regular(14), title) + 8);
    draw_text_in(ui->list, cut_left(&row, width), ALIGN_LEFT, font_regular(14), ui->theme->ink,
                 title);
    words_field(room, row, wording, hint);
    point_out_typo(room, column, wording);
}

static void question_rows(Classroom *room, Rect *column) {
    static const char *const titles[QUESTION_COUNT] = {
        NC_("a kind of question", "None"), NC_("a kind of question", "Aim"),
        NC_("a kind of question", "Next try"), NC_("a kind of question", "Choice"),
        NC_("a kind of question", "Number")};
    Ui *ui = room->editor->ui;
    Grid grid = grid_for(ui, column, titles, QUESTION_COUNT, 12, BUTTON_HEIGHT + GAP);
    for (Question kind = 0; kind < QUESTION_COUNT; kind++) {
        const bool chosen = kind == classroom_slide(room)->question;
        if (ui_button(ui, label("question.%s", question_names[kind]).text, grid_next(&grid),
                      tr(titles[kind]), look_chosen(chosen)) &&
            !chosen)
            lesson_edit_question(room, kind);
    }
    if (classroom_slide(room)->question == QUESTION_NONE)
        return;
    cut_top(column, GAP);
    paragraph_field(room, column, WORDING_ASK, slide_ask(classroom_slide(room)));
    cut_top(column, GAP);
    paragraph_field(room, column, WORDING_HINT, tr("A hint for a wrong guess"));
    if (classroom_slide(room)->question == QUESTION_NUMBER) {
        named_field(room, column, WORDING_ANSWER, tr("Answer"), "{true_time}");
        named_field(room, column, WORDING_UNIT, tr("Unit"), tr("no unit"));
        named_field(room, column, WORDING_TOLERANCE, tr("Tolerance"), USUAL_TOLERANCE);
    }
    if (classroom_slide(room)->question != QUESTION_CHOICE)
        return;
    for (int i = 0; i < MAX_CHOICES; i++) {
        const Slide *slide = classroom_slide(room);
        const char *choice = slide_shown(slide, wording_choice(i));
        cut_top(column, GAP);
        Rect line = cut_top(column, BUTTON_HEIGHT);
        const Rect check = cut_left(&line, 26);
        if (*choice) {
            const bool ticked = ui_check(ui, label("question.right.%d", i + 1).text, check, "",
                                         strcmp(choice, slide_shown(slide, WORDING_ANSWER)) == 0);
            ui_relabel(ui, say_plain_label("Choice {n} is right", AS_NUMBER("n", i + 1)).text);
            ui_tip(ui, tr("The right answer"));
            if (ticked)
                lesson_edit_words(room, WORDING_ANSWER, choice, false);
        }
        words_field(room, line, wording_choice(i), tr("Another choice"));
        point_out_typo(room, column, wording_choice(i));
    }
}

static void task_rows(Classroom *room, Rect *column) {
    static const char *const titles[TASK_COUNT] = {
        NC_("a kind of level", "None"), NC_("a kind of level", "Fire"),
        NC_("a kind of level", "Search"), NC_("a kind of level", "Number"),
        NC_("a kind of level", "Dodge")};
    Grid grid = grid_for(room->editor->ui, column, titles, TASK_COUNT, 12, BUTTON_HEIGHT + GAP);
    for (Task task = 0; task < TASK_COUNT; task++) {
        const bool chosen = task == classroom_slide(room)->level.task;
        const Label name =
            label("level.%s", task == TASK_NONE ? "none" : task_names[task - TASK_FIRE]);
        if (ui_button(room->editor->ui, name.text, grid_next(&grid), tr(titles[task]),
                      look_chosen(chosen)) &&
            !chosen)
            lesson_edit_task(room, task);
    }
}

static void flag_rows(Classroom *room, Rect *column, bool panels) {
    static const char *const panel_titles[] = {N_("Arena"), N_("Plot"), N_("Gap"), N_("Table"),
                                               N_("Code")};
    static const char *const build_titles[] = {N_("Tries"), N_("Flight")};
    const char *const *titles = panels ? panel_titles : build_titles;
    const int count = panels ? SLIDE_PANEL_COUNT : BUILD_COUNT;
    Grid grid = grid_for(room->editor->ui, column, titles, count, 26, 26 + GAP);
    for (int i = 0; i < count; i++) {
        const Slide *slide = classroom_slide(room);
        const Label name = panels ? label("slide.panel.%s", slide_panel_names[i])
                                  : label("slide.build.%s", build_names[i]);

        if (!ui_check(room->editor->ui, name.text, grid_next(&grid), tr(titles[i]),
                      panels ? slide->panels[i] : slide->builds[i]))
            continue;
        Slide *changed = slide_clone(slide);
        bool *flag = panels ? &changed->panels[i] : &changed->builds[i];
        *flag = !*flag;
        lesson_edit_slide(room, changed);
    }
}

static void words_tab(Classroom *room, const Stage *stage, Rect box) {
    Ui *ui = room->editor->ui;
    Scroll scroll = ui_scroll_begin(ui, "words", rect_inset(box, -8, 0));
    Rect *column = &scroll.content;
    *column = rect_inset(*column, 8, 0);
    cut_top(column, 4);
    words_field(room, cut_top(column, BUTTON_HEIGHT), WORDING_TITLE, tr("The slide’s title"));
    point_out_typo(room, column, WORDING_TITLE);
    cut_top(column, GAP);
    paragraph_field(
        room, column, WORDING_TEXT,
        say_plain("The slide’s text. {example} shows a result.", AS_TEXT("example", "{time}"))
            .text);
    heading(ui, column, tr("Question"));
    question_rows(room, column);
    heading(ui, column, tr(NC_("what a slide shows at its end", "Reveal")));
    paragraph_field(room, column, WORDING_REVEAL, tr("What the last click shows"));
    heading(ui, column, tr("Sliders on the slide"));
    lesson_slider_rows(room, column);
    heading(ui, column, tr("Different for each pupil"));
    lesson_variation_rows(room, column);
    heading(ui, column, tr("A level to play"));
    task_rows(room, column);
    heading(ui, column, tr("Panels"));
    flag_rows(room, column, true);
    heading(ui, column, tr("Show step by step"));
    flag_rows(room, column, false);
    cut_top(column, GAP);
    commands(ui, stage, column, (const char *const[]){"slide.add", "slide.update"});
    cut_top(column, 4);
    ui_scroll_end(ui, &scroll);
}

void lesson_sidebar(Classroom *room, const Stage *stage, Rect box) {
    static const char *const names[] = {"sidebar.slides", "sidebar.words", "sidebar.scene"};
    static const char *const titles[] = {N_("Slides"), N_("Words"), N_("Scene")};
    Ui *ui = room->editor->ui;
    const Sidebar shown = room->sidebar;
    const Rect tabs = cut_top(&box, BUTTON_HEIGHT);
    cut_top(&box, GAP);
    for (Sidebar tab = SIDEBAR_SLIDES; tab <= SIDEBAR_SCENE; tab++)
        if (ui_button(ui, names[tab], cell(tabs, (int)tab, COUNT(names)), tr(titles[tab]),
                      tab == shown ? LOOK_CHOSEN : LOOK_LINK))
            room->sidebar = tab;
    if (shown == SIDEBAR_SCENE) {
        command_button(ui, stage, "slide.update", cut_bottom(&box, BUTTON_HEIGHT), LOOK_CHOSEN);
        cut_bottom(&box, GAP);
        inspector_view(ui, stage, box);
        return;
    }
    ui_panel(ui, box);
    (shown == SIDEBAR_SLIDES ? slides_tab : words_tab)(room, stage, rect_inset(box, 12, 10));
}
