#include "app/commands/command.h"

#include "app/dialogs/languages.h"
#include "base/memory.h"
#include "scene/keys/acts.h"
#include "view/inspector/inspector.h"

#include <string.h>

static const char SEARCH[] = "field.find";

typedef enum FoundKind { FOUND_SETTING, FOUND_METHOD, FOUND_COMMAND, FOUND_LANGUAGE } FoundKind;

typedef struct Found {
    FoundKind kind;
    int index;       // of the offer, the method or the language
    const char *key; // of the setting, the method or the command
    Label title;
    Label aside; // its section or its shortcut
    Sentence help;
    bool usable;
    Match match;
} Found;

typedef struct Finds {
    const Search *search;
    Found *at;
    int count, capacity;
} Finds;

static Label row_name(const Found *found) {
    static const char *const kinds[] = {[FOUND_SETTING] = "setting",
                                        [FOUND_METHOD] = "method",
                                        [FOUND_COMMAND] = "command",
                                        [FOUND_LANGUAGE] = "language"};
    return label("find.%s.%s", kinds[found->kind], found->key);
}

// Those that can be used come first, and then the better matches.
static bool comes_before(const Found *a, const Found *b) {
    return a->usable != b->usable ? a->usable : a->match < b->match;
}

// `choices` may be NULL, or a setting whose choices are searched too.
static void consider(Finds *finds, const Terms *terms, Found found, const Param *choices) {
    Text more = {0};
    text_add(&more, "%s %s %s", found.aside.text, found.help.text, found.key);
    for (int i = 0; choices && param_choice(choices, i); i++)
        text_add(&more, " %s %s", param_choice_title(terms, choices, i).text,
                 param_choice(choices, i));
    found.match = search_match(finds->search, found.title.text, more.bytes);
    text_free(&more);
    // "Bullet speed" is the row Speed in the section Bullet.
    if (found.match == MATCH_ELSEWHERE && found.kind == FOUND_SETTING &&
        search_match(finds->search, label("%s %s", found.aside.text, found.title.text).text, "") ==
            MATCH_WHOLE_TITLE)
        found.match = MATCH_WHOLE_TITLE;
    if (found.match == MATCH_NONE)
        return;
    GROW(finds->at, finds->capacity, finds->count + 1);
    int place = finds->count++;
    for (; place > 0 && comes_before(&found, &finds->at[place - 1]); place--)
        finds->at[place] = finds->at[place - 1];
    finds->at[place] = found;
}

static void add_methods(Finds *finds, const Terms *terms, const Offer *menu) {
    for (int row = 0; row < SOLVER_COUNT; row++)
        consider(finds, terms,
                 (Found){.kind = FOUND_METHOD,
                         .index = row,
                         .key = solver_at(row)->name,
                         .title = param_choice_title(terms, menu->param, row),
                         .aside = menu->title,
                         .help = param_choice_help(terms, menu->param, row),
                         .usable = true},
                 NULL);
}

static bool is_offered(const Offers *offers, const Param *param) {
    for (int i = 0; i < offers->count; i++)
        if (offers->at[i].param == param)
            return true;
    return false;
}

static void add_settings(Finds *finds, const Scene *scene, const Offers *offers) {
    const Terms *terms = &scene->terms;
    for (int i = 0; i < offers->count; i++) {
        const Offer *offer = &offers->at[i];
        const bool methods = offer->param == param_find("solver.name");
        consider(finds, terms,
                 (Found){.kind = FOUND_SETTING,
                         .index = i,
                         .key = offer->key.text,
                         .title = offer->title,
                         .aside = offer->section,
                         .help = param_help(terms, offer->param),
                         .usable = true},
                 methods ? NULL : offer->param);
        if (methods)
            add_methods(finds, terms, offer);
    }
    for (int row = 0; row < param_count(); row++) {
        const Param *param = param_at(row);
        if (param->type != PARAM_POINTS && !key_acts(scene, (Key){param, 0}) &&
            !is_offered(offers, param))
            consider(finds, terms,
                     (Found){.kind = FOUND_SETTING,
                             .key = param->key,
                             .title = param_label(terms, param),
                             .aside = say_label(terms, "Not in this scene"),
                             .help = param_help(terms, param)},
                     param);
    }
}

// A lesson has its own Undo and Save, for instance, which rest while a scene's are at work.
static bool has_usable_namesake(const Finds *finds, const char *title) {
    for (int i = 0; i < finds->count; i++)
        if (finds->at[i].usable && strcmp(finds->at[i].title.text, title) == 0)
            return true;
    return false;
}

static void add_commands(Finds *finds, const Stage *stage, bool usable) {
    const Terms *terms = &stage->scene->terms;
    for (int index = 0; command_group(index); index++) {
        const CommandGroup *group = command_group(index);
        for (int i = 0; i < group->count; i++) {
            const Command *command = &group->commands[i];
            const CommandFace face = command_face(stage, command->name);
            if (face.enabled != usable || (!usable && has_usable_namesake(finds, face.label)))
                continue;
            consider(finds, terms,
                     (Found){.kind = FOUND_COMMAND,
                             .key = command->name,
                             .title = label("%s", face.label),
                             .aside = usable ? label("%s", face.keys.text)
                                             : say_label(terms, "Not available now"),
                             .help = sentence("%s", face.help),
                             .usable = usable},
                     NULL);
        }
    }
}

// The word "language" in any of them finds them all.
static void add_languages(Finds *finds) {
    Text words = {0};
    for (int row = 0; language_at(row); row++) {
        const Language *before = language_use(language_at(row));
        text_add(&words, "%s%s", row > 0 ? " · " : "", tr("Language"));
        language_use(before);
    }
    for (int row = 0; language_at(row); row++)
        consider(finds, terms_default(),
                 (Found){.kind = FOUND_LANGUAGE,
                         .index = row,
                         .key = language_at(row)->code,
                         .title = label("%s", language_at(row)->name),
                         .help = sentence("%s", words.bytes),
                         .usable = true},
                 NULL);
    text_free(&words);
}

// `ready` marks the row that Enter would pick.
static bool draw_row(Ui *ui, Rect *room, const Found *found, bool ready) {
    const Theme *theme = ui->theme;
    const Font font = font_regular(13);
    const double height = paragraph_height(ui->list, font, found->help.text, room->w - 32);
    Rect row = rect_inset(cut_top(room, ceil(height) + 36), 4, 2);
    cut_right(&row, 8);
    const Touch touch =
        ui_control(ui, row_name(found).text, row,
                   (Description){ROLE_BUTTON, found->title.text, .value = found->help.text,
                                 .disabled = !found->usable});
    if (found->usable && (touch.hover || touch.focus || ready))
        draw_box(ui->list, row, 6, touch.hover ? theme->hover : theme->control);
    ui_mark(ui, touch, rect_inset(row, 2, 2), 4, found->usable ? CURSOR_HAND : CURSOR_ARROW);
    row = rect_inset(row, 8, 4);
    Rect head = cut_top(&row, 22);
    cut_right(
        &head,
        6 + draw_text_in(ui->list, head, ALIGN_RIGHT, font, theme->soft, found->aside.text).w);
    draw_text_in(ui->list, head, ALIGN_LEFT, found->usable ? font_bold(15) : font_regular(15),
                 found->usable ? theme->ink : theme->soft, found->title.text);
    row.w = room->w - 32;
    draw_paragraph(ui->list, row, font, theme->soft, found->help.text);
    return found->usable && touch.clicked;
}

static void use(App *app, const Stage *stage, const Offers *offers, const Found *found) {
    Ui *ui = &app->ui;
    ui_focus(ui, "");
    if (found->kind == FOUND_SETTING)
        inspector_reveal(ui, stage, &offers->at[found->index]);
    else if (found->kind == FOUND_METHOD)
        stage_set(stage, "solver.name", found->index);
    else if (found->kind == FOUND_LANGUAGE)
        languages_choose(language_at(found->index), &app->workspace, &app->store, &app->notices);
    else
        stage_command(stage, found->key);
}

// Returns the one that was picked, or NULL.
static const Found *draw_finds(Ui *ui, const Finds *finds, Rect box, bool entered) {
    const bool ready = !search_is_empty(finds->search) && finds->count > 0 && finds->at[0].usable;
    const Found *picked = ready && entered ? &finds->at[0] : NULL;
    Scroll scroll = ui_scroll_begin(ui, "find.list", box);
    for (int i = 0; i < finds->count; i++)
        if (draw_row(ui, &scroll.content, &finds->at[i], i == 0 && ready && ui_editing(ui)))
            picked = &finds->at[i];
    if (finds->count == 0)
        draw_paragraph(ui->list, rect_inset(box, 12, 8), font_regular(15), ui->theme->soft,
                       tr("No setting or command has those words."));
    ui_scroll_end(ui, &scroll);
    return picked;
}

static void finder_dialog(Dialog *dialog, Dialogs *dialogs, Ui *ui) {
    Finder *finder = OWNER_OF(dialog, Finder, dialog);
    // Slides and the game have no inspector.
    const bool inspected = ui_had(ui, "settings.all") || ui_had(ui, "pane.settings");
    Rect box = dialog_begin(dialogs, tr("Find a setting or command"), vec(620, 560));
    const SearchEvent event =
        ui_search(ui, SEARCH, rect_inset(cut_top(&box, fmax(34, ui_row_height(ui))), 4, 0),
                  tr("For example: gravity, Newton, export"), &finder->search);
    cut_top(&box, 8);
    if (event.changed)
        *ui_slot(ui, "find.list") = 0;
    Offers offers = inspected ? inspector_offers(ui, dialogs->stage) : (Offers){0};
    Finds finds = {.search = &finder->search};
    if (inspected)
        add_settings(&finds, dialogs->stage->scene, &offers);
    add_commands(&finds, dialogs->stage, true);
    add_languages(&finds);
    add_commands(&finds, dialogs->stage, false);
    const Found *picked = draw_finds(ui, &finds, box, event.entered);
    if (event.down || ui_take_key(ui, KEY_DOWN))
        ui_move_focus(ui, 1);
    else if (!ui_editing(ui) && ui_take_key(ui, KEY_UP))
        ui_move_focus(ui, -1);
    if (picked)
        use(OWNER_OF(finder, App, finder), dialogs->stage, &offers, picked);
    else if (event.entered)
        ui_focus(ui, SEARCH);
    if (picked || event.escaped)
        dialogs->shown = NULL;
    free(finds.at);
    free(offers.at);
}

void finder_show(App *app) {
    app->finder = (Finder){.dialog = {finder_dialog}};
    app->dialogs.shown = &app->finder.dialog;
    *ui_slot(&app->ui, "find.list") = 0;
    ui_focus(&app->ui, SEARCH);
}
