// The program has no console of its own, so that a double click opens none. Started from a
// terminal, it borrows that one for whatever output is not redirected.
#include "platform/process.h"

#include "platform/windows/wide.h"

#include <fcntl.h>
#include <io.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <tlhelp32.h>

// No shell of Windows expands *.txt, so this asks the C runtime to.
int _dowildcard = -1; // NOLINT(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)

// Handlers can reach nothing but globals.
static atomic_bool interrupted;
static UINT code_page_before;
static bool heard; // standard error leads somewhere

static bool leads_somewhere(DWORD which) {
    return GetFileType(GetStdHandle(which)) != FILE_TYPE_UNKNOWN;
}

static void restore_code_page(void) {
    fflush(NULL);
    SetConsoleOutputCP(code_page_before);
}

static bool join_up(FILE *stream, bool redirected, bool attached) {
    if (!redirected && !(attached && freopen("CONOUT$", "w", stream)))
        return false;
    // A console needs its carriage returns.
    if (!_isatty(_fileno(stream)))
        _setmode(_fileno(stream), _O_BINARY);
    // Unbuffered, a letter would reach a console a byte at a time, and be lost.
    setvbuf(stream, NULL, _IOFBF, 1 << 16);
    return true;
}

void process_start(void) {
    const bool output = leads_somewhere(STD_OUTPUT_HANDLE);
    const bool errors = leads_somewhere(STD_ERROR_HANDLE);
    const bool attached = AttachConsole(ATTACH_PARENT_PROCESS);
    if (attached) {
        code_page_before = GetConsoleOutputCP();
        SetConsoleOutputCP(CP_UTF8);
        atexit(restore_code_page);
    }
    join_up(stdout, output, attached);
    heard = join_up(stderr, errors, attached);
}

long process_number(void) {
    return (long)GetCurrentProcessId();
}

bool process_has_terminal(void) {
    DWORD mode;
    return heard && GetConsoleMode(GetStdHandle(STD_ERROR_HANDLE), &mode);
}

static PROCESSENTRY32W find_process(HANDLE snapshot, DWORD id) {
    PROCESSENTRY32W entry = {.dwSize = sizeof entry};
    for (BOOL more = Process32FirstW(snapshot, &entry); more;
         more = Process32NextW(snapshot, &entry))
        if (entry.th32ProcessID == id)
            return entry;
    return (PROCESSENTRY32W){0};
}

bool process_output_needs_mark(void) {
    if (GetFileType(GetStdHandle(STD_OUTPUT_HANDLE)) != FILE_TYPE_PIPE)
        return false;
    HANDLE snapshot = CreateToolhelp32Snapshot(TH32CS_SNAPPROCESS, 0);
    const PROCESSENTRY32W parent =
        find_process(snapshot, find_process(snapshot, GetCurrentProcessId()).th32ParentProcessID);
    CloseHandle(snapshot);
    return _wcsicmp(parent.szExeFile, L"powershell.exe") == 0 ||
           _wcsicmp(parent.szExeFile, L"pwsh.exe") == 0;
}

void process_complain(const char *line) {
    if (heard)
        fprintf(stderr, "leadshot: %s\n", line);
    else
        MessageBoxW(NULL, wide_of(line).text, L"leadshot", MB_ICONERROR);
}

void process_keep_freed_memory(void) {}

static BOOL WINAPI on_interrupt(DWORD kind) {
    (void)kind;
    interrupted = true;
    return TRUE;
}

void process_catch_interrupts(void) {
    SetConsoleCtrlHandler(on_interrupt, TRUE);
}

bool process_interrupted(void) {
    return interrupted;
}
