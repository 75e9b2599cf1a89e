#include "view/page.h"

#include "view/panels.h"

void page_view(Ui *ui, const Stage *stage, Rect box) {
    explore_view(ui, stage, box);
}

bool page_section(Form *form) {
    (void)form;
    return true;
}

Timeline page_timeline(const Scene *scene, Studies *studies, Timeline single) {
    (void)scene;
    (void)studies;
    return single;
}
