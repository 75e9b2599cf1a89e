// Labels are placed only in a pass that draws, so the handles are where the last one left them.
#include "view/kit/label_editor.h"

#include "draw/paragraph.h"
#include "draw/shape.h"
#include "view/kit/notes.h"
#include "view/kit/ring.h"

#include <string.h>

static const double BAR_WIDTH = 580, NUDGE = 4;

static Label key_of(const char *name, const char *part) {
    return label("labels.%s.%s", name, part);
}

static bool same_name(const Lettered *drawn, const char *name) {
    return drawn->name && name && strcmp(drawn->name, name) == 0;
}

static void shift_to(const Stage *stage, const char *name, Vec2 shift) {
    stage_set(stage, key_of(name, "dx").text, clamp(round(shift.x), -1e4, 1e4));
    stage_set(stage, key_of(name, "dy").text, clamp(round(shift.y), -1e4, 1e4));
}

// The card holds still while its label is reworded and finds another place.
static void open_card(Ui *ui, Lettering *all, const Lettered *drawn) {
    all->open = drawn->name;
    *ui_slot(ui, "label.card.x") = rect_centre(drawn->box).x;
    *ui_slot(ui, "label.card.y") = rect_centre(drawn->box).y;
    // A finger's keyboard would cover the picture before it is wanted.
    if (!ui->input.touching)
        ui_focus(ui, label("field.%s", key_of(drawn->name, "text").text).text);
}

static void take_label(Ui *ui, const Stage *stage, Lettering *all, int index, double scale) {
    const Lettered *drawn = &all->drawn[index];
    int before = 0;
    for (int i = 0; i < index; i++)
        before += same_name(&all->drawn[i], drawn->name);
    const Label control =
        before > 0 ? label("label.%s.%d", drawn->name, before + 1) : label("label.%s", drawn->name);
    const Rect box = rect_around(rect_centre(drawn->box), fmax(drawn->box.w + 6, 24),
                                 fmax(drawn->box.h + 2, 24));
    const Touch touch = ui_touch_nudged(ui, control.text, box);
    ui_rank(ui, RANK_HANDLE);
    ui_describe(ui, (Description){.role = ROLE_HANDLE, .label = drawn->words.text});
    ui_tip(ui,
           say(&stage->scene->terms, "The label “{name}”. Drag to move it, or click to change it.",
               AS_TEXT("name", drawn->name))
               .text);
    ui_mark(ui, touch, box, 5, CURSOR_MOVE);
    const bool lit = touch.hover || same_name(drawn, all->open);
    draw_frame(ui->list, box, 5, 1, lit ? ui->theme->ink : ui->theme->track);
    if (touch.dragged || vec_length(touch.nudge) > 0)
        shift_to(stage, drawn->name,
                 vec_scale(vec_sub(touch.dragged ? touch.centre
                                                 : vec_along(rect_centre(box), touch.nudge, NUDGE),
                                   drawn->home),
                           1 / scale));
    else if (touch.clicked)
        open_card(ui, all, drawn);
    if (handle_deleted(ui, touch))
        stage_set(stage, key_of(drawn->name, "hidden").text, 1);
}

static void edit_label(Ui *ui, const Stage *stage, Lettering *all, Rect room) {
    const char *name = all->open;
    const Rect subject =
        rect_around(vec(*ui_slot(ui, "label.card.x"), *ui_slot(ui, "label.card.y")), 0, 36);
    const SceneLabel *change = &stage->scene->labels[label_find(name)];
    const Label text = key_of(name, "text"), hidden = key_of(name, "hidden");
    const bool escaped = ui->input.key == KEY_ESCAPE;
    Rect row = words_card(
        ui, stage,
        (WordsCard){"label.card", text.text, change->text, tr("Your own words"), 1, room, subject});
    if (ui_check(ui, hidden.text, cut_left(&row, words_card_check(ui, tr("Hide"))), tr("Hide"),
                 change->hidden))
        stage_set(stage, hidden.text, !change->hidden);
    ui_take_key(ui, KEY_ESCAPE);
    if (ui_button(ui, "label.done", cut_right(&row, ui_button_width(ui, tr("Done"))), tr("Done"),
                  LOOK_CHOSEN) ||
        escaped)
        all->open = NULL;
    cut_right(&row, WORDS_CARD_PAD);
    if (ui_button(ui, "label.reset", cut_right(&row, ui_button_width(ui, tr("Reset"))), tr("Reset"),
                  LOOK_PLAIN)) {
        stage_set_text(stage, text.text, "");
        stage_set(stage, hidden.text, 0);
        shift_to(stage, name, vec(0, 0));
    }
    ui_tip(ui, tr("Give the label its original words and place again"));
}

// Over the heading of the page, which is no part of a figure.
static void draw_bar(Ui *ui, const Stage *stage, Rect room) {
    Rect bar =
        rect(room.x, room.y, fmin(BAR_WIDTH, room.w), ui_row_height(ui) + 2 * WORDS_CARD_PAD);
    words_card_back(ui, "labels.bar", bar);
    bar = rect_inset(bar, WORDS_CARD_PAD, WORDS_CARD_PAD);
    if (ui_button(ui, "labels.done", cut_right(&bar, ui_button_width(ui, tr("Finish"))),
                  tr("Finish"), LOOK_CHOSEN))
        stage_command(stage, "labels.edit");
    draw_text_in(ui->list, rect_inset(bar, 4, 0), ALIGN_LEFT, font_regular(15), ui->theme->ink,
                 tr("Drag a label, or click to change it."));
}

void label_editor_handles(Ui *ui, const Stage *stage, Lettering *all, double scale, Rect room) {
    for (int i = 0; i < all->count; i++)
        if (all->drawn[i].name)
            take_label(ui, stage, all, i, scale);
    if (all->open)
        edit_label(ui, stage, all, room);
}

void label_editor(Ui *ui, const Stage *stage, Rect box) {
    Lettering *all = &ui->lettering;
    all->editing &= notes_editable(stage) && !stage->game;
    all->open = all->editing ? all->open : NULL;
    if (!ui->list->muted && all->stale)
        all->count = 0;
    if (!all->editing)
        return;
    const Rect room = rect_inset(box, 6, 6);
    draw_bar(ui, stage, room);
    label_editor_handles(ui, stage, all, 1, room);
}
