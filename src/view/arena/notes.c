// The arena as a board for the author's notes.
#include "view/kit/notes.h"

#include "view/arena/layers.h"

static NoteBoard board_of(const Arena *arena) {
    return (NoteBoard){.ui = arena->ui,
                       .stage = arena->stage,
                       .box = arena->lens.box,
                       .size = arena->labels.size + 1,
                       .editable = arena->tooled,
                       .lens = &arena->lens,
                       .projection = &arena->projection,
                       .now = arena->now};
}

void arena_make_way_for_notes(Arena *arena) {
    const NoteBoard board = board_of(arena);
    for (int i = 0; i < arena->stage->scene->note_count; i++) {
        const Rect box = notes_box(&board, i);
        const Anchor at = arena->stage->scene->notes[i].at;
        if (box.w > 0 && (at == ANCHOR_NONE || at == ANCHOR_MEETING || arena_at_rest(arena)))
            labels_expect(&arena->labels, box);
    }
}

void arena_notes(Arena *arena) {
    const NoteBoard board = board_of(arena);
    notes_draw(&board);
}

void arena_note_card(Arena *arena) {
    const NoteBoard board = board_of(arena);
    if (arena_shows(arena, LAYER_NOTES))
        notes_card(&board);
    if (arena->ground.clicked && !arena->ground.dragged)
        *ui_slot(arena->ui, OPEN_NOTE) = 0;
}
