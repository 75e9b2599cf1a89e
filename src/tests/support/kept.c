#include "tests/support/kept.h"

#include "app/core/history.h"
#include "platform/page_message.h"
#include "platform/storage.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>

User kept_start(void) {
    storage_make_folder("home");
    return user_start("opening", 1280, 800, KEPT_HOME);
}

Sentence kept_path(WorkKind kind, int older) {
    WorkList list = store_list(&(Store){.home = KEPT_HOME});
    Sentence path = {""};
    for (int i = 0; i < list.count; i++)
        if (list.at[i].kind == kind && older-- == 0)
            path = list.at[i].path.bytes ? sentence("%s", list.at[i].path.bytes)
                                         : sentence(KEPT_HOME "%s", list.at[i].id.text);
    work_list_free(&list);
    return path;
}

int kept_count(WorkKind kind) {
    int count = 0;
    while (kept_path(kind, count).text[0])
        count++;
    return count;
}

bool kept_holds(WorkKind kind, const char *text) {
    bool found = false;
    for (int i = kept_count(kind) - 1; i >= 0; i--) {
        Text file = {0};
        Error error;
        found |= file_read(kept_path(kind, i).text, &file, &error) && strstr(file.bytes, text);
        text_free(&file);
    }
    return found;
}

void kept_fail_writes(bool failing) {
    struct rlimit limit;
    getrlimit(RLIMIT_FSIZE, &limit);
    limit.rlim_cur = failing ? 0 : limit.rlim_max;
    signal(SIGXFSZ, SIG_IGN);
    assert_int_equal(setrlimit(RLIMIT_FSIZE, &limit), 0);
}

void user_crash(User *user) {
    user->app->store.home = NULL;
    user_end(user);
}

Text user_place(User *user) {
    Text place = {0};
    history_write(user->app, &place);
    return place;
}

static void send_place(User *user, PageMessageKind kind, const Text *place) {
    PageMessage *message = malloc(sizeof *message);
    assert_non_null(message);
    *message = (PageMessage){.kind = kind, .text = place->bytes};
    user_send(user, (SDL_Event){.user = {.type = SDL_USEREVENT, .data1 = message}});
    // NOLINTNEXTLINE(clang-analyzer-unix.Malloc): the app frees the message.
}

void user_reload(User *user) {
    Text place = user_place(user);
    const Vec2 size = user->app->devices.window;
    user_end(user);
    *user = user_start("opening", (int)size.x, (int)size.y, KEPT_HOME);
    send_place(user, PAGE_RELOAD, &place);
    text_free(&place);
}

void user_return(User *user, const Text *place) {
    send_place(user, PAGE_RETURN, place);
}
