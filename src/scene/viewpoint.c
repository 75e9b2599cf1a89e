#include "scene/viewpoint.h"

Viewpoint viewpoint_of(const View *view) {
    return (Viewpoint){view->from == FROM_TARGET, view->from == FROM_SHOOTER, view->tilt,
                       angle_wrap(view->spin)};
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
                       mix(from.tilt, to.tilt, share),
                       from.spin + angle_wrap(to.spin - from.spin) * share};
}
