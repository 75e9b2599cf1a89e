#include "app/dialogs/languages.h"

#include "ui/menu.h"
#include "ui/widgets.h"

static Name control_name(const Language *language) {
    return name_of(label("language.%s", language->code).text);
}

const Language *languages_in_menu(Ui *ui) {
    const Language *picked = NULL;
    for (int row = 0; language_at(row); row++) {
        const Language *language = language_at(row);
        if (ui_menu_item(ui, (MenuItem){.name = control_name(language),
                                        .label = label("%s", language->name),
                                        .heading = row == 0 ? tr("Language") : NULL,
                                        .on = language == language_now()}))
            picked = language;
    }
    return picked;
}

const Language *languages_in_row(Ui *ui, Rect row) {
    const Language *picked = NULL;
    for (int i = 0; language_at(i); i++) {
        const Language *language = language_at(i);
        if (ui_button(ui, control_name(language).text,
                      cut_left(&row, ui_button_width(ui, language->name)), language->name,
                      language == language_now() ? LOOK_CHOSEN : LOOK_PLAIN))
            picked = language;
        cut_left(&row, 6);
    }
    return picked;
}

void languages_choose(const Language *language, Workspace *workspace, Store *store,
                      Notices *notices) {
    if (!language)
        return;
    workspace->languages.chosen = language;
    workspace->languages.asked = NULL;
    workspace_speak(workspace, NULL);
    // It is in the language before. One that must be closed by hand is too important to drop.
    if (isfinite(notices_due(notices)))
        notices_clear(notices);
    if (!workspace_store(workspace, store))
        notices_complain(notices, &store->cause);
}
