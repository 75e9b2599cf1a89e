// Cards over the arena: the score, and either what to do next or the fault with its repair.
#include "draw/paragraph.h"
#include "study/words/world.h"
#include "view/arena/layers.h"
#include "view/kit/lettering.h"

typedef struct Banner {
    Label outcome, text;
    Tone tone;
    bool fault;
    const char *command; // of its button; NULL when it has none
    Label button;
    Sentence tip;
} Banner;

static Banner words_for(const Stage *stage, bool narrow) {
    const Rules *rules = &stage->scene->rules;
    const Ship *target = &rules->target;
    const bool interactive = stage_interactive(stage) && !stage->locked;
    if (stage->live)
        return (Banner){.text = say_plain_label(
                            narrow ? N_("Point to steer. Space stops.")
                                   : N_("Steer with the pointer or the arrow keys. Space stops."))};
    if (interactive && ship_type(target)->drawn && target->points.count == 0)
        return (Banner){.text = say_label(&stage->scene->terms,
                                          "Drag across the arena to draw {the target}’s path.")};
    if (interactive && ship_type(target)->recorded && stage->moment.frame >= target->input.count)
        return (Banner){.text = say_label(&stage->scene->terms, "You steer {the target}."),
                        .command = "live",
                        .button =
                            say_plain_label(target->input.count > 0 ? N_("Continue") : N_("Start")),
                        .tip = say_plain("Steer with the pointer or the arrow keys (L)")};
    if (stage->history && !ship_type(target)->recorded &&
        stage->moment.frame >= stage->timeline.frames &&
        stage->timeline.frames < history_suggested_frames(rules))
        return (Banner){
            .text = say_plain_label("Stopped early: so many shots take too long to calculate.")};
    const Fault fault = stage_fault(stage);
    const Badge badge = stage_badge(stage);
    return (Banner){.text = badge.cause,
                    .outcome = badge.outcome,
                    .tone = badge.tone,
                    .fault = fault.kind || fault.repair_key,
                    .command = fault.repair_key && interactive ? "repair" : NULL,
                    .button = fault.repair,
                    .tip = fault.kind ? fault.why : sentence("%s", fault.repair.text)};
}

// As near the top left as it can be without hiding anything.
static Rect claim(Arena *arena, double width, double height) {
    return labels_claim(&arena->labels, vec(width, height),
                        vec(arena->lens.box.x, arena->lens.box.y - arena->lens.box.w));
}

static void draw_score(Arena *arena) {
    const Stage *stage = arena->stage;
    const Label score = explain_world_score(history_tally(stage->history, stage->moment.frame));
    const Title title = {"score", score.text, font_bold(15), arena->theme->ink,
                         .align = ALIGN_CENTRE};
    const double letters = lettering_width(arena->ui, stage, title), width = letters + 25;
    // With room to grow, so that it keeps its place as the numbers change.
    Rect box = claim(arena, fmax(width, 230), 32);
    if (!score.text[0] || letters == 0)
        return;
    box = rect_centre(box).x < rect_centre(arena->lens.box).x ? cut_left(&box, width)
                                                              : cut_right(&box, width);
    const Vec2 shift = lettering_shift(arena->ui, stage, title.name, rect_inset(box, 12.5, 0));
    ui_card(arena->ui, rect(box.x + shift.x, box.y + shift.y, box.w, box.h));
    lettering_title(arena->ui, stage, box, title);
}

static Font text_font(const Banner *banner) {
    return banner->outcome.text[0] ? font_regular(14) : font_bold(14);
}

// Only what is said of a shot's ending is the author's to change.
static const Stage *author_of(const Arena *arena, const Banner *banner) {
    return banner->tone != TONE_NEUTRAL || banner->fault ? arena->stage : NULL;
}

// The outcome and the cause share what the icon and the margins leave.
static double own_width(const Arena *arena, const Banner *banner) {
    return (arena->lens.box.w - 80) / (banner->outcome.text[0] && banner->text.text[0] ? 2 : 1);
}

static Title outcome_title(const Arena *arena, const Banner *banner, Colour colour) {
    return (Title){"badge", banner->outcome.text, font_bold(14),
                   colour,  .align = ALIGN_LEFT,  .own_width = own_width(arena, banner)};
}

static Title cause_title(const Arena *arena, const Banner *banner, Colour colour) {
    return (Title){"badge-cause", banner->text.text,   text_font(banner),
                   colour,        .align = ALIGN_LEFT, .own_width = own_width(arena, banner)};
}

static double title_width(const Arena *arena, const Banner *banner, Title title) {
    return title.text[0] ? lettering_width(arena->ui, author_of(arena, banner), title) : 0;
}

static double width_of(const Arena *arena, const Banner *banner) {
    const double outcome = title_width(arena, banner, outcome_title(arena, banner, (Colour){0}));
    const double cause = title_width(arena, banner, cause_title(arena, banner, (Colour){0}));
    if (outcome + cause == 0)
        return 0;
    return outcome + (outcome > 0 && cause > 0 ? 10 : 0) + cause +
           (banner->tone == TONE_NEUTRAL ? 29 : 47) +
           (banner->command ? ui_button_width(arena->ui, banner->button.text) : 0);
}

static void draw_banner(Arena *arena, const Banner *banner) {
    Ui *ui = arena->ui;
    const Theme *theme = arena->theme;
    const Colour colour = banner->tone == TONE_MISS ? theme->fault : theme->ink;
    const Title outcome = outcome_title(arena, banner, colour),
                cause = cause_title(arena, banner, colour);
    const double growth =
        fmax(outcome.text[0] ? lettering_growth(ui, author_of(arena, banner), outcome) : 0,
             cause.text[0] ? lettering_growth(ui, author_of(arena, banner), cause) : 0);
    Rect box = claim(arena, fmin(width_of(arena, banner), arena->lens.box.w - 20), 36 + growth);
    // The card goes wherever its first words are moved.
    const double width = title_width(arena, banner, outcome);
    const Rect words =
        rect(box.x + (banner->tone == TONE_NEUTRAL ? 12 : 30), rect_centre(box).y - 8, width, 16);
    const Vec2 shift = lettering_shift(ui, author_of(arena, banner), outcome.name, words);
    box = rect(box.x + shift.x, box.y + shift.y, box.w, box.h);
    labels_block(&arena->labels, box);
    if (banner->fault && stage_interactive(arena->stage))
        ui_explain(ui, "arena.fault", box, banner->tip.text);
    draw_box(arena->list, box, 8, theme->panel);
    draw_frame(arena->list, box, 8, 1.2, colour);
    box = rect_inset(box, 5, 5);
    cut_left(&box, 7);
    if (banner->tone == TONE_HIT)
        draw_tick(arena->list, vec(cut_left(&box, 18).x + 5, rect_centre(box).y), 5,
                  pen_solid(2, colour));
    if (banner->tone == TONE_MISS)
        draw_cross(arena->list, vec(cut_left(&box, 18).x + 5, rect_centre(box).y), 4,
                   pen_solid(2, colour));
    if (banner->command) {
        if (ui_button(ui, banner->fault ? "repair" : "banner.live",
                      cut_right(&box, ui_button_width(ui, banner->button.text)),
                      banner->button.text, LOOK_CHOSEN))
            stage_command(arena->stage, banner->command);
        ui_tip(ui, banner->tip.text);
        cut_right(&box, 4);
    }
    const Rect unmoved = rect(box.x - shift.x, box.y - shift.y, box.w, box.h);
    if (width > 0)
        cut_left(&box, lettering_title(ui, author_of(arena, banner), unmoved, outcome).w + 10);
    if (banner->text.text[0])
        lettering_title(ui, author_of(arena, banner), box, cause);
}

void arena_badge(Arena *arena) {
    Banner banner = words_for(arena->stage, arena->lens.box.w < 520);
    // The sentence gives the cause too.
    if (banner.outcome.text[0] &&
        width_of(arena, &banner) > arena->lens.box.w * (banner.command ? 0.7 : 1) - 20)
        banner.text = (Label){0};
    if (arena->list->muted && !banner.command)
        return;
    // Its button must be where the drawing pass put it.
    if (arena->list->muted)
        arena_expect(arena);
    if (arena->stage->history)
        draw_score(arena);
    if (width_of(arena, &banner) > 0)
        draw_banner(arena, &banner);
}
