// Saved files use these names, so one that has been released never changes.
#include "scene/label.h"

#include "base/common.h"
#include "base/text.h"

#include <assert.h>
#include <strings.h>

enum { MOST_NUMBERED = 4 };

LabelName label_name(int index) {
    static const LabelName list[] = {
        {"title", "A plot’s title."},
        {"subtitle", "The line under a plot’s title."},
        {"x-axis", "The title of a plot’s level axis."},
        {"y-axis", "The title of a plot’s upright axis."},
        {"y-axis-2", "The same, on the lower of two plots."},
        {"legend", "The first entry of a plot’s legend."},
        {"legend-2", "The second."},
        {"legend-3", "The third."},
        {"legend-4", "The fourth, and any after it."},
        {"too-early", "On the gap plot, the side that is too early."},
        {"too-late", "The side that is too late."},
        {"root", "On a plot, the first root or meeting."},
        {"root-2", "The second, and any after it."},
        {"no-root", "On the roots’ plot, that there is none."},
        {"answer", "On a plot, the method’s answer."},
        {"diagonal", "On a cobweb, the line where the time needed is the time tried."},
        {"time-needed", "Its curve."},
        {"gap-left", "On the gap plot, the gap that is left."},
        {"tries", "The numbers of tries that lie too close to have their own."},
        {"next-try", "Where the next trial shot is aimed."},
        {"first-try", "The hint to drag the first try."},
        {"your-log", "Where your own log first differs."},
        {"arena-x", "The title of the arena’s x axis."},
        {"arena-y", "The title of its y axis."},
        {"shooter", "{The shooter}."},
        {"target", "{The target}, where it starts."},
        {"target-now", "{The target}, as it moves."},
        {"enemy", "The first other ship."},
        {"enemy-2", "The second."},
        {"enemy-3", "The third."},
        {"enemy-4", "The fourth, and any after it."},
        {"out-of-view", "A ship that has left the picture."},
        {"speed", "The speed on each arrow."},
        {"badge", "In the badge, how the shot ended. The badge moves with it."},
        {"badge-cause", "In the badge, why."},
        {"ground", "The ground."},
        {"edges", "That the edges wrap."},
        {"aim", "The angle of the aim."},
        {"your-aim", "The handle of an aim by hand."},
        {"lead", "The lead angle."},
        {"aimed", "The place that is aimed at."},
        {"hit", "The hit."},
        {"hit-place", "Where the hit is."},
        {"landing", "Where a boat comes to a river’s bank."},
        {"bullet-start", "Where {the bullet} started, when the ground slides by."},
        {"miss", "How far the shot misses by."},
        {"missed", "{The bullet} that has missed."},
        {"hit-zone", "The circle that counts as a hit."},
        {"other-meeting", "Each meeting that is not aimed at."},
        {"reach", "How far {the bullet} can get."},
        {"centre", "The centre of the reach."},
        {"gap", "The gap."},
        {"expected", "Where the method expects {the target}."},
        {"expected-path", "The path that the method expects."},
        {"real-path", "The path that {the target} takes."},
        {"no-gravity", "The line of the shot without gravity."},
        {"cause", "The causes of a miss."},
        {"close-up-bullet", "In a close-up, {the bullet}."},
        {"close-up-target", "In a close-up, {the target} or its hit zone."},
        {"compared", "The first method that is compared."},
        {"compared-2", "The second."},
        {"compared-3", "The third, and any after it."},
        {"no-shot", "That a compared method has no shot."},
        {"earlier-shot", "Each earlier shot."},
        {"leg-x", "In the quadratic’s triangle, the side along x."},
        {"leg-y", "The side along y."},
        {"hypotenuse", "The long side."},
        {"meeting-time", "In the arena, the time of the first root."},
        {"meeting-time-2", "The time of the second."},
        {"sideways", "How far or how fast {the target} crosses the line of sight."},
        {"bent", "That distance, bent round the circle."},
        {"range", "The range, along the line of sight."},
        {"triangle-target", "In the velocity triangle, the side of {the target}."},
        {"triangle-bullet", "The side of {the bullet}."},
        {"triangle-other", "Any other side."},
        {"triangle-circle", "Its circle of every aim."},
        {"triangle-aim", "Each aim that hits."},
        {"triangle-short", "How far the circle falls short."},
        {"closing", "The range and the closing speed."},
        {"cone", "The cone of the reach."},
        {"cone-past", "Its lower half."},
        {"cone-meeting", "Each place where the path cuts the cone."},
        {"no-meeting", "That the path misses the cone."},
        {"nearest", "The closest approach."},
        {"relative-path", "The path as {the target} sees it."},
        {"keep-away", "The headings that keep away."},
        {"trial", "The miss of a trial shot."},
        {"trial-path", "The path of a trial shot."},
        {"tightest-turn", "The tightest circle of a guided {bullet}."},
        {"sight-lines", "The lines of sight."},
        {"ruler", "The reading of the ruler or the protractor."},
        {"time-marker", "The time marker on the path."},
        {"path-handle", "The handles of a wave."},
        {"trace", "The trace of the meeting."},
        {"first-look", "The burst bot’s first look."},
        {"second-look", "Its second look."},
        {"plan", "Its planned aims."},
        {"hits", "Each pile of hits."},
        {"misses", "Each pile of misses."},
        {"passed", "Where a shot of a shooter that keeps firing has passed."},
        {"bot", "The burst bot’s cone of sight."},
        {"band", "The turret’s dead band."},
        {"turret-reach", "The turret’s reach."},
        {"ring", "The turret’s ring."},
        {"barrel", "The turret’s barrel."},
        {"ray", "The end of the turret’s ray."},
        {"racer", "Each method in the race’s arena."},
        {"racer-line", "Each method’s name on the race’s plot."},
        {"map-region", "The name of each region of the map."},
        {"score", "How many shots have hit, for a shooter that keeps firing."},
        {"heading", "The line over a sweep or a fan."},
        {"fan-value", "The value beside each shot of a fan."},
    };
    static_assert(COUNT(list) <= MAX_LABELS, "a scene has room for every label");
    return index < COUNT(list) ? list[index] : (LabelName){0};
}

int label_find(const char *name) {
    for (int i = 0; label_name(i).name; i++)
        if (strcasecmp(name, label_name(i).name) == 0)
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
