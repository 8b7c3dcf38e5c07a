name: Test and publish

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

# Runs of one branch take turns, so that they publish in order.
concurrency: ${{ github.workflow }}-${{ github.ref }}

jobs:
  test:
    # The image has rustup, Chrome and Firefox. build.sh installs the rest.
    runs-on: ubuntu-latest
    timeout-minutes: 45
    env:
      # Pinned, because a new release's lints would otherwise stop the page from being published.
      RUSTUP_TOOLCHAIN: 1.95.0
    steps:
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --component rustfmt,clippy
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 22
          cache: npm
      - uses: actions/cache@v5
        with:
          path: |
            ~/.cache/invariant-lab
            ~/.cargo/registry
            target
          key: ${{ runner.os }}-${{ hashFiles('Cargo.lock', 'scripts/setup.sh') }}
          restore-keys: ${{ runner.os }}-
      - run: ./build.sh test
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist

  # In the repository's settings, the source of Pages must be "GitHub Actions".
  publish:
    if: github.event_name != 'pull_request' && github.ref == 'refs/heads/main'
    needs: test
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      contents: read
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      # An old run can be started again by hand, so only the newest commit may publish.
      - id: newest
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          commit=$(gh api "repos/$GITHUB_REPOSITORY/commits/main" --jq .sha)
          echo "commit=$commit" >>"$GITHUB_OUTPUT"
      - id: pages
        if: steps.newest.outputs.commit == github.sha
        uses: actions/deploy-pages@v5
