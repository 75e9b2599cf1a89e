// SDL's events, turned into passes over the screen and into commands.
#include "app/core/app.h"

#include "app/commands/command.h"
#include "app/core/keys.h"
#include "platform/clipboard.h"
#include "view/play/play.h"

#include <SDL.h>
#include <string.h>

static bool steer(bool held[WAY_COUNT], bool *pointing, const SDL_KeyboardEvent *event) {
    static const SDL_Scancode keys[WAY_COUNT][2] = {{SDL_SCANCODE_LEFT, SDL_SCANCODE_A},
                                                    {SDL_SCANCODE_RIGHT, SDL_SCANCODE_D},
                                                    {SDL_SCANCODE_UP, SDL_SCANCODE_W},
                                                    {SDL_SCANCODE_DOWN, SDL_SCANCODE_S}};
    for (Way way = 0; way < WAY_COUNT; way++) {
        if (event->keysym.scancode != keys[way][0] && event->keysym.scancode != keys[way][1])
            continue;
        held[way] =
            event->type == SDL_KEYDOWN && !keys_command_held(keys_keyboard(), event->keysym);
        *pointing = false;
        return held[way];
    }
    return false;
}

// Whether the key steers a ship. One that is held as a dodge begins must count.
static bool steers(App *app, const SDL_KeyboardEvent *event) {
    Player *player = &app->editor.player;
    Game *game = &app->play_session.game;
    const bool dodging = steer(app->play_session.held, &game->pointing, event) &&
                         app_in_game(app) && !app->dialogs.shown && game->phase == PHASE_RUNNING;
    return dodging || (player->live && steer(player->held, &player->pointing, event));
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

// Hands what is being typed to its field's owner.
static void finish_typing(App *app) {
    catch_up(app);
    if (!ui_editing(&app->ui) || app->dialogs.shown)
        return;
    ui_focus(&app->ui, "");
    app_pass(app, (Input){0}, false);
}

static bool presses(Keystroke key) {
    return key == KEY_ENTER || key == KEY_SPACE || key == KEY_ESCAPE;
}

// The digit or the minus sign that is on the key, or 0.
static int number_sign(Keyboard keyboard, SDL_Keysym keysym) {
    const int place = (int)keysym.scancode;
    if (keys_command_held(keyboard, keysym))
        return 0;
    if (keysym.sym == SDLK_KP_MINUS ||
        (keyboard.azerty && place == SDL_SCANCODE_6 ? !(keysym.mod & KMOD_SHIFT)
                                                    : keysym.sym == SDLK_MINUS))
        return '-';
    if (keysym.sym >= SDLK_0 && keysym.sym <= SDLK_9)
        return keysym.sym;
    if (place >= SDL_SCANCODE_1 && place <= SDL_SCANCODE_0)
        return '0' + (place - SDL_SCANCODE_1 + 1) % 10;
    if (place >= SDL_SCANCODE_KP_1 && place <= SDL_SCANCODE_KP_0)
        return '0' + (place - SDL_SCANCODE_KP_1 + 1) % 10;
    return 0;
}

// While a slide or a level asks for a number, the first digit starts its field, and the clicker's
// keys end it. Until then text input is off, so that digit is typed here. True when it has been.
static bool follow_answer(App *app, Keyboard keyboard, SDL_Keysym keysym) {
    catch_up(app);
    const char *name = app_in_game(app) ? PLAY_ANSWER_FIELD : SLIDE_ANSWER_FIELD;
    const Control *field = ui_find(&app->ui, name);
    const char sign[] = {(char)number_sign(keyboard, keysym), '\0'};
    if (!field || field->covered)
        return false;
    if (name_is(&app->ui.edit.name, SLIDE_ANSWER_FIELD) &&
        (keysym.sym == SDLK_PAGEDOWN || keysym.sym == SDLK_PAGEUP))
        finish_typing(app);
    if (ui_editing(&app->ui) || !sign[0])
        return false;
    ui_focus(&app->ui, name);
    app_pass(app, (Input){0}, false);
    // With Shift, most layouts have some other sign there.
    if (keysym.mod & KMOD_SHIFT && !keyboard.azerty && keysym.sym < 128)
        return false;
    pass(app, (Input){.text = sign});
    app->devices.typed_into = app->ui.edit.name;
    app->devices.text_spent = true;
    return true;
}

// The class's aims are a dialog, but one that is presented and pointed at.
static bool points_at_aims(App *app, const char *chord) {
    const Command *command = app_shows_aims(app) ? command_for_chord(app, chord, false) : NULL;
    if (!command ||
        !(text_starts_with(command->name, "ink.") || strcmp(command->name, "present") == 0))
        return false;
    command_run(app, command->name);
    return true;
}

// A held key goes on only in the field where it began: it presses nothing a second time, and types
// nothing into what it has opened. X11 sends a key's text even when the key was a command.
static void key_down(App *app, const SDL_KeyboardEvent *event) {
    const Keyboard keyboard = keys_keyboard();
    const Label chord = keys_chord(keyboard, event->keysym);
    const Keystroke key = keys_stroke(keyboard, event->keysym);
    Devices *devices = &app->devices;
    const Command *command = command_for_chord(app, chord.text, app->dialogs.shown);
    if (command && command->takes_typing)
        finish_typing(app);
    if (follow_answer(app, keyboard, event->keysym) ||
        (!event->repeat && points_at_aims(app, chord.text)))
        return;
    catch_up(app);
    ui_hide_tip(&app->ui);
    const bool editing = ui_editing(&app->ui);
    if (!event->repeat)
        devices->typed_into = app->ui.edit.name;
    const bool typing = name_is(&devices->typed_into, app->ui.edit.name.text);
    // Windows reports AltGr as Ctrl and Alt.
    devices->text_spent = !typing || (keys_command_held(keyboard, event->keysym) &&
                                      !(event->keysym.mod & (KMOD_ALT | KMOD_MODE)));
    if (event->repeat && presses(key) && !typing)
        return;
    if (editing && strcmp(chord.text, VERBATIM("Ctrl+V")) == 0) {
        char *text = clipboard_read();
        pass(app, (Input){.text = text});
        free(text);
        return;
    }
    if (key != KEY_NONE && (editing || key < KEY_UNDO) &&
        pass(app, (Input){.key = key}).key == KEY_NONE)
        return;
    // A shortcut in the middle of a drag would pull the scene from under the pointer.
    if (ui_dragging(&app->ui) && app->ui.travelled)
        return;
    app->ui.gesture += !ui_dragging(&app->ui) && !editing;
    command = command_for_chord(app, chord.text, editing || app->dialogs.shown);
    if (command && (!event->repeat || command->key_use == KEY_USE_REPEATS))
        command_run(app, command->name);
    // A dialog behind a blank screen would take the keys that bring the picture back.
    app->classroom.blank &= !app->dialogs.shown;
    // Whatever is typed next must find the field that this has opened.
    catch_up(app);
}

// X11 sends dropped text a line at a time.
static void drop_event(App *app, const SDL_DropEvent *event) {
    Text *dropped = &app->devices.dropped, *files = &app->devices.files;
    ui_let_go(&app->ui);
    finish_typing(app);
    if (event->type == SDL_DROPFILE) {
        text_add_bytes(files, event->file, strlen(event->file) + 1);
    } else if (event->type == SDL_DROPTEXT) {
        if (dropped->length <= FILE_MAX_BYTES)
            text_add(dropped, "%s%s", dropped->bytes ? "\n" : "", event->file);
    } else if (files->bytes) {
        files_drop_all(&app->files, files);
        text_free(files);
        text_free(dropped);
    } else if (dropped->bytes) {
        files_take_text(&app->files, dropped->bytes);
        text_free(dropped);
    }
    SDL_free(event->file);
    app->stale = true;
}

static void point_at(App *app, int x, int y) {
    const Vec2 pointer = vec(x, y);
    app->devices.moved |= vec_distance(pointer, app->devices.pointer) > 0;
    app->devices.pointer = pointer;
}

// False for what SDL makes of a finger that is part of a pinch.
static bool take_pointer(App *app, Uint32 which, int x, int y) {
    const bool touching = which == SDL_TOUCH_MOUSEID;
    if (touching && app->devices.fingers.pinching)
        return false;
    app->devices.touching = touching;
    point_at(app, x, y);
    return true;
}

static void button_event(App *app, const SDL_MouseButtonEvent *event) {
    if (!take_pointer(app, event->which, event->x, event->y) || event->button != SDL_BUTTON_LEFT)
        return;
    const bool released = event->type == SDL_MOUSEBUTTONUP;
    pass(app, (Input){.pressed = !released, .released = released, .clicks = event->clicks});
    // A lifted finger points at nothing.
    if (released && app->devices.touching)
        point_at(app, -1, -1);
}

static void finger_event(App *app, const SDL_Event *event) {
    Devices *devices = &app->devices;
    const bool pinched = devices->fingers.pinching;
    Input gesture;
    Vec2 middle;
    // A touchpad's fingers are not on the window.
    if (SDL_GetTouchDeviceType(event->tfinger.touchId) > SDL_TOUCH_DEVICE_DIRECT)
        return;
    const bool moved = fingers_follow(&devices->fingers, event, devices->window, &gesture, &middle);
    if (!pinched && !devices->fingers.pinching)
        return;
    ui_let_go(&app->ui);
    if (moved) {
        devices->pointer = middle;
        gesture.pan = vec_scale(gesture.pan, 1 / app_scale(app));
        pass(app, gesture);
    }
    point_at(app, -1, -1);
}

static void window_event(App *app, const SDL_WindowEvent *event) {
    if (event->event == SDL_WINDOWEVENT_FOCUS_LOST) {
        ui_let_go(&app->ui);
        editor_play_live(&app->editor, false);
        app->devices.shift = app->devices.text_spent = false;
        app->devices.fingers = (Fingers){0};
        memset(app->play_session.held, 0, sizeof app->play_session.held);
    } else if (event->event == SDL_WINDOWEVENT_FOCUS_GAINED) {
        homework_catch_up(&app->session);
    } else if (event->event == SDL_WINDOWEVENT_LEAVE && !ui_dragging(&app->ui)) {
        point_at(app, -1, -1);
    }
    app->stale = true;
}

void app_event(App *app, const SDL_Event *event) {
    switch (event->type) {
    case SDL_QUIT:
        finish_typing(app);
        command_run(app, "quit");
        break;
    case SDL_MOUSEMOTION:
        if (!take_pointer(app, event->motion.which, event->motion.x, event->motion.y))
            break;
        app->editor.player.pointing = true;
        // A stroke needs every point of the pointer's way; anything else only its end.
        if (name_is(&app->ui.active, INK_SURFACE) ||
            (name_is(&app->ui.active, "arena") &&
             ship_type(&app->editor.document.scene.rules.target)->drawn))
            app_pass(app, (Input){0}, false);
        break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        button_event(app, &event->button);
        break;
    case SDL_FINGERDOWN:
    case SDL_FINGERMOTION:
    case SDL_FINGERUP:
        finger_event(app, event);
        break;
    case SDL_MOUSEWHEEL:
        // It may change the view, which is kept once the wheel has stopped.
        app->editor.document.kept = 0;
        pass(app, (Input){.wheel = clamp(event->wheel.preciseY, -20, 20)});
        break;
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        app->devices.moved |= app->devices.shift != ((event->key.keysym.mod & KMOD_SHIFT) != 0);
        app->devices.shift = (event->key.keysym.mod & KMOD_SHIFT) != 0;
        app->devices.text_spent = false;
        if (!steers(app, &event->key) && event->type == SDL_KEYDOWN)
            key_down(app, &event->key);
        break;
    case SDL_TEXTINPUT:
        catch_up(app);
        if (ui_editing(&app->ui) && !app->devices.text_spent)
            pass(app, (Input){.text = event->text.text});
        app->devices.text_spent = false;
        break;
    case SDL_DROPFILE:
    case SDL_DROPTEXT:
    case SDL_DROPCOMPLETE:
        drop_event(app, &event->drop);
        break;
    case SDL_USEREVENT:
        catch_up(app);
        page_message_run(app, event->user.data1);
        free(event->user.data1);
        break;
    case SDL_WINDOWEVENT:
        window_event(app, &event->window);
        break;
    default:
        break;
    }
    // A browser limits how often its history may be written, so what comes in streams is left out.
    app->unrecorded |= event->type == SDL_MOUSEBUTTONUP || event->type == SDL_KEYUP ||
                       event->type == SDL_DROPCOMPLETE || event->type == SDL_USEREVENT ||
                       (event->type == SDL_KEYDOWN && !event->key.repeat);
    app_settle(app);
}
