#include "scene/keys/drawing.h"

#include "scene/keys/choices.h"
#include "scene/scene.h"

#include <assert.h>

Choice layer_choice(int index) {
    static const Choice list[] = {
        [LAYER_CARD] = {"card", "Border", "The border round each panel."},
        [LAYER_WATER] = {"water", "Water", "The water or the air, and a river’s banks."},
        [LAYER_GRID] = {"grid", "Grid", "The squares behind everything."},
        [LAYER_AXES] = {"axes", "Axes", "The numbers along the edges, and the north arrow."},
        [LAYER_GROUND] = {"ground", "Ground", "The solid ground."},
        [LAYER_REACH] = {"reach", "Reach", "The circle or cone of how far {the bullet} can get."},
        [LAYER_PATHS] = {"paths", "Paths", "Where each ship has been, and will go."},
        [LAYER_WORKING] = {"working", "Working", "The triangle or the arcs of a formula."},
        [LAYER_GAP] = {"gap", "Gap", "The line from the reach to {the target}."},
        [LAYER_AIMS] = {"aims", "Aims", "The place that is aimed at, and the other meetings."},
        [LAYER_FLIGHT] = {"flight", "Flight", "Trial shots, the wind and the lines of sight."},
        [LAYER_ANGLES] = {"angles", "Angles", "The angle of the aim, and the lead."},
        [LAYER_COMPARED] = {"compared", "Other shots", "The shots of the methods compared."},
        [LAYER_SHOTS] = {"shots", "Shots", "{The bullet} and the way that it has come."},
        [LAYER_ENEMIES] = {"enemies", "Enemies", "The ships that are not aimed at."},
        [LAYER_ARROWS] = {"arrows", "Speeds", "The arrows that show speed and direction."},
        [LAYER_SHIPS] = {"ships", "Ships", "{The shooter} and {the target}."},
        [LAYER_OUTCOME] = {"outcome", "Hit or miss", "The mark of how the shot ended."},
        [LAYER_TRIES] = {"tries", "Tries", "The numbered tries."},
        [LAYER_TOOLS] = {"tools", "Handles", "The time marker, and the handles of a path."},
        [LAYER_MEASURE] = {"measure", "Ruler", "The ruler or the protractor."},
        [LAYER_CLOSEUP] = {"closeup", "Close-up", "A near miss, enlarged."},
        [LAYER_BADGE] = {"badge", "Badge", "The card with the result or the score."},
        [LAYER_NOTES] = {"notes", "Notes", "Your own words."},
        [LAYER_SCALE] = {"scale", "Scale bar", "The bar that shows a length."},
        [LAYER_LABELS] = {"labels", "Labels", "Every label but your own notes."},
        [LAYER_COUNT] = {"clean", "Clean", "All that is not the subject of a figure."}};
    static_assert(COUNT(list) < 32, "each has a bit");
    return PICK(list, index);
}

Choice anchor_choice(int index) {
    static const Choice list[] = {
        {"none", "Free", "It stays at one place in the world."},
        {"shooter", "With {the shooter}", "It moves with {the shooter}."},
        {"target", "With {the target}", "It moves with {the target}."},
        {"meeting", "With the meeting", "It stays beside the place where the shot ends."}};
    static_assert(COUNT(list) == ANCHOR_COUNT, "every anchor has a name");
    return PICK(list, index);
}

Choice note_panel_choice(int index) {
    static const Choice list[] = {{"arena", "In the arena", "It is in the world."},
                                  {"plot", "On the plot", "It is at a place on the plot’s axes."}};
    return PICK(list, index);
}

Choice note_colour_choice(int index) {
    static const Choice list[] = {
        {"auto", "To suit", "The colour of what it is fixed to."},
        {"ink", "Plain", "The colour of ordinary text."},
        {"soft", "Quiet", "The colour of lesser text."},
        {"shooter", "As {the shooter}", "The colour of {the shooter} and its {bullet}."},
        {"target", "As {the target}", "The colour of {the target}."},
        {"gap", "As the gap", "The colour of the gap."},
        {"enemy", "As the enemies", "The colour of the other ships."},
        {"fault", "As a miss", "The colour of a miss or a fault."}};
    static_assert(COUNT(list) == NOTE_COLOUR_COUNT, "every colour has a name");
    return PICK(list, index);
}

Choice from_choice(int index) {
    static const Choice list[] = {
        {"ground", "Seen from the ground", "The ground stands still."},
        {"target", "Seen from {the target}",
         "Ride with it: to meet you, {the bullet} must come straight at you."},
        {"shooter", "Seen from {the shooter}", "Ride with it, and the ground slides by."},
        {"bullet", "Seen from {the bullet}",
         "Ride with it: to be met, {the target} must come straight at you."},
        {"water", "Seen from the water",
         "Drift with {the current}: {the bullet} goes the way that it points."}};
    static_assert(COUNT(list) == FROM_COUNT, "every point of view has a name");
    return PICK(list, index);
}

Choice looks_choice(int index) {
    static const Choice list[] = {
        {"auto", "To suit",
         "Boats on a compass or in a current, and a river if both ends stand still. Otherwise a "
         "ship, or a disc once it is renamed."},
        {"ship", "Ship", "A ship with wings, and a gun that fires at it."},
        {"boat", "Boats", "Boats on open water, seen from above."},
        {"disc", "Disc", "A plain disc, for a runner, a goal or anything else."},
        {"river", "River", "A boat between two banks, which run along {the current}."},
        {"aircraft", "Aircraft", "An aircraft in moving air, seen from above."}};
    return PICK(list, index);
}

Choice measure_choice(int index) {
    static const Choice list[] = {
        {"none", "Nothing", "No tool is out."},
        {"ruler", "Ruler", "The distance and the direction from one place to another."},
        {"protractor", "Protractor", "The angle between two lines."}};
    return PICK(list, index);
}
