// The plain shooter's row: the running hit rate of repeated fire, and its settings.
#include "view/kit/series.h"
#include "view/modes/mode.h"

static double rate_at(const History *history, double frame) {
    const Tally tally = history_tally(history, frame);
    return tally.decided > 0 ? 100 * tally.rate : NAN;
}

static void rate_view(Ui *ui, const Stage *stage, Rect box) {
    const Terms *terms = &stage->scene->terms;
    box = panel_begin(ui, box, tr("How many shots have hit"), NULL);
    panel_subtitle(ui, &box, tr("hits ÷ finished shots × 100, counted in the picture"));
    const Range frames =
        series_span(stage, (Range){0, ship_type(&stage->scene->rules.target)->recorded
                                          ? 600 * ceil(stage->timeline.frames / 600)
                                          : stage->timeline.frames});
    Series rates = {.count = ui->list->muted ? 0 : series_count(frames)};
    for (int i = 0; i < rates.count; i++)
        rates.at[i] = series_frame(frames, i) <= stage->moment.frame
                          ? rate_at(stage->history, series_frame(frames, i))
                          : NAN;
    Plot plot = plot_axes(ui, box, axis_of(terms, DIM_TIME, frames, tr("time")),
                          (Axis){.range = {-4, 104}, .title = tr("hits so far, %")}, 40);
    plot.spanned = true;
    series_draw(ui, stage, &plot, &rates, pen_solid(2.4, ui->theme->shooter));
    series_cursor(ui, stage, "plot.rate", &plot, rate_at(stage->history, stage->moment.frame),
                  ui->theme->shooter);
}

static void settings(const Form *form) {
    const Rules *rules = &form->stage->scene->rules;
    if (form_shows(form, "shooter.reload"))
        form_slider(form, "shooter.reload");
    if (rules->reload > 0 && !ship_type(&rules->target)->recorded &&
        form_button(form, "shooter.once", tr("Fire only once"),
                    tr("Go back to one shot, and the search for it.")))
        stage_set(form->stage, "shooter.reload", 0);
    if (form_shows(form, "hand.aim"))
        form_flag(form, "hand.aim");
    if (rules->by_hand && form_acts(form, "hand.aim"))
        form_slider(form, "hand.angle");
}

const ModeView single_view = {.plot = rate_view, .settings = settings};
