// The controls again, as elements that the system knows: a screen reader can read and operate them,
// and a field among them brings up the on-screen keyboard. Only a page has such a mirror.
#pragma once

#include <stdbool.h>

bool mirror_exists(void);
// `json` is an AccessibilityTree, as web/page/mirror.js describes it.
void mirror_show(const char *json);
