"""Runs a file's top level a statement at a time, for its definitions alone."""

from __future__ import annotations
import __future__

import ast
import functools
import sys
import types
from typing import Any

from juiz_sources import FILENAME

DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef, ast.Import, ast.ImportFrom)
ASSIGNMENTS = (ast.Assign, ast.AnnAssign)
ASKS_FOR_INPUT = "__juiz_asks_for_input__"


class AsksForInput(BaseException):
    """Ends the statement that reads. It is no Exception, so that a loop which asks again does not catch it."""


class NoInput:
    """Stands for standard input, or for the member that these names lead to.

    A file may keep one, as `from sys import stdin` does. So once the top level has run, it gives the real input.
    """

    def __init__(self, *names: str) -> None:
        self._names = names

    def _real(self) -> Any:
        if isinstance(sys.stdin, NoInput):
            raise AsksForInput
        return functools.reduce(getattr, self._names, sys.stdin)

    def __getattr__(self, name: str) -> Any:
        return NoInput(*self._names, name) if isinstance(sys.stdin, NoInput) else getattr(self._real(), name)

    def __call__(self, *args: Any, **keywords: Any) -> Any:
        return self._real()(*args, **keywords)

    def __iter__(self) -> Any:
        return iter(self._real())

    def __next__(self) -> Any:
        return next(self._real())


def run_definitions(source: str, namespace: dict[str, Any]) -> None:
    """Runs a file up to where its main reads, exits or fails. After that it runs only definitions and assignments."""
    tree, flags = parsed(source)
    let_input_pass_handlers(tree)
    namespace[ASKS_FOR_INPUT] = AsksForInput
    stdin, sys.stdin = sys.stdin, NoInput()
    has_stopped = False
    try:
        for statement in tree.body:
            if has_stopped and not isinstance(statement, DEFINITIONS + ASSIGNMENTS):
                continue
            try:
                exec(compiled(statement, flags), namespace)
            except BaseException:
                if isinstance(statement, DEFINITIONS) and not has_stopped:
                    raise
                has_stopped = True
    finally:
        sys.stdin = stdin


def parsed(source: str) -> tuple[ast.Module, int]:
    """The file's tree, and the flags that its `from __future__` lines give to all of its statements."""
    whole = compile(source, FILENAME, "exec", dont_inherit=True)
    return ast.parse(source, FILENAME), whole.co_flags & __future__.annotations.compiler_flag


def compiled(statement: ast.stmt, flags: int) -> types.CodeType:
    return compile(ast.Module([statement], []), FILENAME, "exec", flags, dont_inherit=True)


def let_input_pass_handlers(tree: ast.Module) -> None:
    """Puts a handler that raises `AsksForInput` again first in each `try`, because a bare `except` catches it."""
    for node in list(ast.walk(tree)):
        if isinstance(node, ast.Try) and node.handlers:
            handler = ast.ExceptHandler(ast.Name(ASKS_FOR_INPUT, ast.Load()), None, [ast.Raise(None, None)])
            node.handlers.insert(0, ast.copy_location(handler, node.handlers[0]))
    ast.fix_missing_locations(tree)
