// An advisory lock that ends with the process, however that ends. It is on a file's name, so it
// outlasts the file's being replaced. Two claims in one process exclude each other too.
#pragma once

#include <stdbool.h>

typedef struct Claim Claim;

// NULL if the name is claimed already, or its folder cannot be written to.
Claim *claim_take(const char *path);
// Takes NULL.
void claim_release(Claim *claim);
bool claim_is_held(const char *path);
