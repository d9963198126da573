"""Column types and naming shared by all tables."""

from datetime import UTC, datetime
from typing import Any, ClassVar, get_args

from sqlalchemy import JSON, CheckConstraint, DateTime, Dialect, ForeignKey, Index, LargeBinary, MetaData, Text, text
from sqlalchemy.orm import DeclarativeBase, Mapped, MappedColumn, mapped_column
from sqlalchemy.types import TypeDecorator


def now() -> datetime:
    return datetime.now(UTC)


class Instant(TypeDecorator[datetime]):
    """A moment, stored in UTC."""

    impl = DateTime
    cache_ok = True

    def process_bind_param(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value and value.astimezone(UTC).replace(tzinfo=None)

    def process_result_value(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value and datetime.combine(value, value.time(), UTC)  # several times faster than `replace`


class Code(TypeDecorator[str]):
    """A student's text, stored as bytes because it may hold NUL, which PostgreSQL's text cannot."""

    impl = LargeBinary
    cache_ok = True

    def process_bind_param(self, value: str | None, dialect: Dialect) -> bytes | None:
        return None if value is None else value.encode(errors="backslashreplace")

    def process_result_value(self, value: bytes | None, dialect: Dialect) -> str | None:
        return None if value is None else value.decode()


class Base(DeclarativeBase):
    metadata = MetaData(
        naming_convention={
            "pk": "pk_%(table_name)s",
            "fk": "fk_%(table_name)s_%(column_0_name)s",
            "uq": "uq_%(table_name)s_%(column_0_N_name)s",
            "ix": "ix_%(table_name)s_%(column_0_N_name)s",
            "ck": "ck_%(table_name)s_%(constraint_name)s",
        }
    )
    type_annotation_map: ClassVar = {str: Text, datetime: Instant, dict[str, Any]: JSON(none_as_null=True)}


def owner(table: str, **options: Any) -> MappedColumn[Any]:
    """A foreign key. Deleting the other row deletes this one too."""
    return mapped_column(ForeignKey(f"{table}.id", ondelete="CASCADE"), **options)


def mention(table: str, **options: Any) -> MappedColumn[Any]:
    """A foreign key that becomes NULL when the other row is deleted."""
    return mapped_column(ForeignKey(f"{table}.id", ondelete="SET NULL"), **options)


def one_of(column: str, literal: object) -> CheckConstraint:
    """Limits `column` to the values of a Literal type."""
    return CheckConstraint(f"{column} IN {get_args(literal)}", name=f"known_{column}")


def unique_where(name: str, column: str | Mapped[Any], condition: str) -> Index:
    return Index(name, column, unique=True, sqlite_where=text(condition), postgresql_where=text(condition))
