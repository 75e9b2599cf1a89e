// Every screen in a made-up language that is 40% longer, and whose every word has an ë. Nothing may
// be left in English, clipped or overlapping. Each screen is also drawn in each real translation,
// where nothing may be clipped or overlapping. Each finding is printed once. With
// LEADSHOT_PICTURES=FOLDER, each screen that has a new finding is saved there.
#include "app/commands/command.h"
#include "app/core/app.h"
#include "app/export/drawing.h"
#include "base/file.h"
#include "base/words/notation.h"
#include "scene/json/json.h"
#include "scene/keys/choices.h"
#include "scene/preset.h"
#include "tests/support/audit.h"
#include "tests/support/made_up.h"
#include "tests/support/scratch.h"
#include "tests/support/user.h"
#include "view/lesson/handout.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

static const Vec2 sizes[] = {{1280, 720}, {390, 844}};

// Symbols of units and of functions, proper names, the languages' own names, and what these tests
// type or open.
static const char kept_words[] =
    " px mm km min sin cos tan leadshot Python JavaScript GDScript English Español Deutsch "
    "Language Idioma Sprache test Ada ";

static Text seen;
static int findings;

static int make_language(void **state) {
    const int failed = made_up_begin(state);
    language_use(&made_up);
    return failed;
}

static int drop_language(void **state) {
    text_free(&seen);
    return made_up_end(state);
}

TEST_GROUP(make_language, drop_language)

// Texts that differ only in their numbers count as one.
static bool first_time(const char *kind, const char *text) {
    Text key = {0};
    text_add(&key, "\n%s ", kind);
    for (; *text; text++)
        if (!isdigit((unsigned char)*text))
            text_add_bytes(&key, text, 1);
    text_add(&key, "\n");
    const bool first = !strstr(text_string(&seen), key.bytes);
    if (first)
        text_add(&seen, "%s", key.bytes);
    text_free(&key);
    return first;
}

static void finish(void) {
    const int count = findings;
    findings = 0;
    assert_int_equal(count, 0);
}

static bool is_letter(const char *at) {
    return isalpha((unsigned char)*at) || ((unsigned char)*at == 0xC3 && at[1] != "×"[1]);
}

// A key, a placeholder given as an example, a file's name, an option or an address.
static bool is_id(const char *token) {
    // A slide's placeholder, and the quoted name of a label.
    const char *quoted = text_starts_with(token, "“") ? token + strlen("“") : "";
    if (*token == '{' || label_find(label("%.*s", (int)strcspn(quoted, "”"), quoted).text) >= 0)
        return true;
    for (const char *at = token; *at; at++)
        if (strchr("._", *at) && isalpha((unsigned char)at[1]))
            return true;
    return *token == '/' || strstr(token, "--") || strstr(token, "://");
}

// Appends each English word and each number with a decimal point. The name of a format, the version
// and the example of what a program prints keep their points.
static void read_token(const char *token, Text *english) {
    if (is_id(token) || strstr(token, "gap=431.5") || strstr(token, "16.16") ||
        strstr(token, LEADSHOT_VERSION))
        return;
    for (const char *at = token; *at;) {
        int length = 0;
        while (is_letter(at + length))
            length += (unsigned char)at[length] == 0xC3 ? 2 : 1;
        const Label word = label(" %.*s ", length, at);
        if (length > 1 && strpbrk(word.text, "abcdefghijklmnopqrstuvwxyz") &&
            !strstr(word.text, "ë") && !strstr(kept_words, word.text) &&
            !text_starts_with(at + length, "…"))
            text_add(english, " %.*s", length, at);
        if (isdigit((unsigned char)at[0]) && at[1] == '.' && isdigit((unsigned char)at[2]))
            text_add(english, " (a decimal point)");
        at += max_int(length, 1);
    }
}

static void read_text(const char *where, const char *kind, const char *text) {
    if (language_now() != &made_up)
        return;
    Text english = {0};
    // A method's id stands alone, or last after a colon.
    const char *colon = strrchr(text, ':'), *last = colon ? colon + 1 + (colon[1] == ' ') : text;
    const char *end = text + strlen(text);
    for (int i = 0; i < SOLVER_COUNT; i++)
        end = strcmp(last, solver_at(i)->name) == 0 ? last : end;
    for (const char *at = text; at < end;) {
        const int length = (int)strcspn(at, " \n" FORMULA_OPEN);
        read_token(label("%.*s", length, at).text, &english);
        at += max_int(1, length > 0 ? length : formula_length(at));
    }
    if (english.length > 0 && first_time("English", english.bytes)) {
        fprintf(stderr, "%s: untranslated %s \"%s\":%s\n", where, kind, text, english.bytes);
        findings++;
    }
    text_free(&english);
}

static void save_picture(Painter *painter, const DrawList *list, const char *where) {
    const char *folder = getenv("LEADSHOT_PICTURES");
    Text png = {0};
    Error error;
    if (folder && !(figure_encode(painter, list, 1, FIGURE_PNG, NULL, &png, &error) &&
                    file_write(label("%s/%s", folder, file_name_from(where, ".png").text).text,
                               png.bytes, (size_t)png.length, &error)))
        fail_msg("%s", error.message);
    text_free(&png);
}

static void read_picture(Painter *painter, const DrawList *list, const char *place) {
    const Label name = label("%s in %s", place, language_now()->code);
    const char *where = name.text;
    const int before = findings;
    for (const DrawItem *item = list->items; item < list->items + list->item_count; item++)
        if (item->kind == DRAW_TEXT && item->font.face != FACE_MONO &&
            item->font.face != FACE_ITALIC)
            read_text(where, "text", list->letters + item->first);
    Text flaws = {0};
    audit_flaws(list, &flaws);
    audit_marks(list, &flaws);
    for (const char *line = text_string(&flaws); *line; line = strchr(line, '\n') + 1) {
        const Sentence flaw = sentence("%.*s", (int)strcspn(line, "\n"), line);
        if (first_time("flaw", flaw.text)) {
            fprintf(stderr, "%s: %s\n", where, flaw.text);
            findings++;
        }
    }
    text_free(&flaws);
    if (findings > before)
        save_picture(painter, list, where);
}

static void read_spoken(App *app, const char *where) {
    const Controls *controls = &app->ui.controls;
    for (const Control *control = controls->at; control < controls->at + controls->count;
         control++) {
        if (!control_is_spoken(control))
            continue;
        read_text(where, label("label of %s", control->name.text).text, control->label.text);
        if (control->role != ROLE_CODE && control->role != ROLE_FIELD)
            read_text(where, label("value of %s", control->name.text).text, control->value.text);
    }
    Text json = {0};
    accessibility_tree_write(app, &json);
    cJSON *tree = cJSON_Parse(json.bytes);
    assert_non_null(tree);
    read_text(where, "spoken sentence",
              cJSON_GetStringValue(cJSON_GetObjectItem(tree, "sentence")));
    cJSON_Delete(tree);
    text_free(&json);
    read_text(where, "window title", app_window_title(app).text);
}

static void read_tip(User *user, const char *where, Name name) {
    Ui *ui = &user->app->ui;
    user_draw(user);
    read_text(where, label("tip of %s", name.text).text, ui->tips.text.text);
    ui->tips.toured = name_of("");
    ui_hide_tip(ui);
}

static void read_tips(User *user, const char *where) {
    Ui *ui = &user->app->ui;
    const Name focus = ui->focus;
    for (int i = 0; i < ui->controls.count && !ui_editing(ui); i++) {
        const Control control = ui->controls.at[i];
        if (!control.explained || control.covered || !first_time("tip", control.name.text))
            continue;
        ui->focus = control.name;
        ui->tips.focused_since = -INFINITY;
        read_tip(user, where, control.name);
        if (ui_editing(ui))
            user_press(user, "Esc");
    }
    ui->focus = focus;
    for (int i = 0; i < ui->tips.notes.count; i++) {
        const Name name = ui->tips.notes.at[i].name;
        if (!first_time("note", name.text))
            continue;
        ui->tips.toured = name;
        read_tip(user, where, name);
    }
}

static Label place_name(const User *user, const char *what) {
    return label("%s at %.0f", what, user->app->devices.window.x);
}

// Takes up each real translation in turn, and last the made-up one. Starts at 1.
static bool use_language(int turn) {
    if (turn > 1 && !language_at(turn - 1))
        return false;
    language_use(language_at(turn) ? language_at(turn) : &made_up);
    return true;
}

static void look(User *user, const char *what) {
    const Label where = place_name(user, what);
    assert_ptr_equal(language_now(), &made_up);
    // A shorter text must not pull back what has been scrolled.
    Slot slots[UI_SLOTS];
    memcpy(slots, user->app->ui.slots, sizeof slots);
    for (int turn = 1; use_language(turn); turn++) {
        memcpy(user->app->ui.slots, slots, sizeof slots);
        user_settle(user);
        read_picture(user->painter, &user->app->list, where.text);
    }
    read_spoken(user->app, where.text);
    read_tips(user, where.text);
}

// Also at all that scrolls, down to its end.
static void look_through(User *user, const char *what) {
    Ui *ui = &user->app->ui;
    look(user, what);
    for (int i = 0; i < ui->controls.count; i++) {
        Name slot = ui->controls.at[i].name;
        char *ending = strrchr(slot.text, '.');
        if (ui->controls.at[i].covered || !ending || strcmp(ending, ".bar") != 0)
            continue;
        *ending = '\0';
        for (int page = 1; page < 20; page++) {
            const double before = *ui_slot(ui, slot.text);
            *ui_slot(ui, slot.text) += 400;
            look(user, label("%s, %s %d down", what, slot.text, page).text);
            if (*ui_slot(ui, slot.text) < before + 400)
                break;
        }
        *ui_slot(ui, slot.text) = 0;
        user_draw(user);
    }
}

static Name next_to_open(const User *user, Role role) {
    const Controls *controls = &user->app->ui.controls;
    for (const Control *control = controls->at; control < controls->at + controls->count; control++)
        if (control->role == role && control->reach == REACH_KEYS && !control->covered &&
            !control->disabled && !control->on && !text_starts_with(control->name.text, "page.") &&
            first_time(place_name(user, control->name.text).text, ""))
            return control->name;
    return name_of("");
}

// Opens each fold, menu and tab that has not been opened at this size.
static void explore(User *user, const char *what) {
    static const Role roles[] = {ROLE_FOLD, ROLE_MENU, ROLE_TAB};
    look_through(user, what);
    for (int i = 0; i < COUNT(roles); i++) {
        const Name name = next_to_open(user, roles[i]);
        if (!name.text[0])
            continue;
        ui_focus(&user->app->ui, name.text);
        user_press(user, "Enter");
        look_through(user, label("%s, %s", what, name.text).text);
        if (user->app->ui.popup.owner.text[0])
            user_press(user, "Esc");
        i = -1;
    }
}

static User start(const char *preset, Vec2 size) {
    User user = user_start(preset, (int)size.x, (int)size.y, NULL);
    app_follow_preferences(user.app, (SystemPreferences){.still = true, .fingers = size.x < 500});
    language_use(&made_up);
    user_draw(&user);
    return user;
}

static void run(User *user, const char *command) {
    assert_non_null(command_find(command));
    command_run(user->app, command);
    app_settle(user->app);
    user_draw(user);
}

static void let_it_end(User *user) {
    for (int i = 0; i < 600 && (playback_moving(&user->app->editor.playback) ||
                                game_moving(&user->app->play_session.game) ||
                                slide_attempt_moving(&user->app->session.shown));
         i++)
        app_frame(user->app, user->now += 0.1);
}

TEST(pages) {
    static const char *const commands[] = {"page.explore", "settings.all", "page.play", "page.race",
                                           "page.map",     "beside",       "present"};
    for (int size = 0; size < COUNT(sizes); size++)
        for (int i = 0; i < COUNT(commands); i++) {
            User user = start(PRESET_OPENING, sizes[size]);
            run(&user, commands[i]);
            explore(&user, commands[i]);
            user_end(&user);
        }
    finish();
}

static User start_on(ScreenKind screen, Vec2 size) {
    User user = start(PRESET_OPENING, size);
    if (screen_type(screen)->lesson)
        go_to_builtin(&user.app->navigator, 0);
    if (screen_type(screen)->presenting)
        run(&user, "present");
    user_draw(&user);
    return user;
}

// Each command that has not been tried at this size, with the dialog or the notice that it brings.
static void try_commands(ScreenKind screen, Vec2 size) {
    User idle = start_on(screen, size);
    for (int i = 0; command_group(i); i++)
        for (int k = 0; k < command_group(i)->count; k++) {
            const Command *command = &command_group(i)->commands[k];
            if ((command->enabled && !command->enabled(idle.app)) ||
                text_starts_with(command->name, "page.") ||
                text_starts_with(command->name, "language") ||
                !first_time(label("command %.0f", size.x).text, command->name))
                continue;
            User user = start_on(screen, size);
            run(&user, command->name);
            (user.app->dialogs.shown ? explore : look)(&user, command->name);
            user_end(&user);
        }
    user_end(&idle);
}

TEST(dialogs_and_commands) {
    for (int size = 0; size < COUNT(sizes); size++) {
        try_commands(SCREEN_SCENE, sizes[size]);
        try_commands(SCREEN_LESSON, sizes[size]);
        try_commands(SCREEN_PRESENT_LESSON, sizes[size]);
    }
    finish();
}

TEST(export_choices) {
    static const char *const products[] = {"gif", "frames", "strip", "fan", "pdf"};
    for (int size = 0; size < COUNT(sizes); size++) {
        User user = start(PRESET_OPENING, sizes[size]);
        run(&user, "export");
        user_click(&user, "more.export");
        for (int i = 0; i < COUNT(products); i++) {
            user_click(&user, "export.format");
            user_click(&user, label("export.format.%s", products[i]).text);
            look_through(&user, label("exporting %s", products[i]).text);
        }
        user_end(&user);
    }
    finish();
}

TEST(presets) {
    for (int i = 0; i < preset_count(); i++) {
        const char *name = preset_at(i)->name.text;
        User user = start(name, sizes[0]);
        Playback *playback = &user.app->editor.playback;
        user_settle(&user);
        playback_seek(playback, moment_at(playback->timeline, 1, 0));
        look(&user, label("start of %s", name).text);
        playback_seek(playback, moment_end(playback->timeline));
        look(&user, name);
        user_end(&user);
    }
    finish();
}

TEST(settings_of_presets) {
    for (int i = 0; i < preset_count(); i++) {
        User user = start(preset_at(i)->name.text, sizes[0]);
        run(&user, "settings.all");
        // Only a scene that has a control of its own is worth the time.
        bool fresh = false;
        for (int k = 0; k < user.app->ui.controls.count; k++)
            fresh |= first_time("control", user.app->ui.controls.at[k].name.text);
        if (fresh)
            explore(&user, label("settings of %s", preset_at(i)->name.text).text);
        user_end(&user);
    }
    finish();
}

// A class sees a projector. In the window, it may be on a phone.
static void look_at_slide(User *user, const char *what) {
    for (int size = app_screen(user->app)->presenting ? 0 : COUNT(sizes) - 1; size >= 0; size--) {
        app_resize(user->app, sizes[size]);
        look(user, what);
    }
}

static void go_through_slides(bool presenting) {
    for (int i = 0; i < lesson_builtin_find(BUILTIN_LEVELS); i++) {
        User user = start(PRESET_OPENING, sizes[0]);
        Classroom *room = &user.app->classroom;
        go_to_builtin(&user.app->navigator, i);
        if (presenting)
            run(&user, "present");
        for (int slide = 0; slide < room->file.now.lesson.count; slide++) {
            const Label name = label("%s%s %d", presenting ? "presenting " : "",
                                     lesson_builtin_name(i).text, slide + 1);
            classroom_show(room, slide);
            look_at_slide(&user, name.text);
            for (int click = 0;
                 click < 40 && !room->revealed && !room->at_end && room->file.now.slide == slide &&
                 slide + 1 < room->file.now.lesson.count;
                 click++) {
                run(&user, "slide.next");
                let_it_end(&user);
            }
            look_at_slide(&user, label("%s revealed", name.text).text);
        }
        user_end(&user);
    }
    finish();
}

TEST(slides_in_the_window) {
    go_through_slides(false);
}

TEST(slides_presented) {
    go_through_slides(true);
}

TEST(lesson_editor) {
    for (int size = 0; size < COUNT(sizes); size++) {
        User user = start_on(SCREEN_LESSON, sizes[size]);
        explore(&user, "a built-in lesson");
        user_end(&user);
        user = start("by-hand", sizes[size]);
        run(&user, "slide.add");
        explore(&user, "a new lesson");
        user_end(&user);
    }
    finish();
}

TEST(levels) {
    for (int size = 0; size < COUNT(sizes); size++) {
        User user = start(PRESET_OPENING, sizes[size]);
        Game *game = &user.app->play_session.game;
        run(&user, "page.play");
        for (int level = 0; level < game->lesson.count; level++) {
            static const char *const moves[] = {"play.act", "play.call", "play.show"};
            game_start(game, level);
            look(&user, label("level %d", level + 1).text);
            for (int i = 0; i < COUNT(moves); i++) {
                run(&user, moves[i]);
                let_it_end(&user);
                look(&user, label("level %d after %s", level + 1, moves[i]).text);
            }
        }
        user_end(&user);
    }
    finish();
}

// Gives wrong answers until there are no attempts left.
static void answer_badly(User *user, const char *what) {
    look(user, what);
    for (int attempt = 1; attempt <= 3; attempt++) {
        if (user_has(user, "field.answer"))
            user_fill(user, "field.answer", label("%d", attempt).text);
        else if (user_has(user, "handle.aim"))
            run(user, "homework.step");
        let_it_end(user);
        look(user, label("%s, attempt %d", what, attempt).text);
    }
}

TEST(homework) {
    for (int size = 0; size < COUNT(sizes); size++) {
        User user = start(PRESET_OPENING, sizes[size]);
        Lesson lesson = lesson_builtin(0);
        const int count = lesson.count;
        lesson.homework = true;
        go_to_lesson(&user.app->navigator, lesson, document_info("test", NULL), 0);
        look(&user, "homework");
        user_fill(&user, "field.homework.name", "Ada");
        explore(&user, "homework begun");
        for (int slide = 0; slide < count; slide++) {
            Place place = place_now(&user.app->navigator);
            place.slide = slide;
            go_to(&user.app->navigator, place, NULL);
            answer_badly(&user, label("homework %d", slide + 1).text);
        }
        run(&user, "handin");
        look_through(&user, "handing in");
        user_click(&user, "handin.copy");
        look(&user, "hand-in copied");

        User teacher = start_on(SCREEN_LESSON, sizes[size]);
        user_press(&teacher, "Ctrl+V");
        explore(&teacher, "marks");
        user_click(&teacher, "marks.class");
        explore(&teacher, "the class's answers");
        user_end(&teacher);
        user_end(&user);
    }
    finish();
}

static void read_figure(Painter *painter, const char *preset, Panel panel) {
    const Label where = label("%s of %s", panel_choices[panel].name, preset);
    Scene scene;
    Error error;
    assert_true(preset_load(preset, &scene, &error));
    Drawing *drawing = drawing_new((DrawingStart){.layout = {.panel = panel, .scale = 1},
                                                  .scene = &scene,
                                                  .measure = painter_measure(painter)},
                                   &error);
    scene_release(&scene);
    if (!drawing) {
        read_text(where.text, "error", error.message);
        return;
    }
    while (drawing_prepare(drawing) < 1) {
    }
    const Moment moment = drawing_stage(drawing).moment;
    read_picture(painter, drawing_draw(drawing, moment), where.text);
    Text json = {0}, description = {0};
    drawing_notes(drawing, moment, &json, &description);
    read_text(where.text, "description", text_string(&description));
    text_free(&json);
    text_free(&description);
    drawing_free(drawing);
}

TEST(figures) {
    Painter *painter = painter_new();
    for (int turn = 1; use_language(turn); turn++) {
        for (Panel panel = 0; panel < PANEL_WINDOW; panel++)
            read_figure(painter, PRESET_OPENING, panel);
        // The window has shown every preset in every language, so the real ones share these out.
        for (int i = 0; i < preset_count(); i++)
            if (language_now() == &made_up || i % 8 == turn % 8)
                read_figure(painter, preset_at(i)->name.text, PANEL_FIGURE);
    }
    painter_free(painter);
    finish();
}

typedef struct Reader {
    Printer printer;
    Painter *painter;
    Label lesson;
    int pages;
} Reader;

static bool read_page(Printer *printer, const DrawList *page) {
    Reader *reader = OWNER_OF(printer, Reader, printer);
    read_picture(reader->painter, page,
                 label("handout %s, page %d", reader->lesson.text, ++reader->pages).text);
    return true;
}

TEST(handouts) {
    Painter *painter = painter_new();
    for (int turn = 1; use_language(turn); turn++)
        for (int i = 0; i < lesson_builtin_count(); i++) {
            Lesson lesson = lesson_builtin(i);
            Reader reader = {
                {painter_measure(painter), read_page}, painter, lesson_builtin_name(i)};
            // The key does all the slow work again, and has the same kinds of figure.
            Handout *handout = handout_new(&lesson, language_now() == &made_up, &reader.printer);
            while (handout_done(handout) < handout_total(handout))
                assert_true(handout_advance(handout));
            handout_free(handout);
            lesson_release(&lesson);
        }
    painter_free(painter);
    finish();
}
