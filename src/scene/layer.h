// The arena's layers, from the bottom up. A view can hide any of them.
#pragma once

#include <stdint.h>

typedef enum Layer {
    LAYER_CARD,
    LAYER_GRID,
    LAYER_AXES,
    LAYER_GROUND,
    LAYER_REACH,
    LAYER_PATHS,
    LAYER_WORKING,
    LAYER_GAP,
    LAYER_AIMS,
    LAYER_FLIGHT,
    LAYER_SHOTS,
    LAYER_ENEMIES,
    LAYER_ARROWS,
    LAYER_SHIPS,
    LAYER_OUTCOME,
    LAYER_TRIES,
    LAYER_TOOLS,
    LAYER_CLOSEUP,
    LAYER_BADGE,
    LAYER_NOTES,
    LAYER_SCALE,
    LAYER_LABELS,
    LAYER_COUNT
} Layer;

static inline uint32_t layer_bit(Layer layer) {
    return 1U << layer;
}
