# Publishes the default branch to GitHub Pages. Other branches get a preview to download.
#
# Before the first run, in this repository's settings:
# - under Pages, set the source to "GitHub Actions";
# - under Secrets and variables, Actions, Variables, set GRIDSITE_REPOSITORY to the git URL of gridsite's source.
name: Gallery

on:
  push:
  workflow_dispatch:

concurrency:
  group: gallery-${{ github.ref }}

env:
  GRIDSITE_REPOSITORY: ${{ vars.GRIDSITE_REPOSITORY }}
  GRIDSITE_REF: HEAD # or a tag, or a whole commit hash, to stay on one version

jobs:
  build:
    runs-on: ubuntu-latest
    container: swift:6.3-bookworm
    permissions:
      contents: read
      pages: read
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v6

      - name: Fetch gridsite
        id: source
        run: |
          : "${GRIDSITE_REPOSITORY:?set this variable to the git URL of gridsite, in the repository settings}"
          git init --quiet .gridsite/source
          git -C .gridsite/source fetch --quiet --depth 1 "$GRIDSITE_REPOSITORY" "$GRIDSITE_REF"
          git -C .gridsite/source checkout --quiet FETCH_HEAD
          echo "revision=$(git -C .gridsite/source rev-parse HEAD)" >> "$GITHUB_OUTPUT"

      - name: Cache gridsite
        uses: actions/cache@v5
        with:
          path: .gridsite/package
          key: gridsite-package-${{ steps.source.outputs.revision }}

      - name: Cache rendered pictures
        uses: actions/cache@v5
        with:
          path: .gridsite/cache
          key: gridsite-pictures-${{ github.sha }}
          restore-keys: gridsite-pictures-

      - name: Install gridsite
        run: |
          export DEBIAN_FRONTEND=noninteractive
          apt-get update -qq
          if [ ! -d .gridsite/package ]; then
            apt-get install -y -qq --no-install-recommends make
            make -C .gridsite/source package PACKAGE_FOLDER=../package
          fi
          apt-get install -y -qq --no-install-recommends ./.gridsite/package/*.deb ffmpeg

      - name: Find the site's address
        id: pages
        if: github.ref_name == github.event.repository.default_branch
        uses: actions/configure-pages@v6

      - name: Build the site
        if: steps.pages.outcome == 'success'
        env:
          BASE_URL: ${{ steps.pages.outputs.base_url }}
        run: gridsite build --cache .gridsite/cache --base-url "$BASE_URL"

      - name: Upload the site
        if: steps.pages.outcome == 'success'
        uses: actions/upload-pages-artifact@v5
        with:
          path: public
          include-hidden-files: true # such as static/.well-known

      - name: Build a preview
        if: steps.pages.outcome == 'skipped'
        run: |
          gridsite check --format github
          gridsite build --cache .gridsite/cache --preview

      - name: Upload the preview
        if: steps.pages.outcome == 'skipped'
        uses: actions/upload-artifact@v7
        with:
          name: preview
          path: public
          retention-days: 7

  deploy:
    if: github.ref_name == github.event.repository.default_branch
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
