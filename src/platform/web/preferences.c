#include "platform/preferences.h"

#include "platform/web/host.h"

SystemPreferences system_preferences(void) {
    return (SystemPreferences){.dark = host_prefers("(prefers-color-scheme:dark)"),
                               .still = host_prefers("(prefers-reduced-motion:reduce)"),
                               .fingers = host_prefers("(pointer:coarse)")};
}
