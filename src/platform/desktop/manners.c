#include "platform/manners.h"

// SDL 2 passes on none of these.
Manners manners_now(void) {
    return (Manners){0};
}
