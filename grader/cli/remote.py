"""A site's API, as `algomark submit` uses it. The token goes to the address given, and nowhere else."""

import json
import re
import ssl
import time
from collections.abc import Callable
from http.client import HTTPException
from typing import Any
from urllib import request
from urllib.error import HTTPError, URLError
from urllib.parse import quote, urlsplit

from grader.errors import UsageError
from grader.report import Report
from grader.text.words import counted, visible

TEMPORARY = (429, 502, 503, 504)  # statuses that are worth another try
RETRY = "It is safe to run this again: the same file uses no second attempt."


class SiteError(Exception):
    """The site or its grader failed. This says nothing about the solution."""


class _NoRedirects(request.HTTPRedirectHandler):
    def redirect_request(self, *_: Any, **__: Any) -> None:
        return None


class Site:
    def __init__(
        self, address: str, token: str, seconds: float, say: Callable[[str], None], *, plain_http: bool = False
    ) -> None:
        if not re.fullmatch(r"https?://([\w.-]+|\[[\da-f:]+\])(:\d{1,5})?/?", address, re.ASCII | re.IGNORECASE):
            raise UsageError("Give the site as a scheme and a host, such as https://algomark.example.org")
        parts = urlsplit(address)
        if parts.scheme == "http" and parts.hostname not in ("localhost", "127.0.0.1", "::1") and not plain_http:
            raise UsageError("Over http:// others can read your token. Use https://, or else add --plain-http.")
        if not re.fullmatch(r"[!-~]+", token):
            raise UsageError("That is not a token: it has a space or an unusual character in it.")
        # A proxy only tunnels HTTPS, but would read plain HTTP.
        self._opener = request.build_opener(_NoRedirects, request.ProxyHandler({} if parts.scheme == "http" else None))
        self._address, self._token, self._say = address.rstrip("/"), token, say
        self._deadline = time.monotonic() + seconds

    def submit(self, slug: str, source: str, task_id: int | None, *, practice: bool) -> dict[str, Any]:
        task = None if practice else self._task(slug, task_id)
        where = f"tasks/{task['id']}" if task else f"exercises/{quote(slug, safe='')}"
        submission: dict[str, Any] = self._ask(f"{where}/submissions", {"source": source})
        purpose = f"for {task['where']}" if task else "as practice, which counts for no course"
        late = f" It is {counted(submission['days_late'], 'day')} late." if submission["days_late"] else ""
        self._say(f"Submission {submission['number']} is stored, {purpose}.{late}")
        self._say(f"{self._address}/submissions/{submission['id']}")
        return submission

    def report(self, submission: dict[str, Any]) -> Report:
        """Wait until it is graded."""
        told = 0
        while submission["state"] in ("waiting", "running"):
            if (ahead := submission["ahead"]) and ahead != told:
                self._say(f"Number {ahead + 1} in the queue.")
            told = ahead
            self._pause(min(0.25 + 0.15 * ahead, 5), "It is stored, but has not been graded yet.")
            submission = self._ask(f"submissions/{submission['id']}")
        if submission["state"] != "done":
            raise SiteError(
                "The grader failed. That used no attempt, and staff can grade it again. It keeps its submission time."
            )
        return Report.from_dict(submission["report"])

    def _task(self, slug: str, task_id: int | None) -> dict[str, Any] | None:
        """Where the work counts. Someone in a course submits for practice only by asking for it."""
        courses = self._ask("courses")
        tasks = [
            task
            | {"where": visible(f"{assignment['title']} in {course['title']}")}
            | {"open": assignment["phase"] in ("open", "late") and not course["archived"]}
            for course in courses
            for assignment in sorted(course["assignments"], key=lambda each: each["due_at"])
            for task in assignment["tasks"]
            if task["slug"] == slug and task_id in (None, task["id"])
        ]
        if not tasks and (courses or task_id):
            which = f"Task {task_id} is not {slug} in any" if task_id else f"{slug} is not set in any"
            raise UsageError(f"{which} assignment that is open to you. To submit for no credit, use --practice.")
        # With none open, the site gives its reason, or the submission that this one repeats.
        chosen = [task for task in tasks if task["open"]] or tasks[-1:]
        if len(chosen) > 1:
            options = "".join(f"\n  --task {task['id']}  {task['where']}" for task in chosen)
            raise UsageError(f"{slug} is set more than once. Choose:{options}")
        return chosen[0] if chosen else None

    def _ask(self, path: str, body: object = None) -> Any:
        """Every request can be repeated, so one that is lost or refused for the moment is sent again."""
        headers = {"Authorization": f"Bearer {self._token}", "Content-Type": "application/json"}
        data = None if body is None else json.dumps(body).encode()
        pause, failures = 0.5, 0
        while True:
            try:
                sent = request.Request(f"{self._address}/api/v1/{path}", data, headers)
                with self._opener.open(sent, timeout=min(60, max(1, self._deadline - time.monotonic()))) as response:
                    return json.loads(response.read())
            except HTTPError as error:
                with error:
                    problem = self._temporary_problem(error)
            except (OSError, HTTPException) as error:
                cause = error.reason if isinstance(error, URLError) else error
                problem, failures = f"{self._address} did not answer: {cause}.", failures + 1
                if isinstance(cause, ssl.SSLCertVerificationError) or failures > 8:
                    raise SiteError(f"{problem} {RETRY}") from None
            except ValueError:
                raise UsageError(f"{self._address} does not answer as an Algomark site does.") from None
            self._say(f"{problem} Trying again.")
            self._pause(pause, problem)
            pause = min(2 * pause, 15)

    def _temporary_problem(self, error: HTTPError) -> str:
        """Raise, unless another try may help."""
        if 300 <= error.code < 400:
            target = visible(error.headers.get("Location", ""))
            raise UsageError(f"{self._address} redirects to {target}. Your token was not sent there. Check --site.")
        try:
            message = visible(str(json.loads(error.read())["error"]))
        except (OSError, HTTPException, ValueError, LookupError, TypeError):
            message = f"{self._address} answered with status {error.code}."
        if error.code in TEMPORARY:
            return message
        raise SiteError(f"{message} {RETRY}") if error.code >= 500 else UsageError(message)

    def _pause(self, seconds: float, state: str) -> None:
        if time.monotonic() + seconds > self._deadline:
            raise SiteError(f"{state} The time is up. {RETRY}")
        time.sleep(seconds)
