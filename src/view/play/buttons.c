// The row of controls under the board.
#include "view/play/board.h"

static const double GAP = 6;

static bool clicked(Ui *ui, const Stage *stage, Rect *row, const char *name, const char *text,
                    double width, Look look) {
    const bool chosen = ui_button(ui, name, cut_left(row, width), text, look);
    command_tip(ui, stage, name);
    cut_left(row, GAP);
    return chosen;
}

// The second half of a double click would spend a go, or land on the next round's button.
static void button(Ui *ui, const Stage *stage, Rect *row, const char *name, const char *text,
                   double width, Look look) {
    if (clicked(ui, stage, row, name, text, width, look) && ui->input.clicks < 2)
        stage_command(stage, name);
}

static void nudger(Ui *ui, const Stage *stage, Rect *row, const char *name, const char *sign) {
    if (clicked(ui, stage, row, name, sign, row->h, LOOK_PLAIN))
        stage_command(stage, name);
    ui_relabel(ui, command_face(stage, name).label);
}

static double width_of(const Ui *ui, const char *text) {
    return ui_is_narrow(ui) ? fmax(ui_button_width(ui, text) - 4, 60)
                            : fmax(ui_button_width(ui, text) + 12, 96);
}

void play_command(Ui *ui, const Stage *stage, Rect *row, const char *name, const char *text,
                  Look look) {
    const CommandFace face = command_face(stage, name);
    if (face.enabled)
        button(ui, stage, row, name, text ? text : face.label,
               width_of(ui, text ? text : face.label), look);
}

void play_nudgers(Ui *ui, const Stage *stage, Rect *row, const char *text, double least) {
    nudger(ui, stage, row, "play.less", "−");
    button(ui, stage, row, "play.act", text, fmax(least, width_of(ui, text)), LOOK_CHOSEN);
    nudger(ui, stage, row, "play.more", "+");
}
