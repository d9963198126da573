# Save as .github/workflows/grade.yml in a repository of solutions, and set ALGOMARK.
name: Grade
on: [push, workflow_dispatch]
permissions:
  contents: read
env:
  # Where pip finds Algomark: a git URL with a tag or commit, or the URL of a wheel.
  ALGOMARK: git+https://example.org/course/algomark.git@v0.1.0
jobs:
  grade:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        id: python
        with:
          python-version: "3.13"
      - uses: actions/cache/restore@v4
        id: cache
        with:
          path: ~/.algomark
          key: algomark-${{ runner.os }}-${{ runner.arch }}-${{ steps.python.outputs.python-version }}-${{ env.ALGOMARK }}
      - name: Install Algomark and compile its sandbox
        if: steps.cache.outputs.cache-hit != 'true'
        run: |
          python -I -m venv ~/.algomark
          ~/.algomark/bin/pip install --quiet "$ALGOMARK"
          ALGOMARK_CACHE=~/.algomark/cache ~/.algomark/bin/python -I -c 'from grader.sandbox import prepare; prepare()'
      # Saved here, since a job that fails saves nothing at its end.
      - uses: actions/cache/save@v4
        if: steps.cache.outputs.cache-hit != 'true'
        with:
          path: ~/.algomark
          key: ${{ steps.cache.outputs.cache-primary-key }}
      - name: Grade
        run: |
          export ALGOMARK_CACHE=~/.algomark/cache
          ~/.algomark/bin/algomark grade . --format github --also report.html
      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: report
          path: report.html
