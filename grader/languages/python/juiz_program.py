"""Runs a student's file as `python file.py` would, in a process that is already warm."""

from __future__ import annotations

import atexit
import contextlib
import io
import sys
import types
from typing import Any

from juiz_driver import run_driver
from juiz_errors import describe_exception
from juiz_files import flush_open_files
from juiz_presets import with_presets
from juiz_sources import FILENAME, use_modules
from juiz_steps import recorded


class FlushingInput(io.FileIO):
    """Sends out what has been printed before each read, which `input` does by itself and `sys.stdin` does not."""

    def readinto(self, buffer: Any) -> Any:
        flush_output()
        return super().readinto(buffer)

    def readall(self) -> bytes:
        flush_output()
        return super().readall()


def flush_output() -> None:
    with contextlib.suppress(Exception):
        sys.stdout.flush()


def run_program(request: dict[str, Any]) -> tuple[int, dict[str, Any] | None]:
    """Its exit status, and the exception that ended it."""
    module = sys.modules["__main__"] = types.ModuleType("__main__")
    use_modules(request, vars(module))
    # Standard input is opened again, because the warm process opened its own before descriptor 0 became this input.
    raw = (FlushingInput if request.get("flushesToRead") else io.FileIO)(0, closefd=False)
    stdin = io.TextIOWrapper(io.BufferedReader(raw), encoding="utf-8", errors="surrogateescape", newline="\n")
    stdin.mode = "r"  # type: ignore[misc]
    sys.stdin = sys.__stdin__ = stdin  # type: ignore[misc]
    if request.get("flushesToRead"):
        # Whole lines then come out as in a terminal, even for a program that opens its input itself.
        sys.stdout.reconfigure(line_buffering=True)  # type: ignore[attr-defined]
    try:
        with recorded(request.get("steps"), follows_top_level="driver" not in request):
            (run_driver if "driver" in request else run_file)(request, vars(module))
    except SystemExit as stop:
        return exit_status(stop.code), None
    except BaseException as error:
        return 1, describe_exception(error)
    finally:
        shut_down(module)
    return 0, None


def run_file(request: dict[str, Any], namespace: dict[str, Any]) -> None:
    if "prelude" in request:
        exec(compile(request["prelude"], "prelude.py", "exec", dont_inherit=True), namespace)
    program = request["program"]
    if "presets" in request:
        program = with_presets(program, request["presets"], namespace)
    exec(compile(program, FILENAME, "exec", dont_inherit=True), namespace)


def exit_status(code: object) -> int:
    if code is None:
        return 0
    return code & 0xFF if isinstance(code, int) else 1


def shut_down(module: types.ModuleType) -> None:
    """The part of the interpreter's own ending that a program's output can depend on."""
    if "threading" in sys.modules:
        sys.modules["threading"]._shutdown()
    atexit._run_exitfuncs()
    for stream in [sys.stdout, sys.__stdout__, *vars(module).values()]:
        if isinstance(stream, io.IOBase):
            with contextlib.suppress(Exception):
                stream.flush()
    flush_open_files()
