// From a key as it is typed to its row, and back. A numbered key is first rewritten as its row's
// own: "enemies.3.x" as "target.x", and "turret.rings.2.gap" as "turret.rings.0.gap".
#include "scene/keys/param.h"

#include "base/utf8.h"
#include "scene/keys/nearest.h"
#include "scene/scene.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

typedef struct List {
    const char *prefix; // before the number
    const char *stem;   // what the prefix and the number are in the table
    ParamOwner owner;
    int first_item, most;
    const char *full; // a template, for an item past the last
} List;

static const List lists[] = {
    {"enemies.", "target", OWNER_SHIP, 1, MAX_ENEMIES,
     N_("{key}: the limit is {most} enemies, numbered 0 to {last}")},
    {"turret.rings.", "turret.rings.0", OWNER_RING, 0, RING_COUNT,
     N_("{key}: the limit is {most} rings, numbered 0 to {last}")},
    {"notes.", "notes.0", OWNER_NOTE, 0, MAX_NOTES,
     N_("{key}: the limit is {most} notes, numbered 0 to {last}")},
};

// Its items have names in place of numbers.
static const List labels = {"labels.", "labels.title", OWNER_LABEL, 0, MAX_LABELS, NULL};

typedef struct Rewritten {
    Label text;
    const List *list; // NULL for a key without a number
    int number;
} Rewritten;

// NAME of "labels.NAME.dx"; empty for any other key.
static Label label_in(const char *key) {
    const size_t length = strlen(labels.prefix);
    return strncasecmp(key, labels.prefix, length) == 0
               ? label("%.*s", (int)strcspn(key + length, "."), key + length)
               : (Label){0};
}

static Rewritten rewrite(const char *key) {
    const Label name = label_in(key);
    if (name.text[0] && label_find(name.text) >= 0)
        return (Rewritten){
            label("%s%s", labels.stem, key + strlen(labels.prefix) + strlen(name.text)), &labels,
            label_find(name.text)};
    for (int i = 0; i < COUNT(lists); i++) {
        const size_t length = strlen(lists[i].prefix);
        if (strncasecmp(key, lists[i].prefix, length) != 0)
            continue;
        const char *number = key + length;
        const size_t digits = strspn(number, "0123456789");
        if (digits > 0 && digits < 10 && (number[digits] == '.' || !number[digits]))
            return (Rewritten){label("%s%s", lists[i].stem, number + digits), &lists[i],
                               (int)strtol(number, NULL, 10)};
    }
    return (Rewritten){label("%s", key), NULL, 0};
}

static Key key_for(const Param *param, const Rewritten *typed) {
    const bool listed = typed->list && typed->list->owner == param->owner;
    return (Key){param, listed ? typed->list->first_item + typed->number : 0};
}

static const Param *find_row(const char *key) {
    const int first = tolower((unsigned char)key[0]);
    for (const Param *row = param_at(0), *end = row + param_count(); row < end; row++)
        if (row->key[0] == first && strcasecmp(row->key, key) == 0)
            return row;
    return NULL;
}

const Param *param_find(const char *key) {
    return find_row(rewrite(key).text.text);
}

Label param_label(const Terms *terms, const Param *param) {
    return say_label(terms, param->title);
}

Sentence param_help(const Terms *terms, const Param *param) {
    return say(terms, param->meaning);
}

int param_most_bytes(const Param *param) {
    if (param->script != SCRIPT_NONE)
        return SCRIPT_MAX_BYTES;
    return param->is_name ? NAME_MAX_BYTES : param->most_bytes;
}

bool param_counts_ticks(const Param *param) {
    return param->type == PARAM_WHOLE && param->dimension == DIM_TIME;
}

UnitName param_unit(const Terms *terms, const Param *param) {
    UnitName name = units_spoken(&terms->units, param->dimension, false);
    if (param_counts_ticks(param) &&
        (units_time_index(&terms->units) > 0 || terms->units.frame != 1))
        utf8_copy(name.text, sizeof name.text, tr_in("unit", "ticks"));
    return name;
}

static bool is_unconverted(const Param *param, double value) {
    return param_counts_ticks(param) || (param->unsettable && value == -1);
}

double param_shown(const Terms *terms, const Param *param, double value) {
    return is_unconverted(param, value) ? value
                                        : units_written(&terms->units, param->dimension, value);
}

double param_unshown(const Terms *terms, const Param *param, double shown) {
    if (is_unconverted(param, shown))
        return shown;
    const double value = units_unshown(&terms->units, param->dimension, shown);
    if (param->type != PARAM_REAL || value == shown)
        return value;
    // A limit, as it is shown, is within the limits.
    const double legal = clamp(value, param->limits.low, param->limits.high);
    return fabs(legal - value) < 1e-5 * fabs(legal) ? legal : value;
}

bool param_is_of_units(const Param *param) {
    return param->keeping >= KEPT_WITH_UNITS && param->keeping <= KEPT_AS_ONE;
}

bool param_is_polar(const Param *param) {
    return param->keeping >= KEPT_AS_RANGE;
}

Key key_component(Key polar, int axis) {
    const Param *row = param_at(0);
    while (row->keeping != KEPT_PLAINLY || row->owner != polar.param->owner ||
           row->offset != polar.param->offset + (size_t)axis * sizeof(double))
        row++;
    return (Key){row, polar.item};
}

static Choice choice_at(const Param *param, int index) {
    const Choice *listed = param->choices;
    for (int i = 0; listed && listed->name && i < index; i++)
        listed++;
    return listed ? *listed : param->choice ? param->choice(index) : (Choice){0};
}

const char *param_choice(const Param *param, int index) {
    return index >= 0 ? choice_at(param, index).name : NULL;
}

Label param_choice_title(const Terms *terms, const Param *param, int index) {
    return say_label(terms, choice_at(param, index).title);
}

Sentence param_choice_help(const Terms *terms, const Param *param, int index) {
    return say(terms, choice_at(param, index).help);
}

// `pattern` joins the last choice to the others.
static Sentence list_choices(const Param *param, const char *pattern) {
    Sentence list = sentence("%s", param_choice(param, 0));
    int last = 1;
    for (; param_choice(param, last + 1); last++)
        list = sentence("%s, %s", list.text, param_choice(param, last));
    return say_plain(pattern, AS_TEXT("others", list.text),
                     AS_TEXT("last", param_choice(param, last)));
}

static Number limit_text(double limit) {
    Number text = number_exact(limit);
    // Long runs of zeros are hard to count.
    for (int power = 6; power < 15; power++)
        if (fabs(limit) == pow(10, power))
            utf8_copy(text.text, sizeof text.text,
                      label("%s1e%d", limit < 0 ? "-" : "", power).text);
    return language_number(text);
}

static Range shown_limits(const Terms *terms, const Param *param) {
    if (param->dimension == DIM_DIRECTION && terms->units.axes == AXES_COMPASS)
        return (Range){0, 360};
    if (param->type == PARAM_WHOLE || param->keeping == KEPT_AS_ONE)
        return param->limits;
    const double a = number_significant(param_shown(terms, param, param->limits.low), 6),
                 b = number_significant(param_shown(terms, param, param->limits.high), 6);
    return (Range){fmin(a, b), fmax(a, b)};
}

Sentence param_accepts(const Terms *terms, const Param *param) {
    if (param->type == PARAM_CHOICE || param->type == PARAM_CHOICES)
        return list_choices(param, param->type == PARAM_CHOICE ? N_("{others} or {last}")
                                                               : N_("any of {others} and {last}"));
    static const char *const patterns[] = {
        // Translators: this and the next few say which values a setting allows.
        [PARAM_REAL] = N_("{low} to {high}"),
        [PARAM_WHOLE] = N_("a whole number, {low} to {high}"),
        // Translators: keep the words true and false, which are what a file has.
        [PARAM_FLAG] = N_("true or false"),
        [PARAM_TEXT] = N_("text of up to {bytes} bytes"),
        [PARAM_POINTS] = N_("up to {points} [x, y] pairs a scene, each number {low} to {high}")};
    const Range limits = shown_limits(terms, param);
    return say_plain(
        param->limits.low == PARAM_ABOVE_ZERO ? N_("above 0, up to {high}") : patterns[param->type],
        AS_TEXT("low", limit_text(limits.low).text), AS_TEXT("high", limit_text(limits.high).text),
        AS_COUNT("bytes", param_most_bytes(param)), AS_COUNT("points", param->most_points));
}

Label key_name(Key key) {
    if (key.param->owner == OWNER_LABEL)
        return label("%s%s%s", labels.prefix, label_name(key.item).name,
                     key.param->key + strlen(labels.stem));
    for (int i = 0; i < COUNT(lists); i++)
        if (lists[i].owner == key.param->owner && key.item > 0)
            return label("%s%d%s", lists[i].prefix, key.item - lists[i].first_item,
                         key.param->key + strlen(lists[i].stem));
    return label("%s", key.param->key);
}

Key key_first_in(const char *group) {
    const Rewritten typed = rewrite(strcasecmp(group, "enemies") == 0 ? "enemies.0" : group);
    const size_t length = strlen(typed.text.text);
    for (int i = 0; i < param_count(); i++) {
        const char *key = param_at(i)->key;
        if (strncasecmp(key, typed.text.text, length) == 0 && key[length] == '.')
            return key_for(param_at(i), &typed);
    }
    return (Key){0};
}

static bool refuse_label(Label name, Error *error) {
    Nearest nearest = {.typed = name.text};
    for (int i = 0; label_name(i).name; i++)
        nearest_offer(&nearest, label_name(i).name);
    return error_input(
        error, "labels: unknown label \"{name}\"; {advice}", AS_EXCERPT("name", name.text),
        AS_TEXT("advice",
                nearest_advice(&nearest, tr("leadshot list labels shows them all")).text));
}

static bool refuse_unknown(const char *text, const Rewritten *typed, Error *error) {
    if (label_in(text).text[0] && !typed->list)
        return refuse_label(label_in(text), error);
    const Key within = key_first_in(text);
    if (within.param)
        return error_input(error, "{key}: this is a group of keys, such as {example}",
                           AS_TEXT("key", text), AS_TEXT("example", key_name(within).text));
    Nearest nearest = {.typed = text};
    for (int i = 0; i < param_count(); i++) {
        const Key key = key_for(param_at(i), typed);
        nearest_offer(&nearest, key_name(key).text);
        if (key.param->owner == OWNER_SHIP)
            nearest_offer(&nearest, key_name((Key){key.param, 1}).text);
    }
    return error_input(
        error, "unknown key \"{key}\"; {advice}", AS_EXCERPT("key", text),
        AS_TEXT("advice", nearest_advice(&nearest, tr("leadshot list keys shows them all")).text));
}

bool key_parse(const char *text, Key *key, Error *error) {
    const Rewritten typed = rewrite(text);
    if (typed.list && typed.number >= typed.list->most)
        return error_input(error, typed.list->full, AS_EXCERPT("key", text),
                           AS_COUNT("most", typed.list->most),
                           AS_COUNT("last", typed.list->most - 1));
    const Param *param = find_row(typed.text.text);
    if (!param)
        return refuse_unknown(text, &typed, error);
    *key = key_for(param, &typed);
    return true;
}
