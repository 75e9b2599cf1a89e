// The page's side of the program: the Host of page/program.js, which imports.js connects to these.
#pragma once

#include <stdbool.h>

bool host_prefers(const char *media_query);
bool host_is_apple(void);
bool host_keeps_chord(const char *chord);
void host_address(char *address, int size);
void host_fill_screen(bool full);
void host_paint(const void *pixels, int width, int height);
void host_reflect(const char *json);

bool host_lost_graphics(void);
void host_record_place(const char *place, bool moved);

// These two give text from malloc: an entry or NULL, and a line "MILLISECONDS ID" for each entry.
char *host_get(const char *id);
char *host_list(const char *folder);
void host_remove(const char *id);

// These return whether the browser went along.
bool host_put(const char *id, const char *text);
bool host_copy(const char *text);

void host_download(const char *file, const char *name);
void host_pick(const char *accepted);
void host_paste(void);
