"""Run by Alembic, on the connection that `migrations.configured` opened."""

from typing import Any, Literal

from alembic import context
from sqlalchemy import TypeDecorator

from webapp.models import Base


def plain_types(kind: str, item: Any, _context: Any) -> str | Literal[False]:
    """Name SQLAlchemy's types and not ours, so that an old revision never depends on today's code."""
    return f"sa.{item.impl!r}" if kind == "type" and isinstance(item, TypeDecorator) else False


context.configure(
    connection=context.config.attributes["connection"],
    target_metadata=Base.metadata,
    render_as_batch=True,
    render_item=plain_types,
)
with context.begin_transaction():
    context.run_migrations()
