#!/bin/bash
# Holds docs/reference.md to the program: the table of keys is what `list keys` gives, and the
# sample scene solves. With --update after the program's path, it rewrites that table instead.
set -euo pipefail
program=$1
page=$(dirname "$0")/../../../docs/reference.md
folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT

# A key is two lines: "NAME = DEFAULT  (RANGE)", then its meaning, indented.
"$program" list keys | awk '
    /^[a-z][^ ]* = / {
        split(substr($0, length($1) + 4), parts, /  \(/)
        row = "| `" $1 "` | `" parts[1] "` | " substr(parts[2], 1, length(parts[2]) - 1)
    }
    /^    / { print row " | " substr($0, 5) " |" }' >"$folder/rows"

awk -v rows="$folder/rows" '
    /^\| key \| default/ {
        print; getline; print
        while ((getline row <rows) > 0) print row
        old = 1; next
    }
    old && /^\|/ { next }
    { old = 0; print }' "$page" >"$folder/page"

if [ "${2:-}" = --update ]; then
    cp "$folder/page" "$page"
elif ! diff "$page" "$folder/page"; then
    echo "The table of keys is out of date. Run: bash $0 $program --update"
    exit 1
fi
grep -q '^| .bullet\.speed. | .6. |' "$page"

sed -n '/^...json$/,/^}$/p' "$page" | tail -n +2 >"$folder/sample.json"
"$program" solve "$folder/sample.json" --format json | grep '"time": 100,' >/dev/null
