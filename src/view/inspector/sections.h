// The inspector's sections. Each shows its few plain rows, any other that is at work, and the rest
// under All settings.
#pragma once

#include "view/inspector/form.h"

// Whether its lengths are those of the real world, and not pixels.
bool terms_are_real(const Terms *terms);

void method_section(Form *form);
void target_section(Form *form);
void bullet_section(Form *form);
void current_section(Form *form);
void goal_section(Form *form);
void shooter_section(Form *form);
void terms_sections(Form *form);
void world_sections(Form *form);
