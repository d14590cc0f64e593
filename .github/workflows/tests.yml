# The tests that need no OpenGL, on each system. `.ci/run` runs everything, on Debian or Ubuntu.
name: tests

on: [push, pull_request]

permissions:
  contents: read

jobs:
  without-opengl:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
        python: ["3.11", "3.13"]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 20
    defaults:
      run:
        shell: bash
    steps:
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: ${{ matrix.python }}
      - run: python -m pip install uv
      # Headless drawing needs EGL, which only Linux can have, so elsewhere its tests are skipped.
      # With CI set, they would fail instead.
      - run: CI= ARCADE_HEADLESS=True python -m uv run --python python pytest
