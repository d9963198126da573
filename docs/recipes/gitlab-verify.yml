# Save as .gitlab-ci.yml in a repository of exercises, and set ALGOMARK.
verify:
  image: python:3.13
  variables:
    # Where pip finds Algomark: a git URL with a tag or commit, or the URL of a wheel.
    ALGOMARK: git+https://example.org/course/algomark.git@v0.1.0
    ALGOMARK_CACHE: $CI_PROJECT_DIR/.algomark/cache
  cache:
    key:
      files: [.gitlab-ci.yml]
    paths: [.algomark]
    when: always
  script:
    - test -x .algomark/bin/algomark || { python -I -m venv .algomark && .algomark/bin/pip install --quiet "$ALGOMARK"; }
    - install -d -m 700 "$ALGOMARK_CACHE"
    - .algomark/bin/algomark verify .
