//! Scenes whose cost could grow faster than their size.
#![allow(unsafe_code)]

use crate::{RUNS, median, median_rate, periodic_gas, rate, seconds};
use carom::{Bounds, Change, Finish, Gas, NewBalls, World};
use std::array::from_fn;

const SIZES: [usize; 2] = [10_000, 100_000];

/// The rate of `world` over that of `plain`, run in turn.
pub fn rate_beside<const D: usize>(mut world: World<D>, mut plain: World<D>) -> f64 {
    let mut ratio = |_| rate(&mut world, 300_000) / rate(&mut plain, 300_000);
    ratio(0);
    median((0..RUNS).map(ratio).collect())
}

fn gravity<const D: usize>() {
    let plain = Gas::<D>::new(4000).packing(0.3).build().unwrap();
    let mut falling = plain.clone();
    falling.set_gravity(from_fn(|axis| if axis == D - 1 { -1e-3 } else { 0.0 })).unwrap();
    println!("{D}D  a faint gravity: {:.2} of the rate without", rate_beside(falling, plain));
}

/// Each is faint, so that the gas does not slow down much while it is timed.
fn drag<const D: usize>() {
    type Slowing<const D: usize> = fn(&mut World<D>) -> carom::Result<()>;
    let kinds: [(&str, Slowing<D>); 4] = [
        ("one linear drag", |it| it.set_drags(&[1e-3])),
        ("two linear drags", |it| it.set_drags(&[1e-3, 2e-3].repeat(2000))),
        ("quadratic drag", |it| it.set_quadratic_drags(&[1e-3])),
        ("table friction", |it| it.set_table_friction(1e-3)),
    ];
    for (name, slow) in kinds {
        let plain = Gas::<D>::new(4000).packing(0.3).build().unwrap();
        let mut slowed = plain.clone();
        slow(&mut slowed).unwrap();
        println!("{D}D  {name}: {:.2} of the rate without", rate_beside(slowed, plain));
    }
}

pub fn drags() {
    drag::<2>();
    drag::<3>();
}

/// So many balls have this `radius`, and the rest 0.5.
fn large_balls<const D: usize>(count: usize, packing: f64, (large, radius): (usize, f64)) {
    let radii: Vec<_> = (0..count).map(|ball| if ball < large { radius } else { 0.5 }).collect();
    let mixed =
        Gas::<D>::new(count).packing(packing).radii(&radii).periodic([true; D]).build().unwrap();
    let cost = 1.0 / rate_beside(mixed, periodic_gas(count, packing));
    println!(
        "{D}D  packing {packing}: {large} of {count} with radius {radius:.1} make a collision cost {cost:.2} times as much"
    );
}

fn huge_ball<const D: usize>() {
    for (count, packing) in SIZES.into_iter().flat_map(|count| [(count, 0.1), (count, 0.3)]) {
        large_balls::<D>(count, packing, (1, 0.25 * (count as f64).powf(1.0 / D as f64)));
    }
}

fn points_round_a_ball(count: usize) {
    let radii: Vec<_> = (0..count).map(|ball| if ball == 0 { 0.1 } else { 0.0 }).collect();
    let world = Gas::new(count)
        .bounds(Bounds::new([[0.0, 1.0]; 2]).unwrap())
        .radii(&radii)
        .build()
        .unwrap();
    println!(
        "{count} points round one ball: {:.2} us a collision",
        1e6 / median_rate(world, 200_000)
    );
}

type Edit<'a> = &'a dyn Fn(&mut World<3>) -> carom::Result<()>;

/// The seconds that each kind of small edit takes, in a gas of so many spheres that runs in between.
fn edit_costs(count: usize) -> [f64; 5] {
    let mut world = Gas::<3>::new(count).packing(0.3).build().unwrap();
    let mut costs: [Vec<f64>; 5] = Default::default();
    for id in 1..=41 {
        world.advance(0.01).unwrap();
        let r = [world.positions().next().unwrap()];
        let edits: [Edit; 5] = [
            &|world| world.change(&[id], Change::Velocities(&[[1.0; 3]])),
            &|world| world.change(&[id], Change::Radii(&[0.4])),
            &|world| world.change(&[id], Change::Positions(&[r[0].map(|x| x + 1e-3)])),
            &|world| world.remove(&[id]),
            &|world| world.add(NewBalls::new(&r, &[[1.0; 3]]).radii(&[0.5])).map(drop),
        ];
        for (edit, costs) in edits.into_iter().zip(&mut costs) {
            costs.push(seconds(|| edit(&mut world).unwrap()));
        }
    }
    costs.map(median)
}

pub fn edits() {
    let (small, large) = (edit_costs(5000), edit_costs(100_000));
    let all = |costs: [f64; 5]| costs.iter().sum::<f64>();
    println!("all five: {:.2} times as long among 100,000", all(large) / all(small));
    for (kind, name) in ["velocity", "radius", "position", "remove", "add"].into_iter().enumerate()
    {
        let (micros, ratio) = (1e6 * small[kind], large[kind] / small[kind]);
        println!(
            "{name}: {micros:.1} us among 5,000 spheres, and {ratio:.2} times that among 100,000"
        );
    }
}

/// The number of balls wider than r falls as the cube of r.
fn power_law_gas(count: usize) {
    let radii: Vec<_> =
        (0..count).map(|ball| 0.5 * (count as f64 / (ball + 1) as f64).cbrt()).collect();
    let spent = seconds(|| drop(Gas::<3>::new(count).packing(0.4).radii(&radii).build().unwrap()));
    println!("{count} power-law radii at packing 0.4: laid out in {spent:.2} s");
}

pub fn scenes() {
    gravity::<2>();
    gravity::<3>();
    large_balls::<3>(4000, 0.49, (40, 2.5));
    large_balls::<3>(40_000, 0.49, (400, 2.5));
    huge_ball::<2>();
    huge_ball::<3>();
    SIZES.into_iter().for_each(points_round_a_ball);
    SIZES.into_iter().for_each(power_law_gas);
}

// Only the C interface runs to a budget.
unsafe extern "C" {
    fn carom_world_from_bytes(bytes: *const u8, length: u64, world: *mut u64) -> i32;
    fn carom_world_advance(
        world: u64,
        dt: *const f64,
        milliseconds: u32,
        progress: *mut f64,
    ) -> i32;
    fn carom_world_resume(world: u64, milliseconds: u32, progress: *mut f64) -> i32;
    fn carom_world_free(world: u64) -> i32;
}

fn longest_slice<const D: usize>(label: &str, world: World<D>, duration: f64) {
    let (bytes, mut handle, mut progress) = (world.to_bytes(), 0, 0.0);
    drop(world);
    // SAFETY: each pointer is to as many numbers as its function takes.
    unsafe {
        assert_eq!(carom_world_from_bytes(bytes.as_ptr(), bytes.len() as u64, &mut handle), 0);
        let mut longest =
            seconds(|| assert_eq!(carom_world_advance(handle, &duration, 50, &mut progress), 0));
        while progress < 1.0 {
            longest = longest
                .max(seconds(|| assert_eq!(carom_world_resume(handle, 50, &mut progress), 0)));
        }
        carom_world_free(handle);
        println!("{label}: the longest slice of 50 ms takes {:.0} ms", 1e3 * longest);
    }
}

pub fn slices() {
    let count = 1_000_000;
    let spray = (0..count).map(|ball| [f64::from(ball).cos(), f64::from(ball).sin()]);
    let (mut r, mut radii) = (vec![[0.2, 0.3]; count as usize], vec![0.0; count as usize]);
    (r[0], radii[0]) = ([0.7, 0.6], 0.1);
    let (u, bounds) = (Vec::from_iter(spray), Bounds::new([[0.0, 1.0]; 2]).unwrap());
    let fountain = World::builder(&r, &u).radii(&radii).bounds(bounds).build().unwrap();
    longest_slice("1e6 points from one spot, and a ball", fountain, 0.7);
    longest_slice("1e6 spheres at packing 0.3", periodic_gas::<3>(1_000_000, 0.3), 0.5);
    longest_slice("1e6 spheres at packing 0.49", periodic_gas::<3>(1_000_000, 0.49), 0.3);
    longest_slice("1e7 spheres at packing 0.3", periodic_gas::<3>(10_000_000, 0.3), 0.02);
    // Closing up the slots of absorbed balls takes a new engine, at the end of each epoch.
    let mut leaking = Gas::<2>::new(10_000_000).packing(0.3).build().unwrap();
    leaking.set_surface([-1], Finish::default().absorbing(true)).unwrap();
    longest_slice("1e7 disks with an absorbing wall", leaking, 2.5);
}
