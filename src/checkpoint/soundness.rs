//! Whether the parts of a stored state fit together, so that it is safe to run.

use crate::check;
use crate::edit::validate;
use crate::error::{Result, require};
use crate::math::vector::dot;
use crate::physics::totals::present;
use crate::state::clock::Clock;
use crate::state::system::State;

pub fn check<const D: usize>(state: &State<D>) -> Result<()> {
    let radii = state.radii()?;
    validate::sizes_and_masses(&radii, &state.masses, radii.len())?;
    require!(!state.masses.is_empty(), CorruptFile, "it has no masses");
    let falls =
        |(ball, &axes): (usize, &u8)| state.is_immovable(ball) && axes != State::<D>::EVERY_AXIS;
    require!(
        !state.resting.iter().enumerate().any(falls),
        CorruptFile,
        "a ball of infinite mass is marked as falling under gravity"
    );
    validate::box_sides(&state.walls, &radii, radii.len())?;
    for (number, wall) in state.walls.sides.as_flattened().iter().enumerate() {
        check::moderate("a wall's velocity", &[wall.velocity])?;
        check::not_negative("a wall's temperature", &[wall.temperature])?;
        require!(
            !wall.moves()
                || !(state.walls.is_periodic(number / 2)
                    || (wall.is_free() && wall.position.is_infinite())),
            CorruptFile,
            "a periodic side moves"
        );
    }
    let Clock { reading, origin, now, .. } = state.clock;
    require!(
        (reading.minus(origin) - now).abs() <= 1e-9 * reading.rounded,
        CorruptFile,
        "the times stored in its clock are inconsistent"
    );
    for ball in &state.balls {
        check::finite("a ball", &ball.0)?;
        // No run within the limits comes near a speed whose square overflows.
        require!(dot(ball.u(), ball.u()).is_finite(), CorruptFile, "a ball is impossibly fast");
        require!(
            (0.0..=now).contains(&ball.time()),
            CorruptFile,
            "the time of a ball is not between 0 and the clock's"
        );
    }
    // Generous, since a world that was sound when it was saved must never be refused.
    let (bounds, scale) = (state.walls.bounds_at(now), state.scale());
    for (ball, path) in present(state).enumerate() {
        let is_inside = |(axis, [low, high]): (usize, [f64; 2])| {
            let margin = state.walls.clearance(axis, state.balls[ball].radius()) - 1e-3 * scale;
            (low + margin..=high - margin).contains(&path.r[axis]) && path.r[axis].abs() < 1e250
        };
        require!(
            bounds.sides().into_iter().enumerate().all(is_inside),
            CorruptFile,
            "a ball is outside the box"
        );
    }
    Ok(())
}
