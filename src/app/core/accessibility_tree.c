#include "app/core/accessibility_tree.h"

#include "scene/json/json.h"
#include "view/kit/scripts.h"
#include "view/pages/page.h"

static void add_member(Text *json, const char *name, const char *text) {
    text_add(json, ",\"%s\":", name);
    json_add_string(json, text);
}

static const char *role_name(Role role) {
    switch (role) {
    case ROLE_SURFACE:
    case ROLE_BUTTON:
        break;
    case ROLE_TAB:
        return "tab";
    case ROLE_SLIDER:
        return "slider";
    case ROLE_FIELD:
        return "field";
    case ROLE_CODE:
        return "code";
    case ROLE_CHECKBOX:
        return "checkbox";
    case ROLE_MENU:
        return "menu";
    case ROLE_MENU_ITEM:
        return "item";
    case ROLE_FOLD:
        return "fold";
    case ROLE_HANDLE:
        return "handle";
    case ROLE_ROW:
        return "row";
    }
    return "button";
}

static void add_control(Text *json, const Control *control, double scale) {
    const Rect box = control->box;
    text_add(json, "{\"role\":\"%s\",\"on\":%s,\"disabled\":%s,\"box\":[%ld,%ld,%ld,%ld]",
             role_name(control->role), control->on ? "true" : "false",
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
    text_add(json, ",\"unkept\":%s}", store_at_risk(&app->store) ? "true" : "false");
}
