name: Build
on: [push, pull_request]
permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-24.04
    container: debian:12
    steps:
      - run: apt-get update && apt-get install -y --no-install-recommends git ca-certificates
      - uses: actions/checkout@v4
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: .ci/run
      - run: ./dev package
      - uses: actions/upload-artifact@v4
        with:
          name: debian
          path: build/*.deb
          if-no-files-found: error

  sanitizers:
    runs-on: ubuntu-24.04
    container: debian:12
    steps:
      - run: apt-get update && apt-get install -y --no-install-recommends git ca-certificates
      - uses: actions/checkout@v4
      - run: ./dev sanitize
      # A batch hides a missing include, which a build file by file shows.
      - run: cmake --preset debug && cmake --build --preset debug

  windows-and-macos:
    strategy:
      fail-fast: false
      matrix:
        include:
          - {runner: windows-2022, preset: windows, package: exe}
          - {runner: macos-15, preset: macos, package: dmg}
    runs-on: ${{ matrix.runner }}
    defaults:
      run:
        shell: bash
    env:
      VCPKG_ROOT: ${{ github.workspace }}/vcpkg
      VCPKG_BINARY_SOURCES: clear;files,${{ github.workspace }}/vcpkg-cache,readwrite
    steps:
      - uses: actions/checkout@v4
      - uses: actions/checkout@v4
        with:
          repository: microsoft/vcpkg
          path: vcpkg
      - uses: actions/cache@v4
        with:
          path: vcpkg-cache
          key: vcpkg-${{ matrix.preset }}-${{ github.run_id }}
          restore-keys: vcpkg-${{ matrix.preset }}-
      - uses: jurplel/install-qt-action@v4
        with:
          version: 6.10.*
          cache: true
      - uses: ilammy/msvc-dev-cmd@v1
        if: runner.os == 'Windows'
      - run: cmake --preset ${{ matrix.preset }}
      - run: cmake --build --preset ${{ matrix.preset }}
      # The tests that draw are left out, because these runners promise no OpenGL 3.3.
      - run: ctest --preset ${{ matrix.preset }} --tests-regex '^(materials|mesh)_tests$'
      - run: cpack --config build/CPackConfig.cmake
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.preset }}
          path: build/Relievo-*.${{ matrix.package }}
          if-no-files-found: error
