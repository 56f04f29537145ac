"""The host: a warm Python that forks one supervisor for each session. See ../sandbox.ts.

It never reads from the grader, so nothing of one submission is in the memory that the next one inherits.
"""

from __future__ import annotations

import gc
import importlib
import os
import sys
from typing import Callable

import channel

channel.leave_standard_streams()
# A Python built without libffi has no ctypes, and an old C library lacks some of the calls that libc.py binds.
try:
    import libc
    import supervisor
    from confinement import Confinement, Unavailable, dying_with
except (ImportError, AttributeError) as lack:
    channel.send({"missing": "ctypes", "detail": str(lack)})
    sys.exit()


def load_warm_script(path: str) -> Callable[[], None]:
    folder, name = os.path.split(path)
    sys.path[0] = folder
    module = importlib.import_module(name.removesuffix(".py"))
    del sys.path[0]
    module.warm_up()
    return module.main


def hide_own_modules() -> None:
    """Frees the names of the host's modules, such as `report`, since a warm fork's `import` would find them."""
    for name in os.listdir(os.path.dirname(__file__)):
        sys.modules.pop(name.removesuffix(".py"), None)


def main() -> None:
    try:
        confinement = Confinement()
    except Unavailable as reason:
        channel.send({"missing": reason.missing, "detail": str(reason)})
        return
    os.environ.pop("LD_BIND_NOW", None)
    hide_own_modules()
    warm_main = load_warm_script(sys.argv[1])
    # Keeps the collector from writing to, and so copying, the pages that every fork shares.
    gc.freeze()
    channel.send({})
    dying = dying_with(os.getpid())
    while True:
        pid = os.fork()
        if pid == 0:
            libc.take(dying)
            os._exit(supervisor.serve(confinement, warm_main))
        if os.waitpid(pid, 0)[1] != 0:
            return


if __name__ == "__main__":
    main()
    # The grader is waiting, and there is nothing to tidy.
    os._exit(0)
