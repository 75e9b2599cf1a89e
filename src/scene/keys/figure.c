#include "scene/keys/figure.h"

#include "scene/keys/choices.h"

#include "scene/figure.h"

#include <assert.h>

Choice panel_choice(int index) {
    static const Choice list[] = {
        {"figure", "Figure", "The arena seen from above, with a plot of how the shot is aimed."},
        {"arena", "Arena", "The arena seen from above."},
        {"bdif", "Gap",
         "A plot of the gap, {the target}’s distance less {the bullet}’s reach, over time."},
        {"roots", "Roots", "A plot of the quadratic whose roots are the times of meeting."},
        {"plot", "This plot", "The plot that stands beside the arena."},
        {"steps", "Table", "The tries, the working or the shots."},
        {"code", "Code", "The C code that aims, with the running lines lit."},
        {"race", "Race", "A race between several methods on the same shot."},
        {"race-arena", "Race arena", "The shots of several methods, seen from above."},
        {"race-plot", "Race plot", "A plot of how fast each method’s search closes the gap."},
        {"race-table", "Race table", "A table of each method’s tries and miss on the same shot."},
        {"map", "Map", "A map of where the method succeeds and where it fails."},
        {"window", "Window", "The leadshot window."},
        {"auto", "Not chosen", "The scene has not been made into a picture."}};
    static_assert(COUNT(list) == PANEL_UNSET + 1, "every panel has a row");
    return PICK(list, index);
}

Choice size_unit_choice(int index) {
    static const Choice list[] = {{"px", "Screen", "The size counts the dots of a screen."},
                                  {"mm", "Paper", "The size is in millimetres."}};
    return PICK(list, index);
}

Choice figure_theme_choice(int index) {
    static const Choice list[] = {
        {"light", "Light", "Dark on white."},
        {"dark", "Dark", "Light on near black."},
        {"print", "Print", "Colours that a grey copy still tells apart."}};
    return PICK(list, index);
}
