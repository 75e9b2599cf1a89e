#include "draw/replay.h"

#include "base/memory.h"

static Rect moved(Rect r, Rect box, double scale) {
    return rect(box.x + r.x * scale, box.y + r.y * scale, r.w * scale, r.h * scale);
}

void draw_replay(DrawList *list, const DrawList *from, Rect box, uint64_t edition) {
    const double scale = box.w / from->size.x;
    Vec2 *points = NEW(Vec2, from->point_count + 1);
    for (int i = 0; i < from->point_count; i++)
        points[i] = vec_along(vec(box.x, box.y), from->points[i], scale);
    const Vec2 corners[] = {{box.x, box.y},
                            {rect_right(box), box.y},
                            {rect_right(box), rect_bottom(box)},
                            {box.x, rect_bottom(box)}};
    draw_fill(list, corners, COUNT(corners), from->background);
    draw_push_clip(list, box);
    for (int i = 0; i < from->item_count; i++) {
        DrawItem item = from->items[i];
        const Rect place = moved(item.box, box, scale);
        item.font.size *= scale;
        item.image.revision += edition << 40;
        switch (item.kind) {
        case DRAW_POLYLINE:
            (item.closed ? draw_outline : draw_polyline)(list, points + item.first, item.count,
                                                         item.width * scale, item.colour);
            break;
        case DRAW_FILL:
            draw_fill(list, points + item.first, item.count, item.colour);
            break;
        case DRAW_TEXT:
            draw_text(list, rect_centre(place), ALIGN_CENTRE, item.font, item.colour,
                      from->letters + item.first);
            break;
        case DRAW_IMAGE:
            draw_image(list, place, item.image);
            break;
        case DRAW_CLIP:
            draw_pop_clip(list);
            draw_push_clip(list, place);
            break;
        }
    }
    draw_pop_clip(list);
    free(points);
}
