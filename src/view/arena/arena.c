// The arena's table of layers, and what comes before and after them.
#include "draw/erase.h"
#include "scene/keys/choices.h"
#include "view/arena/layers.h"
#include "view/arena/sources.h"
#include "view/arena/triangle.h"
#include "view/kit/framing.h"
#include "view/kit/lettering.h"
#include "view/kit/marks.h"
#include "view/kit/ring.h"
#include "view/panels.h"

static void (*const layers[LAYER_COUNT])(Arena *arena) = {
    [LAYER_CARD] = arena_card,       [LAYER_GRID] = arena_grid,
    [LAYER_AXES] = arena_axes,       [LAYER_GROUND] = arena_ground,
    [LAYER_REACH] = arena_reach,     [LAYER_PATHS] = arena_paths,
    [LAYER_WORKING] = arena_working, [LAYER_GAP] = arena_gap,
    [LAYER_AIMS] = arena_aims,       [LAYER_FLIGHT] = arena_flight,
    [LAYER_ANGLES] = arena_angles,   [LAYER_COMPARED] = arena_compared,
    [LAYER_SHOTS] = arena_shots,     [LAYER_ENEMIES] = arena_enemies,
    [LAYER_ARROWS] = arena_arrows,   [LAYER_SHIPS] = arena_ships,
    [LAYER_OUTCOME] = arena_ending,  [LAYER_TRIES] = arena_tries,
    [LAYER_TOOLS] = arena_tools,     [LAYER_MEASURE] = arena_measure,
    [LAYER_CLOSEUP] = arena_closeup, [LAYER_BADGE] = arena_badge,
    [LAYER_NOTES] = arena_notes,     [LAYER_SCALE] = arena_scale,
    [LAYER_LABELS] = arena_labels,   [LAYER_WATER] = arena_water,
};

bool arena_shows(const Arena *arena, Layer layer) {
    return stage_shows(arena->stage, layer);
}

void arena_draw(Arena *arena, Layer layer) {
    const char *outer = arena->list->layer;
    if (!arena_shows(arena, layer))
        return;
    draw_layer(arena->list, layer_choices[layer].name);
    layers[layer](arena);
    draw_layer(arena->list, outer);
}

void arena_keep_clear(Arena *arena, Rect box) {
    labels_block(&arena->labels, box);
    labels_expect(&arena->labels, box);
}

static Pace pace_of(const Stage *stage) {
    const Moment moment = stage->moment;
    if (!marks_settled(stage) || (moment.frame > 0 && (moment.passing || stage->live)))
        return PACE_MOVING;
    // A try looks the same whether it is played or stepped to.
    return moment.frame == 0 ? PACE_PAUSING : PACE_STILL;
}

// Only the Explore page's arena has a point of view, and a moment in the search.
static void look(Arena *arena, Rect box) {
    const Stage *stage = arena->stage;
    const bool gliding = arena->tooled && stage->glide && stage->glide->left > 0;
    if (arena->tooled && !stage->history && stage->moment.frame == 0 && isfinite(marks_time(stage)))
        arena->now = rules_wait(&stage->scene->rules) + fmax(marks_time(stage), 0);
    arena->projection = projection_of(stage, gliding         ? glide_viewpoint(stage->glide)
                                             : arena->tooled ? viewpoint_of(stage->scene)
                                                             : (Viewpoint){0});
    arena->lens = (gliding ? lens_gliding : lens_for)(stage, &arena->projection, box);
    arena->slide =
        projection_drift(&arena->projection, arena->now * (1 - arena->projection.raised));
}

static void begin(Arena *arena, Ui *ui, const Stage *stage, Rect box, bool tooled) {
    arena->ui = ui;
    arena->list = ui->list;
    arena->theme = ui->theme;
    arena->stage = stage;
    arena->study = stage->study;
    arena->terms = &stage->scene->terms;
    arena->now = stage->moment.frame;
    arena->tooled = tooled;
    arena->causes_in_menu = false;
    arena->ring_count = 0;
    look(arena, rect_inset(box, 2, 2));
    labels_begin(&arena->labels, ui->list, rect_inset(box, 5, 5));
    arena->labels.size = box.w < 560 ? 14 : 15;
    arena->labels.pace = pace_of(stage);
    arena_draw(arena, LAYER_CARD);
    draw_push_clip(ui->list, arena->lens.box);
    arena_take_pointer(arena);
    framing_note(stage, framing_of_lens(&arena->lens));
    arena_draw(arena, LAYER_WATER);
    arena_draw(arena, LAYER_GRID);
    // A label need not keep off the grid.
    arena->labels.first_item = ui->list->item_count;
    if (arena_view_box(arena).w > 0)
        arena_keep_clear(arena, arena_view_box(arena));
    arena_draw(arena, LAYER_AXES);
    arena->axis_blocks = arena->labels.block_count;
    arena_turn_control(arena);
    if (arena_shows(arena, LAYER_SCALE))
        arena_keep_clear(arena, arena_scale_box(arena));
    if (stage->commands)
        arena_keep_clear(arena, arena_buttons_box(arena));
}

void arena_begin(Arena *arena, Ui *ui, const Stage *stage, Rect box) {
    begin(arena, ui, stage, box, false);
}

static void draw_rings(Arena *arena) {
    for (int i = 0; i < arena->ring_count; i++)
        ring_draw(arena->ui, arena->rings[i].at, arena->rings[i].touch, arena->rings[i].colour);
    arena->ring_count = 0;
}

void arena_end(Arena *arena) {
    draw_rings(arena);
    draw_erase_lines(arena->list, arena->labels.blocks, arena->axis_blocks);
    arena_draw(arena, LAYER_SCALE);
    arena_draw(arena, LAYER_LABELS);
    if (arena->tooled)
        arena_sources(arena);
    if (arena->stage->commands)
        arena_camera_buttons(arena);
    arena_view_menu(arena);
    arena_note_card(arena);
    draw_pop_clip(arena->list);
}

static void explain_box(const Arena *arena, Rect box, const char *meaning) {
    if (stage_interactive(arena->stage) && !arena->list->muted)
        ui_explain(arena->ui, label("arena.%.50s", meaning).text, box,
                   say(arena->terms, meaning).text);
}

void arena_explain(const Arena *arena, Vec2 at, double radius, const char *meaning) {
    explain_box(arena, rect_around(at, 2 * radius, 2 * radius), meaning);
}

void arena_labels(Arena *arena) {
    Labels *labels = &arena->labels;
    // Cutting the grid for other text has made more items of it.
    while (labels->first_item < arena->list->item_count &&
           arena->list->items[labels->first_item].layer == layer_choices[LAYER_GRID].name)
        labels->first_item++;
    lettering_labels(arena->ui, arena->stage, labels, (Colour){0});
    for (int i = 0; i < labels->tag_count; i++)
        if (labels->tags[i].meaning)
            explain_box(arena, labels->tags[i].place, labels->tags[i].meaning);
}

void arena_tag(Arena *arena, const char *name, Vec2 world, double clearance, Vec2 side,
               Colour colour, const char *title) {
    labels_add(&arena->labels, (Tag){.name = name,
                                     .anchor = arena_at(arena, world, arena->now),
                                     .clearance = clearance,
                                     .side = side,
                                     .colour = colour,
                                     .title = label("%s", title)});
}

void arena_note(Arena *arena, const char *name, Vec2 at, Vec2 side, Colour colour,
                const char *text) {
    labels_add(&arena->labels, (Tag){.name = name,
                                     .anchor = at,
                                     .clearance = 3,
                                     .side = side,
                                     .colour = colour,
                                     .title = label("%s", text),
                                     .quiet = true});
}

bool arena_at_rest(const Arena *arena) {
    const Stage *stage = arena->stage;
    // The numbers of the last try are the answer.
    return arena->labels.pace != PACE_MOVING && !(stage->conceal && stage->moment.step > 0 &&
                                                  stage->moment.step == stage->timeline.steps);
}

void arena_view(Ui *ui, const Stage *stage, Rect box) {
    Arena arena;
    begin(&arena, ui, stage, box, true);
    if (!ui->list->muted)
        arena_expect(&arena);
    if (arena_shows(&arena, LAYER_NOTES))
        arena_make_way_for_notes(&arena);
    if (stage_is_fan(stage))
        arena_fan(&arena);
    for (Layer layer = LAYER_GROUND; layer < LAYER_SCALE && !stage_is_fan(stage); layer++) {
        arena_draw(&arena, layer);
        // A view that asks for the triangle has it, whatever layers it hides.
        if (layer == LAYER_SHOTS)
            arena_triangle(&arena);
        if (layer == LAYER_SHIPS)
            arena_triangle_handles(&arena);
        if (layer == LAYER_TRIES)
            draw_rings(&arena);
    }
    arena_end(&arena);
}
