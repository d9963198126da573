"""Updating the catalogue from the folders. Files are read here; only workers run them."""

from collections.abc import Sequence
from pathlib import Path

from sqlalchemy import delete, select

from grader.spec import catalogue
from grader.spec.snapshot import Snapshot
from webapp.database import db
from webapp.models import Exercise, Loading, Unit, Version
from webapp.queue.jobs import enqueue


def fingerprint(roots: Sequence[Path]) -> list[tuple[Path, int, int]]:
    """Changes whenever a file under `roots` does, and costs far less than a scan."""
    found = []
    for root in roots:
        for folder in {root, *(path.parent for path in catalogue.exercise_folders(root))}:
            found += [*folder.glob("*.py"), *folder.glob("lesson.md"), *folder.glob("*/lesson.md")]
        for folder in catalogue.exercise_folders(root):
            found += [path for path in folder.rglob("*") if "__pycache__" not in path.parts]
    return sorted((path, path.stat().st_mtime_ns, path.stat().st_size) for path in found if path.is_file())


def scan(builtin: Sequence[Path], own: Sequence[Path], *, retry: bool = False) -> None:
    """Record what the folders hold now, and queue each version that has not loaded yet.

    One of the operator's own exercises replaces a built-in one with the same name.
    A version that failed to load is tried again only with `retry`.
    """
    units = [(unit, root in builtin) for root in dict.fromkeys([*builtin, *own]) for unit in _units(root)]
    folders: dict[str, list[tuple[Path, Unit]]] = {}
    kept = []
    for position, (unit, is_builtin) in enumerate(units):
        path = str(unit.folder.resolve())
        row = db.session.scalar(select(Unit).filter_by(folder=path)) or Unit(folder=path)
        row.position, row.builtin, row.title, row.lesson = position, is_builtin, unit.title, unit.lesson
        db.session.add(row)
        db.session.flush()
        kept.append(row.id)
        for folder in unit.exercises:
            folders.setdefault(catalogue.slug_of(folder), []).append((folder.resolve(), row))
    for slug, candidates in folders.items():
        _record(slug, dict([pair for pair in candidates if not pair[1].builtin] or candidates))
    db.session.execute(delete(Exercise).where(Exercise.slug.not_in(folders)))
    db.session.execute(delete(Unit).where(Unit.id.not_in(kept)))
    if retry:
        db.session.execute(delete(Loading).where(Loading.state == "fault"))
    found = select(Exercise.found_digest)
    unloaded = select(Version.digest).where(Version.title.is_(None), Version.digest.in_(found))
    digests = db.session.scalars(unloaded.where(Version.digest.not_in(select(Loading.digest)))).all()
    enqueue(*(Loading(digest=digest) for digest in digests))


def problems() -> dict[str, str]:
    """Why each broken folder cannot be used, by slug."""
    unread = select(Exercise.slug, Exercise.problem).where(Exercise.problem != "")
    unloaded = select(Exercise.slug, Loading.fault).join(Loading, Loading.digest == Exercise.found_digest)
    queries = (unloaded.where(Loading.state == "fault"), unread)
    return {slug: cause for query in queries for slug, cause in db.session.execute(query)}


def _units(root: Path) -> list[catalogue.Unit]:
    try:
        return catalogue.units(root)
    except (OSError, UnicodeError) as error:
        lesson = f"A lesson in this folder cannot be read. Save it as UTF-8. ({error})"
        return [catalogue.Unit(root, root.name, lesson, catalogue.exercise_folders(root))]


def _record(slug: str, folders: dict[Path, Unit]) -> None:
    (folder, unit), *twins = folders.items()
    exercise = db.session.get(Exercise, slug) or Exercise(slug=slug)
    if exercise.builtin != unit.builtin:
        exercise.digest = None  # a private version must not be shown as a public one
    exercise.unit_id, exercise.builtin = unit.id, unit.builtin
    exercise.problem = "".join(f"{twin} has the same name as {folder}, and is ignored." for twin, _ in twins)
    db.session.add(exercise)
    try:
        snapshot = Snapshot.of(folder)
    except OSError as error:
        exercise.problem = str(error)
        return
    version = db.session.get(Version, snapshot.digest) or Version.of(snapshot)
    db.session.add(version)
    db.session.flush()
    exercise.found_digest = version.digest
    if version.title is not None:
        exercise.digest = version.digest
