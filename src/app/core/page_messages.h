// Carries out what a page asks through platform/page_message.h.
#pragma once

#include "app/core/app.h"
#include "platform/page_message.h"

// The last pass must be up to date.
void page_message_run(App *app, const PageMessage *message);
