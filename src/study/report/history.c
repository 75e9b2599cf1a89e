// Each format is a head, a row for each frame and a tail. JSON and CSV give every digit; the text
// is rounded for reading, and lists the other ships once instead of in every row.
#include "study/report/report.h"

#include "base/utf8.h"
#include "scene/json/json.h"
#include "study/modes/mode.h"

#include <assert.h>

enum { PIECE_BYTES = 1 << 16, TEXT_COLUMNS = 6 };

typedef struct Report {
    const History *history;
    const Units *units;
    const ModeStudy *mode;
    Fleet *fleet;
    int next_shot;
    int widths[TEXT_COLUMNS];
    Text out;
} Report;

static Number csv(double value) {
    return isfinite(value) ? json_figures(value) : (Number){""};
}

static const char *truth(bool value) {
    return value ? "true" : "false";
}

// A frame in the scene's own units.
typedef struct Row {
    Vec2 target, shooter;
    double angle;
} Row;

static Row row_of(const Report *report, const Frame *frame) {
    return (Row){units_shown_pair(report->units, DIM_LENGTH, frame->target),
                 units_shown_pair(report->units, DIM_LENGTH, frame->shooter),
                 units_shown(report->units, DIM_DIRECTION, frame->angle)};
}

// The shot that left since the frame before, or NULL. Ask for the frames in order.
static const Shot *shot_in(Report *report, int frame) {
    if (report->next_shot == history_shot_count(report->history))
        return NULL;
    const Shot *shot = &history_round(report->history, report->next_shot)->shot;
    if (shot->fired > frame)
        return NULL;
    report->next_shot++;
    return shot;
}

// False while the ship has yet to enter.
static bool ship_place(Report *report, int index, int frame, Vec2 *place) {
    if (frame < fleet_appears(report->fleet, index))
        return false;
    *place =
        units_shown_pair(report->units, DIM_LENGTH, fleet_at(report->fleet, index, frame).position);
    return true;
}

static void json_head(Report *report) {
    text_add(&report->out, "{\n  \"frames\": [\n");
}

static void json_enemies(Report *report, int n) {
    text_add(&report->out, ", \"enemies\": [");
    for (int i = 1; i < fleet_count(report->fleet); i++) {
        const char *comma = i > 1 ? ", " : "";
        Vec2 at;
        if (ship_place(report, i, n, &at))
            text_add(&report->out, "%s{\"x\": %s, \"y\": %s}", comma, json_figures(at.x).text,
                     json_figures(at.y).text);
        else
            text_add(&report->out, "%snull", comma);
    }
    text_add(&report->out, "]");
}

static void json_row(Report *report, int n, const Frame *frame) {
    Text *out = &report->out;
    const Row row = row_of(report, frame);
    text_add(out, "    {\"frame\": %d, \"target\": {\"x\": %s, \"y\": %s}, ", n,
             json_figures(row.target.x).text, json_figures(row.target.y).text);
    text_add(out, "\"shooter\": {\"x\": %s, \"y\": %s, \"angle\": %s",
             json_figures(row.shooter.x).text, json_figures(row.shooter.y).text,
             json_figures(row.angle).text);
    for (const ModeColumn *column = report->mode->columns; column->name; column++) {
        const char *quote = column->quoted ? "\"" : "";
        text_add(out, ", \"%s\": %s%s%s", column->name, quote, column->value(frame), quote);
    }
    text_add(out, "}");
    if (fleet_count(report->fleet) > 1)
        json_enemies(report, n);
    text_add(out, "}%s\n", n < history_last(report->history) ? "," : "");
}

static void json_tail(Report *report) {
    const int count = history_shot_count(report->history);
    text_add(&report->out, "  ],\n  \"shots\": [");
    for (int i = 0; i < count; i++) {
        const Shot *shot = &history_round(report->history, i)->shot;
        text_add(&report->out, "%s\n    {\"fired\": %s, \"hit\": %s, \"miss\": %s}", i ? "," : "",
                 json_figures(units_shown(report->units, DIM_TIME, shot->fired)).text,
                 truth(shot->hit),
                 json_figures(units_shown(report->units, DIM_LENGTH, shot->miss)).text);
    }
    text_add(&report->out, "%s]\n}\n", count ? "\n  " : "");
}

static void csv_head(Report *report) {
    text_add(&report->out, "frame,target_x,target_y,shooter_x,shooter_y,angle,fired,hit,miss");
    for (const ModeColumn *column = report->mode->columns; column->name; column++)
        text_add(&report->out, ",%s", column->name);
    for (int i = 1; i < fleet_count(report->fleet); i++)
        text_add(&report->out, ",enemy%d_x,enemy%d_y", i - 1, i - 1);
    text_add(&report->out, "\n");
}

static void csv_row(Report *report, int n, const Frame *frame) {
    Text *out = &report->out;
    const Row row = row_of(report, frame);
    text_add(out, "%d,%s,%s,%s,%s,%s", n, csv(row.target.x).text, csv(row.target.y).text,
             csv(row.shooter.x).text, csv(row.shooter.y).text, csv(row.angle).text);
    const Shot *shot = shot_in(report, n);
    if (shot)
        text_add(out, ",%s,%s,%s", csv(units_shown(report->units, DIM_TIME, shot->fired)).text,
                 truth(shot->hit), csv(units_shown(report->units, DIM_LENGTH, shot->miss)).text);
    else
        text_add(out, ",,,");
    for (const ModeColumn *column = report->mode->columns; column->name; column++)
        text_add(out, ",%s", column->value(frame));
    for (int i = 1; i < fleet_count(report->fleet); i++) {
        Vec2 at = {NAN, NAN};
        ship_place(report, i, n, &at);
        text_add(out, ",%s,%s", csv(at.x).text, csv(at.y).text);
    }
    text_add(out, "\n");
}

// Plain ASCII, so that other programs can still cut the columns.
static Label rounded(double value, int decimals) {
    Number number;
    utf8_copy(number.text, sizeof number.text,
              (fabs(value) < 1e9 ? label("%.*f", decimals, number_round(value, decimals))
                                 : label("%.4g", value))
                  .text);
    return label("%s", language_number(number).text);
}

static Label length_text(const Report *report, double shown) {
    return rounded(shown, units_decimals(report->units, DIM_LENGTH, 2));
}

static void text_cells(Report *report, const Label cells[TEXT_COLUMNS]) {
    for (int i = 0; i < TEXT_COLUMNS; i++) {
        text_add(&report->out, "%s", i > 0 ? " " : "");
        report_pad_left(cells[i].text, report->widths[i], &report->out);
    }
}

static void text_head(Report *report) {
    static const int least_widths[TEXT_COLUMNS] = {6, 10, 10, 10, 10, 8};
    const Terms *terms = history_terms(report->history);
    const bool frames = units_time_index(report->units) == 0 && report->units->frame == 1;
    for (int i = 1; i < fleet_count(report->fleet); i++) {
        const Ship *ship = fleet_ship(report->fleet, i);
        text_add(&report->out, "%s\n%s",
                 say_label(terms,
                           frames ? N_("enemy {n}: {path}, from {place:bare} in frame {when}")
                                  : N_("enemy {n}: {path}, from {place:bare} in tick {when}"),
                           AS_COUNT("n", i - 1), AS_TEXT("path", ship_type(ship)->name),
                           AS_POINT("place", ship->position, PADDED(2)),
                           AS_COUNT("when", fleet_appears(report->fleet, i)))
                     .text,
                 i + 1 < fleet_count(report->fleet) ? "" : "\n");
    }
    const Label headings[TEXT_COLUMNS] = {
        say_label(terms, frames ? NC_("heading", "frame") : NC_("heading", "tick")),
        say_label(terms, "{target} x"),
        say_label(terms, "{target} y"),
        say_label(terms, "{shooter} x"),
        say_label(terms, "{shooter} y"),
        say_label(terms, NC_("heading", "angle"))};
    for (int i = 0; i < TEXT_COLUMNS; i++)
        report->widths[i] = max_int(least_widths[i], utf8_length(headings[i].text));
    text_cells(report, headings);
    text_add(&report->out, "\n");
}

static void text_row(Report *report, int n, const Frame *frame) {
    Text *out = &report->out;
    const Row row = row_of(report, frame);
    text_cells(report, (const Label[]){label("%d", n), length_text(report, row.target.x),
                                       length_text(report, row.target.y),
                                       length_text(report, row.shooter.x),
                                       length_text(report, row.shooter.y), rounded(row.angle, 2)});
    if (report->mode->remark && *report->mode->remark(frame))
        text_add(out, "  %s", tr(report->mode->remark(frame)));
    const Shot *shot = shot_in(report, n);
    if (shot)
        text_add(out, "  %s",
                 say_label(history_terms(report->history),
                           shot->hit ? N_("fires: a hit") : N_("fires: misses by {miss}"),
                           AS_LENGTH("miss", shot->miss, PADDED(2)))
                     .text);
    text_add(out, "\n");
}

static void text_tail(Report *report) {
    const int count = history_shot_count(report->history);
    int hits = 0;
    for (int i = 0; i < count; i++)
        hits += history_round(report->history, i)->shot.hit;
    text_add(&report->out, "\n%s\n",
             say_label(history_terms(report->history), "{n} {n|shot|shots}, {hits} {hits|hit|hits}",
                       AS_NUMBER("n", count), AS_NUMBER("hits", hits))
                 .text);
}

typedef struct Writer {
    void (*head)(Report *report);
    void (*row)(Report *report, int n, const Frame *frame);
    void (*tail)(Report *report); // may be NULL
} Writer;

bool report_history(const History *history, ReportFormat format, ReportDrain drain, Error *error) {
    static const Writer writers[] = {[REPORT_TEXT] = {text_head, text_row, text_tail},
                                     [REPORT_JSON] = {json_head, json_row, json_tail},
                                     [REPORT_CSV] = {csv_head, csv_row, NULL}};
    assert((int)format < COUNT(writers));
    const Writer *writer = &writers[format];
    const Rules *rules = history_rules(history);
    Report report = {.history = history,
                     .units = &history_terms(history)->units,
                     .mode = mode_study(rules),
                     .fleet = fleet_new(rules)};
    const Language *asked = language_use(report_language(format));
    writer->head(&report);
    bool ok = true;
    for (int n = 0; ok && n <= history_last(history); n++) {
        writer->row(&report, n, history_frame(history, n));
        if (report.out.length >= PIECE_BYTES) {
            // An error is for people.
            const Language *written = language_use(asked);
            ok = drain(&report.out, error);
            language_use(written);
        }
    }
    if (ok && writer->tail)
        writer->tail(&report);
    language_use(asked);
    ok = ok && drain(&report.out, error);
    text_free(&report.out);
    fleet_free(report.fleet);
    return ok;
}
