"""OVITO reads what carom writes, and freud measures the same in it."""

import unittest

import freud
import numpy as np
from numpy.testing import assert_allclose, assert_array_equal
from ovito.io import import_file

from frames import FOLDER, WORLDS, numbers


def system(world: str) -> freud.locality.NeighborQuery:
    data = import_file(FOLDER / f"{world}.lammpstrj").compute(1)
    lengths = np.diag(data.cell[:, :3])
    box = freud.Box.from_box(lengths[: int(world[-1])])
    return freud.locality.AABBQuery(box, box.wrap(np.array(data.particles.positions)))


class OvitoTest(unittest.TestCase):
    def test_both_formats(self) -> None:
        for world in WORLDS:
            for ending in ["xyz", "lammpstrj"]:
                balls, box = numbers(world, "balls"), numbers(world, "box")
                pipeline = import_file(FOLDER / f"{world}.{ending}")
                self.assertEqual(pipeline.num_frames, 2)
                data = pipeline.compute(1)
                particles = data.particles
                names = ["Position", "Velocity", "Radius", "Mass"]
                assert_allclose(np.column_stack([particles[name] for name in names]), balls[:, :8], rtol=1e-6)
                assert_allclose(particles["Angular Velocity"], numbers(world, "spins"), rtol=1e-6)
                kinds = np.array(particles["Particle Type"])
                assert_array_equal(kinds[:, None] == kinds, balls[:, 8:] == balls[:, 8])
                assert_allclose(data.cell[: len(box), 3], box[:, 0])
                assert_allclose(np.diag(data.cell[:, :3])[: len(box)], box[:, 1] - box[:, 0])
                assert_array_equal(data.cell.pbc[: len(box)], box[:, 2])


class FreudTest(unittest.TestCase):
    """freud works in single precision, so a pair may fall in the next bin."""

    def test_pair_distribution(self) -> None:
        for world in WORLDS[:2]:
            rdf = freud.density.RDF(30, 3, normalization_mode="finite_size").compute(system(world))
            assert_allclose(rdf.bin_centers, numbers(world, "r"), rtol=1e-6)
            assert_allclose(rdf.rdf, numbers(world, "g"), atol=0.01)

    def test_structure_factor(self) -> None:
        # freud takes only waves with no negative part, and mirroring the frame gives the rest. These
        # bins are so narrow that all the waves in each then count equally.
        frame = system("periodic3")
        theirs = freud.diffraction.StaticStructureFactorDirect(61, 2.95 * 2 * np.pi / frame.box.Lx)
        for mirror in [[1, 1, 1], [-1, 1, 1], [1, -1, 1], [1, 1, -1]]:
            theirs.compute((frame.box, frame.points * mirror), reset=False)
        bins = np.digitize(numbers("periodic3", "k"), theirs.bin_edges) - 1
        self.assertEqual(len(bins), 7)
        assert_allclose(theirs.S_k[bins], numbers("periodic3", "S"), atol=5e-4)

    def test_bond_order(self) -> None:
        psi = freud.order.Hexatic(6).compute(system("periodic2"), {"num_neighbors": 6}).particle_order
        assert_allclose(np.column_stack([psi.real, psi.imag]), numbers("periodic2", "order"), atol=1e-4)
        q6 = freud.order.Steinhardt(6).compute(system("periodic3"), {"num_neighbors": 12}).particle_order
        assert_allclose(q6, numbers("periodic3", "order")[:, 0], atol=1e-4)
