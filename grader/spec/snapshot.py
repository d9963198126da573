"""An exercise's files at one moment, named by the hash of their content. Nothing here runs them."""

import hashlib
import re
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Self

from grader.spec.catalogue import slug_of

_PARENT_IMPORT = r"^\s*from {dots}(?:(\w+)[\w.]* import| import \(?([\w, ]+))"


@dataclass(frozen=True)
class Snapshot:
    """The exercise's folder, and the helpers beside it that it imports with `from ..helper import`."""

    slug: str
    files: dict[str, bytes]  # by path from the folder's parent: "<slug>/exercise.py", "helper.py"

    @classmethod
    def of(cls, folder: Path) -> Self:
        folder = folder.resolve()
        slug = slug_of(folder)
        files = {f"{slug}/{path}": content for path, content in _read(folder).items()}
        wanted = [name for content in files.values() for name in _imported(content, r"\.\.")]
        while wanted:
            helper = folder.parent / f"{wanted.pop()}.py"
            if helper.is_file() and helper.name not in files:
                files[helper.name] = helper.read_bytes()
                wanted += _imported(files[helper.name], r"\.")
        return cls(slug, dict(sorted(files.items())))

    @cached_property
    def digest(self) -> str:
        """The version's name. Line endings do not count, so that checkouts on any system agree."""
        content = [(path, data.replace(b"\r\n", b"\n")) for path, data in sorted(self.files.items())]
        return hashlib.sha256(repr(content).encode()).hexdigest()[:16]

    def text(self, path: str) -> str:
        """A file of the exercise's own folder, such as "statement.md"."""
        return self.files[f"{self.slug}/{path}"].decode("utf-8-sig").replace("\r\n", "\n")

    def unpack(self, parent: Path) -> Path:
        """Write the files under `parent`, and return the exercise's folder there."""
        for path, content in self.files.items():
            (parent / path).parent.mkdir(parents=True, exist_ok=True)
            (parent / path).write_bytes(content)
        return parent / self.slug


def _read(folder: Path) -> dict[str, bytes]:
    paths = (path.relative_to(folder) for path in folder.rglob("*") if path.is_file())
    kept = (path for path in paths if not any(part.startswith((".", "__pycache__")) for part in path.parts))
    return {path.as_posix(): (folder / path).read_bytes() for path in kept}


def _imported(source: bytes, dots: str) -> list[str]:
    found = re.findall(_PARENT_IMPORT.format(dots=dots), source.decode(errors="replace"), re.MULTILINE)
    return [name for module, names in found for name in re.findall(r"\w+", module or names)]
