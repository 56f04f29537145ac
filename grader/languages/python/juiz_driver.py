"""Runs a problem's driver, or a case's code, with the student's file as the module `solution`."""

from __future__ import annotations

import builtins
import contextlib
import os
import sys
import types
from collections.abc import Iterator
from importlib.machinery import ModuleSpec
from typing import Any

from juiz_sources import SOURCE_NAMES
from juiz_top_level import run_definitions

MODULE = "solution"


class Solution:
    """Finds and loads the module `solution`, when it is first imported."""

    def __init__(self, request: dict[str, Any], path: str) -> None:
        self.request = request
        self.path = path

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        return ModuleSpec(name, self) if name == MODULE else None  # type: ignore[arg-type]

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: types.ModuleType) -> None:
        with apart_from_the_test():
            if "prelude" in self.request:
                exec(compile(self.request["prelude"], "prelude.py", "exec", dont_inherit=True), vars(module))
            module.__file__ = self.path
            run_definitions(self.request["program"], vars(module))


class Definitions(dict[str, Any]):
    """Stands for the built-ins of a case's code. The code sees the student's names, and replaces none with its own."""

    def __init__(self, module: types.ModuleType) -> None:
        self.own = vars(module)
        super().__init__({name: value for name, value in vars(builtins).items() if name not in self.own})

    def __missing__(self, name: str) -> Any:
        return self.own[name]


def run_driver(request: dict[str, Any], namespace: dict[str, Any]) -> None:
    driver = request["driver"]
    SOURCE_NAMES[driver["name"]] = driver["name"]
    sys.meta_path.insert(0, Solution(request, namespace["__file__"]))
    code = compile(driver["text"], driver["name"], "exec", dont_inherit=True)
    if "ending" in driver:
        namespace["__builtins__"] = Definitions(__import__(MODULE))
    exec(code, namespace)
    if "ending" in driver:
        os.write(2, driver["ending"].encode())


@contextlib.contextmanager
def apart_from_the_test() -> Iterator[None]:
    """Gives the student's top-level code no input, and sends what it prints to standard error.

    The descriptors are changed and not the streams, because that code may keep a stream for its functions to use.
    """
    sys.stdout.flush()
    given, printed = os.dup(0), os.dup(1)
    with open(os.devnull) as nothing:
        os.dup2(nothing.fileno(), 0)
    os.dup2(2, 1)
    try:
        yield
    finally:
        with contextlib.suppress(Exception):
            sys.stdout.flush()
        for saved, descriptor in ((given, 0), (printed, 1)):
            os.dup2(saved, descriptor)
            os.close(saved)
