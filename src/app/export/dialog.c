// The Export dialog: choices on the left, and on the right the very figure that they would write.
#include "app/export/export.h"

#include "app/export/column.h"
#include "base/utf8.h"
#include "base/words/name.h"
#include "scene/keys/choices.h"

#include <string.h>

// Beside the titles of the rows.
static const double CHOICES_WIDTH = 284;

static Sentence capitalised(const char *message) {
    const int first = utf8_decode(message).size;
    return sentence("%s%s%s", name_capitalised(label("%.*s", first, message).text).text,
                    message + first, message[strlen(message) - 1] == '.' ? "" : ".");
}

static Sentence summary(const Exporter *exporter) {
    const FigureLayout *layout = &exporter->preview.drawing->layout;
    const Label size = layout_size_label(
        layout->unit == SIZE_MILLIMETRES ? layout->size : layout_pixels(layout), layout->unit);
    const Animation *animation = &exporter->preview.animation;
    // The preview is of the choices as they were.
    if (choices_animated(&exporter->choices) && !exporter->preview.animated)
        return sentence("%s.", size.text);
    const Product product = exporter->choices.product;
    if (product == PRODUCT_GIF)
        return say_plain(
            "{size}, repeating after {seconds} seconds.", AS_TEXT("size", size.text),
            AS_TEXT("seconds", language_number(number_short(animation->seconds, 1)).text));
    if (product == PRODUCT_FRAMES)
        return say_plain("{n} numbered pictures of {size}, {rate} for each second.",
                         AS_COUNT("n", animation_pictures(animation, FRAMES_RATE)),
                         AS_TEXT("size", size.text), AS_COUNT("rate", FRAMES_RATE));
    return say_plain(
        product >= PRODUCT_STRIP ? N_("{size}, as a PNG, an SVG or a PDF: the file’s name decides.")
        : product == PRODUCT_PDF ? N_("{size}, as vector graphics with the fonts inside.")
                                 : N_("{size}. Drop the file on leadshot to get this figure back."),
        AS_TEXT("size", size.text));
}

static void draw_status(Ui *ui, const Exporter *exporter, Rect row) {
    const Scene *scene = &exporter->editor->document.scene;
    Error refused = exporter->choices.refused;
    const bool bad =
        refused.kind != ERROR_NONE ||
        !placeholder_proofread(ui_field_text(ui, "export.caption", scene->caption), &refused) ||
        !placeholder_proofread(ui_field_text(ui, "export.alt", scene->alt), &refused);
    const bool news = exporter->status.text[0];
    if (!bad && !news && !exporter->preview.drawing)
        return;
    const Sentence text = bad    ? capitalised(refused.message)
                          : news ? exporter->status
                                 : summary(exporter);
    const Font font = news ? font_bold(14) : font_regular(14);
    const Colour ink = bad ? ui->theme->fault : news ? ui->theme->ink : ui->theme->soft;
    if (draw_text_width(ui->list, font, text.text) <= row.w)
        draw_text_in(ui->list, row, ALIGN_CENTRE, font, ink, text.text);
    else
        draw_paragraph(ui->list, row, paragraph_fit(ui->list, font, 11, text.text, row), ink,
                       text.text);
}

static void caption_field(Exporter *exporter, Rect box) {
    Editor *editor = exporter->editor;
    DrawList *list = editor->ui->list;
    const char *title = tr("Caption");
    Rect head = cut_left(&box, ceil(draw_text_width(list, font_regular(14), title)) + 14);
    draw_text_in(list, cut_top(&head, BUTTON_HEIGHT), ALIGN_LEFT, font_regular(14),
                 editor->ui->theme->soft, title);
    words_field(editor, "caption", box,
                (Field){.value = editor->document.scene.caption,
                        .label = title,
                        .hint = tr("Your own words, in place of the explanation"),
                        .most_bytes = MAX_TEXT_BYTES},
                &exporter->choices.refused);
}

// The picker asks before it replaces one file, but knows nothing of a series.
static bool check_frames_are_new(const char *pattern, Error *error) {
    Text first = {0};
    numbered_name(pattern, 0, &first);
    const bool fresh = !file_exists(first.bytes) ||
                       error_input(error, "{file} already exists; choose another name",
                                   AS_TEXT("file", file_name(first.bytes)));
    text_free(&first);
    return fresh;
}

static bool save_to(Recipient *recipient, const char *path, Error *error) {
    Exporter *exporter = OWNER_OF(recipient, Exporter, saving);
    const Choices *choices = &exporter->choices;
    Text name = {0};
    const char *dot = strrchr(path, '.');
    if (choices->product == PRODUCT_FRAMES && !numbered_is_pattern(path))
        text_add(&name, "%.*s-####%s", (int)(dot - path), path, dot);
    else
        text_add(&name, "%s", path);
    const bool started =
        (!numbered_is_pattern(name.bytes) || check_frames_are_new(name.bytes, error)) &&
        exporter_start(exporter, choices_layout(choices), name.bytes, error);
    text_free(&name);
    return started;
}

static void pick_file(Exporter *exporter) {
    static const struct {
        const char *suffix, *endings;
    } files[PRODUCT_COUNT] = {[PRODUCT_PNG] = {".png", ".png,.svg,.pdf"},
                              [PRODUCT_SVG] = {".svg", ".svg,.png,.pdf"},
                              [PRODUCT_PDF] = {".pdf", ".pdf,.png,.svg"},
                              [PRODUCT_GIF] = {".gif", ".gif"},
                              [PRODUCT_FRAMES] = {"-####.png", ".png,.svg,.pdf"},
                              [PRODUCT_STRIP] = {"-strip.png", ".png,.svg,.pdf"},
                              [PRODUCT_FAN] = {"-fan.png", ".png,.svg,.pdf"}};
    const Product product = exporter->choices.product;
    const Label name =
        label("%s%s", panel_choices[exporter->choices.layout.panel].name, files[product].suffix);
    picker_show(exporter->files->picker, (Pick){.title = tr("Export"),
                                                .verb = tr("Export"),
                                                .endings = files[product].endings,
                                                .name = name.text,
                                                .recipient = &exporter->saving,
                                                .back = &exporter->dialog});
}

// The preview, and under it the status and the caption. Returns whether the picture was changed.
static bool preview_column(Exporter *exporter, const Stage *stage, Rect box) {
    Ui *ui = exporter->editor->ui;
    if (exporter->choices.layout.panel != PANEL_WINDOW)
        caption_field(exporter, cut_bottom(&box, 52));
    draw_status(ui, exporter, cut_bottom(&box, box.w < 480 ? 46 : 34));
    draw_box(ui->list, box, 8, ui->theme->control);
    box = rect_inset(box, 10, 10);
    if (!exporter->preview.drawing) {
        draw_paragraph(ui->list, rect_around(rect_centre(box), fmin(box.w, 400), 90),
                       font_regular(15), ui->theme->fault,
                       capitalised(exporter->preview.why.message).text);
        return false;
    }
    // The caption is shown as it is typed, before the field hands it over.
    drawing_set_caption(
        exporter->preview.drawing,
        ui_field_text(ui, "export.caption", exporter->editor->document.scene.caption));
    exporter->preview.offers_labels = exporter->choices.more;
    return preview_view(&exporter->preview, exporter->editor, stage, box);
}

static void export_dialog(Dialog *shown, Dialogs *dialogs, Ui *ui) {
    Exporter *exporter = OWNER_OF(shown, Exporter, dialog);
    Choices *choices = &exporter->choices;
    if (exporter->stale) {
        const Scene scene = editor_snapshot(exporter->editor);
        preview_make(&exporter->preview,
                     exporter_drawing(exporter, &scene, choices_layout(choices)), choices,
                     ui->input.now);
    }
    exporter->stale = false;
    Rect box = dialog_begin(dialogs, tr("Export"), vec(1320, 780));
    // With no width for two columns, the preview scrolls with the choices.
    const double width = column_title_width(ui) + CHOICES_WIDTH;
    const bool stacked = box.w < 2.3 * width;
    Rect left = cut_left(&box, stacked ? box.w : width);
    cut_left(&box, 22);
    const Rect save = cut_bottom(&left, fmax(32, ui_row_height(ui)));
    Scroll scroll =
        ui_scroll_begin(ui, "export.choices", rect(left.x - 4, left.y - 4, left.w + 16, left.h));
    scroll.content = rect(left.x, scroll.top + 4, left.w, scroll.content.h);
    bool changed = false;
    if (stacked) {
        changed = preview_column(exporter, dialogs->stage, cut_top(&scroll.content, 360));
        cut_top(&scroll.content, 14);
    }
    const bool more = choices->more;
    const bool chosen =
        choices_view(exporter->editor, choices, exporter->preview.drawing, &scroll.content);
    // After a choice by the pointer, Enter still saves.
    if ((chosen || more != choices->more) && (ui->input.released || ui->input.pressed) &&
        !ui_editing(ui))
        ui_focus(ui, "export.save");
    if (chosen) {
        exporter->editor->document.scene.view.figure =
            layout_memory(&choices->layout, &exporter->editor->document.scene.view.figure);
        changed = true;
    }
    ui_scroll_end(ui, &scroll);
    const bool go = ui_button(ui, "export.save", save, tr("Save the figure"),
                              exporter->preview.drawing ? LOOK_CHOSEN : LOOK_DISABLED);
    if (!stacked)
        changed |= preview_column(exporter, dialogs->stage, box);

    if (changed) {
        exporter->stale = true;
        ui->wake_at = ui->input.now;
        exporter->status = (Sentence){0};
        choices->refused.kind = ERROR_NONE;
    }
    if (go)
        pick_file(exporter);
}

void exporter_show(Exporter *exporter, ThemeKind theme) {
    // Dropping a file closes the progress dialog, and the export goes on without it.
    if (exporter->job) {
        exporter->files->dialogs->shown = &exporter->progress;
        return;
    }
    Editor *editor = exporter->editor;
    if (!exporter->used)
        exporter->choices.layout.theme = theme;
    editor_play_live(editor, false);
    editor_compare_ghosts(editor);
    exporter->saving.take = save_to;
    dialogs_show(exporter->files->dialogs, &exporter->dialog, export_dialog);
    const Moment now = editor->playback.moment;
    playback_seek(&editor->playback, moment_at(editor->playback.timeline, now.step, now.frame));
    FigureLayout *layout = &exporter->choices.layout;
    const FigureMemory *memory = &editor->document.scene.view.figure;
    if (memory->panel != PANEL_UNSET) {
        const FigureLayout before = *layout;
        *layout = layout_recall(memory);
        layout->strip = before.strip;
        layout->film = before.film;
    }
    exporter->used = exporter->stale = true;
    exporter->status = sentence("%s", exporter->cancelled ? tr(EXPORT_CANCELLED) : "");
    exporter->cancelled = exporter->choices.more = false;
    exporter->choices.refused.kind = ERROR_NONE;
    editor->ui->lettering.editing = exporter->preview.labels.editing = false;
    notices_clear(editor->notices);
    ui_focus(editor->ui, "export.save");
}
