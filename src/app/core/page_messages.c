#include "app/core/app.h"

#include "app/core/history.h"
#include "app/core/shell.h"
#include "app/transfer/linking.h"
#include "ui/edit.h"

#include <string.h>

static void focus(App *app, const char *name) {
    if (!name_is(&app->ui.focus, name))
        ui_focus(&app->ui, name);
    // The first may only scroll it into view, or hand over the field that was left.
    app_pass(app, (Input){0}, false);
    app_pass(app, (Input){0}, false);
}

// Whether a place in the text is between letters.
static bool is_boundary(const char *text, int at) {
    return at >= 0 && at <= (int)strlen(text) && (text[at] & 0xC0) != 0x80;
}

// As if the part that differs were selected and typed over, so that the field's own rules apply.
// An on-screen keyboard has no other way to send Enter and Backspace.
static void type_difference(App *app, const PageMessage *message) {
    Edit *edit = &app->ui.edit;
    const Replacement change = edit_difference(edit->text, message->text, message->caret);
    Text typed = {0};
    text_add_bytes(&typed, message->text + change.from, (size_t)change.inserted);
    const bool backspace = change.removed == 1 && change.inserted == 0 &&
                           edit->caret == change.from + 1 && edit->anchor == edit->caret;
    edit->anchor = backspace ? edit->anchor : change.from;
    edit_move(edit, change.from + change.removed, true);
    app_pass(app,
             change.inserted == 0                           ? (Input){.key = KEY_BACKSPACE}
             : edit->code && strcmp(typed.bytes, "\n") == 0 ? (Input){.key = KEY_ENTER}
                                                            : (Input){.text = typed.bytes},
             false);
    text_free(&typed);
}

static void type(App *app, const PageMessage *message) {
    Edit *edit = &app->ui.edit;
    const Edit before = *edit;
    if (!ui_editing(&app->ui))
        return;
    edit->takes_tab |= edit->code;
    if (strcmp(edit->text, message->text) != 0)
        type_difference(app, message);
    if (strcmp(edit->text, before.text) == 0) {
        edit->caret = before.caret;
        edit->anchor = before.anchor;
    }
    if (strcmp(edit->text, message->text) == 0 && is_boundary(edit->text, message->caret) &&
        is_boundary(edit->text, message->anchor)) {
        edit->anchor = message->anchor;
        edit_move(edit, message->caret, true);
    }
}

static void visit(App *app, const Language *linked) {
    workspace_speak(&app->workspace, linked);
    app_offer_unsaved(app);
    app_keep(app);
}

static void follow_link(App *app, const char *address) {
    Error error;
    if (strstr(address, "embed="))
        embed_open(app, address);
    else if (text_starts_with(address, "#lang=") && !strchr(address, '&'))
        visit(app, link_language(address));
    else if (linking_open(&app->navigator, address, &error))
        app->dialogs.shown = NULL;
    else
        notices_insist(&app->notices, say_plain("{cause}. What you see is not what was linked.",
                                                AS_TEXT("cause", error.message))
                                          .text);
}

void page_message_run(App *app, const PageMessage *message) {
    switch (message->kind) {
    case PAGE_FOCUS:
        focus(app, message->text);
        break;
    case PAGE_PRESS:
        focus(app, message->text);
        if (name_is(&app->ui.focus, message->text) && !ui_editing(&app->ui))
            app_pass(app, (Input){.key = KEY_SPACE}, false);
        break;
    case PAGE_TYPE:
        type(app, message);
        break;
    case PAGE_VISIT:
        visit(app, NULL);
        break;
    case PAGE_LINK:
        follow_link(app, message->text);
        break;
    case PAGE_RELOAD:
    case PAGE_RETURN:
        history_restore(app, message->text, message->kind == PAGE_RELOAD);
        break;
    case PAGE_KEEP:
        app_keep(app);
        break;
    case PAGE_COMPLAIN:
        notices_complain_of(&app->notices, message->text);
        break;
    case PAGE_WINDOWED:
        // Esc never reaches a page that fills the screen.
        if (app_screen(app)->presenting)
            go_to_screen(&app->navigator, app_screen(app)->behind);
        app->window_requests.full_screen = app->settled.full_screen = false;
        break;
    }
    app->stale = true;
}
