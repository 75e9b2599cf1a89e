// The arena's layers, from the bottom up. A view can hide any of them.
#pragma once

#include <stdint.h>

typedef enum Layer {
    LAYER_CARD,
    LAYER_WATER,
    LAYER_GRID,
    LAYER_AXES,
    LAYER_GROUND,
    LAYER_REACH,
    LAYER_PATHS,
    LAYER_WORKING,
    LAYER_GAP,
    LAYER_AIMS,
    LAYER_FLIGHT,
    LAYER_ANGLES,
    LAYER_COMPARED,
    LAYER_SHOTS,
    LAYER_ENEMIES,
    LAYER_ARROWS,
    LAYER_SHIPS,
    LAYER_OUTCOME,
    LAYER_TOOLS,
    LAYER_MEASURE,
    LAYER_TRIES,
    LAYER_BADGE,
    LAYER_CLOSEUP,
    LAYER_NOTES,
    LAYER_SCALE,
    LAYER_LABELS,
    LAYER_COUNT
} Layer;

static inline uint32_t layer_bit(Layer layer) {
    return 1U << layer;
}

// In a view's list of what to hide, it stands for all that is not the subject.
#define LAYERS_CLEAN (1U << LAYER_COUNT)

static inline uint32_t layers_hidden(uint32_t hide) {
    const uint32_t clutter = layer_bit(LAYER_CARD) | layer_bit(LAYER_GRID) | layer_bit(LAYER_AXES) |
                             layer_bit(LAYER_REACH) | layer_bit(LAYER_WORKING) |
                             layer_bit(LAYER_ENEMIES) | layer_bit(LAYER_ARROWS) |
                             layer_bit(LAYER_TOOLS) | layer_bit(LAYER_BADGE);
    return hide & LAYERS_CLEAN ? (hide ^ LAYERS_CLEAN) | clutter : hide;
}
