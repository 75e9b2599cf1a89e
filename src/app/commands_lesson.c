#include "app/command.h"

const CommandGroup lesson_commands = {"Lessons", NULL, 0};
