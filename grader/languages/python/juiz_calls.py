"""Makes one call, or a series of steps on one object, and describes what came of it."""

from __future__ import annotations

import itertools
import marshal
from collections.abc import Iterator
from typing import Any

from juiz_errors import describe_exception
from juiz_values import encode

IMMUTABLE = (int, float, str, bool, type(None))


def call(function: Any, request: dict[str, Any]) -> dict[str, Any]:
    args = request["args"]
    before = [(index, snapshot(arg)) for index, arg in enumerate(args) if type(arg) not in IMMUTABLE]
    try:
        result = None if "withoutObject" in request else invoke(function, args, request)
        reply: dict[str, Any] = answer(function, result, request)
    except BaseException as error:
        reply = {"raised": describe_exception(error)}
    changed = {index: encode(args[index]) for index, was in before if was is None or snapshot(args[index]) != was}
    changed.update(watched(request))
    # Changes are not reported for an object, which may keep and change what its constructor was given.
    if changed and "steps" not in request:
        reply["changed"] = changed
    return reply


def invoke(function: Any, args: list[Any], request: dict[str, Any]) -> Any:
    if "passing" not in request:
        return function(*args)
    given = zip(request["passing"], args)
    passed = [(how.get("keyword"), arg) for how, arg in given if request["lenient"] or not how.get("omitted")]
    return function(*[arg for name, arg in passed if not name], **{name: arg for name, arg in passed if name})


def answer(function: Any, result: Any, request: dict[str, Any]) -> dict[str, Any]:
    if "steps" in request:
        try:
            return {"steps": [take_step(function if "isStatic" in step else result, step) for step in request["steps"]]}
        except BaseException as error:
            return {"raised": describe_exception(error), "inStep": True}
    return {"returns": returned(result, request)}


def returned(result: Any, request: dict[str, Any]) -> Any:
    if "take" not in request or result is None:
        return encode(result)
    if isinstance(result, Iterator) or (request.get("lenient") and isinstance(result, list)):
        return [encode(item) for item in itertools.islice(result, request["take"])]
    return {"$other": type(result).__name__}


def take_step(target: Any, step: dict[str, Any]) -> dict[str, Any]:
    try:
        member = getattr(target, step["name"])
        reply = {"returns": encode(member if step.get("isAttribute") else member(*step["args"]))}
        return {**reply, "changed": watched(step)} if "watched" in step else reply
    except Exception as error:
        declared = [kind.__name__ for kind in type(error).__mro__ if kind.__name__ in step["raises"]]
        if not declared:
            raise
        return {"raises": declared[0]}


def watched(call: dict[str, Any]) -> dict[int, Any]:
    """The arguments of a call or of a step that are reported whether they changed or not."""
    return {index: encode(call["args"][index]) for index in call.get("watched", [])}


def snapshot(value: Any) -> bytes | None:
    """A quick test for change. A false alarm is harmless: the grader compares the values themselves."""
    try:
        return marshal.dumps(value, 2)
    except ValueError:
        return None
