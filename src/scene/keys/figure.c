#include "scene/keys/figure.h"

#include "scene/keys/choices.h"

#include "scene/figure.h"

#include <assert.h>

Choice panel_choice(int index) {
    static const Choice list[] = {
        {"figure", N_("Figure"),
         N_("The arena seen from above, with a plot of how the shot is aimed.")},
        {"arena", N_("Arena"), N_("The arena seen from above.")},
        {"bdif", N_("Gap"),
         N_("A plot of the gap over time. The gap is the distance of {the target} minus the reach "
            "of {the bullet}.")},
        {"roots", N_("Roots"), N_("A plot of the quadratic whose roots are the times of meeting.")},
        {"plot", N_("This plot"), N_("The plot that is shown beside the arena.")},
        {"steps", N_("Table"), N_("The tries, the working or the shots.")},
        {"code", N_("Code"), N_("The C code that aims, with the running lines highlighted.")},
        {"race", N_("Race"), N_("A race between several methods on the same shot.")},
        {"race-arena", N_("Race arena"), N_("The shots of several methods, seen from above.")},
        {"race-plot", N_("Race plot"),
         N_("A plot of how fast each method’s search closes the gap.")},
        {"race-table", N_("Race table"),
         N_("A table of each method’s tries and miss on the same shot.")},
        {"map", N_("Map"), N_("A map of where the method succeeds and where it fails.")},
        {"window", N_("Window"), N_("The leadshot window.")},
        {"auto", N_("Not chosen"), N_("The scene has not been made into a picture.")}};
    static_assert(COUNT(list) == PANEL_UNSET + 1, "every panel has a row");
    return PICK(list, index);
}

Choice size_unit_choice(int index) {
    static const Choice list[] = {
        {"px", N_("Screen"), N_("The size is counted in the dots of a screen.")},
        {"mm", N_("Paper"), N_("The size is in millimetres.")}};
    return PICK(list, index);
}

Choice figure_theme_choice(int index) {
    static const Choice list[] = {{"light", N_("Light"), N_("Dark on white.")},
                                  {"dark", N_("Dark"), N_("Light on near black.")},
                                  {"print", NC_("a theme", "Print"),
                                   N_("Colours that still look different when printed in grey.")}};
    return PICK(list, index);
}
