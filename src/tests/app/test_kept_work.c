// Random runs of what two tabs on one device can go through, against a simple model of what their
// users expect: after every step, each saved or typed thing is there, and under the right name.
// Every version of a scene or a lesson carries a number of its own in its words, and every answer
// is a different number. ports/kept.test.js does the same in a real browser.
//
// LEADSHOT_RUNS sets the number of runs, for a longer search.
#include "base/random.h"
#include "study/homework/handin.h"
#include "tests/support/kept.h"
#include "tests/support/scratch.h"

#include <stdlib.h>
#include <string.h>

enum { TABS = 2, STEPS = 40, USUAL_RUNS = 6, NONE = -1, ATTEMPTS = 10 };

// The first two are one pupil.
static const char *const names[] = {"Élodie", "e\xCC\x81lodie", "Ben"};

// A document, or an answer.
typedef struct Thing {
    WorkKind kind;
    int latest;  // the number of its last version; 0 once it is lost with the user's knowledge
    int written; // of the last one that reached the disk; 0 for none
    int saved;   // of the one in its own file; 0 for none
    int tab;     // that changed it last
    int pupil;
} Thing;

typedef struct Tab {
    User user;
    ScreenKind screen;
    int scene, lesson; // the things in hand
    int pupil;
} Tab;

typedef struct Model {
    Random random;
    Tab tabs[TABS];
    Thing things[STEPS];
    int count, numbers;
    bool failing;
    Text story;
} Model;

static Label words_of(int number) {
    return label("v%dv", number);
}

static void expect(Model *model, bool holds, const char *what) {
    if (holds)
        return;
    kept_fail_writes(false);
    fail_msg("%s, after:%s", what, model->story.bytes);
}

static int tab_index(const Model *model, const Tab *tab) {
    return (int)(tab - model->tabs);
}

static int change(Model *model, Tab *tab, int *index, WorkKind kind) {
    if (*index == NONE)
        model->things[ *index = model->count++] = (Thing){.kind = kind, .pupil = tab->pupil};
    model->things[*index].tab = tab_index(model, tab);
    return model->things[*index].latest = ++model->numbers + 2000;
}

static void leave(Model *model, Tab *tab) {
    (void)model;
    if (tab->screen != SCREEN_SCENE)
        user_click(&tab->user, tab->screen == SCREEN_LESSON ? "lesson.close" : "homework.leave");
    if (user_has(&tab->user, "query.risky"))
        user_click(&tab->user, "query.risky");
    tab->screen = SCREEN_SCENE;
    tab->pupil = NONE;
}

// The words are left in their field, as a crash would find them.
static void edit_scene(Model *model, Tab *tab) {
    leave(model, tab);
    user_click(&tab->user, "export");
    user_click(&tab->user, "export.caption");
    user_press(&tab->user, "Ctrl+A");
    user_type(&tab->user, words_of(change(model, tab, &tab->scene, WORK_SCENE)).text);
}

static void edit_lesson(Model *model, Tab *tab) {
    if (tab->screen != SCREEN_LESSON) {
        leave(model, tab);
        user_click(&tab->user, "lessons");
        user_click(&tab->user, "lesson.turrets");
        tab->screen = SCREEN_LESSON;
        tab->lesson = NONE;
    }
    user_click(&tab->user, "field.lesson.title");
    user_press(&tab->user, "Ctrl+A");
    user_type(&tab->user, words_of(change(model, tab, &tab->lesson, WORK_LESSON)).text);
}

static void save(Model *model, Tab *tab) {
    const int index = tab->screen == SCREEN_SCENE    ? tab->scene
                      : tab->screen == SCREEN_LESSON ? tab->lesson
                                                     : NONE;
    if (index == NONE)
        return;
    user_press(&tab->user, "Ctrl+S");
    if (user_has(&tab->user, "query.risky"))
        user_click(&tab->user, "query.risky");
    if (user_has(&tab->user, "picker.name"))
        user_fill(&tab->user, "picker.name", label("thing%d", index).text);
    if (user_has(&tab->user, "picker.replace"))
        user_click(&tab->user, "picker.replace");
    Thing *thing = &model->things[index];
    if (!model->failing)
        thing->saved = thing->latest;
    expect(model, app_unsaved(tab->user.app) == (thing->saved != thing->latest), "Save told a lie");
}

static void open_other(Model *model, Tab *tab) {
    leave(model, tab);
    user_drop(&tab->user, "other.json");
    // Save must not replace the file that both tabs open.
    tab->user.app->editor.document.source->info.path[0] = '\0';
    tab->scene = NONE;
}

static int attempts_of(const Model *model, int pupil) {
    int count = 0;
    for (int i = 0; i < model->count; i++)
        count += model->things[i].kind == WORK_ANSWERS &&
                 name_same(names[model->things[i].pupil], names[pupil]);
    return count;
}

static void change_pupil(Model *model, Tab *tab) {
    leave(model, tab);
    user_drop(&tab->user, "homework.json");
    expect(model, user_has(&tab->user, "field.homework.name"), "nobody was asked for a name");
    tab->screen = SCREEN_HOMEWORK;
    tab->pupil = random_below(&model->random, COUNT(names));
    user_fill(&tab->user, "field.homework.name", names[tab->pupil]);
}

static void answer(Model *model, Tab *tab) {
    if (tab->screen != SCREEN_HOMEWORK)
        change_pupil(model, tab);
    if (attempts_of(model, tab->pupil) == ATTEMPTS - 1)
        return;
    user_click(&tab->user, "field.answer");
    user_press(&tab->user, "Ctrl+A");
    user_type(&tab->user, label("%d", change(model, tab, &(int){NONE}, WORK_ANSWERS)).text);
    (random_below(&model->random, 2) ? user_double_click : user_click)(&tab->user, "homework.step");
}

// Whether the thing is in the tab's hands, and so in its place.
static bool in_hand(const Model *model, const Tab *tab, int index) {
    const Thing *thing = &model->things[index];
    return index == tab->scene || index == tab->lesson ||
           (thing->kind == WORK_ANSWERS && tab->pupil != NONE &&
            name_same(names[thing->pupil], names[tab->pupil]));
}

// What was only in memory goes, and the user must have been due a question.
static void lose_memory(Model *model, Tab *tab, bool reloading) {
    for (int i = 0; i < model->count; i++) {
        Thing *thing = &model->things[i];
        if (thing->tab != tab_index(model, tab) || thing->latest == thing->written ||
            thing->latest == thing->saved)
            continue;
        expect(model, store_at_risk(&tab->user.app->store), "no question would be asked");
        if (!reloading || !in_hand(model, tab, i))
            thing->latest = thing->written > thing->saved ? thing->written : thing->saved;
    }
}

static void reload(Model *model, Tab *tab) {
    lose_memory(model, tab, true);
    user_reload(&tab->user);
}

static Tab new_tab(void) {
    return (Tab){kept_start(), SCREEN_SCENE, NONE, NONE, NONE};
}

static void crash(Model *model, Tab *tab) {
    lose_memory(model, tab, false);
    user_crash(&tab->user);
    *tab = new_tab();
}

static void fail_or_recover(Model *model, Tab *tab) {
    (void)tab;
    model->failing = !model->failing;
    kept_fail_writes(model->failing);
}

static bool file_holds(int index, int number) {
    Text file = {0};
    Error error;
    const bool found = file_read(label("thing%d.json", index).text, &file, &error) &&
                       strstr(file.bytes, words_of(number).text);
    text_free(&file);
    return found;
}

static bool store_holds(const Store *store, WorkKind kind, int number) {
    WorkList list = store_list(store);
    int found = 0;
    for (int i = 0; i < list.count; i++) {
        Text text = store_get(store, list.at[i].id.text);
        found += list.at[i].kind == kind && strstr(text_string(&text), words_of(number).text);
        text_free(&text);
    }
    work_list_free(&list);
    return found == 1;
}

static void check_document(Model *model, int index) {
    const Thing *thing = &model->things[index];
    expect(model, !thing->saved || file_holds(index, thing->saved), "a saved file has changed");
    if (thing->latest > thing->saved)
        expect(model,
               store_holds(&model->tabs[thing->tab].user.app->store, thing->kind, thing->latest),
               "unsaved work is not listed just once");
    if (thing->written > thing->saved)
        expect(model, store_holds(&(Store){.home = KEPT_HOME}, thing->kind, thing->written),
               "a copy has left the disk");
}

// What the pupil would hand in now.
static void check_answers(Model *model, Tab *tab) {
    HomeworkSession *session = &tab->user.app->session;
    homework_catch_up(session);
    expect(model, name_same(session->handin.name.text, names[tab->pupil]),
           "another pupil is seated");
    int matched = 0;
    for (int i = 0; i < model->count; i++) {
        const Thing *thing = &model->things[i];
        if (thing->kind != WORK_ANSWERS || !in_hand(model, tab, i))
            continue;
        int found = 0;
        for (int k = 0; k < session->handin.count; k++)
            found += session->handin.attempts[k].move.value == thing->latest;
        const bool due = thing->latest && (thing->written || thing->tab == tab_index(model, tab));
        expect(model, found == due, "an answer is missing, or is there twice");
        matched += found;
    }
    expect(model, matched == session->handin.count,
           "there is an answer that this pupil never gave");
}

static void check(Model *model) {
    for (Tab *tab = model->tabs; tab < model->tabs + TABS; tab++) {
        // Long enough for a failed write to be retried.
        for (int i = 0; i < 3; i++)
            app_frame(tab->user.app, tab->user.now += 3);
        while (ui_editing(&tab->user.app->ui) || tab->user.app->dialogs.shown) {
            const bool live = ui_editing(&tab->user.app->ui) && !tab->user.app->dialogs.shown;
            ui_focus(&tab->user.app->ui, "");
            if (live)
                user_draw(&tab->user);
            else
                user_press(&tab->user, "Esc");
        }
    }
    for (int i = 0; i < model->count; i++) {
        if (!model->failing)
            model->things[i].written = model->things[i].latest;
        if (model->things[i].kind != WORK_ANSWERS)
            check_document(model, i);
    }
    for (Tab *tab = model->tabs; tab < model->tabs + TABS; tab++) {
        App *app = tab->user.app;
        expect(model, app->editor.screen == tab->screen, "the tab is on another screen");
        if (tab->screen == SCREEN_HOMEWORK)
            check_answers(model, tab);
        else if (tab->screen == SCREEN_LESSON)
            expect(model,
                   strcmp(app_title(app), words_of(model->things[tab->lesson].latest).text) == 0,
                   "another lesson is on show");
        else
            expect(
                model,
                strcmp(user_scene(&tab->user)->caption,
                       tab->scene == NONE ? "" : words_of(model->things[tab->scene].latest).text) ==
                    0,
                "another scene is on show");
    }
}

static void run(uint64_t seed) {
    static const struct {
        const char *name;
        void (*act)(Model *model, Tab *tab);
    } acts[] = {{"edit a scene", edit_scene},
                {"edit a lesson", edit_lesson},
                {"save", save},
                {"save", save},
                {"open", open_other},
                {"leave", leave},
                {"change the pupil", change_pupil},
                {"answer", answer},
                {"answer", answer},
                {"reload", reload},
                {"reload", reload},
                {"crash", crash},
                {"make writes fail, or work again", fail_or_recover}};
    Model model = {.random = random_start(seed, 0), .tabs = {new_tab(), new_tab()}};
    text_add(&model.story, " seed %d", (int)seed);
    for (int step = 0; step < STEPS; step++) {
        const int tab = random_below(&model.random, TABS),
                  act = random_below(&model.random, COUNT(acts));
        text_add(&model.story, "\n  tab %d: %s", tab, acts[act].name);
        acts[act].act(&model, &model.tabs[tab]);
        check(&model);
    }
    kept_fail_writes(false);
    for (int i = 0; i < TABS; i++)
        user_crash(&model.tabs[i].user);
    text_free(&model.story);
}

SCRATCH_TEST(nobodys_work_is_lost_or_mixed_up) {
    const char *runs = getenv("LEADSHOT_RUNS");
    for (int seed = 1; seed <= (runs ? atoi(runs) : USUAL_RUNS); seed++) {
        Text printed = scratch_run(
            "rm -rf home thing*; echo {} >other.json; echo '{\"homework\": true, \"attempts\": 10, "
            "\"slides\": "
            "[{\"question\": {\"kind\": \"number\", \"answer\": \"1\"}}]}' >homework.json");
        text_free(&printed);
        run((uint64_t)seed);
    }
}
