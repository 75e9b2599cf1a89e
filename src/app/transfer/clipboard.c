#include "app/transfer/clipboard.h"

#include "platform/clipboard.h"
#include "study/code/scripts.h"
#include "study/code/standalone.h"
#include "study/report/report.h"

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
    if (clipping == CLIPPING_CODE && study->solver->script_key) {
        script_for_solver(&study->scene, out);
        return sentence("Copied your method, in Lua.");
    }
    if (clipping == CLIPPING_CODE) {
        standalone_write(study, out);
        return sentence("Copied “%s” as a C function that compiles by itself.",
                        study->solver->title);
    }
    report_study(study, traces[clipping].format, out);
    return sentence("Copied the steps of “%s” as %s.", study->solver->title, traces[clipping].name);
}

Sentence clipboard_put(const Text *text, Sentence done) {
    const char *refusal = clipboard_write(text_string(text));
    return refusal ? sentence("Nothing was copied: %s", refusal) : done;
}

Sentence clipboard_copy(Editor *editor, Clipping clipping) {
    Text text = {0};
    const Sentence done = write_clipping(editor, clipping, &text);
    const Sentence told = clipboard_put(&text, done);
    text_free(&text);
    return told;
}
