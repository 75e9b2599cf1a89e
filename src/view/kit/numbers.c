// What is pointed at in one pass is lit in the next, as the arena is drawn before the panels.
// A dragged number is drawn on a card above where it was taken hold of, since a finger hides it
// and its text may reflow or lose it; the drag goes on whatever becomes of that.
#include "view/kit/numbers.h"

#include "draw/paragraph.h"
#include "study/words/derivation.h"
#include "view/kit/plot.h"

#include <string.h>

// The pointer's travel for one notch of a number.
static const double NOTCH_WIDTH = 6;
static const char GIVEN[] = "given.";

// Where a Mention is kept from pass to pass.
typedef struct Keep {
    const char *source, *dimension, *value, *when, *traced;
} Keep;

static const Keep LIT = {"lit.source", "lit.dimension", "lit.value", "lit.when", "lit.traced"};
static const Keep NEXT = {"next.source", "next.dimension", "next.value", "next.when",
                          "next.traced"};
static const Keep HELD = {"held.source", "held.dimension", "held.value", "held.when", "lit.traced"};

static Mention kept(Ui *ui, const Keep *keep) {
    const NumberSource source = (NumberSource)*ui_slot(ui, keep->source);
    if (source == SOURCE_UNSTATED)
        return (Mention){0};
    return (Mention){.source = source,
                     .dimension = (Dimension)*ui_slot(ui, keep->dimension),
                     .value = *ui_slot(ui, keep->value),
                     .when = *ui_slot(ui, keep->when)};
}

static void keep_as(Ui *ui, const Keep *keep, Mention mention, bool traced) {
    *ui_slot(ui, keep->source) = mention.source;
    if (mention.source == SOURCE_UNSTATED)
        return;
    *ui_slot(ui, keep->dimension) = mention.dimension;
    *ui_slot(ui, keep->value) = mention.value;
    *ui_slot(ui, keep->when) = mention.when;
    *ui_slot(ui, keep->traced) = traced;
}

bool numbers_linked(const Stage *stage) {
    return stage_interactive(stage) && !stage->history && !stage->conceal && !stage->locked &&
           !stage->live && !stage->game;
}

Mention numbers_lit(Ui *ui) {
    return kept(ui, &LIT);
}

bool numbers_traced(Ui *ui) {
    return numbers_lit(ui).source != SOURCE_UNSTATED && *ui_slot(ui, LIT.traced) != 0;
}

bool numbers_dragged(const Ui *ui) {
    return ui->travelled && strncmp(ui->active.text, GIVEN, strlen(GIVEN)) == 0;
}

void numbers_point_at(Ui *ui, Mention mention, bool traced) {
    keep_as(ui, &NEXT, mention, traced);
}

Colour belonging_colour(const Theme *theme, Belonging belongs) {
    const Colour colours[] = {[OF_NEITHER] = theme->ink,
                              [OF_TARGET] = theme->target,
                              [OF_BULLET] = theme->shooter,
                              [OF_GAP] = theme->gap,
                              [OF_MISS] = theme->fault};
    return colours[belongs];
}

// A round step, in the scene's units: a degree, or about a hundredth of the slider's range.
static double notch_of(const Stage *stage, const Param *param) {
    if (param->dimension == DIM_DIRECTION)
        return 1;
    const Range usual = param_usual(stage->scene, param);
    return nice_step(
        fabs(units_shown(&stage->scene->terms.units, param->dimension, usual.high - usual.low)) /
        300);
}

static void move_by(const Stage *stage, const char *key, double from, double notch,
                    double notches) {
    const Param *param = param_find(key);
    const Terms *terms = &stage->scene->terms;
    const double start = param_shown(terms, param, from);
    double shown = notches == 0 ? start
                                : number_round((round(start / notch) + notches) * notch,
                                               number_decimals(notch));
    // A size of 0 would lose its direction, and the number with it.
    if (param->limits.low >= 0 && param->dimension != DIM_DIRECTION && notches != 0)
        shown = fmax(shown, fmin(notch, start));
    const double value = param_unshown(terms, param, shown);
    const double to = clamp(param->dimension == DIM_DIRECTION ? angle_wrap(value) : value,
                            param->limits.low, param->limits.high);
    if (fabs(to - scene_number(stage->scene, key)) > 1e-12 * fabs(to))
        stage_set(stage, key, to);
}

static void take_hold(Ui *ui, const Stage *stage, const char *key, Mention mention, Rect box) {
    keep_as(ui, &HELD, mention, true);
    *ui_slot(ui, "held.notch") = notch_of(stage, param_find(key));
    *ui_slot(ui, "held.x") = box.x;
    *ui_slot(ui, "held.y") = box.y;
    *ui_slot(ui, "held.height") = box.h;
}

// Tab stops at the first mention of each key in a panel. Returns whether it is attended to.
static bool offer_handle(Ui *ui, const Stage *stage, const char *panel, const char *key,
                         Mention mention, Rect box) {
    Label name = label("%s%s.%s", GIVEN, panel, key);
    const bool first = !ui_find(ui, name.text);
    for (int n = 2; ui_find(ui, name.text); n++)
        name = label("%s%s.%s.%d", GIVEN, panel, key, n);
    const Rect grip = rect_inset(box, -2, 0);
    const Touch touch =
        first ? ui_touch_nudged(ui, name.text, grip) : ui_touch(ui, name.text, grip, REACH_POINTER);
    ui_rank(ui, RANK_HANDLE);
    if (first)
        ui_describe(ui, (Description){.role = ROLE_HANDLE,
                                      .label = source_meaning(stage->study, mention).text,
                                      .value = source_caption(stage->study, mention).text});
    ui_tip(ui, words_then(source_meaning(stage->study, mention),
                          say(&stage->scene->terms, "Drag sideways to change it."))
                   .text);
    ui_mark(ui, touch, box, 3, CURSOR_MOVE);
    draw_line(ui->list, vec(box.x, rect_bottom(box) - 1),
              vec(rect_right(box), rect_bottom(box) - 1), pen_dotted(1.3, ui->theme->soft));
    if (touch.pressed)
        take_hold(ui, stage, key, mention, box);
    const double notches = (touch.nudge.x - touch.nudge.y) * (ui->input.shift ? 10 : 1);
    if (notches != 0)
        move_by(stage, key, mention.value, notch_of(stage, param_find(key)), notches);
    return touch.hover || touch.focus;
}

static bool offer_note(Ui *ui, const Stage *stage, Mention mention, Rect box) {
    const Label name = label("number.%d", (int)mention.source);
    const bool pointed = rect_has(rect_common(box, draw_clip(ui->list)), ui->input.pointer) &&
                         !ui->dialog_open && !ui->popup.owner.text[0];
    const bool wanted = pointed || name_is(&ui->tips.toured, name.text);
    return ui_explain(ui, name.text, box,
                      wanted ? source_meaning(stage->study, mention).text : "") ||
           pointed;
}

bool number_link(Ui *ui, const Stage *stage, const char *panel, Mention mention, Rect box) {
    if (!numbers_linked(stage) || mention.length == 0 || !(box.w > 0) ||
        (ui_dragging(ui) && ui->travelled && ui->list->muted))
        return false;
    mention = source_resolve(stage->study, stage->moment.step, stage->moment.frame, mention);
    if (mention.source == SOURCE_NONE || !rect_overlaps(box, draw_clip(ui->list)))
        return false;
    const char *key = panel ? source_key(stage->study, mention) : NULL;
    const bool lit = source_same(mention, numbers_lit(ui));
    const bool attended =
        key ? offer_handle(ui, stage, panel, key, mention, box)
            : !(ui_dragging(ui) && ui->travelled) && offer_note(ui, stage, mention, box);
    // A finger has no hover, so what it has tapped stays lit until it touches something else.
    const bool stays = lit && ui->input.touching && !ui->input.pressed &&
                       kept(ui, &NEXT).source == SOURCE_UNSTATED;
    if (attended || stays)
        keep_as(ui, &NEXT, mention, attended || numbers_traced(ui));
    if (!lit)
        return false;
    const Colour colour = belonging_colour(ui->theme, source_belongs(mention.source));
    draw_box(ui->list, rect_inset(box, -3, 0), 4, colour_fade(colour, 0.1));
    draw_frame(ui->list, rect_inset(box, -3, 0), 4, 1.5, colour);
    return true;
}

void numbers_link(Ui *ui, const Stage *stage, const char *panel, const Sentence *text,
                  const Rect *places) {
    for (int i = 0; i < text->mention_count; i++)
        number_link(ui, stage, panel, text->mentions[i], places[i]);
}

void numbers_link_paragraph(Ui *ui, const Stage *stage, const char *panel, Rect box, Font font,
                            const Sentence *text) {
    Rect places[MAX_MENTIONS];
    if (!numbers_linked(stage))
        return;
    paragraph_places(ui->list, box, font, text, places);
    numbers_link(ui, stage, panel, text, places);
}

bool numbers_link_labels(Ui *ui, const Stage *stage, const Labels *labels) {
    bool named = false;
    for (int i = 0; i < labels->tag_count && numbers_linked(stage) && !ui->list->muted; i++) {
        const Tag *tag = &labels->tags[i];
        named |= number_link(ui, stage, NULL,
                             tag->title.mention.length > 0 ? tag->title.mention : tag->note.mention,
                             tag->place);
    }
    return named;
}

static void draw_held(Ui *ui, const Stage *stage, Mention held) {
    const double height = *ui_slot(ui, "held.height");
    const Font font = font_bold(round(height / 1.3));
    const Colour colour = belonging_colour(ui->theme, source_belongs(held.source));
    const Terms *terms = &stage->scene->terms;
    const Label text =
        say_label(terms, "{it}", derivation_number(terms, AS(held.dimension, "it", held.value)));
    const double width = draw_text_width(ui->list, font, text.text);
    const Rect box = rect(fmin(*ui_slot(ui, "held.x"), ui->list->size.x - width - 6),
                          *ui_slot(ui, "held.y") - height - 3, width, height);
    draw_box(ui->list, rect_inset(box, -5, -2), 5, colour);
    draw_text(ui->list, vec(box.x, rect_centre(box).y), ALIGN_LEFT, font, ui->theme->panel,
              text.text);
}

static void follow_drag(Ui *ui, const Stage *stage) {
    Mention held = kept(ui, &HELD);
    const char *key = source_key_of(held.source);
    if (!key)
        return;
    // It stays a handle in hand, which holds the clock, even when its text has gone.
    if (!ui_find(ui, ui->active.text)) {
        ui_touch(ui, ui->active.text, (Rect){0}, REACH_POINTER);
        ui_rank(ui, RANK_HANDLE);
    }
    move_by(stage, key, held.value, *ui_slot(ui, "held.notch"),
            round((ui->input.pointer.x - ui->press.x) / NOTCH_WIDTH));
    held.value = scene_number(stage->scene, key);
    keep_as(ui, &NEXT, held, true);
    ui->cursor = CURSOR_MOVE;
    draw_held(ui, stage, held);
}

void numbers_end(Ui *ui, const Stage *stage) {
    if (!stage_interactive(stage))
        return;
    if (numbers_dragged(ui) && numbers_linked(stage))
        follow_drag(ui, stage);
    const Mention lit = numbers_lit(ui), next = kept(ui, &NEXT);
    const bool traced = *ui_slot(ui, NEXT.traced) != 0;
    // The arena's labels are placed only when they are drawn, so only such a pass can put one out.
    if (next.source == SOURCE_UNSTATED && ui->list->muted && !ui->input.pressed)
        return;
    const bool same = source_same(lit, next) && !(fabs(lit.value - next.value) > 0);
    if (lit.source != next.source || (next.source != SOURCE_UNSTATED && !same))
        ui->wake_at = ui->input.now;
    keep_as(ui, &LIT, next, traced);
    keep_as(ui, &NEXT, (Mention){0}, false);
}
