"""The installed exercises, and every version of them that the site has seen."""

from base64 import b64decode, b64encode
from datetime import datetime
from typing import Any, Self

from sqlalchemy import ForeignKey
from sqlalchemy.orm import Mapped, mapped_column, relationship

from grader.spec.snapshot import Snapshot
from webapp.models.base import Base, mention, now


class Version(Base):
    """An exercise's files at one moment. A worker fills in the rest, once it has loaded them."""

    __tablename__ = "version"

    digest: Mapped[str] = mapped_column(primary_key=True)
    slug: Mapped[str] = mapped_column(index=True)
    found_at: Mapped[datetime] = mapped_column(default=now)
    title: Mapped[str | None]
    position: Mapped[int] = mapped_column(default=0)
    difficulty: Mapped[int] = mapped_column(default=1)
    manifest: Mapped[dict[str, Any]] = mapped_column(default=dict, deferred=True)  # holds the model solution
    files: Mapped[dict[str, Any]] = mapped_column(deferred=True)

    @classmethod
    def of(cls, snapshot: Snapshot) -> Self:
        files = {path: b64encode(content).decode() for path, content in snapshot.files.items()}
        return cls(digest=snapshot.digest, slug=snapshot.slug, files=files)

    @property
    def snapshot(self) -> Snapshot:
        return Snapshot(self.slug, {path: b64decode(content) for path, content in self.files.items()})

    def solutions(self, verdict: str) -> dict[str, str]:
        """The sources in solutions/right or solutions/wrong, by name."""
        folder = f"{self.slug}/solutions/{verdict}/"
        return {
            path.removeprefix(folder).removesuffix(".py"): content.decode("utf-8-sig", "replace")
            for path, content in self.snapshot.files.items()
            if path.startswith(folder) and path.endswith(".py")
        }


class Unit(Base):
    __tablename__ = "unit"

    id: Mapped[int] = mapped_column(primary_key=True)
    folder: Mapped[str] = mapped_column(unique=True)
    position: Mapped[int]
    builtin: Mapped[bool]
    title: Mapped[str]
    lesson: Mapped[str]


class Exercise(Base):
    """A folder that is installed now. Assignments refer to versions, so they still work after it is removed."""

    __tablename__ = "exercise"

    slug: Mapped[str] = mapped_column(primary_key=True)
    unit_id: Mapped[int | None] = mention("unit")
    builtin: Mapped[bool]
    found_digest: Mapped[str | None] = mapped_column(ForeignKey("version.digest"))  # what is on disk
    digest: Mapped[str | None] = mapped_column(ForeignKey("version.digest"))  # the last that loaded
    problem: Mapped[str] = mapped_column(default="")  # why the folder could not be read

    version: Mapped[Version | None] = relationship(foreign_keys=digest, lazy="joined")
