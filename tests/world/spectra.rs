//! Lyapunov spectra, and diffusion on a periodic table.

use crate::support::assert_refused;
use crate::{boxed, first_ball, heading, on_table};
use approx::{assert_abs_diff_eq, assert_relative_eq};
use carom::{Cause, Finish, Gas, Obstacle, World, tables};

fn assert_paired(spectrum: &[f64], tolerance: f64) {
    let mirrored = Vec::from_iter(spectrum.iter().rev().map(|exponent| -exponent));
    assert_abs_diff_eq!(spectrum, &mirrored[..], epsilon = tolerance);
}

/// The mean growth of a real gap between two runs, which is cut back after each short while.
fn by_two_runs(mut world: World<2>, duration: f64) -> f64 {
    let (mut offset, mut growth) = ([1e-9, 2e-9, 0.0, 0.0], 0.0);
    for _ in 0..duration as u32 {
        let ((r, u), mut twin) = (first_ball(&world), world.clone());
        twin.set_positions(&[[r[0] + offset[0], r[1] + offset[1]]]).unwrap();
        twin.set_velocities(&[[u[0] + offset[2], u[1] + offset[3]]]).unwrap();
        twin.advance(1.0).and_then(|()| world.advance(1.0)).unwrap();
        let [ours, theirs] = [&world, &twin].map(|it| <[_; 2]>::from(first_ball(it)).concat());
        let gap: [f64; 4] = std::array::from_fn(|k| theirs[k] - ours[k]);
        let factor = gap.iter().map(|it| it * it).sum::<f64>().sqrt() / 5e-18f64.sqrt();
        (offset, growth) = (gap.map(|it| it / factor), growth + factor.ln());
    }
    growth / duration
}

#[test]
fn a_tables_exponents_pair_off_and_the_largest_is_that_of_two_real_runs() {
    for (field, gravity, energy) in
        [(0.0, 0.0, f64::INFINITY), (1.3, 0.0, f64::INFINITY), (0.0, -0.4, -0.6), (0.8, 0.0, 0.3)]
    {
        let mut world = on_table(&tables::sinai(2.0, 0.5).unwrap(), [0.7, 0.2], heading(1.0));
        world.set_cyclotron(field).and_then(|()| world.set_gravity([0.0, gravity])).unwrap();
        world.set_surface([-8], Finish::default().energy(energy)).unwrap();
        let spectrum = world.clone().lyapunov_spectrum(2000.0, 4).unwrap();
        assert_paired(&spectrum, 0.01);
        assert_abs_diff_eq!(spectrum[1], 0.0, epsilon = 0.01);
        assert_abs_diff_eq!(spectrum.iter().sum::<f64>(), 0.0, epsilon = 1e-8);
        assert_relative_eq!(spectrum[0], by_two_runs(world, 2000.0), max_relative = 0.01);
    }
}

#[test]
fn a_gas_has_paired_exponents_and_a_zero_for_each_symmetry() {
    // Shifts in time and, with no walls, in space, each with what it conserves.
    for (field, periodic, zeros) in
        [(0.0, false, 2), (0.0, true, 6), (0.9, false, 2), (0.9, true, 6)]
    {
        let gas = Gas::<2>::new(6).packing(0.3).masses(&[1.0, 2.0, 1.0, 3.0, 1.0, 1.0]);
        let mut world = gas.periodic([periodic; 2]).build().unwrap();
        world.set_cyclotron(field).unwrap();
        let spectrum = world.lyapunov_spectrum(2e4, 24).unwrap();
        assert_paired(&spectrum, 2e-3);
        assert_eq!(spectrum.iter().filter(|it| it.abs() < 2e-3).count(), zeros, "{spectrum:?}");
        assert_refused(world.lyapunov_spectrum(1.0, 25), Cause::BadValue, "from 1 to 24");
    }
}

#[test]
fn points_diffuse_among_pegs_on_a_triangular_lattice_at_the_published_rate() {
    let (width, height) = (2.2, 2.2 * 3f64.sqrt());
    let u = Vec::from_iter((0..40_000).map(|k| heading(f64::from(k))));
    let r = vec![[0.5 * width, height / 6.0]; u.len()];
    let balls = World::builder(&r, &u).bounds(boxed([[0.0, width], [0.0, height]]));
    let mut world = balls.periodic([true; 2]).build().unwrap();
    let pegs = [[0.0; 2], [0.5 * width, 0.5 * height]]
        .map(|center| Obstacle::Disk { center, radius: 1.0 });
    world.set_obstacles(pegs.to_vec()).and_then(|()| world.advance(10.0)).unwrap();
    let squares = world.mean_square_displacement(100.0, 10).unwrap().y;
    // The scatter is 0.6 %.
    assert_relative_eq!((squares[10] - squares[1]) / (4.0 * 90.0), 0.171, max_relative = 0.025);
}
