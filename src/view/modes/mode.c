#include "view/modes/mode.h"

#include <assert.h>

static const ModeView *const views[] = {&single_view, &burst_view, &turret_view};
static_assert(COUNT(views) == MODE_COUNT, "every mode has a view");

const ModeView *mode_view(const Rules *rules) {
    return views[rules->mode];
}

double mode_gear(const Rules *rules) {
    return mode_view(rules)->gear ? mode_view(rules)->gear(rules) : 0;
}

void mode_note(Arena *arena, const char *name, Vec2 world, Vec2 side, Colour colour,
               const char *text, Term term) {
    arena_note(arena, name, arena_on_ground(arena, world), side, colour, text);
    explain_term(arena->ui, arena->stage, term, rect_around(arena_on_ground(arena, world), 64, 48));
}
