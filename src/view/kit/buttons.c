// Controls that run a command, and are named after it.
#include "ui/menu.h"
#include "view/kit/stage.h"

CommandFace command_face(const Stage *stage, const char *name) {
    if (!stage->commands)
        return (CommandFace){.label = "", .help = ""};
    CommandFace face = stage->commands->face(stage->commands, name);
    face.label = tr(face.label);
    face.help = tr(face.help);
    return face;
}

bool command_on(const Stage *stage, const char *name) {
    return command_face(stage, name).on;
}

void command_tip(Ui *ui, const Stage *stage, const char *name) {
    if (!name_is(&ui->hot, name) && !name_is(&ui->focus, name))
        return;
    const CommandFace face = command_face(stage, name);
    ui_tip(ui, face.keys.text[0] ? sentence("%s (%s)", face.help, face.keys.text).text : face.help);
}

void command_button(Ui *ui, const Stage *stage, const char *name, Rect box, Look look) {
    if (!stage->commands)
        return;
    const CommandFace face = command_face(stage, name);
    if (ui_button(ui, name, box, face.label,
                  !face.enabled ? LOOK_DISABLED
                  : face.on     ? LOOK_CHOSEN
                                : look))
        stage_command(stage, name);
    command_tip(ui, stage, name);
}

double command_width(const Ui *ui, const Stage *stage, const char *name) {
    return stage->commands ? ui_button_width(ui, command_face(stage, name).label) : 0;
}

void command_item(Ui *ui, const Stage *stage, const char *name, ItemStyle style) {
    const CommandFace face = command_face(stage, name);
    if (ui_menu_item(ui, (MenuItem){.name = name_of(name),
                                    .label = label("%s", face.label),
                                    .detail = sentence("%s", style.described ? face.help : ""),
                                    .keys = ui->input.finger ? name_of("") : face.keys,
                                    .on = face.on,
                                    .disabled = !face.enabled,
                                    .apart = style.apart}))
        stage_command(stage, name);
}

void command_items(Ui *ui, const Stage *stage, const char *const *names) {
    for (bool apart = false; *names; apart = !**names, names++)
        if (**names)
            command_item(ui, stage, *names, (ItemStyle){.apart = apart});
}

int choice_items(Ui *ui, const Terms *terms, const char *prefix, const Param *param, int chosen) {
    int picked = -1;
    for (int i = 0; param_choice(param, i); i++)
        if (ui_menu_item(
                ui, (MenuItem){.name = name_of(label("%s.%s", prefix, param_choice(param, i)).text),
                               .label = param_choice_title(terms, param, i),
                               .on = i == chosen}))
            picked = i;
    return picked;
}
