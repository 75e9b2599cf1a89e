// The gallery: a card for each preset, by shelf or by search.
#pragma once

#include "app/transfer/file_commands.h"
#include "app/transfer/thumbnails.h"
#include "ui/search.h"

typedef struct Gallery {
    Dialog dialog;
    FileCommands *files; // borrowed
    int shelf;           // the place of its first card among them all
    Search search;
    Thumbnails *thumbnails;
} Gallery;

Gallery gallery_new(FileCommands *files);
void gallery_free(Gallery *gallery);
// Opens it at the shelf where it was left.
void gallery_show(Gallery *gallery);
// Makes the pictures that are in view, until the deadline. Returns whether there were any to make.
bool gallery_work(Gallery *gallery, Deadline deadline);
