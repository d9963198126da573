"""The OpenAPI description, generated from the routes and their types."""

import re
from functools import cache
from typing import Any, get_type_hints

from flask import Flask
from pydantic import TypeAdapter

from grader.version import __version__
from webapp.api.bodies import Error, Solution

REFUSALS = {
    401: "The token is missing, wrong or revoked.",
    403: "Your role does not allow this.",
    404: "It does not exist, or is not open to you.",
    503: "The site's database is full or down. Try again.",
}
REFUSALS_TO_SUBMIT = {
    400: "The body is not JSON.",
    409: "A rule forbids it: the assignment has closed, no attempt is left, or the course is archived.",
    413: "The body is too large, or the source has too many lines.",
    415: "The body is not marked as JSON.",
    422: "The body has the wrong shape, or the source is empty or has too many characters.",
    429: "Too many submissions in one minute.",
}


@cache
def describe(app: Flask) -> dict[str, Any]:
    rules = [rule for rule in app.url_map.iter_rules() if re.fullmatch(r"api\.(?!description)\w+", rule.endpoint)]
    types = {rule.endpoint: get_type_hints(app.view_functions[rule.endpoint])["return"] for rule in rules}
    types |= {"error": Error, "solution": Solution}
    schemas, shared = TypeAdapter.json_schemas(
        [(name, "serialization", TypeAdapter(each)) for name, each in types.items()],
        ref_template="#/components/schemas/{model}",
    )

    def content(name: str) -> dict[str, Any]:
        return {"content": {"application/json": {"schema": schemas[name, "serialization"]}}}

    paths = {}
    for rule in rules:
        posts = "POST" in (rule.methods or ())
        refusals = REFUSALS | REFUSALS_TO_SUBMIT if posts else REFUSALS
        operation = {
            "operationId": rule.endpoint.removeprefix("api."),
            "summary": app.view_functions[rule.endpoint].__doc__,
            "parameters": [_parameter(name) for name in sorted(rule.arguments)],
            "responses": {"200": {"description": "Done."} | content(rule.endpoint)}
            | {str(status): {"description": meaning} | content("error") for status, meaning in refusals.items()},
        }
        if posts:
            operation["requestBody"] = {"required": True} | content("solution")
        paths[re.sub(r"<(?:int:)?(\w+)>", r"{\1}", rule.rule)] = {"post" if posts else "get": operation}
    return {
        "openapi": "3.1.0",
        "info": {"title": "Algomark", "version": __version__},
        "paths": paths,
        "security": [{"token": []}],
        "components": {"schemas": shared["$defs"], "securitySchemes": {"token": {"type": "http", "scheme": "bearer"}}},
    }


def _parameter(name: str) -> dict[str, Any]:
    schema = {"type": "integer", "minimum": 1} if name.endswith("_id") else {"type": "string", "minLength": 1}
    return {"name": name, "in": "path", "required": True, "schema": schema}
