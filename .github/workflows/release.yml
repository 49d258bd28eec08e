name: Release

# A tag drafts a release. A run by hand only builds the archives and tries them.
on:
  push:
    tags: ["v[0-9]+.[0-9]+.[0-9]+*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        # A Linux binary needs the glibc that it was built on, so these runners are the oldest.
        include:
          - { os: linux, arch: amd64, cc: gcc, runner: ubuntu-22.04 }
          - { os: linux, arch: arm64, cc: gcc, runner: ubuntu-22.04-arm }
          - { os: darwin, arch: amd64, cc: clang, runner: macos-15 }
          - { os: darwin, arch: arm64, cc: clang, runner: macos-15 }
          - { os: windows, arch: amd64, cc: x86_64-w64-mingw32-gcc, runner: ubuntu-24.04 }
    runs-on: ${{ matrix.runner }}
    steps:
      - uses: actions/checkout@v6
        with:
          fetch-depth: 0 # the version comes from the tags
      - uses: actions/setup-go@v6
        with:
          go-version-file: go.mod
          cache: false
      - if: matrix.os == 'windows'
        run: sudo apt-get update -q && sudo apt-get install -qy gcc-mingw-w64-x86-64-win32
      - run: make dist
        env:
          GOOS: ${{ matrix.os }}
          GOARCH: ${{ matrix.arch }}
          CC: ${{ matrix.cc }}
          MACOSX_DEPLOYMENT_TARGET: "12.0"
      - uses: actions/upload-artifact@v6
        with:
          name: ${{ matrix.os }}_${{ matrix.arch }}
          path: dist/*.tar.gz
          if-no-files-found: error

  try:
    needs: build
    strategy:
      fail-fast: false
      matrix:
        include:
          - { target: linux_amd64, program: omm, runner: ubuntu-24.04 }
          - { target: linux_arm64, program: omm, runner: ubuntu-24.04-arm }
          - { target: darwin_amd64, program: omm, runner: macos-15-intel }
          - { target: darwin_arm64, program: omm, runner: macos-15 }
          - { target: windows_amd64, program: omm.exe, runner: windows-2025 }
    runs-on: ${{ matrix.runner }}
    steps:
      - uses: actions/checkout@v6
      - uses: actions/download-artifact@v7
        with:
          name: ${{ matrix.target }}
          path: dist
      - shell: bash
        env:
          PROGRAM: ${{ matrix.program }}
        run: |
          tar -C dist -xzf dist/*.tar.gz
          .ci/smoke "$PWD/dist/$PROGRAM"

  draft:
    if: github.ref_type == 'tag'
    needs: try
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          merge-multiple: true
      - env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sha256sum omm_*.tar.gz >checksums.txt
          gh release create "$GITHUB_REF_NAME" --draft --verify-tag --generate-notes omm_*.tar.gz checksums.txt
