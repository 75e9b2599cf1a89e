#include "app/state/playback.h"

// An arrow key's small turn is over before the key repeats for long.
static const double LONGEST = 0.9, SHORTEST = 0.12;

// As a share of the longest change that a menu makes.
static double distance_between(Viewpoint a, Viewpoint b) {
    return fabs(a.with_target - b.with_target) + fabs(a.with_shooter - b.with_shooter) +
           fabs(a.with_bullet - b.with_bullet) + fabs(a.with_water - b.with_water) +
           (fabs(a.tilt - b.tilt) + fabs(angle_wrap(a.spin - b.spin))) / USUAL_TILT;
}

void glide_follow(Glide *glide, const Scene *scene, Camera seen, bool at_once) {
    const Viewpoint wanted = viewpoint_of(scene);
    if (distance_between(wanted, glide->to) > 0 || !glide->begun) {
        const Viewpoint from = glide_viewpoint(glide);
        const bool jumps = at_once || !glide->begun || seen.width <= 0;
        *glide =
            (Glide){.from = from,
                    .to = wanted,
                    .camera = seen,
                    .seconds = clamp(LONGEST * distance_between(from, wanted), SHORTEST, LONGEST),
                    .left = jumps ? 0 : 1,
                    .begun = true};
    }
}

void glide_advance(Glide *glide, double seconds) {
    if (glide->left > 0)
        glide->left = fmax(0, glide->left - seconds / glide->seconds);
}
