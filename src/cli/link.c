// leadshot link: a link that opens a scene or a lesson in the page.
#include "cli/commands.h"

#include "app/transfer/linking.h"
#include "scene/keys/choices.h"

static bool write_document(const Options *options, Link *link, Error *error) {
    Scene scene;
    Origin origin = ORIGIN_SCENE;
    if (!cli_source(options, &scene, &origin, error))
        return false;
    // A figure, or a slide that has been changed, is no longer the lesson.
    const bool whole = origin == ORIGIN_LESSON && !options->embed && options->set_count == 0;
    if (!whole)
        scene_write(&scene, &link->json);
    scene_release(&scene);
    if (options->homework && !whole)
        return error_input(
            error, "--homework needs a lesson as FILE, and takes neither --set nor --embed");
    Lesson lesson;
    if (!whole || !open_lesson(options->file, &lesson, error))
        return !whole;
    lesson.homework |= options->homework;
    // Each pupil answers in their own.
    if (lesson.homework)
        link->language = NULL;
    const bool sound = !lesson.homework || paper_check(&lesson, error);
    lesson_write(&lesson, &link->json);
    lesson_release(&lesson);
    link->slide = options->slide;
    return sound;
}

bool cli_link(const Options *options, Error *error) {
    Link link = {.language = options->language};
    Panel panel;
    if (options->embed) {
        if (!linking_panel(options->embed, &panel, error))
            return error_prefix(error, "--embed");
        link.embed = label("%s", panel_choices[panel].name);
    }
    Text out = {0};
    const bool written =
        write_document(options, &link, error) &&
        link_write(&link, options->base ? options->base : LINK_USUAL_BASE, &out, error);
    text_free(&link.json);
    if (!written)
        return false;
    if (!options->embed)
        cli_warn(link_warning(out.bytes));
    text_add(&out, "\n");
    return cli_print(&out, error);
}
