#include "app/transfer/clipboard.h"

#include "platform/clipboard.h"
#include "study/code/scripts.h"
#include "study/code/takeaway.h"
#include "study/report/report.h"

static Sentence write_clipping(Editor *editor, Clipping clipping, Text *out) {
    static const struct {
        ReportFormat format;
        const char *done;
    } traces[] = {
        [CLIPPING_CSV] = {REPORT_CSV, N_("Copied the steps of “{method}” as CSV.")},
        [CLIPPING_MARKDOWN] = {REPORT_MARKDOWN, N_("Copied the steps of “{method}” as Markdown.")},
        [CLIPPING_LOG] = {REPORT_LOG, N_("Copied the steps of “{method}” as a log.")}};
    const Study *study = editor_stage(editor).study;
    const Quantity method = AS_TEXT("method", tr(study->solver->title));
    if (clipping == CLIPPING_SCENE) {
        const Scene scene = editor_snapshot(editor);
        scene_write(&scene, out);
        return say_plain("Copied the scene as text. Paste it into leadshot to open it.");
    }
    if (clipping == CLIPPING_CODE && study->solver->script_key) {
        script_for_solver(&study->scene, out);
        return say_plain("Copied your method, in Lua.");
    }
    if (clipping == CLIPPING_CODE) {
        standalone_write(study, out);
        return say_plain("Copied “{method}” as a C function that compiles by itself.", method);
    }
    report_study(study, traces[clipping].format, out);
    return say_plain(traces[clipping].done, method);
}

void clipboard_refused(Notices *notices, const char *reason) {
    notices_say(notices, "Nothing was copied: {reason}", AS_TEXT("reason", reason));
}

void clipboard_put(Notices *notices, Text *text, Sentence done) {
    if (clipboard_write(text_string(text)))
        notices_show(notices, done.text);
    else
        notices_say(notices, "Nothing was copied: the browser or the system does not let leadshot "
                             "use the clipboard.");
    text_free(text);
}

void clipboard_copy(Editor *editor, Clipping clipping) {
    Text text = {0};
    clipboard_put(editor->notices, &text, write_clipping(editor, clipping, &text));
}
