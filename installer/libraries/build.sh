#!/usr/bin/env bash
# Builds the libraries that a download bundles, from Debian's source archives, into CACHE/SYSTEM/libraries.
# It can be stopped and run again: a library is skipped once its recipe, as it is now written, has succeeded.
set -euo pipefail
if (($# < 2)); then
    echo "Usage: $0 windows|linux CACHE [LIBRARY...]" >&2
    exit 2
fi
here=$(cd "$(dirname "$0")" && pwd)
system=$1 cache=$2
shift 2
export RELIEVO_LIBRARIES=$cache/$system/libraries
prefix=$RELIEVO_LIBRARIES
mkdir -p "$prefix"/{include,lib/pkgconfig,licences} "$cache"/{apt/lists/partial,sources} "$cache/$system/done"

# Runs apt-get on a list of sources of our own, so it needs no root. It uses the system's mirror.
apt_sources() {
    local options=(-qq -o "Dir::Etc::SourceList=$cache/apt/sources.list" -o Dir::Etc::SourceParts=-
        -o "Dir::State::Lists=$cache/apt/lists" -o "Dir::Cache=$cache/apt" -o "APT::Sandbox::User=$(id -un)")
    local mirror suite
    if [[ -z ${has_source_lists:-} ]]; then
        # shellcheck disable=SC2016 # apt expands it
        mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | sed -n 1p)
        for suite in bookworm trixie; do
            echo "deb-src [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $mirror $suite main"
        done >"$cache/apt/sources.list"
        apt-get "${options[@]}" update
        has_source_lists=1
    fi
    apt-get "${options[@]}" "$@"
}

# unpack PACKAGE/SUITE debian|upstream: with Debian's fixes, or as its makers released it. Sets $source.
unpack() {
    source=$cache/sources/${1%/*}
    [[ ! -d $source ]] || return 0
    rm -rf "$source.part"
    mkdir "$source.part"
    cd "$source.part"
    if [[ $2 == debian ]]; then
        apt_sources source --only-source --download-only "$1"
        dpkg-source --no-check -q -x ./*.dsc tree
    else
        apt_sources source --only-source --download-only --tar-only "$1"
        mkdir tree
        tar -xf ./*.orig.tar.* --exclude '*.asc' --strip-components=1 -C tree
    fi
    cd "$cache"
    mv "$source.part/tree" "$source"
    rm -rf "$source.part"
}

# Builds and installs $source. Static unless the options say otherwise, so that unused code is left out.
cmake_install() {
    local folder=$cache/$system/build/$library cross=()
    [[ $system != windows ]] || cross=(--toolchain "$here/../windows/mingw.cmake")
    cmake -S "$source" -B "$folder" -G Ninja "${cross[@]}" -Wno-dev --log-level=WARNING \
        -DCMAKE_BUILD_TYPE=Release -DCMAKE_{C,CXX}_FLAGS_RELEASE="-O2 -DNDEBUG -w" \
        -DCMAKE_INSTALL_PREFIX="$prefix" -DCMAKE_INSTALL_LIBDIR:STRING=lib -DCMAKE_PREFIX_PATH="$prefix" \
        -DCMAKE_POSITION_INDEPENDENT_CODE=ON -DCMAKE_INSTALL_MESSAGE=NEVER \
        -DBUILD_SHARED_LIBS=OFF -DBUILD_TESTING=OFF "$@"
    cmake --build "$folder" --parallel "$(nproc)" --target install
}

# compile_archive NAME ARGUMENT...: for the few files of a library that has no CMake build. Windows only.
compile_archive() {
    local folder=$cache/$system/build/$1
    mkdir -p "$folder"
    (cd "$folder" && x86_64-w64-mingw32-gcc-posix -O2 -w -c "${@:2}")
    x86_64-w64-mingw32-ar rcs "$prefix/lib/lib$1.a" "$folder"/*.o
}

# describe_package NAME LIBRARIES [FLAGS]: tells pkg-config of a static library and all that it needs.
describe_package() {
    printf '%s\n' "Name: $1" "Description: $1" "Version: 0" "Libs: -L${prefix// /\\ }/lib $2" \
        "Cflags: -I${prefix// /\\ }/include ${3:-}" >"$prefix/lib/pkgconfig/$1.pc"
}

# Keeps the named files, which are in $source or have full paths, as this library's licence.
keep_licence() {
    (cd "${source:-/}" && tail --verbose -n +1 "$@") >"$prefix/licences/$library.txt"
}

# shellcheck source=installer/libraries/recipes.sh
. "$here/recipes.sh"
(($#)) || mapfile -t libraries < <("${system}_libraries" | tr ' ' '\n')
for library in "${libraries[@]}" "$@"; do
    recipe=$(declare -f "build_$library")
    [[ $(cat "$cache/$system/done/$library" 2>/dev/null) != "$recipe" ]] || continue
    echo "Building $library for $system"
    "build_$library"
    echo "$recipe" >"$cache/$system/done/$library"
done
