// A capture of the window, as a PNG that carries its scene.
#pragma once

#include "app/lesson/classroom.h"
#include "render/pixels.h"

// Takes a name that is free in the working folder, or else among the user's pictures.
void capture_save(Classroom *room, Pixels pixels);
