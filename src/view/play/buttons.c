// The row of controls under the board.
#include "view/play/board.h"

static const double GAP = 6;

static void button(Ui *ui, const Stage *stage, Rect *row, const char *name, const char *text,
                   double width, Look look) {
    if (ui_button(ui, name, cut_left(row, width), text, look))
        stage_command(stage, name);
    command_tip(ui, stage, name);
    cut_left(row, GAP);
}

static void nudger(Ui *ui, const Stage *stage, Rect *row, const char *name, const char *sign) {
    button(ui, stage, row, name, sign, row->h, LOOK_PLAIN);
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
