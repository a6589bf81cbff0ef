//! A world's drag and table friction.

use super::facade::World;
use crate::edit::request::Edit;
use crate::edit::settings;
use crate::edit::validate;
use crate::error::{Result, require};
use crate::math::column::{entry, one_if_equal};
use crate::memory;
use crate::state::drag::Drag;
use crate::state::laws::Laws;
use crate::state::system::State;

const NAMES: [&str; 2] = ["Drag", "QuadraticDrag"];

fn parts(drag: Drag) -> [f64; 2] {
    [drag.linear, drag.quadratic]
}

/// The edit that gives these `drags` to the slots of a state, or one to all.
fn edit_for<'a, const D: usize>(state: &State<D>, drags: Vec<Drag>) -> Edit<'a, D> {
    let (drag, drags) = match *one_if_equal(&drags) {
        [] => (state.laws.drag, Vec::new()),
        [shared] => (shared, Vec::new()),
        _ => (Drag::NONE, drags),
    };
    Edit { laws: Some(Laws { drag, ..state.laws.clone() }), drags: Some(drags), ..Edit::default() }
}

/// What adding so many balls does to the drags, if they are `given` these linear and quadratic ones.
pub fn edit_for_new_balls<'a, const D: usize>(
    state: &State<D>,
    given: [Option<&[f64]>; 2],
    count: usize,
) -> Result<Edit<'a, D>> {
    if given == [None; 2] && state.drags.is_empty() {
        return Ok(Edit::default());
    }
    let shared = parts(state.drag(state.occupied().next().unwrap_or(usize::MAX)));
    for (part, name) in NAMES.into_iter().enumerate() {
        let is_shared =
            || state.occupied().all(|ball| parts(state.drag(ball))[part] == shared[part]);
        require!(
            given[part].is_some() || is_shared(),
            BadValue,
            "the world's balls differ in {name}, so the new ones need a {name}"
        );
        validate::for_all_or_each(name, given[part].map_or(1, <[f64]>::len), count)?;
        settings::resistance(name, given[part].unwrap_or_default())?;
    }
    let slots = state.balls.len();
    let drag = |slot: usize| {
        let Some(new) = slot.checked_sub(slots) else { return state.drag(slot) };
        let [linear, quadratic] =
            [0, 1].map(|part| given[part].map_or(shared[part], |it| entry(it, new)));
        Drag { linear, quadratic }
    };
    Ok(edit_for(state, memory::collect((0..slots + count).map(drag))?))
}

impl<const D: usize> World<D> {
    /// Each ball's linear drag coefficient `k`. Drag adds `-(k + q |u|) u` to the acceleration of a
    /// ball with velocity `u`, where `q` is its quadratic drag coefficient.
    pub fn drags(&self) -> impl ExactSizeIterator<Item = f64> {
        self.state().occupied().map(|ball| self.state().drag(ball).linear)
    }

    /// Each ball's quadratic drag coefficient `q`, which adds `-q |u| u` to its acceleration.
    pub fn quadratic_drags(&self) -> impl ExactSizeIterator<Item = f64> {
        self.state().occupied().map(|ball| self.state().drag(ball).quadratic)
    }

    /// Gives one linear drag to all balls, or one to each. A ball of infinite mass feels none.
    ///
    /// ```
    /// let mut world = carom::World::builder(&[[0.0]], &[[3.0]]).build()?;
    /// world.set_drags(&[0.5])?;
    /// world.advance(100.0)?;
    /// assert!(world.positions().eq([[6.0]]));
    /// # Ok::<(), carom::Error>(())
    /// ```
    ///
    /// # Errors
    /// If one is negative, or the world has a magnetic field or shear.
    pub fn set_drags(&mut self, drags: &[f64]) -> Result<()> {
        self.set_drag_part(0, drags)
    }

    /// Gives one quadratic drag to all balls, or one to each.
    ///
    /// # Errors
    /// As for [`set_drags`](Self::set_drags).
    pub fn set_quadratic_drags(&mut self, drags: &[f64]) -> Result<()> {
        self.set_drag_part(1, drags)
    }

    fn set_drag_part(&mut self, part: usize, values: &[f64]) -> Result<()> {
        validate::for_all_or_each(NAMES[part], values.len(), self.count())?;
        settings::resistance(NAMES[part], values)?;
        let state = self.compacted();
        let drag = |slot: usize| {
            let mut both = parts(state.drag(slot));
            both[part] = entry(values, slot);
            Drag { linear: both[0], quadratic: both[1] }
        };
        let edit =
            edit_for(state, memory::collect((0..values.len().max(state.drags.len())).map(drag))?);
        let is_new =
            edit.laws.as_ref() != Some(&state.laws) || edit.drags.as_ref() != Some(&state.drags);
        if is_new { self.edit(edit) } else { Ok(()) }
    }

    /// The constant deceleration due to friction with a level table. It opposes each ball's
    /// velocity until the ball stops.
    pub fn table_friction(&self) -> f64 {
        self.state().laws.table_friction
    }

    /// Sets [`table_friction`](Self::table_friction).
    ///
    /// # Errors
    /// If it is negative, or the world has gravity, a magnetic field or shear.
    pub fn set_table_friction(&mut self, deceleration: f64) -> Result<()> {
        self.set("TableFriction", &[deceleration])
    }
}
