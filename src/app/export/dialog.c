#include "app/export/dialog.h"

#include "app/dialogs/picker.h"
#include "app/export/choices.h"
#include "app/export/job.h"
#include "app/export/numbered.h"
#include "app/export/preview.h"
#include "app/transfer/clipboard.h"
#include "app/transfer/file_commands.h"
#include "base/memory.h"
#include "base/number.h"
#include "draw/paragraph.h"
#include "draw/shape.h"
#include "scene/keys/figure.h"
#include "ui/field.h"

#include <ctype.h>
#include <string.h>

static const double CHOICES_WIDTH = 420;

struct ExportDialog {
    Dialog dialog;
    Recipient saving;
    // Borrowed
    Exporter *exporter;
    FileCommands *files;
    Editor *editor;

    Choices choices;
    bool used;       // the theme is the window's until then
    Sentence status; // what was last done

    Preview preview;
    bool stale;
};

void export_dialog_free(ExportDialog *dialog) {
    preview_free(&dialog->preview);
    free(dialog);
}

static void refresh(ExportDialog *dialog) {
    const Scene scene = editor_snapshot(dialog->editor);
    preview_make(&dialog->preview,
                 exporter_drawing(dialog->exporter, &scene, choices_layout(&dialog->choices)),
                 &dialog->choices, dialog->editor->ui->input.now);
    dialog->stale = false;
}

static Sentence capitalised(const char *message) {
    const size_t length = strlen(message);
    return sentence("%c%.600s%s", toupper((unsigned char)message[0]), message + 1,
                    message[length - 1] == '.' ? "" : ".");
}

// Returns whether the framing was changed.
static bool draw_preview(Ui *ui, ExportDialog *dialog, Rect box) {
    draw_box(ui->list, box, 8, ui->theme->control);
    box = rect_inset(box, 10, 10);
    if (dialog->preview.drawing)
        return preview_view(&dialog->preview, dialog->editor, box);
    draw_paragraph(ui->list, rect_around(rect_centre(box), fmin(box.w, 400), 90), font_regular(15),
                   ui->theme->fault, capitalised(dialog->preview.why.message).text);
    return false;
}

static Sentence summary(const ExportDialog *dialog) {
    const FigureLayout *layout = drawing_layout(dialog->preview.drawing);
    const Vec2 pixels = layout_pixels(layout);
    const Label size = layout->unit == SIZE_MILLIMETRES
                           ? label("%s × %s mm", number_short(layout->size.x, 2).text,
                                   number_short(layout->size.y, 2).text)
                           : label("%.0f × %.0f px", round(pixels.x), round(pixels.y));
    const Animation *animation = &dialog->preview.animation;
    // The preview is of the choices as they were.
    if (choices_animated(&dialog->choices) && !dialog->preview.animated)
        return sentence("%s.", size.text);
    switch (dialog->choices.product) {
    case PRODUCT_GIF:
        return sentence("%s, looping after %s seconds.", size.text,
                        number_short(animation->seconds, 1).text);
    case PRODUCT_FRAMES:
        return sentence("%d numbered pictures of %s, %d to a second.",
                        animation_pictures(animation, FRAMES_RATE), size.text, FRAMES_RATE);
    case PRODUCT_PDF:
        return sentence("%s, as vectors with the fonts inside.", size.text);
    default:
        return sentence("%s. Drop the file on leadshot to get this figure back.", size.text);
    }
}

static void draw_status(Ui *ui, const ExportDialog *dialog, Rect row) {
    const Error *refused = &dialog->choices.refused;
    const bool bad = refused->kind != ERROR_NONE;
    const bool news = dialog->status.text[0];
    if (!bad && !news && !dialog->preview.drawing)
        return;
    const Sentence text = bad    ? capitalised(refused->message)
                          : news ? dialog->status
                                 : summary(dialog);
    const Font font = news ? font_bold(14) : font_regular(14);
    const Colour ink = bad ? ui->theme->fault : news ? ui->theme->ink : ui->theme->soft;
    if (draw_text_width(ui->list, font, text.text) <= row.w)
        draw_text_in(ui->list, row, ALIGN_CENTRE, font, ink, text.text);
    else
        draw_paragraph(ui->list, row, paragraph_fit(ui->list, font, 11, text.text, row), ink,
                       text.text);
}

static Rect titled(Ui *ui, Rect box, const char *title) {
    Rect head = cut_left(&box, 68);
    draw_text_in(ui->list, cut_top(&head, BUTTON_HEIGHT), ALIGN_LEFT, font_regular(14),
                 ui->theme->soft, title);
    return box;
}

static void caption_field(ExportDialog *dialog, Rect box) {
    const Typed typed =
        ui_field(dialog->editor->ui, "export.caption", titled(dialog->editor->ui, box, "Caption"),
                 (Field){.kind = FIELD_PARAGRAPH,
                         .value = dialog->editor->document.scene.caption,
                         .hint = "Your own words, in place of the explanation"});
    if (!typed.text)
        return;
    Scene scene = scene_copy(&dialog->editor->document.scene);
    scene_set(&scene, "caption", typed.text, &dialog->choices.refused);
    editor_edit(dialog->editor, &scene);
}

static void copy_buttons(ExportDialog *dialog, Rect box) {
    static const struct {
        const char *name, *label, *tip;
    } buttons[CLIPPING_COUNT] = {
        {"scene", "Scene", "The scene as text, to paste into leadshot or save as a file"},
        {"csv", "CSV", "The steps, for a spreadsheet"},
        {"markdown", "Markdown", "The steps and the verdict, for an article"},
        {"log", "Log",
         "The steps as frame:… bdif:… lines. Paste your own program’s log into "
         "the window to see where it first differs."},
        {"code", "C function", "The solver, as C that compiles by itself"}};
    box = titled(dialog->editor->ui, box, "Copy");
    Rect row = cut_top(&box, BUTTON_HEIGHT);
    for (Clipping clipping = 0; clipping < CLIPPING_COUNT; clipping++) {
        const char *text = buttons[clipping].label;
        const double width = fmax(64, ui_button_width(dialog->editor->ui, text));
        if (width > row.w)
            row = rect_inset(cut_top(&box, BUTTON_HEIGHT + 8), 0, 4);
        if (ui_button(dialog->editor->ui, label("export.copy.%s", buttons[clipping].name).text,
                      cut_left(&row, width), text, LOOK_PLAIN)) {
            dialog->status = clipboard_copy(dialog->editor, clipping);
            dialog->choices.refused.kind = ERROR_NONE;
        }
        ui_tip(dialog->editor->ui, buttons[clipping].tip);
        cut_left(&row, 4);
    }
}

// The picker asks before it replaces one file, but knows nothing of a series.
static bool check_frames_are_new(const char *pattern, Error *error) {
    Text first = {0};
    numbered_name(pattern, 0, &first);
    const bool fresh = !file_exists(first.bytes) ||
                       error_set(error, ERROR_INPUT, "%s already exists; choose another name",
                                 file_name(first.bytes));
    text_free(&first);
    return fresh;
}

static bool save_to(Recipient *recipient, const char *path, Error *error) {
    ExportDialog *dialog = OWNER_OF(recipient, ExportDialog, saving);
    const Choices *choices = &dialog->choices;
    Text name = {0};
    const char *dot = strrchr(path, '.');
    if (choices->product == PRODUCT_FRAMES && !numbered_is_pattern(path))
        text_add(&name, "%.*s-####%s", (int)(dot - path), path, dot);
    else
        text_add(&name, "%s", path);
    const bool started =
        (!numbered_is_pattern(name.bytes) || check_frames_are_new(name.bytes, error)) &&
        exporter_start(dialog->exporter, choices_layout(choices), name.bytes, error);
    text_free(&name);
    return started;
}

static void pick_log(ExportDialog *dialog) {
    picker_show(dialog->files->picker,
                (Pick){.title = "Check my code: open a log or a CSV of t and bdif",
                       .verb = "Check",
                       .extensions = {"txt", "log", "csv", "tsv", "md"},
                       .recipient = &dialog->files->opening,
                       .back = &dialog->dialog});
}

static void pick_file(ExportDialog *dialog, const Choices *choices) {
    static const char *const extensions[PRODUCT_COUNT][3] = {
        [PRODUCT_PNG] = {"png", "svg", "pdf"},    [PRODUCT_SVG] = {"svg", "png", "pdf"},
        [PRODUCT_PDF] = {"pdf", "png", "svg"},    [PRODUCT_GIF] = {"gif"},
        [PRODUCT_FRAMES] = {"png", "svg", "pdf"}, [PRODUCT_STRIP] = {"png", "svg", "pdf"}};
    const char *const *kinds = extensions[choices->product];
    const Label name = label("%s%s.%s", panel_choice((int)choices->layout.panel).name,
                             choices->product == PRODUCT_FRAMES  ? "-####"
                             : choices->product == PRODUCT_STRIP ? "-strip"
                                                                 : "",
                             kinds[0]);
    picker_show(dialog->files->picker, (Pick){.title = "Export",
                                              .verb = "Export",
                                              .extensions = {kinds[0], kinds[1], kinds[2]},
                                              .name = name.text,
                                              .recipient = &dialog->saving,
                                              .back = &dialog->dialog});
}

// The preview, and under it the status, the caption and the copying. Returns whether the framing
// was changed.
static bool preview_column(ExportDialog *dialog, Rect box) {
    Ui *ui = dialog->editor->ui;
    const Panel panel = dialog->choices.layout.panel;
    const Rect copies = cut_bottom(&box, box.w < 480 ? 66 : 30);
    cut_bottom(&box, 10);
    if (panel != PANEL_WINDOW)
        caption_field(dialog, cut_bottom(&box, 52));
    copy_buttons(dialog, copies);
    draw_status(ui, dialog, cut_bottom(&box, box.w < 480 ? 46 : 34));
    // The caption is shown as it is typed, before the field hands it over.
    if (dialog->preview.drawing)
        drawing_set_caption(
            dialog->preview.drawing,
            ui_field_text(ui, "export.caption", dialog->editor->document.scene.caption));
    return draw_preview(ui, dialog, box);
}

static void export_dialog(Dialog *shown, Dialogs *dialogs, const Stage *stage) {
    (void)stage;
    Ui *ui = dialogs->ui;
    ExportDialog *dialog = OWNER_OF(shown, ExportDialog, dialog);
    Choices *choices = &dialog->choices;
    if (dialog->stale)
        refresh(dialog);
    bool closed = false;
    Rect box = ui_dialog(ui, "Export", vec(1320, 780), &closed);
    const bool check =
        ui_button(ui, "export.check", rect(rect_right(box) - 210, box.y - 42, 130, 30),
                  "Check my code", LOOK_LINK);
    ui_tip(ui, "Open a log of t and bdif from your own program, to see where it first differs. "
               "Pasting or dropping one on the window does the same.");
    // With no width for two columns, the preview scrolls with the choices.
    const bool stacked = box.w < 2 * CHOICES_WIDTH;
    Rect left = cut_left(&box, stacked ? box.w : CHOICES_WIDTH);
    cut_left(&box, 22);
    const Rect save = cut_bottom(&left, fmax(32, ui_row_height(ui)));
    Scroll scroll =
        ui_scroll_begin(ui, "export.choices", rect(left.x - 4, left.y - 4, left.w + 16, left.h));
    scroll.content = rect(left.x, scroll.top + 4, left.w, scroll.content.h);
    bool changed = false;
    if (stacked) {
        changed = preview_column(dialog, cut_top(&scroll.content, 360));
        cut_top(&scroll.content, 14);
    }
    if (choices_view(dialog->editor, choices, dialog->preview.drawing, &scroll.content)) {
        dialog->editor->document.scene.view.figure = layout_memory(&choices->layout);
        changed = true;
    }
    ui_scroll_end(ui, &scroll);
    const bool go = ui_button(ui, "export.save", save, "Save the figure",
                              dialog->preview.drawing ? LOOK_CHOSEN : LOOK_DISABLED);
    if (!stacked)
        changed |= preview_column(dialog, box);

    if (changed) {
        dialog->stale = true;
        ui->wake_at = ui->input.now;
        dialog->status = (Sentence){0};
        choices->refused.kind = ERROR_NONE;
    }
    if (closed)
        dialog->files->dialogs->shown = NULL;
    else if (go && dialog->preview.drawing)
        pick_file(dialog, choices);
    else if (check)
        pick_log(dialog);
}

void export_dialog_show(ExportDialog *dialog, const char *status) {
    editor_play_live(dialog->editor, false);
    editor_compare_ghosts(dialog->editor);
    dialog->files->dialogs->shown = &dialog->dialog;
    const Moment now = dialog->editor->playback.moment;
    playback_seek(&dialog->editor->playback,
                  moment_at(dialog->editor->playback.timeline, now.step, now.frame));
    FigureLayout *layout = &dialog->choices.layout;
    const FigureMemory *memory = &dialog->editor->document.scene.view.figure;
    if (memory->panel != PANEL_UNSET) {
        const FigureLayout before = *layout;
        *layout = layout_recall(memory);
        layout->strip = before.strip;
        layout->film = before.film;
    }
    dialog->used = dialog->stale = true;
    dialog->status = sentence("%s", status);
    dialog->choices.refused.kind = ERROR_NONE;
    notices_clear(dialog->editor->notices);
    ui_focus(dialog->editor->ui, "export.save");
}

bool export_dialog_is_shown(const ExportDialog *dialog) {
    return dialog->files->dialogs->shown == &dialog->dialog;
}

Choices *export_dialog_choices(ExportDialog *dialog) {
    return &dialog->choices;
}

void export_dialog_suggest_theme(ExportDialog *dialog, ThemeKind theme) {
    if (!dialog->used)
        dialog->choices.layout.theme = theme;
}

ExportDialog *export_dialog_new(Exporter *exporter, FileCommands *files) {
    ExportDialog *dialog = NEW(ExportDialog, 1);
    *dialog = (ExportDialog){.dialog = {export_dialog},
                             .saving = {save_to},
                             .exporter = exporter,
                             .files = files,
                             .editor = files->room->editor,
                             .choices.layout.scale = 1};
    return dialog;
}
