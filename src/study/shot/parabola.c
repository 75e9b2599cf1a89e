#include "study/shot/parabola.h"

static RootRole role_of(const QuadraticWork *work, int index) {
    const double root = work->roots[index];
    if (work->taken >= 0 && root == work->roots[work->taken])
        return root < 0 ? ROOT_TAKEN_IN_PAST : ROOT_TAKEN;
    if (root < 0)
        return ROOT_IN_PAST;
    if (fabs(parabola_distance(work, root) - work->speed * root) > 0.01 * vec_length(work->r))
        return ROOT_FALSE;
    return work->taken >= 0 && root > work->roots[work->taken] ? ROOT_LATER : ROOT_PASSED_OVER;
}

static void add_root(Parabola *parabola, Vec2 at, RootRole role) {
    if (vec_finite(at))
        parabola->roots[parabola->root_count++] = (ParabolaRoot){at, role};
}

QuadraticWork parabola_shown(const QuadraticWork *work, const Units *units) {
    const double length = units_shown(units, DIM_LENGTH, 1),
                 pace = units_shown(units, DIM_SPEED, 1);
    QuadraticWork shown = *work;
    shown.r = units_shown_pair(units, DIM_LENGTH, work->r);
    shown.shooter = units_shown_pair(units, DIM_LENGTH, work->shooter);
    shown.target = units_shown_pair(units, DIM_LENGTH, work->target);
    shown.v = units_shown_pair(units, DIM_SPEED, work->v);
    shown.speed *= pace;
    shown.a *= pace * pace;
    shown.b *= length * pace;
    shown.c *= length * length;
    shown.d *= length * pace * length * pace;
    for (int i = 0; i < work->root_count; i++)
        shown.roots[i] = units_shown(units, DIM_TIME, work->roots[i]);
    return shown;
}

bool parabola_is_line(const QuadraticWork *work) {
    return work->a != 0 && fabs(work->a) < 1e-13 * work->speed * work->speed;
}

// Dividing by an A that is only rounding gives one root so far off that it would hide the other.
static bool is_stray(const QuadraticWork *work, int index) {
    return parabola_is_line(work) && index != work->taken &&
           fabs(work->roots[index]) > fabs(work->roots[1 - index]);
}

Parabola parabola_of(const QuadraticWork *work) {
    Parabola parabola = {.locus = work->b != 0 ? -work->c / work->b : NAN};
    for (int i = 0; i < work->root_count; i++)
        if ((i == 0 || work->roots[1] != work->roots[0]) && !is_stray(work, i))
            add_root(&parabola, vec(work->roots[i], 0), role_of(work, i));
    if (work->d < 0 && work->a != 0) {
        const Vec2 root = vec(-work->b / (2 * work->a), fabs(sqrt(-work->d) / (2 * work->a)));
        add_root(&parabola, root, ROOT_COMPLEX);
        add_root(&parabola, vec(root.x, -root.y), ROOT_COMPLEX);
    }
    Range times = {0, 0};
    for (int i = 0; i < parabola.root_count; i++) {
        const Vec2 at = parabola.roots[i].at;
        // Round roots that are close together or complex, leave room to see the parabola turn.
        const double room = work->a > 0 ? vec_length(at) * 0.35 + fabs(at.y) * 0.5 : 0;
        times = (Range){fmin(times.low, at.x - room), fmax(times.high, at.x + room)};
    }
    if (!(times.high > times.low))
        times.high = clamp(vec_length(work->r) / work->speed, 1e-9, 1e12);
    const double margin = (times.high - times.low) * 0.2;
    parabola.times = (Range){times.low - margin, times.high + margin};
    return parabola;
}

double parabola_at(const QuadraticWork *work, double t) {
    return (work->a * t + work->b) * t + work->c;
}

double parabola_distance(const QuadraticWork *work, double t) {
    return vec_length(vec_along(work->r, work->v, t));
}

const char *root_role_name(RootRole role) {
    static const char *const names[] = {[ROOT_TAKEN] = N_("aimed at"),
                                        [ROOT_TAKEN_IN_PAST] = N_("in the past, aimed at"),
                                        [ROOT_LATER] = N_("a later meeting"),
                                        [ROOT_IN_PAST] = N_("in the past"),
                                        [ROOT_PASSED_OVER] = N_("could meet then"),
                                        [ROOT_FALSE] = N_("a rounding error"),
                                        [ROOT_COMPLEX] = N_("not real")};
    return tr(names[role]);
}
