name: Release
on:
  push:
    tags: ['v*']
permissions:
  contents: read

jobs:
  package:
    strategy:
      matrix:
        include:
          - {kind: debian, files: build/*.deb}
          - {kind: portable, files: build/*.tar.xz}
          - {kind: windows, files: build-windows/relievo-*-windows-x64.*}
    runs-on: ubuntu-24.04
    container: debian:12
    steps:
      - run: apt-get update && apt-get install -y --no-install-recommends git ca-certificates
      - uses: actions/checkout@v4
      - name: The tag must be the project's version
        run: grep -F "project(Relievo VERSION ${GITHUB_REF_NAME#v} " CMakeLists.txt
      - run: ./dev package ${{ matrix.kind }}
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.kind }}
          path: ${{ matrix.files }}
          if-no-files-found: error

  publish:
    needs: package
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" ./relievo* --draft --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
