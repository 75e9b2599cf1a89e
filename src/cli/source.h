// Where a command's scene comes from.
#pragma once

#include "app/files/open.h"
#include "cli/options.h"

// options_scene, which also says what kind of FILE it was. Without one, `origin` is left alone.
bool cli_source(const Options *options, Scene *scene, Origin *origin, Error *error);
