// An hour of play leaves no more memory in use than its first part did. To be quick, the hour is
// played at eight times the speed, with ten pictures a second.
#include "tests/support/user.h"

#ifdef __GLIBC__
#include <malloc.h>
#endif

enum { SPEED_DOUBLINGS = 3, TICKS_A_MINUTE = 600 >> SPEED_DOUBLINGS };

// Skips the test where the allocator cannot say, as under a sanitizer.
static double bytes_in_use(void) {
    double bytes = 0;
#ifdef __GLIBC__
    const struct mallinfo2 heap = mallinfo2();
    bytes = (double)(heap.uordblks + heap.hblkhd);
#endif
    if (bytes == 0)
        skip();
    return bytes;
}

static User start_fast(const char *preset) {
    bytes_in_use();
    User user = user_start(preset, 1280, 720, NULL);
    for (int i = 0; i < SPEED_DOUBLINGS; i++)
        user_press(&user, "]");
    return user;
}

// Returns the most that was in use at the end of any minute.
static double play(User *user, int minutes, bool live, int *starts) {
    double most = 0;
    for (int tick = 1; tick <= minutes * TICKS_A_MINUTE; tick++) {
        if (live ? !user->app->editor.player.live : !user->app->editor.playback.playing) {
            user_press(user, "Home");
            user_press(user, live ? "L" : "Space");
            ++*starts;
        }
        if (live && tick % 4 == 0)
            user_move(user, vec(500 + 150 * cos(tick), 300 + 150 * sin(tick)));
        app_frame(user->app, user->now += 0.1);
        if (tick % TICKS_A_MINUTE == 0)
            most = fmax(most, bytes_in_use());
    }
    return most;
}

TEST(playing_over_and_over_takes_no_more_memory) {
    User user = start_fast("opening");
    int starts = 0;
    const double early = play(&user, 5, false, &starts), late = play(&user, 55, false, &starts);
    print_message("%.0f kB, then %.0f kB\n", early / 1e3, late / 1e3);
    assert_true(starts > 100);
    assert_true(late <= early + 1e5);
    user_end(&user);
}

// A recording is full after 28 minutes. Undo then keeps it: 100,000 velocities, with room to grow.
TEST(live_play_keeps_only_its_recordings) {
    User user = start_fast("opening");
    int starts = 0;
    const double early = play(&user, 28, true, &starts), late = play(&user, 32, true, &starts);
    print_message("%.0f kB, then %.0f kB\n", early / 1e3, late / 1e3);
    assert_int_equal(starts, 3);
    assert_true(late <= early + 2.0 * (1 << 17) * sizeof(Vec2) + 5e5);
    user_end(&user);
}
