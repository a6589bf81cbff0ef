//! The sections for free walls, and for obstacles that move.

use crate::boundary::walls::Wall;
use crate::check;
use crate::edit::regroup::check_fits;
use crate::edit::validate;
use crate::error::{Result, require};
use crate::geometry::freedom::Freedom;
use crate::geometry::rigid::RigidMotion;
use crate::geometry::rotation::Rotation;
use crate::geometry::sinusoid::Sinusoid;
use crate::math::vector::{dot, largest_magnitude, sub};
use crate::memory;
use crate::obstacle::group::{MAX_GROUPS, ObstacleGroup, numbers_in};
use crate::obstacle::kind::Obstacle;
use crate::sections::{Reader, Sections, append_reals};
use crate::state::system::State;
use std::f64::consts::TAU;

pub const NAMES: [&str; 2] = ["FreeWalls", "MovingObstacles"];

fn numbers_of(freedom: &Freedom) -> [f64; 6] {
    let &Freedom { mass, force, acceleration, is_asleep, since, work } = freedom;
    [mass, force, acceleration, is_asleep.into(), since, work]
}

pub fn write<const D: usize>(state: &State<D>, bytes: &mut Vec<u8>) -> Result<()> {
    if state.walls.any(Wall::is_free) {
        let walls = state.walls.sides.as_flattened().iter();
        append_reals(
            bytes,
            "FreeWalls",
            &Vec::from_iter(walls.flat_map(|it| numbers_of(&it.freedom))),
        )?;
    }
    let mut numbers = Vec::new();
    for ObstacleGroup { numbers: members, motion, .. } in &state.moving {
        let Sinusoid { amplitude, rate, phase } = motion.shaking;
        numbers.push(members.len() as f64);
        numbers.extend(members.iter().map(|&it| f64::from(it)));
        numbers.extend(
            [motion.pivot, motion.center, motion.velocity, motion.swing, motion.along].concat(),
        );
        numbers
            .extend([&[motion.own_axis, motion.axis][..], &motion.orientation.0].concat().concat());
        numbers.extend([motion.rate, motion.angle, amplitude, rate, phase, motion.displacement]);
        numbers.extend(numbers_of(&motion.freedom));
    }
    append_reals(bytes, "MovingObstacles", &numbers)
}

fn freedom(reader: &mut Reader, now: f64) -> Result<Freedom> {
    let numbers @ [mass, force, acceleration, flag, since, work] = reader.reals()?;
    check::finite("a free body", &numbers)?;
    let freedom = Freedom { mass, force, acceleration, is_asleep: flag != 0.0, since, work };
    if freedom != Freedom::default() {
        check::positive("a free body's mass", &[mass])?;
        check::moderate("a free body's acceleration", &[force / mass, 1e-2 * acceleration])?;
    }
    require!(
        (0.0..=now).contains(&since),
        CorruptFile,
        "the time of a free wall or obstacle is not between 0 and the clock's"
    );
    Ok(freedom)
}

/// For each wall. The clock shows `now` from its origin.
pub fn free_walls<const D: usize>(sections: &mut Sections, now: f64) -> Result<[[Freedom; 2]; D]> {
    sections.read("FreeWalls", |reader| {
        let mut sides = [[Freedom::default(); 2]; D];
        for own in
            sides.as_flattened_mut().iter_mut().take(if reader.0.is_empty() { 0 } else { 2 * D })
        {
            *own = freedom(reader, now)?;
        }
        Ok(sides)
    })
}

fn motion<const D: usize>(reader: &mut Reader, now: f64) -> Result<RigidMotion<D>> {
    let mut vectors = [[0.0; D]; 5];
    vectors.iter_mut().try_for_each(|it| reader.reals().map(|numbers| *it = numbers))?;
    let mut axes = [[0.0; 3]; 5];
    axes.iter_mut().try_for_each(|it| reader.reals().map(|numbers| *it = numbers))?;
    let numbers @ [rate, angle, amplitude, frequency, phase, displacement] = reader.reals()?;
    check::moderate("a motion", &[vectors.as_flattened(), axes.as_flattened(), &numbers].concat())?;
    validate::shaking(amplitude, frequency / TAU)?;
    let ([pivot, center, velocity, swing, along], [own_axis, axis, rows @ ..]) = (vectors, axes);
    let (orientation, freedom) = (Rotation(rows), freedom(reader, now)?);
    let is_unit = |squared: f64| (squared - 1.0).abs() < 1e-9;
    let is_near = |p: [f64; 3], q: [f64; 3]| largest_magnitude(&sub(p, q)) < 1e-6;
    require!(
        [axis, own_axis].iter().all(|&it| is_unit(dot(it, it)) && (D == 3 || it[..2] == [0.0; 2]))
            && (0..3).all(|row| is_near(rows[row], orientation.tidied().0[row]))
            && (D == 3 || is_near(rows[2], [0.0, 0.0, 1.0]))
            && (is_unit(dot(swing, swing)) || (swing == [0.0; D] && amplitude == 0.0))
            && (along == [0.0; D] || (is_unit(dot(along, along)) && freedom.is_free())),
        CorruptFile,
        "the motion of an obstacle is not that of a rigid body"
    );
    let shaking = Sinusoid { amplitude, rate: frequency, phase };
    Ok(RigidMotion {
        pivot,
        own_axis,
        center,
        velocity,
        rate,
        angle,
        axis,
        orientation,
        swing,
        shaking,
        displacement,
        freedom,
        along,
    })
}

/// Of the obstacles in this `list`.
pub fn groups<const D: usize>(
    sections: &mut Sections,
    state: &State<D>,
    list: &[Obstacle],
) -> Result<Vec<ObstacleGroup<D>>> {
    sections.read("MovingObstacles", |reader| {
        let mut groups = Vec::new();
        while !reader.0.is_empty() {
            let [count] = reader.reals()?;
            let stored = reader.items(count as usize)?.iter();
            let numbers = memory::collect(stored.map(|&it| f64::from_le_bytes(it) as u32))?;
            let mut all = [numbers_in(&groups), numbers.clone()].concat();
            all.sort_unstable();
            require!(
                groups.len() < MAX_GROUPS
                    && !numbers.is_empty()
                    && all.is_sorted_by(|p, q| p < q)
                    && all.last().is_some_and(|&last| (last as usize) < list.len()),
                CorruptFile,
                "there are too many groups of moving obstacles, or one is empty, repeats an \
                 obstacle or names one that does not exist"
            );
            let group = ObstacleGroup::new(list, &numbers, motion(reader, state.clock.now)?)?;
            check_fits(&group, state.walls.cell.periods())?;
            groups.push(group);
        }
        Ok(groups)
    })
}
