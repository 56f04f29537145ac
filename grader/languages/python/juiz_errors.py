"""Describes a student's exception, with only the frames that are in their file."""

from __future__ import annotations

import errno
from typing import Any

FILENAME = "submission.py"
MAX_FRAMES = 40


def describe_exception(error: BaseException) -> dict[str, Any]:
    frames = own_frames(error)
    described = {"names": [kind.__name__ for kind in type(error).__mro__], "message": message(error), "frames": frames}
    if isinstance(error, MemoryError) or (isinstance(error, OSError) and error.errno == errno.ENOMEM):
        described["cause"] = "memory"
    elif isinstance(error, TypeError) and not frames and "argument" in described["message"]:
        # The call failed before it entered the function.
        described["cause"] = "arity"
    return described


def describe_syntax_error(error: BaseException) -> dict[str, Any]:
    text = getattr(error, "msg", None) or message(error)
    return {"line": getattr(error, "lineno", None), "message": f"{type(error).__name__}: {text}"}


def message(error: BaseException) -> str:
    try:
        return str(error)[:1000]
    except BaseException:
        return ""


def own_frames(error: BaseException) -> list[list[Any]]:
    frames: list[list[Any]] = []
    trace = error.__traceback__
    while trace:
        code = trace.tb_frame.f_code
        if code.co_filename == FILENAME:
            frames.append([trace.tb_lineno, 0, "" if code.co_name == "<module>" else code.co_name])
        trace = trace.tb_next
    if len(frames) > MAX_FRAMES:
        del frames[MAX_FRAMES // 2 : -MAX_FRAMES // 2]
    return frames
