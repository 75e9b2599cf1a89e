#include "view/kit/ring.h"

#include "draw/shape.h"

void ring_draw(Ui *ui, Vec2 at, Touch touch, Colour colour) {
    const bool lit = touch.hover || touch.held;
    // A fingertip would hide the smaller glow.
    if (lit)
        draw_disc(ui->list, at, ui->input.touching ? 26 : 13, colour_fade(colour, 0.2));
    draw_disc(ui->list, at, lit ? 7.5 : 6.5, colour);
    draw_disc(ui->list, at, touch.held ? 2.5 : 4.2, ui->theme->panel);
}

bool handle_deleted(Ui *ui, Touch touch) {
    return touch.focus && (ui_take_key(ui, KEY_DELETE) || ui_take_key(ui, KEY_BACKSPACE));
}
