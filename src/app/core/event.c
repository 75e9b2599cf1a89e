// SDL's events, turned into passes over the screen and into commands.
#include "app/core/app.h"

#include "app/commands/command.h"
#include "platform/clipboard.h"
#include "platform/process.h"

#include <SDL.h>
#include <string.h>

static bool command_held(SDL_Keysym keysym) {
    return keysym.mod & (process_uses_command_key() ? KMOD_GUI : KMOD_CTRL);
}

// On a layout without Latin letters, a shortcut is the key in the same place.
static SDL_Keycode latin_key(SDL_Keysym keysym) {
    const bool foreign = keysym.sym > 127 && !(keysym.sym & SDLK_SCANCODE_MASK);
    if (foreign && keysym.scancode >= SDL_SCANCODE_A && keysym.scancode <= SDL_SCANCODE_Z)
        return SDLK_a + (SDL_Keycode)(keysym.scancode - SDL_SCANCODE_A);
    if (foreign && keysym.scancode == SDL_SCANCODE_LEFTBRACKET)
        return SDLK_LEFTBRACKET;
    if (foreign && keysym.scancode == SDL_SCANCODE_RIGHTBRACKET)
        return SDLK_RIGHTBRACKET;
    // A French keyboard has signs where the digits are. Its minus, on the 6, stays a minus.
    if (keysym.scancode >= SDL_SCANCODE_1 && keysym.scancode <= SDL_SCANCODE_3)
        return SDLK_1 + (SDL_Keycode)(keysym.scancode - SDL_SCANCODE_1);
    return keysym.sym == SDLK_KP_ENTER ? SDLK_RETURN : keysym.sym;
}

// "Ctrl+Shift+Z". Shift is left out for signs, since many layouts need it to type them.
static Label chord_of(SDL_Keysym keysym) {
    const SDL_Keycode key = latin_key(keysym);
    const bool sign = key > ' ' && key < 127 && !(key >= 'a' && key <= 'z');
    const char *name = key == SDLK_RETURN     ? "Enter"
                       : key == SDLK_ESCAPE   ? "Esc"
                       : key == SDLK_KP_PLUS  ? "+"
                       : key == SDLK_KP_MINUS ? "-"
                                              : SDL_GetKeyName(key);
    return label("%s%s%s%s", command_held(keysym) ? "Ctrl+" : "",
                 keysym.mod & KMOD_LALT ? "Alt+" : "",
                 keysym.mod & KMOD_SHIFT && !sign ? "Shift+" : "", name);
}

static Keystroke control_key(SDL_Keysym keysym) {
    static const struct {
        SDL_Keycode code;
        Keystroke key;
        bool command;
    } keys[] = {{SDLK_TAB, KEY_TAB, false},
                {SDLK_RETURN, KEY_ENTER, false},
                {SDLK_SPACE, KEY_SPACE, false},
                {SDLK_ESCAPE, KEY_ESCAPE, false},
                {SDLK_LEFT, KEY_LEFT, false},
                {SDLK_RIGHT, KEY_RIGHT, false},
                {SDLK_UP, KEY_UP, false},
                {SDLK_DOWN, KEY_DOWN, false},
                {SDLK_HOME, KEY_HOME, false},
                {SDLK_END, KEY_END, false},
                {SDLK_BACKSPACE, KEY_BACKSPACE, false},
                {SDLK_DELETE, KEY_DELETE, false},
                {SDLK_a, KEY_SELECT_ALL, true},
                {SDLK_c, KEY_COPY, true},
                {SDLK_x, KEY_CUT, true}};
    for (int i = 0; i < COUNT(keys); i++)
        if (keys[i].code == latin_key(keysym) && keys[i].command == command_held(keysym))
            return keys[i].key;
    return KEY_NONE;
}

static bool steer(Player *player, const SDL_KeyboardEvent *event) {
    static const SDL_Scancode keys[WAY_COUNT][2] = {{SDL_SCANCODE_LEFT, SDL_SCANCODE_A},
                                                    {SDL_SCANCODE_RIGHT, SDL_SCANCODE_D},
                                                    {SDL_SCANCODE_UP, SDL_SCANCODE_W},
                                                    {SDL_SCANCODE_DOWN, SDL_SCANCODE_S}};
    for (Way way = 0; way < WAY_COUNT && player->live; way++) {
        if (event->keysym.scancode != keys[way][0] && event->keysym.scancode != keys[way][1])
            continue;
        player->held[way] = event->type == SDL_KEYDOWN && !command_held(event->keysym);
        player->pointing = false;
        return player->held[way];
    }
    return false;
}

// Events can come faster than frames. Each must meet the screen as those before have left it.
static void catch_up(App *app) {
    if (app->devices.moved || app->stale)
        app_pass(app, (Input){0}, false);
}

static Input pass(App *app, Input input) {
    catch_up(app);
    return app_pass(app, input, false);
}

static void key_down(App *app, const SDL_KeyboardEvent *event) {
    catch_up(app);
    const Label chord = chord_of(event->keysym);
    // Saving takes what is being typed along with it.
    if (ui_editing(&app->ui) && !app->dialogs.shown && strcmp(chord.text, "Ctrl+S") == 0) {
        ui_focus(&app->ui, "");
        app_pass(app, (Input){0}, false);
    }
    ui_hide_tip(&app->ui);
    const bool editing = ui_editing(&app->ui);
    if (editing && strcmp(chord.text, "Ctrl+V") == 0) {
        char *text = clipboard_read();
        pass(app, (Input){.text = text});
        free(text);
        return;
    }
    const Keystroke key = control_key(event->keysym);
    if (key != KEY_NONE && pass(app, (Input){.key = key}).key == KEY_NONE)
        return;
    // A shortcut in the middle of a drag would pull the scene from under the pointer.
    if (ui_dragging(&app->ui) && app->ui.travelled)
        return;
    app->ui.gesture += !ui_dragging(&app->ui);
    command_press(app, chord.text, event->repeat, editing || app->dialogs.shown);
}

static void point_at(App *app, int x, int y) {
    const Vec2 pointer = vec(x, y);
    app->devices.moved |= vec_distance(pointer, app->devices.pointer) > 0;
    app->devices.pointer = pointer;
}

static void window_event(App *app, const SDL_WindowEvent *event) {
    if (event->event == SDL_WINDOWEVENT_FOCUS_LOST) {
        ui_let_go(&app->ui);
        editor_play_live(&app->editor, false);
        app->devices.shift = false;
    } else if (event->event == SDL_WINDOWEVENT_LEAVE && !ui_dragging(&app->ui)) {
        point_at(app, -1, -1);
    }
    app->stale = true;
}

void app_event(App *app, const SDL_Event *event) {
    switch (event->type) {
    case SDL_QUIT:
        command_run(app, "quit");
        break;
    case SDL_MOUSEMOTION:
        point_at(app, event->motion.x, event->motion.y);
        app->editor.player.pointing = true;
        // A stroke needs every point of the pointer's way; anything else only its end.
        if (name_is(&app->ui.active, "arena") &&
            app->editor.document.scene.rules.target.path == PATH_DRAWN)
            app_pass(app, (Input){0}, false);
        break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        point_at(app, event->button.x, event->button.y);
        if (event->button.button == SDL_BUTTON_LEFT)
            pass(app, (Input){.pressed = event->type == SDL_MOUSEBUTTONDOWN,
                              .released = event->type == SDL_MOUSEBUTTONUP,
                              .clicks = event->button.clicks});
        break;
    case SDL_MOUSEWHEEL:
        pass(app, (Input){.wheel = clamp(event->wheel.preciseY, -20, 20)});
        break;
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        app->devices.moved |= app->devices.shift != ((event->key.keysym.mod & KMOD_SHIFT) != 0);
        app->devices.shift = (event->key.keysym.mod & KMOD_SHIFT) != 0;
        if (!steer(&app->editor.player, &event->key) && event->type == SDL_KEYDOWN)
            key_down(app, &event->key);
        break;
    case SDL_TEXTINPUT:
        catch_up(app);
        if (ui_editing(&app->ui))
            pass(app, (Input){.text = event->text.text});
        break;
    case SDL_DROPFILE:
        ui_let_go(&app->ui);
        filer_drop(&app->filer, event->drop.file);
        SDL_free(event->drop.file);
        app->stale = true;
        break;
    case SDL_DROPTEXT:
        ui_let_go(&app->ui);
        filer_take_text(&app->filer, event->drop.file);
        SDL_free(event->drop.file);
        app->stale = true;
        break;
    case SDL_WINDOWEVENT:
        window_event(app, &event->window);
        break;
    default:
        break;
    }
    app_settle(app);
}
