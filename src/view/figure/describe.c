// A figure in words, for those who cannot see it.
#include "view/figure/figure.h"

#include "base/words/notation.h"
#include "scene/keys/choices.h"
#include "study/lesson/slide.h"
#include "study/shot/swept.h"
#include "view/kit/projection.h"
#include "view/pages/page.h"

#include <string.h>

static void describe_viewpoint(const Stage *stage, Text *out) {
    const Scene *scene = stage->scene;
    const SeenFrom rider = viewpoint_rider(scene);
    if (rider != FROM_GROUND)
        text_add(out, " %s.", rider_text(scene, rider, RIDER_TITLE).text);
    if (scene->view.tilt > 0 && !stage->history)
        text_add(
            out, " %s",
            say(&scene->terms, "Time is drawn as height, so the reach of {the bullet} is a cone.")
                .text);
    if (stage_shows_triangle(stage))
        text_add(out, " %s",
                 say(&scene->terms, "The velocities make a triangle at {the shooter}.").text);
}

Sentence figure_swept_heading(const Stage *stage, double value) {
    const Terms *terms = &stage->scene->terms;
    const Swept *swept = stage->swept;
    return say(
        terms, swept->fan ? N_("{name}: from {first} to {last}") : "{name}: {value}",
        AS_TEXT("name", param_label(terms, param_find(swept->key.text)).text),
        AS_TEXT("first", swept_label(swept, terms, swept->values[0], false).text),
        AS_TEXT("last", swept_label(swept, terms, swept->values[swept->count - 1], false).text),
        AS_TEXT("value", swept_label(swept, terms, value, false).text));
}

static const char *template_for(const Lettered *words) {
    static const char *const templates[][2] = {
        {"title", N_("Its title is “{words}”.")},
        {"subtitle", N_("Its subtitle is “{words}”.")},
        {"x-axis", N_("The horizontal axis is “{words}”.")},
        {"y-axis", N_("The vertical axis is “{words}”.")},
        {"y-axis-2", N_("On the lower plot, the vertical axis is “{words}”.")}};
    for (int i = 0; words->name && i < COUNT(templates); i++)
        if (strcmp(words->name, templates[i][0]) == 0)
            return templates[i][1];
    return words->name ? NULL : N_("A note says “{words}”.");
}

// The titles and the notes, and then the labels, each once. A fan's own heading is given later.
static void describe_words(const Stage *stage, const Lettering *drawn, Text *out) {
    const Terms *terms = &stage->scene->terms;
    Text labels = {0};
    for (int i = 0; drawn && i < drawn->count; i++) {
        const Lettered *words = &drawn->drawn[i];
        bool repeated = stage_is_fan(stage) &&
                        strcmp(words->words.text, figure_swept_heading(stage, 0).text) == 0;
        for (int k = 0; k < i; k++)
            repeated |= strcmp(drawn->drawn[k].words.text, words->words.text) == 0;
        Text plain = {0};
        formulas_flatten(words->words.text, &plain);
        if (!repeated && template_for(words))
            text_add(out, " %s",
                     say(terms, template_for(words), AS_TEXT("words", text_string(&plain))).text);
        else if (!repeated)
            text_add(&labels, "%s%s", labels.length > 0 ? "; " : "", text_string(&plain));
        text_free(&plain);
    }
    if (labels.length > 0)
        text_add(out, " %s",
                 say(terms, "Its labels are: {labels}.", AS_TEXT("labels", labels.bytes)).text);
    text_free(&labels);
}

void figure_describe(const Stage *stage, Panel panel, const Strip *strip, const Lettering *drawn,
                     Text *out) {
    const Terms *terms = &stage->scene->terms;
    const Rules *rules = &stage->scene->rules;
    if (stage->scene->alt[0]) {
        slide_fill_plainly(stage->scene, stage->studies, stage->scene->alt, out);
        return;
    }
    slide_fill_plainly(stage->scene, stage->studies, tr_in("built in", stage->scene->caption), out);
    text_add(out, "%s", stage->scene->caption[0] ? "\n" : "");
    const Sentence scene = say(
        terms,
        "{The shooter} at {from} sends {the bullet} at {speed}, and its kind is “{mode}”. "
        "{The target} starts at {place} with "
        "velocity {velocity}, and its path is “{path}”.",
        AS_POINT("from", rules->shooter.position),
        AS_SPEED("speed", stage->study->problem.bullet.speed),
        AS_TEXT("mode", tr(mode_type(rules->mode)->title)),
        AS_POINT("place", rules->target.position), AS_VELOCITY("velocity", rules->target.velocity),
        AS_TEXT("path", tr(ship_type(&rules->target)->title)));
    const Panel shown = stage_is_fan(stage)     ? PANEL_ARENA
                        : panel == PANEL_FIGURE ? stage_page(stage)->panel
                                                : panel;
    const Sentence method =
        say(terms, "The method is “{method}”.", AS_TEXT("method", tr(stage->study->solver->title)));
    // Only an arena shows where things are.
    text_add(out, "%s %s", say(terms, panel_choices[shown].help).text,
             figure_has_camera(stage, panel) ? words_then(scene, method).text : method.text);
    describe_words(stage, drawn, out);
    if (figure_has_camera(stage, panel) && page_has_panels(&stage->scene->view))
        describe_viewpoint(stage, out);
    if (stage_is_fan(stage))
        text_add(out, " %s",
                 say(terms, "A shot is drawn for each value of one setting. {heading}.",
                     AS_TEXT("heading", figure_swept_heading(stage, 0).text))
                     .text);
    if (!strip || strip->count == 0) {
        text_add(out, " %s", page_sentence(stage).text);
        return;
    }
    for (int i = 0; i < strip->count; i++) {
        Stage at = *stage;
        at.moment = moment_at(stage->timeline, strip->steps[i], 0);
        text_add(out, " %s",
                 say(terms, "Picture {n} of {all}: {sentence}", AS_COUNT("n", i + 1),
                     AS_COUNT("all", strip->count), AS_TEXT("sentence", page_sentence(&at).text))
                     .text);
    }
}
