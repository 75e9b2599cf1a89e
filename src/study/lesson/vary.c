// Numbers that differ from pupil to pupil. They follow from the seed alone, so whoever marks the
// answers sees the scene that the pupil saw.
#include "study/lesson/slide.h"

#include "base/random.h"

// After this many draws that spoil the question, the slide keeps the numbers that it was written
// with.
enum { MOST_DRAWS = 40 };

// A claim about a number was made for other numbers.
static void keep_claims_in_words(Slide *slide) {
    int kept = 0;
    for (int i = 0; i < slide->claim_count; i++)
        if (isnan(number_in(slide->claims[i].value.text)))
            slide->claims[kept++] = slide->claims[i];
    slide->claim_count = kept;
}

static bool draw(const Slide *slide, Random *random, Scene *scene) {
    bool set = true;
    for (int i = 0; i < slide->variation_count; i++) {
        const Variation *variation = &slide->variations[i];
        set &= variation_apply(variation, random_below(random, variation_count(variation)), scene,
                               NULL);
    }
    return set;
}

// Numbers on which the clock stops a script are kept, and so not marked, since to draw again would
// give this machine other numbers than the next. `spent` is the work that has gone on scripts.
static bool is_kept(const Slide *slide, const Scene *scene, int64_t *spent) {
    Studies *studies = studies_new();
    studies_follow(studies, scene, 1);
    const Result *result = &studies_study(studies)->result;
    *spent += result->script_work;
    const bool sound =
        result_fault(result) == SCRIPT_UNFINISHED ||
        (slide_stands(slide, scene, studies) && slide_check_answer(slide, scene, studies, NULL));
    studies_free(studies);
    return sound;
}

Slide *slide_varied(const Slide *slide, uint32_t seed, int stream) {
    Slide *varied = slide_clone(slide);
    Random random = random_start(seed, (uint64_t)stream);
    varied->variation_count = 0;
    int64_t spent = 0;
    for (int i = 0; i < MOST_DRAWS && slide->variation_count > 0 && spent < SCRIPT_BRIEF_WORK;
         i++) {
        Scene scene = slide->scene;
        if (draw(slide, &random, &scene) && is_kept(slide, &scene, &spent)) {
            scene_assign(&varied->scene, &scene);
            keep_claims_in_words(varied);
            break;
        }
    }
    return varied;
}
