# Sourced by the other scripts: installing what is missing, and building. Everything here
# writes to standard error, which leaves standard output to the program.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
cores=$(getconf _NPROCESSORS_ONLN)
# nproc knows about a container's share of the machine.
if command -v nproc >/dev/null; then cores=$(nproc); fi

BUILD_PACKAGES=(gcc libc6-dev make cmake pkg-config libsdl2-dev libsdl2-ttf-dev libcairo2-dev
    libfreetype-dev libpng-dev zlib1g-dev libcgif-dev libcjson-dev libutf8proc-dev liblua5.4-dev
    libgl1-mesa-dri)
TEST_PACKAGES=(libcmocka-dev xvfb xauth xdotool poppler-utils librsvg2-bin gettext jq)

name_packages() {
    cat >&2 <<'END'
Something that leadshot needs is missing, and there is no apt here to install it. Install a C
compiler, CMake, pkg-config, SDL2, SDL2_ttf, cairo, FreeType, libpng, zlib, cgif, cJSON,
utf8proc, Lua 5.4 and Perl; the tests also need cmocka, poppler, librsvg, gettext and jq.
  Homebrew: brew install cmake pkgconf sdl2 sdl2_ttf cairo freetype libpng cgif cjson utf8proc \
              lua@5.4 cmocka poppler librsvg gettext jq
  MSYS2:    pacman -S mingw-w64-ucrt-x86_64-{gcc,cmake,ninja,pkgconf,SDL2,SDL2_ttf,cairo} \
              mingw-w64-ucrt-x86_64-{freetype,libpng,zlib,cgif,cjson,libutf8proc,lua} perl
END
}

# By any of the names that CMakeLists.txt tries.
has_lua() {
    local name
    for name in lua5.4 lua-5.4 lua54 "lua >= 5.4"; do
        if pkg-config --exists "$name"; then return; fi
    done
    return 1
}

# install_missing DEBIAN_PACKAGE...
install_missing() {
    if ! command -v apt-get >/dev/null; then
        local modules=(sdl2 SDL2_ttf cairo freetype2 libpng zlib cgif libcjson libutf8proc)
        if [[ " $* " == *" libcmocka-dev "* ]]; then modules+=(cmocka); fi
        if command -v cmake >/dev/null && pkg-config --exists "${modules[@]}" 2>/dev/null &&
            has_lua; then
            return
        fi
        name_packages
        exit 1
    fi
    local installed package missing=()
    installed=$(dpkg-query -W -f '${db:Status-Status} ${Package}\n' "$@" 2>/dev/null || true)
    for package; do
        grep -qxF "installed $package" <<<"$installed" || missing+=("$package")
    done
    if ((${#missing[@]} == 0)); then return; fi

    echo "Installing ${missing[*]}" >&2
    apt_update
    quietly apt_get install -y --no-install-recommends "${missing[@]}"
}

# The tools of src/tests/ports/package.json.
install_node_modules() {
    local folder=$root/src/tests/ports
    command -v npm >/dev/null || install_missing npm
    [[ $folder/node_modules/.package-lock.json -nt $folder/package-lock.json ]] ||
        quietly npm ci --prefix "$folder" --ignore-scripts
}

apt_get() {
    local apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=300)
    if ((EUID != 0)); then apt=(sudo "${apt[@]}"); fi
    "${apt[@]}" "$@"
}

# One unreachable source fails the update, though the packages may well be in another.
apt_update() {
    apt_get update >&2 </dev/null || true
}

# Shows a command's output only if it fails.
quietly() {
    local output
    output=$("$@" 2>&1 </dev/null) || {
        echo "$output" >&2
        return 1
    }
}
