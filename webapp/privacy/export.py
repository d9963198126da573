"""What is held on one person, as a zip: data.json, and their code as files."""

import io
import json
from datetime import datetime
from typing import Any
from zipfile import ZIP_DEFLATED, ZipFile

from sqlalchemy import Select, select

from webapp.accounts import tokens
from webapp.appeals import reviews
from webapp.database import db
from webapp.models import Appeal, AuditEntry, Comment, Draft, Grading, Member, Run, Submission, now
from webapp.privacy.records import Records
from webapp.scoring.course import assignments_of
from webapp.scoring.progress import progress_of
from webapp.submissions.places import Place

Record = dict[str, Any]


def export(records: Records, *, by_staff: bool) -> bytes:
    """It will be given to the person, so reports show only what they may see, with no seed.

    With `by_staff`, it also has what the pages hide from students: the audit log, and the results of replays
    and regrades that do not count.
    """
    out = io.BytesIO()
    with ZipFile(out, "w", ZIP_DEFLATED) as archive:

        def code(name: str, source: str) -> Record:
            archive.writestr(name, source)
            return {"file": name}

        data = {
            "exported_at": now(),
            "accounts": [
                _fields(each, "name email is_admin creates_courses created_at")
                | {"tokens": [_fields(token, "name created_at used_at") for token in tokens.of(each)]}
                for each in records.accounts
            ],
            "courses": [_membership(each) for each in records.members],
            "submissions": [
                _submission(each, by_staff) | code(f"submissions/{each.id}-{each.version.slug}.py", each.source)
                for each in _all(select(Submission).where(records.submissions).order_by(Submission.id))
            ],
            "drafts": [
                {"place": each.place} | code(f"drafts/{number}.py", each.source)
                for number, each in enumerate(_all(select(Draft).where(records.drafts).order_by(Draft.place)), 1)
            ],
            "runs": [
                _fields(each, "received_at snippet")
                | {"report": each.report.for_student().to_dict() if each.state == "done" and each.report else None}
                | code(f"runs/{each.id}-{each.version.slug}.py", each.source)
                for each in _all(select(Run).where(records.runs))
            ],
        } | _as_staff(records)
        if by_staff:
            about = select(AuditEntry).where(AuditEntry.member_id.in_(records.member_ids)).order_by(AuditEntry.id)
            data["audit_log"] = [_fields(each, "at action subject detail before after") for each in _all(about)]
        text = json.dumps(data, indent=2, ensure_ascii=False, default=datetime.isoformat)
        archive.writestr("data.json", text.encode(errors="backslashreplace"))
    return out.getvalue()


def _membership(member: Member) -> Record:
    assignments = [
        {"title": each.assignment.title, "points": each.points}
        | _fields(each.terms, "due_at closes_at attempt_limit extended excused")
        | {
            "exercises": [
                {
                    "exercise": task.slug,
                    "out_of": task.points,
                    "override": standing.override and standing.override.reason,
                }
                | _fields(standing, "points days_late submission_id")
                for task, standing in each.tasks
            ]
        }
        for each in progress_of(member, assignments_of(member.course_id))
        if each.phase != "unreleased" and member.status != "waiting"
    ]
    roster = _fields(member, "role status name email student_id login_id canvas_id section")
    return {"course": member.course.title} | roster | {"assignments": assignments}


def _submission(submission: Submission, by_staff: bool) -> Record:
    report = Place.of(submission).report_for_student(submission)
    results = _all(select(Grading).filter_by(submission_id=submission.id).order_by(Grading.id))
    record = _fields(submission, "id number received_at score") | {
        "state": results[0].state if results else submission.state,
        "exercise": submission.version.slug,
        "assignment": submission.task and submission.task.assignment.title,
        "report": report and report.to_dict(),
        "comments": [_fields(each, "line text") for each in submission.comments],
        "reviews": [_fields(each, "asked_at reason answered_at answer points") for each in reviews.about(submission)],
    }
    if by_staff:
        record["results"] = [_fields(each, "finished_at digest state fraction") for each in results]
    return record


def _as_staff(records: Records) -> Record:
    """What they did as staff. The students' names and the text are left out: those are the students' data."""
    members = select(Member.id).where(Member.course_id.in_(records.course_ids))
    work = select(Submission.id).where(Submission.member_id.in_(members))
    actions = select(AuditEntry).where(
        AuditEntry.actor_id.in_(records.user_ids), AuditEntry.course_id.in_(records.course_ids)
    )
    comments = select(Comment).where(Comment.author_id.in_(records.user_ids), Comment.submission_id.in_(work))
    answers = select(Appeal).where(Appeal.answerer_id.in_(records.user_ids), Appeal.submission_id.in_(work))
    return {
        "actions": [_fields(each, "at action subject") for each in _all(actions.order_by(AuditEntry.id))],
        "comments_written": [_fields(each, "submission_id line") for each in _all(comments)],
        "reviews_answered": [_fields(each, "submission_id answered_at") for each in _all(answers)],
    }


def _fields(row: object, names: str) -> Record:
    return {name: getattr(row, name) for name in names.split()}


def _all(query: Select[Any]) -> list[Any]:
    return list(db.session.scalars(query))
