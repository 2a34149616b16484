# Pushing a tag such as v0.2.0 builds the web page and a binary for each platform, drafts a release
# with them, and publishes the page.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  build:
    strategy:
      matrix:
        include:
          - { runner: ubuntu-latest, target: x86_64-unknown-linux-musl, binary: dungeon }
          - { runner: macos-latest, target: aarch64-apple-darwin, binary: dungeon }
          - { runner: macos-latest, target: x86_64-apple-darwin, binary: dungeon }
          - { runner: windows-latest, target: x86_64-pc-windows-msvc, binary: dungeon.exe }
    runs-on: ${{ matrix.runner }}
    defaults:
      run:
        shell: bash
    env:
      TARGET: ${{ matrix.target }}
      BINARY: ${{ matrix.binary }}
      # So that a student's Windows needs no Visual C++ runtime.
      CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUSTFLAGS: -C target-feature=+crt-static
    steps:
      - uses: actions/checkout@v6
      - run: rustup target add "$TARGET"
      - run: cargo build --locked --profile dist --target "$TARGET"
      - name: Check that it runs
        if: matrix.target != 'x86_64-apple-darwin'
        run: test "$("target/$TARGET/dist/$BINARY" solve leetcode)" = 7
      - name: Pack
        run: |
          mkdir dist
          cp "target/$TARGET/dist/$BINARY" .
          if [[ $RUNNER_OS == Windows ]]; then
            7z a "dist/dungeon-$TARGET.zip" "$BINARY" README.md README.zh.md
          else
            tar czf "dist/dungeon-$TARGET.tar.gz" "$BINARY" README.md README.zh.md
          fi
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.target }}
          path: dist/*

  page:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
      - run: web/build
      - uses: actions/upload-artifact@v7
        with:
          name: page
          path: web/dist/dungeon.html
      - run: install -D web/dist/dungeon.html site/index.html
      - uses: actions/upload-pages-artifact@v5
        with:
          path: site

  publish:
    needs: page
    runs-on: ubuntu-latest
    permissions:
      id-token: write
      pages: write
    environment: github-pages
    steps:
      - uses: actions/deploy-pages@v5

  release:
    needs: [build, page]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          path: dist
          pattern: "!github-pages"
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" dist/* --draft --generate-notes --repo "$GITHUB_REPOSITORY"
        env:
          GH_TOKEN: ${{ github.token }}
