// Carries out what the views asked for in one pass. Its edits to the scene are made together.
#pragma once

#include "app/model/app_state.h"

void requests_carry_out(App *app, const Requests *requests);
