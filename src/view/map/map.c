// The Map page's layout, and its section of the inspector.
#include "draw/paragraph.h"
#include "view/inspector/form.h"
#include "view/map/layers.h"
#include "view/pages/page.h"
#include "view/pages/room.h"

static void draw_map(Ui *ui, const Stage *stage, Rect box, Rect legend) {
    MapPanel panel = {.ui = ui, .stage = stage};
    if (stage->scene->view.map.over == MAP_POSITION)
        map_panel_positions(&panel, box);
    else
        map_panel_velocities(&panel, box);
    if (panel.image)
        map_panel_legend(&panel, legend);
}

static Sentence map_words(const Stage *stage) {
    if (result_fault(&stage->study->result) != SCRIPT_FINE)
        return explain_outcome(stage->study);
    const MapImage *image = studies_map_image(stage->studies);
    if (stage->conceal || image->total == 0)
        return say(
            &stage->scene->terms,
            stage->scene->view.map.over == MAP_POSITION
                ? N_("The map tests the method for every place that {the target} could start from.")
                : N_("The map tests the method for every speed and direction of {the target}."));
    return map_image_sentence(image, stage->scene);
}

static void picture(Ui *ui, const Stage *stage, Rect box, bool with_arena) {
    (void)with_arena;
    const Rect legend = rect_inset(cut_bottom(&box, map_panel_legend_height(box.w - 16)), 8, 0);
    cut_bottom(&box, 6);
    draw_map(ui, stage, box, legend);
}

// Where there is room, one spot's own explanation follows the reason.
static Sentence with_example(const Ui *ui, const Stage *stage, Rect room) {
    const Sentence words = map_words(stage), *why = &studies_map_image(stage->studies)->why;
    if (stage->conceal || !why->text[0] || !rules_fire_once(&stage->scene->rules))
        return words;
    const Sentence more = words_then(
        words, say(&stage->scene->terms, "At one point: {why}", AS_TEXT("why", why->text)));
    return paragraph_height(ui->list, font_regular(15), more.text, room.w) <= room.h ? more : words;
}

// Cuts them off the right of the card: side by side, or in a narrow card one over the other.
static void buttons(Ui *ui, const Stage *stage, Rect *card, bool failing) {
    const Fault *fault = &stage->study->fault;
    const double watch = command_width(ui, stage, "watch");
    const double repair =
        failing && fault->repair_key ? ui_button_width(ui, fault->repair.text) : 0;
    const bool stacked = repair > 0 && card->h >= 2 * BUTTON_HEIGHT + 8;
    Rect room =
        cut_right(card, stacked ? fmax(watch, repair) : watch + (repair > 0 ? repair + 8 : 0));
    cut_right(card, 12);
    const Rect first = stacked ? cut_top(&room, room.h / 2) : cut_right(&room, watch);
    command_button(ui, stage, "watch", rect_around(rect_centre(first), first.w, BUTTON_HEIGHT),
                   LOOK_OUTLINED);
    if (repair == 0)
        return;
    if (ui_button(ui, "repair",
                  rect(room.x, rect_centre(room).y - BUTTON_HEIGHT / 2.0, repair, BUTTON_HEIGHT),
                  fault->repair.text, LOOK_CHOSEN))
        stage_command(stage, "repair");
    ui_tip(ui, fault->why.text);
}

static void page(Ui *ui, const Stage *stage, Rect box) {
    box = room_share(ui, stage, box,
                     &(PagePlan){.question = say_plain_label("Where does this method work?")})
              .main;
    const double legend_height = map_panel_legend_height(box.w - 36);
    Rect card = room_cut_bottom(ui, &box,
                                legend_height + (box.w < 560   ? 96
                                                 : box.w < 900 ? 60
                                                               : 74));
    card = rect_inset(card, 18, 8);
    draw_map(ui, stage, box, cut_top(&card, legend_height));

    const Fault *fault = &stage->study->fault;
    const bool failing =
        fault->kind && stage->study->result.verdict != VERDICT_HIT && stage_interactive(stage);
    buttons(ui, stage, &card, failing);
    if (ui->list->muted)
        return;
    const Sentence words =
        failing ? words_then(map_words(stage), say(&stage->scene->terms, "In this scene: {fault}.",
                                                   AS_TEXT("fault", fault->title.text)))
                : with_example(ui, stage, card);
    const Font font = paragraph_fit(ui->list, font_regular(19), 12, words.text, card);
    // The legend gives the shares that a small card has no room for.
    const Sentence shown = paragraph_abridge(ui->list, font, words.text, card);
    cut_top(&card, fmax(0, card.h - paragraph_height(ui->list, font, shown.text, card.w)) / 2);
    draw_paragraph(ui->list, card, font, ui->theme->ink, shown.text);
}

// The complete map, its legend and a caption. The list borrows its pixels from the stage's studies.
static void map_figure(Ui *ui, const Stage *stage, Rect box) {
    // The sentence's shares depend on the map's size, so its room is fixed beforehand.
    Rect caption = {0};
    if (stage->scene->caption[0])
        page_caption(ui, stage, &box, "");
    else
        caption = rect_inset(cut_bottom(&box, fmin(box.h * 0.25, box.w < 700 ? 72 : 58)), 8, 3);
    picture(ui, stage, box, false);
    if (caption.h <= 0)
        return;
    const Sentence words = map_words(stage);
    const Font font = paragraph_fit(ui->list, font_regular(18), 10, words.text, caption);
    draw_paragraph(ui->list, caption, font, ui->theme->ink,
                   paragraph_abridge(ui->list, font, words.text, caption).text);
}

static void section(Form *form) {
    form_heading(form, tr("Map"), form->ui->theme->ink);
    form_note(form, say(&form->stage->scene->terms,
                        "Each point of the map is this scene with one change to {the target}:")
                        .text);
    form_choice(form, "view.map.over", false);
    form_choice(form, "view.map.colour", true);
}

const PageType map_page = {.view = page,
                           .section = section,
                           .sentence = map_words,
                           .picture = picture,
                           .figure = map_figure,
                           .panel = PANEL_MAP,
                           .timeless = true};
