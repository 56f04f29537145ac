"""Records a run of the student's code line by line. See ../trace.ts."""

from __future__ import annotations

import contextlib
import io
import json
import os
import sys
import types
from collections.abc import Callable, Iterator
from typing import Any, NoReturn

from juiz_shown import cells_of, is_variable, shown
from juiz_sources import SOURCE_NAMES

# This is inspect.CO_OPTIMIZED. Importing that module would slow every start.
IS_FUNCTION = 1
MOST_VARIABLES = 16
LONGEST_PRINTED = 200


class Recorder:
    """`settings` has the `files` to record, the `mark` to print first, and the most `steps` and `bytes`."""

    def __init__(self, settings: dict[str, Any], follows_top_level: bool) -> None:
        self.settings = settings
        self.follows_top_level = follows_top_level
        self.steps: list[str] = []
        self.size = 0
        self.depth = -1
        self.output = os.dup(1)
        self.printed = io.BytesIO()
        self.is_unwinding = False

    def enter(self, frame: types.FrameType, event: str, value: object) -> Callable[..., Any] | None:
        """Follows the student's functions and top level. A class's body or a comprehension is part of its line."""
        code = frame.f_code
        is_function = bool(code.co_flags & IS_FUNCTION) and not code.co_name.startswith("<")
        is_own = SOURCE_NAMES.get(code.co_filename) in self.settings["files"]
        is_main = code.co_name == "<module>" and self.follows_top_level and self.depth < 0
        if not is_own or not (is_function or is_main):
            return None
        self.depth += 1
        return self.follow

    def follow(self, frame: types.FrameType, event: str, value: Any) -> Callable[..., Any]:
        if event == "line":
            self.is_unwinding = False
            self.record(frame)
        elif event == "exception":
            self.record_exception(frame, value[1])
        elif event == "return":
            if not self.is_unwinding:
                self.record(frame, {"ends": True} if frame.f_code.co_name == "<module>" else {"returns": shown(value)})
            self.depth -= 1
        return self.follow

    def record_exception(self, frame: types.FrameType, error: BaseException) -> None:
        """An error is told once, and not again in each function that it passes through."""
        if isinstance(error, (StopIteration, GeneratorExit)) or self.is_unwinding:
            return
        self.is_unwinding = True
        self.record(frame, {"ends": True} if isinstance(error, SystemExit) else {"raises": type(error).__name__})

    def record(self, frame: types.FrameType, outcome: dict[str, Any] | None = None) -> None:
        if len(self.steps) >= self.settings["steps"] or self.size > self.settings["bytes"]:
            self.finish(is_cut=True)
        code = frame.f_code
        variables = variables_of(frame)
        step = {
            "line": frame.f_lineno or 1,
            "unit": SOURCE_NAMES[code.co_filename],
            "depth": self.depth,
            "variables": {name: shown(value) for name, value in variables.items()},
            "function": None if code.co_name == "<module>" else code.co_name,
            "cells": {name: cells for name, value in variables.items() if (cells := cells_of(value))} or None,
            "printed": self.take_printed() or None,
            **(outcome or {}),
        }
        self.steps.append(json.dumps({key: value for key, value in step.items() if value is not None}))
        self.size += len(self.steps[-1])

    def take_printed(self) -> str:
        text = self.printed.getvalue().decode(errors="replace")
        self.printed.seek(0)
        self.printed.truncate()
        return text if len(text) <= LONGEST_PRINTED else f"{text[:LONGEST_PRINTED]}…"

    def finish(self, is_cut: bool) -> NoReturn:
        """Ends the process, which is the one way to stop a loop that catches every exception."""
        text = f'{self.settings["mark"]}{{"isCut":{json.dumps(is_cut)},"steps":[{",".join(self.steps)}]}}'
        with open(self.output, "wb") as output:
            output.write(text.encode())
        os._exit(0)


def variables_of(frame: types.FrameType) -> dict[str, Any]:
    """A function's own variables, and then the global ones that it names."""
    code = frame.f_code
    own = {} if code.co_name == "<module>" else dict(frame.f_locals)
    outer = {name: frame.f_globals[name] for name in code.co_names if name in frame.f_globals and name not in own}
    found = [(name, value) for name, value in {**own, **outer}.items() if is_variable(name, value)]
    return dict(found[:MOST_VARIABLES])


@contextlib.contextmanager
def recorded(settings: dict[str, Any] | None, follows_top_level: bool = False) -> Iterator[None]:
    """With settings, records what runs inside it, prints that in place of the run's own output, and never returns."""
    if settings is None:
        yield
        return
    recorder = Recorder(settings, follows_top_level)
    sys.stdout = io.TextIOWrapper(recorder.printed, encoding="utf-8", errors="replace", write_through=True)
    sys.settrace(recorder.enter)
    try:
        yield
    finally:
        sys.settrace(None)
        recorder.finish(is_cut=False)
