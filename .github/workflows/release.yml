name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  dist:
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - name: Install the pinned toolchain
        run: rustup toolchain install
      # Nothing is released that has not passed.
      - run: bash .ci/run
      - run: cargo xtask dist
      - name: Gather the ROMs, the page and the manual
        run: |
          mkdir assets
          cd target/dist
          mv frontier-link.gba frontier-link-mb.gba frontier-link.html ../../assets
          zip -r ../../assets/manual.zip . -x frontier SHA256SUMS
      - uses: actions/upload-artifact@v4
        with:
          name: release-dist
          path: assets
          if-no-files-found: error
      - uses: actions/upload-pages-artifact@v3
        with:
          path: target/web

  command:
    strategy:
      matrix:
        include:
          # Linked statically, so that it runs on any distribution.
          - { name: linux-x86_64, os: ubuntu-24.04, target: x86_64-unknown-linux-musl }
          - { name: macos-arm64, os: macos-15, target: aarch64-apple-darwin }
          - { name: macos-x86_64, os: macos-15, target: x86_64-apple-darwin }
          - { name: windows-x86_64, os: windows-2025, target: x86_64-pc-windows-msvc }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    defaults:
      run:
        shell: bash
    env:
      NAME: frontier-${{ matrix.name }}
      TARGET: ${{ matrix.target }}
    steps:
      - uses: actions/checkout@v4
      - name: Install the pinned toolchain
        run: |
          rustup toolchain install
          rustup target add "$TARGET"
      - run: cargo build --locked --release --package frontier-cli --target "$TARGET"
      # A bare download would lose its permission to run.
      - name: Pack it
        run: |
          mkdir assets
          if [[ $RUNNER_OS == Windows ]]; then
            7z a "assets/$NAME.zip" LICENSE "./target/$TARGET/release/frontier.exe"
          else
            tar -czf "assets/$NAME.tar.gz" LICENSE -C "target/$TARGET/release" frontier
          fi
      - uses: actions/upload-artifact@v4
        with:
          name: release-${{ matrix.name }}
          path: assets
          if-no-files-found: error

  release:
    needs: [dist, command]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          pattern: release-*
          merge-multiple: true
      - name: Attach everything to the tag
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sha256sum -- * > "$RUNNER_TEMP/SHA256SUMS"
          gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes ./* "$RUNNER_TEMP/SHA256SUMS"

  page:
    needs: release
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.publish.outputs.page_url }}
    steps:
      - id: publish
        uses: actions/deploy-pages@v4
