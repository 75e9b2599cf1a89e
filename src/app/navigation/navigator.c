#include "app/navigation/navigator.h"

#include <string.h>

Place place_now(const Navigator *navigator) {
    const Classroom *room = navigator->room;
    const HomeworkSession *session = navigator->session;
    const ScreenKind screen = room->editor->screen;
    if (screen_type(screen)->homework)
        return (Place){screen, session->serial, session->slide, session->handin.name};
    return (Place){screen,
                   screen_type(screen)->lesson ? room->file.info.serial
                                               : room->editor->document.source->info.serial,
                   .slide = room->file.now.slide};
}

static void arrive_at_homework(Navigator *navigator, Place place, const NewDocument *document) {
    HomeworkSession *session = navigator->session;
    if (session->lesson.count == 0) {
        notices_clear(session->notices);
        homework_open(session, document ? document->lesson : &navigator->room->file.now.lesson,
                      place.screen == SCREEN_TRIAL);
    }
    if (strcmp(place.pupil.text, session->handin.name.text) != 0)
        homework_seat(session, place.pupil);
    navigator->room->editor->playback.playing = false;
}

void go_to(Navigator *navigator, Place place, const NewDocument *document) {
    Classroom *room = navigator->room;
    Editor *editor = room->editor;
    const ScreenType *from = screen_type(editor->screen), *to = screen_type(place.screen);
    editor_play_live(editor, false);
    ui_let_go(editor->ui);
    // What is being typed belongs to the place that is left.
    editor->ui->edit.name = editor->ui->left.name = name_of("");
    room->blank = false;
    if (from->homework && (from != to || document))
        homework_free(navigator->session);
    if (from->lesson && !to->lesson)
        classroom_leave(room);

    if (document && document->scene)
        editor_open(editor, document->scene, document->info);
    else if (document && place.screen != SCREEN_HOMEWORK)
        classroom_take(room, document->lesson, document->info);

    editor->screen = place.screen;
    if (from->presenting || to->presenting)
        classroom_follow_presenting(room);
    if (to->lesson && (!from->lesson || document))
        classroom_show(room, place.slide);
    if (to->homework)
        arrive_at_homework(navigator, place, document);
}

void go_to_screen(Navigator *navigator, ScreenKind screen) {
    go_to(navigator, (Place){screen, .slide = navigator->room->file.now.slide}, NULL);
}

void go_to_scene(Navigator *navigator, const Scene *scene, DocumentInfo info) {
    const ScreenKind screen =
        classroom_presents(navigator->room) ? SCREEN_PRESENT_SCENE : SCREEN_SCENE;
    go_to(navigator, (Place){.screen = screen}, &(NewDocument){.scene = scene, .info = info});
}

void go_to_lesson(Navigator *navigator, Lesson lesson, DocumentInfo info, int slide) {
    const ScreenKind screen =
        classroom_presents(navigator->room) ? SCREEN_PRESENT_LESSON : SCREEN_LESSON;
    go_to(navigator, (Place){lesson.homework ? SCREEN_HOMEWORK : screen, .slide = slide},
          &(NewDocument){.lesson = &lesson, .info = info});
    lesson_release(&lesson);
}

void go_to_builtin(Navigator *navigator, int index) {
    go_to_lesson(navigator, lesson_builtin(index),
                 (DocumentInfo){.name = lesson_builtin_name(index), .built_in = true}, 0);
}
