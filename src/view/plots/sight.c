// The velocities of a sight-line method, turned so that the line of sight runs left to right.
// The bullet must match the target's sideways speed. `triangle` lays that speed out straight,
// and `polar` bends it along an arc, which is its whole error.
#include "base/number.h"
#include "study/words/derivation.h"
#include "view/kit/numbers.h"
#include "view/kit/plot.h"
#include "view/panels.h"

typedef struct Diagram {
    Ui *ui;
    const Stage *stage;
    const Terms *terms;
    Vec2 origin;
    double scale;
    Labels labels;
} Diagram;

static Vec2 place(const Diagram *diagram, Vec2 velocity) {
    return vec_along(diagram->origin, velocity, diagram->scale);
}

static Quantity speed_of(const Diagram *diagram, double value, NumberSource source) {
    return derivation_number(diagram->terms, AS_SPEED("speed", value, FROM(source)));
}

// `what` and `meaning` are templates, in which {speed} is the value.
static void name(Diagram *diagram, Vec2 velocity, Vec2 side, Colour colour, const char *what,
                 const char *meaning, Quantity speed) {
    const Vec2 at = place(diagram, velocity);
    labels_add(&diagram->labels, (Tag){.anchor = at,
                                       .clearance = 4,
                                       .side = side,
                                       .colour = colour,
                                       .title = say_label(diagram->terms, what, speed)});
    plot_explain(diagram->ui, diagram->stage, label("sight.%s", what).text, rect_around(at, 64, 44),
                 say(diagram->terms, meaning, speed).text);
}

// The line that the bullet's tip must reach, named at its emptier end.
static void draw_sideways(Diagram *diagram, const SightWork *work) {
    Ui *ui = diagram->ui;
    const Rect box = diagram->labels.box;
    const Font font = font_regular(PLOT_TEXT);
    const Vec2 tip = place(diagram, vec(work->radial, work->sideways));
    draw_line(ui->list, vec(box.x, tip.y), vec(rect_right(box), tip.y),
              pen_dashed(1.2, ui->theme->target));
    draw_line(ui->list, vec(box.x + 3, diagram->origin.y), vec(box.x + 3, tip.y),
              pen_solid(5, colour_mix(ui->theme->target, ui->theme->panel, 0.55)));
    const Quantity speed = speed_of(diagram, fabs(work->sideways), SOURCE_SIDEWAYS);
    const Label words = say_label(diagram->terms, "sideways {speed:bare}", speed);
    const Rect name = draw_text(ui->list, vec(box.x, tip.y + (work->sideways < 0 ? -13 : 13)),
                                ALIGN_LEFT, font, ui->theme->target, words.text);
    number_link(ui, diagram->stage, NULL, words.mention, name);
    plot_explain(ui, diagram->stage, "sight.sideways", name,
                 say(diagram->terms,
                     "The {target} crosses the line to it at {speed}. To hit, the {bullet}’s "
                     "arrow must end on this dashed line.",
                     speed)
                     .text);
}

static void draw_target(Diagram *diagram, const SightWork *work) {
    Ui *ui = diagram->ui;
    const Vec2 velocity = vec(work->radial, work->sideways);
    draw_arrow(ui->list, diagram->origin, place(diagram, velocity),
               pen_solid(2.4, ui->theme->target));
    const double angle = vec_angle(velocity);
    if (work->sideways != 0 && stage_reached(diagram->stage, STEP_SIDEWAYS)) {
        draw_arc(ui->list, diagram->origin, 22, 0, angle, pen_solid(1.4, ui->theme->target));
        labels_add(&diagram->labels, (Tag){.anchor = diagram->origin,
                                           .clearance = 5,
                                           .side = vec(-0.5, angle < 0 ? 1 : -1),
                                           .colour = ui->theme->target,
                                           .quiet = true,
                                           .title = say_label(diagram->terms, "angle {angle}",
                                                              AS_ANGLE("angle", fabs(angle),
                                                                       FROM(SOURCE_CROSSING)))});
    }
    const bool relative = vec_distance(work->v, diagram->stage->study->problem.target.velocity) > 0;
    // On the side away from the bullet's arrow.
    const double turn = vec_cross(velocity, vec_at_angle(isfinite(work->lead) ? work->lead : 0));
    name(diagram, vec_scale(velocity, 0.6), vec_scale(vec_perp(velocity), turn > 0 ? -1 : 1),
         ui->theme->target,
         relative ? "{target} − {shooter}: {speed:bare}" : "{target} {speed:bare}",
         relative ? "The {target}’s velocity less the {shooter}’s: as the moving {shooter} sees "
                    "it, it goes this way at {speed}."
                  : "The {target}’s direction, and its speed of {speed}.",
         speed_of(diagram, vec_length(work->v), SOURCE_TARGET_SPEED));
}

static void draw_bullet(Diagram *diagram, const Stage *stage, const SightWork *work) {
    Ui *ui = diagram->ui;
    const Theme *theme = ui->theme;
    const Vec2 bullet = vec_scale(vec_at_angle(work->lead), work->speed);
    const Vec2 target = vec(work->radial, work->sideways);
    draw_arrow(ui->list, diagram->origin, place(diagram, bullet), pen_solid(2.4, theme->shooter));
    draw_arc(ui->list, diagram->origin, 42, 0, work->lead, pen_solid(1.4, theme->shooter));
    // A narrow angle has no room for its number, which goes across the line of sight.
    const bool narrow = fabs(work->lead) < 25;
    labels_add(
        &diagram->labels,
        (Tag){.anchor = vec_along(diagram->origin, vec_at_angle(narrow ? 0 : work->lead / 2), 42),
              .clearance = 2,
              .side = narrow ? vec(0, work->lead < 0 ? 1 : -1) : vec_at_angle(work->lead / 2),
              .colour = theme->shooter,
              .title = say_label(diagram->terms, "lead {lead}",
                                 AS_ANGLE("lead", fabs(work->lead), FROM(SOURCE_LEAD)))});
    if (stage->study->trace.construction == CONSTRUCTION_POLAR) {
        draw_arc(ui->list, diagram->origin, work->speed * diagram->scale, 0, work->lead,
                 pen_solid(5, colour_fade(theme->target, 0.55)));
        name(diagram, vec_scale(vec_at_angle(work->lead / 2), work->speed), vec(1, 0),
             theme->target, "arc {speed:bare}",
             "This method bends the sideways {speed} round the circle, so the {bullet} gets less "
             "of it than it needs.",
             speed_of(diagram, fabs(work->sideways), SOURCE_SIDEWAYS));
        draw_line(ui->list, place(diagram, vec(bullet.x, 0)), place(diagram, bullet),
                  pen_solid(5, colour_fade(theme->shooter, 0.3)));
        // With as many digits as it takes to see the shortfall.
        const double shortfall = fabs(work->sideways) - fabs(bullet.y);
        const int digits =
            shortfall > 1e-5 ? max_int(4, number_decimals(shortfall / fabs(work->sideways))) : 4;
        labels_add(
            &diagram->labels,
            (Tag){.anchor = place(diagram, bullet),
                  .clearance = 4,
                  .side = vec(0.3, work->sideways < 0 ? -1 : 1),
                  .colour = theme->shooter,
                  .title = say_label(
                      diagram->terms,
                      shortfall > 1e-5 ? "gets only {speed:bare}" : "gets {speed:bare}",
                      AS_SPEED("speed", fabs(bullet.y), DIGITS(digits), FROM(SOURCE_NONE)))});
    } else if (stage_reached(stage, STEP_CLOSING) || stage_reached(stage, STEP_ANSWER)) {
        draw_arrow(ui->list, place(diagram, target), place(diagram, bullet),
                   pen_solid(2.4, theme->ink));
        name(diagram, vec_mix(target, bullet, 0.5), vec(0, work->sideways < 0 ? -1 : 1), theme->ink,
             bullet.x < target.x ? "falling behind {speed:bare}" : "closing {speed:bare}",
             "The distance from the {bullet} to the {target} changes by {speed}.",
             speed_of(diagram, fabs(work->forward - work->radial), SOURCE_CLOSING));
    }
    name(diagram, vec_scale(bullet, 0.68), vec_scale(vec_perp(bullet), work->lead < 0 ? 1 : -1),
         theme->shooter, "{bullet} {speed:bare}",
         "Where the {bullet} is aimed. At its speed of {speed}, its arrow always ends on the "
         "circle.",
         speed_of(diagram, work->speed, SOURCE_BULLET_SPEED));
}

void sight_view(Ui *ui, const Stage *stage, Rect box) {
    const SightWork *work = &stage->study->trace.sight;
    const bool polar = stage->study->trace.construction == CONSTRUCTION_POLAR;
    const Terms *terms = &stage->scene->terms;
    box = panel_begin(
        ui, box, say_label(terms, polar ? "Sideways speed on an arc" : "Keeping up sideways").text,
        NULL);
    panel_subtitle(ui, &box,
                   say_label(terms, "Speeds in {unit:speed}. To hit, go as fast sideways.").text);
    const Vec2 bullet = vec_scale(vec_at_angle(work->lead), work->speed);
    const Range x = range_with(range_with((Range){0, work->speed}, work->radial), bullet.x);
    const Range y = range_with(
        range_with((Range){-0.1 * work->speed, 0.1 * work->speed}, work->sideways), bullet.y);
    const Rect room = rect_inset(box, fmin(84, box.w / 4), fmin(30, box.h / 5));
    Diagram diagram = {.ui = ui,
                       .stage = stage,
                       .terms = terms,
                       .scale = fmin(room.w / (x.high - x.low), room.h / (y.high - y.low))};
    diagram.origin =
        vec_along(rect_centre(room), vec(x.low + x.high, y.low + y.high), -diagram.scale / 2);
    labels_begin(&diagram.labels, ui->list, box);
    draw_push_clip(ui->list, box);
    const Vec2 far = vec(rect_right(box) - 2, diagram.origin.y);
    draw_arrow(ui->list, vec(box.x, far.y), far, pen_solid(1.2, ui->theme->soft));
    draw_ring(ui->list, diagram.origin, work->speed * diagram.scale,
              pen_solid(1.2, colour_fade(ui->theme->shooter, 0.5)));
    const bool over = stage_reached(stage, STEP_ANSWER);
    if (over || stage_reached(stage, STEP_SIDEWAYS))
        draw_sideways(&diagram, work);
    if ((over || stage_reached(stage, STEP_TURN)) && !isfinite(work->lead))
        labels_add(
            &diagram.labels,
            (Tag){.anchor = place(&diagram,
                                  vec_scale(vec(0.8, copysign(0.6, work->sideways)), work->speed)),
                  .side = vec(1, copysign(1, work->sideways)),
                  .colour = ui->theme->shooter,
                  .title = say_label(terms, "{bullet} {speed:bare}",
                                     speed_of(&diagram, work->speed, SOURCE_BULLET_SPEED)),
                  .note = say_label(terms, "too slow")});
    if ((over || stage_reached(stage, STEP_TURN)) && isfinite(work->lead))
        draw_bullet(&diagram, stage, work);
    draw_target(&diagram, work);
    draw_disc(ui->list, diagram.origin, 3.5, ui->theme->ink);
    labels_add(&diagram.labels, (Tag){.anchor = vec(far.x - 40, far.y),
                                      .clearance = 2,
                                      .side = vec(0, work->sideways >= 0 ? -1 : 1),
                                      .colour = ui->theme->soft,
                                      .quiet = true,
                                      .title = say_label(terms, "line to the {target}")});
    plot_explain(ui, stage, "sight.line", rect_around(vec(far.x - 45, far.y), 90, 44),
                 say(terms, "The direction from the {shooter} to the {target} now. The picture is "
                            "turned so that it runs from left to right.")
                     .text);
    labels_draw(&diagram.labels, ui->list, ui->theme->soft);
    numbers_link_labels(ui, stage, &diagram.labels);
    draw_pop_clip(ui->list);
}
