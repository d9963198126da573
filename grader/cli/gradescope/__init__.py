"""A Gradescope autograder: exercises, a seed and this installed grader, zipped with the scripts that run them."""

import zipfile
from collections.abc import Iterator, Sequence
from importlib.metadata import distribution
from importlib.util import find_spec
from pathlib import Path

from grader.report import Feedback
from grader.spec.snapshot import Snapshot

_SCRIPTS = ("setup.sh", "run_autograder")
_LIBRARIES = ("grader", "reference")  # what an exercise may import of ours


def write_bundle(path: Path, snapshots: Sequence[Snapshot], seed: int, feedback: Feedback) -> None:
    files = dict(_installation())
    for number, snapshot in enumerate(snapshots, 1):
        # A folder each, since two exercises may bring helpers of one name.
        files |= {f"exercises/{number:02}/{name}": content for name, content in snapshot.files.items()}
    files["settings.sh"] = f"SEED={seed}\nFEEDBACK={feedback}\n".encode()
    for script in _SCRIPTS:
        files[script] = Path(__file__).with_name(script).read_text("utf-8").encode()  # never with CRLF
    with zipfile.ZipFile(path, "w") as bundle:
        for name, content in files.items():
            entry = zipfile.ZipInfo(name)
            entry.create_system = 3  # Unix, or the modes are not read
            entry.external_attr = (0o100755 if name in _SCRIPTS else 0o100644) << 16
            bundle.writestr(entry, content, zipfile.ZIP_DEFLATED)


def _installation() -> Iterator[tuple[str, bytes]]:
    """The installed code with its build of the sandbox, so that Gradescope's grades equal those made here."""
    for library in _LIBRARIES:
        spec = find_spec(library)
        assert spec and spec.origin
        folder = Path(spec.origin).parent
        for path in sorted(folder.rglob("*")):
            if path.is_file() and "__pycache__" not in (inside := path.relative_to(folder)).parts:
                yield f"lib/{library}/{inside.as_posix()}", path.read_bytes()
    algomark = distribution("algomark")
    yield (
        f"lib/algomark-{algomark.version}.dist-info/METADATA",
        (algomark.read_text("METADATA") or "").encode(),
    )
    needed = (requirement for requirement in algomark.requires or () if "extra ==" not in requirement)
    yield "requirements.txt", "".join(f"{requirement}\n" for requirement in needed).encode()
