#!/usr/bin/env bash
# Progress reaches the terminal as it is made, even where standard error is buffered, as on Windows.
set -euo pipefail
program=$1
folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT
cd "$folder"

# The first report must come before the animation is written. The program is then stopped.
export ASAN_OPTIONS=verify_asan_link_order=0 PROGRAM=$program
script -qfec 'echo $$ >pid; exec stdbuf -e1M "$PROGRAM" render -o slow.gif' /dev/null </dev/null | {
    read -r -d % first
    [[ ! -e slow.gif ]] && early=yes || early=no
    kill "$(<pid)" 2>/dev/null || true
    echo "$early $first" >seen
    cat >/dev/null
} || true
grep -qE '^yes.* [0-9]+$' seen
