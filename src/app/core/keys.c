#include "app/core/keys.h"

#include "base/words/language.h"
#include "platform/pane.h"

Keyboard keys_keyboard(void) {
    return (Keyboard){pane_uses_command_key(), SDL_GetKeyFromScancode(SDL_SCANCODE_Q) == SDLK_a};
}

bool keys_command_held(Keyboard keyboard, SDL_Keysym keysym) {
    return keysym.mod & (keyboard.apple ? KMOD_GUI : KMOD_CTRL);
}

// German and French keyboards type the brackets with AltGr, on these keys.
static SDL_Keycode third_level(SDL_Keysym keysym) {
    switch (keysym.scancode) {
    case SDL_SCANCODE_5:
    case SDL_SCANCODE_8:
        return SDLK_LEFTBRACKET;
    case SDL_SCANCODE_9:
    case SDL_SCANCODE_MINUS:
        return SDLK_RIGHTBRACKET;
    default:
        return SDLK_UNKNOWN;
    }
}

// Where a layout lacks a shortcut's sign or letter, it is the key in the same place.
static SDL_Keycode latin_key(Keyboard keyboard, SDL_Keysym keysym) {
    const SDL_Scancode place = keysym.scancode;
    const bool foreign = keysym.sym > 127 && !(keysym.sym & SDLK_SCANCODE_MASK);
    const bool letter = keysym.sym >= SDLK_a && keysym.sym <= SDLK_z;
    const bool plain = !letter && !keys_command_held(keyboard, keysym);
    if (plain && keysym.mod & (KMOD_RALT | KMOD_MODE) && third_level(keysym) != SDLK_UNKNOWN)
        return third_level(keysym);
    if (foreign && place >= SDL_SCANCODE_A && place <= SDL_SCANCODE_Z)
        return SDLK_a + (SDL_Keycode)(place - SDL_SCANCODE_A);
    if (plain && place == SDL_SCANCODE_LEFTBRACKET)
        return SDLK_LEFTBRACKET;
    if (plain && place == SDL_SCANCODE_RIGHTBRACKET)
        return SDLK_RIGHTBRACKET;
    if (keyboard.azerty && place == SDL_SCANCODE_6)
        return SDLK_MINUS;
    if (place >= SDL_SCANCODE_1 && place <= SDL_SCANCODE_5)
        return SDLK_1 + (SDL_Keycode)(place - SDL_SCANCODE_1);
    if (place == SDL_SCANCODE_0 && keyboard.azerty)
        return SDLK_0;
    return keysym.sym == SDLK_KP_ENTER ? SDLK_RETURN : keysym.sym;
}

// Shift is left out for signs, since many layouts need it to type them.
Label keys_chord(Keyboard keyboard, SDL_Keysym keysym) {
    const SDL_Keycode key = latin_key(keyboard, keysym);
    // Cmd+M puts the window away, so there it is Ctrl+M as it is written.
    if (keyboard.apple && key == SDLK_m && keysym.mod & (KMOD_GUI | KMOD_CTRL))
        return label("%s", keysym.mod & KMOD_GUI ? "" : VERBATIM("Ctrl+M"));
    const bool sign = key > ' ' && key < 127 && !(key >= 'a' && key <= 'z');
    const char *name = key == SDLK_RETURN     ? VERBATIM("Enter")
                       : key == SDLK_ESCAPE   ? VERBATIM("Esc")
                       : key == SDLK_KP_PLUS  ? "+"
                       : key == SDLK_KP_MINUS ? "-"
                                              : SDL_GetKeyName(key);
    return label("%s%s%s%s", keys_command_held(keyboard, keysym) ? VERBATIM("Ctrl+") : "",
                 keysym.mod & KMOD_LALT ? VERBATIM("Alt+") : "",
                 keysym.mod & KMOD_SHIFT && !sign ? VERBATIM("Shift+") : "", name);
}

Keystroke keys_stroke(Keyboard keyboard, SDL_Keysym keysym) {
    static const struct {
        SDL_Keycode code;
        Keystroke plain, with_command;
    } keys[] = {{SDLK_TAB, KEY_TAB},
                {SDLK_RETURN, KEY_ENTER},
                {SDLK_SPACE, KEY_SPACE},
                {SDLK_ESCAPE, KEY_ESCAPE},
                {SDLK_LEFT, KEY_LEFT, KEY_WORD_LEFT},
                {SDLK_RIGHT, KEY_RIGHT, KEY_WORD_RIGHT},
                {SDLK_UP, KEY_UP},
                {SDLK_DOWN, KEY_DOWN},
                {SDLK_HOME, KEY_HOME, KEY_TOP},
                {SDLK_END, KEY_END, KEY_BOTTOM},
                {SDLK_PAGEUP, KEY_PAGE_UP},
                {SDLK_PAGEDOWN, KEY_PAGE_DOWN},
                {SDLK_BACKSPACE, KEY_BACKSPACE, KEY_WORD_BACKSPACE},
                {SDLK_DELETE, KEY_DELETE},
                {SDLK_a, KEY_NONE, KEY_SELECT_ALL},
                {SDLK_c, KEY_NONE, KEY_COPY},
                {SDLK_x, KEY_NONE, KEY_CUT},
                {SDLK_z, KEY_NONE, KEY_UNDO},
                {SDLK_y, KEY_NONE, KEY_REDO}};
    for (int i = 0; i < COUNT(keys); i++)
        if (keys[i].code == latin_key(keyboard, keysym))
            return keys_command_held(keyboard, keysym) ? keys[i].with_command : keys[i].plain;
    return KEY_NONE;
}
