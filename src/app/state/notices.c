#include "app/state/notices.h"

#include "base/file.h"
#include "base/words/words.h"
#include "platform/places.h"

#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

static const double LEAST_SECONDS = 4;
static const double SECONDS_A_LETTER = 0.04;
static const double SECONDS_TO_ACT = 8;

void notices_say(Notices *notices, const char *format, ...) {
    char text[FILE_MAX_PATH];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    notices->shown = (Notice){.text = sentence("%s", text)};
    notices->shown.until =
        notices->now + LEAST_SECONDS + SECONDS_A_LETTER * (double)strlen(notices->shown.text.text);
    notices->edition++;
}

void notices_complain(Notices *notices, const Error *error) {
    notices_say(notices, "%s", error->message);
    notices->shown.error = true;
    notices->shown.until += SECONDS_TO_ACT;
}

void notices_insist(Notices *notices, const char *text) {
    notices_say(notices, "%s", text);
    notices->shown.error = true;
    notices->shown.until = INFINITY;
}

void notices_written(Notices *notices, const char *words, const char *path) {
    if (places_system_picks())
        words = N_("The browser was asked to download {file}.");
    notices_say(notices, "%s", say(terms_default(), words, AS_TEXT("file", path)).text);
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
