# Sourced after prepare.sh: builds the libraries of sources.txt for another system, once, in the
# user's cache folder.

ports=$root/src/scripts/ports
cache=${XDG_CACHE_HOME:-$HOME/.cache}/leadshot
PORT_PACKAGES=(cmake ninja-build patch xz-utils bzip2)

digest() { cat "$@" | sha256sum | cut -c1-12; }

# apt's own mirror of Debian. Ubuntu's apt knows none, and nor does that of a new container.
debian_mirror() {
    local mirror
    mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' 'Identifier: Packages' |
        sed -n 1p)
    echo "${mirror:-http://deb.debian.org/debian}"
}

# unpack_sources FOLDER
unpack_sources() {
    local mirror name file sum archive patch
    echo "Fetching the libraries' sources" >&2
    mirror=${DEBIAN_MIRROR:-$(debian_mirror)}
    rm -rf "$1.part"
    while read -r name file sum; do
        archive=$1.part/${file##*/}
        mkdir -p "$1.part/$name"
        quietly /usr/lib/apt/apt-helper download-file "${mirror%/}/pool/main/$file" "$archive" \
            "SHA256:$sum"
        if [[ $file == *.debian.tar.* ]]; then
            tar -xf "$archive" -C "$1.part/$name"
            while read -r patch _; do
                quietly patch -d "$1.part/$name" -p1 -i "debian/patches/$patch"
            done < <(grep '^[^#]' "$1.part/$name/debian/patches/series")
        else
            tar -xf "$archive" -C "$1.part/$name" --strip-components=1
        fi
        rm "$archive"
    done < <(grep -v '^#' "$ports/sources.txt")
    mv "$1.part" "$1"
}

# build_port NAME TOOLCHAIN_FILE [CMAKE_ARGUMENT...]: builds leadshot in build-NAME/.
build_port() {
    local name=$1 sources libraries
    local configure=(cmake -G Ninja -DCMAKE_TOOLCHAIN_FILE="$2")
    sources=$cache/sources-$(digest "$ports/sources.txt")
    libraries=$cache/$name-$(digest "$ports/sources.txt" "$ports/CMakeLists.txt")
    [[ -d $sources ]] || unpack_sources "$sources"
    if [[ ! -f $libraries/built ]]; then
        echo "Building the libraries, which takes a few minutes, once" >&2
        quietly "${configure[@]}" -S "$ports" -B "$libraries/work" -DSOURCES="$sources"
        quietly cmake --build "$libraries/work" --parallel "$cores"
        rm -rf "$libraries/work"
        touch "$libraries/built"
    fi
    echo "Building leadshot in build-$name" >&2
    quietly "${configure[@]}" -S "$root" -B "$root/build-$name" \
        -DLEADSHOT_LIBRARIES="$libraries" -DLEADSHOT_LIBRARY_SOURCES="$sources" "${@:3}"
    quietly cmake --build "$root/build-$name" --parallel "$cores"
}
