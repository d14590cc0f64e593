# The tests that need no OpenGL, on each system, and those of Godot 4.
# `.ci/run` runs everything, on Debian or Ubuntu.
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
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: ${{ matrix.python }}
      - run: python -m pip install uv
      # Headless drawing needs EGL, which only Linux can have, so elsewhere its tests are skipped.
      # With CI set, they would fail instead.
      - run: CI= ARCADE_HEADLESS=True python -m uv run --python python pytest

  # The official editor, since no package has Godot 4.
  godot-4:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    env:
      RELEASE: 4.2.2-stable
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.13"
      - run: python -m pip install uv
      - run: sudo apt-get update && sudo apt-get install -y xvfb libgl1 libgl1-mesa-dri libxcursor1 libxi6 libxinerama1 libxrandr2
      - name: Download Godot
        working-directory: ${{ runner.temp }}
        run: |
          program="Godot_v${RELEASE}_linux.x86_64"
          curl --fail --location --remote-name "https://github.com/godotengine/godot/releases/download/$RELEASE/$program.zip"
          unzip "$program.zip"
          echo "GODOT4=$PWD/$program" >> "$GITHUB_ENV"
      - run: python -m uv run --python python pytest tests/export -k godot4
