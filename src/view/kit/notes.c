#include "view/kit/notes.h"

#include "base/number.h"
#include "draw/erase.h"
#include "draw/paragraph.h"
#include "scene/lesson/placeholder.h"
#include "ui/field.h"
#include "ui/menu.h"
#include "view/kit/lettering.h"
#include "view/kit/places.h"
#include "view/kit/ring.h"

static const double WIDEST = 250, CARD_WIDTH = 310, FIELD_HEIGHT = 54;
// An arrow stops this short of a ship, which would hide its head.
static const double SHIP_CLEARANCE = 19, MEETING_CLEARANCE = 28;
// The slot that says that the open note has changed panels, and needs a place in its new one.
static const char *const ARRIVING = "note.arriving";

static Label key_of(int index, const char *part) {
    return label("notes.%d.%s", index, part);
}

bool notes_editable(const Stage *stage) {
    // But for a presented slide, a stage with no commands is only for looking at, as in a live
    // figure.
    return stage_interactive(stage) && (stage->commands || stage->presenting) && !stage->live &&
           !stage->locked && !stage->conceal;
}

static bool is_editable(const NoteBoard *board) {
    return board->editable && notes_editable(board->stage);
}

static int open_note(const NoteBoard *board) {
    return is_editable(board) ? (int)*ui_slot(board->ui, OPEN_NOTE) - 1 : -1;
}

static bool is_here(const NoteBoard *board, const SceneNote *note) {
    return note_is_shown(note) && (note->panel == NOTE_ON_PLOT) == (board->plot != NULL);
}

static Vec2 anchor_of(const NoteBoard *board, Anchor anchor) {
    return place_of_anchor(board->projection, anchor, board->now);
}

// On a plot, the numbers that a file has for a place are the numbers on the axes.
static Vec2 on_screen(const NoteBoard *board, Anchor anchor, Vec2 place) {
    return board->plot
               ? plot_shown_point(board->plot, units_shown_pair(&board->stage->scene->terms.units,
                                                                DIM_LENGTH, place))
               : lens_point(board->lens, vec_add(anchor_of(board, anchor), place));
}

// In the scene's units.
static Vec2 shown_place(const NoteBoard *board, Anchor anchor, Vec2 point) {
    return board->plot ? plot_shown_data(board->plot, point)
                       : units_shown_pair(
                             &board->stage->scene->terms.units, DIM_LENGTH,
                             vec_sub(lens_world(board->lens, point), anchor_of(board, anchor)));
}

static double rounded(double value, double finest) {
    const double scale = pow(10, number_decimals(fabs(finest)));
    return round(value * scale) / scale;
}

static void set_pair(const NoteBoard *board, int index, const char *group, Vec2 place) {
    stage_set(board->stage, label("%sx", key_of(index, group).text).text,
              clamp(place.x, -1e7, 1e7));
    stage_set(board->stage, label("%sy", key_of(index, group).text).text,
              clamp(place.y, -1e7, 1e7));
}

// With no more decimals than a pointer can tell apart.
static void move_to(const NoteBoard *board, int index, const char *group, Anchor anchor,
                    Vec2 point) {
    const Vec2 shown = shown_place(board, anchor, point);
    const Vec2 finest = vec_sub(shown_place(board, anchor, vec_add(point, vec(1.5, 1.5))), shown);
    set_pair(board, index, group,
             units_unshown_pair(&board->stage->scene->terms.units, DIM_LENGTH,
                                vec(rounded(shown.x, finest.x), rounded(shown.y, finest.y))));
}

// Draws the lines from `top` down, unless it is NULL. Returns their size.
static Vec2 set_lines(const NoteBoard *board, const char *text, const Vec2 *top, Colour colour) {
    DrawList *list = board->ui->list;
    const Font font = draw_font(list, font_regular(board->size));
    Vec2 size = {0, 0};
    while (*text) {
        const TextLine line = paragraph_line(list, font, text, fmin(WIDEST, board->box.w * 0.6));
        const Sentence words = sentence("%.*s", line.length, text);
        const double height = paragraph_line_height(list, font, text, line.length);
        if (top)
            draw_text(list, vec(top->x, top->y + size.y + height / 2), ALIGN_LEFT, font, colour,
                      words.text);
        size = vec(fmax(size.x, draw_text_width(list, font, words.text)), size.y + height);
        text += line.next;
    }
    return size;
}

static Text text_of(const NoteBoard *board, int index) {
    return lettering_fill(
        board->stage, ui_field_text(board->ui, label("field.%s", key_of(index, "text").text).text,
                                    board->stage->scene->notes[index].text));
}

Rect notes_box(const NoteBoard *board, int index) {
    const SceneNote *note = &board->stage->scene->notes[index];
    // Its place would give the answer away.
    if (!is_here(board, note) ||
        ((board->plot || note->at == ANCHOR_MEETING) && board->stage->conceal))
        return (Rect){0};
    const Vec2 middle = on_screen(board, note->at, note->place);
    const bool seen = rect_has(rect_inset(board->box, -0.5, -0.5), middle);
    if (!vec_finite(middle) || (board->plot && !seen))
        return (Rect){0};
    Text text = text_of(board, index);
    const Vec2 size = set_lines(board, text_string(&text), NULL, (Colour){0});
    text_free(&text);
    // One whose middle is in view is kept whole.
    const Rect room = rect_inset(board->box, 6, 4);
    Rect box = rect_around(middle, fmax(size.x, 1), fmax(size.y, 1));
    if (seen) {
        box.x = fmax(room.x, fmin(box.x, rect_right(room) - box.w));
        box.y = fmax(room.y, fmin(box.y, rect_bottom(room) - box.h));
    }
    return box;
}

static Vec2 tail_of(Rect box, Vec2 tip) {
    box = rect_inset(box, -4, -2);
    return vec(clamp(tip.x, box.x, rect_right(box)), clamp(tip.y, box.y, rect_bottom(box)));
}

void notes_block(const NoteBoard *board, int index, Labels *labels) {
    enum { ARROW_PARTS = 24 };
    const SceneNote *note = &board->stage->scene->notes[index];
    const Rect box = notes_box(board, index);
    const Vec2 tip = on_screen(board, note->at, note->tip);
    labels_block(labels, box);
    for (int i = 1; box.w > 0 && note->arrow && i <= ARROW_PARTS; i++)
        labels_block(labels,
                     rect_around(vec_mix(tail_of(box, tip), tip, (double)i / ARROW_PARTS), 2, 2));
}

static Colour colour_of(const Theme *theme, const SceneNote *note) {
    const Anchor at = note->panel == NOTE_ON_PLOT ? ANCHOR_NONE : note->at;
    const Colour colours[NOTE_COLOUR_COUNT] = {[NOTE_AUTO] = at == ANCHOR_SHOOTER  ? theme->shooter
                                                             : at == ANCHOR_TARGET ? theme->target
                                                                                   : theme->ink,
                                               [NOTE_INK] = theme->ink,
                                               [NOTE_SOFT] = theme->soft,
                                               [NOTE_SHOOTER] = theme->shooter,
                                               [NOTE_TARGET] = theme->target,
                                               [NOTE_GAP] = theme->gap,
                                               [NOTE_ENEMY] = theme->enemy,
                                               [NOTE_FAULT] = theme->fault};
    return colours[note->colour];
}

static Touch take_handle(const NoteBoard *board, const char *name, Rect box,
                         Description description, const char *tip) {
    Touch touch = ui_touch_nudged(board->ui, name, box);
    ui_rank(board->ui, RANK_HANDLE);
    ui_describe(board->ui, description);
    ui_tip(board->ui, tip);
    ui_mark(board->ui, touch, box, 5, CURSOR_MOVE);
    if (vec_length(touch.nudge) > 0) {
        touch.centre = vec_along(rect_centre(box), touch.nudge, 4);
        touch.dragged = true;
    }
    // Off its plot, a note could not be seen or reached.
    if (board->plot)
        touch.centre = vec(clamp(touch.centre.x, board->box.x + 2, rect_right(board->box) - 2),
                           clamp(touch.centre.y, board->box.y + 2, rect_bottom(board->box) - 2));
    return touch;
}

static void draw_pointer(const NoteBoard *board, int index, Rect box, Colour colour) {
    const SceneNote *note = &board->stage->scene->notes[index];
    const Vec2 tip = on_screen(board, note->at, note->tip);
    const Vec2 tail = tail_of(box, tip);
    const double clear = board->plot || note->at == ANCHOR_NONE || vec_length(note->tip) > 0 ? 0
                         : note->at == ANCHOR_MEETING ? MEETING_CLEARANCE
                                                      : SHIP_CLEARANCE;
    const int first_item = board->ui->list->item_count;
    if (vec_distance(tail, tip) > clear + 8)
        draw_arrow(board->ui->list, tail, vec_along(tip, vec_unit(vec_sub(tail, tip)), clear),
                   pen_solid(1.6, colour));
    draw_erase_behind_text(board->ui->list, first_item);
    if (index != open_note(board))
        return;
    const Touch touch =
        take_handle(board, label("handle.note.%d.tip", index).text, rect_around(tip, 24, 24),
                    (Description){.role = ROLE_HANDLE, .label = tr("End of the arrow")},
                    tr("Drag to move the end of the arrow."));
    ring_draw(board->ui, tip, touch, colour);
    if (touch.dragged)
        move_to(board, index, "tip.", note->at, touch.centre);
}

static void remove_note(const NoteBoard *board, int index) {
    stage_ask(board->stage, (Request){.kind = REQUEST_REMOVE_NOTE, .note = index});
    *ui_slot(board->ui, OPEN_NOTE) = 0;
}

static void take_note(const NoteBoard *board, int index, Rect text) {
    Ui *ui = board->ui;
    const SceneNote *note = &board->stage->scene->notes[index];
    const Rect box = rect_around(rect_centre(text), fmax(text.w + 10, 24), fmax(text.h + 4, 24));
    const Touch touch = take_handle(board, label("handle.note.%d", index).text, box,
                                    (Description){.role = ROLE_HANDLE,
                                                  .label = tr("Note"),
                                                  .value = tr_in("built in", note->text)},
                                    tr("Your note. Drag to move it, or click to change it."));
    if (touch.hover || index == open_note(board))
        draw_frame(ui->list, box, 5, 1, ui->theme->soft);
    if (touch.dragged)
        move_to(board, index, "", note->at, touch.centre);
    else if (touch.clicked)
        *ui_slot(ui, OPEN_NOTE) = index + 1;
    if (handle_deleted(ui, touch))
        remove_note(board, index);
}

// A free arrow starts out short. One that is fixed to something points at that.
static void aim_arrow(const NoteBoard *board, int index, Anchor anchor, Rect box) {
    if (board->plot || anchor == ANCHOR_NONE)
        move_to(board, index, "tip.", ANCHOR_NONE, vec(box.x - 40, rect_centre(box).y - 30));
    else
        set_pair(board, index, "tip.", vec(0, 0));
}

static void place_arrival(const NoteBoard *board) {
    const int index = open_note(board);
    if (index < 0 || *ui_slot(board->ui, ARRIVING) == 0 ||
        !is_here(board, &board->stage->scene->notes[index]))
        return;
    const Vec2 middle = vec_add(rect_centre(board->box), vec(0, -board->box.h / 4));
    move_to(board, index, "", ANCHOR_NONE, middle);
    aim_arrow(board, index, ANCHOR_NONE, rect_around(middle, 80, 20));
    *ui_slot(board->ui, ARRIVING) = 0;
}

void notes_draw(const NoteBoard *board) {
    const Scene *scene = board->stage->scene;
    Ui *ui = board->ui;
    place_arrival(board);
    draw_push_clip(ui->list, board->box);
    for (int i = 0; i < scene->note_count; i++) {
        const Rect box = notes_box(board, i);
        const Colour colour = colour_of(ui->theme, &scene->notes[i]);
        if (box.w == 0)
            continue;
        Text text = text_of(board, i);
        draw_erase_lines(ui->list, &box, 1);
        set_lines(board, text_string(&text), &(Vec2){box.x, box.y}, colour);
        if (rect_overlaps(box, board->box))
            lettering_list(ui, (Lettered){.words = label("%s", text_string(&text)), .box = box});
        text_free(&text);
        if (is_editable(board))
            take_note(board, i, box);
        if (scene->notes[i].arrow)
            draw_pointer(board, i, box, colour);
    }
    draw_pop_clip(ui->list);
}

// The choice that was picked, if it is a new one; else −1.
static int choice_menu(const NoteBoard *board, Label key, Rect button, const char *tip) {
    const Terms *terms = &board->stage->scene->terms;
    const Param *param = param_find(key.text);
    const int chosen = (int)scene_number(board->stage->scene, key.text);
    const Label name = param_label(terms, param), title = param_choice_title(terms, param, chosen);
    if (!ui_menu(board->ui, key.text, button, (MenuButton){name.text, title.text, tip}))
        return -1;
    const int picked = choice_items(board->ui, terms, key.text, param, chosen);
    if (picked < 0 || picked == chosen)
        return -1;
    stage_set(board->stage, key.text, picked);
    return picked;
}

static void edit_arrow(const NoteBoard *board, int index, Rect row, Rect box) {
    const SceneNote *note = &board->stage->scene->notes[index];
    const Label arrow = key_of(index, "arrow");
    if (ui_check(board->ui, arrow.text, cut_left(&row, words_card_check(board->ui, tr("Arrow"))),
                 tr("Arrow"), note->arrow)) {
        stage_set(board->stage, arrow.text, !note->arrow);
        if (!note->arrow)
            aim_arrow(board, index, note->at, box);
    }
    const int anchor =
        board->plot ? -1
                    : choice_menu(board, key_of(index, "at"), row, tr("What the note moves with"));
    if (anchor < 0)
        return;
    // It stays where it is on the screen.
    move_to(board, index, "", (Anchor)anchor, on_screen(board, note->at, note->place));
    if (note->arrow)
        aim_arrow(board, index, (Anchor)anchor, box);
}

static void edit_note(const NoteBoard *board, int index, Rect rows, Rect box) {
    Ui *ui = board->ui;
    edit_arrow(board, index, cut_top(&rows, ui_row_height(ui)), box);
    cut_top(&rows, WORDS_CARD_PAD);
    Rect row = cut_top(&rows, ui_row_height(ui));
    const Label panel = key_of(index, "panel");
    if (ui_check(ui, panel.text, cut_left(&row, words_card_check(ui, tr("On the plot"))),
                 tr("On the plot"), board->plot != NULL)) {
        stage_set(board->stage, panel.text, board->plot ? NOTE_IN_ARENA : NOTE_ON_PLOT);
        stage_set(board->stage, key_of(index, "at").text, ANCHOR_NONE);
        *ui_slot(ui, ARRIVING) = 1;
    }
    choice_menu(board, key_of(index, "colour"), row, tr("The colour of the note"));
    row = cut_bottom(&rows, ui_row_height(ui));
    if (ui_button(ui, "note.remove", cut_left(&row, ui_button_width(ui, tr("Remove"))),
                  tr("Remove"), LOOK_PLAIN))
        remove_note(board, index);
    if (ui_button(ui, "note.done", cut_right(&row, ui_button_width(ui, tr("Done"))), tr("Done"),
                  LOOK_CHOSEN))
        *ui_slot(ui, OPEN_NOTE) = 0;
}

void words_card_back(Ui *ui, const char *name, Rect box) {
    draw_box(ui->list, box, 8, ui->theme->panel);
    draw_frame(ui->list, box, 8, 1, ui->theme->soft);
    ui_touch(ui, name, box, REACH_POINTER);
}

double words_card_check(const Ui *ui, const char *text) {
    return ui_button_width(ui, text) + 22;
}

Rect words_card(Ui *ui, const Stage *stage, WordsCard card) {
    const Label field = label("field.%s", card.key);
    const Font font = font_regular(13);
    const Rect room = card.room;
    Rect box =
        rect(0, 0, fmin(CARD_WIDTH, room.w),
             FIELD_HEIGHT + card.rows * (ui_row_height(ui) + WORDS_CARD_PAD) + 2 * WORDS_CARD_PAD);
    box.x = clamp(rect_centre(card.subject).x - box.w / 2, room.x, rect_right(room) - box.w);
    box.y = rect_bottom(card.subject) + 12 + box.h < rect_bottom(room)
                ? rect_bottom(card.subject) + 12
                : fmax(room.y, card.subject.y - 12 - box.h);
    // The card grows downwards for a fault, so that no control moves under the pointer.
    Error error;
    const bool sound = placeholder_proofread(ui_field_text(ui, field.text, card.value), &error);
    const double width = box.w - 2 * WORDS_CARD_PAD;
    const Rect fault =
        rect(box.x + WORDS_CARD_PAD, rect_bottom(box), width,
             sound ? 0 : paragraph_height(ui->list, font, error.message, width) + WORDS_CARD_PAD);
    const Rect whole = rect(box.x, box.y, box.w, box.h + fault.h);
    words_card_back(ui, card.name, whole);
    if (!sound)
        draw_paragraph(ui->list, fault, font, ui->theme->fault, error.message);
    box = rect_inset(box, WORDS_CARD_PAD, WORDS_CARD_PAD);
    const Param *param = param_find(card.key);
    const Typed typed =
        ui_field(ui, field.text, cut_top(&box, FIELD_HEIGHT),
                 (Field){.kind = FIELD_PARAGRAPH,
                         .value = card.value,
                         .hint = card.hint,
                         .most_bytes = param_most_bytes(param) +
                                       (param->migrated ? placeholder_escapes(card.value) : 0)});
    ui_tip(ui, say_plain("Write mathematics as $t^2$, and a value from the scene as {example}.",
                         AS_TEXT("example", "{time}"))
                   .text);
    if (typed.text)
        stage_set_text(stage, card.key, typed.text);
    cut_top(&box, WORDS_CARD_PAD);
    return box;
}

void notes_card(const NoteBoard *board) {
    const int index = open_note(board);
    const Rect box = index >= 0 ? notes_box(board, index) : (Rect){0};
    if (box.w == 0)
        return;
    const SceneNote *note = &board->stage->scene->notes[index];
    // It keeps off the end of the arrow, which is dragged while the card is open.
    const Rect tip = rect_around(on_screen(board, note->at, note->tip), 20, 20);
    const Label key = key_of(index, "text");
    const Rect subject = note->arrow && rect_overlaps(tip, board->box) ? rect_union(box, tip) : box;
    // A plot may be lower than the card.
    const Rect room = rect_inset(board->plot ? draw_clip(board->ui->list) : board->box, 6, 6);
    const WordsCard card = {
        "note.card", key.text, tr_in("built in", note->text),           tr("Your words"),
        3,           room,     rect(box.x, subject.y, box.w, subject.h)};
    // The field takes the key, and hands over what was typed.
    const bool escaped = board->ui->input.key == KEY_ESCAPE;
    edit_note(board, index, words_card(board->ui, board->stage, card), box);
    if (escaped) {
        ui_take_key(board->ui, KEY_ESCAPE);
        *ui_slot(board->ui, OPEN_NOTE) = 0;
    }
}
