// What the monkey can do. Most of it is aimed at controls that are on the screen, since events at
// random places seldom get past the first dialog.
#include "tests/monkey/monkey.h"

#include "app/commands/command.h"
#include "base/number.h"
#include "platform/storage.h"
#include "study/code/scripts.h"
#include "tests/support/scenes.h"
#include "tests/support/scratch.h"
#include "tests/support/script_samples.h"

#include <stdio.h>
#include <string.h>

#define ANY(monkey, array) ((array)[below(monkey, COUNT(array))])

static const char *const samples[] = {"scene.json", "lesson.json", "figure.png",
                                      "figure.svg", "search.log",  "homework.json",
                                      "handin.txt", "levels.json", "levels-handin.txt"};
static const char *const others[] = {"random.json", "extreme.json", "empty.json",
                                     "folder",      "missing.json", "method.lua",
                                     "path.lua",    "script.json",  "script.lua"};

static const char *const numbers[] = {
    "0",      "-0",     "1",    "2",     "-1",     "3",     "0.1",      "7.5",
    "−4",     "12",     "32",   "64",    "90",     "180",   "-180",     "360",
    "1000",   "1e5",    "1e6",  "-1e6",  "1e7",    "-1e7",  "1e-3",     "1e-9",
    "1e-300", "5e-324", "1e15", "1e309", "100001", "16385", "10000001", "4294967296"};
// No "nan" in lower case: the screen would show it, and that is the sign of a fault.
static const char *const words[] = {
    "",       " ",        "NaN",       "1,5",    "0x10",  "1e",         "%s%n%d",  "{time}",
    "{",      "}}",       "<a>&\"'\\", "a b",    "é€😀",   "مرحبا",      "e\u0301", "\t",
    "\xC3",   "\xFF\xFE", "..",        "../out", "~",     "~/a",        "folder",  "folder/",
    "a.json", "a.png",    "a.svg",     "a.pdf",  "a.gif", "scene.json", "no/a",    "lesson.json"};

static int below(Monkey *monkey, int count) {
    return random_below(&monkey->random, count);
}

static bool one_in(Monkey *monkey, int count) {
    return below(monkey, count) == 0;
}

static double between(Monkey *monkey, double low, double high) {
    return random_between(&monkey->random, low, high);
}

static void announce(const Monkey *monkey, const char *verb, const char *object) {
    if (monkey->chatty)
        fprintf(stderr, "%ld: %s %.200s\n", monkey->events, verb, object);
}

static void write_scene(const char *path, Scene scene) {
    Text json = {0};
    scene_write(&scene, &json);
    scratch_write(path, &json);
    text_free(&json);
}

static void write_text(const char *path, const char *bytes) {
    Text text = {0};
    text_add(&text, "%s", bytes);
    scratch_write(path, &text);
    text_free(&text);
}

// A scene whose method and target both run scripts, and one of those alone.
static void write_scripts(Random *random) {
    Scene scene = scenes_random(random, VARIETY_ANY);
    const ScriptSample *sample = &script_samples[random_below(random, script_sample_count)];
    const ScriptRole role = random_below(random, 2) ? SCRIPT_SOLVER : SCRIPT_PATH;
    Text lua = script_sample_text(sample, role);
    Error ignored;
    scene_start_solver_script(&scene, &ignored);
    scene_start_path_script(&scene, 0, (PathStart)random_below(random, 3), &ignored);
    if (random_below(random, 2))
        scene_set(&scene, role == SCRIPT_SOLVER ? "solver.script" : "target.script", lua.bytes,
                  &ignored);
    write_scene("script.json", scene);
    scratch_write("script.lua", &lua);
    text_free(&lua);
    scene_release(&scene);
}

void monkey_lay_out_files(Random *random) {
    for (int i = 0; i < COUNT(samples); i++) {
        Text file = scratch_read(sentence(SOURCE_DIR "/src/tests/samples/%s", samples[i]).text);
        scratch_write(samples[i], &file);
        const int at = random_below(random, file.length);
        if (random_below(random, 2))
            file.length = at;
        else
            file.bytes[at] = "019-e,\"{]\xFF"[random_below(random, 10)];
        scratch_write(label("damaged-%s", samples[i]).text, &file);
        text_free(&file);
    }
    write_scene("random.json", scenes_random(random, VARIETY_ANY));
    write_scene("extreme.json", scenes_random(random, VARIETY_EXTREME));
    write_text("method.lua", BYTE_ORDER_MARK "function solve()\r\n\treturn gap(0) / speed\r\nend");
    write_text("path.lua", "function position(t) return start.x - t, start.y + t * t / 90 end");
    write_text("damaged-method.lua", "function solve() while gap(1) do");
    write_text("damaged-path.lua", "function position(t) return t, t < 9 and 1 or {} end");
    write_scripts(random);
    scratch_write("empty.json", &(Text){0});
    storage_make_folder("folder");
}

// Events may come several to a frame.
static void send(Monkey *monkey, SDL_Event event) {
    monkey->events++;
    app_event(monkey->user.app, &event);
    if (one_in(monkey, 3))
        app_frame(monkey->user.app, monkey->user.now);
}

static void move(Monkey *monkey, Vec2 to) {
    monkey->user.pointer = to;
    send(monkey, (SDL_Event){.motion = {.type = SDL_MOUSEMOTION, .x = (int)to.x, .y = (int)to.y}});
}

static void button(Monkey *monkey, bool down, int clicks) {
    const Vec2 at = monkey->user.pointer;
    send(monkey,
         (SDL_Event){.button = {.type = down ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP,
                                .button = one_in(monkey, 50) ? SDL_BUTTON_RIGHT : SDL_BUTTON_LEFT,
                                .clicks = (Uint8)clicks,
                                .x = (int)at.x,
                                .y = (int)at.y}});
}

static void press(Monkey *monkey, const char *chord) {
    announce(monkey, "press", chord);
    monkey->events += 2;
    user_press(&monkey->user, chord);
}

static Vec2 point_in(Monkey *monkey, Rect box) {
    const double x = between(monkey, box.x, rect_right(box));
    return vec(x, between(monkey, box.y, rect_bottom(box)));
}

static Rect window_of(const Monkey *monkey) {
    const Vec2 size = monkey->user.app->devices.window;
    return rect(0, 0, size.x, size.y);
}

// Moves to a control whose name has `part` in it, or else to anywhere.
static void point_at(Monkey *monkey, const char *part) {
    const App *app = monkey->user.app;
    const Control *chosen = NULL;
    for (int i = 0, seen = 0; i < app->ui.controls.count; i++) {
        const Control *control = &app->ui.controls.at[i];
        if (!control->covered && control->box.w > 0 && control->box.h > 0 &&
            strstr(control->name.text, part) && one_in(monkey, ++seen))
            chosen = control;
    }
    if (one_in(monkey, 12))
        chosen = NULL;
    announce(monkey, "point at", chosen ? chosen->name.text : "anywhere");
    move(monkey, chosen ? vec_scale(point_in(monkey, chosen->box), app_scale(app))
                        : point_in(monkey, window_of(monkey)));
}

static void click_on(Monkey *monkey, const char *part) {
    point_at(monkey, part);
    announce(monkey, "click", "");
    button(monkey, true, 1);
    button(monkey, false, 1);
}

static void click(Monkey *monkey) {
    point_at(monkey, "");
    for (int clicks = 1, most = one_in(monkey, 8) ? 2 : 1; clicks <= most; clicks++) {
        announce(monkey, "click", "");
        button(monkey, true, clicks);
        button(monkey, false, clicks);
    }
}

// Now and then the button stays down through whatever comes next.
static void drag(Monkey *monkey) {
    static const char *const parts[] = {"", "", "handle.", "handle.", "arena"};
    static const double reaches[] = {3, 40, 40, 300, 3000};
    point_at(monkey, ANY(monkey, parts));
    announce(monkey, "drag", "");
    button(monkey, true, 1);
    const double reach = ANY(monkey, reaches);
    for (int i = below(monkey, 6); i >= 0; i--)
        move(monkey, point_in(monkey, rect_around(monkey->user.pointer, 2 * reach, 2 * reach)));
    if (!one_in(monkey, 10))
        button(monkey, false, 1);
}

static void turn_wheel(Monkey *monkey) {
    static const float turns[] = {1, -1, 3, -3, -6, 0.01F, 1000, -1000};
    point_at(monkey, one_in(monkey, 3) ? "arena" : "");
    const float turn = ANY(monkey, turns);
    announce(monkey, "turn the wheel by", number_exact(turn).text);
    for (int i = one_in(monkey, 12) ? 30 : 1; i > 0; i--)
        send(monkey, (SDL_Event){.wheel = {.type = SDL_MOUSEWHEEL, .preciseY = turn}});
}

static void press_shortcut(Monkey *monkey) {
    const char *chord = NULL;
    for (int group = 0, seen = 0; command_group(group); group++)
        for (int i = 0; i < command_group(group)->count; i++)
            if (command_group(group)->commands[i].keys[0] && one_in(monkey, ++seen))
                chord = command_group(group)->commands[i].keys[0];
    press(monkey, chord);
}

static void press_editing_key(Monkey *monkey) {
    static const char *const chords[] = {"Tab",    "Tab",    "Shift+Tab", "Enter",   "Space",
                                         "Esc",    "Up",     "Down",      "Left",    "Shift+Left",
                                         "Right",  "Delete", "Backspace", "Ctrl+A",  "Ctrl+C",
                                         "Ctrl+X", "Ctrl+V", "PageDown",  "PageDown"};
    const char *chord = ANY(monkey, chords);
    for (int i = one_in(monkey, 4) ? below(monkey, 8) : 0; i >= 0; i--)
        press(monkey, chord);
}

// Half of a stroke of any key, perhaps on a Cyrillic layout.
static void touch_key(Monkey *monkey) {
    static const Uint16 modifiers[] = {0, 0, 0, KMOD_LSHIFT, KMOD_LCTRL, KMOD_LALT, KMOD_CAPS};
    SDL_Event event = {.type = one_in(monkey, 3) ? SDL_KEYUP : SDL_KEYDOWN};
    SDL_Keysym *key = &event.key.keysym;
    key->scancode = (SDL_Scancode)below(monkey, SDL_SCANCODE_KP_PERIOD);
    key->sym = one_in(monkey, 6) ? 0x444 : SDL_GetKeyFromScancode(key->scancode);
    key->mod = ANY(monkey, modifiers);
    event.key.repeat = one_in(monkey, 5);
    announce(monkey, "touch", label("%s, modifiers %d", SDL_GetKeyName(key->sym), key->mod).text);
    send(monkey, event);
}

static void type(Monkey *monkey) {
    SDL_Event event = {.type = SDL_TEXTINPUT};
    const char *text = one_in(monkey, 3) ? ANY(monkey, words) : ANY(monkey, numbers);
    announce(monkey, "type", text);
    snprintf(event.text.text, sizeof event.text.text, "%s", text);
    send(monkey, event);
}

static void fill(Monkey *monkey) {
    if (!ui_editing(&monkey->user.app->ui))
        click_on(monkey, monkey->user.app->dialogs.shown ? "" : "field.");
    press(monkey, "Ctrl+A");
    type(monkey);
    if (!one_in(monkey, 5))
        press(monkey, "Enter");
}

static void paste(Monkey *monkey) {
    static const char *const texts[] = {"{\"target\": {\"path\": \"sine\"}}", "20,1\n40,-2\n",
                                        "one\r\ntwo\n\nthree ", "é", "W"};
    const char *piece = ANY(monkey, texts);
    const int length = one_in(monkey, 2) ? 1 : EDIT_MAX_BYTES - 3 + below(monkey, 6);
    Text text = {0};
    while (text.length < length)
        text_add(&text, "%s", piece);
    announce(monkey, "copy", text.bytes);
    SDL_SetClipboardText(text.bytes);
    text_free(&text);
    press(monkey, "Ctrl+V");
}

// By the Code tab, or else by a file, which closes any dialog too.
static bool reach_editor(Monkey *monkey) {
    const App *app = monkey->user.app;
    if (!user_has(&monkey->user, "detail.code") || one_in(monkey, 4)) {
        const char *path = one_in(monkey, 2) ? "method.lua" : "path.lua";
        announce(monkey, "drop", path);
        monkey->events++;
        user_drop(&monkey->user, path);
    } else {
        click_on(monkey, "detail.code");
    }
    app_frame(monkey->user.app, monkey->user.now);
    click_on(monkey, user_has(&monkey->user, "code.edit") ? "code.edit" : ".script");
    return ui_editing(&app->ui) && app->ui.edit.code;
}

// Whole lines keep a script running, so that what it does is reached as well as its mistakes.
static void write_script(Monkey *monkey) {
    static const char *const lines[] = {"t = t * 1.5",
                                        "t = -t",
                                        "t = 0 / 0",
                                        "t = 1e300",
                                        "while true do end",
                                        "do return end",
                                        "gap(horizon)",
                                        "do return 1e9, -1e9 end",
                                        "x = {x, x}",
                                        "solve()",
                                        "position(t)",
                                        "s = (s or 'a') .. (s or 'b')",
                                        "end",
                                        "--[[",
                                        "speed, start = nil",
                                        "x = “é”"};
    static const char *const chords[] = {"Tab",      "Shift+Tab", "Ctrl+Z",         "Ctrl+Z",
                                         "Ctrl+Y",   "Shift+Up",  "Ctrl+Backspace", "Ctrl+Left",
                                         "Ctrl+End", "PageUp",    "Home",           "Ctrl+X"};
    if (!reach_editor(monkey))
        return;
    for (int i = below(monkey, 8); i > 0; i--)
        press(monkey, "Down");
    press(monkey, "End");
    press(monkey, "Enter");
    const char *line = ANY(monkey, lines);
    announce(monkey, "type", line);
    monkey->events++;
    user_type(&monkey->user, line);
    for (int i = below(monkey, 4); i > 0; i--)
        press(monkey, ANY(monkey, chords));
    if (!one_in(monkey, 3))
        press(monkey, "Esc");
}

// A lesson and its hand-ins, all in one drop.
static void drop_class(Monkey *monkey) {
    static const char *const classes[][5] = {
        {"damaged-handin.txt", "handin.txt", "handin.txt", "homework.json", "folder"},
        {"damaged-levels-handin.txt", "levels-handin.txt", "handin.txt", "levels.json", "folder"}};
    const char *const *names = ANY(monkey, classes);
    announce(monkey, "drop", "a class's files");
    for (int i = 0; i < COUNT(classes[0]); i++)
        if (!one_in(monkey, 4))
            send(monkey, (SDL_Event){.drop = {.type = SDL_DROPFILE, .file = SDL_strdup(names[i])}});
    send(monkey, (SDL_Event){.type = SDL_DROPCOMPLETE});
}

static void drop(Monkey *monkey) {
    if (one_in(monkey, 8)) {
        drop_class(monkey);
        return;
    }
    const char *name = one_in(monkey, 2) ? ANY(monkey, others) : ANY(monkey, samples);
    const Label path = label("%s%s", one_in(monkey, 6) ? "damaged-" : "", name);
    announce(monkey, "drop", path.text);
    monkey->events++;
    user_drop(&monkey->user, path.text);
}

// A few moves in a row, so that rounds are won and replays are gone through.
static void play(Monkey *monkey) {
    const App *app = monkey->user.app;
    if (!app_screen(app)->homework && !app->dialogs.shown)
        press(monkey, "5");
    for (int i = below(monkey, 8); i >= 0; i--) {
        static const char *const parts[] = {"play.board", "play.board", "play.", "homework."};
        point_at(monkey, !app->dialogs.shown                         ? ANY(monkey, parts)
                         : app->dialogs.shown == &app->marking.table ? "marks.1."
                                                                     : "replay.");
        announce(monkey, "click", "");
        button(monkey, true, 1);
        button(monkey, false, 1);
        for (int tick = below(monkey, 8); tick >= 0; tick--)
            app_frame(monkey->user.app, monkey->user.now += 0.1);
    }
}

// The pen and its like, or two pictures, are some keys deep.
static void show_class(Monkey *monkey) {
    static const char *const chords[] = {"D", "D", "K", "S", "J", "J"};
    if (one_in(monkey, 3))
        click_on(monkey, monkey->user.app->dialogs.shown ? "class" : "beside.");
    else if (!one_in(monkey, 3))
        press(monkey, "F5");
    press(monkey, ANY(monkey, chords));
    for (int i = below(monkey, 4); i > 0; i--)
        drag(monkey);
    if (!one_in(monkey, 4))
        press(monkey, "Esc");
}

// A tiling window manager pays no heed to a window's least size.
static void resize(Monkey *monkey) {
    static const Vec2 sizes[] = {{1024, 600}, {1280, 720}, {1920, 1080}, {3840, 2160}, {1080, 1920},
                                 {5120, 600}, {1, 1},      {2000, 3},    {300, 900}};
    const Vec2 size = ANY(monkey, sizes);
    announce(monkey, "resize to", label("%gx%g", size.x, size.y).text);
    app_resize(monkey->user.app, size);
    send(monkey,
         (SDL_Event){.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_RESIZED}});
}

static void look_away(Monkey *monkey) {
    const Uint8 how = one_in(monkey, 2) ? SDL_WINDOWEVENT_FOCUS_LOST : SDL_WINDOWEVENT_LEAVE;
    announce(monkey, how == SDL_WINDOWEVENT_LEAVE ? "leave" : "lose the focus", "");
    send(monkey, (SDL_Event){.window = {.type = SDL_WINDOWEVENT, .event = how}});
}

static void wait_a_while(Monkey *monkey) {
    static const double ticks[] = {0.001, 1.0 / 60, 0.1, 0.1, 30};
    const double tick = ANY(monkey, ticks);
    announce(monkey, "wait in ticks of", number_exact(tick).text);
    for (int i = below(monkey, 8); i >= 0; i--)
        app_frame(monkey->user.app, monkey->user.now += tick);
}

void monkey_act(Monkey *monkey) {
    static const struct {
        void (*act)(Monkey *monkey);
        int weight;
    } acts[] = {{click, 34},       {drag, 10},
                {turn_wheel, 6},   {press_shortcut, 14},
                {touch_key, 4},    {press_editing_key, 6},
                {type, 2},         {fill, 10},
                {paste, 1},        {drop, 2},
                {resize, 1},       {look_away, 1},
                {wait_a_while, 9}, {play, 1},
                {write_script, 3}, {show_class, 2}};
    int total = 0;
    for (int i = 0; i < COUNT(acts); i++)
        total += acts[i].weight;
    int chosen = 0;
    for (int left = below(monkey, total); left >= acts[chosen].weight; chosen++)
        left -= acts[chosen].weight;
    if (one_in(monkey, 10))
        monkey->user.shift = one_in(monkey, 4);
    acts[chosen].act(monkey);
    app_frame(monkey->user.app, monkey->user.now += 0.02);
}
