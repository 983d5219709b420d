name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

jobs:
  make:
    name: make ${{ matrix.goal }} (${{ matrix.runner }})
    runs-on: ${{ matrix.runner }}
    container: debian:12
    timeout-minutes: 90
    permissions:
      actions: read
      contents: read
      security-events: write
    strategy:
      fail-fast: false
      matrix:
        runner: [ubuntu-24.04]
        goal: [check, test, test-long, prove, prove-hol]
        include:
          - {runner: ubuntu-24.04-arm, goal: check}
    steps:
      - name: Install what checkout and make need
        run: |
          apt-get update
          apt-get install -y --no-install-recommends ca-certificates git make
          git config --global --add safe.directory "$GITHUB_WORKSPACE"

      - uses: actions/checkout@v5
        with:
          persist-credentials: false

      - run: make ${{ matrix.goal }}

      - name: Show the report
        id: report
        if: ${{ !cancelled() && hashFiles('build/report/report.json') != '' }}
        run: cat build/report/report.md >> "$GITHUB_STEP_SUMMARY"

      - uses: actions/upload-artifact@v5
        if: ${{ !cancelled() && steps.report.outcome == 'success' }}
        with:
          name: report-${{ matrix.goal }}-${{ runner.arch }}
          path: build/report

      - uses: github/codeql-action/upload-sarif@v4
        if: ${{ !cancelled() && steps.report.outcome == 'success' }}
        with:
          sarif_file: build/report/report.sarif
          category: ct-check-${{ matrix.goal }}-${{ runner.arch }}
