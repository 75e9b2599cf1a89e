// A value that the scene has refused, told in the window's words.
#pragma once

#include "app/state/notices.h"
#include "view/kit/stage.h"

// The setters name keys, for files and the command line. This names each by its control instead.
Sentence refusal_words(const Ui *ui, const Terms *terms, const Error *error);
// Shows those words. With no `ui`, each key has its usual label.
void refusal_tell(Notices *notices, const Ui *ui, const Terms *terms, const Error *error);
// Takes the message away, if it is a refusal.
void refusal_withdraw(Notices *notices);
