"""Copies the course's own nodes to and from a table of objects: see ../protocol.ts."""

from __future__ import annotations

import contextlib
import functools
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
    """Later rows are made first, so that a named tuple can be passed the nodes that follow its own."""
    makers = {name: Maker(name, namespace) for name in {row[0] for row in rows}}
    objects: list[Any] = [None] * len(rows)
    for index in reversed(range(len(rows))):
        objects[index] = makers[rows[index][0]].start(rows[index], objects)
    for made, row in zip(objects, rows):
        makers[row[0]].fill(made, row, objects)
    GIVEN.update(zip(map(id, objects), objects))
    return objects[0] if objects else None


class Maker:
    """Makes the objects of one class. It looks into the class only once, because this is on the student's clock."""

    def __init__(self, name: str, namespace: dict[str, Any]) -> None:
        # Where nobody defines the class, an empty one serves, since the student's code then makes no nodes of its own.
        self.kind: Any = find_class(name, namespace) or type(name, (), {})
        self.fields = NODE_CLASSES[name]["values"] + NODE_CLASSES[name]["links"]
        self.links_from = 1 + len(NODE_CLASSES[name]["values"])
        self.is_tuple = issubclass(self.kind, tuple)
        self.stored: list[str] = []
        start = self.kind.__init__
        self.runs_init = isinstance(start, types.FunctionType)
        self.count = start.__code__.co_argcount - 1 - len(start.__defaults__ or ()) if self.runs_init else 0

    def start(self, row: list[Any], objects: list[Any]) -> Any:
        """Runs the constructor if it can, because that may set fields which the problem does not name."""
        if self.is_tuple:
            return self.kind(**dict(zip(self.fields, self.cells(row, objects))))
        if self.runs_init:
            try:
                made = self.kind(*(row[1 : self.links_from] + [None] * self.count)[: self.count])
            except Exception:
                return object.__new__(self.kind)
            self.stored = self.stored or self.stored_names(made)
            return made
        return object.__new__(self.kind)

    def stored_names(self, made: Any) -> list[str]:
        for field in self.fields:
            if read_field(made, field) is ABSENT:
                raise AttributeError(f"'{self.kind.__name__}' object has no attribute '{field}'")
        return [stored_name(made, field) for field in self.fields]

    def fill(self, made: Any, row: list[Any], objects: list[Any]) -> None:
        if not self.is_tuple:
            self.stored = self.stored or [stored_name(made, field) for field in self.fields]
            for name, cell in zip(self.stored, self.cells(row, objects)):
                object.__setattr__(made, name, cell)

    def cells(self, row: list[Any], objects: list[Any]) -> list[Any]:
        cells = row[1 : self.links_from]
        for link in row[self.links_from :]:
            cells.append(objects[link] if type(link) is int else link and [objects[one] for one in link])
        return cells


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
    name_of = functools.lru_cache(None)(node_class)
    readers: dict[type, tuple[str, int, list[str]]] = {}

    def link(held: Any, may_be_list: bool = True) -> Any:
        if held is None:
            return None
        if type(held) in readers or name_of(type(held)):
            index = indexes.setdefault(id(held), len(objects))
            if index == len(objects):
                objects.append(held)
            return index
        if may_be_list and isinstance(held, (list, tuple)):
            return [link(one, False) for one in held]
        return {"$other": "nothing" if held is ABSENT else type(held).__name__[:100]}

    rows = []
    for held in objects:
        if type(held) not in readers:
            name = name_of(type(held)) or ""
            values, links = NODE_CLASSES[name]["values"], NODE_CLASSES[name]["links"]
            readers[type(held)] = (name, len(values), [stored_name(held, field) for field in values + links])
        name, count, stored = readers[type(held)]
        row = [name]
        for field in stored:
            cell = getattr(held, field, ABSENT)
            row.append(encode(cell) if len(row) <= count else link(cell))
        rows.append(row)
    return {"$nodes": rows, "given": [index for index, held in enumerate(objects) if id(held) in GIVEN]}
