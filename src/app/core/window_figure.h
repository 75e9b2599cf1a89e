// An app with no window, which sits for a figure of the whole window.
#pragma once

#include "app/export/portrait.h"

WindowFigure *window_figure_new(WindowFigureStart start);
