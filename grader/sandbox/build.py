"""Builds python.wasm: CPython with the guest code loaded. The package's build runs this file as a script."""

import hashlib
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

WORLD = """
package algomark:sandbox;
world sandbox {
    import ask: func(question: string) -> string;
    export handle: func(request: string) -> string;
}
"""


def build(here: Path) -> None:
    with TemporaryDirectory() as folder:
        scratch = Path(folder)  # holds the guest and nothing else of ours, so nothing else can get in
        shutil.copytree(here / "guest", scratch / "grader/sandbox/guest", ignore=lambda *_: ["__pycache__"])
        for package in ("grader", "grader/sandbox"):
            (scratch / package / "__init__.py").touch()
        shutil.copy(here / "component.py", scratch)
        (scratch / "world.wit").write_text(WORLD)
        (scratch / "empty/lib/site-packages").mkdir(parents=True)
        tool = "import os, componentize_py as c; os.environ['VIRTUAL_ENV'] = 'empty'; c.script()"
        arguments = ["-q", "-d", "world.wit", "-w", "sandbox", "componentize", "component", "-o", "python.wasm"]
        subprocess.run([sys.executable, "-c", tool, *arguments], cwd=scratch, check=True)
        component = (scratch / "python.wasm").read_bytes()
    name = hashlib.sha256(component).hexdigest()[:12].encode()
    section = bytes([0, len(name) + 1, len(name)]) + name  # an empty custom section, named for the build
    (here / "python.wasm.part").write_bytes(component + section)
    (here / "python.wasm.part").replace(here / "python.wasm")


if __name__ == "__main__":
    build(Path(__file__).parent)
