#!/usr/bin/env bash
# Gradescope runs this once, when it builds the autograder's image.
set -euo pipefail
root=${AUTOGRADER_ROOT:-/autograder}

# The image's own Python may be older than 3.11, and uv then fetches a newer one.
if ! command -v uv > /dev/null; then
    python3 -m pip --version > /dev/null 2>&1 || { apt-get update && apt-get install -y python3-pip; }
    python3 -m pip install --target "$root/uv" uv
    PATH=$root/uv/bin:$PATH
fi
uv venv --no-project --python '>=3.11' "$root/venv"
uv pip install --python "$root/venv" --requirements "$root/source/requirements.txt"

# Compile the sandbox now, so that no submission waits for it. A library that is missing shows here too.
export PYTHONPATH=$root/source/lib ALGOMARK_CACHE=${ALGOMARK_CACHE:-$root/cache}
"$root/venv/bin/python" -P -c 'import grader.cli.grade, grader.sandbox; grader.sandbox.prepare()'
