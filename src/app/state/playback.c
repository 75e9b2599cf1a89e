#include "app/state/playback.h"

#include "view/kit/places.h"

enum { SLOWEST = -3, FASTEST = 3, FLIGHT_STEPS = 10, MEETINGS_TRACED = 4 };
static const double GLIDE_SECONDS = 0.3;

void playback_start(Playback *playback, Timeline timeline, const View *view) {
    const bool from_start = view->step < 0 && view->frame <= 0;
    *playback = (Playback){.timeline = timeline,
                           .moment = from_start ? moment_at(timeline, 0, 0)
                                                : moment_of_view(timeline, view),
                           .speed = playback->speed,
                           .still = playback->still,
                           .playing = from_start && !playback->still};
}

static void leave_ghost(Playback *playback) {
    if (!playback->watched)
        return;
    playback->ghost_count = min_int(playback->ghost_count + 1, MAX_GHOSTS);
    for (int i = playback->ghost_count - 1; i > 0; i--)
        playback->ghosts[i] = playback->ghosts[i - 1];
    playback->ghosts[0] = playback->shot;
    playback->watched = false;
}

void playback_follow(Playback *playback, Timeline timeline, bool same_problem) {
    leave_ghost(playback);
    if (!same_problem)
        playback->ghost_count = 0;
    playback_fit(playback, timeline);
}

void playback_fit(Playback *playback, Timeline timeline) {
    const Timeline before = playback->timeline;
    const Moment moment = playback->moment;
    playback->timeline = timeline;
    if (timeline.steps == before.steps && timeline.frames == before.frames)
        return;
    const double into_step = playback->seconds - timeline_resume(before, moment);
    // Between one shot and a run of them, a place on the old timeline means nothing.
    if ((timeline.steps == 0) != (before.steps == 0)) {
        playback->moment = moment_at(timeline, 0, 0);
        playback->seconds = 0;
        playback->playing = !playback->still;
        return;
    }
    playback->moment = moment_follow(moment, before, timeline);
    playback->seconds = fmax(0, timeline_resume(timeline, playback->moment) +
                                    (timeline.steps == before.steps ? into_step : 0));
}

double playback_speed(const Playback *playback) {
    return ldexp(1, playback->speed);
}

void playback_change_speed(Playback *playback, int doublings, bool cycle) {
    const int speed = playback->speed + doublings;
    playback->speed = cycle && speed >= FASTEST ? SLOWEST + 1 : clamp_int(speed, SLOWEST, FASTEST);
}

void playback_advance(Playback *playback, double seconds) {
    Moment *moment = &playback->moment;
    if (playback->playing) {
        playback->seconds += seconds * playback_speed(playback);
        *moment = timeline_moment(playback->timeline, playback->seconds);
        playback->playing = playback->seconds < timeline_seconds(playback->timeline);
        return;
    }
    // Quick while far away, and gentle as it lands.
    const double left = moment->step - moment->glide;
    const double move = (fabs(left) * 2 + 0.35) * seconds / GLIDE_SECONDS;
    moment->glide = move >= fabs(left) ? moment->step : moment->glide + copysign(move, left);
}

bool playback_moving(const Playback *playback) {
    return playback->playing || playback->moment.glide != playback->moment.step;
}

void playback_play(Playback *playback) {
    const bool ended = playback->moment.frame >= playback->timeline.frames;
    playback->seconds = ended ? 0 : timeline_resume(playback->timeline, playback->moment);
    playback->moment = timeline_moment(playback->timeline, playback->seconds - 1e-9);
    playback->playing = true;
}

void playback_rest_at(Playback *playback, Moment moment) {
    playback->moment = moment;
    playback->playing = false;
}

void playback_seek(Playback *playback, Moment moment) {
    // A far jump glides over its last step only.
    const double glide = clamp(playback->moment.glide, moment.step - 1, moment.step + 1);
    playback_rest_at(playback, moment);
    if (moment.frame == 0 && !moment.picked && !playback->still)
        playback->moment.glide = glide;
}

void playback_step(Playback *playback, int count) {
    const Timeline timeline = playback->timeline;
    const Moment now = playback->moment;
    if (now.frame == 0 && (count < 0 || now.step < timeline.steps)) {
        playback_seek(playback, moment_at(timeline, now.step + count, 0));
        return;
    }
    if (count < 0 && now.frame >= timeline.frames && !timeline.real_time) {
        playback_seek(playback, moment_at(timeline, timeline.steps + count + 1, 0));
        return;
    }
    const double stride =
        timeline.real_time ? fmax(1, round(exp2(timeline.haste))) : timeline.frames / FLIGHT_STEPS;
    const double whole =
        count > 0 ? floor(now.frame / stride + 1e-9) : ceil(now.frame / stride - 1e-9);
    const double frame = (whole + count) * stride;
    // Ten tenths may round to just short of the end.
    playback_seek(playback, frame > timeline.frames - stride * 1e-9
                                ? moment_end(timeline)
                                : moment_at(timeline, timeline.steps, frame));
}

void playback_fire(Playback *playback) {
    playback->moment = moment_at(playback->timeline, playback->timeline.steps, 0);
    playback->seconds = timeline_resume(playback->timeline, playback->moment);
    playback->playing = true;
}

void playback_watch(Playback *playback, const Study *study) {
    if (playback->moment.frame <= 0 || playback->timeline.steps == 0 ||
        !study->result.solution.fires)
        return;
    playback->watched = true;
    const Shot *shot = &study->result.shot;
    Ghost *ghost = &playback->shot;
    *ghost = (Ghost){.shot = *shot,
                     .by = shot->track ? flight_type(&study->scene.rules.bullet)->title
                           : study->scene.rules.by_hand ? N_("by hand")
                                                        : study->solver->name};
    ghost->shot.track = NULL;
    for (; shot->track && ghost->knots < GHOST_KNOTS; ghost->knots++)
        ghost->way[ghost->knots] =
            track_at(shot->track, (shot->closest - shot->fired) * ghost->knots / (GHOST_KNOTS - 1));
}

static void mark_meeting(Meetings *meetings, Vec2 place) {
    for (int back = 1; back <= min_int(meetings->count, MEETINGS_TRACED); back++)
        if (vec_distance(meetings->at[meetings->count - back], place) == 0)
            return;
    // When it is full, every other mark goes, and the curve keeps its whole length.
    if (meetings->count == MAX_MEETINGS) {
        meetings->count /= 2;
        for (int i = 0; i < meetings->count; i++)
            meetings->at[i] = meetings->at[i + i + i % 2];
    }
    meetings->at[meetings->count++] = place;
}

void playback_trace(Playback *playback, const Stage *stage) {
    const Study *study = stage->study;
    if (!stage->scene->view.trace || stage->history) {
        playback->meetings.count = 0;
    } else if (!study_steers(study)) {
        for (int i = 0; i < min_int(study->true_roots.count, MEETINGS_TRACED); i++)
            mark_meeting(&playback->meetings, study_true_place(study, study->true_roots.at[i]));
    } else if (study->result.shot.hit) {
        mark_meeting(&playback->meetings, place_of_meeting(study));
    }
}
