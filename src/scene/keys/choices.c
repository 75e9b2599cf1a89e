// Paths, modes and solvers describe themselves. The other lists are in the order of their enums.
#include "scene/keys/choices.h"

#include "aim/flight.h"
#include "aim/solver.h"
#include "scene/scene.h"

#include <assert.h>

Choice path_choice(int index) {
    if (index >= PATH_COUNT)
        return (Choice){0};
    const PathType *path = path_type((PathKind)index);
    return (Choice){path->name, path->title, path->description};
}

Choice mode_choice(int index) {
    if (index >= MODE_COUNT)
        return (Choice){0};
    const ModeType *mode = mode_type((ShooterMode)index);
    return (Choice){mode->name, mode->title, mode->description};
}

Choice goal_choice(int index) {
    if (index >= GOAL_COUNT)
        return (Choice){0};
    const Solver *goal = goal_method((Goal)index);
    return (Choice){goal->name, goal->title, goal->description};
}

Choice solver_choice(int index) {
    if (index >= SOLVER_COUNT)
        return (Choice){0};
    const Solver *solver = solver_at(index);
    return (Choice){solver->name, solver->title, solver->description};
}

const Choice prediction_choices[] = {
    {"straight", N_("Flies straight"), N_("Assume that {the target} keeps its present velocity.")},
    {"turn", N_("Keeps turning"), N_("Assume that {the target} keeps its present speed and turn.")},
    {"path", N_("Known path"), N_("The search knows where {the target} will really go.")},
    {0}};

const Choice arithmetic_choices[] = {
    // Translators: Double and Float are the names of number types in C.
    {"double", N_("Double"), N_("About 16 digits, as in most programs.")},
    {"fixed", N_("16.16"),
     N_("The numbers of old games. They go in steps of 1/65536, and overflow at 32768.")},
    {"float", N_("Float"), N_("About 7 digits, as in many games.")},
    {0}};

const Choice turret_rule_choices[] = {
    {"repaired", N_("Repaired"), N_("The barrel turns the shorter way, and then stops.")},
    {"published", N_("Published"),
     N_("The article’s rule: the barrel shakes, and may turn the longer way.")},
    {0}};

Choice guidance_choice(int index) {
    if (index >= GUIDANCE_COUNT)
        return (Choice){0};
    const FlightType *type = guidance_type((Guidance)index);
    return (Choice){index == GUIDANCE_NONE ? "none" : type->name, type->title, type->description};
}

const Choice ray_choices[] = {
    {"exact", N_("Exact"), N_("Work out where the ray crosses each ring.")},
    {"real", N_("Real numbers"), N_("Move along the ray in small steps.")},
    {"integer", N_("Whole numbers"),
     N_("Move along the ray in steps, and cut each position to whole numbers.")},
    {0}};

const Choice page_choices[] = {
    {"explore", N_("Explore"), N_("One method on one scene.")},
    {"play", NC_("a page", "Play"), N_("Levels in which you aim by hand.")},
    {"race", N_("Race"), N_("Several methods side by side.")},
    {"map", N_("Map"), N_("Where a method works, and where it fails.")},
    {0}};
static_assert(COUNT(page_choices) - 1 == PAGE_COUNT, "every page has a name");

const Choice plot_choices[] = {
    {"aim", N_("Aim"), N_("How the aim is worked out.")},
    {"ship", N_("Motion"), N_("How one ship moves.")},
    {"experiment", N_("Experiment"), N_("Which number of shots in a burst works best.")},
    {0}};

const Choice roots_choices[] = {
    {"parabola", N_("Parabola"), N_("The quadratic as a curve.")},
    {"squaring", N_("Squaring"), N_("How squaring adds false roots.")},
    {"complex", N_("Complex plane"), N_("Where the roots go when there is no meeting.")},
    {0}};

const Choice map_over_choices[] = {
    {"position", N_("Position"), N_("Each cell starts {the target} in another place.")},
    {"velocity", N_("Velocity"), N_("Each cell gives {the target} another velocity.")},
    {0}};

const Choice map_colour_choices[] = {
    {"verdict", N_("Result"), N_("Whether the shot hits, and if not, why.")},
    {"evaluations", N_("Tries"), N_("How many tries the method takes.")},
    {"miss", N_("Miss distance"), N_("How far the shot passes from {the target}.")},
    {0}};

Choice length_choice(int index) {
    const UnitKind *unit = units_length_at(index);
    return unit ? (Choice){unit->name, unit->title, N_("The unit of every length.")} : (Choice){0};
}

Choice time_choice(int index) {
    const UnitKind *unit = units_time_at(index);
    return unit ? (Choice){unit->name, unit->title, N_("The unit of every time.")} : (Choice){0};
}

const Choice axes_choices[] = {
    {"screen", N_("Screen"), N_("y points down, and angles turn clockwise from the x axis.")},
    {"maths", N_("Maths"), N_("y points up, and angles turn anticlockwise from the x axis.")},
    {"compass", N_("Compass"), N_("y points north, and bearings turn clockwise from north.")},
    {0}};

// What the arena draws

const Choice layer_choices[] = {
    [LAYER_CARD] = {"card", N_("Border"), N_("The border around each panel.")},
    [LAYER_WATER] = {"water", N_("Water"), N_("The water or the air, and a river’s banks.")},
    [LAYER_GRID] = {"grid", N_("Grid"), N_("The squares behind everything.")},
    [LAYER_AXES] = {"axes", N_("Axes"), N_("The numbers along the edges, and the north arrow.")},
    [LAYER_GROUND] = {"ground", N_("Ground"), N_("The solid ground.")},
    [LAYER_REACH] = {"reach", N_("Reach"),
                     N_("The circle or cone of how far {the bullet} can get.")},
    [LAYER_PATHS] = {"paths", N_("Paths"), N_("Where each ship has been, and will go.")},
    // Translators: the steps of a calculation.
    [LAYER_WORKING] = {"working", N_("Working"), N_("The triangle or the arcs of a formula.")},
    [LAYER_GAP] = {"gap", N_("Gap"), N_("The line from the reach to {the target}.")},
    [LAYER_AIMS] = {"aims", N_("Aims"), N_("The place that is aimed at, and the other meetings.")},
    [LAYER_FLIGHT] = {"flight", N_("Flight"), N_("Trial shots, the wind and the lines of sight.")},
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
                     N_("Everything that is not the subject of a figure.")},
    {0}};
static_assert(COUNT(layer_choices) - 1 < 32, "each has a bit");

const Choice anchor_choices[] = {
    {"none", N_("Not fixed"), N_("It stays at one place in the world.")},
    {"shooter", N_("With {the shooter}"), N_("It moves with {the shooter}.")},
    {"target", N_("With {the target}"), N_("It moves with {the target}.")},
    {"meeting", N_("With the meeting"), N_("It stays beside the place where the shot ends.")},
    {0}};
static_assert(COUNT(anchor_choices) - 1 == ANCHOR_COUNT, "every anchor has a name");

const Choice note_panel_choices[] = {
    {"arena", N_("In the arena"), N_("It is in the world.")},
    {"plot", N_("On the plot"), N_("It is at a place on the plot’s axes.")},
    {0}};

const Choice note_colour_choices[] = {
    {"auto", N_("Automatic"), N_("The colour of what it is fixed to.")},
    {"ink", N_("Text colour"), N_("The colour of ordinary text.")},
    {"soft", N_("Grey"), N_("The colour of less important text.")},
    {"shooter", N_("Like {the shooter}"), N_("The colour of {the shooter} and {the bullet}.")},
    {"target", N_("Like {the target}"), N_("The colour of {the target}.")},
    {"gap", N_("Like the gap"), N_("The colour of the gap.")},
    {"enemy", N_("Like the enemies"), N_("The colour of the other ships.")},
    {"fault", N_("Like a miss"), N_("The colour of a miss or a fault.")},
    {0}};
static_assert(COUNT(note_colour_choices) - 1 == NOTE_COLOUR_COUNT, "every colour has a name");

const Choice from_choices[] = {
    {"ground", N_("Seen from the ground"), N_("The ground stands still.")},
    {"target", N_("Seen from {the target}"),
     N_("You move with {the target}. To meet you, {the bullet} must come straight at you.")},
    {"shooter", N_("Seen from {the shooter}"),
     N_("You move with {the shooter}, so the ground seems to move.")},
    {"bullet", N_("Seen from {the bullet}"),
     N_("You move with {the bullet}. For a meeting, {the target} must come straight at you.")},
    {"water", N_("Seen from the water"),
     N_("You move with {the current}, so {the bullet} goes in the direction in which it "
        "points.")},
    {0}};
static_assert(COUNT(from_choices) - 1 == FROM_COUNT, "every point of view has a name");

const Choice looks_choices[] = {
    {"auto", N_("Automatic"),
     N_("Boats with compass axes or a current, and a river if the start and the end stand "
        "still. Otherwise a ship, or a disc if it has another name.")},
    {"ship", N_("Ship"), N_("A ship with wings, and a gun that fires at it.")},
    {"boat", N_("Boats"), N_("Boats on open water, seen from above.")},
    {"disc", N_("Disc"), N_("A plain disc, for a runner, a goal or anything else.")},
    {"river", N_("River"), N_("A boat between two banks, which run along {the current}.")},
    {"aircraft", N_("Aircraft"), N_("An aircraft in moving air, seen from above.")},
    {0}};

const Choice measure_choices[] = {
    {"none", N_("Nothing"), N_("No tool is shown.")},
    {"ruler", N_("Ruler"), N_("The distance and the direction from one place to another.")},
    {"protractor", N_("Protractor"), N_("The angle between two lines.")},
    {0}};

// Figures

const Choice panel_choices[] = {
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
    {"race-plot", N_("Race plot"), N_("A plot of how fast each method’s search closes the gap.")},
    {"race-table", N_("Race table"),
     N_("A table of each method’s tries and miss on the same shot.")},
    {"map", N_("Map"), N_("A map of where the method succeeds and where it fails.")},
    {"window", N_("Window"), N_("The leadshot window.")},
    {"auto", N_("Not chosen"), N_("The scene has not been made into a picture.")},
    {0}};
static_assert(COUNT(panel_choices) - 1 == PANEL_UNSET + 1, "every panel has a row");

const Choice size_unit_choices[] = {
    {"px", N_("Screen"), N_("The size is counted in the dots of a screen.")},
    {"mm", N_("Paper"), N_("The size is in millimetres.")},
    {0}};

const Choice figure_theme_choices[] = {
    {"light", N_("Light"), N_("Dark on white.")},
    {"dark", N_("Dark"), N_("Light on near black.")},
    {"print", NC_("a theme", "Print"),
     N_("Colours that still look different when printed in grey.")},
    {0}};
