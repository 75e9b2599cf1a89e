#!/usr/bin/env bash
# Checks what src/scripts/release has gathered. Usage: release.sh FOLDER
set -euo pipefail
trap 'echo "release.sh: this failed: $BASH_COMMAND" >&2' ERR
cd "$1"
unpacked=$(mktemp -d)
trap 'rm -rf "$unpacked"' EXIT

sha256sum --check --strict SHA256SUMS
[[ $(grep -cE ' leadshot(\.html|\.exe|_.*\.deb)$' SHA256SUMS) == 3 ]]

# needs PACKAGE VERSION
needs() {
    local least
    least=$(dpkg-deb --field leadshot_*.deb Depends | grep -oP "\\b$1 \\(>= \\K[^)]+" | sort -V | tail -1)
    dpkg --compare-versions "$least" ge "$2"
}
needs libsdl2-2.0-0 2.0.18
needs libsdl2-ttf-2.0-0 2.0.18
needs libcairo2 1.16
needs libcgif0 0.3

dpkg-deb --extract leadshot_*.deb "$unpacked"
cd "$unpacked/usr"
ls share/{applications/*.desktop,icons/hicolor/scalable/apps/*.svg} >/dev/null
zgrep -q '^\.TH LEADSHOT' share/man/man1/leadshot.1.gz
for name in "No licence has been chosen" Inter DejaVu SDL cairo FreeType libpng zlib cgif cJSON \
    utf8proc Lua; do
    grep -q "$name" share/doc/leadshot/copyright
done
bin/leadshot render -o figure.png
