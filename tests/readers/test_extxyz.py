"""The reference parser of libAtoms reads carom's extended XYZ."""

import unittest

import extxyz
import numpy as np
from numpy.testing import assert_array_equal

from frames import FOLDER, WORLDS, numbers


class ExtxyzTest(unittest.TestCase):
    def test_every_value_is_valid_by_the_grammar(self) -> None:
        for world in WORLDS:
            # Only with use_regex does it hold each number in a row to the grammar.
            _, frame = extxyz.read_dicts(str(FOLDER / f"{world}.xyz"), use_regex=True)
            found = np.column_stack([frame.arrays[name] for name in ["pos", "velo", "radius", "mass", "type"]])
            assert_array_equal(found, numbers(world, "balls"))
            assert_array_equal(frame.arrays["omega"], numbers(world, "spins"))
            self.assertEqual(frame.info["Time"], 10)
