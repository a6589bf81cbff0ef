//! What is measured in worlds with steps, bonds and shear.

use crate::bonds::chains;
use crate::dot;
use approx::assert_abs_diff_eq;
use carom::{Gas, World};
use std::array::from_fn;

#[test]
fn steps_and_bonds_keep_momentum_and_angular_momentum() {
    let (bonds, masses) = (chains(1, 30, [0.9, 1.1]), [1.0, 2.0, 7.0].repeat(10));
    let gas = Gas::<2>::new(30).bonds(&bonds).masses(&masses).build().unwrap();
    let (r, u): (Vec<_>, Vec<_>) = gas.positions().zip(gas.velocities()).unzip();
    let mut world =
        World::builder(&r, &u).radii(&[0.5]).masses(&masses).bonds(&bonds).build().unwrap();
    world.set_steps(&[[1.2, 0.5], [1.6, -1.0]]).unwrap();
    let totals = |world: &World<2>| {
        let balls = world.positions().zip(world.velocities()).zip(&masses);
        let turning = balls.map(|((r, u), mass)| mass * (r[0] * u[1] - r[1] * u[0])).sum();
        [world.momentum()[0], world.momentum()[1], turning]
    };
    let before = totals(&world);
    assert_eq!(world.collide(100_000), Ok(100_000));
    assert_abs_diff_eq!(totals(&world)[..], before[..], epsilon = 1e-8);
}

/// Dimers of points pass through each other. So their bonds' virial cancels the motion within them, and
/// leaves the pressure of their centres.
#[test]
fn dimers_of_points_are_an_ideal_gas_of_molecules() {
    let bonds = chains(50, 2, [0.5, 1.0]);
    let gas = Gas::<3>::new(100).radii(&[0.0]).bonds(&bonds).periodic([true; 3]);
    let mut world = gas.build().unwrap();
    let u: Vec<_> = world.velocities().collect();
    let centres = u.chunks(2).map(|pair| from_fn::<_, 3, _>(|k| 0.5 * (pair[0][k] + pair[1][k])));
    let volume = world.bounds().sides()[0][1].powi(3);
    // The pressure counts the degrees of freedom that a periodic box takes away.
    let ideal = (centres.map(|u| 2.0 * dot(u, u)).sum::<f64>() / 3.0 + 1.0) / volume;
    assert_abs_diff_eq!(world.pressure(2000.0).unwrap().value / ideal, 1.0, epsilon = 2e-3);
    let stress = world.stress(2000.0).unwrap();
    assert_abs_diff_eq!(
        (0..3).map(|k| stress[k][k].value).sum::<f64>() / ideal,
        3.0,
        epsilon = 6e-3
    );
}

#[test]
fn neighbours_are_found_across_a_sheared_side() {
    let gas = Gas::<2>::new(100).packing(0.4).periodic([true; 2]).shear_rate(0.3);
    let mut world = gas.build().unwrap();
    for _ in 0..10 {
        world.advance(0.7).unwrap();
        let (r, side): (Vec<_>, _) = (world.positions().collect(), world.bounds().sides()[0][1]);
        let are_near = |pair: &[i32; 2]| {
            let [p, q] = pair.map(|id| r[id as usize - 1]);
            let laps = ((q[1] - p[1]) / side).round();
            let x = q[0] - p[0] - laps * world.shear_offset();
            (x - side * (x / side).round()).hypot(q[1] - p[1] - laps * side) < 2.5
        };
        let pairs = (1..=100).flat_map(|a| (a + 1..=100).map(move |b| [a, b]));
        assert_eq!(world.neighbours(2.5).unwrap(), Vec::from_iter(pairs.filter(are_near)));
    }
}

#[test]
fn points_move_in_straight_lines_through_sheared_sides() {
    let gas = Gas::<2>::new(50).radii(&[0.0]).periodic([true; 2]).shear_rate(0.3);
    let mut world = gas.build().unwrap();
    let expected = 1e4 * world.velocities().map(|u| dot(u, u)).sum::<f64>() / 50.0;
    let found = world.mean_square_displacement(100.0, 1).unwrap();
    assert_abs_diff_eq!(found.y.last().unwrap() / expected, 1.0, epsilon = 1e-9);
}
