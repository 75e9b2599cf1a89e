// Homework in the window, from giving it out to marking it. The sample's first question has the
// answer range / 4, and its last an aim of 30°.
#include "platform/storage.h"
#include "tests/support/scratch.h"
#include "tests/support/user.h"

#include <stdlib.h>
#include <string.h>

#define HOMEWORK SOURCE_DIR "/src/tests/samples/homework.json"
#define ADA SOURCE_DIR "/src/tests/samples/handin.txt"

static User arrive(int width, int height) {
    storage_make_folder("home");
    User user = user_start("opening", width, height, "home/");
    user_drop(&user, HOMEWORK);
    return user;
}

static User pupil(const char *name) {
    User user = arrive(1280, 720);
    user_fill(&user, "field.homework.name", name);
    user_click(&user, "homework.step");
    return user;
}

static double range_of(const User *user) {
    const double range = user->app->session.shown.scene.rules.target.position.x;
    assert_sees(user, label("is %g px away", range).text);
    return range;
}

static void answer(User *user, double value) {
    user_fill(user, "field.answer", label("%g", value).text);
}

static void drop_together(User *user, const char *const *paths) {
    for (; *paths; paths++)
        app_event(user->app,
                  &(SDL_Event){.drop = {.type = SDL_DROPFILE, .file = SDL_strdup(*paths)}});
    user_send(user, (SDL_Event){.type = SDL_DROPCOMPLETE});
}

static void save_handin(User *user, const char *name) {
    user_click(user, "handin");
    user_click(user, "handin.save");
    user_fill(user, "picker.name", name);
    assert_sees(user, "Saved");
}

SCRATCH_TEST(an_answer_is_hidden_until_the_attempts_are_over) {
    User user = pupil("Ben");
    const double right = range_of(&user) / 4;
    user_click(&user, "homework.step");
    assert_sees(&user, "Give an answer first");
    user_fill(&user, "field.answer", "7 px");
    user_click(&user, "homework.step");
    assert_true(user.app->notices.shown.error);
    answer(&user, 1);
    user_click(&user, "homework.step");
    assert_sees(&user, "Change your answer first");
    answer(&user, 2);
    user_wait(&user, 1);
    assert_sees(&user, "1 attempt left");
    assert_sees(&user, "too low. Draw the right triangle.");
    assert_false(user_sees(&user, label("%g", right).text) || user_sees(&user, "3, 4 and 5"));
    answer(&user, 3);
    assert_sees(&user, label("Answer: %g frames", right).text);
    assert_sees(&user, "3, 4 and 5");
    assert_false(user_has(&user, "field.answer"));
    assert_int_equal(user.app->session.handin.count, 3);
    user_end(&user);
}

SCRATCH_TEST(a_pupil_can_change_nothing_but_the_aim) {
    static const char *const chords[] = {"Ctrl+M", "Ctrl+S", "Ctrl+E", "G", "4", "2",
                                         "F5",     "End",    "Space",  "H", "L"};
    User user = pupil("Ben");
    user_click(&user, "homework.slide.4");
    // A press on the arena aims at that place, which is here 45° round.
    const Vec2 handle = user_find(&user, "handle.aim");
    const double reach = 120 * app_scale(user.app);
    user_move(&user, vec(handle.x - reach + 150, handle.y + 150));
    user_button(&user, true);
    user_button(&user, false);
    assert_near(user.app->session.shown.scene.rules.hand_angle, 45, 0.5);
    user_move(&user, vec(handle.x + 60, handle.y));
    user_button(&user, true);
    user_button(&user, false);
    for (int i = 0; i < COUNT(chords); i++)
        user_press(&user, chords[i]);
    user_wait(&user, 2);
    assert_null(user.app->dialogs.shown);
    assert_false(user_has(&user, "handle.target") || user_has(&user, "handle.shooter") ||
                 user_has(&user, "handle.target.velocity"));
    assert_sees(&user, "Where would you aim?");
    user_click(&user, "homework.step");
    user_wait(&user, 8);
    assert_sees(&user, "Aim further ahead.");
    // The handle is 120 from the shooter, and 120 tan 30° is 69.3.
    user_drag(&user, "handle.aim", vec(0, 69.3 * app_scale(user.app)));
    user_click(&user, "homework.step");
    user_wait(&user, 8);
    assert_sees(&user, "away from the exact aim, 30°");
    assert_int_equal(homework_tally(&user.app->session).marks, 1);
    user_end(&user);
}

SCRATCH_TEST(a_hand_in_holds_the_answers_that_were_given_in_a_second_window) {
    User first = pupil("Ben");
    const double right = range_of(&first) / 4;
    answer(&first, 1);
    User second = arrive(1280, 720);
    user_fill(&second, "field.homework.name", "Ben");
    answer(&second, right);
    save_handin(&first, "ben.txt");
    Text text = scratch_read("ben.txt");
    Handin handin;
    Error error;
    assert_true(handin_read(text.bytes, &handin, &error));
    assert_int_equal(handin.count, 2);
    assert_near(handin.attempts[0].move.value, 1, 0);
    assert_near(handin.attempts[1].move.value, right, 0);
    handin_free(&handin);
    text_free(&text);
    user_end(&second);
    user_end(&first);
}

SCRATCH_TEST(progress_survives_a_restart_and_a_second_window_and_is_each_pupils_own) {
    User user = pupil("Ben");
    const double range = range_of(&user);
    answer(&user, 1);
    User second = arrive(1280, 720);
    user_fill(&second, "field.homework.name", "Ben");
    assert_sees(&second, "2 attempts left");
    assert_true(range_of(&second) == range);
    answer(&user, 2);
    answer(&second, 3);
    assert_sees(&second, "No attempts left");
    user_click(&user, "homework.more");
    user_click(&user, "homework.pupil");
    user_fill(&user, "field.homework.name", "  ");
    assert_sees(&user, "The name is empty");
    user_fill(&user, "field.homework.name", "Cy");
    assert_sees(&user, "Cy: 0 of 3 done");
    user_click(&user, "homework.more");
    user_click(&user, "homework.pupil");
    user_fill(&user, "field.homework.name", " ben ");
    assert_sees(&user, "Ben: 1 of 3 done");
    user_end(&second);
    user_end(&user);
}

SCRATCH_TEST(a_teacher_gives_out_a_lesson_and_it_opens_locked) {
    User teacher = user_start("by-hand", 1280, 800, NULL);
    user_press(&teacher, "Ctrl+M");
    user_click(&teacher, "question.number");
    user_fill(&teacher, "field.slide.tolerance", "2");
    user_click(&teacher, "sidebar.slides");
    user_click(&teacher, "homework");
    assert_tidy(&teacher, "giving homework out");
    user_click(&teacher, "homework.attempts.2");
    user_click(&teacher, "homework.save");
    user_press(&teacher, "Enter");
    user_click(&teacher, "homework");
    user_click(&teacher, "homework.try");
    user_fill(&teacher, "field.homework.name", "Me");
    assert_sees(&teacher, "You have 2 attempts");
    user_click(&teacher, "homework.back.to.lesson");
    assert_true(user_has(&teacher, "slide.add"));

    User user = user_start("opening", 1280, 720, NULL);
    user_drop(&user, "My lesson-homework.json");
    user_fill(&user, "field.homework.name", "=1+1");
    assert_false(user_has(&user, "slide.add"));
    answer(&user, 97.9);
    answer(&user, 98.1);
    user_click(&user, "handin");
    user_click(&user, "handin.copy");

    user_press(&teacher, "Ctrl+V");
    assert_sees(&teacher, "1 pupil marked");
    user_click(&teacher, "marks.save");
    user_press(&teacher, "Enter");
    Text csv = scratch_read("marks.csv");
    assert_string_equal(csv.bytes, "name,marks,out_of,Q1,Q1_attempts\n\"'=1+1\",1,1,1,2\n");
    text_free(&csv);
    user_end(&user);
    user_end(&teacher);
}

SCRATCH_TEST(a_hand_in_that_is_brought_back_comes_first_and_must_be_ones_own) {
    User home = user_start("opening", 1280, 720, NULL);
    user_drop(&home, HOMEWORK);
    user_fill(&home, "field.homework.name", "Bob");
    user_click(&home, "homework.step");
    answer(&home, range_of(&home) / 4);
    save_handin(&home, "first.txt");
    user_click(&home, "handin");
    user_click(&home, "handin.copy");

    User school = arrive(1280, 720);
    user_press(&school, "Ctrl+V");
    assert_sees(&school, "Type your name first");
    user_fill(&school, "field.homework.name", "Cy");
    user_press(&school, "Ctrl+V");
    assert_sees(&school, "the answers of Bob");
    assert_sees(&school, "Cy: 0 of 3 done");
    user_end(&school);

    school = pupil("Bob");
    answer(&school, 1);
    user_drop(&school, "first.txt");
    assert_sees(&school, "Brought back 1 attempt");
    user_end(&school);
    school = pupil("Bob");
    save_handin(&school, "second.txt");
    drop_together(&school, (const char *[]){"first.txt", "second.txt", NULL});
    assert_sees(&school, "1 pupil marked");
    assert_int_equal(school.app->marking.marks.pupils[0].scores[1].attempts, 1);
    user_end(&school);
    user_end(&home);
}

SCRATCH_TEST(a_teacher_says_whether_a_changed_homework_is_a_new_one) {
    storage_make_folder("home");
    User teacher = user_start("by-hand", 1280, 800, "home/");
    const Lesson *lesson = &teacher.app->classroom.file.now.lesson;
    user_press(&teacher, "Ctrl+M");
    user_click(&teacher, "question.number");
    const Handin first = paper_start(lesson, label("Ada"));
    static const char *const replies[] = {NULL, "homework.corrected", "homework.new"};
    for (int i = 0; i < COUNT(replies); i++) {
        user_click(&teacher, "sidebar.words");
        user_fill(&teacher, "field.slide.answer", label("%d", i + 7).text);
        user_click(&teacher, "sidebar.slides");
        user_click(&teacher, "homework");
        assert_tidy(&teacher, "giving it out");
        assert_int_equal(user_has(&teacher, "homework.link"), !replies[i]);
        if (replies[i])
            user_click(&teacher, replies[i]);
        user_click(&teacher, "homework.link");
        assert_int_equal(paper_answers(lesson, &first), i < 2);
        user_click(&teacher, "dialog.close");
        user_click(&teacher, "homework");
        assert_true(user_has(&teacher, "homework.link"));
        user_click(&teacher, "dialog.close");
    }
    user_end(&teacher);
}

SCRATCH_TEST(a_double_click_on_delete_leaves_its_question_open) {
    User user = arrive(1280, 720);
    user_end(&user);
    user = user_start("opening", 1280, 720, "home/");
    user_click(&user, "work");
    user_double_click(&user, "work.delete.0");
    assert_sees(&user, "Delete this work?");
    user_double_click(&user, "query.risky");
    assert_sees(&user, "There is none yet");
    user_end(&user);
}

SCRATCH_TEST(dropped_files_are_marked_and_replayed) {
    User user = pupil("Ben");
    const double range = range_of(&user);
    answer(&user, range / 5);
    save_handin(&user, "ben.txt");
    user_end(&user);
    scratch_write("empty.txt", &(Text){0});

    User teacher = user_start("opening", 1280, 720, NULL);
    user_drop(&teacher, "ben.txt");
    assert_sees(&teacher, "open that lesson");
    drop_together(&teacher, (const char *[]){"empty.txt", "ben.txt", HOMEWORK, ADA, ADA, NULL});
    assert_sees(&teacher, "2 pupils marked");
    assert_sees(&teacher, "empty.txt: not marked");
    assert_sees(&teacher, "handin.txt: repeated");
    assert_sees(&teacher, "3/3");
    assert_sees(&teacher, "Q2, 1 pupil: divided the distance");
    user_click(&teacher, "marks.2.2");
    assert_sees(&teacher, label("is %g px away", range).text);
    assert_sees(&teacher, "That is too low");
    user_press(&teacher, "Esc");
    user_click(&teacher, "marks.1.4");
    assert_sees(&teacher, "Ada, Q4, attempt 1 of 2: led too little");
    user_click(&teacher, "replay.later");
    user_wait(&teacher, 8);
    assert_sees(&teacher, "Your aim of 30° hits");
    user_end(&teacher);
}

SCRATCH_TEST(a_slide_that_would_give_an_answer_away_waits) {
    User user = user_start("opening", 1280, 720, NULL);
    Text json = {0};
    text_add(
        &json,
        "{\"homework\": true, \"slides\": [{\"question\": {\"kind\": \"number\", \"answer\": 7}},"
        "{\"text\": \"It takes {true_time}.\"}]}");
    scratch_write("two.json", &json);
    text_free(&json);
    user_drop(&user, "two.json");
    user_fill(&user, "field.homework.name", "Ben");
    user_click(&user, "homework.slide.2");
    assert_sees(&user, "Finish question 1 first");
    answer(&user, 7);
    user_click(&user, "homework.step");
    assert_sees(&user, "It takes 57.74.");
    user_end(&user);
}

SCRATCH_TEST(every_screen_is_tidy) {
    static const int sizes[][2] = {{1920, 1080}, {1024, 600}, {390, 844}};
    for (int i = 0; i < COUNT(sizes); i++) {
        User user = user_start("opening", sizes[i][0], sizes[i][1], NULL);
        user_drop(&user, HOMEWORK);
        assert_tidy(&user, "the name");
        user_fill(&user, "field.homework.name", "Ben");
        for (int slide = 1; slide <= 4; slide++) {
            user_click(&user, label("homework.slide.%d", slide).text);
            assert_tidy(&user, "a slide");
        }
        user_click(&user, "handin");
        assert_tidy(&user, "handing in");
        drop_together(&user, (const char *[]){ADA, ADA, NULL});
        assert_tidy(&user, "the marks");
        user_click(&user, "marks.1.2");
        assert_tidy(&user, "a replay");
        user_end(&user);
    }
}
