#include "app/state/notices.h"

#include "base/file.h"
#include "platform/clipboard.h"
#include "platform/pane.h"

#include <math.h>
#include <string.h>

static const double LEAST_SECONDS = 4;
static const double SECONDS_A_LETTER = 0.04;
static const double SECONDS_TO_ACT = 8;

void notices_show(Notices *notices, const char *text) {
    notices->shown = (Notice){.text = sentence("%s", text)};
    notices->shown.until =
        notices->now + LEAST_SECONDS + SECONDS_A_LETTER * (double)strlen(notices->shown.text.text);
    notices->edition++;
}

void notices_complain(Notices *notices, const Error *error) {
    notices_show(notices, error->message);
    notices->shown.error = true;
    notices->shown.until += SECONDS_TO_ACT;
}

void notices_complain_of(Notices *notices, const char *text) {
    Error error;
    error_set(&error, ERROR_SYSTEM, "%s", text);
    notices_complain(notices, &error);
}

void notices_insist(Notices *notices, const char *text) {
    notices_show(notices, text);
    notices->shown.error = true;
    notices->shown.until = INFINITY;
}

void notices_written(Notices *notices, const char *words, const char *path) {
    if (pane_is_page())
        words = N_("The browser was asked to download {file}.");
    notices_say(notices, words, AS_TEXT("file", path));
}

bool notices_write(Notices *notices, const char *words, const char *path, Text *contents,
                   Error *error) {
    const bool written = file_write(path, contents->bytes, (size_t)contents->length, error);
    text_free(contents);
    if (written)
        notices_written(notices, words, path);
    return written;
}

bool notices_copy(Notices *notices, Text *text, Sentence done) {
    const bool copied = clipboard_write(text_string(text));
    text_free(text);
    notices_show(notices, copied ? done.text
                                 : tr("Nothing was copied: the browser or the system does not let "
                                      "leadshot use the clipboard."));
    return copied;
}

void notices_offer(Notices *notices, const char *command) {
    notices->shown.command = command;
    notices->shown.until += SECONDS_TO_ACT;
}

bool notices_offering(const Notices *notices, const char *command) {
    return notices->shown.command && strcmp(notices->shown.command, command) == 0;
}

void notices_clear(Notices *notices) {
    notices->edition += notices->shown.text.text[0] != '\0';
    notices->shown = (Notice){0};
}

double notices_due(const Notices *notices) {
    return notices->shown.text.text[0] ? notices->shown.until : INFINITY;
}
