#include "view/pages/page.h"

#include "draw/paragraph.h"
#include "view/map/map.h"
#include "view/panels.h"
#include "view/race/race.h"

void page_view(Ui *ui, const Stage *stage, Rect box) {
    static void (*const views[])(Ui *, const Stage *, Rect) = {
        [PAGE_EXPLORE] = explore_view, [PAGE_RACE] = race_page, [PAGE_MAP] = map_page};
    views[stage->scene->view.page](ui, stage, box);
}

bool page_section(Form *form) {
    const Page page = form->stage->scene->view.page;
    if (page == PAGE_RACE)
        race_section(form);
    else if (page == PAGE_MAP)
        map_section(form);
    return page != PAGE_RACE;
}

Timeline page_timeline(const Scene *scene, Studies *studies, Timeline single) {
    if (scene->view.page == PAGE_RACE)
        return race_timeline(studies_race(studies));
    // Nothing moves on a map, so playing it is over at once.
    return scene->view.page == PAGE_MAP ? (Timeline){0, 1, true} : single;
}

Sentence page_sentence(const Stage *stage) {
    static Sentence (*const words[])(const Stage *) = {
        [PAGE_EXPLORE] = stage_sentence, [PAGE_RACE] = race_words, [PAGE_MAP] = map_words};
    return words[stage->scene->view.page](stage);
}

void page_caption(Ui *ui, const Stage *stage, Rect *box, const char *text) {
    if (stage->scene->caption[0])
        text = stage->scene->caption;
    const Rect room = rect(0, 0, box->w - 16, box->h * 0.25);
    const Font font = paragraph_fit(ui->list, font_regular(18), 12, text, room);
    const double height = fmin(room.h, paragraph_height(ui->list, font, text, room.w));
    draw_paragraph(ui->list, rect_inset(cut_bottom(box, height + 12), 8, 6), font, ui->theme->ink,
                   text);
}
