// A thumbnail is the display list of one panel, without its words, which could not be read.
#include "app/transfer/thumbnails.h"

#include "base/memory.h"
#include "draw/replay.h"
#include "view/kit/framing.h"
#include "view/pages/page.h"
#include "view/panels.h"
#include "view/race/race.h"

#include <assert.h>
#include <string.h>

// Of the subject, in the panel's units. A card shows it at about 0.6 of this.
static const double WIDTH = 340, HEIGHT = 204;

typedef struct Thumbnail {
    const Preset *preset;
    const Theme *theme; // that it was made in; NULL until then
    bool asked;
    DrawList list;
    Colour *pixels; // of the list's image, if it has one
    Rect subject;   // the part of the list that is shown
    uint64_t edition;
} Thumbnail;

typedef enum NextTask { NEXT_NOTHING, NEXT_LAY_OUT, NEXT_FINISH } NextTask;

// The one that is being made.
typedef struct Making {
    NextTask next;
    int index;
    Scene scene;
    Studies *studies;
    bool plot;
    Vec2 size; // of the whole panel
    Ui ui;
} Making;

struct Thumbnails {
    Thumbnail *at;
    int count, capacity;
    const Theme *theme; // of the latest ask
    Measure *measure;
    uint64_t made;
    Making making;
};

Thumbnails *thumbnails_new(void) {
    return NEW(Thumbnails, 1);
}

static void stop_making(Making *making) {
    if (making->next == NEXT_NOTHING)
        return;
    studies_free(making->studies);
    scene_release(&making->scene);
    ui_free(&making->ui);
    memset(making, 0, sizeof *making);
}

void thumbnails_free(Thumbnails *thumbnails) {
    stop_making(&thumbnails->making);
    for (int i = 0; i < thumbnails->count; i++) {
        draw_free(&thumbnails->at[i].list);
        free(thumbnails->at[i].pixels);
    }
    free(thumbnails->at);
    free(thumbnails);
}

void thumbnails_forget_asks(Thumbnails *thumbnails) {
    for (int i = 0; i < thumbnails->count; i++)
        thumbnails->at[i].asked = false;
}

static Thumbnail *thumbnail_of(Thumbnails *thumbnails, const Preset *preset) {
    for (int i = 0; i < thumbnails->count; i++)
        if (thumbnails->at[i].preset == preset)
            return &thumbnails->at[i];
    GROW(thumbnails->at, thumbnails->capacity, thumbnails->count + 1);
    thumbnails->at[thumbnails->count] = (Thumbnail){.preset = preset};
    return &thumbnails->at[thumbnails->count++];
}

void thumbnails_draw(Thumbnails *thumbnails, DrawList *list, const Theme *theme,
                     const Preset *preset, Rect box) {
    if (list->muted || !rect_overlaps(box, draw_clip(list)))
        return;
    Thumbnail *thumbnail = thumbnail_of(thumbnails, preset);
    thumbnails->theme = theme;
    thumbnails->measure = list->measure;
    thumbnail->asked = thumbnail->theme != theme;
    if (thumbnail->asked)
        return;
    const Rect subject = thumbnail->subject;
    const double scale = fmin(box.w / subject.w, box.h / subject.h);
    const Rect shown = rect_around(rect_centre(box), subject.w * scale, subject.h * scale);
    draw_push_clip(list, shown);
    draw_replay(list, &thumbnail->list,
                rect(shown.x - subject.x * scale, shown.y - subject.y * scale,
                     thumbnail->list.size.x * scale, thumbnail->list.size.y * scale),
                thumbnail->edition);
    draw_pop_clip(list);
}

// −1 when there is none.
static int first_asked(const Thumbnails *thumbnails) {
    for (int i = 0; i < thumbnails->count; i++)
        if (thumbnails->at[i].asked)
            return i;
    return -1;
}

bool thumbnails_waiting(const Thumbnails *thumbnails) {
    return first_asked(thumbnails) >= 0;
}

static void begin(Making *making, int index, const Preset *preset) {
    static const Layer left_out[] = {LAYER_CARD,    LAYER_GRID,    LAYER_AXES,  LAYER_TOOLS,
                                     LAYER_CLOSEUP, LAYER_BADGE,   LAYER_NOTES, LAYER_SCALE,
                                     LAYER_LABELS,  LAYER_WORKING, LAYER_TRIES};
    Error error;
    const bool loaded = preset_load(preset->name.text, &making->scene, &error);
    assert(loaded);
    (void)loaded;
    View *view = &making->scene.view;
    for (int i = 0; i < COUNT(left_out); i++)
        view->hide |= layer_bit(left_out[i]);
    making->next = NEXT_LAY_OUT;
    making->index = index;
    // The experiment takes seconds, which is too much for a picture.
    making->plot = preset->panel == PRESET_PLOT && view->plot != PLOT_EXPERIMENT;
    making->size = making->plot || page_type(view->page)->timeless ? vec(WIDTH + 100, HEIGHT + 160)
                                                                   : vec(WIDTH, HEIGHT);
    making->studies = studies_new_for_window();
    studies_follow(making->studies, &making->scene, 1);
    stage_of(&making->scene, making->studies);
}

// Returns the part of the panel that its subject fills, which is empty if the panel does not say.
static Rect draw_panel(Thumbnails *thumbnails, DrawList *list) {
    Making *making = &thumbnails->making;
    Ui *ui = &making->ui;
    Framings framings = {0};
    Stage stage = stage_of(&making->scene, making->studies);
    stage.moment = stage_still(&stage, &making->scene.view);
    stage.framings = &framings;
    draw_begin(list, making->size, thumbnails->theme->panel, thumbnails->measure);
    ui_begin(ui, list, thumbnails->theme, (Input){.pointer = {-1, -1}});
    ui->flat = true;
    const Rect box = rect(0, 0, making->size.x, making->size.y);
    const PageType *page = stage_page(&stage);
    if (page->many_solvers)
        (making->plot ? race_plot_alone : race_arena_alone)(ui, &stage, box);
    else if (page->picture)
        page->picture(ui, &stage, box, true);
    else
        (making->plot ? plot_view : arena_view)(ui, &stage, box);
    ui_end(ui);
    return framings.count > 0 ? framings.at[0].area : (Rect){0};
}

// A plot's title and axes take some of its box, so the box is fitted to what they leave.
static void lay_out(Thumbnails *thumbnails) {
    Making *making = &thumbnails->making;
    DrawList rehearsal = {0};
    const Rect subject = draw_panel(thumbnails, &rehearsal);
    const Vec2 wanted = vec(WIDTH, HEIGHT);
    if (subject.w > 0) {
        making->size = vec_add(making->size, vec_sub(wanted, vec(subject.w, subject.h)));
    } else if (making->plot) {
        making->plot = false;
        making->size = wanted;
    }
    // Drawing is what asks for a map, and the grid follows the size.
    if (page_type(making->scene.view.page)->timeless)
        draw_panel(thumbnails, &rehearsal);
    draw_free(&rehearsal);
}

// A map's pixels belong to its studies, which are about to go.
static void keep_image(Thumbnail *thumbnail, DrawItem *item) {
    const int count = item->image.width * item->image.height;
    assert(!thumbnail->pixels);
    thumbnail->pixels = NEW(Colour, count);
    memcpy(thumbnail->pixels, item->image.pixels, (size_t)count * sizeof(Colour));
    item->image.pixels = thumbnail->pixels;
    if (thumbnail->subject.w <= 0)
        thumbnail->subject = item->box;
}

// Words, or the plate that a map puts under them.
static bool is_wording(const DrawItem *item, Colour background) {
    return item->kind == DRAW_TEXT ||
           (item->kind == DRAW_FILL && item->corner > 0 && item->colour.r == background.r &&
            item->colour.g == background.g && item->colour.b == background.b);
}

static void finish(Thumbnails *thumbnails) {
    Thumbnail *thumbnail = &thumbnails->at[thumbnails->making.index];
    DrawList *list = &thumbnail->list;
    free(thumbnail->pixels);
    thumbnail->pixels = NULL;
    thumbnail->subject = draw_panel(thumbnails, list);
    int kept = 0;
    for (int i = 0; i < list->item_count; i++) {
        if (list->items[i].kind == DRAW_IMAGE)
            keep_image(thumbnail, &list->items[i]);
        if (!is_wording(&list->items[i], list->background))
            list->items[kept++] = list->items[i];
    }
    list->item_count = kept;
    if (thumbnail->subject.w <= 0)
        thumbnail->subject = rect(0, 0, list->size.x, list->size.y);
    thumbnail->theme = thumbnails->theme;
    thumbnail->edition = ++thumbnails->made;
    thumbnail->asked = false;
    stop_making(&thumbnails->making);
}

void thumbnails_advance(Thumbnails *thumbnails, Deadline deadline) {
    Making *making = &thumbnails->making;
    if (making->next != NEXT_NOTHING && !thumbnails->at[making->index].asked)
        stop_making(making);
    while (thumbnails_waiting(thumbnails)) {
        if (making->next == NEXT_NOTHING) {
            const int index = first_asked(thumbnails);
            begin(making, index, thumbnails->at[index].preset);
        } else if (studies_progress(making->studies) < 1) {
            studies_advance(making->studies, deadline);
        } else if (making->next == NEXT_LAY_OUT) {
            lay_out(thumbnails);
            making->next = NEXT_FINISH;
        } else {
            finish(thumbnails);
        }
        if (deadline_passed(deadline))
            return;
    }
}
