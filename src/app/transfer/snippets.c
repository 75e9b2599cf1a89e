#include "app/transfer/dialogs.h"

#include <ctype.h>
#include <string.h>

enum { TAB_WIDTH = 4 };

// A line that is too long wraps under its own indent.
static void list_code(Ui *ui, Rect box, const char *code) {
    const Font font = font_mono(14);
    const double space = draw_text_width(ui->list, font, "0");
    *ui_slot(ui, "take.text") += 60 * (ui_take_key(ui, KEY_DOWN) - ui_take_key(ui, KEY_UP));
    Scroll scroll = ui_scroll_begin(ui, "take.text", box);
    cut_right(&scroll.content, 14);
    for (const char *line = code; *line; line += strcspn(line, "\n") + 1) {
        const size_t indent = strspn(line, " \t");
        const Label text = label("%.*s", (int)strcspn(line + indent, "\n"), line + indent);
        const bool comment = text.text[0] == '/' ||
                             (strchr("*#", text.text[0]) && !isalpha((unsigned char)text.text[1]));
        Rect room = scroll.content;
        cut_left(&room, fmin(room.w / 4, (double)indent * space * (*line == '\t' ? TAB_WIDTH : 1)));
        const double height = draw_paragraph(ui->list, room, font,
                                             comment ? ui->theme->soft : ui->theme->ink, text.text);
        cut_top(&scroll.content, fmax(height, paragraph_leading(font)));
    }
    ui_scroll_end(ui, &scroll);
}

static void snippets_dialog(Dialog *dialog, Dialogs *dialogs, Ui *ui) {
    static const char *const titles[TAKEAWAY_COUNT] = {N_("Both"), N_("A straight course"),
                                                       N_("Any path")};
    Snippets *snippets = OWNER_OF(dialog, Snippets, dialog);
    Rect room = dialog_begin(dialogs, tr("Code for your game"), vec(960, 760));
    Rect row = {0};
    for (int i = 0; i < LANGUAGE_COUNT; i++)
        if (dialog_button(ui, &room, &row, label("take.%s", code_language_at(i)->name).text,
                          code_language_at(i)->title, look_chosen(i == snippets->language)))
            snippets->language = i;
    row.w = 0;
    for (Takeaway i = 0; i < TAKEAWAY_COUNT; i++)
        if (dialog_button(ui, &room, &row, label("take.%s", takeaway_names[i]).text, tr(titles[i]),
                          look_chosen(i == snippets->which)))
            snippets->which = i;
    const CodeLanguage *language = code_language_at(snippets->language);
    Text code = {0};
    takeaway_write(language, snippets->which, &code);
    cut_left(&row, fmax(0, row.w - ui_button_width(ui, tr("Copy the code")) - 1));
    const bool copied =
        dialog_button(ui, &room, &row, "take.copy", tr("Copy the code"), LOOK_PLAIN);
    cut_top(&room, 10);
    list_code(ui, room, code.bytes);
    if (copied)
        notices_copy(
            snippets->files->room->editor->notices, &code,
            say_plain("Copied the code in {language}.", AS_TEXT("language", language->title)));
    text_free(&code);
}

void snippets_show(Snippets *snippets) {
    dialogs_show(snippets->files->dialogs, &snippets->dialog, snippets_dialog);
}
