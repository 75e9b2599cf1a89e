#include "view/plots/script.h"

#include "base/code_text.h"
#include "draw/paragraph.h"
#include "study/code/scripts.h"
#include "ui/field.h"
#include "ui/menu.h"
#include "view/kit/marks.h"

#include <string.h>

_Static_assert((int)SCRIPT_MAX_BYTES <= (int)EDIT_ROOM_BYTES, VERBATIM("a field holds any script"));

static const double FOOT_SIZE = 12, FOOT_ROW = 19, LINE = 21;

// Something that a script is given.
typedef struct Given {
    const char *name, *written; // NULL ends a list
    const char *meaning;        // a template
} Given;

static const Given given_to_method[] = {
    {"gap", "gap(t)",
     N_("How far short of {the target} {the bullet} is at the time t. Each call is one try.")},
    {"slope", "slope(t)", N_("How fast the gap changes at the time t.")},
    {"speed", "speed", N_("The speed of {the bullet}.")},
    {"tolerance", "tolerance", N_("A gap this small is close enough.")},
    {"horizon", "horizon", N_("The latest time that may be tried.")},
    {0}};

static const Given given_to_path[] = {
    {"start", "start", N_("Where the ship has been dragged to: start.x and start.y.")},
    {"velocity", "velocity", N_("Its arrow: velocity.x and velocity.y.")},
    {"shooter", "shooter(t)", N_("Two numbers: the x and the y of {the shooter} at the time t.")},
    {0}};

Label script_title(const Stage *stage) {
    return say_label(&stage->scene->terms,
                     stage_code_owner(stage) == OF_METHOD ? N_("Your method") : N_("Your path"));
}

Label script_field(int owner) {
    return label("field.%s", script_key(owner).text);
}

double script_height(const Stage *stage) {
    // Room for the foot, and for a few lines that are too long.
    int lines = 4;
    for (const char *at = scene_script_text(stage->scene, stage_code_owner(stage)); *at; at++)
        lines += *at == '\n';
    return 46 + min_int(lines, 48) * LINE;
}

// `from` is the row of a solver, or a PathStart.
static void start_from(const Stage *stage, int owner, int from) {
    stage_ask(stage, (Request){.kind = REQUEST_START_SCRIPT, .ship = owner, .number = from});
}

static int usual_start(const Stage *stage, int owner) {
    return owner == OF_METHOD ? stage->scene->rules.solver.solver
                              : (int)script_start_of(stage->scene, owner);
}

void script_choose(const Stage *stage, int owner) {
    if (scene_script(stage->scene, owner) || scene_runs_script(stage->scene, owner))
        stage_ask(stage, (Request){.kind = REQUEST_RESUME_SCRIPT, .ship = owner});
    else
        start_from(stage, owner, usual_start(stage, owner));
}

// With a question open, the scene must stay the one that was asked about.
static bool is_editable(const Stage *stage) {
    return stage_interactive(stage) && !stage->conceal;
}

void script_offer(Ui *ui, const Stage *stage, Rect *beside) {
    const int owner = stage_code_owner(stage);
    if (!is_editable(stage) || stage->locked || owner > stage->scene->rules.enemy_count)
        return;
    const Terms *terms = &stage->scene->terms;
    const Label title = say_label(terms, "Edit");
    const Rect box = cut_right(beside, ui_button_width(ui, title.text));
    cut_right(beside, 6);
    if (ui_button(ui, "code.edit", rect_inset(box, 0, 1), title.text, LOOK_OUTLINED))
        start_from(stage, owner, usual_start(stage, owner));
    ui_tip(ui,
           say(terms, owner != OF_METHOD ? N_("Write your own path, in the language Lua.")
                      : stage->study->solver->has_lua
                          ? N_("Change this method. It turns into the language Lua, and runs "
                               "again as you type.")
                          : N_("Write your own method in the language Lua, starting from halving."))
               .text);
}

static bool menu_beside(Ui *ui, const char *name, Rect *beside, MenuButton button) {
    const double width = ui_menu_width(ui, button.label);
    return width <= beside->w && ui_menu(ui, name, cut_right(beside, width), button);
}

static void start_menu(Ui *ui, const Stage *stage, int owner, Rect *beside) {
    static const struct {
        const char *name, *title;
    } paths[] = {[PATH_START_FORMULA] = {"formula", N_("A formula for x and y")},
                 [PATH_START_SINE] = {"sine", N_("The sinusoid")},
                 [PATH_START_HOMING] = {"homing", N_("The homing rule")}};
    const Terms *terms = &stage->scene->terms;
    if (!menu_beside(ui, "code.start", beside,
                     (MenuButton){.label = say_label(terms, "Start from").text,
                                  .tip = say(terms, "Replace the code with a fresh copy of a "
                                                    "built-in one.")
                                             .text}))
        return;
    for (int i = 0; i < (owner == OF_METHOD ? SOLVER_COUNT : COUNT(paths)); i++) {
        if (owner == OF_METHOD && !solver_at(i)->has_lua)
            continue;
        const char *name = owner == OF_METHOD ? solver_at(i)->name : paths[i].name;
        const char *title = owner == OF_METHOD ? solver_at(i)->title : paths[i].title;
        if (ui_menu_item(ui, (MenuItem){.name = name_of(label("code.start.%s", name).text),
                                        .label = say_label(terms, title)}))
            start_from(stage, owner, i);
    }
}

// A click on an enemy makes it the target, so its script is reached from here.
static void ship_menu(Ui *ui, const Stage *stage, int owner, Rect *beside) {
    const Scene *scene = stage->scene;
    bool others = false;
    for (int ship = 0; ship <= scene->rules.enemy_count; ship++)
        others |= ship != owner && scene_runs_script(scene, ship);
    if (!others || !menu_beside(ui, "code.ship", beside,
                                (MenuButton){.label = say_label(&scene->terms, "Ship").text}))
        return;
    for (int ship = 0; ship <= scene->rules.enemy_count; ship++)
        if (scene_runs_script(scene, ship) &&
            ui_menu_item(ui,
                         (MenuItem){.name = name_of(label("code.ship.%d", ship).text),
                                    .label = say_label(&scene->terms,
                                                       ship > 0 ? N_("Enemy {n}") : N_("{Target}"),
                                                       AS_NUMBER("n", ship)),
                                    .on = ship == owner}))
            stage_set(stage, "view.ship", ship);
}

static int lit_line(const Stage *stage, int owner) {
    const TraceStep *step = stage_step(stage, stage->moment.step);
    // The lines of an earlier run are not these lines.
    if (owner != OF_METHOD || !step || stage->broken)
        return 0;
    return step->move_line > 0 && marks_settled(stage) && !stage->conceal ? step->move_line
                                                                          : step->line;
}

static void draw_given(Ui *ui, const Stage *stage, const Given *given, const NameColour *colours,
                       Rect row) {
    const Font font = font_mono(FOOT_SIZE);
    for (; given->name; given++) {
        Colour colour = ui->theme->soft;
        for (const NameColour *known = colours; known->name; known++)
            colour = strcmp(known->name, given->name) == 0 ? known->colour : colour;
        const double width = draw_text_width(ui->list, font, given->written);
        if (width > row.w)
            return;
        const Rect box = cut_left(&row, width + 11);
        draw_text_in(ui->list, box, ALIGN_LEFT, font, colour, given->written);
        ui_explain(ui, label("code.given.%s", given->name).text, box,
                   say(&stage->scene->terms, given->meaning).text);
    }
}

static Label outcome(const Stage *stage) {
    const Result *result = &stage->study->result;
    return say_label(&stage->scene->terms,
                     !result->answer.fires ? N_("{n} {n|try|tries}, and no shot")
                     : result_hit(result)  ? N_("{n} {n|try|tries}, and a hit")
                                           : N_("{n} {n|try|tries}, and a miss"),
                     AS_NUMBER("n", result->answer.evaluations));
}

static void draw_status(Ui *ui, const Stage *stage, int owner, bool works, Rect row) {
    const Label field = script_field(owner);
    const int used = (int)strlen(scene_script_text(stage->scene, owner));
    if (works && owner == OF_METHOD && !stage->broken && !rules_by_hand(&stage->scene->rules))
        cut_left(&row, 8 + draw_text_in(ui->list, row, ALIGN_LEFT, font_bold(FOOT_SIZE + 1),
                                        ui->theme->ink, outcome(stage).text)
                               .w);
    const Font font = font_regular(FOOT_SIZE);
    const Quantity numbers[] = {AS_NUMBER("used", used), AS_NUMBER("most", SCRIPT_MAX_BYTES), {0}};
    Label text =
        words_label(terms_default(), "Esc leaves the editor · {used} of {most} bytes", numbers);
    if (!name_is(&ui->edit.name, field.text) || ui->input.finger ||
        draw_text_width(ui->list, font, text.text) > row.w)
        text = words_label(terms_default(), "{used} of {most} bytes", numbers);
    draw_text_in(ui->list, row, ALIGN_RIGHT, font,
                 used > SCRIPT_MAX_BYTES * 19 / 20 ? ui->theme->fault : ui->theme->soft, text.text);
}

static void edit_text(Ui *ui, const Stage *stage, int owner, Rect box, const char *text,
                      CodeStyle style) {
    const Label title = say_label(&stage->scene->terms,
                                  owner == OF_METHOD ? N_("Your method, in Lua. Escape leaves it.")
                                                     : N_("Your path, in Lua. Escape leaves it."));
    const Typed typed = ui_field(ui, script_field(owner).text, box,
                                 (Field){.kind = FIELD_CODE,
                                         .value = text,
                                         .label = title.text,
                                         .most_bytes = SCRIPT_MAX_BYTES,
                                         .code = style});
    if (typed.text)
        stage_ask(stage, (Request){.kind = REQUEST_TYPE_SCRIPT, .ship = owner, .text = typed.text});
}

// A scene that was written by hand may have tabs, and other ends of line.
static Text text_to_show(const char *script, bool editable) {
    Text text = {0};
    if (strpbrk(script, "\t\r"))
        code_text_clean(script, &text);
    if (!text.bytes || text.length > SCRIPT_MAX_BYTES) {
        text_free(&text);
        text_add(&text, "%s", script);
    }
    // Only a writer has a use for an empty last line.
    while (!editable && text.length > 0 && text.bytes[text.length - 1] == '\n')
        text.bytes[--text.length] = '\0';
    return text;
}

void script_body(Ui *ui, const Stage *stage, Rect box, Rect beside) {
    const Theme *theme = ui->theme;
    const int owner = stage_code_owner(stage);
    const bool editable = is_editable(stage);
    const ScriptError error = stage_script_error(stage, owner);
    const NameColour colours[] = {{"gap", theme->gap},
                                  {"slope", theme->gap},
                                  {"speed", theme->shooter},
                                  {"shooter", theme->shooter},
                                  {"start", theme->target},
                                  {"velocity", theme->target},
                                  {0}};
    if (editable)
        start_menu(ui, stage, owner, &beside);
    if (editable && owner != OF_METHOD)
        ship_menu(ui, stage, owner, &beside);

    const Sentence message = script_error_with_line(error);
    const Font font = font_regular(FOOT_SIZE + 1);
    const bool roomy = editable && box.h >= 230;
    const double needed = paragraph_height(ui->list, font, message.text, box.w - 8);
    const Rect status = rect_inset(cut_bottom(&box, editable ? FOOT_ROW + 4 : 0), 4, 2);
    Rect notes = rect_inset(cut_bottom(&box, error.fault ? fmin(ceil(needed) + 4, box.h * 0.6)
                                                         : roomy * (FOOT_ROW + 4)),
                            4, 0);
    cut_top(&notes, 4);

    if (roomy)
        cut_top(&box,
                2 + draw_paragraph(ui->list, rect_inset(box, 4, 0), font, theme->soft,
                                   owner == OF_METHOD
                                       ? tr("This program seeks a time when the gap is 0.")
                                       : tr("This program gives the position at each time t.")));

    Text text = text_to_show(scene_script_text(stage->scene, owner), editable);
    const CodeStyle style = {.size = clamp(floor(box.w / 28), 12, 16),
                             .lit = lit_line(stage, owner),
                             .faulty = error.fault ? error.line : 0,
                             .names = colours};
    if (editable)
        edit_text(ui, stage, owner, box, text_string(&text), style);
    else
        ui_code(ui, "code", box, text_string(&text), style);
    text_free(&text);

    if (error.fault)
        draw_paragraph(ui->list, notes, font, theme->fault, message.text);
    else if (roomy)
        draw_given(ui, stage, owner == OF_METHOD ? given_to_method : given_to_path, colours, notes);
    if (editable)
        draw_status(ui, stage, owner, !error.fault, status);
}
