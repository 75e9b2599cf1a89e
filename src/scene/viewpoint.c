#include "scene/viewpoint.h"

bool viewpoint_is_offered(const Scene *scene, SeenFrom from) {
    const Rules *rules = &scene->rules;
    switch (from) {
    case FROM_TARGET:
        return !ship_is_steady(&rules->target) || vec_length(rules->target.velocity) > 0;
    case FROM_SHOOTER:
        return vec_length(rules->shooter.velocity) > 0;
    case FROM_BULLET:
        return scene_is_journey(scene) && rules_fire_once(rules);
    case FROM_WATER:
        return air_has_current(&rules->bullet.air);
    default:
        return true;
    }
}

SeenFrom viewpoint_rider(const Scene *scene) {
    const SeenFrom from = scene->view.from;
    if (from == FROM_SHOOTER && !viewpoint_is_offered(scene, from) &&
        viewpoint_is_offered(scene, FROM_BULLET))
        return FROM_BULLET;
    return from == FROM_BULLET && !rules_fire_once(&scene->rules) ? FROM_GROUND : from;
}

Viewpoint viewpoint_of(const Scene *scene) {
    const SeenFrom from = viewpoint_rider(scene);
    return (Viewpoint){from == FROM_TARGET, from == FROM_SHOOTER, from == FROM_BULLET,
                       from == FROM_WATER,  scene->view.tilt,     angle_wrap(scene->view.spin)};
}

double glide_share(const Glide *glide) {
    const double gone = 1 - glide->left;
    return gone * gone * (3 - 2 * gone);
}

Viewpoint glide_viewpoint(const Glide *glide) {
    const Viewpoint from = glide->from, to = glide->to;
    const double share = glide_share(glide);
    if (glide->left == 0)
        return to;
    return (Viewpoint){mix(from.with_target, to.with_target, share),
                       mix(from.with_shooter, to.with_shooter, share),
                       mix(from.with_bullet, to.with_bullet, share),
                       mix(from.with_water, to.with_water, share),
                       mix(from.tilt, to.tilt, share),
                       from.spin + angle_wrap(to.spin - from.spin) * share};
}
