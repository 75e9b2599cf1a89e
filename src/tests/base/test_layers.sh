#!/usr/bin/env bash
# A folder includes only itself and the folders before it, and only render and app see SDL.
set -euo pipefail

layers=(base aim sim scene study draw ui view render app cli)
include='^[[:space:]]*#[[:space:]]*include[[:space:]]*'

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
        if [[ $layer != render && $layer != app ]]; then
            grep -rnE "$include($sdl)" "$layer" || true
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
[[ $(cd "$sample" && faults | cut -d: -f1 | xargs) == "aim/upwards.c cli/indirect.c" ]]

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
