#include "app/transfer/linking.h"

#include "platform/places.h"
#include "scene/keys/choices.h"

#include <string.h>
#include <strings.h>

bool linking_panel(const char *name, Panel *panel, Error *error) {
    Text names = {0};
    for (*panel = 0; *panel < PANEL_COUNT; ++*panel) {
        if (*panel == PANEL_WINDOW)
            continue;
        if (strcasecmp(name, panel_choices[*panel].name) == 0)
            break;
        text_add(&names, "%s%s", names.length ? ", " : "", panel_choices[*panel].name);
    }
    if (*panel == PANEL_COUNT)
        error_input(error, "\"{name}\" is not one of the panels that can be embedded: {names}",
                    AS_EXCERPT("name", name), AS_TEXT("names", names.bytes));
    text_free(&names);
    return *panel != PANEL_COUNT;
}

static bool open_lesson(Navigator *navigator, const Link *link, Error *error) {
    Lesson lesson;
    if (!lesson_read(text_string(&link->json), (size_t)link->json.length, &lesson, error))
        return false;

    go_to_lesson(navigator, lesson, (DocumentInfo){0}, link->slide - 1);
    return true;
}

// `panel` is NULL for the whole program.
static bool open_scene(Navigator *navigator, const Link *link, const Panel *panel, Error *error) {
    Scene scene;
    if (!scene_read(text_string(&link->json), (size_t)link->json.length, &scene, error))
        return false;
    if (panel)
        figure_adapt(&scene, *panel);
    go_to(navigator, (Place){.screen = panel ? SCREEN_FIGURE : SCREEN_SCENE},
          &(NewDocument){.scene = &scene, .info.name = label(N_IN("built in", "Linked scene"))});
    scene_release(&scene);
    const Stage stage = classroom_stage(navigator->room);
    return !panel || figure_offers(&stage, *panel, error);
}

bool linking_open(Navigator *navigator, const char *address, Error *error) {
    workspace_speak(navigator->room->editor->workspace, link_language(address));
    Link link;
    const bool opened =
        link_read(address, &link, error) &&
        (lesson_recognise(text_string(&link.json)) ? open_lesson(navigator, &link, error)
                                                   : open_scene(navigator, &link, NULL, error));
    text_free(&link.json);
    return opened || error_prefix(error, "%s", tr("The link cannot be opened"));
}

bool linking_open_panel(Navigator *navigator, const char *address, Panel *panel, Error *error) {
    // A figure is part of an article, so its language is the author's and never the reader's.
    const Language *language = link_language(address);
    workspace_speak(navigator->room->editor->workspace, language ? language : language_at(0));
    Link link;
    const bool opened = link_read(address, &link, error) &&
                        linking_panel(link.embed.text, panel, error) &&
                        open_scene(navigator, &link, panel, error);
    text_free(&link.json);
    return opened || error_prefix(error, "%s", tr("This figure’s link cannot be opened"));
}

static void write_scene(const Editor *editor, Text *json) {
    const Scene scene = editor_scene_to_save(editor);
    scene_write(&scene, json);
}

// Frees the link's JSON. With a size, it is the HTML of a frame that is copied.
static void copy(Notices *notices, Link *link, const char *title, Vec2 size, const char *done) {
    char base[STORAGE_MAX_PATH];
    places_address(base);
    Text address = {0};
    Text html = {0};
    Error error;
    Sentence said = sentence("%s", done);
    const bool written = link_write(link, base[0] ? base : LINK_USUAL_BASE, &address, &error);
    if (written && size.x > 0)
        link_write_frame(address.bytes, title, (int)size.x, (int)size.y, &html);
    else if (written)
        said = words_then(said, link_warning(address.bytes));
    if (!text_starts_with(base, "http"))
        said = words_then(said, say_plain("For others to open it, put leadshot.html on the web, "
                                          "and its address before the #."));
    if (written)
        notices_copy(notices, size.x > 0 ? &html : &address, said);
    else
        notices_say(notices, "Nothing was copied: {reason}", AS_TEXT("reason", error.message));
    text_free(&link->json);
    text_free(&address);
}

void linking_copy_link(Notices *notices, Link *link, const char *done) {
    copy(notices, link, "", vec(0, 0), done);
}

void linking_copy(Classroom *room) {
    Link link = {0};
    if (classroom_is_open(room)) {
        lesson_write(&room->file.now.lesson, &link.json);
        link.slide = room->file.now.slide > 0 ? room->file.now.slide + 1 : 0;
        linking_copy_link(room->editor->notices, &link,
                          tr("Copied a link to this lesson, at this slide."));
    } else {
        write_scene(room->editor, &link.json);
        linking_copy_link(room->editor->notices, &link, tr("Copied a link to this scene."));
    }
}

void linking_copy_embed(Classroom *room) {
    const Stage stage = classroom_stage(room);
    Text caption = {0};
    slide_fill_plainly(stage.scene, stage.studies, tr_in("built in", stage.scene->caption),
                       &caption);
    Link link = {.embed = label("%s", panel_choices[PANEL_FIGURE].name),
                 .language = language_now() == language_at(0) ? NULL : language_now()};
    write_scene(room->editor, &link.json);
    copy(room->editor->notices, &link,
         caption.length > 0 ? caption.bytes : tr("A live figure of aiming at a moving target"),
         figure_usual_size(&stage, PANEL_FIGURE, 0),
         tr("Copied the HTML of a live figure, to paste into a web page."));
    text_free(&caption);
}
