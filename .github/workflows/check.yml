# Chapters run code, so this gets no secrets and a token that can only read.
name: Check

on: pull_request

permissions:
  contents: read

concurrency:
  group: check-${{ github.ref }}
  cancel-in-progress: true

jobs:
  site:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-python@v7
        with:
          python-version-file: .python-version
      - uses: actions/setup-node@v7
        with:
          node-version: 26
      - name: Build the book, with each failure shown on its line
        run: .github/build-book
        env:
          REPO_URL: ${{ github.server_url }}/${{ github.repository }}
      - uses: actions/upload-artifact@v7
        with:
          name: site
          path: site
          retention-days: 14

  test:
    runs-on: ubuntu-latest
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-python@v7
        with:
          python-version-file: .python-version
      - uses: actions/setup-node@v7
        with:
          node-version: 26
      - uses: actions/setup-go@v7
        with:
          go-version: stable
          cache: false
      - name: Install actionlint
        run: |
          go install github.com/rhysd/actionlint/cmd/actionlint@v1.7.12
          echo "$(go env GOPATH)/bin" >> "$GITHUB_PATH"
      - name: Install LibreOffice
        run: |
          sudo apt-get update -qq
          sudo apt-get install -y -qq --no-install-recommends libreoffice-calc-nogui
      - run: make successor
      - run: make test-helpers
      - run: make test

  plugin:
    runs-on: ${{ matrix.system }}
    timeout-minutes: 30
    strategy:
      fail-fast: false
      matrix:
        system: [macos-latest, windows-latest]
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-python@v7
        with:
          python-version-file: .python-version
      - uses: actions/setup-node@v7
        with:
          node-version: 26
      - run: python -m pip install -c constraints.txt --group site --group test -e . -e "src/bookbuild[labs]"
      - run: python -m pytest -n logical tests/bookbuild
