#include "app/transfer/dialogs.h"

#include "base/memory.h"
#include "ui/cards.h"
#include "ui/menu.h"

#include <string.h>

static const char SEARCH[] = "field.gallery.search";

// The templates are the last shelf.
static int card_count(void) {
    return preset_count() + template_count();
}

static const Preset *card_at(int index) {
    return index < preset_count() ? preset_at(index) : template_at(index - preset_count());
}

static bool same(const Label *a, const Label *b) {
    return strcmp(a->text, b->text) == 0;
}

static const char *shown_as(const char *text) {
    return tr_in("built in", text);
}

static Label card_name(const Preset *preset) {
    return label("preset.%s", preset->name.text);
}

// A card that is on show, and its place in the grid.
typedef struct Shown {
    const Preset *preset;
    int row, column;
} Shown;

typedef struct Showcase {
    Shown *at;
    int count;
    bool searched;
} Showcase;

// A scene is found by its English words too.
static Match match_of(const Search *search, const Preset *preset) {
    const Match english =
        search_match(search, preset->title.text,
                     sentence("%s %s %s %s %s", preset->summary.text, preset->name.text,
                              preset->method, preset->group.text, preset->about.text)
                         .text);
    const Match shown =
        search_match(search, shown_as(preset->title.text),
                     sentence("%s %s %s %s", shown_as(preset->summary.text), tr(preset->method),
                              shown_as(preset->group.text), shown_as(preset->about.text))
                         .text);
    return shown < english ? shown : english;
}

// The shelf's cards in order, or else the best matches first.
static Showcase showcase_of(const Gallery *gallery) {
    Showcase shown = {NEW(Shown, card_count()), 0, !search_is_empty(&gallery->search)};
    Match *matches = NEW(Match, card_count());
    for (int i = 0; i < card_count(); i++)
        matches[i] = shown.searched ? match_of(&gallery->search, card_at(i))
                     : same(&card_at(i)->shelf, &card_at(gallery->shelf)->shelf) ? MATCH_IN_TITLE
                                                                                 : MATCH_NONE;
    for (Match match = MATCH_WHOLE_TITLE; match < MATCH_NONE; match++)
        for (int i = 0; i < card_count(); i++)
            if (matches[i] == match)
                shown.at[shown.count++].preset = card_at(i);
    free(matches);
    return shown;
}

// With no column, they are the items of the open menu.
static void shelf_buttons(Gallery *gallery, Ui *ui, Rect *column) {
    const bool searched = !search_is_empty(&gallery->search);
    for (int i = 0, shelf = 0; i < card_count(); i++) {
        const Label *title = &card_at(i)->shelf;
        if (i > 0 && same(title, &card_at(i - 1)->shelf))
            continue;
        const Label name =
            i < preset_count() ? label("gallery.group.%d", shelf++) : label("gallery.new");
        const bool chosen = gallery->shelf == i && !searched;
        if (column
                ? ui_button(ui, name.text, rect_inset(cut_top(column, ui_row_height(ui) + 8), 0, 2),
                            shown_as(title->text), chosen ? LOOK_CHOSEN : LOOK_LINK)
                : ui_menu_item(ui, (MenuItem){.name = name_of(name.text),
                                              .label = label("%s", shown_as(title->text)),
                                              .on = chosen})) {
            gallery->shelf = i;
            gallery->search = (Search){0};
            *ui_slot(ui, "gallery") = 0;
        }
    }
}

static double column_width(const Ui *ui) {
    double width = 196;
    for (int i = 0; i < card_count(); i++)
        width = fmax(width, ui_button_width(ui, shown_as(card_at(i)->shelf.text)) + 8);
    return width;
}

// The search and the shelves: a column on the left, or on a phone two rows on top.
static SearchEvent choosers(Gallery *gallery, Ui *ui, const Stage *stage, Rect *box) {
    const double height = fmax(34, ui_row_height(ui));
    const bool narrow = ui_is_narrow(ui);
    Rect side =
        rect_inset(narrow ? cut_top(box, 2 * height + 16) : cut_left(box, column_width(ui)), 4, 4);
    Rect row = cut_top(&side, height);
    cut_top(&side, 8);
    const Rect work =
        narrow ? cut_right(&row, command_width(ui, stage, "work")) : cut_bottom(&side, height);
    cut_right(&row, narrow ? 8 : 0);
    const SearchEvent event = ui_search(ui, SEARCH, row, tr("Search the scenes"), &gallery->search);
    if (narrow) {
        const char *title = search_is_empty(&gallery->search)
                                ? shown_as(card_at(gallery->shelf)->shelf.text)
                                : tr("All topics");
        if (ui_menu(ui, "gallery.groups", side, (MenuButton){tr("Topic"), title, NULL}))
            shelf_buttons(gallery, ui, NULL);
    } else {
        Scroll scroll = ui_scroll_begin(ui, "gallery.groups", rect_inset(side, -4, 0));
        scroll.content = rect_inset(scroll.content, 4, 2);
        shelf_buttons(gallery, ui, &scroll.content);
        ui_scroll_end(ui, &scroll);
    }
    command_button(ui, stage, "work", work, LOOK_PLAIN);
    (narrow ? cut_top : cut_left)(box, 8);
    return event;
}

static void words(const Ui *ui, Rect *room, Font font, Colour colour, const char *text) {
    if (text[0])
        cut_top(room,
                2 + ceil(draw_paragraph(ui->list, rect_inset(*room, 6, 0), font, colour, text)));
}

static void heading(const Ui *ui, Rect *room, const char *title, const char *about) {
    Rect column = *room;
    cut_right(&column, 10);
    cut_top(&column, 8);
    words(ui, &column, font_bold(17), ui->theme->ink, title);
    words(ui, &column, font_regular(14), ui->theme->soft, about);
    cut_top(room, column.y - room->y);
}

// Returns the one that was picked, or NULL.
static const Preset *cards(Gallery *gallery, Ui *ui, Showcase *shown, Rect *room) {
    const int columns = ui_picture_columns(room->w);
    const Preset *picked = NULL;
    if (shown->searched)
        heading(ui, room,
                say_plain_label(shown->count ? N_("{n} {n|scene|scenes} found")
                                             : N_("No scene has those words"),
                                AS_NUMBER("n", shown->count))
                    .text,
                shown->count ? "" : tr("Try fewer words, or the start of one, such as “grav”."));
    for (int i = 0, place = 0, row = -1; i < shown->count; i++, place++) {
        const Preset *preset = shown->at[i].preset;
        if (!shown->searched &&
            (i == 0 || !same(&preset->group, &shown->at[i - 1].preset->group))) {
            heading(ui, room, shown_as(preset->group.text), shown_as(preset->about.text));
            place = 0;
        }
        row += place % columns == 0;
        shown->at[i] = (Shown){preset, row, place % columns};
        Rect picture;
        if (ui_picture_card(ui, room, place,
                            (Card){.name = card_name(preset).text,
                                   .title = shown_as(preset->title.text),
                                   .summary = shown_as(preset->summary.text)},
                            &picture))
            picked = preset;
        thumbnails_draw(gallery->thumbnails, ui->list, ui->theme, preset, picture);
    }
    return picked;
}

// The card in that row that is nearest the column; −1 when there is no such row.
static int card_in_row(const Showcase *shown, int row, int column) {
    int found = -1;
    for (int i = 0; i < shown->count; i++)
        if (shown->at[i].row == row && shown->at[i].column <= column)
            found = i;
    return found;
}

static void follow_arrows(Ui *ui, const Showcase *shown) {
    for (int i = 0; i < shown->count; i++) {
        const Shown *from = &shown->at[i];
        if (!name_is(&ui->focus, card_name(from->preset).text))
            continue;
        const int down = ui_take_key(ui, KEY_DOWN) - ui_take_key(ui, KEY_UP);
        const int right = ui_take_key(ui, KEY_RIGHT) - ui_take_key(ui, KEY_LEFT);
        const int to = down ? card_in_row(shown, from->row + down, from->column) : i + right;
        if (from->row + down < 0)
            ui_focus(ui, SEARCH);
        else if (to != i && to >= 0 && to < shown->count)
            ui_focus(ui, card_name(shown->at[to].preset).text);
        return;
    }
}

static void open_preset(Gallery *gallery, const Preset *preset) {
    Scene scene;
    Error error;
    if (!preset_load(preset->name.text, &scene, &error))
        return;
    go_to_scene(gallery->files->navigator, &scene, document_info(preset->title.text, NULL));
    scene_release(&scene);
}

static void gallery_dialog(Dialog *dialog, Dialogs *dialogs, Ui *ui) {
    Gallery *gallery = OWNER_OF(dialog, Gallery, dialog);
    if (!ui->list->muted)
        thumbnails_forget_asks(gallery->thumbnails);
    Rect box = dialog_begin(dialogs, tr("Scenes"), vec(1240, 900));
    const SearchEvent event = choosers(gallery, ui, dialogs->stage, &box);
    if (event.changed)
        *ui_slot(ui, "gallery") = 0;

    Showcase shown = showcase_of(gallery);
    Scroll scroll = ui_scroll_begin(ui, "gallery", box);
    const Preset *picked = cards(gallery, ui, &shown, &scroll.content);
    ui_scroll_end(ui, &scroll);
    follow_arrows(ui, &shown);
    if (event.down && shown.count > 0)
        ui_focus(ui, card_name(shown.at[0].preset).text);
    // On a touch screen, Enter is how the keyboard is put away to see what was found.
    if (event.entered && shown.searched && shown.count > 0 && !ui->input.finger)
        picked = shown.at[0].preset;
    free(shown.at);
    if (picked || event.escaped)
        dialogs->shown = NULL;
    if (picked)
        open_preset(gallery, picked);
}

void gallery_show(Gallery *gallery) {
    Dialogs *dialogs = gallery->files->dialogs;
    dialogs_show(dialogs, &gallery->dialog, gallery_dialog);
    if (gallery->search.text[0])
        *ui_slot(dialogs->ui, "gallery") = 0;
    gallery->search = (Search){0};
    // A keyboard on the screen would cover the cards.
    if (!dialogs->ui->input.finger && !dialogs->ui->input.touching)
        ui_focus(dialogs->ui, SEARCH);
}

bool gallery_work(Gallery *gallery, Deadline deadline) {
    if (gallery->files->dialogs->shown != &gallery->dialog)
        thumbnails_forget_asks(gallery->thumbnails);
    const bool waiting = thumbnails_waiting(gallery->thumbnails);
    thumbnails_advance(gallery->thumbnails, deadline);
    return waiting;
}
