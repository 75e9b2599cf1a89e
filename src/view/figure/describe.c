// A figure in words, for those who cannot see it.
#include "view/figure/figure.h"

#include "base/number.h"
#include "view/pages/page.h"

static Label pair(Vec2 v) {
    return label("(%s, %s)", number_short(v.x, 2).text, number_short(v.y, 2).text);
}

static const char *subject(const Stage *stage, Panel panel) {
    static const char *const subjects[PANEL_COUNT] = {
        [PANEL_FIGURE] = "The arena seen from above, with a plot of how the shot is aimed",
        [PANEL_ARENA] = "The arena seen from above",
        [PANEL_BDIF] = "A plot of bdif, the target’s distance less the bullet’s reach, over time",
        [PANEL_ROOTS] = "A plot of the quadratic whose roots are the times of intercept",
        [PANEL_STEPS] = "A table of the steps taken in aiming",
        [PANEL_CODE] = "The C code that aims, with the running lines lit",
        [PANEL_RACE] = "A race between several solvers on the same shot",
        [PANEL_MAP] = "A map of where the solver succeeds and where it fails",
        [PANEL_WINDOW] = "The leadshot window"};
    return subjects[panel == PANEL_FIGURE ? stage_page(stage)->panel : panel];
}

void figure_describe(const Stage *stage, Panel panel, const Strip *strip, Text *out) {
    static const char *const shooters[] = {
        [MODE_SINGLE] = "shooter", [MODE_BURST] = "burst bot", [MODE_TURRET] = "turret"};
    const Rules *rules = &stage->scene->rules;
    if (stage->scene->caption[0])
        text_add(out, "%s\n", stage->scene->caption);
    text_add(out,
             "%s. A %s at %s fires at %s px a frame. The target starts at %s with velocity %s, "
             "and its path is “%s”. The solver is %s.",
             subject(stage, panel), shooters[rules->mode], pair(rules->shooter.position).text,
             number_short(rules->bullet.speed, 2).text, pair(rules->target.position).text,
             pair(rules->target.velocity).text, path_names[rules->target.path],
             stage->study->solver->name);
    if (!strip || strip->count == 0) {
        text_add(out, " %s", page_sentence(stage).text);
        return;
    }
    for (int i = 0; i < strip->count; i++) {
        Stage at = *stage;
        at.moment = moment_at(stage->timeline, strip->steps[i], 0);
        text_add(out, " Picture %d of %d: %s", i + 1, strip->count, page_sentence(&at).text);
    }
}
