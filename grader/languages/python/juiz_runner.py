"""Loads a student's Python file and calls its functions. It runs inside the sandbox; see ../protocol.ts."""

from __future__ import annotations

import contextlib
import importlib
import json
import marshal
import os
import sys
import types
from typing import Any, Callable

from juiz_errors import FILENAME, describe_exception, describe_syntax_error
from juiz_values import decode_tagged, encode

REQUESTS, REPLIES = 3, 4
# Importing these once in the host saves every case the time.
COMMON_MODULES = ["bisect", "collections", "copy", "functools", "heapq", "itertools", "math", "string", "typing"]
IMMUTABLE = (int, float, str, bool, type(None))

# Bound now, in case the student's code replaces them.
parse = json.JSONDecoder(object_hook=decode_tagged).decode
serialise = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode

Reply = dict[str, Any]


def load(source: str, names: list[str], namespace: dict[str, Any]) -> Reply:
    try:
        code = compile(source, FILENAME, "exec", dont_inherit=True)
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        return {"syntax": describe_syntax_error(error)}
    try:
        exec(code, namespace)
    except BaseException as error:
        return {"raised": describe_exception(error)}
    return {"found": [name for name in names if callable(namespace.get(name))], "defined": defined_names(namespace)}


def defined_names(namespace: dict[str, Any]) -> list[str]:
    names = []
    for name, value in list(namespace.items()):
        if isinstance(value, types.FunctionType):
            names.append(name)
        elif isinstance(value, type) and value.__module__ == "submission":
            names += [f"{name}.{method}" for method in vars(value) if not method.startswith("_")]
    return names


def call(function: Callable[..., Any], args: list[Any]) -> Reply:
    before = [(index, snapshot(arg)) for index, arg in enumerate(args) if type(arg) not in IMMUTABLE]
    try:
        reply: Reply = {"returns": encode(function(*args))}
    except BaseException as error:
        reply = {"raised": describe_exception(error)}
    changed = {index: encode(args[index]) for index, was in before if snapshot(args[index]) != was}
    if changed:
        reply["changed"] = changed
    return reply


def snapshot(value: Any) -> bytes | None:
    """A quick test for change. A false alarm is harmless: the grader compares the values themselves."""
    try:
        return marshal.dumps(value, 2)
    except ValueError:
        return None


def send(reply: Reply) -> None:
    for stream in (sys.stdout, sys.__stdout__):
        with contextlib.suppress(Exception):
            stream.flush()  # type: ignore[union-attr]
    rest = memoryview(serialise(reply).encode() + b"\n")
    while rest:
        rest = rest[os.write(REPLIES, rest) :]


def allow_for_own_frames() -> None:
    """Lets the student recurse as deep as in a plain `python file.py`."""
    frame, depth = sys._getframe(), 0
    while frame:
        frame, depth = frame.f_back, depth + 1
    sys.setrecursionlimit(sys.getrecursionlimit() + depth)


def warm_up() -> None:
    for name in COMMON_MODULES:
        importlib.import_module(name)


def main() -> None:
    module = sys.modules["submission"] = types.ModuleType("submission")
    module.__file__ = FILENAME
    sys.argv = [FILENAME]
    allow_for_own_frames()
    with open(REQUESTS, "rb") as requests:
        send({})
        for line in requests:
            request = parse(line.decode())
            if "load" in request:
                send(load(request["load"], request["names"], vars(module)))
            else:
                send(call(vars(module).get(request["call"]), request["args"]))  # type: ignore[arg-type]


if __name__ == "__main__":
    del sys.path[0]
    main()
