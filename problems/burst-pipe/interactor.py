import re
import sys
from pathlib import Path
from typing import NoReturn

ACCEPTED, REFUSED = 42, 43
MOST_RINGS = 10


def refuse(why: str) -> NoReturn:
    Path(sys.argv[3], "teammessage.txt").write_text(why)
    sys.exit(REFUSED)


houses, first_dry = map(int, Path(sys.argv[1]).read_text().split())
print(houses, flush=True)
for rings, line in enumerate(sys.stdin.buffer):
    said = re.fullmatch(rb"([?!]) +(\d{1,4})", line.strip())
    if not said or not 1 <= int(said[2]) <= houses:
        refuse("Expected ? or !, and then the number of a house.")
    house = int(said[2])
    if said[1] == b"!":
        if house != first_dry:
            refuse(f"The first dry house is {first_dry}.")
        sys.exit(ACCEPTED)
    if rings == MOST_RINGS:
        refuse(f"More than {MOST_RINGS} doorbells were rung.")
    print("dry" if house >= first_dry else "wet", flush=True)
refuse("The program ended without an answer.")
