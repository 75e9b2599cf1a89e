// A figure in words, for those who cannot see it.
#include "view/figure/figure.h"

#include "scene/keys/figure.h"
#include "view/pages/page.h"

static void describe_viewpoint(const Stage *stage, Text *out) {
    const View *view = &stage->scene->view;
    const char *const sentences[] = {
        view->from == FROM_TARGET ? "It is seen from the {target}, which stands still." : NULL,
        view->from == FROM_SHOOTER ? "It is seen from the {shooter}, which stands still." : NULL,
        view->tilt > 0 && !stage->history
            ? "Time is height, so the reach of the {bullet} is a cone."
            : NULL,
        stage_shows_triangle(stage) ? "The velocities make a triangle at the {shooter}." : NULL};
    for (int i = 0; i < COUNT(sentences); i++)
        if (sentences[i])
            text_add(out, " %s", say(&stage->scene->terms, sentences[i]).text);
}

void figure_describe(const Stage *stage, Panel panel, const Strip *strip, Text *out) {
    const Terms *terms = &stage->scene->terms;
    const Rules *rules = &stage->scene->rules;
    if (stage->scene->caption[0])
        text_add(out, "%s\n", stage->scene->caption);
    const Sentence scene = say(
        terms,
        "The {shooter} at {from} sends its {bullet} at {speed}, and its kind is “{mode}”. The "
        "{target} starts at {place} with "
        "velocity {velocity}, and its path is “{path}”. The method is “{method}”.",
        AS_POINT("from", rules->shooter.position),
        AS_SPEED("speed", stage->study->problem.bullet.speed),
        AS_TEXT("mode", mode_type(rules->mode)->title), AS_POINT("place", rules->target.position),
        AS_VELOCITY("velocity", rules->target.velocity),
        AS_TEXT("path", ship_type(&rules->target)->title),
        AS_TEXT("method", stage->study->solver->title));
    const Panel shown = panel == PANEL_FIGURE ? stage_page(stage)->panel : panel;
    text_add(out, "%s %s", say(terms, panel_choice((int)shown).help).text, scene.text);
    if (figure_has_camera(stage, panel) && page_has_panels(&stage->scene->view))
        describe_viewpoint(stage, out);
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
