"""How a site is asked and read. Both the release's recording and today's tests use this, so that they compare alike."""

import json
from io import BytesIO
from zipfile import ZipFile

from openpyxl import load_workbook


def answer(client, url, token):
    """The status, and the body as plain data."""
    response = client.get(url, headers={"Authorization": f"Bearer {token}"})
    return [response.status_code, _body(response, url) if response.status_code == 200 else None]


def _body(response, url):
    if response.is_json:
        return response.json
    if url.endswith(".csv"):
        return response.text
    if url.endswith(".xlsx"):
        return [list(row) for row in load_workbook(BytesIO(response.data)).active.values]
    with ZipFile(BytesIO(response.data)) as archive:
        files = {name: archive.read(name).decode() for name in archive.namelist()}
    if "data.json" in files:
        data = json.loads(files["data.json"])
        drafts = {each["place"]: files.pop(each["file"]) for each in data["drafts"]}  # they come in any order
        files["data.json"] = data | {"exported_at": None, "drafts": drafts}
    return files


def verdict(submission):
    """What a grade decides, from the API's submission. The wording is left out."""
    report = submission["report"] or {"score": None, "seed": None, "checks": []}
    statuses = [check["status"] for check in report["checks"]]
    return [submission["state"], submission["number"], report["seed"], report["score"], statuses]
