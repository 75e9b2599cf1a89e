#!/usr/bin/env bash
# A folder includes only itself and the folders before it, only platform, render and app see SDL,
# only script sees Lua, and only platform calls the operating system.
set -euo pipefail

layers=(platform base script aim sim scene study draw ui view render app cli)
include='^[[:space:]]*#[[:space:]]*include[[:space:]]*'
system_headers='sys/|emscripten|(unistd|fcntl|dirent|pthread|threads|signal|windows|io|direct)\.h'
system_calls='(^|[^[:alnum:]_.>])(fopen|freopen|tmpfile|rename|remove|getenv|system|time|clock'
system_calls+='|clock_gettime|SDL_(Get|Set)ClipboardText|SDL_GetPrefPath|SDL_RWFromFile|SDL_Delay'
system_calls+='|SDL_GetTicks(64)?|SDL_GetPerformanceCounter|SDL_CreateThread|SDL_WaitEvent)\('
system_names='_WIN32|__APPLE__|__EMSCRIPTEN__|__linux__|__GLIBC__'

# The headers that bring SDL with them, however indirectly, as a regular expression.
sdl_headers() {
    local pattern='[<"](SDL2/)?SDL' before='' header
    while [[ $pattern != "$before" ]]; do
        before=$pattern
        pattern='[<"](SDL2/)?SDL'
        for header in $(grep -rlE --include='*.h' "$include($before)" . | sort); do
            pattern+="|\"${header#./}\""
        done
    done
    echo "$pattern"
}

# Prints each include in the present folder that breaks a rule.
faults() {
    local allowed='' layer sdl
    sdl=$(sdl_headers)
    for layer in "${layers[@]}"; do
        allowed+="${allowed:+|}$layer"
        [[ -d $layer ]] || continue
        grep -rnE "$include\"" "$layer" | grep -vE "include[[:space:]]*\"($allowed)/[^.]*\.[ch]\"" || true
        if [[ $layer != platform && $layer != render && $layer != app ]]; then
            grep -rnE "$include($sdl)" "$layer" || true
        fi
        if [[ $layer != script ]]; then
            grep -rnE "$include<(lua|lauxlib|lualib)\.h" "$layer" || true
        fi
        if [[ $layer != platform ]]; then
            grep -rnE "$include<($system_headers)|$system_calls|$system_names" "$layer" || true
        fi
    done
}

# First, that the check can fail.
sample=$(mktemp -d)
trap 'rm -rf "$sample"' EXIT
mkdir "$sample"/{aim,render,app,cli}
echo '#include "sim/world.h"' >"$sample/aim/upwards.c"
echo '#include "base/vec.h"' >"$sample/aim/fine.c"
echo '#include <SDL.h>' >"$sample/render/screen.h"
echo '#include "render/screen.h"' >"$sample/app/app.h"
echo '#include "app/app.h"' >"$sample/cli/indirect.c"
echo '#include <unistd.h>' >"$sample/render/header.c"
echo '    remove(path);' >"$sample/app/call.c"
[[ $(cd "$sample" && faults | cut -d: -f1 | xargs) == \
    "aim/upwards.c render/header.c app/call.c cli/indirect.c" ]]

cd "$(dirname "$0")/../.."
for folder in */; do
    if [[ " ${layers[*]} tests bench scripts assets " != *" ${folder%/} "* ]]; then
        echo "src/$folder has no place in the order of layers"
        exit 1
    fi
done
found=$(faults)
echo "$found"
[[ -z $found ]]
