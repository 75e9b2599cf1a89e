// A question that is asked before work would be lost. Closing it does nothing else.
#pragma once

#include "app/dialogs/dialogs.h"

typedef struct Reply {
    const char *label, *command;
} Reply;

typedef struct Query {
    Dialog dialog;
    const char *title;
    Sentence text;
    Reply safe;  // has the focus
    Reply risky; // loses the work
} Query;

// Shows it. `query` must stay where it is.
void query_ask(Query *query, Dialogs *dialogs);
