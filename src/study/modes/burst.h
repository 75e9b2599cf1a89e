// What the burst bot's views share with its words.
#pragma once

#include "sim/frame.h"

// "Searching", "Thinking", "Shooting"
const char *burst_state_title(BotState state);
