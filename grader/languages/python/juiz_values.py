"""Python values to and from the tagged form of ../../values/value.ts.

An answer is read through the built-in type's own methods, so a subclass counts as its plain value and none of its
overrides has a say.
"""

from __future__ import annotations

import sys
from typing import Any, Callable

from juiz_nodes import NODE_CLASSES, find_class, node_class, node_table
from juiz_objects import SHOWN_MEMBERS, seen_object

MAX_DEPTH = 100
MAX_SAFE = 2**53 - 1
MAX_BITS = 3_000_000
# Among the identities of the enclosing objects, this marks that a node's item is being encoded.
IN_TABLE = 0


# The fields of the classes whose instances are records, by the class's name.
RECORD_FIELDS: dict[str, list[str]] = {}


class PendingRecord:
    """Stands for an instance until the student's code, which making one may run, can be called."""

    def __init__(self, class_name: str, fields: dict[str, Any]) -> None:
        self.class_name, self.fields = class_name, fields


class Pending:
    """Stands for a linked list, a tree, a function or an object until juiz_arguments.py makes it."""

    def __init__(self, data: dict[str, Any]) -> None:
        self.data = data


def with_records(value: Any, namespace: dict[str, Any]) -> Any:
    if isinstance(value, PendingRecord):
        kind = namespace.get(value.class_name) or find_class(value.class_name, namespace)
        if not kind:
            raise NameError(f"name '{value.class_name}' is not defined")
        return kind(*with_records(value.fields, namespace).values())
    if isinstance(value, dict):
        return {key: with_records(item, namespace) for key, item in value.items()}
    return type(value)(with_records(item, namespace) for item in value) if isinstance(value, (list, tuple)) else value


def decode_tagged(data: dict[str, Any]) -> Any:
    if "$tuple" in data:
        return tuple(data["$tuple"])
    if "$float" in data:
        return float(data["$float"])
    if "$int" in data:
        return without_digit_limit(int, data["$int"])
    if "$set" in data:
        return {hashable(item) for item in data["$set"]}
    if data.get("record"):
        return PendingRecord(data["record"], dict(data["$dict"]))
    if "$dict" in data:
        return {hashable(key): value for key, value in data["$dict"]}
    return Pending(data) if "$nodes" in data or "$function" in data or "$new" in data else data


def hashable(value: Any) -> Any:
    return tuple(map(hashable, value)) if type(value) is list else value


def encode(value: Any, enclosing: tuple[int, ...] = ()) -> Any:
    kind = type(value)
    if value is None or kind is bool or kind is str:
        return value
    if issubclass(kind, int):
        return encode_integer(int.__add__(value, 0))
    if issubclass(kind, float):
        number = float.__mul__(value, 1.0)
        is_plain = not number.is_integer() and number - number == 0
        return number if is_plain else {"$float": repr(number)}
    if issubclass(kind, str):
        return str.__str__(value)
    if len(enclosing) >= MAX_DEPTH or id(value) in enclosing:
        return {"$other": "..."}
    return encode_collection(kind, value, (*enclosing, id(value)))


def encode_integer(number: int) -> Any:
    if -MAX_SAFE <= number <= MAX_SAFE:
        return number
    if number.bit_length() > MAX_BITS:
        return {"$other": "int..."}
    return {"$int": without_digit_limit(str, number)}


def encode_collection(kind: type, value: Any, path: tuple[int, ...]) -> Any:
    if NODE_CLASSES and node_class(kind):
        is_item = IN_TABLE in path
        return {"$other": kind.__name__} if is_item else node_table(value, lambda item: encode(item, (*path, IN_TABLE)))
    seen = seen_object(value, lambda item: encode(item, path)) if SHOWN_MEMBERS else None
    if seen:
        return seen
    if kind.__name__ in RECORD_FIELDS:
        fields = [field for field in RECORD_FIELDS[kind.__name__] if hasattr(value, field)]
        return {"$dict": [[field, encode(getattr(value, field), path)] for field in fields], "record": kind.__name__}
    if issubclass(kind, dict):
        return {"$dict": [[encode(key, path), encode(item, path)] for key, item in dict.items(value)]}
    for base, tag in ((list, None), (tuple, "$tuple"), (set, "$set"), (frozenset, "$set")):
        if issubclass(kind, base):
            items = encode_items(list(base.__iter__(value)), path)
            return {tag: items} if tag else items
    numpy = sys.modules.get("numpy")
    if numpy and issubclass(kind, numpy.generic):
        return encode(float(value) if issubclass(kind, numpy.floating) else value.item(), path)
    return {"$other": str(kind.__name__)[:100]}


def encode_items(items: list[Any], path: tuple[int, ...]) -> list[Any]:
    # A list of texts or small integers goes as it is. Long ones are common, and the work is on the student's clock.
    kinds = set(map(type, items))
    if kinds <= {str, bool} or (kinds == {int} and min(items) >= -MAX_SAFE and max(items) <= MAX_SAFE):
        return items
    return [encode(item, path) for item in items]


def without_digit_limit(convert: Callable[[Any], Any], value: Any) -> Any:
    """Turns an integer to or from text, whatever limit on digits the student's code has set."""
    set_limit = getattr(sys, "set_int_max_str_digits", None)
    if not set_limit:
        return convert(value)
    limit = sys.get_int_max_str_digits()  # type: ignore[attr-defined]
    set_limit(0)
    try:
        return convert(value)
    finally:
        set_limit(limit)
