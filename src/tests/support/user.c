#include "tests/support/user.h"

#include "scene/preset.h"
#include "tests/support/audit.h"

#include <string.h>

User user_start_with(const Scene *scene, int width, int height, const char *home) {
    // For the clipboard and the names of keys.
    SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
    assert_int_equal(SDL_Init(SDL_INIT_VIDEO), 0);
    User user = {.painter = painter_new(), .pointer = {-1, -1}};
    user.app = app_new((AppStart){.scene = scene,
                                  .source.name = "test",
                                  .home = home,
                                  .measure = painter_measure(user.painter),
                                  .window = vec(width, height)});
    app_frame(user.app, 0);
    return user;
}

User user_start(const char *preset, int width, int height, const char *home) {
    Scene scene;
    Error error;
    if (!preset_load(preset, &scene, &error))
        fail_msg("%s", error.message);
    const User user = user_start_with(&scene, width, height, home);
    scene_release(&scene);
    return user;
}

void user_end(User *user) {
    app_free(user->app);
    painter_free(user->painter);
    SDL_Quit();
}

void user_send(User *user, SDL_Event event) {
    app_event(user->app, &event);
    for (int i = 0; i < 3 && app_frame(user->app, user->now) && !user->app->busy; i++) {
    }
}

void user_draw(User *user) {
    user->app->stale = true;
    app_frame(user->app, user->now);
}

void studies_finish(Studies *studies) {
    while (studies_progress(studies) < 1) {
        studies_advance(studies, (Deadline){INFINITY});
        // A map is left to its workers.
        if (studies_progress(studies) < 1)
            SDL_Delay(1);
    }
}

void user_settle(User *user) {
    user_draw(user);
    studies_finish(user->app->editor.studies);
    user_draw(user);
}

int user_wait(User *user, double seconds) {
    int drawn = 0;
    for (int i = 0; i < lround(seconds * 60); i++) {
        user->now += 1.0 / 60;
        drawn += app_frame(user->app, user->now);
    }
    return drawn;
}

bool user_has(const User *user, const char *control) {
    const Control *found = ui_find(&user->app->ui, control);
    return found && !found->covered;
}

static Vec2 middle_of(User *user, const char *control) {
    Ui *ui = &user->app->ui;
    if (ui_find(ui, control)->box.h < 8) {
        // The focus scrolls it into view, and is then taken away, as if the wheel had done it.
        ui_focus(ui, control);
        user_send(user, (SDL_Event){.type = SDL_WINDOWEVENT});
        user_draw(user);
        if (ui_editing(ui))
            user_press(user, "Esc");
    }
    if (ui_find(ui, control)->box.h <= 0)
        fail_msg("the control \"%s\" is out of view", control);
    const Vec2 middle = vec_scale(rect_centre(ui_find(ui, control)->box), app_scale(user->app));
    return vec(round(middle.x), round(middle.y));
}

static void click_at(User *user, Vec2 point) {
    user_move(user, point);
    user_button(user, true);
    user_button(user, false);
}

// They are listed first, since a pass that draws has more controls than one that does not.
static bool look_in_menus(User *user, const char *control) {
    const Controls *controls = &user->app->ui.controls;
    Name menus[64];
    int count = 0;
    for (int i = 0; i < controls->count && count < COUNT(menus); i++)
        if (controls->at[i].role == ROLE_MENU && !controls->at[i].covered)
            menus[count++] = controls->at[i].name;
    for (int i = 0; i < count && !user_has(user, control); i++) {
        if (!user_has(user, menus[i].text))
            continue;
        click_at(user, middle_of(user, menus[i].text));
        if (!user_has(user, control))
            user_press(user, "Esc");
    }
    return user_has(user, control);
}

static bool look_in_folds(User *user, const char *control) {
    const Controls *controls = &user->app->ui.controls;
    for (int i = 0; i < controls->count && !user_has(user, control); i++) {
        const Control fold = controls->at[i];
        if (fold.role == ROLE_FOLD && !fold.covered && !fold.on &&
            strncmp(fold.name.text, "more.", strlen("more.")) == 0)
            click_at(user, middle_of(user, fold.name.text));
    }
    return user_has(user, control);
}

bool user_seek(User *user, const char *control) {
    if (!user_has(user, control) && user_has(user, "menu"))
        user_press(user, "Esc");
    if (look_in_menus(user, control) || look_in_folds(user, control))
        return true;
    if (user_has(user, "settings.all") && !user->app->workspace.all_settings)
        click_at(user, middle_of(user, "settings.all"));
    return look_in_folds(user, control) || look_in_menus(user, control);
}

Vec2 user_find(User *user, const char *control) {
    if (!user_seek(user, control))
        fail_msg("there is no control \"%s\"", control);
    return middle_of(user, control);
}

static void send_key(User *user, SDL_Keycode key, int modifiers, bool down) {
    user_send(user, (SDL_Event){.key = {.type = down ? SDL_KEYDOWN : SDL_KEYUP,
                                        .keysym = {.sym = key,
                                                   .scancode = SDL_GetScancodeFromKey(key),
                                                   .mod = (Uint16)modifiers}}});
}

void user_move(User *user, Vec2 to) {
    if (user->shift != user->app->devices.shift)
        send_key(user, SDLK_LSHIFT, user->shift ? KMOD_LSHIFT : 0, user->shift);
    user->pointer = to;
    user_send(user, (SDL_Event){.motion = {.type = SDL_MOUSEMOTION,
                                           .which = user->touching ? SDL_TOUCH_MOUSEID : 0,
                                           .x = (int)to.x,
                                           .y = (int)to.y}});
}

static void send_button(User *user, bool down, Uint8 clicks) {
    user->presses += down;
    user_send(user, (SDL_Event){.button = {.type = down ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP,
                                           .which = user->touching ? SDL_TOUCH_MOUSEID : 0,
                                           .button = SDL_BUTTON_LEFT,
                                           .clicks = clicks,
                                           .x = (int)user->pointer.x,
                                           .y = (int)user->pointer.y}});
}

void user_button(User *user, bool down) {
    send_button(user, down, 1);
}

void user_click(User *user, const char *control) {
    click_at(user, user_find(user, control));
}

void user_double_click(User *user, const char *control) {
    user_click(user, control);
    send_button(user, true, 2);
    send_button(user, false, 2);
}

void user_drag(User *user, const char *control, Vec2 by) {
    const Vec2 from = user_find(user, control);
    user_move(user, from);
    user_button(user, true);
    for (int i = 1; i <= 4; i++)
        user_move(user, vec_along(from, by, i / 4.0));
    user_button(user, false);
}

void user_wheel(User *user, double notches) {
    user_send(user, (SDL_Event){.wheel = {.type = SDL_MOUSEWHEEL,
                                          .y = (int)notches,
                                          .preciseY = (float)notches}});
}

static bool take_prefix(const char **text, const char *prefix) {
    const bool has = strncmp(*text, prefix, strlen(prefix)) == 0;
    *text += has ? strlen(prefix) : 0;
    return has;
}

void user_hold(User *user, const char *chord, bool down) {
#ifdef __APPLE__
    int modifiers = take_prefix(&chord, "Ctrl+") ? KMOD_LGUI : 0;
#else
    int modifiers = take_prefix(&chord, "Ctrl+") ? KMOD_LCTRL : 0;
#endif
    modifiers |= (take_prefix(&chord, "Shift+") && down) || user->shift ? KMOD_LSHIFT : 0;
    const SDL_Keycode key = strcmp(chord, "Enter") == 0 ? SDLK_RETURN
                            : strcmp(chord, "Esc") == 0 ? SDLK_ESCAPE
                                                        : SDL_GetKeyFromName(chord);
    assert_int_not_equal(key, SDLK_UNKNOWN);
    send_key(user, key, modifiers, down);
}

void user_press(User *user, const char *chord) {
    user_hold(user, chord, true);
    user_hold(user, chord, false);
}

void user_type(User *user, const char *text) {
    while (*text) {
        // Outside a field text input is off, and SDL sends only the key.
        if (app_typing_box(user->app).w == 0) {
            const SDL_Keycode key = SDL_tolower((unsigned char)*text++);
            send_key(user, key, 0, true);
            send_key(user, key, 0, false);
            continue;
        }
        SDL_Event event = {.type = SDL_TEXTINPUT};
        SDL_utf8strlcpy(event.text.text, text, sizeof event.text.text);
        text += strlen(event.text.text);
        user_send(user, event);
    }
}

void user_fill(User *user, const char *control, const char *text) {
    user_click(user, control);
    user_press(user, "Ctrl+A");
    user_press(user, "Backspace");
    user_type(user, text);
    user_press(user, "Enter");
}

void user_drop(User *user, const char *path) {
    SDL_Event event = {.type = SDL_DROPFILE};
    event.drop.file = SDL_strdup(path);
    // The app frees the name.
    app_event(user->app, &event);
    user_send(user, (SDL_Event){.type = SDL_DROPCOMPLETE});
}

const Scene *user_scene(const User *user) {
    return &user->app->editor.document.scene;
}

bool user_sees(const User *user, const char *text) {
    return audit_shows(&user->app->list, text);
}

void check_sees(const User *user, const char *text, const char *file, int line) {
    if (user_sees(user, text))
        return;
    Text texts = {0};
    audit_texts(&user->app->list, &texts);
    fprintf(stderr, "\"%s\" is not on the screen, which shows:\n%s", text, text_string(&texts));
    text_free(&texts);
    _fail(file, line);
}

void check_tidy(const User *user, const char *where, const char *file, int line) {
    Text report = {0};
    const int flaws = audit_flaws(&user->app->list, &report);
    if (flaws > 0)
        fprintf(stderr, "%s:\n%s", where, report.bytes);
    text_free(&report);
    if (flaws > 0)
        _fail(file, line);
}
