#include "platform/preferences.h"

#include "base/words/language.h"
#include "platform/web/host.h"

SystemPreferences system_preferences(void) {
    return (SystemPreferences){.dark = host_prefers(VERBATIM("(prefers-color-scheme: dark)")),
                               .still = host_prefers(VERBATIM("(prefers-reduced-motion: reduce)")),
                               .fingers = host_prefers(VERBATIM("(pointer: coarse)"))};
}
