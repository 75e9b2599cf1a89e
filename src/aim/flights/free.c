// A straight line, or a parabola under gravity. sim/shot.c has the same sum inline.
#include "aim/flights/all.h"
#include "base/words/language.h"

static Motion fly(const Bullet *bullet, Vec2 launch, double t) {
    // shown: free
    // Nothing but gravity acts on it.
    Vec2 g = vec(0, bullet->gravity);
    return motion_line(launch, g, t);
    // end shown
}

const FlightType free_flight = {.name = "free",
                                .title = NC_("no steering", "None"),
                                .description = N_("Once it is fired, {the bullet} cannot steer."),
                                .source = "aim/flights/free.c",
                                .round_reach = true,
                                .formula = fly};
