// What a key press means, on any layout.
#pragma once

#include "ui/ui.h"

#include <SDL_keyboard.h>

typedef struct Keyboard {
    bool apple;  // shortcuts use the Command key
    bool azerty; // its minus is on the 6, which SDL calls a 6
} Keyboard;

Keyboard keys_keyboard(void);
// Whether Ctrl, or Apple's Command, is held.
bool keys_command_held(Keyboard keyboard, SDL_Keysym keysym);
// As the table of commands writes it: "Ctrl+Shift+Z". Empty for one that is the system's.
Label keys_chord(Keyboard keyboard, SDL_Keysym keysym);
// The key as a control takes it.
Keystroke keys_stroke(Keyboard keyboard, SDL_Keysym keysym);
