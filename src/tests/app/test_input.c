// Keys, text and drops, as X11 and other people's keyboards send them.
#include "app/core/keys.h"
#include "base/utf8.h"
#include "tests/support/scratch.h"
#include "tests/support/user.h"

#include <string.h>

static User start(void) {
    return user_start("opening", 1280, 800, NULL);
}

// X11 follows a key with its text, whatever is held with it.
static void strike(User *user, SDL_Keycode key, int held, bool repeat, const char *text) {
    const SDL_Keysym keysym = {
        .scancode = SDL_GetScancodeFromKey(key), .sym = key, .mod = (Uint16)held};
    user_send(user, (SDL_Event){.key = {.type = SDL_KEYDOWN, .repeat = repeat, .keysym = keysym}});
    user_type(user, text);
}

SCRATCH_TEST(a_held_enter_replaces_no_file) {
    Error error;
    assert_true(file_write("scene.json", "{}", 2, &error));
    User user = start();
    user_press(&user, "Ctrl+S");
    for (int i = 0; i < 30; i++)
        strike(&user, SDLK_RETURN, 0, i > 0, "");
    assert_sees(&user, "already exists");
    assert_int_equal(file_stamp("scene.json").size, 2);
    user_end(&user);
}

SCRATCH_TEST(a_command_types_nothing) {
    User user = start();
    user_click(&user, "field.bullet.speed");
    strike(&user, SDLK_7, 0, false, "7");
    strike(&user, SDLK_7, 0, true, "7");
    strike(&user, SDLK_0, keys_keyboard().apple ? KMOD_LGUI : KMOD_LCTRL, false, "0");
    assert_string_equal(user.app->ui.edit.text, "77");
    user_end(&user);
}

SCRATCH_TEST(space_on_a_button_types_nothing_into_what_it_opens) {
    User user = start();
    user_find(&user, "save");
    ui_focus(&user.app->ui, "save");
    user_wait(&user, 0.05);
    strike(&user, SDLK_SPACE, 0, false, " ");
    strike(&user, SDLK_SPACE, 0, true, " ");
    assert_string_equal(user.app->ui.edit.text, "scene.json");
    user_end(&user);
}

SCRATCH_TEST(dropped_lines_are_one_text) {
    static const char *const lines[] = {"{", "\"bullet\": {\"speed\": 2.5}", "}"};
    User user = start();
    for (int i = 0; i < COUNT(lines); i++) {
        SDL_Event event = {.type = SDL_DROPTEXT};
        event.drop.file = SDL_strdup(lines[i]);
        app_event(user.app, &event);
    }
    user_send(&user, (SDL_Event){.type = SDL_DROPCOMPLETE});
    assert_near(user_scene(&user)->rules.bullet.speed, 2.5, 0);
    assert_false(user.app->notices.shown.error);
    user_end(&user);
}

SCRATCH_TEST(shortcuts_are_reached_on_other_keyboards) {
    static const struct {
        Keyboard keyboard;
        SDL_Keysym key;
        const char *chord;
    } cases[] = {
        {{0}, {.scancode = SDL_SCANCODE_LEFTBRACKET, .sym = 0xFC}, "["}, // German ü
        {{0}, {.scancode = SDL_SCANCODE_RIGHTBRACKET, .sym = '+'}, "]"}, // German, Spanish, Italian
        {{0}, {.scancode = SDL_SCANCODE_RIGHTBRACKET, .sym = '+', .mod = KMOD_LCTRL}, "Ctrl++"},
        {{0}, {.scancode = SDL_SCANCODE_8, .sym = '8', .mod = KMOD_MODE}, "["},
        {{0}, {.scancode = SDL_SCANCODE_9, .sym = '9', .mod = KMOD_RALT}, "]"},
        {{0}, {.scancode = SDL_SCANCODE_LEFTBRACKET, .sym = '`'}, "["}, // Spanish
        {{0}, {.scancode = SDL_SCANCODE_6, .sym = '6', .mod = KMOD_LCTRL}, "Ctrl+6"},
        {{0}, {.scancode = SDL_SCANCODE_S, .sym = 0x44B, .mod = KMOD_LCTRL}, "Ctrl+S"}, // Russian
        {{.azerty = true}, {.scancode = SDL_SCANCODE_RIGHTBRACKET, .sym = '$'}, "]"},
        {{.azerty = true}, {.scancode = SDL_SCANCODE_5, .sym = '5', .mod = KMOD_RALT}, "["},
        {{.azerty = true}, {.scancode = SDL_SCANCODE_6, .sym = '6', .mod = KMOD_LCTRL}, "Ctrl+-"},
        {{.azerty = true}, {.scancode = SDL_SCANCODE_4, .sym = '\''}, "4"},
        {{.apple = true}, {.scancode = SDL_SCANCODE_M, .sym = 'm', .mod = KMOD_LGUI}, ""},
        {{.apple = true}, {.scancode = SDL_SCANCODE_M, .sym = 'm', .mod = KMOD_LCTRL}, "Ctrl+M"},
        {{.apple = true}, {.scancode = SDL_SCANCODE_S, .sym = 's', .mod = KMOD_LGUI}, "Ctrl+S"}};
    for (int i = 0; i < COUNT(cases); i++)
        assert_string_equal(keys_chord(cases[i].keyboard, cases[i].key).text, cases[i].chord);
}

SCRATCH_TEST(text_input_is_asked_for_only_in_a_field) {
    User user = start();
    assert_near(app_typing_box(user.app).w, 0, 0);
    user_click(&user, "field.bullet.speed");
    assert_true(rect_has(app_typing_box(user.app), user_find(&user, "field.bullet.speed")));
    user_press(&user, "Enter");
    assert_near(app_typing_box(user.app).w, 0, 0);
    user_end(&user);
}

SCRATCH_TEST(a_paste_that_brings_nothing_suggests_dropping) {
    User user = start();
    SDL_SetClipboardText("");
    user_press(&user, "Ctrl+V");
    assert_contains(user.app->notices.shown.text.text, "too large");
    assert_contains(user.app->notices.shown.text.text, "drop its file");
    user_end(&user);
}

SCRATCH_TEST(a_long_title_keeps_whole_letters) {
    Text name = {0};
    text_add(&name, "a");
    for (int i = 0; i < 120; i++)
        text_add(&name, "é");
    text_add(&name, ".json");
    Error error;
    assert_true(file_write(name.bytes, "{}", 2, &error));
    User user = start();
    user_drop(&user, name.bytes);
    assert_true(utf8_valid(app_window_title(user.app).text));
    assert_contains(app_window_title(user.app).text, "é… - leadshot");
    text_free(&name);
    user_end(&user);
}
