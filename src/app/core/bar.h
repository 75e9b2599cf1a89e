// The bar along the top: the pages' tabs, and the commands that act on the whole scene or lesson.
#pragma once

#include "app/model/app_state.h"

double bar_height(const Ui *ui);
void bar_draw(App *app, const Stage *stage, Rect bar);
