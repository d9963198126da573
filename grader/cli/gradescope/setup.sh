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
for packages in "$root"/venv/lib/python*/site-packages; do
    echo "$root/source/lib" > "$packages/algomark.pth"
done

# Compile the sandbox now, so that no submission waits for it and what cannot work here fails the build.
export ALGOMARK_CACHE=${ALGOMARK_CACHE:-$root/cache}
"$root/venv/bin/python" -P - "$root/source/exercises" << 'PYTHON'
import sys
from pathlib import Path

from grader.spec.catalogue import exercise_folders
from grader.spec.loading import load
from grader.sandbox import prepare

for folder in exercise_folders(Path(sys.argv[1])):
    prepare(load(folder).runtime)
PYTHON
