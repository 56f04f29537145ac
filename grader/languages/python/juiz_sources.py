"""Knows which code is the submission's, and lets its entry import the other modules."""

from __future__ import annotations

import os
import sys
from typing import Any

FILENAME = "submission.py"

# By the path that Python gives a piece of code, its file's name among the sources. The entry's is empty.
SOURCE_NAMES = {FILENAME: ""}


def use_modules(request: dict[str, Any]) -> str:
    """Makes the files in this folder importable, as `python entry.py` would. Returns the entry's `__file__`."""
    if "entry" not in request:
        return FILENAME
    entry = os.path.abspath(request["entry"])
    folders = list(dict.fromkeys([os.path.dirname(entry), os.getcwd()]))
    sys.path[:0] = folders
    for name in [request["entry"], *request["modules"]]:
        SOURCE_NAMES[os.path.abspath(name)] = name
    for name in request["modules"]:
        forget_library_module(os.path.abspath(name), folders)
    return entry


def forget_library_module(path: str, folders: list[str]) -> None:
    """Lets a module such as `string.py` hide the library's, which this process may have imported already."""
    stem = os.path.dirname(path) if os.path.basename(path) == "__init__.py" else os.path.splitext(path)[0]
    folder, module = os.path.split(stem)
    if folder in folders and module not in sys.builtin_module_names:
        sys.modules.pop(module, None)
