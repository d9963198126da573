import re
from functools import partial

import pytest
from jsonschema import Draft202012Validator

from grader.report import Report
from tests.webapp.support import BROKEN, DAY, PARTLY, PASSWORD, RIGHT, WRONG, drain, rows, variant
from webapp.accounts import links, tokens
from webapp.api.description import describe
from webapp.assignments import changes
from webapp.models import ApiToken, Submission, now

HOSTILE = [
    r"print('\x00\x1b[2J\u2028\n::error::x\n</script><b>=1+1\"\\'); return 0",
    r"print('\ud800'); raise ValueError('\udfff\x00 ]]>')",
    r"return [float('nan'), float('inf'), 10**5000, '\ud800']",
    "print('x' * 10**6); return float('nan')",
]


def call(site, token, path, source=None, **options):
    """Status and body, once the body has been held to the description."""
    if source is not None:
        options["json"] = {"source": source}
    method, path = "post" if options else "get", f"/api/v1/{path}"
    response = site.client().open(path, method=method, headers={"Authorization": f"Bearer {token}"}, **options)
    description = describe(site.app)
    (item,) = (each for url, each in description["paths"].items() if re.fullmatch(re.sub("{.*?}", "[^/]+", url), path))
    schema = item[method]["responses"][str(response.status_code)]["content"][response.mimetype]["schema"]
    body = site.app.json.loads(response.data.decode("ascii"), parse_constant=pytest.fail)
    Draft202012Validator(schema | {"components": description["components"]}).validate(body)
    return response.status_code, body


@pytest.fixture
def student(site):
    member = site.enrol()
    member.call = partial(call, site, tokens.issue(member.user, "Pipeline"))
    return member


def test_from_the_list_to_the_gradebook(site, student):
    task = site.assign(points=50, due_at=now() - DAY / 2)
    changes.extend(site.assign("edit-distance").assignment, site.instructor.user, [student.id], excused=True)
    assert {"slug": "total", "title": "Total", "task_id": task.id} in student.call("exercises")[1]
    assert student.call(f"tasks/{task.id}")[1]["starter"] == task.version.manifest["starter"]
    _, stored = student.call(f"tasks/{task.id}/submissions", "\ufeff" + PARTLY.replace("\n", "\r\n"))
    assert (stored["state"], stored["report"], stored["days_late"]) == ("waiting", None, 1)
    assert student.call(f"tasks/{task.id}/submissions", PARTLY)[1]["id"] == stored["id"]
    drain()
    _, graded = student.call(f"submissions/{stored['id']}")
    assert Report.from_dict(graded["report"]) == rows(Submission)[0].result.report.for_student()
    assert student.call("courses")[1][0]["assignments"][0]["tasks"][0]["earned"] == 27
    staff = partial(call, site, tokens.issue(site.instructor.user, "Script"))
    assert staff(f"courses/{site.course.id}/grades")[1]["students"][0]["marks"] == [27, "EX"]
    assert staff(f"submissions/{stored['id']}")[1]["report"]["seed"] == rows(Submission)[0].result.seed


def test_hostile_output_and_every_kind_of_evidence_fit_the_schema(site, student):
    task, model = site.assign(), student.call("exercises/edit-distance")[1]
    ids = [
        student.call(f"tasks/{task.id}/submissions", f"def total(numbers):\n    {each}\n")[1]["id"] for each in HOSTILE
    ]
    slow = "def edit_distance(u, v):\n    return max(len(u), len(v))\n"
    ids += [student.call("exercises/edit-distance/submissions", each)[1]["id"] for each in (BROKEN, slow, "x\0")]
    drain()
    results = [student.call(f"submissions/{each}")[1] for each in ids]
    assert {each["state"] for each in results} == {"done"}
    assert "::error::x" in results[0]["report"]["checks"][0]["evidence"][0]["output"]
    assert "model" not in model


def test_feedback_is_withheld_and_a_fault_shows_no_cause(site, student):
    site.on_wrong_answer("raise KeyError('for staff')")
    task = site.assign(feedback="verdicts")
    ids = [student.call(f"tasks/{task.id}/submissions", each)[1]["id"] for each in (PARTLY, WRONG)]
    drain()
    withheld, fault = (student.call(f"submissions/{each}")[1] for each in ids)
    withheld["report"].pop("versions")
    assert (withheld["report"]["score"], "7171" in str(withheld["report"])) == (60, False)
    assert (fault["state"], fault["report"]) == ("fault", None)


def test_the_rules_and_limits_are_those_of_the_pages(site, student):
    limited, closed = site.assign(attempt_limit=1), site.assign(due_at=now() - DAY, closes_at=now() - DAY)
    hidden, url = site.assign(opens_at=now() + DAY / 2), f"tasks/{limited.id}/submissions"
    json = {"content_type": "application/json"}
    for (status, body), expected, words in [
        (student.call(url, RIGHT), 200, ""),
        (student.call(url, PARTLY), 409, "no attempts left"),
        (student.call(f"tasks/{closed.id}/submissions", RIGHT), 409, "has closed"),
        (student.call(f"tasks/{hidden.id}/submissions", RIGHT), 404, "not open to you"),
        (student.call("exercises/total/submissions", RIGHT), 409, f"as task {limited.id}"),
        (student.call(url, " \n"), 422, "empty"),
        (student.call(url, "x" * 100_001), 422, "100,000 characters"),
        (student.call(url, "x\n" * 5001), 413, "5,000 lines"),
        (student.call(url, data=b" " * 9_000_000, **json), 413, "8 MB"),
        (student.call(url, data=b"[" * 100_000, **json), 400, "not valid JSON"),
        (student.call(url, data=rb'{"source": "x\ud800"}', **json), 400, "not valid JSON"),
        (student.call(url, json={"source": 1}), 422, "must be"),
        (student.call(url, data={"source": RIGHT}), 415, "Content-Type"),
    ]:
        assert (status, words in body.get("error", "")) == (expected, True), body
    statuses = [student.call("exercises/edit-distance/submissions", variant(RIGHT, n))[0] for n in range(12)]
    assert statuses == [200] * 11 + [429]
    for response in (site.client().get("/api/v1/nowhere"), site.client().delete("/api/v1/courses")):
        assert (response.status_code in (404, 405), [*response.json]) == (True, ["error"])


@pytest.mark.parametrize("how", ["revoked", "password changed", "password reset"])
def test_a_token_is_shown_once_stored_hashed_and_dies(site, how):
    student = site.enrol()
    client = site.client(student)
    token = re.search(r'value="(algomark_.*?)"', client.send("/account/tokens", name="Laptop").text)[1]
    assert token not in client.get("/account/tokens").text
    assert token[9:] not in str(vars(rows(ApiToken)[0]))
    assert call(site, token, "courses")[0] == 200
    assert site.client().get("/account", headers={"Authorization": f"Bearer {token}"}).status_code == 302
    assert client.get("/api/v1/courses").status_code == 401
    if how == "revoked":
        client.send(f"/account/tokens/{rows(ApiToken)[0].id}/revoke")
    elif how == "password changed":
        client.send("/account", current=PASSWORD, password="another password")
    else:
        site.client().send(f"/link/{links.staff_reset(student)}", password="another password")
    assert call(site, token, "courses")[0] == 401


def test_a_token_counts_as_used_even_if_its_request_is_refused(student):
    assert student.call("submissions/99")[0] == 404
    assert rows(ApiToken)[0].used_at is not None
