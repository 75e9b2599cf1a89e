// The code that runs, with the lines of the selected step lit.
#include "draw/paragraph.h"
#include "draw/shape.h"
#include "study/modes/mode.h"
#include "view/kit/marks.h"
#include "view/kit/plot.h"
#include "view/kit/rows.h"
#include "view/panels.h"
#include "view/plots/script.h"

#include <string.h>

static const double LINE = 21;
static const double LEAST_LINE = 16;

// What to list, and the source lines to light.
typedef struct Running {
    CodeSpot spots[MAX_CODE_SPOTS]; // a solver's has no title
    int count, choice;
    Listing listing;
    int line;      // what was done
    int move_line; // what was decided
} Running;

static int spots_of(const Stage *stage, CodeSpot *spots) {
    const Fleet *fleet = stage->study->fleet;
    if (stage_tab(stage) == PLOT_SHIP) {
        const Ship *ship = fleet_ship(fleet, stage_ship(stage));
        spots[0] =
            (CodeSpot){N_("Its rule"), ship_type(ship)->source, ship_type(ship)->name,
                       study_ship(stage->study, stage_ship(stage), stage->moment.frame).line};
        spots[1] = history_spawn_code();
        return fleet_in_wave(fleet, stage_ship(stage)) ? 2 : 1;
    }
    if (stage->history)
        return history_code(stage->history, stage->moment.frame, spots);
    if (stage->moment.frame > 0 && bullet_curves(&stage->scene->rules.bullet)) {
        spots[0] = flight_code(&stage->scene->rules.bullet);
        return 1;
    }
    const Solver *solver = stage->study->solver;
    const TraceStep *step = stage_step(stage, stage->moment.step);
    spots[0] = (CodeSpot){NULL, solver->source, solver->name, step ? step->line : 0};
    return 1;
}

static void running_now(const Stage *stage, int choice, Running *running) {
    running->count = spots_of(stage, running->spots);
    running->choice = min_int(choice, running->count - 1);
    const CodeSpot *spot = &running->spots[running->choice];
    const TraceStep *step = spot->title ? NULL : stage_step(stage, stage->moment.step);
    listing_read(spot->asset, spot->region, &running->listing);
    running->line = spot->line;
    running->move_line = step && marks_settled(stage) && !stage->conceal ? step->move_line : 0;
}

static void spot_tabs(Ui *ui, const Running *running, Rect row) {
    const double width = fmin(104, row.w / running->count);
    cut_left(&row, row.w - width * running->count);
    for (int i = 0; i < running->count; i++) {
        Label title = label("%s", tr(running->spots[i].title));
        if (draw_text_width(ui->list, font_bold(12), title.text) > width - 8)
            title.text[strcspn(title.text, " ")] = '\0';
        if (ui_button(ui, label("code.part.%d", i).text, rect_inset(cut_left(&row, width), 1, 2),
                      title.text, i == running->choice ? LOOK_CHOSEN : LOOK_LINK))
            *ui_slot(ui, "code.part") = i;
    }
}

bool code_is_script(const Stage *stage) {
    return scene_runs_script(stage->scene, stage_code_owner(stage));
}

double code_height(const Stage *stage) {
    if (code_is_script(stage))
        return script_height(stage);
    Running running;
    running_now(stage, 0, &running);
    // The world runs other code from frame to frame, and the panel must hold still.
    return 46 + (stage->history ? LISTING_MAX_LINES : running.listing.count) * LINE;
}

static void draw_code(Ui *ui, Rect row, Font font, const char *text) {
    const char *comment = strstr(text, "//");
    const Label code = label("%.*s", comment ? (int)(comment - text) : (int)strlen(text), text);
    const Rect used = draw_text_in(ui->list, row, ALIGN_LEFT, font, ui->theme->ink, code.text);
    cut_left(&row, used.w);
    if (comment)
        draw_text_in(ui->list, row, ALIGN_LEFT, font, ui->theme->soft, comment);
}

// Where text may not shrink, a long line goes on below: its comment, or else from its last space.
static void wrap_lines(const Ui *ui, Listing *listing, double width) {
    const Font font = font_mono(ui->list->least_text);
    for (int i = 0; i < listing->count && listing->count < LISTING_MAX_LINES; i++) {
        const Label line = listing->lines[i];
        const int indent = (int)strspn(line.text, " ");
        int end = paragraph_line(ui->list, font, line.text + indent,
                                 width - indent * draw_text_width(ui->list, font, " "))
                      .length +
                  indent;
        if (line.text[end] != ' ')
            continue;
        const char *comment = strstr(line.text, "// ");
        const bool in_comment = comment == line.text + indent;
        if (comment && !in_comment && comment - line.text < end)
            end = (int)(comment - line.text) - 1;
        for (int k = listing->count++; k > i; k--) {
            listing->lines[k] = listing->lines[k - 1];
            listing->source_lines[k] = listing->source_lines[k - 1];
        }
        listing->lines[i] = label("%.*s", end, line.text);
        listing->lines[i + 1] = label("%*s%s%s", indent, "", in_comment ? "// " : "    ",
                                      line.text + end + strspn(line.text + end, " "));
    }
}

void code_body(Ui *ui, const Stage *stage, Rect box, Rect beside) {
    box = rect_inset(box, PANEL_PAD / 2.0, 0);
    if (code_is_script(stage)) {
        script_body(ui, stage, box, beside);
        return;
    }
    Running running;
    running_now(stage, (int)*ui_slot(ui, "code.part"), &running);
    const Listing *listing = &running.listing;
    if (running.count == 1 || stage_tab(stage) == PLOT_SHIP)
        script_offer(ui, stage, &beside);
    if (running.count > 1 && stage_interactive(stage))
        spot_tabs(ui, &running, beside);
    else if (running.spots[running.choice].title && stage_tab(stage) != PLOT_SHIP)
        draw_text_in(ui->list, beside, ALIGN_RIGHT, font_regular(13), ui->theme->soft,
                     tr(running.spots[running.choice].title));
    else if (!running.spots[running.choice].title && !stage->study->solver->flies_trials &&
             beside.w >= command_width(ui, stage, "copy.code") - 12)
        command_button(ui, stage, "copy.code",
                       rect_inset(cut_right(&beside, command_width(ui, stage, "copy.code")), 0, 2),
                       LOOK_LINK);

    if (ui->list->least_text > 0)
        wrap_lines(ui, &running.listing, box.w - 22);
    double widest = 1;
    for (int i = 0; i < listing->count && !ui->list->muted; i++)
        widest = fmax(widest, draw_text_width(ui->list, font_mono(14), listing->lines[i].text));
    const double height = clamp(floor(box.h / max_int(listing->count, 1)), LEAST_LINE, LINE + 3);
    const double bar = listing->count * height > box.h ? 11 : 0;
    const Font font = font_mono(
        floor(2 * clamp(fmin(14 * (box.w - 16 - bar) / widest, height * 0.76), 9, 15)) / 2);
    const int lit = listing_row(listing, running.line);
    const int decided = listing_row(listing, running.move_line);
    Rows rows = rows_begin(ui, "code", box, listing->count, height, decided >= 0 ? decided : lit);
    for (int i = rows.first; i < rows.end && !ui->list->muted; i++) {
        Rect row = rows_box(&rows, i);
        if (i == lit || i == decided)
            rows_highlight(ui, row);
        cut_left(&row, 10);
        draw_code(ui, row, font, listing->lines[i].text);
    }
    rows_end(ui, &rows);
}

static Label title_of(Ui *ui, const Stage *stage) {
    if (code_is_script(stage))
        return script_title(stage);
    Running running;
    running_now(stage, (int)*ui_slot(ui, "code.part"), &running);
    return running.listing.title;
}

void code_view(Ui *ui, const Stage *stage, Rect box) {
    Rect beside;
    box = panel_begin(ui, box, title_of(ui, stage).text, &beside);
    code_body(ui, stage, rect_inset(box, -PANEL_PAD, 0), beside);
}
