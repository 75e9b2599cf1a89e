// A user who does things at random. All its choices come from one seed.
#pragma once

#include "base/random.h"
#include "tests/support/user.h"

typedef struct Monkey {
    User user;
    Random random;
    long events; // sent so far
    bool chatty; // says what it is about to do
} Monkey;

// Fills the working folder with the good and bad files that are dropped and picked.
void monkey_lay_out_files(Random *random);
// One click, drag, key, typed text, turn of the wheel, resize, drop or wait.
void monkey_act(Monkey *monkey);
