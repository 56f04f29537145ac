"""Makes the objects of a problem's classes, and reads what they show: see ../protocol.ts."""

from __future__ import annotations

from typing import Any, Callable

from juiz_nodes import find_class

# The members by which an object is compared, by its class's name.
SHOWN_MEMBERS: dict[str, list[dict[str, Any]]] = {}


def make_object(data: dict[str, Any], namespace: dict[str, Any], make: Callable[[Any], Any]) -> Any:
    """`make` makes each argument, which may hold objects too."""
    kind = find_class(data["className"], namespace)
    if not kind:
        raise NameError(f"name '{data['className']}' is not defined")
    fields = dict(data["$new"])
    steps = fields.pop("steps", [])
    made = kind(*map(make, fields.values()))
    for name, args in steps:
        getattr(made, name)(*map(make, args))
    return made


def seen_object(value: Any, encode: Callable[[Any], Any]) -> dict[str, Any] | None:
    """None unless the value is of a class that the request names, or of one below that."""
    known = [SHOWN_MEMBERS[kind.__name__] for kind in type(value).__mro__ if kind.__name__ in SHOWN_MEMBERS]
    if not known:
        return None
    members = {member["name"]: member["isAttribute"] for listed in known for member in listed}
    shown = [[name, shown_by(value, name, is_attribute, encode)] for name, is_attribute in members.items()]
    return {"$seen": shown, "className": type(value).__name__[:100]}


def shown_by(value: Any, name: str, is_attribute: bool, encode: Callable[[Any], Any]) -> Any:
    try:
        member = getattr(value, name)
        return encode(member if is_attribute else member())
    except MemoryError:
        raise
    except Exception as error:
        return {"$other": type(error).__name__[:100]}
