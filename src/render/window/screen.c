// Preparing builds a mesh and touches no renderer; playing uploads what is new and draws the
// mesh's batches in order.
#include "render/window/screen.h"

#include "base/memory.h"
#include "base/words/words.h"
#include "platform/process.h"
#include "render/typeset.h"
#include "render/window/mesh.h"

enum { KEPT_IMAGES = 4, MAX_ATTEMPTS = 4 };

typedef struct KeptImage {
    Image image;
    SDL_Texture *texture;
} KeptImage;

struct Screen {
    SDL_Renderer *renderer;
    Typesetter *typesetter;
    Atlas *atlas;
    Mesh mesh;
    Shape shape;
    Colour background;
    KeptImage images[KEPT_IMAGES];
    int oldest_image;
};

void screen_request_surface(void) {
    // SDL asks for a depth buffer, which keeps the driver from its quick way with rectangles.
    SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0);
    // The driver frees megabytes after each frame, and would fault them in again for the next.
    process_keep_freed_memory();
}

Screen *screen_new(SDL_Renderer *renderer, Error *error) {
    Screen *screen = NEW(Screen, 1);
    screen->renderer = renderer;
    screen->typesetter = typeset_new();
    screen->atlas = atlas_new();
    if (atlas_texture(screen->atlas, renderer))
        return screen;
    error_system(error, "cannot make a texture for text: {cause}",
                 AS_TEXT("cause", SDL_GetError()));
    screen_free(screen);
    return NULL;
}

void screen_free(Screen *screen) {
    if (!screen)
        return;
    screen_forget_textures(screen);
    atlas_free(screen->atlas);
    typeset_free(screen->typesetter);
    mesh_free(&screen->mesh);
    shape_free(&screen->shape);
    free(screen);
}

Measure *screen_measure(Screen *screen) {
    return typeset_measure(screen->typesetter);
}

static void add_text(Screen *screen, const DrawList *list, const DrawItem *item, double scale) {
    const double size = item->font.size * scale;
    const Vec2 origin = vec(item->origin.x * scale, round(item->origin.y * scale));
    mesh_reserve(&screen->mesh, PAINT_ATLAS, 4 * item->count, 2 * item->count);
    const SDL_Rect clip = screen->mesh.clip;
    TypesetLine line = typeset_line(item->font.face, list->letters + item->first, item->count);
    for (Letter letter; typeset_next(screen->typesetter, &line, &letter);) {
        const double x = origin.x + letter.x * size;
        if (letter.code != ' ' && x + 2 * size > clip.x && x - size < clip.x + clip.w)
            mesh_sprite(&screen->mesh, vec(x, origin.y),
                        atlas_letter(screen->atlas, letter.face, size, letter.code), item->colour);
    }
}

static SDL_Rect clip_in_pixels(Rect box, double scale) {
    const Rect whole = shape_box(box, scale);
    return (SDL_Rect){(int)whole.x, (int)whole.y, (int)whole.w, (int)whole.h};
}

static void build_mesh(Screen *screen, const DrawList *list, double scale) {
    Mesh *mesh = &screen->mesh;
    mesh_begin(mesh);
    mesh->clip = clip_in_pixels(rect(0, 0, list->size.x, list->size.y), scale);
    for (int i = 0; i < list->item_count; i++) {
        const DrawItem *item = &list->items[i];
        if (shape_place_box(&screen->shape, item, scale) &&
            mesh_box_known(mesh, screen->atlas, &screen->shape, item->corner * scale))
            continue;
        switch (item->kind) {
        case DRAW_POLYLINE:
            shape_place(&screen->shape, list, item, scale);
            mesh_stroke(mesh, screen->atlas, &screen->shape);
            break;
        case DRAW_FILL:
            shape_place(&screen->shape, list, item, scale);
            mesh_fill(mesh, screen->atlas, &screen->shape);
            break;
        case DRAW_TEXT:
            add_text(screen, list, item, scale);
            break;
        case DRAW_IMAGE:
            mesh_image(mesh, shape_box(item->box, scale), item->image);
            break;
        case DRAW_CLIP:
            mesh->clip = clip_in_pixels(item->box, scale);
            break;
        }
    }
    mesh_pair_up(mesh);
}

void screen_prepare(Screen *screen, const DrawList *list, double scale) {
    screen->background = list->background;
    build_mesh(screen, list, scale);
    // The atlas grows only when this one frame does not fit into an empty one.
    for (int attempt = 1; attempt < MAX_ATTEMPTS && atlas_overflowed(screen->atlas); attempt++) {
        atlas_clear(screen->atlas, attempt > 1);
        build_mesh(screen, list, scale);
    }
}

static void forget_image(KeptImage *kept) {
    if (kept->texture)
        SDL_DestroyTexture(kept->texture);
    *kept = (KeptImage){0};
}

static SDL_Texture *image_texture(Screen *screen, Image image) {
    KeptImage *kept = NULL;
    for (int i = 0; i < KEPT_IMAGES; i++) {
        const Image old = screen->images[i].image;
        if (old.pixels == image.pixels && old.width == image.width && old.height == image.height)
            kept = &screen->images[i];
    }
    if (kept && kept->image.revision == image.revision)
        return kept->texture;
    if (!kept) {
        kept = &screen->images[screen->oldest_image];
        screen->oldest_image = (screen->oldest_image + 1) % KEPT_IMAGES;
        forget_image(kept);
        kept->texture = SDL_CreateTexture(screen->renderer, SDL_PIXELFORMAT_RGBA32,
                                          SDL_TEXTUREACCESS_STATIC, image.width, image.height);
        SDL_SetTextureScaleMode(kept->texture, SDL_ScaleModeNearest);
    }
    kept->image = image;
    bool opaque = true;
    for (int i = 0; i < image.width * image.height; i++)
        opaque &= image.pixels[i].a == 255;
    SDL_SetTextureBlendMode(kept->texture, opaque ? SDL_BLENDMODE_NONE : SDL_BLENDMODE_BLEND);
    SDL_UpdateTexture(kept->texture, NULL, image.pixels, image.width * (int)sizeof(Colour));
    return kept->texture;
}

static void play_batch(Screen *screen, int index, SDL_Texture *atlas) {
    const Mesh *mesh = &screen->mesh;
    const Batch *batch = &mesh->batches[index];
    const bool last = index == mesh->batch_count - 1;
    const int vertices = (last ? mesh->vertex_count : batch[1].first_vertex) - batch->first_vertex;
    const int indices = (last ? mesh->index_count : batch[1].first_index) - batch->first_index;
    const int blocks = (last ? mesh->block_count : batch[1].first_block) - batch->first_block;
    // To SDL, an empty clip means no clip.
    if (SDL_RectEmpty(&batch->clip))
        return;
    SDL_RenderSetClipRect(screen->renderer, &batch->clip);
    if (blocks > 0) {
        SDL_SetRenderDrawBlendMode(screen->renderer, SDL_BLENDMODE_NONE);
        SDL_RenderGeometry(screen->renderer, NULL, mesh->blocks + batch->first_block, blocks, NULL,
                           0);
    }
    if (indices == 0)
        return;
    SDL_Texture *texture = NULL;
    if (batch->paint == PAINT_ATLAS || batch->paint == PAINT_IMAGE) {
        texture = batch->paint == PAINT_ATLAS ? atlas : image_texture(screen, batch->image);
        if (!texture)
            return;
    }
    SDL_SetRenderDrawBlendMode(
        screen->renderer, batch->paint == PAINT_OPAQUE ? SDL_BLENDMODE_NONE : SDL_BLENDMODE_BLEND);
    SDL_RenderGeometry(screen->renderer, texture, mesh->vertices + batch->first_vertex, vertices,
                       mesh->indices + batch->first_index, indices);
}

void screen_play(Screen *screen) {
    SDL_Texture *atlas = atlas_texture(screen->atlas, screen->renderer);
    const Colour background = screen->background;
    SDL_SetRenderDrawColor(screen->renderer, background.r, background.g, background.b, 255);
    SDL_RenderClear(screen->renderer);
    for (int i = 0; i < screen->mesh.batch_count; i++)
        play_batch(screen, i, atlas);
    SDL_RenderSetClipRect(screen->renderer, NULL);
}

void screen_forget_textures(Screen *screen) {
    atlas_forget_texture(screen->atlas);
    for (int i = 0; i < KEPT_IMAGES; i++)
        forget_image(&screen->images[i]);
}

Pixels screen_read(Screen *screen) {
    Pixels pixels = {0};
    SDL_GetRendererOutputSize(screen->renderer, &pixels.width, &pixels.height);
    pixels.colours = NEW(Colour, pixels.width * pixels.height);
    SDL_RenderReadPixels(screen->renderer, NULL, SDL_PIXELFORMAT_RGBA32, pixels.colours,
                         pixels.width * (int)sizeof(Colour));
    for (int i = 0; i < pixels.width * pixels.height; i++)
        pixels.colours[i].a = 255;
    return pixels;
}
