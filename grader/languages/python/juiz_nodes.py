"""Copies the course's own nodes to and from a table of objects: see ../protocol.ts."""

from __future__ import annotations

import contextlib
import importlib
import os
import re
import sys
import types
from typing import Any, Callable

from juiz_sources import SOURCE_NAMES

# The `values` and `links` of the classes of nodes and containers, by the class's name.
NODE_CLASSES: dict[str, dict[str, list[str]]] = {}
# The objects that were made for the arguments, by their identity. They are kept, so that no new one can have the same.
GIVEN: dict[int, Any] = {}
ABSENT = object()


def find_class(name: str, namespace: dict[str, Any]) -> type | None:
    """Looks in the student's file, then in the modules beside it, which a function that only reads need not import."""
    if isinstance(namespace.get(name), type):
        return namespace[name]
    for path, file in list(SOURCE_NAMES.items()):
        if file and path != namespace.get("__file__") and defines_class(path, name):
            found = getattr(module_at(path, file), name, None)
            if isinstance(found, type):
                return found
    return None


def defines_class(path: str, name: str) -> bool:
    with open(path, encoding="utf-8", errors="replace") as file:
        return re.search(rf"^class\s+{name}\b", file.read(), re.MULTILINE) is not None


def module_at(path: str, file: str) -> types.ModuleType:
    loaded = (module for module in list(sys.modules.values()) if getattr(module, "__file__", None) == path)
    return next(loaded, None) or importlib.import_module(os.path.splitext(file)[0].replace("/", "."))


def make_nodes(rows: list[list[Any]], namespace: dict[str, Any]) -> Any:
    # Where nobody defines a class, an empty one serves, since the student's code then makes no nodes of its own.
    classes = {name: find_class(name, namespace) or type(name, (), {}) for name in {row[0] for row in rows}}
    objects = [blank(classes[row[0]], row) for row in rows]

    def linked(link: Any) -> Any:
        return [linked(one) for one in link] if isinstance(link, list) else None if link is None else objects[link]

    for made, (name, *cells) in zip(objects, rows):
        values, links = NODE_CLASSES[name]["values"], NODE_CLASSES[name]["links"]
        for field, cell in zip(values + links, cells[: len(values)] + [linked(one) for one in cells[len(values) :]]):
            object.__setattr__(made, stored_name(made, field), cell)
        GIVEN[id(made)] = made
    return objects[0] if objects else None


def blank(kind: type, row: list[Any]) -> Any:
    """Runs the constructor if it can, because that may set fields which the problem does not name."""
    fields = NODE_CLASSES[row[0]]
    values = row[1 : 1 + len(fields["values"])]
    start: Any = kind.__init__
    if isinstance(start, types.FunctionType):
        count = start.__code__.co_argcount - 1 - len(start.__defaults__ or ())
        try:
            made = kind(*(values + [None] * count)[:count])
        except Exception:
            return object.__new__(kind)
        for field in fields["values"] + fields["links"]:
            if read_field(made, field) is ABSENT:
                raise AttributeError(f"'{row[0]}' object has no attribute '{field}'")
        return made
    return object.__new__(kind)


def stored_name(holder: Any, field: str) -> str:
    """The attribute that holds a field, which may be a private one behind a property."""
    own = getattr(holder, "__dict__", ())
    if field in own:
        return field
    kind = type(holder)
    for name in [f"_{field}", *(f"_{base.__name__.lstrip('_')}__{field.lstrip('_')}" for base in kind.__mro__)]:
        if name in own or isinstance(getattr(kind, name, None), types.MemberDescriptorType):
            return name
    return field


def read_field(holder: Any, field: str) -> Any:
    with contextlib.suppress(Exception):
        return getattr(holder, stored_name(holder, field))
    return ABSENT


def node_class(kind: type) -> str | None:
    """The problem's name for this class or for one that it inherits from, if it is a node's or a container's."""
    return next((base.__name__ for base in kind.__mro__ if base.__name__ in NODE_CLASSES), None)


def node_table(start: Any, encode: Callable[[Any], Any]) -> dict[str, Any]:
    """Gives each object one row, so that a cycle comes to an end, and uses no recursion, so that no depth matters."""
    objects, indexes = [start], {id(start): 0}
    names: dict[type, str | None] = {}

    def name_of(held: Any) -> str | None:
        if type(held) not in names:
            names[type(held)] = node_class(type(held))
        return names[type(held)]

    def link(held: Any, may_be_list: bool = True) -> Any:
        if held is None:
            return None
        if may_be_list and isinstance(held, (list, tuple)):
            return [link(one, False) for one in held]
        if name_of(held) is None:
            return {"$other": "nothing" if held is ABSENT else type(held).__name__[:100]}
        if id(held) not in indexes:
            indexes[id(held)] = len(objects)
            objects.append(held)
        return indexes[id(held)]

    rows = []
    for held in objects:
        name = name_of(held) or ""
        values = [encode(read_field(held, field)) for field in NODE_CLASSES[name]["values"]]
        rows.append([name, *values, *(link(read_field(held, field)) for field in NODE_CLASSES[name]["links"])])
    return {"$nodes": rows, "given": [index for index, held in enumerate(objects) if id(held) in GIVEN]}
