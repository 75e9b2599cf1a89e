// Saved files use these names, so one that has been released never changes.
#include "scene/label.h"

#include "base/text.h"
#include "base/words/language.h"

#include <assert.h>
#include <ctype.h>
#include <strings.h>

enum { MOST_NUMBERED = 4 };

LabelName label_name(int index) {
    static const LabelName list[] = {
        {"title", N_("A plot’s title.")},
        {"subtitle", N_("The line under a plot’s title.")},
        {"x-axis", N_("The title of a plot’s horizontal axis.")},
        {"y-axis", N_("The title of a plot’s vertical axis.")},
        {"y-axis-2", N_("The title of the vertical axis of the lower of two plots.")},
        {"legend", N_("The first entry of a plot’s legend.")},
        {"legend-2", N_("The second entry of a plot’s legend.")},
        {"legend-3", N_("The third entry of a plot’s legend.")},
        {"legend-4", N_("The fourth entry of a plot’s legend, and any after it.")},
        {"too-early", N_("On the gap plot, the side that is too early.")},
        {"too-late", N_("On the gap plot, the side that is too late.")},
        {"root", N_("On a plot, the first root or meeting.")},
        {"root-2", N_("On a plot, the second root or meeting, and any after it.")},
        {"no-root", N_("On the plot of the roots, the message that there is no root.")},
        {"answer", N_("On a plot, the method’s answer.")},
        {"diagonal", N_("On a cobweb, the line where the time needed is the time tried.")},
        {"time-needed", N_("On a cobweb, the curve of the time needed.")},
        {"gap-left", N_("On the gap plot, the gap that is left.")},
        {"tries", N_("One shared label for tries that are too close together.")},
        {"next-try", N_("Where the next trial shot is aimed.")},
        {"first-try", N_("The hint to drag the first try.")},
        {"your-log", N_("Where your own log first differs.")},
        {"arena-x", N_("The title of the arena’s x axis.")},
        {"arena-y", N_("The title of the arena’s y axis.")},
        {"shooter", N_("{The shooter}.")},
        {"target", N_("{The target}, where it starts.")},
        {"target-now", N_("{The target}, as it moves.")},
        {"enemy", N_("The first other ship.")},
        {"enemy-2", N_("The second other ship.")},
        {"enemy-3", N_("The third other ship.")},
        {"enemy-4", N_("The fourth other ship, and any after it.")},
        {"out-of-view", N_("A ship that has left the picture.")},
        {"speed", N_("The speed on each arrow.")},
        {"badge", N_("On the result card, how the shot ended. The card moves with this label.")},
        {"badge-cause", N_("On the result card, the cause.")},
        {"ground", N_("The ground.")},
        {"edges", N_("The message that the edges wrap.")},
        {"aim", N_("The angle of the aim.")},
        {"your-aim", N_("The handle of an aim by hand.")},
        {"lead", N_("The lead angle.")},
        {"aimed", N_("The place that is aimed at.")},
        {"hit", N_("The hit.")},
        {"hit-place", N_("Where the hit is.")},
        {"landing", N_("Where a boat comes to a river’s bank.")},
        {"bullet-start", N_("Where {the bullet} started, when the ground seems to move.")},
        {"miss", N_("How far the shot misses by.")},
        {"missed", N_("{The bullet} that has missed.")},
        {"hit-zone", N_("The circle that counts as a hit.")},
        {"other-meeting", N_("Each meeting that is not aimed at.")},
        {"reach", N_("How far {the bullet} can get.")},
        {"centre", N_("The centre of the reach.")},
        {"gap", N_("The gap.")},
        {"expected", N_("Where the method expects {the target}.")},
        {"expected-path", N_("The path that the method expects.")},
        {"real-path", N_("The path that {the target} takes.")},
        {"no-gravity", N_("The line of the shot without gravity.")},
        {"cause", N_("The causes of a miss.")},
        {"close-up-bullet", N_("In a close-up, {the bullet}.")},
        {"close-up-target", N_("In a close-up, {the target} or its hit zone.")},
        {"compared", N_("The first method that is compared.")},
        {"compared-2", N_("The second method that is compared.")},
        {"compared-3", N_("The third method that is compared, and any after it.")},
        {"no-shot", N_("The message that a compared method has no shot.")},
        {"earlier-shot", N_("Each earlier shot.")},
        {"leg-x", N_("In the quadratic’s triangle, the side along x.")},
        {"leg-y", N_("In the quadratic’s triangle, the side along y.")},
        {"hypotenuse", N_("In the quadratic’s triangle, the hypotenuse.")},
        {"meeting-time", N_("In the arena, the time of the first root.")},
        {"meeting-time-2", N_("In the arena, the time of the second root.")},
        {"sideways", N_("How far or how fast {the target} crosses the line of sight.")},
        {"bent", N_("The sideways distance, bent around the circle.")},
        {"range", N_("The range, along the line of sight.")},
        {"triangle-target", N_("In the velocity triangle, the side of {the target}.")},
        {"triangle-bullet", N_("In the velocity triangle, the side of {the bullet}.")},
        {"triangle-other", N_("In the velocity triangle, any other side.")},
        {"triangle-circle", N_("In the velocity triangle, the circle of all aims.")},
        {"triangle-aim", N_("Each aim that hits.")},
        {"triangle-short", N_("The distance that the circle does not reach.")},
        {"closing", N_("The range and the closing speed.")},
        {"cone", N_("The cone of the reach.")},
        {"cone-past", N_("The lower half of the cone.")},
        {"cone-meeting", N_("Each place where the path cuts the cone.")},
        {"no-meeting", N_("The message that the path misses the cone.")},
        {"nearest", N_("The closest approach.")},
        {"relative-path", N_("The path as {the target} sees it.")},
        {"keep-away", N_("The headings that keep away.")},
        {"trial", N_("The miss of a trial shot.")},
        {"trial-path", N_("The path of a trial shot.")},
        {"tightest-turn", N_("The smallest circle that {the bullet} can steer.")},
        {"sight-lines", N_("The lines of sight.")},
        {"ruler", N_("The reading of the ruler or the protractor.")},
        {"time-marker", N_("The time marker on the path.")},
        {"path-handle", N_("The handles of a wave.")},
        {"trace", N_("The trace of the meeting.")},
        {"first-look", N_("The burst bot’s first look.")},
        {"second-look", N_("The burst bot’s second look.")},
        {"plan", N_("The burst bot’s planned aims.")},
        {"hits", N_("Each group of hits.")},
        {"misses", N_("Each group of misses.")},
        {"passed", N_("Where a shot of a shooter that keeps firing has passed.")},
        {"bot", N_("The burst bot’s field of view.")},
        {"band", N_("The turret’s aim margin.")},
        {"turret-reach", N_("The turret’s reach.")},
        {"ring", N_("The turret’s ring.")},
        {"barrel", N_("The turret’s barrel.")},
        {"ray", N_("The end of the turret’s ray.")},
        {"racer", N_("Each method in the race’s arena.")},
        {"racer-line", N_("Each method’s name on the race’s plot.")},
        {"map-region", N_("The name of each region of the map.")},
        {"score", N_("How many shots have hit, for a shooter that keeps firing.")},
        {"heading", N_("The line over a sweep or a fan.")},
        {"fan-value", N_("The value beside each shot of a fan.")},
    };
    static_assert(COUNT(list) <= MAX_LABELS, "a scene has room for every label");
    return index < COUNT(list) ? list[index] : (LabelName){0};
}

int label_find(const char *name) {
    const int first = tolower((unsigned char)name[0]);
    for (int i = 0; label_name(i).name; i++)
        if (label_name(i).name[0] == first && strcasecmp(name, label_name(i).name) == 0)
            return i;
    return -1;
}

const char *label_numbered(const char *name, int index) {
    for (int number = min_int(index + 1, MOST_NUMBERED); number > 1; number--) {
        const int found = label_find(label("%s-%d", name, number).text);
        if (found >= 0)
            return label_name(found).name;
    }
    return name;
}
