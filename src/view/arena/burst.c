// The flash, the ring and the sparks of a hit.
#include "view/arena/burst.h"

enum { SPARKS = 18 };

void burst_draw(Arena *arena, Vec2 at, double size, double seconds) {
    const double share = seconds / BURST_SECONDS, out = 1 - pow(1 - share, 3);
    if (share >= 1)
        return;
    draw_disc(arena->list, at, size * (1 + 2 * out),
              colour_fade(arena->theme->target, 0.45 * pow(1 - share, 2)));
    draw_ring(arena->list, at, size * (1 + 4 * out),
              pen_solid(1 + 5 * (1 - share), colour_fade(arena->theme->shooter, 1 - share)));
    for (int i = 0; i < SPARKS; i++) {
        // The golden angle scatters them evenly with no pattern to see.
        const Vec2 way = vec_at_angle(137.5 * i);
        const double far = size * (2.5 + 0.7 * (i % 6)) * out;
        draw_diamond(arena->list, vec_along(at, way, far), (4 + i % 4) * (1 - share),
                     arena->theme->target);
    }
}

// The timeline ends at the hit, so the burst runs on the window's clock.
void burst_follow(Arena *arena, bool decided, double size) {
    Ui *ui = arena->ui;
    const Stage *stage = arena->stage;
    const Shot *shot = &arena->study->result.shot;
    if (!stage_interactive(stage) || stage->still || ui->list->muted)
        return;
    const bool hit = decided && shot->hit && !scene_is_journey(stage->scene);
    if (!hit)
        *ui_slot(ui, "burst.ends") = 0;
    else if (*ui_slot(ui, "burst.due") != 0)
        *ui_slot(ui, "burst.ends") = ui->input.now + BURST_SECONDS;
    *ui_slot(ui, "burst.due") = !decided && stage->playing && stage->moment.frame > 0 &&
                                shot->closest - stage->moment.frame < shot->closest / 4;
    const double left = *ui_slot(ui, "burst.ends") - ui->input.now;
    if (!hit || left <= 0)
        return;
    burst_draw(arena, arena_ship_at(arena, 0, shot->closest), size, BURST_SECONDS - left);
    ui->wake_at = ui->input.now;
}

Vec2 burst_shake(double seconds) {
    const double left = fmax(0, 1 - seconds / 0.3);
    return vec_scale(vec(sin(seconds * 70), sin(seconds * 53)), 7 * left * left);
}
