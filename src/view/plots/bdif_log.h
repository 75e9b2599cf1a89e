// "Check my code": someone's own search, drawn as squares over our circles.
#pragma once

#include "view/kit/plot.h"
#include "view/kit/stage.h"

// Says how the log compares, in a strip cut from the bottom of the box.
void bdif_log_verdict(Ui *ui, Comparison comparison, Rect *box);
// Their probes, to go under our marks.
void bdif_log_rows(Ui *ui, const Stage *stage, Comparison comparison, const Plot *plot);
// The first step that differs, to go over them.
void bdif_log_difference(Ui *ui, const Stage *stage, Comparison comparison, const Plot *plot,
                         Labels *labels);
// Their entry in the legend, cut from the left of `row`.
void bdif_log_legend(Ui *ui, const Stage *stage, Rect *row);
