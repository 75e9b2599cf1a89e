// Stars: filled when won, and an outline when not, so that they need no colour.
#include "view/play/board.h"

enum { CORNERS = 10 };
static const double POP_SECONDS = 0.5;

// Only ever a star's inside. Its outline carries the contrast.
static const Colour GOLD = {0xFF, 0xC8, 0x2E, 255};

static void draw_star(DrawList *list, Vec2 at, double radius, Colour colour, bool filled) {
    Vec2 points[CORNERS];
    for (int i = 0; i < CORNERS; i++)
        points[i] = vec_along(at, vec_at_angle(36 * i - 90), i % 2 ? 0.46 * radius : radius);
    // Only convex shapes can be filled, and these five overlap so as to leave no seam.
    for (int i = 0; filled && i < CORNERS; i += 2)
        draw_fill(list, (Vec2[]){points[i], points[(i + 3) % CORNERS], points[(i + 7) % CORNERS]},
                  3, GOLD);
    draw_outline(list, points, CORNERS, radius < 10 ? 1.2 : 1.8, colour);
}

void star_of_round(Ui *ui, const Stage *stage, Vec2 at, double radius) {
    const double left = stage->still ? 0 : fmax(0, 1 - stage->game->since / POP_SECONDS);
    // From nothing, past its size, and back.
    draw_star(ui->list, at, radius * (1 + 3 * left * left - 4 * left * left * left), ui->theme->ink,
              true);
}

void stars_draw(Ui *ui, Rect box, unsigned won) {
    const double step = box.w / LEVEL_ROUNDS;
    for (int i = 0; i < LEVEL_ROUNDS; i++) {
        const bool filled = won >> i & 1;
        draw_star(ui->list, rect_centre(cut_left(&box, step)), 0.4 * step,
                  filled ? ui->theme->ink : ui->theme->track, filled);
    }
}

void stars_of_rounds(Ui *ui, const Stage *stage, Rect box) {
    const Game *game = stage->game;
    const double step = box.w / LEVEL_ROUNDS;
    ui_explain(ui, "play.stars", box,
               tr("A level has three rounds, and each can earn a star. Your best is kept."));
    for (int i = 0; i < LEVEL_ROUNDS; i++) {
        const Vec2 at = rect_centre(cut_left(&box, step));
        const bool fresh =
            i == game->round && game->earned[i] && !stage->still && game->since < POP_SECONDS;
        const double swell = fresh ? 1 + 0.7 * sin(PI * game->since / POP_SECONDS) : 1;
        draw_star(ui->list, at, 0.38 * step * swell,
                  game->earned[i] || i == game->round ? ui->theme->ink : ui->theme->track,
                  game->earned[i]);
    }
}
