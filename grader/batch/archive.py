"""A class's folder or zip as a list of files. A zip is read in memory, and never unpacked to disk."""

import io
import re
import zipfile
import zlib
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from grader.batch.files import File, is_clutter, walk
from grader.errors import UsageError
from grader.execution.source import MAX_BYTES

_MB = 1_000_000
_DAMAGED = (zipfile.BadZipFile, zlib.error, EOFError, OSError, ValueError, NotImplementedError)


class _OverLimit(Exception):
    pass


@dataclass(frozen=True)
class Limits:
    files: int
    size: int  # in bytes, unpacked

    def collect(self, files: Iterable[File]) -> list[File]:
        kept, size = [], 0
        for file in files:
            kept.append(file)
            size += len(file.data)
            if len(kept) > self.files or size > self.size:
                raise _OverLimit(f"holds more than {self.files:,} files or {self.size // _MB} MB")
        return kept


CLASS = Limits(files=10_000, size=500 * _MB)
STUDENT = Limits(files=50, size=20 * _MB)  # of a zip that is itself one of the class's files


def read(path: Path, leave_out: Collection[Path] = ()) -> list[File]:
    """Every file, in order of name, with a student's own zip replaced by what it holds."""
    try:
        if path.is_dir():
            files = CLASS.collect(_unpacked(_in_folder(path, leave_out)))
        else:
            with zipfile.ZipFile(path) as archive:
                files = CLASS.collect(_unpacked(_in_zip(archive)))
    except _OverLimit as excess:
        raise UsageError(f"{path} {excess}. Grade it in parts.") from None
    except _DAMAGED as error:
        raise UsageError(f"{path} is neither a folder nor a zip that can be read: {error}") from error
    if not files:
        raise UsageError(f"{path} holds no files to grade.")
    return sorted(files, key=lambda file: re.sub(r"\d+", lambda digits: digits[0].zfill(12), file.name.casefold()))


def _in_folder(folder: Path, leave_out: Collection[Path]) -> Iterator[File]:
    skipped = [path.resolve() for path in leave_out]
    for path in walk(folder):
        name = path.relative_to(folder).as_posix()
        if not any((folder.resolve() / name).is_relative_to(other) for other in skipped):
            yield File.found(path, name, _limit(name))


def _in_zip(archive: zipfile.ZipFile) -> Iterator[File]:
    for entry in archive.infolist():
        path = entry.filename.replace("\\", "/")
        parts = [part for part in path.split("/") if part not in ("", ".", "..")]
        if parts and not path.endswith("/") and not any(map(is_clutter, parts)):
            yield _member(archive, entry, "/".join(parts))


def _member(archive: zipfile.ZipFile, entry: zipfile.ZipInfo, name: str) -> File:
    if entry.flag_bits & 1:
        return File(name, problem="The file is locked with a password.")
    # The library can stop early in these two only; the others it unpacks whole, however large.
    if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        return File(name, problem="The file is compressed by an unusual method. Use an ordinary zip.")
    try:
        with archive.open(entry) as stream:
            return File(name, stream.read(_limit(name) + 1))
    except _DAMAGED:
        return File(name, problem="The file is damaged in its zip.")


def _unpacked(files: Iterable[File]) -> Iterator[File]:
    for file in files:
        yield from _contents(file) if _is_zip(file.name) and not file.problem else [file]


def _contents(file: File) -> list[File]:
    try:
        if len(file.data) > STUDENT.size:
            raise _OverLimit(f"is larger than {STUDENT.size // _MB} MB")
        with zipfile.ZipFile(io.BytesIO(file.data)) as archive:
            inside = STUDENT.collect(_in_zip(archive))
    except _OverLimit as excess:
        return [File(file.name, problem=f"The zip {excess}.")]
    except _DAMAGED:
        return [File(file.name, problem="The zip is damaged.")]
    named = [replace(each, name=f"{file.name}/{each.name}") for each in inside]
    return named or [File(file.name, problem="The zip is empty.")]


def _is_zip(name: str) -> bool:
    return name.lower().endswith(".zip")


def _limit(name: str) -> int:
    return STUDENT.size if _is_zip(name) else MAX_BYTES
