// F1: the idea in a few lines, the pointer, and every key in the table of commands.
#pragma once

#include "app/dialogs/dialogs.h"

Dialog help_new(void);
