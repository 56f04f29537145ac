"""Prints where this Python really is, and the folders that it needs to read."""

import json
import os
import site
import sys
import sysconfig

# Folders that hold more than libraries, so only the libraries already loaded from them are granted.
CROWDED = ("/usr/lib", "/usr/local/lib", "/lib")
SHARED_DATA = ["/etc/ld.so.cache", "/usr/lib/locale", "/usr/share/zoneinfo"]


def libraries() -> "set[str]":
    """Where the shared libraries are that the standard library's compiled modules will ask for."""
    if not os.path.exists("/proc/self/maps"):
        return set()
    with open("/proc/self/maps", encoding="utf-8", errors="surrogateescape") as maps:
        loaded = {line.split(None, 5)[-1].strip() for line in maps if ".so" in line}
    found = set()
    for folder in {os.path.dirname(path) for path in loaded} | {os.path.join(sys.base_prefix, "lib")}:
        if folder not in CROWDED:
            found.add(folder)
        elif os.path.isdir(folder):
            found.update(os.path.join(folder, name) for name in os.listdir(folder) if ".so" in name)
    return found


def time_zones() -> "list[str]":
    """Where zoneinfo looks. A Python from conda has a copy of its own."""
    return [folder for folder in (sysconfig.get_config_var("TZPATH") or "").split(os.pathsep) if folder]


def listing(folder: str) -> "list[str]":
    return sorted(name for name in os.listdir(folder) if name != "__pycache__")


def main() -> None:
    if sys.version_info < (3, 9):  # noqa: UP036
        sys.exit(1)
    modules = {sysconfig.get_path(name) for name in ("stdlib", "platstdlib")} | set(site.getsitepackages())
    description = {
        "executable": sys.executable,
        "runtime": "Python " + sys.version.split()[0],
        "packages": " ".join(name for folder in sorted(modules) if os.path.isdir(folder) for name in listing(folder)),
        "readable": sorted(modules | libraries()) + time_zones() + SHARED_DATA,
    }
    print(json.dumps(description))


main()
