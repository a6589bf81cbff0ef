"""What writeFrames.m has written."""

from pathlib import Path

import numpy as np
from numpy.typing import NDArray

FOLDER = Path("target/frames")
WORLDS = ["periodic2", "periodic3", "walled3"]


def numbers(world: str, name: str) -> NDArray[np.float64]:
    return np.loadtxt(FOLDER / f"{world}.{name}.txt")
