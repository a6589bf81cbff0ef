"""MDAnalysis reads every frame of carom's dumps. It works in single precision, from the corner of the box."""

import unittest

import MDAnalysis
import numpy as np
from numpy.testing import assert_allclose

from frames import AWKWARD_DUMPS, FOLDER, WORLDS, awkward_frames, numbers


def universe(dump: str) -> MDAnalysis.Universe:
    file = str(FOLDER / f"{dump}.lammpstrj")
    return MDAnalysis.Universe(file, format="LAMMPSDUMP", additional_columns=["time"], dt=1, to_guess=())


class MDAnalysisTest(unittest.TestCase):
    def test_gases(self) -> None:
        for world in WORLDS:
            balls, box, trajectory = numbers(world, "balls"), numbers(world, "box"), universe(world).trajectory
            self.assertEqual(len(trajectory), 2)
            frame, axes = trajectory[1], len(box)
            assert_allclose(frame.positions[:, :axes], balls[:, :axes] - box[:, 0], atol=1e-5)
            assert_allclose(frame.velocities, balls[:, 3:6], atol=1e-6)
            assert_allclose(frame.dimensions[:axes], box[:, 1] - box[:, 0], rtol=1e-6)

    def test_every_frame_of_awkward_dumps(self) -> None:
        for dump in AWKWARD_DUMPS:
            for frame, balls in zip(universe(dump).trajectory, awkward_frames(dump), strict=True):
                assert_allclose(frame.positions - frame.positions[0], balls[:, :3] - balls[0, :3], atol=1e-5)
                assert_allclose(np.column_stack([frame.velocities, frame.data["time"]]), balls[:, 3:], atol=1e-6)
