//! A flight and a pair law that are each one file, named in one line, work with the rest of the engine.

use super::gas::Gas;
use crate::geometry::bounds::Bounds;
use crate::math::vector::{norm, sub};
use crate::observe::collisions::Impact;
use crate::obstacle::kind::Obstacle;
use crate::physics::flight::trial::DRAG;
use crate::physics::pair::trial::UNLIKE_RANGE;
use crate::world::facade::World;

fn impacts<const D: usize>(mut world: World<D>, count: u64) -> Vec<Impact<D>> {
    let mut seen = Vec::new();
    world.collide_with(count, |impact| seen.push(impact)).unwrap();
    seen
}

/// It lands where `(v + g / k)(1 - exp(-k t)) = g t`.
#[test]
fn a_throw_against_linear_drag_lands_where_its_closed_form_says() {
    DRAG.set(Some(0.5));
    let floor = Bounds::new([[f64::NEG_INFINITY, f64::INFINITY], [0.0, f64::INFINITY]]).unwrap();
    let mut world = World::builder(&[[0.0; 2]], &[[10.0; 2]]).bounds(floor).build().unwrap();
    world.set_gravity([0.0, -9.81]).unwrap();
    let landing = impacts(world, 1)[0];
    assert!((landing.time - 1.778_544_435).abs() < 1e-9 && landing.b == -3, "{landing:?}");
    assert!((landing.r[0] - 11.780_905_410).abs() < 1e-9, "{landing:?}");
}

#[test]
fn the_general_predictor_finds_the_collisions_that_the_closed_forms_do() {
    let obstacles = [
        Obstacle::Disk { center: [3.0, 3.0], radius: 1.0 },
        Obstacle::Segment { from: [5.0, 6.0], to: [8.0, 7.0] },
    ];
    for seed in 0..40 {
        let run = |drag| {
            DRAG.set(drag);
            let gas =
                Gas::new(8).bounds(Bounds::new([[0.0, 10.0]; 2]).unwrap()).obstacles(&obstacles);
            let mut world = gas.periodic([seed % 2 == 0, false]).seed(seed).build().unwrap();
            world.set_gravity([0.0, [-1.0, 0.0, -0.1][seed as usize % 3]]).unwrap();
            match seed % 5 {
                0 => world.shake_wall(-3, 0.05, 1.0).unwrap(),
                1 => world.move_wall(-4, 0.05).unwrap(),
                _ => {}
            }
            impacts(world, 15)
        };
        let (closed, general) = (run(None), run(Some(0.0)));
        assert_eq!([closed.len(), general.len()], [15; 2]);
        for (p, q) in closed.iter().zip(&general) {
            assert!(
                (p.a, p.b) == (q.a, q.b) && (p.time - q.time).abs() < 1e-7,
                "seed {seed}: {p:?}, {q:?}"
            );
        }
    }
}

/// Drag takes the same share of every velocity, so the balls follow the paths of a free gas on a slowing clock.
#[test]
fn a_gas_with_drag_has_the_collisions_of_one_without() {
    let run = |drag| {
        DRAG.set(drag);
        impacts(Gas::<3>::new(300).packing(0.2).periodic([true, false, true]).build().unwrap(), 300)
    };
    let (free, slowed) = (run(None), run(Some(0.8)));
    assert_eq!(slowed.len(), 300);
    for (p, q) in free.iter().zip(&slowed) {
        assert!((p.a, p.b) == (q.a, q.b), "{p:?}, {q:?}");
        assert!((p.time + (-0.8 * q.time).exp_m1() / 0.8).abs() < 1e-9, "{p:?}, {q:?}");
    }
}

#[test]
fn a_new_pair_law_holds_in_a_gas_with_gravity_and_conserves_its_energy() {
    let species = Vec::from_iter((0..400).map(|ball| 1 + ball % 2));
    let mut world =
        Gas::<2>::new(400).radii(&[0.75]).packing(0.3).species(&species).build().unwrap();
    UNLIKE_RANGE.set(Some(1.5));
    world.set_radii(&[0.5]).unwrap();
    world.set_gravity([0.0, -0.05]).unwrap();
    let (energy, mut unlike) = (world.energy(), 0);
    for _ in 0..3000 {
        let mut met = [0; 2];
        world.collide_with(1, |impact| met = [impact.a, impact.b]).unwrap();
        if met[1] > 0 {
            let [p, q] = met.map(|id| world.positions().nth(id as usize - 1).unwrap());
            let is_unlike = (met[0] + met[1]) % 2 == 1;
            assert!((norm(sub(p, q)) - [1.0, 1.5][usize::from(is_unlike)]).abs() < 1e-9, "{met:?}");
            unlike += u32::from(is_unlike);
        }
    }
    assert!(unlike > 1000 && (world.energy() / energy - 1.0).abs() < 1e-12);
}
