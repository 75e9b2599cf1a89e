// The dialog "The class's aims": every pupil's shot at one question in one arena, with no names.
#include "app/homework/marks_dialog.h"

#include "app/lesson/ink.h"
#include "ui/menu.h"
#include "view/arena/arena.h"
#include "view/kit/plot.h"

#include <stdlib.h>

int marks_dialog_aim_slide(const MarksDialog *marking, int after) {
    const Lesson *lesson = &marking->marks.lesson;
    for (int i = 1; i <= lesson->count; i++) {
        const int index = (after + i) % lesson->count;
        const Slide *slide = lesson->slides[index];
        if (slide->question == QUESTION_AIM && slide->level.task == TASK_NONE)
            return index;
    }
    return -1;
}

static void draw_aim(Arena *arena, const ClassAim *aim) {
    Vec2 points[CLASS_AIM_POINTS];
    for (int i = 0; i < CLASS_AIM_POINTS; i++)
        points[i] = arena_point(arena, aim->track[i]);
    const Vec2 end = points[CLASS_AIM_POINTS - 1];
    const Colour colour = aim->right ? arena->theme->shooter : arena->theme->fault;
    draw_curve(arena->list, points, CLASS_AIM_POINTS, pen_solid(2.6, colour_fade(colour, 0.5)));
    if (aim->right)
        draw_disc(arena->list, end, 6, colour);
    else
        draw_cross(arena->list, end, 6, pen_solid(3, colour));
    labels_block(&arena->labels, rect_around(end, 16, 16));
}

// The scene's own picture, widened to hold the end of every shot but a wild one.
static Camera camera_for(const ClassAims *aims, const Stage *stage, Rect box) {
    const Projection flat = projection_of(stage, (Viewpoint){0});
    const Lens lens = lens_for(stage, &flat, box);
    const Camera own = lens_camera(&lens);
    const double margin = 24 / lens.zoom;
    Range x = {own.centre.x - own.width / 2, own.centre.x + own.width / 2};
    Range y = {own.centre.y - own.height / 2, own.centre.y + own.height / 2};
    for (int i = 0; i < aims->count; i++) {
        const Vec2 end = aims->at[i].track[CLASS_AIM_POINTS - 1];
        if (!rect_has(rect_around(own.centre, 2 * own.width, 2 * own.height), end))
            continue;
        x = range_with(range_with(x, end.x - margin), end.x + margin);
        y = range_with(range_with(y, end.y - margin), end.y + margin);
    }
    return (Camera){vec((x.low + x.high) / 2, (y.low + y.high) / 2), x.high - x.low,
                    y.high - y.low};
}

static void draw_arena(MarksDialog *marking, Ui *ui, Rect box) {
    Scene scene = marking->shown.scene;
    Stage stage = stage_of(&scene, marking->shown.studies);
    scene.view.camera = (Camera){0};
    stage.moment = moment_at(stage.timeline, stage.timeline.steps, stage.study->frames);
    stage.conceal = stage.locked = true;
    scene.view.camera = camera_for(&marking->aims, &stage, box);
    Arena arena;
    arena_begin(&arena, ui, &stage, box);
    arena.labels.size = 18;
    arena_draw(&arena, LAYER_GROUND);
    arena_draw(&arena, LAYER_PATHS);
    arena_draw(&arena, LAYER_SHIPS);
    for (int i = 0; i < marking->aims.count; i++)
        draw_aim(&arena, &marking->aims.at[i]);
    arena_end(&arena);
}

static Sentence summary(const MarksDialog *marking) {
    return say_plain(
        marking->aims.moved
            ? N_("{right} of {n} {n|aim|aims} hit (dots), and {wrong} missed (crosses). Pupils "
                 "had their own numbers, so each aim is drawn as far from the exact one as it was "
                 "in that pupil’s scene.")
            : N_("{right} of {n} {n|aim|aims} hit (dots), and {wrong} missed (crosses)."),
        AS_NUMBER("right", marking->aims.right), AS_NUMBER("n", marking->aims.count),
        AS_NUMBER("wrong", marking->aims.count - marking->aims.right));
}

static void class_dialog(Dialog *dialog, Dialogs *dialogs, Ui *ui) {
    MarksDialog *marking = OWNER_OF(dialog, MarksDialog, whole_class);
    const int slide = marking->aims_slide, next = marks_dialog_aim_slide(marking, slide);
    const bool last = marking->last_aims;
    const Label title = say_plain_label(
        last ? N_("{question}: the class’s last aims") : N_("{question}: the class’s first aims"),
        AS_TEXT("question", marks_heading(&marking->marks, slide).text));
    // The class may be watching, so closing it does not bring back the table of names.
    Rect box = dialog_begin(dialogs, title.text, vec(1400, 900));
    Rect row = {0};
    const bool other = dialog_button(ui, &box, &row, "class.attempt",
                                     last ? tr("First aims") : tr("Last aims"), LOOK_PLAIN);
    const bool onward = next != slide && dialog_button(ui, &box, &row, "class.next",
                                                       tr("Next question"), LOOK_PLAIN);
    const bool named =
        dialog_button(ui, &box, &row, "class.marks", tr("Marks, with names"), LOOK_PLAIN);
    ink_menu(ui, dialogs->stage, "class.point",
             dialog_place(&box, &row, ui_menu_width(ui, tr("Tools"))));
    const Sentence words = summary(marking);
    const Font font = font_regular(ui_is_narrow(ui) ? 16 : 24);
    draw_paragraph(ui->list,
                   cut_bottom(&box, paragraph_height(ui->list, font, words.text, box.w) + 1), font,
                   ui->theme->ink, words.text);
    draw_arena(marking, ui, rect_inset(box, 0, 8));
    if (named)
        marks_dialog_show_table(marking);
    else if (other || onward)
        marks_dialog_show_class(marking, onward ? next : slide, last != other);
}

void marks_dialog_show_class(MarksDialog *marking, int slide, bool last) {
    free(marking->aims.at);
    marking->aims = class_aims(&marking->marks, slide, last);
    marking->aims_slide = slide;
    marking->last_aims = last;
    // With no question on it, the slide's own method shows where the meeting is.
    Slide *plain = slide_clone(marking->marks.lesson.slides[slide]);
    plain->question = QUESTION_NONE;
    plain->scene.rules.by_hand = false;
    slide_attempt_show(&marking->shown, plain);
    dialogs_show(marking->session->dialogs, &marking->whole_class, class_dialog);
}
