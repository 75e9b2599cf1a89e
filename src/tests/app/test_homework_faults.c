// Slips of the hand and of the teacher, none of which may cost a pupil anything.
#include "tests/support/scratch.h"
#include "tests/support/user.h"

#define SAMPLE(name) SOURCE_DIR "/src/tests/samples/" name

static void write_file(const char *path, const char *contents) {
    Text text = {0};
    text_add(&text, "%s", contents);
    scratch_write(path, &text);
    text_free(&text);
}

static User pupil_at_aiming(int width, int height) {
    Lesson lesson = lesson_builtin(lesson_builtin_find("aiming"));
    Text json = {0};
    lesson.homework = true;
    lesson_write(&lesson, &json);
    scratch_write("aiming.json", &json);
    text_free(&json);
    lesson_release(&lesson);
    User user = user_start("opening", width, height, NULL);
    user_drop(&user, "aiming.json");
    user_fill(&user, "field.homework.name", "Ada");
    return user;
}

static void answer_choice(User *user, int slide, int choice) {
    user_click(user, label("homework.slide.%d", slide).text);
    user_click(user, label("choice.%d", choice).text);
    user_click(user, "homework.step");
}

// Slide 4 asks for an aim, so the button under the pointer turns from Next into Fire.
SCRATCH_TEST(a_double_click_or_enter_twice_on_next_fires_nothing) {
    for (int keys = 0; keys < 2; keys++) {
        User user = pupil_at_aiming(1280, 720);
        answer_choice(&user, 2, 1);
        answer_choice(&user, 3, 2);
        for (int press = 0; press < 2 * keys; press++) {
            user_press(&user, "Enter");
            user_wait(&user, 0.45);
        }
        if (!keys)
            user_double_click(&user, "homework.step");
        assert_sees(&user, "Where would you aim?");
        assert_sees(&user, "You have 3 attempts");
        user_end(&user);
    }
}

SCRATCH_TEST(a_double_click_on_check_leaves_the_answer_on_show) {
    User user = pupil_at_aiming(1280, 720);
    user_click(&user, "homework.slide.2");
    user_click(&user, "choice.1");
    user_double_click(&user, "homework.step");
    assert_sees(&user, "Right: Behind the target");
    user_end(&user);
}

// The right tries are 195 to 205, on an axis that is 315 long.
SCRATCH_TEST(on_a_phone_a_try_has_a_wide_plot_and_can_be_typed) {
    User user = pupil_at_aiming(390, 664);
    for (int i = 0; i < 7; i++) {
        if (i >= 1 && i <= 3) {
            if (i < 3)
                user_click(&user, i == 1 ? "choice.1" : "choice.2");
            for (int k = 0; i == 3 && k < 37; k++)
                user_press(&user, "Down");
            user_click(&user, "homework.step");
        }
        user_press(&user, "PageDown");
    }
    assert_tidy(&user, "a try on a phone");
    assert_true(ui_find(&user.app->ui, "guess.plot")->box.w * 10 / 315 >= 8);
    user_fill(&user, "field.answer", "200");
    assert_sees(&user, "Right.");
    user_end(&user);
}

SCRATCH_TEST(on_a_phone_the_roots_can_be_seen_each_way_and_a_finger_is_told_to_tap) {
    write_file("roots.json", "{\"homework\": true, \"slides\": [{\"text\": \"Which?\", "
                             "\"question\": {\"kind\": \"choice\", "
                             "\"choices\": [\"1\", \"2\", \"3\"], \"answer\": \"1\"}, "
                             "\"scene\": {\"solver\": {\"name\": \"quadratic\"}}}]}");
    User user = user_start("opening", 390, 664, NULL);
    user.touching = true;
    user_drop(&user, "roots.json");
    user_fill(&user, "field.homework.name", "Ada");
    assert_sees(&user, "Tap an answer.");
    assert_tidy(&user, "the roots on a phone");
    user_click(&user, "view.roots");
    assert_sees(&user, "Squaring");
    user_click(&user, "view.roots.squaring");
    assert_int_equal(user.app->session.shown.scene.view.roots, ROOTS_SQUARING);
    user_end(&user);
}

SCRATCH_TEST(a_question_with_no_answer_is_not_given_out) {
    static const char *const buttons[] = {"homework.link", "homework.save", "homework.try"};
    write_file("none.json",
               "{\"slides\": [{}, {\"question\": {\"kind\": \"number\", "
               "\"answer\": \"{true_time}\"}, \"scene\": {\"bullet\": {\"speed\": 1}}}]}");
    for (int i = 0; i < COUNT(buttons); i++) {
        User teacher = user_start("opening", 1280, 720, NULL);
        user_drop(&teacher, "none.json");
        user_click(&teacher, "homework");
        user_click(&teacher, buttons[i]);
        assert_sees(&teacher, "slide 2: the question has no answer");
        assert_true(user_has(&teacher, buttons[i]));
        user_end(&teacher);
    }
}

SCRATCH_TEST(a_built_in_lessons_hand_ins_are_marked_while_another_is_open) {
    User teacher = user_start("opening", 1280, 720, NULL);
    user_drop(&teacher, SAMPLE("lesson.json"));
    user_drop(&teacher, SAMPLE("homework-1/aiming-5-handins.txt"));
    assert_sees(&teacher, "Why aiming straight misses: 1 pupil marked");
    assert_sees(&teacher, "5/5");
    user_end(&teacher);
}

SCRATCH_TEST(a_stray_hand_in_does_not_keep_the_open_lessons_own_from_being_marked) {
    User teacher = user_start("opening", 1280, 720, NULL);
    user_drop(&teacher, SAMPLE("homework.json"));
    user_drop(&teacher, SAMPLE("homework-1/aiming-5-handins.txt"));
    user_drop(&teacher, SAMPLE("handin.txt"));
    assert_sees(&teacher, "Crossing targets: 1 pupil marked, 1 file to look at");
    assert_sees(&teacher, "aiming-5-handins.txt: not marked");
    user_end(&teacher);
}

SCRATCH_TEST(a_long_name_is_whole_where_there_is_room) {
    static const char name[] = "Александра Константиновна Преображенская-Петрова";
    Lesson lesson = lesson_builtin(lesson_builtin_find("aiming"));
    const Handin handin = paper_start(&lesson, label("%s", name));
    Text text = {0};
    handin_write(&handin, &text);
    scratch_write("long.txt", &text);
    User teacher = user_start("opening", 1280, 720, NULL);
    user_drop(&teacher, "long.txt");
    assert_sees(&teacher, name);
    assert_sees(&teacher, "Q10");
    assert_tidy(&teacher, "a long name");
    user_end(&teacher);
    text_free(&text);
    lesson_release(&lesson);
}
