#include "app/transfer/clipboard.h"

#include "platform/clipboard.h"
#include "render/files/picture.h"
#include "study/code/standalone.h"
#include "study/report/report.h"

#include <stdlib.h>
#include <string.h>

static Sentence write_clipping(Editor *editor, Clipping clipping, Text *out) {
    static const struct {
        ReportFormat format;
        const char *name;
    } traces[] = {[CLIPPING_CSV] = {REPORT_CSV, "CSV"},
                  [CLIPPING_MARKDOWN] = {REPORT_MARKDOWN, "Markdown"},
                  [CLIPPING_LOG] = {REPORT_LOG, "a log"}};
    const Study *study = editor_stage(editor).study;
    if (clipping == CLIPPING_SCENE) {
        const Scene scene = editor_snapshot(editor);
        scene_write(&scene, out);
        return sentence("Copied the scene as text. Paste it into leadshot to open it.");
    }
    if (clipping == CLIPPING_CODE) {
        standalone_write(study, out);
        return sentence("Copied %s as a C function that compiles by itself.", study->solver->name);
    }
    report_study(study, traces[clipping].format, out);
    return sentence("Copied the steps of %s as %s.", study->solver->name, traces[clipping].name);
}

Sentence clipboard_copy(Editor *editor, Clipping clipping) {
    Text text = {0};
    Sentence told = write_clipping(editor, clipping, &text);
    const char *refusal = clipboard_write(text_string(&text));
    if (refusal)
        told = sentence("Nothing was copied: %s", refusal);
    text_free(&text);
    return told;
}

bool clipboard_is_log(const Text *text) {
    static const char mark[] = "\xEF\xBB\xBF";
    const char *start = text_string(text);
    if (strncmp(start, mark, strlen(mark)) == 0)
        start += strlen(mark);
    const bool json = start[strspn(start, " \t\r\n")] == '{' && !strstr(start, "\"bdif\":");
    return !json && picture_kind(text) == PICTURE_NONE;
}

bool clipboard_check_log(Editor *editor, const Text *text, Error *error) {
    ImportedLog log = {0};
    if (!imported_log_read(text_string(text), (size_t)text->length, &log, error))
        return false;
    imported_log_assign(&editor->log, &log);
    editor_play_live(editor, false);
    View *view = &editor->document.scene.view;
    view->page = PAGE_EXPLORE;
    view->plot = PLOT_AIM;
    editor_follow(editor);
    const Stage stage = editor_stage(editor);
    const int step = imported_log_compare(&log, stage.study).step;
    playback_seek(&editor->playback,
                  moment_at(stage.timeline, step > 0 ? step : stage.timeline.steps, 0));
    notices_clear(editor->notices);
    imported_log_free(&log);
    return true;
}
