#include "view/pages/page.h"

#include "draw/paragraph.h"
#include "view/kit/label_editor.h"
#include "view/kit/lettering.h"
#include "view/kit/numbers.h"
#include "view/pages/room.h"
#include "view/panels.h"

#include <assert.h>

static const PageType *const pages[] = {&explore_page, &play_page, &race_page, &map_page};
static_assert(COUNT(pages) == PAGE_COUNT, "every page has a row, in the order of Page");

const PageType *page_type(Page page) {
    return pages[page];
}

bool page_has_panels(const View *view) {
    return !page_of_view(view)->picture;
}

void page_view(Ui *ui, const Stage *stage, Rect box) {
    if (room_shows_inspector(ui, stage)) {
        inspector_view(ui, stage, cut_left(&box, room_inspector_width(ui)));
        ui_rule(ui, cut_left(&box, 1));
    }
    stage_page(stage)->view(ui, stage, box);
    label_editor(ui, stage, box);
    numbers_end(ui, stage);
}

Timeline page_timeline(const Scene *scene, Studies *studies, Timeline single) {
    const PageType *page = page_of_view(&scene->view);
    if (page->timeless)
        return (Timeline){.frames = 1, .real_time = true};
    return page->timeline ? page->timeline(studies, single) : single;
}

Sentence page_sentence(const Stage *stage) {
    return stage_page(stage)->sentence(stage);
}

void page_caption(Ui *ui, const Stage *stage, Rect *box, const char *text) {
    Text caption = lettering_fill(stage, stage->scene->caption);
    text = caption.length > 0 ? caption.bytes : text;
    const Rect room = rect(0, 0, box->w - 16, box->h * 0.25);
    const Font font = paragraph_fit(ui->list, font_regular(18), 12, text, room);
    const double height = fmin(room.h, paragraph_height(ui->list, font, text, room.w));
    draw_paragraph(ui->list, rect_inset(cut_bottom(box, height + 12), 8, 6), font, ui->theme->ink,
                   text);
    text_free(&caption);
}
