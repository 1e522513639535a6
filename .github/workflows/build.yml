name: Build

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

env:
  INSTALLER: uv

jobs:
  test:
    name: make ${{ matrix.target }}
    runs-on: ubuntu-latest
    timeout-minutes: 60
    strategy:
      fail-fast: false
      matrix:
        target: [test ALSO=test-databases, test-long]
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v6
        with: {python-version: "3.11"}
      - uses: actions/setup-java@v5
        with: {distribution: temurin, java-version: "21"}
      - run: make ${{ matrix.target }}

  paper-api:
    name: Paper's real API, ${{ matrix.api }}
    runs-on: ubuntu-latest
    timeout-minutes: 20
    strategy:
      fail-fast: false
      matrix:
        include:
          - {api: 1.21.4-R0.1-SNAPSHOT, java: "21"}
          - {api: 1.21.11-R0.1-SNAPSHOT, java: "21"}
          - {api: 26.2.build.+, java: "25"}
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v6
        with: {python-version: "3.11"}
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: ${{ matrix.java }}
      - run: make .venv/ready
      - run: .venv/bin/python tools/gradle.py compileJava compileExampleJava "-PpaperApi=${{ matrix.api }}"

  jar:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v6
        with: {python-version: "3.11"}
      - uses: actions/setup-java@v5
        with: {distribution: temurin, java-version: "21"}
      - run: make jar
      - uses: actions/upload-artifact@v7
        with:
          name: VehicleFramework
          path: build/libs/VehicleFramework-*.jar
          if-no-files-found: error
