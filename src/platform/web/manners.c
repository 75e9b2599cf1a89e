#include "platform/manners.h"

#include "platform/web/host.h"

Manners manners_now(void) {
    return (Manners){.dark = host_prefers("(prefers-color-scheme: dark)"),
                     .still = host_prefers("(prefers-reduced-motion: reduce)"),
                     .fingers = host_prefers("(pointer: coarse)")};
}
