// The scene that an exported PNG or SVG carries. Files are known by their bytes, not their names.
#pragma once

#include "base/error.h"
#include "base/text.h"

// The keyword of a PNG's text chunk, and the id of an SVG's <metadata>, which holds it in base64.
#define PICTURE_SCENE_KEY "leadshot-scene"

typedef enum PictureKind {
    PICTURE_NONE, // not a picture: perhaps JSON or a log
    PICTURE_PNG,
    PICTURE_SVG,
    PICTURE_PDF,
    PICTURE_GIF,
    PICTURE_JPEG
} PictureKind;

PictureKind picture_kind(const Text *file);

// Appends the JSON that was given as FigureNotes.scene. A picture without a scene, a damaged one
// and a kind that never carries one are each bad input; the caller adds the file's name.
bool picture_scene(const Text *file, Text *scene, Error *error);
