# How each bundled library is built. Read by build.sh, which provides the variables and the helpers.
# shellcheck shell=bash disable=SC2154

build_keep_thread_locals() {
    compile_archive keep_thread_locals "$here/keep_thread_locals.c"
}

build_qt() {
    unpack qt6-base/bookworm debian
    # This optional font database is only built with Direct2D.
    sed -i 's/QT_CONFIG(directwrite3)/0/' "$source/src/plugins/platforms/windows/qwindowsintegration.cpp"
    local unused=(network sql xml dbus concurrent printsupport vulkan freetype tabletevent graphicsview mdiarea
        wizard calendarwidget datetimeedit lcdnumber dial fontdialog fontcombobox columnview undoview pdf
        textodfwriter tuiotouch direct2d)
    local options=("${unused[@]/#/-DFEATURE_}")
    cmake_install "${options[@]/%/=OFF}" -DBUILD_SHARED_LIBS=ON -DQT_BUILD_{EXAMPLES,TESTS}=OFF \
        -DFEATURE_optimize_size=ON -DINPUT_opengl=desktop -DFEATURE_system_{zlib,png,jpeg}=OFF \
        -DCMAKE_SHARED_LINKER_FLAGS="-u __cxa_thread_atexit '$prefix/lib/libkeep_thread_locals.a'"
    keep_licence LICENSES/{LGPL-3.0-only,GPL-3.0-only}.txt debian/copyright
}

# These have no code to compile, so the system's serve. The last two licences are for the compiler's own DLLs.
build_headers() {
    local path package
    for path in include/{glm,stb,fast_float,utf8,utf8.h,utf8cpp,boost,tsl} share/cmake/glm lib/cmake/FastFloat; do
        mkdir -p "$prefix/${path%/*}"
        cp -rT "/usr/$path" "$prefix/$path"
    done
    for package in libglm-dev libstb-dev libfast-float-dev libutfcpp-dev libboost1.74-dev libfmt-dev robin-map-dev \
        gcc-mingw-w64-base mingw-w64-common; do
        library=$package keep_licence "/usr/share/doc/$package/copyright"
    done
}

# With minizip, which Debian takes out of Assimp's archive.
build_zlib() {
    unpack zlib/bookworm debian
    compile_archive z -DHAVE_UNISTD_H "$source"/*.c
    compile_archive minizip -I"$source" "$source"/contrib/minizip/{ioapi,unzip}.c
    cp "$source"/{zlib,zconf}.h "$source"/contrib/minizip/{ioapi,unzip}.h "$prefix/include"
    describe_package zlib -lz
    describe_package minizip "-lminizip -lz"
    keep_licence debian/copyright
}

build_deflate() {
    unpack libdeflate/bookworm debian
    compile_archive deflate -I"$source" "$source"/lib/{,x86/}*.c
    cp "$source/libdeflate.h" "$prefix/include"
    describe_package libdeflate -ldeflate
    keep_licence COPYING
}

build_epoxy() {
    unpack libepoxy/bookworm upstream
    local folder=$cache/$system/build/epoxy
    rm -rf "$folder"
    meson setup "$folder" "$source" --cross-file "$here/../windows/mingw.meson" --prefix "$prefix" --libdir lib \
        -Doptimization=1 -Ddebug=false -Dtests=false -Degl=no -Dglx=no -Dx11=false
    meson install -C "$folder" --quiet
    keep_licence COPYING
}

build_kissfft() {
    unpack kissfft/bookworm debian
    cmake_install -DKISSFFT_STATIC=ON -DKISSFFT_{TEST,TOOLS}=OFF -DCMAKE_INSTALL_INCLUDEDIR:STRING=include
    keep_licence debian/copyright
}

build_meshoptimizer() {
    unpack meshoptimizer/bookworm upstream
    cmake_install
    keep_licence LICENSE.md
}

build_webp() {
    unpack libwebp/bookworm debian
    cmake_install -DWEBP_BUILD_{ANIM_UTILS,CWEBP,DWEBP,GIF2WEBP,IMG2WEBP,VWEBP,WEBPINFO,WEBPMUX,EXTRAS}=OFF
    keep_licence COPYING PATENTS
}

build_zip() {
    unpack libzip/bookworm debian
    cmake_install -DBUILD_{TOOLS,REGRESS,EXAMPLES,DOC}=OFF -DENABLE_{BZIP2,LZMA,WINDOWS_CRYPTO}=OFF
    describe_package libzip "-lzip -lz"
    keep_licence LICENSE
}

build_yaml() {
    unpack yaml-cpp/bookworm debian
    cmake_install -DYAML_CPP_BUILD_{TESTS,TOOLS,CONTRIB}=OFF -DCMAKE_INSTALL_DATADIR=lib
    keep_licence LICENSE
}

build_draco() {
    unpack draco/bookworm debian
    cmake_install -DDRACO_JS_GLUE=OFF -DCMAKE_CXX_FLAGS_RELEASE="-O1 -DNDEBUG -w"
    keep_licence LICENSE
}

# glTF has a reader of our own, and the rest of Assimp's forty formats are not ones that artists export.
build_assimp() {
    unpack assimp/bookworm debian
    sed -i '/res\/assimp.rc/d' "$source/code/CMakeLists.txt" # not in Debian's archive
    cmake_install -DBUILD_SHARED_LIBS=ON -DASSIMP_NO_EXPORT=ON -DASSIMP_WARNINGS_AS_ERRORS=OFF \
        -DASSIMP_BUILD_{TESTS,ASSIMP_TOOLS,ZLIB,DRACO,ALL_IMPORTERS_BY_DEFAULT}=OFF \
        -DASSIMP_BUILD_{FBX,OBJ,COLLADA,PLY,STL,3DS}_IMPORTER=ON -DCMAKE_CXX_STANDARD_LIBRARIES="-L$prefix/lib -lz"
    keep_licence debian/copyright
}

# Only triangles and SSE, which is a twentieth of Debian's build. GCC does not align the stack for AVX on Windows.
build_embree() {
    unpack embree/bookworm upstream
    # It takes every compiler for Windows to be Microsoft's.
    sed -i 's/^IF (WIN32)\s*$/IF (MSVC)/' "$source/CMakeLists.txt"
    sed -i '/embree\.rc/d' "$source/kernels/CMakeLists.txt"
    touch "$source/readme.pdf" # not in Debian's archive
    cmake_install -DEMBREE_STATIC_LIB=ON -DEMBREE_TASKING_SYSTEM=INTERNAL -DEMBREE_MAX_ISA=NONE \
        -DEMBREE_ISA_SSE2=ON -DEMBREE_ISA_{SSE42,AVX,AVX2,AVX512}=OFF \
        -DEMBREE_{ISPC_SUPPORT,TUTORIALS,FILTER_FUNCTION}=OFF \
        -DEMBREE_GEOMETRY_{QUAD,CURVE,SUBDIVISION,USER,INSTANCE,GRID,POINT}=OFF
    keep_licence LICENSE.txt
}

build_jpeg() {
    unpack libjpeg-turbo/bookworm debian
    cmake_install -DENABLE_SHARED=OFF -DWITH_{TURBOJPEG,SIMD}=OFF
    keep_licence LICENSE.md README.ijg
}

build_tiff() {
    unpack tiff/bookworm debian
    cmake_install -Dtiff-{tools,tests,contrib,docs}=OFF -D{cxx,webp,libdeflate}=OFF
    keep_licence LICENSE.md
}

build_imath() {
    unpack imath/bookworm debian
    cmake_install
    keep_licence LICENSE.md
}

build_openexr() {
    unpack openexr/bookworm debian
    cmake_install -DOPENEXR_{BUILD_TOOLS,INSTALL_TOOLS,INSTALL_EXAMPLES}=OFF
    keep_licence LICENSE.md
}

build_boost_thread() {
    unpack boost1.74/bookworm upstream
    compile_archive boost_thread -I"$prefix/include" -DBOOST_THREAD_BUILD_LIB \
        "$source"/libs/thread/src/{future,win32/{thread,thread_primitives,tss_pe}}.cpp
    local unused
    for unused in chrono date_time atomic; do # CMake asks for them
        x86_64-w64-mingw32-ar rc "$prefix/lib/libboost_$unused.a"
    done
}

# Debian 13's, whose source builds with MinGW as it is. Only the formats of our module, and without the files that
# they do not call.
build_oiio() {
    unpack openimageio/trixie upstream
    local formats=(BMP CINEON DPX FITS HDR ICO IFF NULL PNG PNM RLA SGI SOFTIMAGE TARGA TERM WEBP ZFILE GIF)
    local packages=(PNG Freetype OpenColorIO OpenCV TBB DCMTK FFmpeg GIF Libheif LibRaw OpenJPEG OpenVDB Ptex WebP
        R3DSDK Nuke BZip2 QT PYTHON)
    local options=("${formats[@]/#/-DENABLE_}" "${packages[@]/#/-DUSE_}")
    sed -i -E '/^ +(imagebufalgo_(deep|mad|minmaxchan)|maketexture|printinfo)\.cpp/d' \
        "$source/src/libOpenImageIO/CMakeLists.txt"
    # It swaps the bytes after a run-length coded row, outside its buffer. ModuleCodec.cpp swaps the row itself.
    sed -i -E 's/swap_endian\(\(uint(16|32)_t\*\)dst, [^)]*\)//' "$source/src/psd.imageio/psdinput.cpp"
    mkdir -p "$source/ext/fmt/include" # where it would otherwise download its own
    cp -rp /usr/include/fmt "$source/ext/fmt/include"
    cmake_install "${options[@]/%/=OFF}" -DBUILD_FMT_FORCE=ON -DBUILD_MISSING_ROBINMAP=OFF \
        -DCMAKE_CXX_STANDARD=17 -DCMAKE_CXX_FLAGS_RELEASE="-Os -DNDEBUG -w" \
        -D{OIIO_BUILD_{TOOLS,TESTS},BUILD_DOCS,INSTALL_{DOCS,FONTS},STOP_ON_WARNING,USE_CCACHE}=OFF \
        -DOIIO_DISABLE_BOOST_STACKTRACE=ON -DUSE_STD_FILESYSTEM=ON
    local needed=(OpenImageIO{,_Util} {OpenEXR,OpenEXRCore,IlmThread,Iex,Imath}-3_1 tiff jpeg z boost_thread)
    [[ $system != windows ]] || needed+=(keep_thread_locals)
    describe_package OpenImageIO "${needed[*]/#/-l}" -DOIIO_STATIC_DEFINE
    keep_licence LICENSE.md THIRD-PARTY.md
}

linux_libraries() {
    echo embree oiio
}

windows_libraries() {
    echo keep_thread_locals qt headers zlib deflate epoxy kissfft meshoptimizer webp zip yaml draco assimp embree \
        jpeg tiff imath openexr boost_thread oiio
}
