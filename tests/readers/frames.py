"""What writeFrames.m has written."""

import subprocess
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

FOLDER = Path("target/frames")
WORLDS = ["periodic2", "periodic3", "walled3", "dimers2"]
# These have four frames each.
AWKWARD_DUMPS = ["open", "collisionless", "sheared", "pointOnWall", "restarted", "unbonded"]


def numbers(world: str, name: str) -> NDArray[np.float64]:
    return np.loadtxt(FOLDER / f"{world}.{name}.txt")


def awkward_frames(dump: str) -> NDArray[np.float64]:
    """By frame and ball: the position, the velocity and the time."""
    return numbers(dump, "frames").reshape(4, -1, 7)


def read_in_carom(file: Path, expression: str) -> NDArray[np.float64]:
    """The numbers in an expression of w, which is the world that carom reads from the file."""
    script = f"w = carom.read('{file}'); fprintf('%.17g ', {expression})"
    printed = subprocess.run(["tools/octave.sh", script], check=True, stdout=subprocess.PIPE).stdout
    return np.array(printed.split(), dtype=float)
