"""Makes files in a run's folder behave as they do under a plain `python file.py`."""

from __future__ import annotations

import contextlib
import gc
import io
import os
import select
from typing import Any

# A program's own files get these descriptors, of which the first is the lowest that is free.
OWN_DESCRIPTORS = range(5, 24)
# One call tells which of them are open, since this is asked after every call of a function.
WATCHED = select.poll()
for descriptor in OWN_DESCRIPTORS:
    WATCHED.register(descriptor)
ALL_CLOSED = [(descriptor, select.POLLNVAL) for descriptor in OWN_DESCRIPTORS]
real_chmod = os.chmod
own_folder = ""


def ignore_own_modes() -> None:
    """Setting a mode is refused in the sandbox, and `shutil.copy` would fail for that. In its folder, it is skipped."""
    global own_folder
    own_folder = os.getcwd()
    os.chmod = chmod_elsewhere


def chmod_elsewhere(path: Any, *args: Any, **options: Any) -> None:
    if isinstance(path, int) or not os.fsdecode(os.path.abspath(path)).startswith(own_folder + os.sep):
        real_chmod(path, *args, **options)


def flush_open_files() -> None:
    """Writes out the files that were never closed, wherever they are held, as the interpreter does when it ends."""
    if WATCHED.poll(0) == ALL_CLOSED:
        return
    for held in gc.get_objects():
        if issubclass(type(held), io.IOBase):
            with contextlib.suppress(Exception):
                held.flush()
