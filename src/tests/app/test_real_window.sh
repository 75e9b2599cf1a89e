#!/usr/bin/env bash
# The real window under Xvfb, used with xdotool: drag, type, step, undo, save, capture and quit.
set -euo pipefail
program=$1
if [ -z "${LEADSHOT_OWN_DISPLAY:-}" ]; then
    LEADSHOT_OWN_DISPLAY=1 exec "$(dirname "$0")/../../scripts/with-display" bash "$0" "$@"
fi
folder=$(mktemp -d)
pid=
trap '[ -z "$pid" ] || kill "$pid" 2>/dev/null; rm -rf "$folder"' EXIT
cd "$folder"
export XDG_DATA_HOME=$folder/data

fail() {
    echo "FAILED: $*" >&2
    exit 1
}

# Retries a command for up to a minute, since the window answers in its own time.
soon() {
    for _ in $(seq 600); do
        "$@" 2>/dev/null && return
        sleep 0.1
    done
    fail "$*"
}

middle() {
    "$program" list controls scene.json --size 1280x800 |
        awk -v name="$1" '$1 == name { print int($2 + $4 / 2), int($3 + $5 / 2) }'
}

# The target is at (300, 0) and moves down at 3; the view makes a screen pixel one of the world's.
read -r _ _ _ width height < <("$program" list controls --size 1280x800 | grep '^arena ')
echo "{\"view\": {\"step\": 0, \"camera\": {\"x\": 150, \"width\": $width, \"height\": $height}}}" >scene.json
read -r target_x target_y < <(middle handle.target)
read -r field_x field_y < <(middle field.bullet.speed)

"$program" scene.json --size 1280x800 &
pid=$!
# A search fails if any window closes while it looks, as SDL's first ones do.
window=$(timeout 60 bash -c "until xdotool search --onlyvisible --name 'scene.json - leadshot'; do sleep 0.1; done")
soon xdotool windowfocus --sync "$window"

xdotool mousemove --window "$window" "$target_x" "$target_y" mousedown 1 \
    mousemove_relative 40 0 mousemove_relative 60 0 mouseup 1
xdotool mousemove --window "$window" "$field_x" "$field_y" click 1 type 7.5
xdotool key Return Right Right ctrl+s
soon grep -q '"speed": 7.5\b' scene.json
grep -Eq '"x": (399|400|401)[,.]' scene.json || fail "the drag did not move the target by 100 px"
grep -q '"step": 2\b' scene.json || fail "two steps were not taken"

xdotool key ctrl+z ctrl+z ctrl+s
soon grep -q '"x": 300,' scene.json
grep -q '"speed": 6\b' scene.json || fail "undo did not restore the typed value"

xdotool key F12 F12
soon test -s leadshot-002.png
# |(300, 60)| − 6·20
"$program" solve leadshot-001.png --format log | grep -q '^frame:20.000000 bdif:185.941171$' ||
    fail "the capture does not carry the scene"

xdotool key Escape
xdotool key ctrl+q || true
wait "$pid" || fail "quitting gave status $?"
pid=

if env -u DISPLAY -u WAYLAND_DISPLAY -u SDL_VIDEODRIVER "$program" 2>error.txt; then
    fail "it ran with no display"
fi
grep -q 'no display.*render' error.txt || fail "no display: $(cat error.txt)"
echo "1 passed, 0 failed"
