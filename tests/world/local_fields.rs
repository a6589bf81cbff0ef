//! Density, packing, flow, temperature and stress on a grid.

use crate::support::assert_refused;
use crate::{INF, boxed};
use approx::{assert_abs_diff_eq, assert_relative_eq};
use carom::{Bin, Cause, Fields, Gas, Grid, World};
use std::f64::consts::PI;

fn mean<const D: usize>(fields: &Fields<D>, of: impl Fn(&Bin<D>) -> f64) -> f64 {
    fields.bins.iter().map(of).sum::<f64>() / fields.bins.len() as f64
}

fn agrees_with_the_whole<const D: usize>(mut world: World<D>) {
    world.advance(10.0).unwrap();
    let volume: f64 = world.bounds().sides().iter().map(|[low, high]| high - low).product();
    let (whole, fields) = (
        world.clone().stress(300.0).unwrap(),
        world.fields(300.0, Grid::default().bins([5; D])).unwrap(),
    );
    assert_relative_eq!(
        mean(&fields, |it| it.density),
        world.count() as f64 / volume,
        max_relative = 1e-12
    );
    assert_relative_eq!(mean(&fields, |it| it.packing), world.packing(), max_relative = 1e-12);
    for (i, j) in (0..D * D).map(|it| (it / D, it % D)) {
        assert_abs_diff_eq!(
            mean(&fields, |it| it.stress[i][j]),
            whole[i][j].value,
            epsilon = 0.006 * whole[0][0].value
        );
    }
}

#[test]
fn their_means_over_a_closed_box_are_those_of_the_box() {
    agrees_with_the_whole(Gas::<1>::new(50).packing(0.7).periodic([true]).build().unwrap());
    agrees_with_the_whole(Gas::<2>::new(150).packing(0.5).build().unwrap());
    agrees_with_the_whole(
        Gas::<3>::new(150)
            .packing(0.35)
            .periodic([true; 3])
            .tilt([2.0, 1.0, -2.0])
            .build()
            .unwrap(),
    );
    let mut sheared =
        Gas::<2>::new(150).packing(0.5).periodic([true; 2]).shear_rate(0.1).build().unwrap();
    sheared.thermostat(1.0, 1.0, 0).unwrap();
    agrees_with_the_whole(sheared);
}

#[test]
fn a_short_run_does_not_take_heat_for_flow() {
    let mut world = Gas::<2>::new(8000).packing(0.01).periodic([true; 2]).build().unwrap();
    for duration in [0.0, 1.0] {
        let fields = world.fields(duration, Grid::default()).unwrap();
        let weighted =
            mean(&fields, |it| it.density * it.temperature) / mean(&fields, |it| it.density);
        assert_relative_eq!(weighted, 1.0, max_relative = 0.012);
    }
}

/// The density swings from layer to layer beside a wall, and the pressure across the layers does not.
#[test]
fn the_stress_across_a_slit_is_even() {
    let mut world = Gas::<2>::new(100)
        .bounds(boxed([[0.0, 25.0], [0.0, 6.0]]))
        .periodic([true, false])
        .build()
        .unwrap();
    world.advance(20.0).unwrap();
    let on_walls = world.clone().pressure(1500.0).unwrap().value;
    let fields = world.fields(1500.0, Grid::default().bins([1, 24])).unwrap();
    assert!(
        fields.bins[1].density == 0.0 && fields.bins[2].density > 1.5 * fields.bins[12].density
    );
    for bin in &fields.bins {
        assert_relative_eq!(bin.stress[1][1], on_walls, max_relative = 0.04);
        assert!(bin.density == 0.0 || (bin.temperature / world.temperature() - 1.0).abs() < 0.08);
    }
}

#[test]
fn a_column_at_rest_carries_the_weight_above_and_each_species_its_own_part() {
    let r = [[0.0, 0.5], [0.0, 1.5], [0.0, 2.5]];
    let balls = World::builder(&r, &[[0.0; 2]; 3])
        .radii(&[0.5])
        .masses(&[1.0, 2.0, 4.0])
        .species(&[1, 2, 1]);
    let mut world = balls.bounds(boxed([[-INF, INF], [0.0, INF]])).build().unwrap();
    world
        .set_gravity([0.0, -1.0])
        .and(world.set_restitution(0.0))
        .and(world.set_wall_restitution(0.0))
        .unwrap();
    world.advance(5.0).unwrap();
    let grid = Grid::default().bins([1, 6]);
    for (species, loads) in
        [(&[][..], [7.0, 6.0, 6.0, 4.0, 4.0, 0.0]), (&[2], [0.0, 0.0, 6.0, 4.0, 0.0, 0.0])]
    {
        let fields = world.fields(10.0, grid.clone().species(species)).unwrap();
        assert_abs_diff_eq!(fields.x[1][..], [0.25, 0.75, 1.25, 1.75, 2.25, 2.75], epsilon = 1e-3);
        assert_abs_diff_eq!(
            Vec::from_iter(fields.bins.iter().map(|it| it.stress[1][1]))[..],
            loads,
            epsilon = 0.02
        );
    }
}

#[test]
fn packing_is_the_share_that_the_balls_cover() {
    let ball =
        World::builder(&[[0.0; 3]], &[[0.0; 3]]).radii(&[1.0]).bounds(boxed([[0.0, 4.0]; 3]));
    let mut world = ball.periodic([true; 3]).build().unwrap();
    let fields = world.fields(1.0, Grid::default().bins([2, 2, 8]).samples(5000)).unwrap();
    // A quarter of each slice is in each corner of the box.
    let [inner, cap] = [11.0, 5.0].map(|it| it * PI / 24.0 / 4.0 / 2.0);
    for (bin, expected) in fields
        .bins
        .iter()
        .zip([inner, cap, 0.0, 0.0, 0.0, 0.0, cap, inner].iter().flat_map(|&it| [it; 4]))
    {
        assert_abs_diff_eq!(bin.packing, expected, epsilon = 0.03 * inner);
    }
}

/// Rough disks flow down a bumpy slope, with no lid.
#[test]
fn in_a_steady_chute_the_stresses_bear_the_weight_above() {
    let (angle, base) = (20f64.to_radians(), (0..8).map(|k| [f64::from(k) * 1.25, 0.0]));
    let grains = (0..64)
        .map(|k| [1.25 * f64::from(k % 8) + 0.1 * f64::from(k / 8), 1.3 + 1.2 * f64::from(k / 8)]);
    let (r, radii) = (
        Vec::from_iter(base.chain(grains)),
        Vec::from_iter((0..72).map(|k| 0.45 + 0.01 * f64::from(k * 7 % 11))),
    );
    let (masses, u) = (
        [vec![INF; 8], vec![1.0; 64]].concat(),
        [vec![[0.0; 2]; 8], vec![[2.0, 0.0]; 64]].concat(),
    );
    let balls = World::builder(&r, &u).radii(&radii).masses(&masses).periodic([true, false]);
    let mut world = balls.bounds(boxed([[0.0, 10.0], [-1.0, INF]])).build().unwrap();
    world
        .set_gravity([angle.sin(), -angle.cos()])
        .and(world.set_restitution(0.7))
        .and(world.set_friction(0.5))
        .unwrap();
    world.advance(150.0).unwrap();
    let grid = Grid::default().bins([1, 300]).region(boxed([[-INF, INF], [0.0, 30.0]]));
    let fields = world.fields(300.0, grid).unwrap();
    // A thin bin between two layers may hold no centre, so the flow is averaged over a diameter.
    let [low, high] = [15, 45].map(|first| {
        let bins = || fields.bins[first..first + 10].iter().filter(|bin| bin.density > 0.0);
        let flux: f64 = bins().map(|bin| bin.density * bin.velocity[0]).sum();
        flux / bins().map(|bin| bin.density).sum::<f64>()
    });
    assert!(high > 1.5 * low && low > 0.1);
    for (at, bin) in fields.bins.iter().enumerate().take(50).skip(15) {
        let above = 0.1
            * (fields.bins[at + 1..].iter().map(|it| it.density).sum::<f64>() + 0.5 * bin.density);
        assert_relative_eq!(bin.stress[1][1], above * angle.cos(), max_relative = 0.03);
        assert_relative_eq!(-bin.stress[1][0] / bin.stress[1][1], angle.tan(), max_relative = 0.06);
    }
}

#[test]
fn a_grid_that_cannot_work_is_refused() {
    let mut world =
        Gas::<2>::new(20).bounds(boxed([[0.0, 9.0]; 2])).periodic([true, false]).build().unwrap();
    assert_refused(world.fields(1.0, Grid::default().bins([2000, 2000])), Cause::TooLarge, "Bins");
    assert_refused(world.fields(1.0, Grid::default().bins([0, 2])), Cause::BadValue, "Bins");
    assert_refused(
        world.fields(1.0, Grid::default().region(boxed([[-1.0, 5.0]; 2]))),
        Cause::BadBox,
        "periodic axis",
    );
    assert_eq!(world.time(), 0.0);
    let mut empty = World::<2>::builder(&[], &[]).build().unwrap();
    assert_refused(empty.fields(1.0, Grid::default()), Cause::BadBox, "Region");
}
