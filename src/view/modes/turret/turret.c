// The turret's row, and its settings.
#include "view/modes/turret/turret.h"

static double gear(const Rules *rules) {
    double radius = 0;
    for (int i = 0; i < RING_COUNT && rules->turret.ringed; i++)
        radius = fmax(radius, rules->turret.rings[i].radius);
    return radius;
}

static void settings(const Form *form) {
    form_choice(form, "turret.rule", true);
    if (form->stage->scene->rules.turret.rule == RULE_PUBLISHED)
        form_flag(form, "turret.wrap_fix");
    form_flag(form, "turret.ringed");
    if (form->stage->scene->rules.turret.ringed)
        form_choice(form, "turret.ray", true);
    form_slider(form, "turret.speed");
    form_slider(form, "turret.band");
    form_flag(form, "turret.lead");
}

static void more_settings(const Form *form) {
    static const char *const ring_keys[] = {"gap", "speed", "radius", "angle"};
    form_slider(form, "turret.angle");
    form_slider(form, "turret.reload");
    for (int i = 0; i < RING_COUNT && form->stage->scene->rules.turret.ringed; i++) {
        if (!form_fold(form, label("more.ring.%d", i).text,
                       say_plain_label("Ring {n}", AS_COUNT("n", i + 1)).text))
            continue;
        for (int k = 0; k < COUNT(ring_keys); k++)
            form_slider(form, label("turret.rings.%d.%s", i, ring_keys[k]).text);
    }
}

const ModeView turret_view = {.plot = turret_angle_view,
                              .overlay = turret_overlay,
                              .tall_plot = true,
                              .gear = gear,
                              .settings = settings,
                              .more_settings = more_settings,
                              .subject = true};
