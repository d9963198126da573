"""What the API takes and gives. The OpenAPI description is generated from these types."""

from typing import Annotated, Any, Literal

from pydantic import Field, GetCoreSchemaHandler, GetPydanticSchema
from typing_extensions import TypedDict

from grader.execution.source import MAX_CHARACTERS
from grader.report import Feedback
from grader.report import Report as GraderReport
from webapp import models
from webapp.grades.gradebook import Gradebook
from webapp.models.jobs import JobState
from webapp.models.people import MemberStatus
from webapp.queue.jobs import ahead_of
from webapp.scoring.progress import Progress
from webapp.submissions.places import Place

Moment = Annotated[str, Field(json_schema_extra={"format": "date-time"})]


class Error(TypedDict):
    """A refusal, in words for a person. Nothing was changed."""

    error: str


class Solution(TypedDict):
    """Python source, with something in it besides white space."""

    source: Annotated[str, Field(max_length=MAX_CHARACTERS, pattern="[!-~]")]


class Listed(TypedDict):
    """An exercise. While it is assigned to you, `task_id` says where to submit; otherwise it is for practice."""

    slug: str
    title: str
    task_id: int | None


class Exercise(TypedDict):
    """The statement is in Markdown."""

    slug: str
    title: str
    version: str
    statement: str
    starter: str


class Task(TypedDict):
    """An exercise in an assignment. `earned` is your points after any penalty or override."""

    id: int
    slug: str
    title: str
    points: float
    earned: float | None


class Assignment(TypedDict):
    """Its times and limit include your extensions."""

    id: int
    title: str
    phase: Literal["unreleased", "open", "late", "closed"]
    due_at: Moment
    closes_at: Moment
    attempt_limit: int | None
    feedback: Feedback
    tasks: list[Task]


class Course(TypedDict):
    """It has assignments only while your `status` is active."""

    id: int
    title: str
    role: models.Role
    status: MemberStatus
    archived: bool
    assignments: list[Assignment]


def _report_schema(_: object, handler: GetCoreSchemaHandler) -> Any:
    keys = TypedDict("Report", GraderReport.json_types())  # type: ignore[misc]
    keys.__doc__ = "As `algomark grade --format json` writes it. A student's has no seed, and nothing that is withheld."
    return handler.generate_schema(keys)


Report = Annotated[dict[str, Any], GetPydanticSchema(_report_schema)]


class Submission(TypedDict):
    """Ask again while `state` is waiting or running. A fault is the grader's, and uses no attempt."""

    id: int
    exercise: str
    task_id: int | None
    number: int
    received_at: Moment
    days_late: int
    state: JobState
    ahead: int
    report: Report | None


class Column(TypedDict):
    id: int
    title: str
    points: float


class Student(TypedDict):
    """`marks` has one entry for each assignment: points, "EX" for excused, or null for no grade."""

    name: str
    email: str
    student_id: str
    section: str
    marks: list[float | Literal["EX"] | None]
    total: float
    possible: float


class Grades(TypedDict):
    assignments: list[Column]
    students: list[Student]


def exercise(version: models.Version) -> Exercise:
    return Exercise(
        slug=version.slug,
        title=version.manifest["title"],
        version=version.digest,
        statement=version.manifest["statement"],
        starter=version.manifest["starter"],
    )


def course(membership: models.Member, progress: list[Progress]) -> Course:
    return Course(
        id=membership.course_id,
        title=membership.course.title,
        role=membership.role,
        status=membership.status,
        archived=membership.course.archived,
        assignments=[_assignment(each) for each in progress],
    )


def _assignment(progress: Progress) -> Assignment:
    terms, moment = progress.terms, models.now()
    return Assignment(
        id=progress.assignment.id,
        title=progress.assignment.title,
        phase=terms.phase(moment),
        due_at=terms.due_at.isoformat(),
        closes_at=terms.closes_at.isoformat(),
        attempt_limit=terms.attempt_limit,
        feedback=terms.feedback(moment),
        tasks=[
            Task(id=task.id, slug=task.slug, title=task.version.title or "", points=task.points, earned=standing.points)
            for task, standing in progress.tasks
        ],
    )


def submission(row: models.Submission, *, for_staff: bool = False) -> Submission:
    place = Place.of(row)
    report = row.result.report if for_staff and row.result else place.report_for_student(row)
    return Submission(
        id=row.id,
        exercise=row.version.slug,
        task_id=row.task_id,
        number=row.number,
        received_at=row.received_at.isoformat(),
        days_late=place.credit.terms().days_late(row.received_at) if place.credit else 0,
        state=row.state,
        ahead=ahead_of(row.result) if row.result and row.state == "waiting" else 0,
        report=report.to_dict() if report else None,
    )


def grades(book: Gradebook) -> Grades:
    return Grades(
        assignments=[Column(id=each.id, title=each.title, points=each.points) for each in book.assignments],
        students=[
            Student(
                name=row.member.name,
                email=row.member.email,
                student_id=row.member.student_id,
                section=row.member.section,
                marks=row.marks,
                total=row.total,
                possible=row.possible,
            )
            for row in book.rows
        ],
    )
