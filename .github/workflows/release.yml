name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: windows-latest, target: x86_64-pc-windows-msvc, suffix: .exe }
          - { os: macos-latest, target: aarch64-apple-darwin }
          - { os: macos-latest, target: x86_64-apple-darwin }
          - { os: ubuntu-latest, target: x86_64-unknown-linux-gnu }
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    env:
      # School computers often lack the Visual C++ runtime, or have an old C library.
      CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUSTFLAGS: -C target-feature=+crt-static
      CARGO_TARGET_X86_64_UNKNOWN_LINUX_GNU_RUSTFLAGS: -C target-feature=+crt-static
    steps:
      - uses: actions/checkout@v4
      - run: rustup target add ${{ matrix.target }}
      - run: cargo build --release --locked --target ${{ matrix.target }}
      - name: Gather the program, its manual and its licences
        run: |
          mkdir ludoffice
          cp target/${{ matrix.target }}/release/ludoffice${{ matrix.suffix }} ludoffice
          cp -R README*.md docs samples LICENSE-* templates/fonts/OFL.txt ludoffice
      - name: Make, pack and check on Cyrillic paths
        if: matrix.target != 'x86_64-apple-darwin'
        run: .ci/try-program "$PWD/ludoffice/ludoffice${{ matrix.suffix }}"
      - run: 7z a ludoffice-${{ matrix.target }}.zip ludoffice
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.target }}
          path: ludoffice-*.zip

  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --generate-notes ludoffice-*.zip
        env:
          GH_TOKEN: ${{ github.token }}
