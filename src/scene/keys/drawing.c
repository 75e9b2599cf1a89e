#include "scene/keys/drawing.h"

#include "scene/keys/choices.h"
#include "scene/scene.h"

#include <assert.h>

Choice layer_choice(int index) {
    static const Choice list[] = {
        [LAYER_CARD] = {"card", N_("Border"), N_("The border around each panel.")},
        [LAYER_WATER] = {"water", N_("Water"), N_("The water or the air, and a river’s banks.")},
        [LAYER_GRID] = {"grid", N_("Grid"), N_("The squares behind everything.")},
        [LAYER_AXES] = {"axes", N_("Axes"),
                        N_("The numbers along the edges, and the north arrow.")},
        [LAYER_GROUND] = {"ground", N_("Ground"), N_("The solid ground.")},
        [LAYER_REACH] = {"reach", N_("Reach"),
                         N_("The circle or cone of how far {the bullet} can get.")},
        [LAYER_PATHS] = {"paths", N_("Paths"), N_("Where each ship has been, and will go.")},
        // Translators: the steps of a calculation.
        [LAYER_WORKING] = {"working", N_("Working"), N_("The triangle or the arcs of a formula.")},
        [LAYER_GAP] = {"gap", N_("Gap"), N_("The line from the reach to {the target}.")},
        [LAYER_AIMS] = {"aims", N_("Aims"),
                        N_("The place that is aimed at, and the other meetings.")},
        [LAYER_FLIGHT] = {"flight", N_("Flight"),
                          N_("Trial shots, the wind and the lines of sight.")},
        [LAYER_ANGLES] = {"angles", N_("Angles"), N_("The angle of the aim, and the lead.")},
        [LAYER_COMPARED] = {"compared", N_("Other shots"),
                            N_("The shots of the methods that are compared.")},
        [LAYER_SHOTS] = {"shots", N_("Shots"), N_("{The bullet} and its path so far.")},
        [LAYER_ENEMIES] = {"enemies", N_("Enemies"), N_("The ships that are not aimed at.")},
        [LAYER_ARROWS] = {"arrows", N_("Speeds"), N_("The arrows that show speed and direction.")},
        [LAYER_SHIPS] = {"ships", N_("Ships"), N_("{The shooter} and {the target}.")},
        [LAYER_OUTCOME] = {"outcome", N_("Hit or miss"), N_("The mark of how the shot ended.")},
        [LAYER_TRIES] = {"tries", N_("Tries"), N_("The numbered tries.")},
        [LAYER_TOOLS] = {"tools", N_("Handles"), N_("The time marker, and the handles of a path.")},
        [LAYER_MEASURE] = {"measure", N_("Ruler"), N_("The ruler or the protractor.")},
        [LAYER_CLOSEUP] = {"closeup", N_("Close-up"), N_("A near miss, enlarged.")},
        [LAYER_BADGE] = {"badge", N_("Result card"), N_("The card with the result or the score.")},
        [LAYER_NOTES] = {"notes", N_("Notes"), N_("Your own words.")},
        [LAYER_SCALE] = {"scale", N_("Scale bar"), N_("The bar that shows a length.")},
        [LAYER_LABELS] = {"labels", N_("Labels"), N_("Every label except your own notes.")},
        [LAYER_COUNT] = {"clean", N_("All extras"),
                         N_("Everything that is not the subject of a figure.")}};
    static_assert(COUNT(list) < 32, "each has a bit");
    return PICK(list, index);
}

Choice anchor_choice(int index) {
    static const Choice list[] = {
        {"none", N_("Not fixed"), N_("It stays at one place in the world.")},
        {"shooter", N_("With {the shooter}"), N_("It moves with {the shooter}.")},
        {"target", N_("With {the target}"), N_("It moves with {the target}.")},
        {"meeting", N_("With the meeting"), N_("It stays beside the place where the shot ends.")}};
    static_assert(COUNT(list) == ANCHOR_COUNT, "every anchor has a name");
    return PICK(list, index);
}

Choice note_panel_choice(int index) {
    static const Choice list[] = {
        {"arena", N_("In the arena"), N_("It is in the world.")},
        {"plot", N_("On the plot"), N_("It is at a place on the plot’s axes.")}};
    return PICK(list, index);
}

Choice note_colour_choice(int index) {
    static const Choice list[] = {
        {"auto", N_("Automatic"), N_("The colour of what it is fixed to.")},
        {"ink", N_("Text colour"), N_("The colour of ordinary text.")},
        {"soft", N_("Grey"), N_("The colour of less important text.")},
        {"shooter", N_("Like {the shooter}"), N_("The colour of {the shooter} and {the bullet}.")},
        {"target", N_("Like {the target}"), N_("The colour of {the target}.")},
        {"gap", N_("Like the gap"), N_("The colour of the gap.")},
        {"enemy", N_("Like the enemies"), N_("The colour of the other ships.")},
        {"fault", N_("Like a miss"), N_("The colour of a miss or a fault.")}};
    static_assert(COUNT(list) == NOTE_COLOUR_COUNT, "every colour has a name");
    return PICK(list, index);
}

Choice from_choice(int index) {
    static const Choice list[] = {
        {"ground", N_("Seen from the ground"), N_("The ground stands still.")},
        {"target", N_("Seen from {the target}"),
         N_("You move with {the target}. To meet you, {the bullet} must come straight at you.")},
        {"shooter", N_("Seen from {the shooter}"),
         N_("You move with {the shooter}, so the ground seems to move.")},
        {"bullet", N_("Seen from {the bullet}"),
         N_("You move with {the bullet}. For a meeting, {the target} must come straight at you.")},
        {"water", N_("Seen from the water"),
         N_("You move with {the current}, so {the bullet} goes in the direction in which it "
            "points.")}};
    static_assert(COUNT(list) == FROM_COUNT, "every point of view has a name");
    return PICK(list, index);
}

Choice looks_choice(int index) {
    static const Choice list[] = {
        {"auto", N_("Automatic"),
         N_("Boats with compass axes or a current, and a river if the start and the end stand "
            "still. Otherwise a ship, or a disc if it has another name.")},
        {"ship", N_("Ship"), N_("A ship with wings, and a gun that fires at it.")},
        {"boat", N_("Boats"), N_("Boats on open water, seen from above.")},
        {"disc", N_("Disc"), N_("A plain disc, for a runner, a goal or anything else.")},
        {"river", N_("River"), N_("A boat between two banks, which run along {the current}.")},
        {"aircraft", N_("Aircraft"), N_("An aircraft in moving air, seen from above.")}};
    return PICK(list, index);
}

Choice measure_choice(int index) {
    static const Choice list[] = {
        {"none", N_("Nothing"), N_("No tool is shown.")},
        {"ruler", N_("Ruler"), N_("The distance and the direction from one place to another.")},
        {"protractor", N_("Protractor"), N_("The angle between two lines.")}};
    return PICK(list, index);
}
