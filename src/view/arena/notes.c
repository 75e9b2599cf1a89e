// The author's notes. A click on one opens a card to edit it, and a drag moves it.
#include "draw/erase.h"
#include "draw/paragraph.h"
#include "ui/field.h"
#include "ui/menu.h"
#include "view/arena/handle.h"
#include "view/arena/layers.h"
#include "view/kit/places.h"

static const double WIDEST = 250, CARD_WIDTH = 310, FIELD_HEIGHT = 54, CARD_PAD = 8;

static Label key_of(int index, const char *part) {
    return label("notes.%d.%s", index, part);
}

static bool is_editable(const Arena *arena) {
    const Stage *stage = arena->stage;
    // A stage with no commands is only for looking at, as in a live figure.
    return arena->tooled && stage_interactive(stage) && stage->commands && !stage->live &&
           !stage->locked && !stage->conceal;
}

static int open_note(const Arena *arena) {
    return is_editable(arena) ? (int)*ui_slot(arena->ui, ARENA_OPEN_NOTE) - 1 : -1;
}

static Vec2 anchor_of(const Arena *arena, Anchor anchor) {
    return place_of_anchor(&arena->projection, anchor, arena->now);
}

static Vec2 tip_of(const Arena *arena, const SceneNote *note) {
    return lens_point(&arena->lens, vec_add(anchor_of(arena, note->at), note->tip));
}

static void set_pair(const Arena *arena, int index, const char *group, Vec2 offset) {
    stage_set(arena->stage, label("%sx", key_of(index, group).text).text,
              clamp(handle_length(arena, offset.x), -1e7, 1e7));
    stage_set(arena->stage, label("%sy", key_of(index, group).text).text,
              clamp(handle_length(arena, offset.y), -1e7, 1e7));
}

static Font note_font(const Arena *arena) {
    return draw_font(arena->list, font_regular(arena->labels.size + 1));
}

static double widest(const Arena *arena) {
    return fmin(WIDEST, arena->lens.box.w * 0.6);
}

// Draws the lines from `top` down, unless it is NULL. Returns their size.
static Vec2 set_lines(const Arena *arena, const char *text, const Vec2 *top, Colour colour) {
    const Font font = note_font(arena);
    Vec2 size = {0, 0};
    while (*text) {
        const TextLine line = paragraph_line(arena->list, font, text, widest(arena));
        const Sentence words = sentence("%.*s", line.length, text);
        if (top)
            draw_text(arena->list, vec(top->x, top->y + size.y + paragraph_leading(font) / 2),
                      ALIGN_LEFT, font, colour, words.text);
        size = vec(fmax(size.x, draw_text_width(arena->list, font, words.text)),
                   size.y + paragraph_leading(font));
        text += line.next;
    }
    return size;
}

// One whose middle is in view is kept whole.
static Rect box_of(const Arena *arena, Vec2 middle, Vec2 size) {
    const Rect room = rect_inset(arena->lens.box, 6, 4);
    Rect box = rect_around(middle, size.x, size.y);
    if (rect_has(arena->lens.box, middle)) {
        box.x = fmax(room.x, fmin(box.x, rect_right(room) - box.w));
        box.y = fmax(room.y, fmin(box.y, rect_bottom(room) - box.h));
    }
    return box;
}

static const char *text_of(const Arena *arena, int index) {
    return ui_field_text(arena->ui, label("field.%s", key_of(index, "text").text).text,
                         arena->stage->scene->notes[index].text);
}

// Empty when it is not drawn.
static Rect note_box(const Arena *arena, int index) {
    const SceneNote *note = &arena->stage->scene->notes[index];
    // Its place would give the answer away.
    if (!note_is_shown(note) || (note->at == ANCHOR_MEETING && arena->stage->conceal))
        return (Rect){0};
    const Vec2 size = set_lines(arena, text_of(arena, index), NULL, arena->theme->ink);
    const Vec2 middle = lens_point(&arena->lens, vec_add(anchor_of(arena, note->at), note->place));
    return vec_finite(middle) ? box_of(arena, middle, vec(fmax(size.x, 1), fmax(size.y, 1)))
                              : (Rect){0};
}

static void draw_pointer(Arena *arena, int index, Rect box, Colour colour) {
    const SceneNote *note = &arena->stage->scene->notes[index];
    const Vec2 anchor = anchor_of(arena, note->at);
    const Vec2 tip = tip_of(arena, note);
    box = rect_inset(box, -4, -2);
    const Vec2 tail =
        vec(clamp(tip.x, box.x, rect_right(box)), clamp(tip.y, box.y, rect_bottom(box)));
    // It stops short of a ship, which would hide its head.
    const double clear = note->at == ANCHOR_NONE || vec_length(note->tip) > 0 ? 0
                         : note->at == ANCHOR_MEETING                         ? 28
                                                                              : TARGET_SIZE + 4;
    if (vec_distance(tail, tip) > clear + 8)
        draw_arrow(arena->list, tail, vec_along(tip, vec_unit(vec_sub(tail, tip)), clear),
                   pen_solid(1.6, colour));
    if (index != open_note(arena))
        return;
    const Handle handle = handle_take(arena, label("handle.note.%d.tip", index).text, tip, 10);
    handle_describe(arena, "End of the arrow", "Drag to point the arrow.");
    ring_draw(arena->ui, tip, handle.touch, colour);
    if (handle.moved)
        set_pair(arena, index, "tip.", vec_sub(lens_world(&arena->lens, handle.to), anchor));
}

static void remove_note(const Arena *arena, int index) {
    stage_ask(arena->stage, (Request){.kind = REQUEST_REMOVE_NOTE, .note = index});
    *ui_slot(arena->ui, ARENA_OPEN_NOTE) = 0;
}

static void take_note(Arena *arena, int index, Rect text) {
    Ui *ui = arena->ui;
    const SceneNote *note = &arena->stage->scene->notes[index];
    const Rect box = rect_around(rect_centre(text), fmax(text.w + 10, 24), fmax(text.h + 4, 24));
    const Touch touch = ui_touch_nudged(ui, label("handle.note.%d", index).text, box);
    ui_rank(ui, RANK_HANDLE);
    ui_describe(ui, (Description){.role = ROLE_HANDLE, .label = "Note", .value = note->text});
    ui_tip(ui, "Your note. Drag to move it, or click to change it.");
    ui_mark(ui, touch, box, 5, CURSOR_MOVE);
    if (touch.hover || index == open_note(arena))
        draw_frame(arena->list, box, 5, 1, arena->theme->soft);
    if (touch.dragged || vec_length(touch.nudge) > 0) {
        const Vec2 to = touch.dragged ? touch.centre : vec_along(rect_centre(box), touch.nudge, 4);
        set_pair(arena, index, "",
                 vec_sub(lens_world(&arena->lens, to), anchor_of(arena, note->at)));
    } else if (touch.clicked) {
        *ui_slot(ui, ARENA_OPEN_NOTE) = index + 1;
    }
    if (touch.focus && (ui_take_key(ui, KEY_DELETE) || ui_take_key(ui, KEY_BACKSPACE)))
        remove_note(arena, index);
}

void arena_make_way_for_notes(Arena *arena) {
    for (int i = 0; i < arena->stage->scene->note_count; i++) {
        const Rect box = note_box(arena, i);
        const Anchor at = arena->stage->scene->notes[i].at;
        if (box.w > 0 && (at == ANCHOR_NONE || at == ANCHOR_MEETING || arena_at_rest(arena)))
            labels_expect(&arena->labels, box);
    }
}

void arena_notes(Arena *arena) {
    const Scene *scene = arena->stage->scene;
    for (int i = 0; i < scene->note_count; i++) {
        const SceneNote *note = &scene->notes[i];
        const Rect box = note_box(arena, i);
        const Colour colour = note->at == ANCHOR_SHOOTER  ? arena->theme->shooter
                              : note->at == ANCHOR_TARGET ? arena->theme->target
                                                          : arena->theme->ink;
        if (box.w == 0)
            continue;
        draw_erase_lines(arena->list, &box, 1);
        set_lines(arena, text_of(arena, i), &(Vec2){box.x, box.y}, colour);
        if (is_editable(arena))
            take_note(arena, i, box);
        if (note->arrow)
            draw_pointer(arena, i, box, colour);
    }
}

// A free arrow starts out short. One that is fixed to something points at that.
static void aim_arrow(const Arena *arena, int index, Anchor anchor, Rect box) {
    const Vec2 beyond = vec(box.x - 40, rect_centre(box).y - 30);
    set_pair(arena, index, "tip.",
             anchor == ANCHOR_NONE ? lens_world(&arena->lens, beyond) : vec(0, 0));
}

static void anchor_menu(const Arena *arena, int index, Rect button, Rect box) {
    const SceneNote *note = &arena->stage->scene->notes[index];
    const Label key = key_of(index, "at");
    const Param *param = param_find(key.text);
    const Label chosen = param_choice_title(arena->terms, param, (int)note->at);
    if (!ui_menu(arena->ui, key.text, button,
                 (MenuButton){"Fixed to", chosen.text, "What the note moves with"}))
        return;
    for (int i = 0; i < ANCHOR_COUNT; i++) {
        const MenuItem item = {.name =
                                   name_of(label("%s.%s", key.text, param_choice(param, i)).text),
                               .label = param_choice_title(arena->terms, param, i),
                               .on = i == (int)note->at};
        if (!ui_menu_item(arena->ui, item) || item.on)
            continue;
        // It stays where it is on the screen.
        const Vec2 place = vec_add(anchor_of(arena, note->at), note->place);
        stage_set(arena->stage, key.text, i);
        set_pair(arena, index, "", vec_sub(place, anchor_of(arena, (Anchor)i)));
        if (note->arrow)
            aim_arrow(arena, index, (Anchor)i, box);
    }
}

static void edit_note(const Arena *arena, int index, Rect card, Rect box) {
    Ui *ui = arena->ui;
    const SceneNote *note = &arena->stage->scene->notes[index];
    const Label text = key_of(index, "text"), arrow = key_of(index, "arrow");
    const Typed typed =
        ui_field(ui, label("field.%s", text.text).text, cut_top(&card, FIELD_HEIGHT),
                 (Field){.kind = FIELD_PARAGRAPH,
                         .value = note->text,
                         .hint = "Your words",
                         .most_bytes = NOTE_MAX_BYTES});
    if (typed.text)
        stage_set_text(arena->stage, text.text, typed.text);
    cut_top(&card, CARD_PAD);
    Rect row = cut_top(&card, ui_row_height(ui));
    if (ui_check(ui, arrow.text, cut_left(&row, 86), "Arrow", note->arrow)) {
        stage_set(arena->stage, arrow.text, !note->arrow);
        if (!note->arrow)
            aim_arrow(arena, index, note->at, box);
    }
    anchor_menu(arena, index, row, box);
    row = cut_bottom(&card, ui_row_height(ui));
    if (ui_button(ui, "note.remove", cut_left(&row, 86), "Remove", LOOK_PLAIN))
        remove_note(arena, index);
    if (ui_button(ui, "note.done", cut_right(&row, 86), "Done", LOOK_CHOSEN))
        *ui_slot(ui, ARENA_OPEN_NOTE) = 0;
}

static Rect card_beside(const Arena *arena, Rect subject) {
    const Rect room = rect_inset(arena->lens.box, 6, 6);
    Rect card = rect(0, 0, fmin(CARD_WIDTH, room.w),
                     FIELD_HEIGHT + 2 * ui_row_height(arena->ui) + 4 * CARD_PAD);
    card.x = clamp(rect_centre(subject).x - card.w / 2, room.x, rect_right(room) - card.w);
    card.y = rect_bottom(subject) + 12 + card.h < rect_bottom(room)
                 ? rect_bottom(subject) + 12
                 : fmax(room.y, subject.y - 12 - card.h);
    return card;
}

// It keeps off the end of the arrow, which is dragged while the card is open.
static Rect card_box(const Arena *arena, const SceneNote *note, Rect box) {
    const Rect card = card_beside(arena, box), tip = rect_around(tip_of(arena, note), 20, 20);
    return note->arrow && rect_overlaps(card, tip) ? card_beside(arena, rect_union(box, tip))
                                                   : card;
}

void arena_note_card(Arena *arena) {
    Ui *ui = arena->ui;
    const int index = open_note(arena);
    const Rect box =
        index >= 0 && arena_shows(arena, LAYER_NOTES) ? note_box(arena, index) : (Rect){0};
    if (box.w == 0)
        return;
    const Rect card = card_box(arena, &arena->stage->scene->notes[index], box);
    labels_block(&arena->labels, card);
    draw_box(arena->list, card, 8, arena->theme->panel);
    draw_frame(arena->list, card, 8, 1, arena->theme->soft);
    ui_touch(ui, "note.card", card, REACH_POINTER);
    edit_note(arena, index, rect_inset(card, CARD_PAD, CARD_PAD), box);
    if (arena->ground.clicked && !arena->ground.dragged)
        *ui_slot(ui, ARENA_OPEN_NOTE) = 0;
}
