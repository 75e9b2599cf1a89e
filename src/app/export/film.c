// The Export dialog's choices for an animation or a fan: where it starts and ends or what it
// sweeps, and how long it takes or how many shots it has.
#include "app/export/column.h"

#include <string.h>

static Label cue_name(const Stage *stage, Moment moment) {
    const bool tries = stage->study->solver->family == FAMILY_SEARCH;
    return say_label(&stage->scene->terms,
                     moment.frame >= stage->timeline.frames ? N_("the end")
                     : moment.frame > 0                     ? "{t}"
                     : moment.step == 0                     ? N_("the start")
                     : tries                                ? N_("try {n}")
                                                            : N_("step {n}"),
                     AS_NUMBER("n", moment.step),
                     AS_TIME("t", stage_clock(stage, moment.frame), DECIMALS(0)));
}

// The slider has a notch for each step, and as many again for the flight, or 20.
static void choose_cue(Column *column, Option option, Cue *cue, bool is_end) {
    Ui *ui = column->ui;
    const Stage stage = column_stage(column);
    const Timeline timeline = stage.timeline;
    const Moment moment = cue->set ? moment_at(timeline, cue->step, cue->frame)
                          : is_end ? moment_end(timeline)
                                   : (Moment){0};
    const double flight = fmax(20, timeline.steps), notches = timeline.steps + flight;
    double share = (moment.step + flight * moment.frame / timeline.frames) / notches;
    Rect row = column_row(column, option.label);
    const Label name = cue_name(&stage, moment);
    draw_text_in(
        ui->list,
        cut_right(&row, fmax(96, draw_text_width(ui->list, font_regular(14), name.text) + 4)),
        ALIGN_RIGHT, font_regular(14), ui->theme->ink, name.text);
    const bool moved = ui_slider(ui, label("export.%s", option.name).text, row, &share, 1 / notches,
                                 ui->theme->ink);
    ui_describe(ui,
                (Description){.role = ROLE_SLIDER, .label = tr(option.label), .value = name.text});
    if (!moved)
        return;
    const double notch = round(share * notches);
    *cue = (Cue){notch != (is_end ? notches : 0), (int)fmin(notch, timeline.steps),
                 fmax(0, notch - timeline.steps) / flight * timeline.frames};
    column->changed = true;
}

static void take_text(Column *column, Option field, Rect box, Name *text) {
    const Typed typed =
        ui_field(column->ui, label("export.sweep.%s", field.name).text, box,
                 (Field){.kind = FIELD_LINE, .value = text->text, .label = tr(field.label)});
    ui_tip(column->ui, tr(field.label));
    if (!typed.text)
        return;
    if (!typed.text[0] || strlen(typed.text) >= sizeof text->text) {
        error_input(&column->choices->refused, "{field}: type from 1 to {most} letters",
                    AS_TEXT("field", tr(field.label)), AS_COUNT("most", sizeof text->text - 1));
        return;
    }
    *text = name_of(typed.text);
    column->changed = true;
}

// The bullet slows to half its speed.
static Sweep usual_sweep(const Scene *scene) {
    const double speed = units_shown(&scene->terms.units, DIM_SPEED, scene->rules.bullet.speed);
    return (Sweep){name_of("bullet.speed"), name_of(number_digits(speed, 4).text),
                   name_of(number_digits(speed / 2, 4).text)};
}

static void choose_sweep(Column *column, Sweep *sweep) {
    const Rect row = column_row(column, N_("Sweep"));
    take_text(column, (Option){"key", N_("The setting’s key, as in a scene file")},
              column_cell(row, 0, 2), &sweep->key);
    take_text(column, (Option){"from", N_("First value")}, column_cell(row, 2, 4), &sweep->from);
    take_text(column, (Option){"to", N_("Last value")}, column_cell(row, 3, 4), &sweep->to);
}

void choose_fan(Column *column) {
    Film *film = &column->choices->layout.film;
    if (!film->sweep.key.text[0]) {
        *film = (Film){.seconds = film->seconds,
                       .sweep = {name_of("target.course"), name_of("0"), name_of("360")}};
        column->changed = true;
    }
    choose_sweep(column, &film->sweep);
    double shots = choices_layout(column->choices).film.shots;
    if (column_number(column, (Option){"count", N_("Shots"), N_("How many shots are drawn")},
                      column_cell(column_row(column, N_("Shots")), 0, 4), NULL, film_check_shots,
                      &shots)) {
        film->shots = (int)shots;
        column->changed = true;
    }
}

void choose_film(Column *column) {
    Film *film = &column->choices->layout.film;
    Sweep *sweep = &film->sweep;

    column->changed |= column_number(
        column, (Option){"seconds", N_("Seconds"), N_("How long the animation lasts")},
        column_cell(column_row(column, N_("Seconds")), 0, 3), N_("auto"), film_check_seconds,
        &film->seconds);

    if (column_toggled(column, column_row(column, NULL),
                       (Option){"sweep", N_("Sweep a setting"),
                                N_("Stay at this moment, and change one setting smoothly from one "
                                   "value to another.")},
                       sweep->key.text[0])) {
        const bool swept = sweep->key.text[0];
        *film = (Film){.seconds = film->seconds};
        if (!swept)
            *sweep = usual_sweep(&column->editor->document.scene);
    }
    if (!sweep->key.text[0]) {
        choose_cue(column, (Option){"start", NC_("of an animation", "Start")}, &film->start, false);
        choose_cue(column, (Option){"end", NC_("of an animation", "End")}, &film->end, true);
        return;
    }
    choose_sweep(column, sweep);
}
