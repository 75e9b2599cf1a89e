// Linked into every program of an AddressSanitizer build, so that only our own leaks are reported.
#include <dlfcn.h>

const char *__lsan_default_suppressions(void);
const char *__lsan_default_options(void);

const char *__lsan_default_options(void) {
    return "print_suppressions=0";
}

// SDL never closes its connection to D-Bus.
const char *__lsan_default_suppressions(void) {
    return "leak:libdbus-1\n";
}

// What the OpenGL driver keeps in its globals would look lost once it had been unloaded.
int dlclose(void *handle) {
    (void)handle;
    return 0;
}
