#!/usr/bin/env bash
# Every English text in the source is marked, and every language has every message with the same
# placeholders.
set -euo pipefail
source=$(cd "$(dirname "$0")/../.." && pwd)
messages=$source/scripts/messages
sample=$(mktemp -d)
trap 'rm -rf "$sample"' EXIT

"$messages" unmarked
"$messages" check

# Then, that each check can fail. refuses WORDS ARGUMENT...
refuses() {
    if "$messages" "${@:2}" >"$sample/said" 2>&1; then
        echo "messages ${*:2} passed" >&2
        return 1
    fi
    grep -qF "$1" "$sample/said" || { cat "$sample/said" >&2; return 1; }
}
echo 'const char *text = hit ? tr("It hits") : "It misses";' >"$sample/text.c"
refuses '"It misses"' unmarked "$sample"
german=$source/assets/languages/de.po
sed 's/^msgid "Save"$/msgid "Keep"/' "$german" >"$sample/missing.po"
refuses 'not defined' check "$sample/missing.po"
sed '/^msgstr/s/{gap}/{Abstand}/' "$german" >"$sample/renamed.po"
refuses 'Abstand' check "$sample/renamed.po"
sed '/^msgstr/s/{dem target}/{dam target}/' "$german" >"$sample/form.po"
refuses 'unknown form dam' check "$sample/form.po"
