#include "platform/preferences.h"

// SDL 2 passes on none of these.
SystemPreferences system_preferences(void) {
    return (SystemPreferences){0};
}
