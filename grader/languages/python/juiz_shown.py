"""Writes a value briefly for a recorded step. It runs none of the student's code, which could change the run."""

from __future__ import annotations

import collections
import itertools
import types
from typing import Any

LONGEST = 80
MOST_ITEMS = 12
MOST_CELLS = 20
LONGEST_CELL = 30
DEEPEST = 3
SCALARS = (int, float, complex, bool, str, bytes, range, type(None))
NOT_VARIABLES = (types.ModuleType, types.FunctionType, types.BuiltinFunctionType, type)
BRACKETS: dict[type, tuple[str, str]] = {
    list: ("[", "]"),
    tuple: ("(", ")"),
    set: ("{", "}"),
    frozenset: ("{", "}"),
    collections.deque: ("deque([", "])"),
}


def is_variable(name: str, value: object) -> bool:
    return name.isidentifier() and not name.startswith("__") and not issubclass(type(value), NOT_VARIABLES)


def shown(value: object, longest: int = LONGEST) -> str:
    text = written(value, DEEPEST)
    return text if len(text) <= longest else f"{text[: longest - 1]}…"


def cells_of(value: Any) -> list[list[str]] | None:
    """A list as one row, and a list of lists or of equally long texts as a grid. None for anything else."""
    if type(value) not in (list, tuple) or not 0 < len(value) <= MOST_CELLS:
        return None
    are_lists = len(value) > 1 and all(type(row) is list and 0 < len(row) <= MOST_CELLS for row in value)
    are_texts = all(type(row) is str and len(row) == len(value[0]) and not row.isalpha() for row in value)
    if are_texts and 1 < len(value[0]) <= MOST_CELLS and len(value) > 1:
        return [list(row) for row in value]
    return [[shown(item, LONGEST_CELL) for item in row] for row in (value if are_lists else [value])]


def written(value: Any, depth: int) -> str:
    kind = type(value)
    if kind in SCALARS:
        return scalar(value)
    if depth == 0:
        return "…"
    if issubclass(kind, dict):
        entries = itertools.islice(dict.items(value), MOST_ITEMS + 1)
        return listed([f"{written(key, depth - 1)}: {written(item, depth - 1)}" for key, item in entries], "{", "}")
    for base, (opening, closing) in BRACKETS.items():
        if issubclass(kind, base):
            items = [written(item, depth - 1) for item in itertools.islice(base.__iter__(value), MOST_ITEMS + 1)]  # type: ignore[attr-defined]
            if not items and opening == "{":
                return "set()"
            return listed(items, opening, ",)" if base is tuple and len(items) == 1 else closing)
    fields = [f"{name}={written(item, depth - 1)}" for name, item in fields_of(value)]
    return listed(fields, f"{kind.__name__}(", ")") if fields else f"<{kind.__name__}>"


def scalar(value: Any) -> str:
    if type(value) is int:
        return "…" if value.bit_length() > 1000 else repr(value)
    return repr(value[:LONGEST] if type(value) in (str, bytes) else value)


def fields_of(value: object) -> list[tuple[str, Any]]:
    try:
        fields = object.__getattribute__(value, "__dict__")
    except AttributeError:
        return []
    return list(itertools.islice(fields.items(), MOST_ITEMS + 1))


def listed(items: list[str], opening: str, closing: str) -> str:
    kept = items if len(items) <= MOST_ITEMS else [*items[:MOST_ITEMS], "…"]
    return f"{opening}{', '.join(kept)}{closing}"
