//! The one way to change a world: draft it, check it whole, and only then commit it.

use super::combinations::Parts;
use super::sides::Sides;
use super::validate::{self, can_collapse, is_rough};
use crate::boundary::walls::Walls;
use crate::engine::molecular;
use crate::engine::origin;
use crate::engine::simulation::Simulation;
use crate::engine::watchdog;
use crate::error::Result;
use crate::math::vector::norm;
use crate::memory;
use crate::obstacle::kind::Obstacle;
use crate::obstacle::set::store::{ObstacleSet, Room};
use crate::physics::contacts::scales::{ACCEPTED_OVERLAP, POINT_SIZE, longest_tick};
use crate::physics::totals::{REST_SHARE, natural_speed, positions};
use crate::state::contacts::{Contacts, Role, Standing};
use crate::state::finish::{FIRST_OBSTACLE, Finish};
use crate::state::laws::Laws;
use crate::state::partner::Partner;
use crate::state::system::State;
use std::sync::Arc;

/// What a world is to become. None leaves a thing as it is.
pub struct Draft<'a, const D: usize> {
    pub laws: Laws<D>,
    /// Placed as they are at the present.
    pub walls: Walls<D>,
    pub finishes: Vec<Finish<D>>,
    pub obstacles: Option<Vec<Obstacle>>,
    pub velocities: Option<&'a [[f64; D]]>,
    pub spins: Option<&'a [[f64; 3]]>,
    /// The balls have been moved, or have new sizes or masses.
    pub is_upset: bool,
}

pub fn edit<'a, const D: usize>(
    simulation: &mut Simulation<D>,
    change: impl FnOnce(&mut Draft<'a, D>) -> Result<()>,
) -> Result<()> {
    let state = simulation.state();
    let mut draft = Draft {
        laws: state.laws,
        walls: state.walls.moved_on(state.clock.now),
        finishes: memory::copy(&state.finishes)?,
        obstacles: None,
        velocities: None,
        spins: None,
        is_upset: false,
    };
    change(&mut draft)?;
    let Draft { laws, mut walls, mut finishes, obstacles, velocities, spins, is_upset } = draft;
    walls.shear.speed = laws.shear_rate * walls.periods[1];

    if obstacles.is_some() {
        finishes.truncate(FIRST_OBSTACLE);
    }
    let parts = Parts {
        laws: &laws,
        walls: &walls,
        finishes: &finishes,
        molecules: &state.molecules,
        has_obstacles: obstacles.as_ref().map_or(state.obstacles.is_some(), |it| !it.is_empty()),
    };
    parts.check()?;
    let is_upset =
        is_upset || velocities.is_some() || (state.contacts.can_last() && !parts.can_last());
    validate::refraction(&finishes, state.obstacle_list(), state.largest_radius)?;
    validate::immovable_spins(state, spins.unwrap_or(&state.spins))?;
    let has_field = laws.cyclotron != 0.0;
    let stale = state.obstacles.as_ref().filter(|set| set.has_field() != has_field);
    let obstacles = obstacles.or_else(|| stale.map(|set| set.obstacles().to_vec()));
    let obstacles =
        obstacles.map(|list| lay_out_clear_of_balls(state, list, has_field)).transpose()?;
    let sides = Sides::note(state)?;
    let columns = Columns::needed(state, parts, spins.is_some())?;

    // Nothing can fail from here on.
    let state = simulation.state_to_edit();
    columns.install(state);
    // A ball that rests on a wall finds out afresh whether it still can.
    let all_is_new = is_upset || laws.gravity != state.laws.gravity;
    let is_rougher = laws.is_rough(laws.wall_friction) || finishes != state.finishes;
    for axis in 0..D {
        if all_is_new || is_rougher || walls.sides[axis] != state.walls.sides[axis] {
            state.resting.iter_mut().for_each(|bits| *bits &= !(1 << axis));
        }
    }
    if let Some(velocities) = velocities {
        state.balls.iter_mut().zip(velocities).for_each(|(ball, &u)| ball.set(ball.r(), u, 0.0));
    }
    if let Some(spins) = spins {
        state.spins.copy_from_slice(spins);
    }
    let are_new = obstacles.is_some();
    if let Some(obstacles) = obstacles {
        state.obstacles = obstacles;
        state.contacts.links.retain(|link| !matches!(link.partner, Partner::Obstacle(_)));
    }
    let is_bath_new = laws.bath != state.laws.bath;
    (state.laws, state.walls, state.finishes) = (laws, walls, finishes);
    for ball in 0..state.redraws.len() {
        if state.is_immovable(ball) {
            state.redraws[ball] = f64::INFINITY;
        } else if is_bath_new || state.redraws[ball] == f64::INFINITY {
            molecular::draw(state, ball, 0.0);
        }
    }
    sides.keep(state, are_new);
    reckon_scales(state);
    stir(state, is_upset);
    for ball in 0..state.resting.len() {
        if state.is_immovable(ball) {
            state.resting[ball] = State::<D>::EVERY_AXIS;
        }
    }
    Ok(())
}

/// The columns that an edit adds or empties. None leaves one as it is.
pub struct Columns {
    ids: Option<Vec<u32>>,
    resting: Option<Vec<u8>>,
    draws: Option<Vec<u64>>,
    redraws: Option<Vec<f64>>,
    spins: Option<Vec<[f64; 3]>>,
    standing: Option<Vec<Standing>>,
    /// Room for every ball.
    summoned: Vec<u32>,
}

impl Columns {
    pub fn needed<const D: usize>(
        state: &State<D>,
        parts: Parts<D>,
        has_spins: bool,
    ) -> Result<Self> {
        fn column<T: Clone + Default>(
            now: &[T],
            is_needed: bool,
            count: usize,
        ) -> Result<Option<Vec<T>>> {
            let length = if is_needed { count } else { 0 };
            (now.len() != length).then(|| memory::filled(T::default(), length)).transpose()
        }
        let Parts { laws, walls, finishes, .. } = parts;
        let (count, has_gravity) = (state.balls.len(), laws.gravity != [0.0; D]);
        let has_drawn = walls.any_is_heated() || laws.bath.is_on() || !state.draws.is_empty();
        let can_spin = has_spins || !state.spins.is_empty() || is_rough(laws, finishes);
        let is_held = |it: &&Standing| it.role != Role::Free;
        let lacks_ids = state.roster.ids.is_empty() && finishes.iter().any(Finish::absorbs);
        Ok(Self {
            ids: lacks_ids.then(|| memory::collect(1..count as u32 + 1)).transpose()?,
            resting: column(&state.resting, has_gravity, count)?,
            draws: column(&state.draws, has_drawn, count)?,
            redraws: column(&state.redraws, laws.bath.is_on(), count)?,
            spins: column(&state.spins, can_spin, count)?,
            standing: column(&state.contacts.standing, parts.can_last(), count)?,
            summoned: memory::with_capacity(
                state.contacts.standing.iter().filter(is_held).count(),
            )?,
        })
    }

    pub fn install<const D: usize>(self, state: &mut State<D>) {
        fn replace<T>(column: &mut Vec<T>, new: Option<Vec<T>>) {
            new.into_iter().for_each(|new| *column = new);
        }
        replace(&mut state.roster.ids, self.ids);
        replace(&mut state.resting, self.resting);
        replace(&mut state.draws, self.draws);
        replace(&mut state.redraws, self.redraws);
        replace(&mut state.spins, self.spins);
        replace(&mut state.contacts.standing, self.standing);
        state.contacts.summoned = self.summoned;
    }
}

/// Works out what the engine takes from a world as it is made or changed.
pub fn reckon_scales<const D: usize>(state: &mut State<D>) {
    let speed = natural_speed(state);
    state.laws.natural_rest_speed = REST_SHARE * speed;
    origin::plan_first_epoch(state, speed);
    watchdog::reset(state);
    reckon_contacts(state);
}

pub fn reckon_contacts<const D: usize>(state: &mut State<D>) {
    let pull = norm(state.laws.gravity) + state.walls.hardest_shaking();
    let radii = state.balls.iter().map(|ball| ball.radius()).filter(|&radius| radius > 0.0);
    let least_size = radii.reduce(f64::min).unwrap_or_else(|| {
        // A world with no lengths has a height that its points could reach, or else any size will do.
        let height = (state.laws.natural_rest_speed / REST_SHARE).powi(2) / pull;
        POINT_SIZE * [state.scale(), height].into_iter().find(|it| it.is_normal()).unwrap_or(1.0)
    });
    let must_hop = Parts::of(state).can_press() && !Parts::of(state).can_last();
    let contacts = &mut state.contacts;
    (contacts.pull, contacts.least_size, contacts.must_hop) = (pull, least_size, must_hop);
    contacts.can_collapse = can_collapse(&state.laws, &state.finishes);
}

/// Has the next tick take up every ball that is in lasting contact, since its forces may have changed.
fn stir<const D: usize>(state: &mut State<D>, were_pushed: bool) {
    let contacts = &mut state.contacts;
    for (standing, ball) in
        contacts.standing.iter_mut().zip(0..).filter(|it| it.0.role != Role::Free)
    {
        contacts.summoned.push(ball);
        standing.calm = 0;
        match state.resting.get_mut(ball as usize) {
            Some(axes) if standing.role == Role::Asleep && !were_pushed => {
                *axes = State::<D>::EVERY_AXIS
            }
            _ => standing.role = Role::Borne,
        }
    }
    if contacts.summoned.is_empty() {
        (contacts.links, contacts.ticks) = (Vec::new(), Contacts::<D>::NONE.ticks);
    } else if contacts.ticks.are_running() && contacts.pull > 0.0 {
        // Balls are in mid-hop, and a tick now would find some of them rising.
        contacts.ticks.bring_forward(longest_tick(
            state.largest_radius.max(contacts.least_size),
            contacts.pull,
        ));
    } else {
        contacts.ticks.bring_forward(0.0);
    }
}

fn lay_out_clear_of_balls<const D: usize>(
    state: &State<D>,
    obstacles: Vec<Obstacle>,
    has_field: bool,
) -> Result<Option<Arc<ObstacleSet<D>>>> {
    let set =
        lay_out(state, obstacles, state.walls.bounds_at(state.clock.now).scale(&[]), has_field)?;
    if let Some(set) = &set {
        let mut balls = positions(state).zip(&state.balls).enumerate();
        balls.try_for_each(|(number, (r, ball))| {
            set.check_clear(
                state.id(number) as usize - 1,
                r,
                ball.radius(),
                ACCEPTED_OVERLAP * ball.radius(),
            )
        })?;
    }
    Ok(set)
}

/// `scale` is the size of the box's coordinates.
pub fn lay_out<const D: usize>(
    state: &State<D>,
    obstacles: Vec<Obstacle>,
    scale: f64,
    has_field: bool,
) -> Result<Option<Arc<ObstacleSet<D>>>> {
    if obstacles.is_empty() {
        return Ok(None);
    }
    let (bounds, periods) = (state.walls.bounds_at(0.0), state.walls.periods);
    let room = Room { bounds, periods, scale, largest_radius: state.largest_radius, has_field };
    Ok(Some(Arc::new(ObstacleSet::new(obstacles, room)?)))
}
