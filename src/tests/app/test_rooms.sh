#!/usr/bin/env bash
# A room of app includes only itself and the rooms before it, and only the last three know App.
# Within a room, no files include each other in a circle. A .c file and its header count as one.
set -euo pipefail

rooms=(files state dialogs lesson play homework navigation transfer export model commands core)

# Prints each line in the present folder that breaks a rule.
faults() {
    local allowed='' room
    for room in "${rooms[@]}"; do
        allowed+="${allowed:+|}$room"
        [[ -d $room ]] || continue
        grep -rnE 'include[[:space:]]*"app/' "$room" | grep -vE "\"app/($allowed)/" || true
        if [[ $allowed != *model* ]]; then
            grep -rnw App "$room" || true
        fi
        { grep -rHoE "include[[:space:]]*\"app/$room/[a-z0-9_/]+" "$room" || true; } |
            sed -E 's|\.[ch]:include[[:space:]]*"app/| |' | tsort 2>&1 >/dev/null |
            sed "s|^|$room: |" || true
    done
}

# First, that the check can fail.
sample=$(mktemp -d)
trap 'rm -rf "$sample"' EXIT
mkdir "$sample"/{state,lesson,core}
echo '#include "app/lesson/file.h"' >"$sample/state/upwards.c"
echo 'typedef struct App App;' >"$sample/lesson/forward.h"
printf '#include "app/state/editor.h"\nApp *app;\n' >"$sample/core/fine.c"
[[ $(cd "$sample" && faults | cut -d: -f1 | xargs) == "state/upwards.c lesson/forward.h" ]]
echo '#include "app/core/second.h"' >"$sample/core/first.c"
echo '#include "app/core/first.h"' >"$sample/core/second.h"
[[ $(cd "$sample" && faults) == *core/second* ]]

cd "$(dirname "$0")/../../app"
for entry in *; do
    if [[ " ${rooms[*]} " != *" $entry "* ]]; then
        echo "src/app/$entry has no place in the order of rooms"
        exit 1
    fi
done
found=$(faults)
echo "$found"
[[ -z $found ]]
