// Why a shot missed, as vectors that add up to the miss.
#pragma once

#include "study/shot/study.h"

// Needs the study's scene, problem, path and result. All zero when no shot is fired.
Causes causes_of(const Study *study);
