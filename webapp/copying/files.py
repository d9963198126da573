"""The files to compare for one exercise of an assignment, here or in another tool."""

import io
import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from zipfile import ZIP_DEFLATED, ZipFile

from sqlalchemy import select
from sqlalchemy.orm import contains_eager, joinedload, undefer

from webapp.database import db
from webapp.models import Exercise, Member, Submission, Task, Version
from webapp.scoring.sheet import Sheet


@dataclass(frozen=True)
class File:
    """A student's file, or a known solution."""

    key: str  # names it in a URL: a member's id, or a solution's path
    label: str
    source: str
    submission: Submission | None = None


def handed_in(task: Task) -> list[File]:
    """One for each student, dropped ones too: the submission that counts or, if none does, the latest."""
    sheet = Sheet([task.assignment])
    students = (Submission.task_id == task.id, Member.role == "student")
    attempts = select(Member.id, Submission.id).select_from(Submission).join(Submission.member).where(*students)
    latest = dict(db.session.execute(attempts.order_by(Submission.id)).all())
    chosen = [sheet.standing(member_id, task).submission_id or last for member_id, last in latest.items()]
    query = select(Submission).where(Submission.id.in_(chosen)).order_by(Submission.received_at, Submission.id)
    return [
        File(str(each.member_id), each.member.name, each.source, each)
        for each in db.session.scalars(query.options(undefer(Submission.source), joinedload(Submission.member)))
        if each.member
    ]


def known(task: Task, *, may_inspect: bool) -> list[File]:
    """The exercise's own solutions, and the right ones of every built-in: a private copy may have any name."""
    builtin = select(Version).join(Exercise, Exercise.digest == Version.digest).where(Exercise.builtin)
    public = db.session.scalars(builtin.options(undefer(Version.files), undefer(Version.manifest))).all()
    files: dict[str, File] = {}
    for version in [*public, task.version] if may_inspect else public:
        kind = "Public" if version in public else "The exercise's own"
        for name, source in _solutions(version, wrong_too=version.slug == task.slug):
            key = f"{version.slug}/{name}"
            if key not in files or files[key].source != source:
                files[key] = File(key, f"{kind}: {key}", source)
    return sorted(files.values(), key=lambda each: not each.key.startswith(f"{task.slug}/"))


def given(task: Task) -> list[str]:
    """What every student was handed: the starter, and the code in the statement."""
    manifest = task.version.manifest
    return [manifest["starter"], *re.findall(r"^```\w*\n(.*?)^```", manifest["statement"], re.DOTALL | re.MULTILINE)]


def bundle(task: Task, *, may_inspect: bool) -> bytes:
    """A zip in the layout that JPlag and MOSS read: a folder for each student, and one for the starter."""
    name, compared = f"{task.slug.replace('-', '_')}.py", {each.submission for each in handed_in(task)}
    query = select(Submission).filter_by(task_id=task.id).join(Submission.member).where(Member.role == "student")
    out = io.BytesIO()
    with ZipFile(out, "w", ZIP_DEFLATED) as archive:
        archive.writestr(f"base/{name}", task.version.manifest["starter"])
        for each in db.session.scalars(query.options(undefer(Submission.source), contains_eager(Submission.member))):
            assert each.member
            who = f"{_plain(each.member.name)}-{each.member_id}"
            folder = f"submissions/{who}" if each in compared else f"other-attempts/{who}-attempt-{each.number}"
            archive.writestr(f"{folder}/{name}", each.source)
        for file in known(task, may_inspect=may_inspect):
            if file.key.startswith(f"{task.slug}/"):
                archive.writestr(f"known/{file.key.partition('/')[2].replace('/', '-')}/{name}", file.source)
    return out.getvalue()


def _solutions(version: Version, *, wrong_too: bool) -> Iterator[tuple[str, str]]:
    yield "model", version.manifest["model"]
    for verdict in ("right", "wrong") if wrong_too else ("right",):
        yield from ((f"{verdict}/{name}", source) for name, source in version.solutions(verdict).items())


def _plain(name: str) -> str:
    """Safe in a path and in a shell."""
    letters = unicodedata.normalize("NFKD", name).encode("ascii", "ignore").decode()
    return "-".join(re.findall(r"[A-Za-z0-9]+", letters))[:60] or "student"
