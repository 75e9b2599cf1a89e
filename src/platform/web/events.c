// The page's events, queued as those that SDL sends on a desktop.
#include "platform/pane.h"
#include "platform/web/exports.h"

#include <SDL.h>
#include <stdlib.h>
#include <string.h>

static SDL_Window *the_window(void) {
    return SDL_GetKeyboardFocus();
}

static void push(SDL_Event event) {
    SDL_PushEvent(&event);
}

static void push_window_event(Uint8 which) {
    push((SDL_Event){.window = {.type = SDL_WINDOWEVENT,
                                .windowID = SDL_GetWindowID(the_window()),
                                .event = which}});
}

void page_resize(int width, int height) {
    SDL_SetWindowSize(the_window(), SDL_max(width, 1), SDL_max(height, 1));
    // The density may have changed alone, which SDL does not report.
    push_window_event(SDL_WINDOWEVENT_SIZE_CHANGED);
}

void page_focus(bool has) {
    push_window_event(has ? SDL_WINDOWEVENT_FOCUS_GAINED : SDL_WINDOWEVENT_FOCUS_LOST);
}

void page_leave(void) {
    push_window_event(SDL_WINDOWEVENT_LEAVE);
}

void page_pointer(Phase phase, int x, int y, int clicks, bool by_finger) {
    const Uint32 which = by_finger ? SDL_TOUCH_MOUSEID : 0;
    push((SDL_Event){.motion = {.type = SDL_MOUSEMOTION, .which = which, .x = x, .y = y}});
    if (phase != PHASE_MOVE)
        push((SDL_Event){
            .button = {.type = phase == PHASE_DOWN ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP,
                       .which = which,
                       .button = SDL_BUTTON_LEFT,
                       .state = phase == PHASE_DOWN ? SDL_PRESSED : SDL_RELEASED,
                       .clicks = (Uint8)clicks,
                       .x = x,
                       .y = y}});
}

void page_finger(Phase phase, int finger, float x, float y) {
    static const Uint32 types[] = {
        [PHASE_DOWN] = SDL_FINGERDOWN, [PHASE_MOVE] = SDL_FINGERMOTION, [PHASE_UP] = SDL_FINGERUP};
    int width = 0;
    int height = 0;
    SDL_GetWindowSize(the_window(), &width, &height);
    push((SDL_Event){.tfinger = {.type = types[phase],
                                 .touchId = 1,
                                 .fingerId = finger,
                                 .x = x / (float)width,
                                 .y = y / (float)height,
                                 .pressure = 1}});
}

void page_wheel(float notches) {
    push((SDL_Event){.wheel = {.type = SDL_MOUSEWHEEL, .y = (int)notches, .preciseY = notches}});
}

void page_key(bool down, const char *place, const char *key, bool shift, bool command,
              bool repeat) {
    const Uint16 command_key = pane_uses_command_key() ? KMOD_LGUI : KMOD_LCTRL;
    const Uint16 held = (shift ? KMOD_LSHIFT : 0) | (command ? command_key : 0);
    SDL_SetModState(held);
    push((SDL_Event){.key = {.type = down ? SDL_KEYDOWN : SDL_KEYUP,
                             .state = down ? SDL_PRESSED : SDL_RELEASED,
                             .repeat = repeat,
                             .keysym = {.scancode = SDL_GetScancodeFromName(place),
                                        .sym = SDL_GetKeyFromName(key),
                                        .mod = held}}});
    // The browser types no key that it sends here, though the key may have opened a field.
    if (down && !command && strlen(key) == 1)
        push((SDL_Event){.text = {.type = SDL_TEXTINPUT, .text = {key[0]}}});
}

void page_dropping(bool begins) {
    push((SDL_Event){.type = begins ? SDL_DROPBEGIN : SDL_DROPCOMPLETE});
}

void page_drop(char *text, bool is_path) {
    push((SDL_Event){
        .drop = {.type = is_path ? SDL_DROPFILE : SDL_DROPTEXT, .file = SDL_strdup(text)}});
    free(text); // NOLINT(clang-analyzer-unix.Malloc): whoever takes the event frees the copy
}

void page_send_message(PageMessageKind kind, char *text, int caret, int anchor) {
    const size_t size = strlen(text) + 1;
    PageMessage *message = malloc(sizeof *message + size);
    if (message) {
        *message = (PageMessage){kind, caret, anchor, memcpy(message + 1, text, size)};
        push((SDL_Event){.user = {.type = SDL_USEREVENT, .data1 = message}});
    }
    free(text);
}
