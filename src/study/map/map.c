// Cells are solved in passes, each on a lattice twice as fine as the last, and a task is one row
// of one pass. A cell is written once and read only when its pass is complete, so readers need no
// lock. What the coarse passes cost decides how many of the fine ones can be afforded.
// Each request has its own memory, a MapWork: a restart abandons the old one to whichever worker
// leaves it last, and so never waits.
#include "study/map/map.h"

#include "base/memory.h"
#include "platform/workers.h"

#include <assert.h>
#include <stdatomic.h>

// The caller solves lattices down to this spacing, if it has the time.
enum { COARSE_STRIDE = 16, MAX_PASSES = 13 };
static_assert(1 << (MAX_PASSES - 1) == MAP_MAX_SIDE, "a pass for each power of two");
static const double COARSE_SECONDS = 0.4e-3;

typedef struct MapWork {
    Scene scene;
    MapGrid grid;
    int top_stride; // a power of two that only cell (0, 0) is a multiple of
    MapColour colouring;
    uint8_t *shades;
    int paused_task, paused_cells; // a row that was put back, and how much of it is done
    atomic_int coarse_rows_left, last_stride;
    atomic_llong coarse_work, pass_work[MAX_PASSES];
    atomic_bool unfinished; // the clock stopped a script, so some cell has no result
    atomic_int rows_done[MAX_PASSES];
    atomic_int next_task, solved;
    atomic_bool abandoned;
    int users; // under the map's lock
} MapWork;

struct Map {
    Scene scene;   // with the mapped quantity zeroed, to tell whether a request is new
    Monitor *lock; // woken when work is started or left, or the map is closing
    MapWork *work; // changed under the lock, and only by the owner's thread
    uint64_t jobs_started;
    bool closing;
    int thread_count;
    Worker *threads[];
};

// Of `count` rows or columns, those on a lattice.
static int on_lattice(int count, int stride) {
    return (count + stride - 1) / stride;
}

static int cells_on(const MapGrid *grid, int stride) {
    return on_lattice(grid->columns, stride) * on_lattice(grid->rows, stride);
}

static MapWork *work_new(const Scene *scene, const MapGrid *grid) {
    MapWork *work = NEW(MapWork, 1);
    work->scene = scene_copy(scene);
    work->scene.rules.goal = GOAL_MEET;
    work->grid = *grid;
    work->top_stride = 1;
    while (work->top_stride < max_int(grid->columns, grid->rows))
        work->top_stride *= 2;
    for (int stride = work->top_stride; stride >= COARSE_STRIDE; stride /= 2)
        work->coarse_rows_left += on_lattice(grid->rows, stride);
    work->last_stride = 1;
    work->colouring = scene->view.map.colour;
    work->shades = NEW(uint8_t, cells_on(grid, 1));
    work->users = 1;
    return work;
}

// Call with the lock held.
static void work_leave(MapWork *work) {
    if (!work || --work->users > 0)
        return;
    scene_release(&work->scene);
    free(work->shades);
    free(work);
}

static void stop_at(MapWork *work, int stride) {
    int last = atomic_load(&work->last_stride);
    while (last < stride && !atomic_compare_exchange_weak(&work->last_stride, &last, stride))
        continue;
}

static void settle_last_stride(MapWork *work) {
    const double each =
        (double)atomic_load(&work->coarse_work) / cells_on(&work->grid, COARSE_STRIDE);
    int stride = 1;
    while (stride < COARSE_STRIDE && each * cells_on(&work->grid, stride) > MAP_MOST_WORK)
        stride *= 2;
    stop_at(work, stride);
}

static bool is_wanted(const MapWork *work, int stride) {
    return !atomic_load_explicit(&work->abandoned, memory_order_relaxed) &&
           stride >= atomic_load_explicit(&work->last_stride, memory_order_relaxed);
}

// Takes the next task and returns its stride, or 0 when none is left. `rules` is scratch. A
// deadline is for a thread that has the work to itself: at that time it puts the task back.
static int solve_row(MapWork *work, Rules *rules, const Deadline *deadline) {
    const MapGrid *grid = &work->grid;
    const int task = atomic_fetch_add(&work->next_task, 1);
    int line = task, stride = work->top_stride, pass = 0;
    for (; stride > 0 && line * stride >= grid->rows; stride /= 2, pass++)
        line -= on_lattice(grid->rows, stride);
    if (!is_wanted(work, stride))
        return 0;

    // On the even rows, the pass before has done every other cell.
    const bool half_done = stride < work->top_stride && line % 2 == 0;
    const int row = line * stride, hop = half_done ? 2 * stride : stride;
    const int done_before = task == work->paused_task ? work->paused_cells : 0;
    int done = done_before;
    for (int column = (half_done ? stride : 0) + done * hop; column < grid->columns;
         column += hop, done++) {
        if (!is_wanted(work, stride))
            return 0;
        // One cell is solved however long it takes, so that every slice gets somewhere.
        if (deadline && done > done_before && deadline_passed(*deadline)) {
            atomic_store(&work->next_task, task);
            work->paused_task = task;
            work->paused_cells = done;
            return 0;
        }
        *map_varied(rules, grid->over) = map_point(grid, column, row);
        const MapCell cell = map_solve_for(rules, work->colouring);
        work->shades[row * grid->columns + column] = map_shade(cell, work->colouring);
        if (cell.work >= SCRIPT_UNFINISHED_WORK) {
            atomic_store(&work->unfinished, true);
            stop_at(work, work->top_stride);
        }
        if (stride >= COARSE_STRIDE) {
            atomic_fetch_add(&work->coarse_work, cell.work);
            atomic_fetch_add(&work->pass_work[pass], cell.work);
        }
    }
    if (stride >= COARSE_STRIDE && atomic_fetch_sub(&work->coarse_rows_left, 1) == 1)
        settle_last_stride(work);
    // Even the coarse passes may cost too much. Each has about four times the cells of the last.
    const bool pass_done =
        atomic_fetch_add(&work->rows_done[pass], 1) + 1 == on_lattice(grid->rows, stride);
    if (pass_done && 4 * (double)atomic_load(&work->pass_work[pass]) > MAP_MOST_WORK)
        stop_at(work, stride);
    atomic_fetch_add(&work->solved, done);
    return stride;
}

static void solve_rest(MapWork *work) {
    Rules rules = work->scene.rules;
    while (solve_row(work, &rules, NULL) > 0)
        continue;
}

static void worker(void *argument) {
    Map *map = argument;
    uint64_t seen = 0;
    monitor_enter(map->lock);
    while (!map->closing) {
        if (seen == map->jobs_started) {
            monitor_wait(map->lock);
            continue;
        }
        seen = map->jobs_started;
        MapWork *work = map->work;
        work->users++;
        monitor_leave(map->lock);
        solve_rest(work);
        monitor_enter(map->lock);
        work_leave(work);
        monitor_wake(map->lock);
    }
    monitor_leave(map->lock);
    script_free_thread_caches();
}

Map *map_new(int threads) {
    assert(threads >= 0);
    Map *map = memory_new(1, sizeof(Map) + (size_t)threads * sizeof(Worker *));
    map->lock = monitor_new();
    while (map->thread_count < threads &&
           (map->threads[map->thread_count] = worker_start(worker, map)) != NULL)
        map->thread_count++;
    return map;
}

// NULL closes the map.
static void replace_work(Map *map, MapWork *work) {
    monitor_enter(map->lock);
    if (map->work)
        atomic_store(&map->work->abandoned, true);
    work_leave(map->work);
    map->work = work;
    map->jobs_started++;
    map->closing = !work;
    monitor_wake(map->lock);
    monitor_leave(map->lock);
}

void map_free(Map *map) {
    if (!map)
        return;
    replace_work(map, NULL);
    for (int i = 0; i < map->thread_count; i++)
        worker_join(map->threads[i]);
    monitor_free(map->lock);
    scene_release(&map->scene);
    free(map);
}

static bool same_grid(const MapGrid *a, const MapGrid *b) {
    return a->over == b->over && a->columns == b->columns && a->rows == b->rows &&
           vec_equal(a->low, b->low) && vec_equal(a->high, b->high);
}

// With the mapped quantity zeroed. It borrows from `scene`.
static Scene blanked(const Scene *scene, const MapGrid *grid) {
    Scene blank = *scene;
    blank.rules.goal = GOAL_MEET;
    *map_varied(&blank.rules, grid->over) = vec(0, 0);
    return blank;
}

bool map_is_of(const Map *map, const Scene *scene, const MapGrid *grid) {
    const Scene blank = blanked(scene, grid);
    return map->work && map->work->colouring == scene->view.map.colour &&
           same_grid(grid, &map->work->grid) && scene_same(&blank, &map->scene);
}

bool map_start(Map *map, const Scene *scene, const MapGrid *grid) {
    assert(grid->columns >= 1 && grid->columns <= MAP_MAX_SIDE);
    assert(grid->rows >= 1 && grid->rows <= MAP_MAX_SIDE);
    if (map_is_of(map, scene, grid))
        return false;
    Scene blank = blanked(scene, grid);
    scene_assign(&map->scene, &blank);

    // Before the workers see the work.
    MapWork *work = work_new(scene, grid);
    const Deadline deadline = deadline_in(COARSE_SECONDS);
    while (solve_row(work, &blank.rules, &deadline) >= COARSE_STRIDE && !deadline_passed(deadline))
        continue;
    replace_work(map, work);
    return true;
}

void map_advance(Map *map, Deadline deadline) {
    if (map->thread_count > 0)
        return;
    Rules rules = map->work->scene.rules;
    while (solve_row(map->work, &rules, &deadline) > 0 && !deadline_passed(deadline))
        continue;
}

void map_finish(Map *map) {
    solve_rest(map->work);
    monitor_enter(map->lock);
    while (map_progress(map) < 1)
        monitor_wait(map->lock);
    monitor_leave(map->lock);
}

double map_progress(const Map *map) {
    const MapWork *work = map->work;
    const int stride = map_stride(map), last = atomic_load(&work->last_stride);
    const int cells = cells_on(&work->grid, last);
    return stride == last ? 1 : (double)min_int(atomic_load(&work->solved), cells - 1) / cells;
}

const MapGrid *map_current_grid(const Map *map) {
    return &map->work->grid;
}

int map_stride(const Map *map) {
    const MapWork *work = map->work;
    int stride = work->top_stride;
    for (int pass = 1; stride > 1; pass++, stride /= 2)
        if (atomic_load(&work->rows_done[pass]) * (stride / 2) < work->grid.rows)
            break;
    // A worker may have run ahead before the last stride was settled.
    return max_int(stride, atomic_load(&work->last_stride));
}

bool map_unfinished(const Map *map) {
    return atomic_load(&map->work->unfinished);
}

uint64_t map_serial(const Map *map) {
    return map->jobs_started;
}

const uint8_t *map_shades(const Map *map) {
    return map->work->shades;
}

MapColour map_colouring(const Map *map) {
    return map->work->colouring;
}
