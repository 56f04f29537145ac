"""Knows which code is the submission's, and lets its entry import the other modules."""

from __future__ import annotations

import importlib
import os
import sys
from typing import Any

FILENAME = "submission.py"

# By the path that Python gives a piece of code, its file's name among the sources. The entry's is empty.
SOURCE_NAMES = {FILENAME: ""}


def use_modules(request: dict[str, Any], namespace: dict[str, Any]) -> None:
    """Makes the files in this folder importable by the entry, whose globals are given, as an IDE would."""
    if "entry" not in request:
        namespace["__file__"] = FILENAME
        return
    namespace["__file__"] = os.path.abspath(request["entry"])
    parents = request["entry"].split("/")[:-1]
    # This lets the entry have relative imports, as `python -m` does.
    namespace["__package__"] = ".".join(parents) or None
    folders = [os.path.join(os.getcwd(), *parents[:depth]) for depth in range(len(parents), -1, -1)]
    sys.path[:0] = folders
    for name in [request["entry"], *request["modules"]]:
        SOURCE_NAMES[os.path.abspath(name)] = name
    for name in request["modules"]:
        forget_library_module(os.path.abspath(name), folders)


def import_from_homes(request: dict[str, Any], namespace: dict[str, Any]) -> None:
    """Gives the loaded entry the functions and classes that it lacks and that other files define."""
    for name, path in request.get("homes", {}).items():
        if name not in namespace:
            # A file that imports the entry gets the loaded one, so that each class exists only once.
            sys.modules.setdefault(module_name(request["entry"], request), sys.modules[namespace["__name__"]])
            namespace[name] = getattr(importlib.import_module(module_name(path, request)), name, None)


def module_name(path: str, request: dict[str, Any]) -> str:
    """The name by which the entry would import a file."""
    stem = os.path.splitext(path)[0].removeprefix(os.path.dirname(request["entry"]) + "/")
    return stem.removesuffix("/__init__").replace("/", ".")


def forget_library_module(path: str, folders: list[str]) -> None:
    """Lets a module such as `string.py` hide the library's, which this process may have imported already."""
    stem = os.path.dirname(path) if os.path.basename(path) == "__init__.py" else os.path.splitext(path)[0]
    folder, module = os.path.split(stem)
    if folder in folders and module not in sys.builtin_module_names:
        sys.modules.pop(module, None)
