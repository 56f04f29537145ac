"""Makes the arguments that need more than JSON: linked lists, trees, functions and objects."""

from __future__ import annotations

import copy
from typing import Any, Callable

from juiz_nodes import GIVEN, NODE_CLASSES, make_nodes
from juiz_objects import SHOWN_MEMBERS, make_object
from juiz_values import Pending, encode, with_records


def make_arguments(request: dict[str, Any], namespace: dict[str, Any]) -> None:
    NODE_CLASSES.clear()
    NODE_CLASSES.update(request.get("nodes", {}))
    GIVEN.clear()
    SHOWN_MEMBERS.clear()
    SHOWN_MEMBERS.update(request.get("objects", {}))
    for call in [request, *request.get("steps", [])]:
        if NODE_CLASSES or SHOWN_MEMBERS or Pending in map(type, call["args"]):
            call["args"] = [made(arg, namespace) for arg in call["args"]]


def made(value: Any, namespace: dict[str, Any]) -> Any:
    if isinstance(value, Pending):
        data = with_records(value.data, namespace)
        if "$new" in data:
            return make_object(data, namespace, lambda part: made(part, namespace))
        if "$nodes" in data:
            return make_nodes(data["$nodes"], namespace)
        return table_function(data["$function"], data["otherwise"])
    may_hold_pending = NODE_CLASSES or SHOWN_MEMBERS
    if may_hold_pending and isinstance(value, dict):
        return {key: made(item, namespace) for key, item in value.items()}
    if may_hold_pending and isinstance(value, (list, tuple)):
        return type(value)(made(item, namespace) for item in value)
    return value


def table_function(rows: list[list[Any]], otherwise: Any) -> Callable[..., Any]:
    # Objects are compared by their encoded fields, since their class need not define `==`.
    keys = [(row[:-1], encode(row[:-1]), row[-1]) for row in rows]

    def function(*args: Any) -> Any:
        given, encoded = list(args), encode(list(args))
        found = next((result for key, code, result in keys if code == encoded or key == given), otherwise)
        # Each call gets a result of its own, which the student may change.
        return copy.deepcopy(found)

    return function
