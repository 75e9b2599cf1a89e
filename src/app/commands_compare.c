#include "app/command.h"

const CommandGroup compare_commands = {"Compare", NULL, 0};
