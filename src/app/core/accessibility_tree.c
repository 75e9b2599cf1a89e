#include "app/core/app.h"

#include "view/pages/page.h"

static void add_member(Text *json, const char *name, const char *text) {
    text_add(json, ",\"%s\":", name);
    json_add_string(json, text);
}

static const char *const role_names[] = {
    [ROLE_SURFACE] = "button",    [ROLE_BUTTON] = "button", [ROLE_TAB] = "tab",
    [ROLE_SLIDER] = "slider",     [ROLE_FIELD] = "field",   [ROLE_CODE] = "code",
    [ROLE_CHECKBOX] = "checkbox", [ROLE_MENU] = "menu",     [ROLE_MENU_ITEM] = "item",
    [ROLE_FOLD] = "fold",         [ROLE_HANDLE] = "handle", [ROLE_ROW] = "row"};

// The Words of platform/web/page/mirror.js.
static void add_page_words(Text *json) {
    // Translators: a screen reader speaks the first eight. The rest are messages in a browser.
    static const char *const words[][2] = {
        {"heading", N_("leadshot: how to aim at a moving target")},
        {"canvas", N_("The screen. Its controls and its words follow.")},
        {"writing", N_("All the words on the screen")},
        {"tabs", NC_("a group of tabs", "Views")},
        {"choices", NC_("a menu", "Choices")},
        {"handle", NC_("a point that can be dragged", "handle")},
        {"editor", N_("code editor")},
        {"nudge", N_("Move it with the arrow keys")},
        {"failed", N_("leadshot cannot continue. Reload the page.")},
        {"tooLarge", N_("{file}: cannot be read: it is larger than the limit of 64 MiB")},
        {"unreadable", N_("{file}: cannot be read: it is a folder, or the browser refused")},
        {"notCopied", N_("Nothing was copied: the browser refused.")},
        {"notPasted", N_("The browser did not allow the clipboard to be read. Paste with the "
                         "keyboard, or drop the file here.")}};
    text_add(json, ",\"words\":{\"language\":\"%s\"", language_now()->code);
    for (int i = 0; i < COUNT(words); i++)
        add_member(json, words[i][0], tr(words[i][1]));
    text_add(json, "}");
}

static void add_control(Text *json, const Control *control, double scale) {
    const Rect box = control->box;
    text_add(json, "{\"role\":\"%s\",\"on\":%s,\"disabled\":%s,\"box\":[%ld,%ld,%ld,%ld]",
             role_names[control->role], control->on ? "true" : "false",
             control->disabled ? "true" : "false", lround(box.x * scale), lround(box.y * scale),
             lround(box.w * scale), lround(box.h * scale));
    add_member(json, "name", control->name.text);
    add_member(json, "label", control->label.text[0] ? control->label.text : control->name.text);
    add_member(json, "value", control->value.text);
    text_add(json, "}");
}

static void add_writing(Text *json, const DrawList *list) {
    Text lines = {0};
    for (const DrawItem *item = list->items; item < list->items + list->item_count; item++) {
        if (item->kind != DRAW_TEXT)
            continue;
        text_add_bytes(&lines, list->letters + item->first, (size_t)item->count);
        text_add_bytes(&lines, "\n", 1);
    }
    add_member(json, "text", text_string(&lines));
    text_free(&lines);
}

// What is wrong with a script matters more than what its last run did.
static Sentence sentence_to_read(App *app) {
    const bool homework = app_screen(app)->homework;
    if (homework && !app->session.shown.slide)
        return (Sentence){0};
    const Stage stage = homework ? slide_attempt_stage(&app->session.shown) : app_stage(app);
    const ScriptError error = stage_first_script_error(&stage);
    return error.fault                 ? script_error_with_line(error)
           : stage.conceal || homework ? (Sentence){0}
                                       : page_sentence(&stage);
}

void accessibility_tree_write(App *app, Text *json) {
    const Ui *ui = &app->ui;
    const char *between = "";
    text_add(json, "{\"controls\":[");
    for (int i = 0; i < ui->controls.count; i++) {
        const Control *control = &ui->controls.at[i];
        if (!control_is_spoken(control))
            continue;
        text_add(json, "%s", between);
        add_control(json, control, app_scale(app));
        between = ",";
    }
    text_add(json, "]");
    if (ui_editing(ui)) {
        text_add(json, ",\"edit\":{\"caret\":%d,\"anchor\":%d", ui->edit.caret, ui->edit.anchor);
        text_add(json, ",\"top\":%ld,\"takesTab\":%s",
                 lround(ui->edit.caret_box.y * app_scale(app)),
                 ui->edit.takes_tab ? "true" : "false");
        add_member(json, "text", ui->edit.text);
        text_add(json, "}");
    }
    add_member(json, "focus", ui->focus.text);
    add_member(json, "sentence", sentence_to_read(app).text);
    add_member(json, "notice", app->notices.shown.text.text);
    add_writing(json, &app->list);
    add_page_words(json);
    text_add(json, ",\"unkept\":%s}", store_at_risk(&app->store) ? "true" : "false");
}
