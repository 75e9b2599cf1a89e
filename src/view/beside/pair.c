#include "view/beside/pair.h"

#include "base/number.h"
#include "study/lesson/slide.h"
#include "view/figure/figure.h"
#include "view/kit/lens.h"
#include "view/plots/bdif_window.h"

static Label value_of(const Scene *scene, const char *key) {
    const Param *param = param_find(key);
    const double value = scene_number(scene, key);
    if (param->type == PARAM_CHOICE)
        return param_choice_title(&scene->terms, param, (int)value);
    if (param->type == PARAM_FLAG)
        return say_plain_label(value != 0 ? N_("on") : N_("off"));
    return label("%s",
                 language_number(number_digits(param_shown(&scene->terms, param, value), 6)).text);
}

static Label name_of_half(const Scene *scene, const char *key) {
    const Param *param = param_find(key);
    const Terms *terms = &scene->terms;
    const Label value = value_of(scene, key);
    const UnitName unit = param_unit(terms, param);
    return say_label(terms, unit.text[0] ? "{key}: {value} {unit}" : "{key}: {value}",
                     AS_TEXT("key", slide_key_title(scene, key).text), AS_TEXT("value", value.text),
                     AS_TEXT("unit", unit.text));
}

// The half that is done sooner waits at its end.
static Moment moment_of_half(Moment moment, Timeline own) {
    moment.step = moment.frame > 0 ? own.steps : min_int(moment.step, own.steps);
    moment.glide = moment.frame > 0 ? own.steps : fmin(moment.glide, own.steps);
    moment.passing &= moment.frame < own.frames;
    moment.frame = fmin(moment.frame, own.frames);
    return moment;
}

bool pair_make(Pair *pair, const Stage *stage, Error *error) {
    Studies *const studies[PAIR] = {stage->studies, studies_beside(stage->studies, error)};
    if (!studies[1])
        return false;
    for (int i = 0; i < PAIR; i++) {
        Scene *scene = &pair->scenes[i];
        *scene = *studies_scene(studies[i]);
        scene->view.beside = (Beside){0};
        Stage *half = &pair->halves[i];
        *half = stage_read(scene, studies[i]);
        half->moment = moment_of_half(stage->moment, half->timeline);
        half->conceal = stage->conceal;
        half->locked = stage->locked;
        half->brief = true;
        half->requests = stage->requests;
        half->playing = stage->playing;
        half->still = stage->still;
        pair->names[i] = name_of_half(scene, stage->scene->view.beside.key);
    }
    return true;
}

static void share_camera(Pair *pair, Rect arena) {
    Range x = range_empty(), y = range_empty();
    for (int i = 0; i < PAIR; i++) {
        const Stage *half = &pair->halves[i];
        const Projection projection = projection_of(half, viewpoint_of(half->scene));
        const Lens lens = lens_for(half, &projection, arena);
        const Camera camera = lens_camera(&lens);
        for (int side = -1; side <= 1; side += 2) {
            x = range_with(x, camera.centre.x + side * camera.width / 2);
            y = range_with(y, camera.centre.y + side * camera.height / 2);
        }
    }
    for (int i = 0; i < PAIR; i++)
        pair->scenes[i].view.camera = (Camera){vec((x.low + x.high) / 2, (y.low + y.high) / 2),
                                               x.high - x.low, y.high - y.low};
}

void pair_share_scale(Pair *pair, Rect arena) {
    const Stage *left = &pair->halves[0], *right = &pair->halves[1];
    share_camera(pair, arena);
    if (!figure_has_axes(left, PANEL_PLOT) || !figure_has_axes(right, PANEL_PLOT) ||
        bdif_is_cobweb(left) != bdif_is_cobweb(right))
        return;
    const Axes a = bdif_axes(left, false), b = bdif_axes(right, false);
    for (int i = 0; i < PAIR; i++)
        pair->scenes[i].view.axes =
            (Axes){fmin(a.t_min, b.t_min), fmax(a.t_max, b.t_max), fmin(a.bdif_min, b.bdif_min),
                   fmax(a.bdif_max, b.bdif_max)};
}

Label pair_progress(const Stage *half) {
    const Terms *terms = &half->scene->terms;
    const Result *result = &half->study->result;
    const Moment moment = half->moment;
    if (half->history) {
        const Tally tally = history_tally(half->history, moment.frame);
        return say_label(terms, "{hits} {hits|hit|hits} in {n} {n|shot|shots}",
                         AS_NUMBER("hits", tally.hits), AS_NUMBER("n", tally.decided));
    }
    const bool tries = half->study->solver->family == FAMILY_SEARCH && half->timeline.steps > 0;
    const Quantity all = AS_NUMBER("all", half->timeline.steps);
    if (moment.frame == 0)
        return say_label(terms,
                         moment.step == 0 || half->conceal ? N_("not yet aimed")
                         : tries                           ? N_("try {n} of {all}")
                                                           : N_("line {n} of {all}"),
                         AS_NUMBER("n", moment.step), all);
    if (!result->solution.fires)
        return say_label(terms, tries ? N_("{all} {all|try|tries}, and no shot") : N_("no shot"),
                         all);
    if (moment.frame < fmin(result->shot.closest, half->timeline.frames))
        return say_label(
            terms, tries ? N_("{all} {all|try|tries}, and on its way") : N_("on its way"), all);
    if (result->shot.hit)
        return say_label(
            terms, tries ? N_("{all} {all|try|tries}, and a hit after {t}") : N_("a hit after {t}"),
            all, AS_TIME("t", half->study->explanation.flight));
    return say_label(
        terms, tries ? N_("{all} {all|try|tries}, and a miss by {miss}") : N_("a miss by {miss}"),
        all, AS_LENGTH("miss", result->shot.miss));
}
