#include "view/panels.h"

void page_view(Ui *ui, const Stage *stage, Rect box) {
    explore_view(ui, stage, box);
}
