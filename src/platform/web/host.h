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

// These return whether the browser went along.
bool host_open_storage(const char *folder);
bool host_store(const char *path);
bool host_copy(const char *text);

void host_download(const char *path);
void host_pick(const char *accepted);
void host_paste(void);

void host_claim(const char *path, bool held);
bool host_is_claimed(const char *path);
