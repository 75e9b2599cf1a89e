// A solver's listing is written in a small vocabulary. Here each word has a plain definition for a
// straight-line target, and a file gets just those that it mentions, so it compiles without a
// warning about unused ones.
#include "study/code/takeaway.h"

#include "study/code/listing.h"

#include <ctype.h>
#include <string.h>

typedef struct Word {
    const char *name, *definition;
} Word;

// A definition may use the words above it.
static const Word vocabulary[] = {
    {"real", VERBATIM("typedef double real;")},
    {"vec_dot",
     VERBATIM("static double vec_dot(Vec2 a, Vec2 b) { return a.x * b.x + a.y * b.y; }")},
    {"vec_cross",
     VERBATIM("static double vec_cross(Vec2 a, Vec2 b) { return a.x * b.y - a.y * b.x; }")},
    {"vec_length", VERBATIM("static double vec_length(Vec2 a) { return sqrt(vec_dot(a, a)); }")},
    {"vec_sub",
     VERBATIM("static Vec2 vec_sub(Vec2 a, Vec2 b) { return (Vec2){a.x - b.x, a.y - b.y}; }")},
    {"vec_along", VERBATIM("static Vec2 vec_along(Vec2 a, Vec2 b, double k) {\n"
                           "    return (Vec2){a.x + b.x * k, a.y + b.y * k};\n}")},
    {"vec_unit",
     VERBATIM("static Vec2 vec_unit(Vec2 a) {\n"
              "    double length = vec_length(a);\n"
              "    return length > 0 ? (Vec2){a.x / length, a.y / length} : (Vec2){1, 0};\n}")},
    {"towards", VERBATIM("static Vec2 towards(Vec2 place, double speed) {\n"
                         "    Vec2 unit = vec_unit(place);\n"
                         "    return (Vec2){unit.x * speed, unit.y * speed};\n}")},
    {"greater", VERBATIM("static double greater(double a, double b) { return a > b ? a : b; }")},
    {"zero_if_tiny", VERBATIM("// A difference that is only rounding error is none.\n"
                              "static double zero_if_tiny(double difference, double size) {\n"
                              "    return fabs(difference) > 1e-14 * size ? difference : 0;\n}")},
    {"lead_sine",
     VERBATIM(
         "// Exactly 1 or -1 when the bullet is only just fast enough.\n"
         "static double lead_sine(double sideways, Vec2 v, double speed) {\n"
         "    double k = sideways / speed, size = fmin(vec_length(v), 1e3 * speed);\n"
         "    return zero_if_tiny(speed - fabs(sideways), size) == 0 ? copysign(1, k) : k;\n}")},
    {"outruns",
     VERBATIM(
         "static bool outruns(Vec2 r, Vec2 v, double speed) {\n"
         "    double pace = vec_length(v), away = vec_dot(vec_unit(r), v);\n"
         "    return zero_if_tiny(away, pace) >= 0 && zero_if_tiny(pace - speed, pace) >= 0;\n}")},
    {"answer", VERBATIM("static double answer(double t) { return isfinite(t) ? t : NAN; }")},
    {"no_answer", VERBATIM("static double no_answer(void) { return NAN; }")},
    {VERBATIM("Search"),
     VERBATIM("typedef struct { Vec2 r, v; double speed; int evaluations; } Search;")},
    {"bdif",
     VERBATIM("// The distance to the target at time t, less the bullet's reach.\n"
              "static double bdif(Search *search, double t) {\n"
              "    search->evaluations++;\n"
              "    return vec_length(vec_along(search->r, search->v, t)) - search->speed * t;\n}")},
    {"probe", VERBATIM("// bdif, its slope, and how far ahead its tangent meets zero.\n"
                       "typedef struct { double gap, slope, safe; } Probe;\n\n"
                       "static Probe probe(Search *search, double t) {\n"
                       "    Vec2 place = vec_along(search->r, search->v, t);\n"
                       "    double gap = bdif(search, t), distance = vec_length(place);\n"
                       "    double fall = search->speed * distance - vec_dot(place, search->v);\n"
                       "    return (Probe){gap, -fall / distance, fall > 0 ? gap * distance / fall "
                       ": INFINITY};\n}")},
    {"top_rate",
     VERBATIM("// The fastest that bdif can fall. On a straight line it is the same everywhere.\n"
              "static double top_rate(const Search *search, Probe f) {\n"
              "    (void)f;\n"
              "    return vec_length(search->v) + search->speed;\n}")},
    {"parabola_step",
     VERBATIM("// On a straight line bdif curves upwards, so its tangent lies under it.\n"
              "static double parabola_step(Probe f) { return f.safe; }")},
    {"longer", VERBATIM("// On a straight line the tangent's step is never the shorter.\n"
                        "static double longer(const Search *search, double line, double curve) {\n"
                        "    (void)search;\n"
                        "    (void)line;\n"
                        "    return curve;\n}")},
    {"advance",
     VERBATIM("// Always far enough to change t.\n"
              "static double advance(double t, double step) { return t + greater(step, t * "
              "0x1p-52); }")},
    {"grown",
     VERBATIM("static double grown(double t, double horizon) { return fmin(fmax(2 * t, 1), "
              "horizon); }")},
    {"solved_at",
     VERBATIM("static Aim solved_at(const Search *search, double t) {\n"
              "    Vec2 velocity = towards(vec_along(search->r, search->v, t), search->speed);\n"
              "    return (Aim){true, true, t, velocity, search->evaluations};\n}")},
    {"fire_anyway", VERBATIM("static Aim fire_anyway(const Search *search, double t) {\n"
                             "    Aim aim = solved_at(search, t);\n"
                             "    aim.solved = false;\n"
                             "    return aim;\n}")},
    {"give_up", VERBATIM("static Aim give_up(const Search *search) {\n"
                         "    return (Aim){false, false, NAN, {0, 0}, search->evaluations};\n}")},
    {"out_of_reach",
     VERBATIM("static Aim out_of_reach(const Search *search) { return give_up(search); }")},
};

// What a listing may expect to find in scope. A line may use those above it.
static const Word locals[] = {
    {"px", VERBATIM("double px = target.x, py = target.y, bx = shooter.x, by = shooter.y;")},
    {"r", VERBATIM("Vec2 r = vec_sub(target, shooter);")},
    {"x", VERBATIM("double x = r.x, y = r.y;")},
    {"vx", VERBATIM("double vx = v.x, vy = v.y, s = speed;")},
    {"sight", VERBATIM("Vec2 sight = vec_unit(r);")},
    {"search", VERBATIM("Search state = {r, v, speed, 0}, *search = &state;")},
    {"t", VERBATIM("double t = 0;")},
    {"low", VERBATIM("double low = 0, high = INFINITY;")},
    {"last", VERBATIM("double last = 0;")},
};

static bool in_name(char letter) {
    return isalnum((unsigned char)letter) || letter == '_' || letter == '.' || letter == '>';
}

// As a whole name, and outside comments.
static bool mentions(const char *code, const char *word) {
    const size_t length = strlen(word);
    for (const char *at = code; *at; at++) {
        if (at[0] == '/' && at[1] == '/')
            at += strcspn(at, "\n") - 1;
        else if (strncmp(at, word, length) == 0 && (at == code || !in_name(at[-1])) &&
                 (!in_name(at[length]) || at[length] == '.'))
            return true;
    }
    return false;
}

static bool declares(const char *code, const char *word) {
    return strstr(code, label(VERBATIM("double %s ="), word).text) ||
           strstr(code, label(VERBATIM("real %s ="), word).text) ||
           strstr(code, label(VERBATIM("Vec2 %s ="), word).text);
}

// Puts in front of `code` the definitions that it needs.
static void define(Text *code, const Word *words, int count, const char *before,
                   const char *after) {
    for (int i = count - 1; i >= 0; i--) {
        if (!mentions(text_string(code), words[i].name) ||
            declares(text_string(code), words[i].name))
            continue;
        Text longer = {0};
        text_add(&longer, "%s%s%s%s", before, words[i].definition, after, code->bytes);
        text_free(code);
        *code = longer;
    }
}

static Label constant(const char *name, const char *type, double value) {
    return label("%s %s = %s;", type, name, number_exact(value).text);
}

static void add_body(const Study *study, Text *code) {
    Listing listing;
    listing_read(study->solver->source, NULL, &listing);
    Text body = {0};
    for (int i = 0; i < listing.count; i++)
        text_add(&body, "%s%s\n", listing.lines[i].text[0] ? "    " : "", listing.lines[i].text);
    define(&body, locals, COUNT(locals), "    ", "\n");

    const double horizon = study->problem.settings.horizon;
    const char *step_key = study->solver->step_key;
    const double start = study->problem.settings.start;
    const double step = step_key           ? scene_number(&study->scene, step_key)
                        : start == horizon ? -1
                                           : fmin(1, horizon - start);
    const Label values[] = {constant("tolerance", VERBATIM("const double"), study->trace.tolerance),
                            constant("horizon", VERBATIM("const double"), horizon),
                            constant("step", "double", step),
                            constant("start", VERBATIM("const double"), start)};
    const Word settings[] = {{"tolerance", values[0].text},
                             {"horizon", values[1].text},
                             {"step", values[2].text},
                             {"start", values[3].text}};
    define(&body, settings, COUNT(settings), "    ", "\n");
    text_add(code, "%s}\n", body.bytes);
    text_free(&body);
}

static void add_formula(const Study *study, const char *head, Text *code) {
    const Construction construction = study->trace.construction;
    if (construction == CONSTRUCTION_DIRECT) {
        text_add(code,
                 VERBATIM("static double flight(Vec2 shooter, Vec2 target, double speed, Vec2 "
                          "*direction) {\n"));
        add_body(study, code);
        text_add(code,
                 VERBATIM("\n%s    (void)v;\n"
                          "    Vec2 direction;\n"
                          "    double t = flight(shooter, target, speed, &direction);\n"
                          "    return (Aim){true, true, t, {direction.x * speed, direction.y * "
                          "speed}, 0};\n}\n"),
                 head);
        return;
    }
    text_add(
        code,
        VERBATIM("static double flight(Vec2 shooter, Vec2 target, Vec2 v, double speed%s) {\n"),
        construction == CONSTRUCTION_POLAR ? VERBATIM(", double *lead") : "");
    add_body(study, code);
    text_add(code, VERBATIM("\n%s    Vec2 r = vec_sub(target, shooter);\n"), head);
    if (construction == CONSTRUCTION_POLAR) {
        text_add(
            code,
            VERBATIM("    double lead = 0, t = flight(shooter, target, v, speed, &lead);\n"
                     "    double angle = atan2(r.y, r.x) + lead;\n"
                     "    return (Aim){true, true, t, {speed * cos(angle), speed * sin(angle)}, "
                     "0};\n}\n"));
        return;
    }
    text_add(
        code,
        VERBATIM("    double t = flight(shooter, target, v, speed);\n"
                 "    if (isnan(t))\n"
                 "        return (Aim){false, %s, 0};\n"
                 "    return (Aim){true, true, t, towards(vec_along(r, v, t), speed), 0};\n}\n"),
        study->solver->fires_anyway ? VERBATIM("true, NAN, towards(r, speed)")
                                    : VERBATIM("false, NAN, {0, 0}"));
}

void standalone_write(const Study *study, Text *out) {
    Label name = label("aim_%s", study->solver->name);
    for (char *dash = strchr(name.text, '-'); dash; dash = strchr(dash, '-'))
        *dash = '_';
    const Sentence head =
        sentence(VERBATIM("// v is the target's velocity. If the bullet inherits the shooter's "
                          "velocity, subtract\n"
                          "// that from v first, and add it to the result. If not, do the same "
                          "with any current.\n"
                          "Aim %s(Vec2 shooter, Vec2 target, Vec2 v, double speed) {\n"),
                 name.text);

    Text code = {0};
    if (study->trace.construction == CONSTRUCTION_SEARCH) {
        text_add(&code, "%s", head.text);
        add_body(study, &code);
    } else {
        add_formula(study, head.text, &code);
    }
    define(&code, vocabulary, COUNT(vocabulary), "", "\n\n");
    text_add(
        out,
        VERBATIM("// %s, from leadshot: for a target that flies straight. C99; link with -lm.\n"
                 "// %s\n"
                 "#include <math.h>\n#include <stdbool.h>\n\n"
                 "typedef struct { double x, y; } Vec2;\n\n"
                 "typedef struct {\n"
                 "    bool solved, fires; // a method may give up and fire anyway\n"
                 "    double time;        // of the intercept, or NaN\n"
                 "    Vec2 velocity;      // the bullet's\n"
                 "    int evaluations;\n"
                 "} Aim;\n\n%s"),
        study->solver->name, study->solver->summary, code.bytes);
    text_free(&code);
}
