//! A source's next ball: finding room for it, and adding it.

use super::apply::apply;
use super::request::{BallChanges, Edit};
use super::validate;
use crate::engine::simulation::Simulation;
use crate::error::{Result, require};
use crate::math::lattice::for_each_point;
use crate::math::vector::{add_scaled, dot, sub};
use crate::obstacle::kind::MAX_PIECES;
use crate::physics::draw::Draw;
use crate::physics::flight::choose::path_from;
use crate::state::roster::LAST_ID;
use crate::state::source::Source;
use crate::state::system::State;
use rand::RngExt;
use rand_distr::StandardNormal;
use std::array::from_fn;

/// A ball that finds no room at so many random places waits for its source's next turn.
const TRIES: usize = 32;

/// Up to this many balls, looking at them all beats keeping a search.
const FEW: usize = 256;

/// The source that is due first, and when.
pub fn next_due<const D: usize>(state: &State<D>) -> Option<(usize, f64)> {
    state.sources.iter().map(Source::due).enumerate().min_by(|p, q| p.1.total_cmp(&q.1))
}

/// The closed obstacles that hold `r`, in order. A cylinder or a table of pieces has a number after theirs.
fn holders<const D: usize>(state: &State<D>, r: [f64; D]) -> Vec<usize> {
    let still = state.obstacles.iter().map(|set| set.is_in_shell(r));
    let moving = state.moving.iter().map(|group| {
        group.assembly.set.is_in_shell(group.motion.frame(state.clock.now, true).to_body(r))
    });
    let shells = still.chain(moving).zip(MAX_PIECES..).filter(|it| it.0).map(|it| it.1);
    state.holders(r).into_iter().chain(shells).collect()
}

/// Those that hold most of a `region`. Balls go inside these, and outside the rest.
fn containers<const D: usize>(state: &State<D>, region: [[f64; 2]; D]) -> Vec<usize> {
    let mut all = Vec::new();
    for_each_point([0; D].map(|_| 0..3), |point| {
        // Unevenly, so that a ray from it meets no edge of a box-shaped mesh.
        let share =
            |axis: usize| (f64::from(point[axis]) + 0.35 * (2.0 + 0.1 * axis as f64).sqrt()) / 3.0;
        all.extend(holders(
            state,
            from_fn(|axis| {
                let [low, high] = region[axis];
                low + share(axis) * (high - low)
            }),
        ));
    });
    all.sort_unstable();
    let most = |same: &&[usize]| 2 * same.len() > 3usize.pow(D as u32);
    all.chunk_by(|p, q| p == q).filter(most).map(|same| same[0]).collect()
}

fn is_clear_of_surfaces<const D: usize>(state: &State<D>, r: [f64; D], radius: f64) -> bool {
    let (now, periods) = (state.clock.now, state.walls.cell.periods());
    let sides = state.walls.bounds_at(now).sides();
    let is_inside = |axis: usize| {
        periods[axis] > 0.0
            || (sides[axis][0] + radius..=sides[axis][1] - radius).contains(&r[axis])
    };
    (0..D).all(is_inside)
        && state.obstacles.as_ref().is_none_or(|set| {
            let reach = radius.max(1e-6 * set.scale());
            set.distance_within(r, reach) == reach
                && state.moving.iter().all(|it| {
                    it.distance((&it.motion.frame(now, true), periods), r, reach) == reach
                })
        })
}

/// Gives a source its turn, at the present. If it fails, nothing has changed.
pub fn pour<const D: usize>(simulation: &mut Simulation<D>, index: usize) -> Result<()> {
    let state = simulation.ready_for_edit();
    let (source, walls) = (&state.sources[index], state.walls.moved_on(state.clock.now));
    let (radius, mass) = (source.next(&source.radii), source.next(&source.masses));
    let (species, region) = (source.next(&source.species), source.region);
    let random = &mut Draw { ball: 0, number: source.attempts }.stream(source.seed);
    let thermal = [0.0; D].map(|_| random.sample::<f64, _>(StandardNormal));
    let u = add_scaled(source.velocity, thermal, (source.temperature / mass).sqrt());
    let containers = if state.obstacles.is_some() { containers(state, region) } else { Vec::new() };

    let mut found = None;
    for _ in 0..TRIES {
        let r = walls.wrap(from_fn(|axis| {
            let [low, high] = region[axis];
            let is_whole = walls.is_periodic(axis) && high - low >= walls.cell.periods()[axis];
            let margin = if is_whole { 0.0 } else { radius.min(0.5 * (high - low)) };
            low + margin + random.random::<f64>() * (high - low - 2.0 * margin)
        }));
        let state = simulation.state();
        if is_clear_of_surfaces(state, r, radius)
            && holders(state, r) == containers
            && is_clear_of_balls(simulation, r, radius)?
        {
            found = Some(r);
            break;
        }
    }
    if let Some(r) = found {
        let state = simulation.state();
        validate::ball_count(state.count() + 1)?;
        require!(
            state.roster.last_id < LAST_ID,
            TooLarge,
            "the ids would pass {LAST_ID}, which is the limit; a world never reuses the id of a \
             ball"
        );
        let ball = BallChanges {
            slots: vec![state.balls.len()],
            r: Some(&[r]),
            u: Some(&[u]),
            radii: Some(&[radius]),
            masses: Some(&[mass]),
            species: Some(&[species]),
            spins: None,
        };
        apply(simulation, Edit::of_balls(ball))?;
    }
    let (sources, poured) = (simulation.sources(), u64::from(found.is_some()));
    let source = &mut sources[index];
    (source.attempts, source.poured) = (source.attempts + 1, source.poured + poured);
    source.left -= if source.left == u64::MAX { 0 } else { poured };
    sources.retain(|source| source.left > 0);
    Ok(())
}

fn is_clear_of_balls<const D: usize>(
    simulation: &mut Simulation<D>,
    r: [f64; D],
    radius: f64,
) -> Result<bool> {
    let is_apart = |state: &State<D>, ball: usize| {
        let now = state.clock.now;
        let (dr, _) = state.walls.cell.nearest_at(sub(path_from(state, ball, now).r, r), now);
        dot(dr, dr) >= (radius + state.balls[ball].radius()).powi(2)
    };
    let state = simulation.state();
    if state.count() <= FEW || radius > state.largest_radius || state.has_drag() {
        return Ok(state.occupied().all(|ball| is_apart(state, ball)));
    }
    let (state, search) = simulation.search_at_present()?;
    Ok(search.near(r, radius).into_iter().all(|ball| is_apart(state, ball as usize)))
}
