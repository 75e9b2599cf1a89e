#include "app/export/job.h"

#include "base/file.h"
#include "base/memory.h"
#include "render/files/gif.h"
#include "scene/keys/choices.h"
#include "view/lesson/handout.h"

#include <stdio.h>
#include <string.h>

// A GIF's pictures are held whole, three at a time.
enum { GIF_MAX_PIXELS = 4096 * 4096 };
// A loop rests on its outcome before it starts again.
static const double LAST_PICTURE_SECONDS = 2;

struct ExportJob {
    Printer printer; // of a handout; first, so that a page leads back here
    JobKind kind;
    char path[FILE_MAX_PATH];
    FigureFormat format;
    Drawing *drawing;
    Painter *painter;
    Animation animation; // of an animation
    Moment moment;       // of the picture in hand
    double prepared;     // the share of the drawing's slow work
    int rate, done, total;
    Gif *gif;
    Lesson lesson;
    Handout *handout;
    Booklet *booklet;
    Error *error;   // for a page of the handout
    Raster *raster; // of a still PNG, which may be large enough to take a while
    FileBatch *frames;
    Text bytes; // of the latest picture
};

// Whether a picture of an animation is the same as the one before it.
static bool repeats(const ExportJob *job, int picture) {
    const Animation *animation = &job->animation;
    if (picture == 0 || animation->sweeps)
        return false;
    const Moment a = animation_moment(animation, animation_time(animation, picture - 1, job->rate));
    const Moment b = animation_moment(animation, animation_time(animation, picture, job->rate));
    return a.step == b.step && a.glide == b.glide && a.frame == b.frame;
}

// Each picture of a sweep may have slow work of its own.
static void seek_next(ExportJob *job) {
    job->moment =
        animation_seek(&job->animation, animation_time(&job->animation, job->done, job->rate));
    job->prepared = job->animation.sweeps ? 0 : job->prepared;
}

bool export_job_check_gif(const FigureLayout *layout, Error *error) {
    const Vec2 pixels = layout_pixels(layout);
    return round(pixels.x) * round(pixels.y) <= GIF_MAX_PIXELS ||
           error_input(error,
                       "the size {width}x{height} is past a GIF's limit, the area of 4096x4096 px; "
                       "numbered frames may be larger",
                       AS_COUNT("width", pixels.x), AS_COUNT("height", pixels.y));
}

static bool take_path(ExportJob *job, const char *path, Error *error) {
    return snprintf(job->path, sizeof job->path, "%s", path) < FILE_MAX_PATH
               ? file_check_writable(path, error)
               : error_input(error, "the file's name is too long");
}

static bool check_layout(const ExportJob *job, Error *error) {
    const FigureLayout *layout = &job->drawing->layout;
    if (job->kind != JOB_STILL && layout->strip.count > 0)
        return error_input(error, "a strip is one picture, so it cannot be animated");
    const Film *film = &layout->film;
    if (job->kind == JOB_STILL && (film->seconds > 0 || film->start.set))
        return error_input(error, "a start or a length needs an animation: a .gif, or numbered "
                                  "frames such as f-####.png");
    if (job->kind != JOB_STILL && film->shots > 0)
        return error_input(error,
                           "a count of shots is for a fan, which is one picture: a .png, .svg or "
                           ".pdf with no ## in its name");
    return job->kind != JOB_GIF || export_job_check_gif(layout, error);
}

// A video tool would play on into the frames that a longer series left.
static bool check_series_ends(const ExportJob *job, Error *error) {
    Text next = {0};
    numbered_name(job->path, job->total, &next);
    const bool clear =
        !file_exists(next.bytes) ||
        error_system(error,
                     "{file}: a longer series is already there, and a video would go on into it "
                     "after these {n} frames; remove it or choose another name",
                     AS_TEXT("file", next.bytes), AS_COUNT("n", job->total));
    text_free(&next);
    return clear;
}

JobKind export_job_kind(const char *path) {
    return file_has_extension(path, "gif") ? JOB_GIF
           : numbered_is_pattern(path)     ? JOB_FRAMES
                                           : JOB_STILL;
}

static bool begin_animation(ExportJob *job, Error *error) {
    if (!animation_begin(&job->animation, job->drawing, error))
        return false;
    job->rate = job->kind == JOB_GIF ? GIF_RATE : FRAMES_RATE;
    job->total = animation_pictures(&job->animation, job->rate);
    seek_next(job);
    return true;
}

ExportJob *export_job_new(Drawing *drawing, Painter *painter, const char *path, Error *error) {
    ExportJob *job = NEW(ExportJob, 1);
    job->drawing = drawing;
    job->painter = painter;
    job->kind = export_job_kind(path);
    job->format = file_has_extension(path, "svg")   ? FIGURE_SVG
                  : file_has_extension(path, "pdf") ? FIGURE_PDF
                                                    : FIGURE_PNG;
    job->moment = drawing_stage(drawing).moment;
    job->total = 1;
    if (job->kind == JOB_GIF)
        job->gif = gif_begin(painter, drawing_scale(drawing));
    if (job->kind == JOB_FRAMES)
        job->frames = file_batch_new();
    if (check_layout(job, error) && (job->kind == JOB_STILL || begin_animation(job, error)) &&
        take_path(job, path, error) && (job->kind != JOB_FRAMES || check_series_ends(job, error)))
        return job;
    export_job_free(job);
    return NULL;
}

static bool add_page(Printer *printer, const DrawList *page) {
    const ExportJob *job = (const ExportJob *)printer;
    return booklet_add(job->booklet, page, HANDOUT_SCALE, job->error);
}

ExportJob *export_job_new_handout(const Lesson *lesson, bool answers, Painter *painter,
                                  const char *path, Error *error) {
    ExportJob *job = NEW(ExportJob, 1);
    job->kind = JOB_HANDOUT;
    job->printer = (Printer){painter_measure(painter), add_page};
    job->lesson = lesson_copy(lesson);
    job->handout = handout_new(&job->lesson, answers, &job->printer);
    job->booklet = booklet_begin(painter, &(FigureNotes){.title = lesson_title(lesson),
                                                         .description = lesson_summary(lesson)});
    job->total = handout_total(job->handout);
    if (take_path(job, path, error))
        return job;
    export_job_free(job);
    return NULL;
}

void export_job_free(ExportJob *job) {
    if (!job)
        return;
    file_batch_free(job->frames);
    gif_free(job->gif);
    if (job->handout)
        handout_free(job->handout);
    booklet_free(job->booklet);
    lesson_release(&job->lesson);
    raster_free(job->raster);
    drawing_free(job->drawing);
    text_free(&job->bytes);
    free(job);
}

// A still PNG is only begun.
static bool encode(ExportJob *job, Moment moment, Error *error) {
    const DrawList *list = drawing_draw(job->drawing, moment);
    Text scene = {0};
    Text description = {0};
    drawing_notes(job->drawing, moment, &scene, &description);
    const Label title = label("leadshot: %s", panel_choices[job->drawing->layout.panel].name);
    const FigureNotes notes = {scene.bytes, title.text, description.bytes};
    const double scale = drawing_scale(job->drawing);
    job->bytes.length = 0;
    bool ok = false;
    if (job->kind == JOB_STILL && job->format == FIGURE_PNG) {
        job->raster = raster_begin(job->painter, list, scale, &notes, &job->bytes, error);
        ok = job->raster != NULL;
    } else {
        ok = figure_encode(job->painter, list, scale, job->format, &notes, &job->bytes, error);
    }
    text_free(&scene);
    text_free(&description);
    return ok;
}

static bool write_bytes(const ExportJob *job, Error *error) {
    return file_write(job->path, job->bytes.bytes, (size_t)job->bytes.length, error);
}

// Much of a search is spent at rest, to be read, and is drawn only once.
static bool advance_gif(ExportJob *job, Error *error) {
    const int first = job->done++;
    while (job->done < job->total && repeats(job, job->done))
        job->done++;
    const bool last = job->done == job->total;
    const double seconds = (double)(job->done - first) / job->rate +
                           (last && !job->animation.timed ? LAST_PICTURE_SECONDS : 0);
    return gif_add(job->gif, drawing_draw(job->drawing, job->moment), seconds, error) &&
           (!last || (gif_finish(job->gif, &job->bytes, error) && write_bytes(job, error)));
}

static bool advance_frames(ExportJob *job, Error *error) {
    Text path = {0};
    numbered_name(job->path, job->done, &path);
    const bool added = (repeats(job, job->done++) || encode(job, job->moment, error)) &&
                       file_batch_add(job->frames, path.bytes, &job->bytes, error);
    text_free(&path);
    return added && (job->done < job->total || file_batch_finish(job->frames, error));
}

static bool advance_handout(ExportJob *job, Error *error) {
    job->error = error;
    if (!handout_advance(job->handout))
        return false;
    job->done = handout_done(job->handout);
    return job->done < job->total ||
           (booklet_finish(job->booklet, &job->bytes, error) && write_bytes(job, error));
}

bool export_job_advance(ExportJob *job, Error *error) {
    if (job->kind == JOB_HANDOUT)
        return advance_handout(job, error);
    if (job->prepared < 1 && (job->prepared = drawing_prepare(job->drawing)) < 1) {
        // A map is made by other threads, which spinning here would slow down.
        clock_yield();
        return true;
    }
    if (job->kind != JOB_STILL) {
        const bool ok = (job->kind == JOB_GIF ? advance_gif : advance_frames)(job, error);
        if (ok && job->done < job->total)
            seek_next(job);
        return ok;
    }
    if (job->done++ == 0 && !encode(job, job->moment, error))
        return false;
    if (job->raster) {
        job->total = raster_bands(job->raster);
        if (!raster_advance(job->raster, error))
            return false;
    }
    return job->done < job->total || write_bytes(job, error);
}

ExportStatus export_job_status(const ExportJob *job) {
    return (ExportStatus){job->kind, job->path, job->total, job->done >= job->total,
                          job->done > 0 ? (double)job->done / job->total : job->prepared};
}

bool numbered_is_pattern(const char *path) {
    return strstr(file_name(path), "##") != NULL;
}

void numbered_name(const char *pattern, int number, Text *path) {
    const char *run = strstr(file_name(pattern), "##");
    const int digits = (int)strspn(run, "#");
    text_add(path, "%.*s%0*d%s", (int)(run - pattern), pattern, digits, number, run + digits);
}
