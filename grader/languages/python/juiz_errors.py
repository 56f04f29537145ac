"""Describes a student's exception, with only the frames that are in their files."""

from __future__ import annotations

import errno
import opcode
from typing import Any

from juiz_sources import SOURCE_NAMES

MAX_FRAMES = 40


def describe_exception(error: BaseException) -> dict[str, Any]:
    frames = own_frames(error)
    described = {"names": [kind.__name__ for kind in type(error).__mro__], "message": message(error), "frames": frames}
    if is_out_of_memory(error):
        described["cause"] = "memory"
    elif isinstance(error, TypeError) and not frames and "argument" in described["message"]:
        # The call failed before it entered the function.
        described["cause"] = "arity"
    return described


def is_out_of_memory(error: BaseException) -> bool:
    """A MemoryError that the student raises, as for a full stack, is an exception like any other."""
    if not isinstance(error, MemoryError):
        return isinstance(error, OSError) and error.errno == errno.ENOMEM
    trace = error.__traceback__
    while trace and trace.tb_next:
        trace = trace.tb_next
    if not trace or trace.tb_frame.f_code.co_filename not in SOURCE_NAMES:
        return True
    return trace.tb_frame.f_code.co_code[trace.tb_lasti] != opcode.opmap["RAISE_VARARGS"]


def describe_syntax_error(error: BaseException, file: str | None = None) -> dict[str, Any]:
    text = getattr(error, "msg", None) or message(error)
    return {"file": file, "line": getattr(error, "lineno", None), "message": f"{type(error).__name__}: {text}"}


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
        if code.co_filename in SOURCE_NAMES:
            function = "" if code.co_name == "<module>" else code.co_name
            frames.append([trace.tb_lineno, 0, function, SOURCE_NAMES[code.co_filename]])
        trace = trace.tb_next
    if len(frames) > MAX_FRAMES:
        del frames[MAX_FRAMES // 2 : -MAX_FRAMES // 2]
    return frames
