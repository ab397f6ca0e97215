name: Test and bundle

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

env:
  # What Qt needs on Linux, for the tests and in the bundle.
  QT_PACKAGES: >-
    libegl1 libgl1 libdbus-1-3 libfontconfig1 fonts-dejavu-core libxkbcommon-x11-0 libxcb-cursor0
    libxcb-icccm4 libxcb-keysyms1 libxcb-shape0

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, windows-latest, macos-latest]
        libraries: [dev, floors]
        include:
          - { libraries: dev, python: "3.13" }
          - { libraries: floors, python: "3.11" }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
      - if: runner.os == 'Linux'
        run: sudo apt-get update && xargs sudo apt-get install -y <<<"$QT_PACKAGES"
      - run: python -m pip install -r requirements-${{ matrix.libraries }}.txt
      - if: runner.os == 'Linux' && matrix.libraries == 'dev'
        run: ruff check . && ruff format --check . && mypy && lint-imports
      - run: python -m pytest -q -n auto

  bundle:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - if: runner.os == 'Linux'
        run: sudo apt-get update && xargs sudo apt-get install -y <<<"$QT_PACKAGES"
      - run: python -m pip install -r requirements-bundle.txt
      - run: python -m PyInstaller --noconfirm --log-level WARN packaging/asset-manager.spec
      - run: python packaging/smoke_test.py
      # An artifact keeps neither links nor the permission to run, so the program travels in an archive.
      - name: Pack
        working-directory: dist
        run: |
          case "$RUNNER_OS" in
            Linux) tar czf ../asset-manager-linux.tar.gz asset-manager ;;
            macOS) ditto -c -k --keepParent "Asset Manager.app" ../asset-manager-macos.zip ;;
            Windows) 7z a ../asset-manager-windows.zip asset-manager ;;
          esac
      - uses: actions/upload-artifact@v4
        with:
          name: asset-manager-${{ runner.os }}
          path: asset-manager-*
          if-no-files-found: error
