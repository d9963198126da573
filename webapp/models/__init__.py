"""The tables. After changing one, write a migration: see migrations/__init__.py."""

from webapp.models.appeals import Appeal
from webapp.models.assignments import Assignment, AuditEntry, Extension, Override, Regrade, Task
from webapp.models.base import Base, now
from webapp.models.exercises import Exercise, Unit, Version
from webapp.models.jobs import UNFINISHED, FirstGrading, Grading, Host, Job, Loading, Recheck, Run, Verification
from webapp.models.people import ApiToken, Course, Link, Member, Purpose, Role, User, hash_of, token
from webapp.models.submissions import Comment, Draft, Submission

__all__ = [
    "UNFINISHED",
    "ApiToken",
    "Appeal",
    "Assignment",
    "AuditEntry",
    "Base",
    "Comment",
    "Course",
    "Draft",
    "Exercise",
    "Extension",
    "FirstGrading",
    "Grading",
    "Host",
    "Job",
    "Link",
    "Loading",
    "Member",
    "Override",
    "Purpose",
    "Recheck",
    "Regrade",
    "Role",
    "Run",
    "Submission",
    "Task",
    "Unit",
    "User",
    "Verification",
    "Version",
    "hash_of",
    "now",
    "token",
]
