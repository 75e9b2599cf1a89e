// A value that the scene has refused, told in the window's words.
#pragma once

#include "app/state/editor.h"

// The setters name keys, for files and the command line. This names each by its control instead.
Sentence refusal_words(const Ui *ui, const Terms *terms, const Error *error);
// Shows those words until the user has had another try.
void refusal_tell(Editor *editor, const Error *error);
// Takes the message away, if it is a refusal.
void refusal_withdraw(Notices *notices);
