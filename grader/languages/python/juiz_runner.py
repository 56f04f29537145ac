"""Loads a student's Python file and calls its functions. It runs inside the sandbox; see ../protocol.ts."""

from __future__ import annotations

import importlib
import json
import marshal
import os
import sys
import types
from os import read
from typing import Any

from juiz_arguments import make_arguments
from juiz_calls import call
from juiz_errors import describe_exception, describe_syntax_error
from juiz_files import flush_open_files, ignore_own_modes
from juiz_program import run_program
from juiz_sources import FILENAME, SOURCE_NAMES, import_from_homes, use_modules
from juiz_steps import recorded
from juiz_top_level import run_definitions
from juiz_values import RECORD_FIELDS, decode_tagged, with_records

REQUESTS, REPLIES = 3, 4
READ_BYTES = 1 << 16
LINE_FEED = 10
CALL_FRAMES = 2
COMPILE_ERRORS = (SyntaxError, ValueError, RecursionError, MemoryError)
# Importing these once in the host saves every case the time.
COMMON_MODULES = ["bisect", "collections", "copy", "functools", "heapq", "itertools", "math", "string", "typing"]

# The JSON functions are bound now, in case the student's code replaces them.
parse = json.JSONDecoder(object_hook=decode_tagged).raw_decode
serialise = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode

Reply = dict[str, Any]

# The class of each function that is a method of a linked list or a tree, by the function's name.
OWNERS: dict[str, str] = {}

# The student's module is made at import, so that every fork of the host finds it ready.
NAMESPACE = vars(sys.modules.setdefault("submission", types.ModuleType("submission")))
sys.argv[0] = FILENAME


def load(request: dict[str, Any], namespace: dict[str, Any]) -> Reply:
    use_modules(request, namespace)
    try:
        code = code_of(request)
    except COMPILE_ERRORS as error:
        return {"syntax": describe_syntax_error(error)}
    fault = None if "compiled" in request else first_fault(request.get("modules", []))
    if fault:
        return {"syntax": fault}
    if request.get("compileOnly"):
        return {"found": [], "defined": []}
    compiled = precompiled(code) if request.get("precompile") else None
    try:
        if "prelude" in request:
            exec(compile(request["prelude"], "prelude.py", "exec", dont_inherit=True), namespace)
        if request.get("besideMain"):
            run_definitions(request["load"], namespace)
        else:
            exec(code, namespace)
        import_from_homes(request, namespace)
    except BaseException as error:
        return {"raised": describe_exception(error)}
    OWNERS.update(request.get("owners", {}))
    found = [name for name in request["names"] if callable(function_named(name, namespace))]
    return {"found": found, "defined": defined_names(namespace), "compiled": compiled}


def function_named(name: str, namespace: dict[str, Any]) -> Any:
    return getattr(namespace.get(OWNERS[name]), name, None) if name in OWNERS else namespace.get(name)


def code_of(request: dict[str, Any]) -> types.CodeType:
    if "compiled" in request:
        return marshal.loads(bytes.fromhex(request["compiled"]))
    return compile(request["load"], FILENAME, "exec", dont_inherit=True)


def first_fault(modules: list[str]) -> dict[str, Any] | None:
    for name in modules:
        with open(name, "rb") as file:
            source = file.read()
        try:
            compile(source, name, "exec", dont_inherit=True)
        except COMPILE_ERRORS as error:
            return describe_syntax_error(error, name)
    return None


def precompiled(code: types.CodeType) -> str | None:
    try:
        return marshal.dumps(code).hex()
    except ValueError:
        return None


def defined_names(namespace: dict[str, Any]) -> list[str]:
    names = []
    for name, value in list(namespace.items()):
        if isinstance(value, types.FunctionType) and value.__code__.co_filename in SOURCE_NAMES:
            names.append(name)
        elif isinstance(value, type) and value.__module__ == "submission":
            names += [name, *(f"{name}.{method}" for method in vars(value) if not method.startswith("_"))]
    return names


def serve_call(request: dict[str, Any], namespace: dict[str, Any], lenient: bool, steps: Any) -> Reply:
    try:
        make_arguments(request, namespace)
        if "records" in request:
            RECORD_FIELDS.update(request["records"])
            request = with_records(request, namespace)
    except BaseException as error:
        return {"raised": describe_exception(error)}
    request["lenient"] = lenient
    function = function_named(request["call"], namespace)
    if steps:
        with recorded(steps):
            return call(function, request)
    return call(function, request)


def send(replies: list[Reply]) -> None:
    for stream in (sys.stdout, sys.__stdout__):
        try:  # noqa: SIM105 (this runs for every call, and suppress costs more than the flush)
            stream.flush()  # type: ignore[union-attr]
        except Exception:
            pass
    rest = memoryview("\t".join(map(serialise, replies)).encode() + b"\n")
    while rest:
        rest = rest[os.write(REPLIES, rest) :]


def allow_for_own_frames() -> None:
    """Lets the student recurse as deep as in a plain `python file.py`."""
    frame, depth = sys._getframe(), 0
    while frame:
        frame, depth = frame.f_back, depth + 1
    sys.setrecursionlimit(sys.getrecursionlimit() + depth + CALL_FRAMES)


def warm_up() -> None:
    for name in COMMON_MODULES:
        importlib.import_module(name)


def next_line() -> str:
    """Empty once there are no more requests. A line ends only where a read does, since the next waits for the reply."""
    parts = [read(REQUESTS, READ_BYTES)]
    while parts[-1] and parts[-1][-1] != LINE_FEED:
        parts.append(read(REQUESTS, READ_BYTES))
    return b"".join(parts).decode()


def main() -> None:
    allow_for_own_frames()
    ignore_own_modes()
    lenient = False
    steps = None
    send([{}])
    while line := next_line():
        first, *others = line.split("\t")
        request = parse(first)[0]
        if "program" in request:
            status, raised = run_program(request)
            if raised:
                send([{"raised": raised}])
            os._exit(status)
        elif "load" in request:
            lenient = request.get("lenient", False)
            steps = request.get("steps")
            send([load(request, NAMESPACE)])
        else:
            replies = [serve_call(request, NAMESPACE, lenient, steps)]
            # A comprehension would take one of the student's frames.
            for other in others:
                replies.append(serve_call(parse(other)[0], NAMESPACE, lenient, steps))
            flush_open_files()
            send(replies)


if __name__ == "__main__":
    del sys.path[0]
    main()
