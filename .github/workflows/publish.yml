# Tests every change. The main branch is then published to Pages, and a tag that starts with v becomes a release.
name: Test and publish

on:
  push:
    branches: [main]
    tags: ['v*']
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    # Debian 12, whose packages the scripts install. Ubuntu's browsers are snaps.
    container: rust:1.95-bookworm
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: mamba-org/setup-micromamba@v3
        with:
          init-shell: none
      # Firefox refuses to run as root in a home folder that is another user's.
      - run: HOME=/root scripts/test
      - name: Gather the site
        # The lesson looks for the page at ../dist/index.html.
        run: |
          mkdir -p site/dist site/examples
          cp dist/index.html site/
          cp dist/index.html site/dist/
          cp examples/lesson.html examples/lesson.js site/examples/
      - uses: actions/upload-artifact@v6
        with:
          name: site
          path: site
          if-no-files-found: error
          overwrite: true

  pages:
    needs: test
    if: github.ref == 'refs/heads/main'
    runs-on: ubuntu-latest
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/download-artifact@v7
        with:
          name: site
          path: site
      - uses: actions/upload-pages-artifact@v5
        with:
          # A run keeps the artifacts of its earlier attempts, and Pages refuses two of one name.
          name: pages-${{ github.run_attempt }}
          path: site
      - id: deploy
        uses: actions/deploy-pages@v5
        with:
          artifact_name: pages-${{ github.run_attempt }}

  release:
    needs: test
    if: startsWith(github.ref, 'refs/tags/v')
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          name: site
      - name: Attach the page to the release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          cp index.html heptagon.html
          gh release view "$GITHUB_REF_NAME" > /dev/null || gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes
          gh release upload "$GITHUB_REF_NAME" heptagon.html --clobber
