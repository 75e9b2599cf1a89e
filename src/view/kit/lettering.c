#include "view/kit/lettering.h"

#include "draw/erase.h"
#include "draw/paragraph.h"
#include "study/lesson/slide.h"
#include "study/lesson/spoil.h"
#include "study/shot/swept.h"
#include "ui/field.h"
#include "view/kit/notes.h"

#include <assert.h>
#include <string.h>

// While labels are being edited, a hidden one is drawn like this, so that it can be brought back.
static const double HIDDEN_OPACITY = 0.3;
// A formula has no leading to keep it off its neighbours.
static const double GROWN_GAP = 4;

Text lettering_fill(const Stage *stage, const char *words) {
    Text blanked = {0}, filled = {0};
    const Language *before =
        slide_use_language(stage->studies, stage->language ? stage->language : language_now());
    words = tr_in("built in", words);
    if (stage->conceal)
        slide_blank_results(words, &blanked);
    slide_fill(stage->scene, stage->studies, stage->conceal ? text_string(&blanked) : words,
               &filled);
    language_use(before);
    text_free(&blanked);
    return filled;
}

void lettering_list(Ui *ui, Lettered drawn) {
    Lettering *all = &ui->lettering;
    if (ui->list->muted)
        return;
    all->count = all->stale ? 0 : all->count;
    all->stale = false;
    if (all->count < UI_MOST_LETTERED && drawn.box.w > 0)
        all->drawn[all->count++] = drawn;
}

static const SceneLabel *change_of(const Stage *stage, const char *name) {
    static const SceneLabel none = {0};
    if (!stage || !name)
        return &none;
    const int index = label_find(name);
    assert(index >= 0);
    return &stage->scene->labels[index];
}

static bool is_left_out(const Ui *ui, const Stage *stage, const SceneLabel *change) {
    return change->hidden &&
           !(ui->lettering.editing && (stage_interactive(stage) || stage->framings));
}

// Empty unless the author has reworded it, or is doing so.
static Text own_words(const Ui *ui, const Stage *stage, const char *name) {
    const char *words = change_of(stage, name)->text;
    if (stage && name && ui->lettering.open)
        words = ui_field_text(ui, label("field.labels.%s.text", name).text, words);
    return *words ? lettering_fill(stage, words) : (Text){0};
}

// Beside one shot of a fan, the values are that shot's.
static Text own_words_of(const Ui *ui, const Stage *stage, const Tag *tag) {
    if (tag->shot == 0 || !change_of(stage, tag->name)->text[0])
        return own_words(ui, stage, tag->name);
    Text words = {0};
    text_add(&words, "%s", text_string(&stage->swept->words[tag->shot - 1]));
    return words;
}

void lettering_labels(Ui *ui, const Stage *stage, Labels *labels, Colour note_colour) {
    if (ui->list->muted)
        return;
    Text words[LABELS_MAX];
    int kept = 0;
    for (int i = 0; i < labels->tag_count; i++) {
        Tag tag = labels->tags[i];
        const SceneLabel *change = change_of(stage, tag.name);
        if (is_left_out(ui, stage, change))
            continue;
        words[kept] = own_words_of(ui, stage, &tag);
        tag.words = words[kept].bytes;
        tag.shift = change->shift;
        tag.colour = colour_fade(tag.colour, change->hidden ? HIDDEN_OPACITY : 1);
        if (tag.words)
            tag.title = tag.note = (Label){0};
        labels->tags[kept++] = tag;
    }
    labels->tag_count = kept;
    labels_draw(labels, ui->list, note_colour);
    for (int i = 0; i < kept; i++) {
        Tag *tag = &labels->tags[i];
        const Label shown = tag->words ? label("%s", tag->words)
                                       : label("%s%s%s", tag->title.text,
                                               tag->note.text[0] ? " " : "", tag->note.text);
        if (stage && tag->name)
            lettering_list(ui, (Lettered){tag->name, shown, tag->place, tag->home});
        tag->words = NULL;
        text_free(&words[i]);
    }
}

// Draws an author's lines from the top of `box`, unless it is NULL. Returns their size.
static Vec2 set_lines(const Ui *ui, const Rect *box, Title title) {
    Vec2 size = {0, 0};
    while (*title.text) {
        const TextLine line = paragraph_line(ui->list, title.font, title.text, title.own_width);
        const Sentence words = sentence("%.*s", line.length, title.text);
        const double height = paragraph_line_height(ui->list, title.font, title.text, line.length);
        if (box)
            draw_text_in(ui->list, rect(box->x, box->y + size.y, box->w + 0.01, height),
                         title.align, title.font, title.colour, words.text);
        size =
            vec(fmax(size.x, draw_text_width(ui->list, title.font, words.text)), size.y + height);
        title.text += line.next;
        if (title.text[-1] == '\n') {
            title.font = font_regular(fmin(title.font.size, PLOT_TEXT));
            title.colour = colour_fade(ui->theme->soft, (double)title.colour.a / UINT8_MAX);
        }
    }
    return size;
}

double lettering_growth(const Ui *ui, const Stage *stage, Title title) {
    if (title.own_width <= 0 || is_left_out(ui, stage, change_of(stage, title.name)))
        return 0;
    Text words = own_words(ui, stage, title.name);
    title.text = text_string(&words);
    const double more =
        set_lines(ui, NULL, title).y - paragraph_leading(draw_font(ui->list, title.font));
    text_free(&words);
    return more > 0.01 ? ceil(more) + GROWN_GAP : 0;
}

static Rect draw_title(const Ui *ui, Rect box, Title title) {
    DrawList *list = ui->list;
    if (title.own_width > 0) {
        const Vec2 size = set_lines(ui, NULL, title);
        const double width = fmin(size.x, box.w);
        box = rect(title.align == ALIGN_RIGHT ? rect_right(box) - width : box.x,
                   title.wraps ? box.y : rect_centre(box).y - size.y / 2, width, size.y);
        set_lines(ui, &box, title);
        return box;
    }
    if (!title.wraps)
        return draw_text_in(list, box, title.align, title.font, title.colour, title.text);
    return rect(box.x, box.y, fmin(box.w, draw_text_width(list, title.font, title.text)),
                draw_paragraph(list, box, title.font, title.colour, title.text));
}

Vec2 lettering_shift(const Ui *ui, const Stage *stage, const char *name, Rect home) {
    const Vec2 shift = change_of(stage, name)->shift;
    const Rect room = draw_clip(ui->list);
    return vec_length(shift) == 0
               ? shift
               : vec(fmax(room.x - home.x, fmin(shift.x, rect_right(room) - rect_right(home))),
                     fmax(room.y - home.y, fmin(shift.y, rect_bottom(room) - rect_bottom(home))));
}

Rect lettering_title(Ui *ui, const Stage *stage, Rect box, Title title) {
    DrawList *list = ui->list;
    const SceneLabel *change = change_of(stage, title.name);
    if (is_left_out(ui, stage, change))
        return rect(box.x, box.y, 0, 0);
    Text words = own_words(ui, stage, title.name);
    title.text = words.length > 0 ? words.bytes : title.text;
    title.own_width = words.length > 0 ? title.own_width : 0;
    title.colour = colour_fade(title.colour, change->hidden ? HIDDEN_OPACITY : 1);
    const bool muted = list->muted, moved = vec_length(change->shift) > 0;
    list->muted = true;
    const Rect home = draw_title(ui, box, title);
    list->muted = muted;
    const Vec2 shift = lettering_shift(ui, stage, title.name, home);
    const Rect place = rect(home.x + shift.x, home.y + shift.y, home.w, home.h);
    if (title.erases || moved)
        draw_erase_lines(list, &place, 1);
    draw_title(ui, rect(box.x + shift.x, box.y + shift.y, box.w, box.h), title);
    if (stage)
        lettering_list(ui,
                       (Lettered){title.name, label("%s", title.text), place, rect_centre(home)});
    text_free(&words);
    return home;
}

Sentence lettering_words(const Ui *ui, const Stage *stage, const char *name, const char *text) {
    if (is_left_out(ui, stage, change_of(stage, name)))
        return (Sentence){0};
    Text own = own_words(ui, stage, name);
    const Sentence words = sentence("%s", own.length > 0 ? own.bytes : text);
    text_free(&own);
    return words;
}

double lettering_width(const Ui *ui, const Stage *stage, Title title) {
    const Sentence words = lettering_words(ui, stage, title.name, title.text);
    const bool own = strcmp(words.text, title.text) != 0;
    title.text = words.text;
    return own && title.own_width > 0 ? set_lines(ui, NULL, title).x
                                      : draw_text_width(ui->list, title.font, words.text);
}

void plot_panel_begin(Ui *ui, const Stage *stage, PlotPanel *panel) {
    *panel = (PlotPanel){.stage = stage};
    if (!ui->lettering.plot)
        ui->lettering.plot = panel;
}

const Stage *plot_panel_stage(const Ui *ui) {
    return ui->lettering.plot ? ui->lettering.plot->stage : NULL;
}

static NoteBoard board_of(Ui *ui, const PlotPanel *panel) {
    return (NoteBoard){.ui = ui,
                       .stage = panel->stage,
                       .box = panel->plot.area,
                       .size = PLOT_TEXT + 1,
                       .plot = &panel->plot,
                       .editable = true};
}

void plot_panel_end(Ui *ui, const PlotPanel *panel) {
    if (ui->lettering.plot != panel)
        return;
    ui->lettering.plot = NULL;
    if (panel->plot_count == 0 || !stage_shows(panel->stage, LAYER_NOTES))
        return;
    const NoteBoard board = board_of(ui, panel);
    notes_draw(&board);
    notes_card(&board);
}

void plot_labels(Ui *ui, Labels *labels) {
    const PlotPanel *panel = ui->lettering.plot;
    if (panel && !stage_shows(panel->stage, LAYER_LABELS)) {
        labels->tag_count = 0;
        return;
    }
    for (int i = 0;
         panel && stage_shows(panel->stage, LAYER_NOTES) && i < panel->stage->scene->note_count;
         i++) {
        const NoteBoard board = board_of(ui, panel);
        notes_block(&board, i, labels);
    }
    lettering_labels(ui, plot_panel_stage(ui), labels, ui->theme->soft);
}
