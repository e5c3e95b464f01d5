#!/usr/bin/env bash
# Packs a build, with the libraries that a bare system lacks, into BUILD/relievo-VERSION-linux-x64.tar.xz.
# LIBRARIES is what installer/libraries/build.sh has made.
set -euo pipefail
build=$1 libraries=$2
root=$(cd "$(dirname "$0")/../.." && pwd)
name=relievo-$("$build/bin/relievo-cli" --version | cut -d' ' -f2)-linux-x64
tree=$build/portable/$name
licences=$tree/share/doc/relievo/licences

# The graphics driver loads these too, so they must be the system's own, however new that is.
system_libraries='^(ld-linux.*|lib(c|m|dl|rt|pthread|stdc\+\+|gcc_s|z|zstd|lzma|expat|bsd|md|GL|GLX|EGL|OpenGL|GLdispatch'
system_libraries+='|X11|X11-xcb|Xau|Xdmcp|xcb|xcb-(glx|randr|shm|sync|xfixes)))\.so'

# Copies a file of one of the system's packages, and that package's licence.
bundle() {
    local package
    package=$(dpkg-query --search "*/$(basename "$(realpath "$1")")" | sed -n '1s/[:,].*//p')
    install -D -m 644 "$1" "$2"
    install -D -m 644 "/usr/share/doc/$package/copyright" "$licences/$package.txt"
}

install_lean_modules() {
    PKG_CONFIG_PATH=$libraries/lib/pkgconfig cmake -S "$root" -B "$build/portable/modules" -G Ninja --log-level=WARNING \
        -DCMAKE_BUILD_TYPE=Release -DRELIEVO_TESTS=OFF -DCMAKE_PREFIX_PATH="$libraries" \
        -DCMAKE_MODULE_LINKER_FLAGS=-Wl,--no-undefined,--exclude-libs,ALL
    cmake --build "$build/portable/modules" --target relievo_images relievo_rays
    install --strip -m 644 "$build"/portable/modules/lib/relievo/*.so "$tree/lib/relievo"
    install -D -m 644 -t "$licences" "$libraries"/licences/* "$root/installer/libraries/SOURCES.txt"
}

bundle_qt_plugins() {
    local plugin
    for plugin in platforms/libqxcb xcbglintegrations/libqxcb-{glx,egl}-integration imageformats/libq{jpeg,gif} \
        platforminputcontexts/lib{compose,ibus}platforminputcontextplugin; do
        bundle "$(qmake6 -query QT_INSTALL_PLUGINS)/$plugin.so" "$tree/lib/plugins/$plugin.so"
    done
    printf '[Paths]\nPrefix = ../lib\nPlugins = plugins\n' >"$tree/bin/qt.conf"
}

bundle_libraries() {
    local soname path
    while read -r soname path; do
        [[ $soname =~ $system_libraries ]] || bundle "$path" "$tree/lib/$soname"
    done < <(ldd "$tree"/bin/relievo* "$tree"/lib/{relievo,plugins/*}/*.so | awk '$2 == "=>" {print $1, $3}' | sort -u)
}

# Of ICU's 30 MB of data, Qt uses only the rules for sorting names.
trim_icu_data() {
    local library symbol folder=$build/portable/icu
    library=$(echo "$tree"/lib/libicudata.so.*)
    symbol=icudt${library##*.}
    mkdir -p "$folder"
    objcopy -O binary --only-section .rodata "$library" "$folder/${symbol}l.dat"
    icupkg --list "$folder/${symbol}l.dat" | grep -Ev '^coll/|\.(icu|nrm)$' >"$folder/unused.txt"
    icupkg --remove "$folder/unused.txt" --ignore-deps "$folder/${symbol}l.dat"
    PATH=$PATH:/usr/sbin genccode --quiet --assembly gcc --entrypoint "$symbol" --destdir "$folder" "$folder/${symbol}l.dat"
    g++ -shared -nostdlib -Wl,-soname,"${library##*/}" -o "$library" "$folder"/*.[sS]
}

rm -rf "$tree"
cmake --install "$build" --prefix "$tree" --strip >/dev/null
rm -r "$tree"/share/{applications,thumbnailers,mime,metainfo} # they serve only where a package installs them
install_lean_modules
bundle_qt_plugins
bundle_libraries
trim_icu_data
bundle /usr/share/fonts/truetype/dejavu/DejaVuSans.ttf "$tree/share/relievo/fonts/DejaVuSans.ttf"
for package in libfmt-dev robin-map-dev; do # compiled into OpenImageIO
    install -m 644 "/usr/share/doc/$package/copyright" "$licences/$package.txt"
done
install -m 644 -t "$licences" /usr/share/common-licenses/{Apache-2.0,CC0-1.0,GPL-2,GPL-3,LGPL-2,LGPL-2.1,LGPL-3,MPL-1.1}
for file in "$tree"/bin/relievo* "$tree"/lib/*.so.* "$tree"/lib/{relievo,plugins/*}/*.so; do
    patchelf --set-rpath "\$ORIGIN/$(realpath --relative-to "${file%/*}" "$tree/lib")" "$file"
done
tar --create --directory "$build/portable" --owner 0 --group 0 "$name" | xz --x86 --lzma2=preset=9 >"$tree.tar.xz"
mv "$tree.tar.xz" "$build"
echo "Wrote $build/$name.tar.xz"
