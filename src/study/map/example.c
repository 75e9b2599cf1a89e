// Why the method fails, from one cell of a finished map that is studied in full.
#include "study/map/image.h"

#include "study/shot/study.h"

void map_image_explain(MapImage *image, const Scene *scene) {
    const int *counts = image->counts;
    Verdict commonest = VERDICT_MISSED;
    commonest = counts[VERDICT_FALSE_HIT] > counts[commonest] ? VERDICT_FALSE_HIT : commonest;
    commonest = counts[VERDICT_LATER_ROOT] > counts[commonest] ? VERDICT_LATER_ROOT : commonest;
    if (image->explained || !image->complete || image->colouring != MAP_VERDICT)
        return;
    image->explained = true;
    // A third of the way through them, since the middle one often lies on a line of symmetry.
    const int columns = image->grid.columns;
    int left = counts[commonest] / 3;
    for (int i = 0; counts[commonest] > 0 && i < columns * image->grid.rows; i++) {
        if (image->shades[i] != commonest || left-- > 0)
            continue;
        const Scene cell = map_scene(scene, &image->grid, i % columns, i / columns);
        Study *study = study_new();
        study_update(study, &cell);
        image->reason = study->fault.title;
        image->why = study->fault.why;
        study_free(study);
        return;
    }
}
