"""Gives a program's variables the values of one run, in place of those that its first lines give them."""

from __future__ import annotations

import ast
import json
import sys
from collections.abc import Iterator
from typing import Any

from juiz_sources import FILENAME
from juiz_values import decode_tagged

PRESET = "__juiz_preset__"
SCOPES = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef, ast.Lambda)
COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)
READERS = {"input", "sys", "stdin"}


def with_presets(source: str, names: list[str], namespace: dict[str, Any]) -> ast.Module:
    """The program's tree, changed to use the values on standard input. They are also set before its first line."""
    sent = sys.stdin.readline()

    def preset(index: int) -> Any:
        # A value is made anew each time, as a literal is.
        return json.loads(sent, object_hook=decode_tagged)[index]

    namespace.update({name: preset(index) for index, name in enumerate(names)}, **{PRESET: preset})
    tree = ast.parse(source, FILENAME)
    for index, name in enumerate(names):
        start = starting_statement(tree, name, names)
        if start:
            insert_after(start, ast.parse(f"{name} = {PRESET}({index})").body[0], tree)
    return tree


def starting_statement(tree: ast.Module, name: str, names: list[str]) -> ast.stmt | None:
    """The first mention of the name, if that fixes its value. It is sought at the top level, then in functions."""
    functions = [node for node in tree.body if isinstance(node, ast.FunctionDef) and not node.args.args]
    for scope in [tree, *sorted(functions, key=lambda function: function.name != "main")]:
        mentions = [node for node in own_nodes(scope) if isinstance(node, ast.Name) and node.id == name]
        if not mentions:
            continue
        first = min(mentions, key=lambda node: (node.lineno, node.col_offset))
        return next((node for node in own_nodes(scope) if sets_to_fixed_value(node, first, names)), None)  # type: ignore[return-value]
    return None


def own_nodes(scope: ast.AST) -> Iterator[ast.AST]:
    """What a scope holds, without the scopes inside it and without bare annotations such as `x: int`."""
    for node in ast.iter_child_nodes(scope):
        is_bare = isinstance(node, ast.AnnAssign) and node.value is None
        if not is_bare and not isinstance(node, SCOPES + COMPREHENSIONS):
            yield node
            yield from own_nodes(node)


def sets_to_fixed_value(node: ast.AST, target: ast.Name, names: list[str]) -> bool:
    if not isinstance(node, (ast.Assign, ast.AnnAssign)) or not isinstance(target.ctx, ast.Store):
        return False
    mentions = [part for part in ast.walk(node) if isinstance(part, ast.Name)]
    read = {part.id for part in mentions if isinstance(part.ctx, ast.Load)}
    return target in mentions and read.isdisjoint([*names, *READERS])


def insert_after(start: ast.stmt, added: ast.stmt, tree: ast.Module) -> None:
    for node in ast.walk(added):
        ast.copy_location(node, start)
    for node in list(ast.walk(tree)):
        for _, block in ast.iter_fields(node):
            if isinstance(block, list) and start in block:
                block.insert(block.index(start) + 1, added)
