"""Give submissions their own table, apart from the jobs that grade them. Both keep their ids."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"

COPIED = "id, user_id, task_id, member_id, number, digest, received_at, score, source"


def upgrade() -> None:
    last_id = _last_job_id()
    _stop_older_workers()
    _create_submission()
    op.execute(f"INSERT INTO submission ({COPIED}) SELECT {COPIED} FROM job WHERE kind = 'submission'")
    _change_job()
    for table in ("appeal", "comment"):
        with op.batch_alter_table(table) as batch:
            name = op.f(f"fk_{table}_submission_id")
            batch.drop_constraint(name, type_="foreignkey")
            batch.create_foreign_key(name, "submission", ["submission_id"], ["id"], ondelete="CASCADE")
    if last_id:
        _continue_ids_after(last_id)


def _stop_older_workers() -> None:
    """Those on other machines cannot read the new tables, and would turn their jobs into faults."""
    op.execute("UPDATE host SET release = 'another version' WHERE name = 'server'")
    op.execute("UPDATE job SET lease = 'withdrawn' WHERE state = 'running'")


def _create_submission() -> None:
    op.create_table(
        "submission",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("user_id", sa.Integer(), nullable=False),
        sa.Column("task_id", sa.Integer(), nullable=True),
        sa.Column("member_id", sa.Integer(), nullable=True),
        sa.Column("number", sa.Integer(), nullable=False),
        sa.Column("digest", sa.Text(), nullable=False),
        sa.Column("received_at", sa.DateTime(), nullable=False),
        sa.Column("score", sa.Double(), nullable=True),
        sa.Column("source", sa.LargeBinary(), nullable=False),
        sa.CheckConstraint("(task_id IS NULL) = (member_id IS NULL)", name=op.f("ck_submission_task_has_its_member")),
        sa.CheckConstraint("score BETWEEN 0 AND 1", name=op.f("ck_submission_score_in_range")),
        sa.ForeignKeyConstraint(["digest"], ["version.digest"], name=op.f("fk_submission_digest")),
        sa.ForeignKeyConstraint(["member_id"], ["member.id"], name=op.f("fk_submission_member_id"), ondelete="CASCADE"),
        sa.ForeignKeyConstraint(["task_id"], ["task.id"], name=op.f("fk_submission_task_id"), ondelete="CASCADE"),
        sa.ForeignKeyConstraint(["user_id"], ["account.id"], name=op.f("fk_submission_user_id"), ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_submission")),
        sa.UniqueConstraint("member_id", "task_id", "number", name=op.f("uq_submission_member_id_task_id_number")),
        sqlite_autoincrement=True,
    )
    op.create_index("ix_submission_user", "submission", ["user_id", "received_at"])
    op.create_index("ix_submission_scores", "submission", ["task_id", "member_id", "received_at", "score", "id"])


def _change_job() -> None:
    """A submission's old row becomes its first grading. Its result is that row, or the recheck that replaced it."""
    op.add_column("job", sa.Column("is_result", sa.Boolean(), server_default=sa.false(), nullable=False))
    op.execute("UPDATE job SET submission_id = id, is_result = (recheck_id IS NULL) WHERE kind = 'submission'")
    op.execute("UPDATE job SET is_result = TRUE WHERE id IN (SELECT recheck_id FROM job WHERE kind = 'submission')")
    for index in ("ix_job_recheck_id", "ix_job_scores", "uq_job_attempt"):
        op.drop_index(index, "job")
    with op.batch_alter_table("job", table_kwargs={"sqlite_autoincrement": True}) as batch:
        for column in ("task_id", "member_id", "recheck_id", "submission_id"):
            batch.drop_constraint(op.f(f"fk_job_{column}"), type_="foreignkey")
        for column in ("task_id", "member_id", "recheck_id", "number", "score"):
            batch.drop_column(column)
        batch.alter_column("source", existing_type=sa.LargeBinary(), nullable=True)
        batch.create_foreign_key(
            op.f("fk_job_submission_id"), "submission", ["submission_id"], ["id"], ondelete="CASCADE"
        )
    op.execute("UPDATE job SET source = NULL WHERE kind != 'run'")
    only = sa.text("is_result")
    op.create_index("uq_job_result", "job", ["submission_id"], unique=True, sqlite_where=only, postgresql_where=only)


def _last_job_id() -> int | None:
    """The highest that was ever given out. Its row may have been deleted."""
    if op.get_bind().dialect.name == "sqlite":
        query = "SELECT seq FROM sqlite_sequence WHERE name = 'job'"
    else:
        query = "SELECT pg_sequence_last_value(pg_get_serial_sequence('job', 'id'))"
    last_id: int | None = op.get_bind().scalar(sa.text(query))
    return last_id


def _continue_ids_after(last_id: int) -> None:
    """So that the address of a deleted submission never leads to a new one."""
    if op.get_bind().dialect.name == "sqlite":
        op.execute("DELETE FROM sqlite_sequence WHERE name IN ('job', 'submission')")
        op.execute(f"INSERT INTO sqlite_sequence (name, seq) VALUES ('job', {last_id}), ('submission', {last_id})")
    else:
        op.execute(f"SELECT setval(pg_get_serial_sequence('submission', 'id'), {last_id})")
