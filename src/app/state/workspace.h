// What surrounds the scene: the language, the theme and the interface's size. They last from run to
// run, in the store.
#pragma once

#include "app/files/store.h"
#include "base/words/language.h"
#include "draw/theme.h"
#include "platform/pane.h"

// Each may be NULL, and the first that is not is spoken. Only `chosen` is kept.
typedef struct Languages {
    const Language *linked; // by the last link
    const Language *asked;  // on the command line
    const Language *chosen;
    const Language *system;
} Languages;

typedef struct Workspace {
    Languages languages;
    ThemeKind theme;
    ThemeKind usual_theme; // the one to start with next time
    bool theme_chosen;     // by the user; until then it follows the system's
    SystemPreferences preferences;
    bool all_settings; // the inspector shows them
    int size;          // in steps from the automatic one
    Label offered;     // the id of the unsaved work that was last offered at a start
} Workspace;

// Settings that are missing or damaged give the defaults.
Workspace workspace_load(const Store *store);
bool workspace_store(const Workspace *workspace, Store *store);
void workspace_follow(Workspace *workspace, SystemPreferences preferences);
// Puts the right language into use, now that a link has named this one, or with NULL none.
void workspace_speak(Workspace *workspace, const Language *linked);

// Window units to an interface unit. Bigger windows get a bigger interface, and it is never so
// big that a window with room for three columns, 1024 × 600 units, loses them.
double workspace_scale(const Workspace *workspace, Vec2 window);
// The same while presenting, when the layout has 768 × 576 units on a 4:3 screen.
double workspace_presenting_scale(Vec2 window);
// False when the interface is already as big, or as small, as it can be in this window.
bool workspace_resize(Workspace *workspace, Vec2 window, int steps);
