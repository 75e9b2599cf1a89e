// The genetic search for the burst's shot count: the population generation by generation, and
// how each count has scored.
#include "draw/paragraph.h"
#include "study/words/world.h"
#include "view/kit/glossary.h"
#include "view/kit/plot.h"
#include "view/panels.h"

static int most_shots(const Evolution *evolution) {
    int most = 6;
    for (int i = 0; i < evolve_count(evolution); i++)
        most = max_int(most, evolve_generation(evolution, i)->most);
    return most;
}

static void draw_generations(Ui *ui, const Evolution *evolution, Rect box) {
    const EvolveSettings *settings = evolve_settings(evolution);
    const Plot plot = plot_axes(ui, box,
                                (Axis){.range = {0.5, settings->generations + 0.5},
                                       .title = tr("generation"),
                                       .whole = true},
                                (Axis){.range = {0.4, most_shots(evolution) + 0.6},
                                       .title = tr("shots in a burst"),
                                       .whole = true},
                                40);
    const double widest =
        fmax(7, fmin(1.3 * plot.area.w / settings->generations, plot.area.h / plot.y.high));
    const Colour dots = colour_fade(ui->theme->shooter, 0.55);
    Vec2 means[EVOLVE_MAX_GENERATIONS];
    for (int i = 0; i < evolve_count(evolution); i++) {
        const Generation *generation = evolve_generation(evolution, i);
        means[i] = plot_point(&plot, i + 1, generation->mean_shots);
        for (int shots = generation->fewest; shots <= generation->most; shots++) {
            const Vec2 at = plot_point(&plot, i + 1, shots);
            if (generation->bots[shots] > 0)
                draw_polyline(ui->list, &at, 1,
                              widest * sqrt((double)generation->bots[shots] / settings->population),
                              dots);
        }
    }
    draw_curve(ui->list, means, evolve_count(evolution), pen_solid(2, ui->theme->ink));
    Rect row = plot.foot;
    legend_entry(ui, &row, pen_solid(2, ui->theme->ink), tr("average"));
    legend_entry(ui, &row, pen_dotted(6, dots), tr("a bigger dot is more bots"));
}

static void draw_merits(Ui *ui, const Evolution *evolution, Rect box) {
    const int most = most_shots(evolution);
    // A count that met few trials may have been lucky, so it has no bar.
    int enough = 1;
    for (int shots = 1; shots <= most; shots++)
        enough = max_int(enough, evolve_merit(evolution, shots).trials / 6);
    Range heights = {0, 0};
    for (int shots = 1; shots <= most; shots++)
        if (evolve_merit(evolution, shots).trials >= enough)
            heights = range_with(range_with(heights, evolve_merit(evolution, shots).fitness),
                                 evolve_merit(evolution, shots).hits);
    const Plot plot = plot_axes(
        ui, box, (Axis){.range = {0.4, most + 0.6}, .title = tr("shots in a burst"), .whole = true},
        (Axis){.range = range_padded(heights, 0.08),
               .title = tr("average of the bursts that were tested often")},
        40);
    const double width = 0.6 * plot.area.w / most;
    const double zero = plot_point(&plot, 0, 0).y;
    const int winner = evolve_done(evolution) ? evolve_winner(evolution) : 0;
    for (int shots = 1; shots <= most; shots++) {
        const Merit merit = evolve_merit(evolution, shots);
        if (merit.trials < enough)
            continue;
        const Vec2 top = plot_point(&plot, shots, merit.fitness);
        const Vec2 hits = plot_point(&plot, shots, merit.hits);
        const Rect bar = rect(top.x - width / 2, fmin(top.y, zero), width, fabs(top.y - zero));
        draw_box(ui->list, bar, 2, colour_fade(ui->theme->shooter, shots == winner ? 1 : 0.55));
        draw_line(ui->list, vec(bar.x, hits.y), vec(rect_right(bar), hits.y),
                  pen_solid(2, ui->theme->ink));
        if (shots == winner && bar.h > 18)
            draw_tick(ui->list, rect_centre(bar), fmin(6, width / 3),
                      pen_solid(2, ui->theme->panel));
    }
    draw_line(ui->list, vec(plot.area.x, zero), vec(rect_right(plot.area), zero),
              pen_solid(1, ui->theme->soft));
    Rect row = plot.foot;
    legend_entry(ui, &row, pen_solid(8, colour_fade(ui->theme->shooter, 0.55)), tr("score"));
    legend_entry(ui, &row, pen_solid(2, ui->theme->ink), tr("hits"));
}

void experiment_view(Ui *ui, const Stage *stage, Rect box) {
    const Evolution *evolution = studies_evolution(stage->studies);
    const Terms *terms = &stage->scene->terms;
    box = panel_begin(ui, box,
                      evolve_done(evolution)
                          ? say_label(terms, "In the end, bursts of {n} win",
                                      AS_NUMBER("n", evolve_winner(evolution)))
                                .text
                          : say_label(terms, "Breeding bots while {the target} dodges").text,
                      NULL);
    panel_subtitle(
        ui, &box,
        tr("All begin like the bot in the picture. The best are copied, with small changes."));
    if (box.h >= 260) {
        const Font font = font_regular(PLOT_TEXT);
        const Sentence rule = explain_world_fitness(terms, evolve_settings(evolution));
        draw_merits(ui, evolution, cut_bottom(&box, round(box.h * 0.38)));
        const Rect words = cut_bottom(&box, paragraph_height(ui->list, font, rule.text, box.w) + 6);
        explain_term(ui, stage, TERM_BURST, words);
        draw_paragraph(ui->list, words, font, ui->theme->ink, rule.text);
        cut_bottom(&box, 12);
    }
    draw_generations(ui, evolution, box);
}
