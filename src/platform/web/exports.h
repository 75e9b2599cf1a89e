// What the page calls: the Exports of page/program.js. Places are in CSS pixels.
#pragma once

#include "platform/page_message.h"

#include <emscripten/emscripten.h>
#include <stdbool.h>

// In the order of PHASES in page/program.js.
typedef enum Phase { PHASE_DOWN, PHASE_MOVE, PHASE_UP } Phase;

// One turn of the loop. Returns the seconds until the next.
EMSCRIPTEN_KEEPALIVE double page_turn(void);

EMSCRIPTEN_KEEPALIVE void page_resize(int width, int height);
EMSCRIPTEN_KEEPALIVE void page_focus(bool has);
EMSCRIPTEN_KEEPALIVE void page_leave(void);
EMSCRIPTEN_KEEPALIVE void page_pointer(Phase phase, int x, int y, int clicks, bool by_finger);
EMSCRIPTEN_KEEPALIVE void page_finger(Phase phase, int finger, float x, float y);
EMSCRIPTEN_KEEPALIVE void page_wheel(float notches);
// `place` is SDL's name for where the key is, and `key` for what the layout has there.
EMSCRIPTEN_KEEPALIVE void page_key(bool down, const char *place, const char *key, bool shift,
                                   bool command, bool repeat);
// Before and after all that is dropped together.
EMSCRIPTEN_KEEPALIVE void page_dropping(bool begins);
// These take `text`, which is from malloc.
EMSCRIPTEN_KEEPALIVE void page_drop(char *text, bool is_path);
EMSCRIPTEN_KEEPALIVE void page_send_message(PageMessageKind kind, char *text, int caret,
                                            int anchor);
