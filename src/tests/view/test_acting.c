// A setting that is shown does something, and one that is said to do nothing does nothing.
#include "scene/keys/acts.h"
#include "study/report/report.h"
#include "study/world/history.h"
#include "tests/support/scenes.h"
#include "tests/support/user.h"
#include "view/inspector/inspector.h"

#include <stdlib.h>

static const char *const scenes[] = {
    "target.y=40 target.vx=-1 view.probe=20",
    "solver.name=scan shooter.vx=1 shooter.delay=5 target.path=sine ground.solid=true ground.y=60",
    "solver.name=newton target.x=500 target.y=100 target.vx=-10 target.vy=0",
    "solver.name=newton target.path=circle bullet.drag.linear=0.002",
    "target.path=homing target.vx=-3 target.y=-200 hand.aim=true",
    "target.path=zigzag bullet.guidance=proportional solver.name=direct",
    "target.path=dodge wave.count=8 wave.interval=5",
    "target.path=drawn target.points=[[0,90],[90,90]]",
    "target.path=played",
    "target.path=script solver.name=script",
    "solver.name=triangle current.y=1 wind.x=1 wind.y=1 bullet.drag.linear=0.002",
    "solver.name=triangle current.x=1 current.y=1",
    "arena.wrap=true target.vx=5 target.vy=5",
    "shooter.mode=burst",
    ("shooter.mode=turret turret.rule=published target.x=-200 target.y=30 turret.angle=150 "
     "turret.speed=3"),
    "shooter.mode=turret turret.speed=3 turret.ray=integer",
    "units.length=m units.time=s units.axes=compass target.vy=3",
    "view.page=race view.race.common=true",
    "view.page=map"};

static uint32_t mixed(uint32_t sum, const void *bytes, size_t size) {
    for (const unsigned char *at = bytes; size > 0; size--)
        // The analyser takes the bytes of a double to be unset.
        // NOLINTNEXTLINE(clang-analyzer-core.UndefinedBinaryOperatorResult)
        sum = (sum ^ *at++) * 16777619U;
    return sum;
}

// Of what `solve` prints, and of what happens in the world's first two seconds.
static uint32_t results_sum(Study *study, const Scene *scene, bool in_words) {
    Error error;
    Text text = {0};
    study_update(study, scene);
    report_study(study, REPORT_JSON, &text);
    if (in_words)
        report_study(study, REPORT_TEXT, &text);
    uint32_t sum = mixed(1, text.bytes, (size_t)text.length);
    text_free(&text);
    History *history = history_new();
    assert_true(history_update(history, scene, 120, &error));
    for (int frame = 0; frame <= 120; frame++) {
        const Frame *now = history_frame(history, frame);
        const double seen[] = {now->angle, now->target.x, now->target.y, now->action,
                               now->turret.ray.end.x};
        sum = mixed(sum, seen, sizeof seen);
    }
    for (int ship = 1; ship < fleet_count(study->fleet); ship++) {
        const Vec2 place = study_ship(study, ship, 60).position;
        sum = mixed(sum, &place, sizeof place);
    }
    history_free(history);
    return sum;
}

enum { SETTINGS_WIDTH = 300 };

// Of what the window draws to the right of the settings.
static uint32_t picture_sum(const Scene *scene) {
    User user = user_start_with(scene, 1000, 640, NULL);
    user_settle(&user);
    const DrawList *list = user.app->ui.list;
    uint32_t sum = 1;
    for (const DrawItem *item = list->items; item < list->items + list->item_count; item++) {
        const bool shape = item->kind == DRAW_POLYLINE || item->kind == DRAW_FILL;
        if (shape && list->points[item->first].x > SETTINGS_WIDTH)
            sum = mixed(sum, &list->points[item->first], (size_t)item->count * sizeof(Vec2));
        if (item->kind == DRAW_TEXT && item->origin.x > SETTINGS_WIDTH)
            sum = mixed(sum, &list->letters[item->first], (size_t)item->count);
    }
    user_end(&user);
    return sum;
}

enum { ATTEMPTS = 3 };

// Gives the key another value, which differs from attempt to attempt.
static Scene changed(const Scene *scene, const Param *param, int attempt) {
    Scene other = scene_copy(scene);
    Error error;
    const Range usual = param_usual(scene, param);
    static const double shares[ATTEMPTS] = {0.43, 0.02, 0.97};
    double value = mix(usual.low, usual.high, shares[attempt]);
    if (param->type == PARAM_FLAG)
        value = scene_number(scene, param->key) == 0;
    if (param->type == PARAM_CHOICES)
        value = (uint32_t)scene_number(scene, param->key) ^ 1U << attempt;
    if (param->type == PARAM_CHOICE) {
        int count = 1;
        while (param_choice(param, count))
            count++;
        value = ((int)scene_number(scene, param->key) + 1 + attempt) % count;
    }
    const bool set =
        param->type == PARAM_TEXT ? scene_set(&other, param->key, "another", &error)
        : param->type == PARAM_POINTS
            ? scene_set(&other, param->key, "[[1,2],[3,1]]", &error)
            : scene_set_number(&other, param->key,
                               param->type == PARAM_WHOLE ? round(value) : value, &error);
    if (!set)
        fail_msg("%s", error.message);
    return other;
}

static bool changes_results(Study *study, const Scene *scene, const Param *param, uint32_t before) {
    bool differs = false;
    for (int attempt = 0; attempt < ATTEMPTS && !differs; attempt++) {
        Scene other = changed(scene, param, attempt);
        differs = results_sum(study, &other, true) != before;
        scene_release(&other);
    }
    return differs;
}

static bool changes_picture(const Scene *scene, const Param *param) {
    const uint32_t before = picture_sum(scene);
    bool differs = false;
    for (int attempt = 0; attempt < ATTEMPTS && !differs; attempt++) {
        Scene other = changed(scene, param, attempt);
        differs = picture_sum(&other) != before;
        scene_release(&other);
    }
    return differs;
}

// The description changes only a picture's alt text, which app_lettering checks.
static bool is_of_problem(const Param *param) {
    return param != param_find("alt") && param->owner != OWNER_VIEW && param->owner != OWNER_NOTE &&
           param->owner != OWNER_LABEL;
}

// Marks the rows that the window shows, with All settings and every fold open.
static void find_shown(const Scene *scene, bool *shown) {
    User user = user_start_with(scene, 1000, 640, NULL);
    const Stage stage = app_stage(user.app);
    const Offers offers = inspector_offers(&user.app->ui, &stage);
    assert_true(offers.count > 0);
    for (const Offer *offer = offers.at; offer < offers.at + offers.count; offer++) {
        if (!key_acts(scene, (Key){offer->param, 0}))
            fail_msg("%s is shown where it does nothing", offer->param->key);
        shown[offer->param - param_at(0)] = true;
    }
    free(offers.at);
    user_end(&user);
}

// A key that has no control, such as the drawn points, is tried wherever it is said to act.
TEST(every_key_changes_something_in_a_scene_where_it_is_shown) {
    bool ever_shown[PARAM_MOST_ROWS] = {false};
    bool acted[PARAM_MOST_ROWS] = {false}, acted_where_shown[PARAM_MOST_ROWS] = {false};
    Study *study = study_new();
    for (int i = 0; i < COUNT(scenes); i++) {
        Scene scene = scenes_with(scenes[i]);
        const uint32_t before = results_sum(study, &scene, true);
        bool shown[PARAM_MOST_ROWS] = {false};
        find_shown(&scene, shown);
        for (int row = 0; row < param_count(); row++) {
            const Param *param = param_at(row);
            ever_shown[row] |= shown[row];
            if ((shown[row] ? acted_where_shown : acted)[row] || !key_acts(&scene, (Key){param, 0}))
                continue;
            const bool drawn = shown[row] && (!is_of_problem(param) || param->is_name);
            const bool acts =
                drawn ? changes_picture(&scene, param)
                      : is_of_problem(param) && changes_results(study, &scene, param, before);
            acted[row] |= acts;
            acted_where_shown[row] |= acts && shown[row];
        }
        scene_release(&scene);
    }
    study_free(study);
    for (int row = 0; row < param_count(); row++)
        if (ever_shown[row] ? !acted_where_shown[row] : is_of_problem(param_at(row)) && !acted[row])
            fail_msg("%s changed nothing", param_at(row)->key);
}

TEST(a_key_that_is_said_to_do_nothing_changes_no_result) {
    Study *study = study_new();
    int count = 0;
    for (int i = 0; i < COUNT(scenes); i++) {
        Scene scene = scenes_with(scenes[i]);
        const uint32_t before = results_sum(study, &scene, false);
        for (int row = 0; row < param_count(); row++) {
            const Key key = {param_at(row), 0};
            // Turning a velocity changes the last digit of its size.
            if (key_acts(&scene, key) || param_is_polar(key.param))
                continue;
            Scene other = changed(&scene, key.param, 0);
            const Idleness idleness = key_idleness(&other, key);
            count += idleness.says.text[0] != '\0';
            if (idleness.says.text[0] && results_sum(study, &other, false) != before)
                fail_msg("in %s it is untrue that %s", scenes[i], idleness.says.text);
            scene_release(&other);
        }
        scene_release(&scene);
    }
    study_free(study);
    assert_true(count > 30 * COUNT(scenes));
}
