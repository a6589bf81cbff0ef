//! The part of the box that the balls can reach, where obstacles shut some of it off.
//!
//! A grid covers the obstacles, with one more cell out to each side of the box. Two neighbouring cells are
//! joined if no obstacle lies between their centres, and no gap that is too narrow for the smallest ball. The region
//! is flooded from the balls. That treats closed shapes, tables of loose pieces, dividers and sieves alike.

use super::chambers::chambers;
use crate::error::{Result, require};
use crate::geometry::path::Path;
use crate::math::lattice::for_each_point;
use crate::math::vector::{norm, scale, sub, unit_vector};
use crate::memory;
use crate::obstacle::set::store::ObstacleSet;
use crate::physics::flight::choose::sure_place;
use crate::state::body_id::BodyId;
use crate::state::system::State;
use std::array::from_fn;

/// Across the obstacles, in 2D and in 3D. Areas come out to about 0.2 % and 1 %.
const CELLS_ACROSS: [usize; 2] = [512, 96];

/// Centres are a little off the middle of their cells, so that no line of them runs along a surface.
const CENTRE: f64 = 0.487_131;

/// An obstacle within this share of the world's scale of a wall lies along it, and does not hide it.
const FLUSH: f64 = 1e-9;

/// The bit that marks a cell as reached. Bit `axis` marks it as cut off from the next cell along that axis.
const REACHED: u8 = 1 << 7;

type Cell<const D: usize> = [u32; D];

pub struct Accessible<const D: usize> {
    edges: [Vec<f64>; D],
    centres: [Vec<f64>; D],
    cells: Vec<u8>,
    /// By cell, or empty if there are points.
    chambers: Vec<u32>,
    /// The reached cells that touch a wall, each with that wall's axis.
    wall_faces: Vec<(Cell<D>, usize)>,
    /// Of the sides of obstacles that can be reached.
    pub obstacle_area: f64,
    pub volume: f64,
    /// It reaches an open side.
    pub is_unbounded: bool,
    /// It reaches across a periodic side.
    pub wraps_round: bool,
}

/// The distance to the first solid obstacle on the way `from` one point `to` another, and its normal.
fn first_barrier<const D: usize>(
    (state, set): (&State<D>, &ObstacleSet<D>),
    mut from: [f64; D],
    to: [f64; D],
) -> Option<(f64, [f64; D])> {
    let (length, mut gone) = (norm(sub(to, from)), 0.0);
    let heading = scale(sub(to, from), 1.0 / length);
    while gone < length {
        let path = Path::straight(from, heading);
        let (way, feature) = set.first_touch(&path, 0.0, length - gone);
        if gone + way > length {
            break;
        } else if !state.refracts(BodyId::Obstacle(feature)) {
            return Some((
                gone + way,
                set.surface(feature, path.position(way), heading, 0.0).normal,
            ));
        }
        let past = way + 1e-4 * length + 4.0 * set.skin(feature);
        (from, gone) = (path.position(past), gone + past);
    }
    None
}

fn check_still<const D: usize>(state: &State<D>) -> Result<()> {
    require!(
        state.moving.is_empty(),
        Unsupported,
        "pressure and pairDistribution are not supported with a moving obstacle; to measure the \
         force on each wall and obstacle, use surfaces"
    );
    Ok(())
}

fn least_radius<const D: usize>(state: &State<D>) -> f64 {
    state.movable().map(|ball| state.balls[ball].radius()).reduce(f64::min).unwrap_or(0.0)
}

impl<const D: usize> Accessible<D> {
    /// None if there are no obstacles, or if points fly among closed ones that stand clear of the walls.
    pub fn if_walls_may_be_hidden(state: &State<D>) -> Result<Option<Self>> {
        check_still(state)?;
        let Some(set) = &state.obstacles else { return Ok(None) };
        let (sides, span) = (state.walls.bounds_at(state.clock.now).sides(), set.extent());
        let is_clear = |axis: usize| {
            state.walls.is_periodic(axis)
                || (sides[axis][0] < span[axis][0] && span[axis][1] < sides[axis][1])
        };
        let is_outside =
            |ball| set.enclosures().holding(sure_place(state, ball, state.clock.now)).is_empty();
        let are_pegs = least_radius(state) == 0.0
            && (0..D).all(is_clear)
            && !set.enclosures().closed(set.obstacles().len()).contains(&false)
            && state.movable().all(is_outside);
        if are_pegs { Ok(None) } else { Self::of(state) }
    }

    /// None if there are no obstacles, or no ball has a clear line to the centre of its cell.
    pub fn of(state: &State<D>) -> Result<Option<Self>> {
        check_still(state)?;
        let Some(set) = state.obstacles.as_deref() else { return Ok(None) };
        let mut region = Self::laid_out(state, set)?;
        region.find_barriers((state, set));
        region.find_chambers((state, set))?;
        region.flood((state, set))?;
        Ok(Some(region).filter(|region| region.volume > 0.0))
    }

    fn laid_out(state: &State<D>, set: &ObstacleSet<D>) -> Result<Self> {
        let (sides, size) = (state.walls.bounds_at(state.clock.now).sides(), set.scale());
        let least_radius = least_radius(state);
        let edges: [Vec<f64>; D] = from_fn(|axis| {
            let ([low, high], [first, last]) = (sides[axis], set.extent()[axis]);
            let margin = 0.01 * (last - first) + 1e-6 * size;
            let [from, to] = match state.walls.is_periodic(axis) {
                true => [low, high],
                false => [first - margin, last + margin].map(|end| end.clamp(low, high)),
            };
            let across = CELLS_ACROSS[D - 2];
            let inner = (0..across).map(|k| from + (to - from) * k as f64 / across as f64);
            let mut edges = Vec::from_iter([low].into_iter().chain(inner).chain([to, high]));
            edges.dedup();
            edges
        });
        let centres = from_fn(|axis| {
            // No ball gets through a gap between an obstacle and a wall that its centre cannot enter.
            let clearance = state.walls.clearance(axis, least_radius);
            let centre = |ends: &[f64]| match *ends {
                [f64::NEG_INFINITY, high] => high - size,
                [low, f64::INFINITY] => low + size,
                _ => ends[0] + CENTRE * (ends[1] - ends[0]),
            };
            let inside = |x: f64| x.max(sides[axis][0] + clearance).min(sides[axis][1] - clearance);
            edges[axis].windows(2).map(centre).map(inside).collect()
        });
        let count = edges.iter().map(|edges| edges.len() - 1).product();
        Ok(Self {
            edges,
            centres,
            cells: memory::filled(0, count)?,
            chambers: Vec::new(),
            wall_faces: Vec::new(),
            obstacle_area: 0.0,
            volume: 0.0,
            is_unbounded: false,
            wraps_round: false,
        })
    }

    fn last(&self, axis: usize) -> u32 {
        self.centres[axis].len() as u32 - 1
    }

    fn index(&self, cell: Cell<D>) -> usize {
        (0..D).rev().fold(0, |index, axis| index * self.centres[axis].len() + cell[axis] as usize)
    }

    fn centre(&self, cell: Cell<D>) -> [f64; D] {
        from_fn(|axis| self.centres[axis][cell[axis] as usize])
    }

    fn cell_at(&self, r: [f64; D]) -> Cell<D> {
        from_fn(|axis| {
            let beyond = self.edges[axis].partition_point(|&edge| edge <= r[axis]) as u32;
            beyond.saturating_sub(1).min(self.last(axis))
        })
    }

    fn width(&self, cell: Cell<D>, axis: usize) -> f64 {
        self.edges[axis][cell[axis] as usize + 1] - self.edges[axis][cell[axis] as usize]
    }

    /// One ray runs along each line of centres, and starts again beyond each obstacle.
    fn find_barriers(&mut self, world: (&State<D>, &ObstacleSet<D>)) {
        for axis in 0..D {
            let starts = from_fn(|other| 0..if other == axis { 1 } else { self.last(other) + 1 });
            for_each_point(starts, |mut cell| {
                let mut end = self.centre(cell);
                end[axis] = self.centres[axis][self.last(axis) as usize];
                while let Some((way, _)) = first_barrier(world, self.centre(cell), end) {
                    let place = self.centre(cell)[axis] + way;
                    let before = self.centres[axis].partition_point(|&centre| centre <= place);
                    cell[axis] = (before as u32 - 1).min(self.last(axis) - 1);
                    let index = self.index(cell);
                    self.cells[index] |= 1 << axis;
                    cell[axis] += 1;
                }
            });
        }
    }

    fn find_chambers(&mut self, (state, set): (&State<D>, &ObstacleSet<D>)) -> Result<()> {
        let (radius, counts) = (least_radius(state), self.centres.each_ref().map(Vec::len));
        if radius == 0.0 {
            return Ok(());
        }
        let strides: [usize; D] = from_fn(|axis| counts[..axis].iter().product());
        let along = |index: usize, axis: usize| index / strides[axis] % counts[axis];
        let has_room = memory::collect((0..self.cells.len()).map(|index| {
            set.distance(self.centre(from_fn(|axis| along(index, axis) as u32)), radius) >= radius
        }))?;
        let beyond = |index: usize, axis: usize, side: usize| {
            let (place, last) = (along(index, axis), counts[axis] - 1);
            let next = index - place * strides[axis]
                + (place + [last, 1][side]) % (last + 1) * strides[axis];
            let is_open = self.cells[[next, index][side]] >> axis & 1 == 0;
            (is_open && (place != [0, last][side] || state.walls.is_periodic(axis))).then_some(next)
        };
        self.chambers = chambers(&has_room, |index| {
            (0..2 * D).filter_map(move |face| beyond(index, face / 2, face % 2))
        })?;
        Ok(())
    }

    /// Gives false if it was reached before.
    fn reach(&mut self, cell: Cell<D>) -> bool {
        let index = self.index(cell);
        let is_new = self.cells[index] & REACHED == 0;
        self.cells[index] |= REACHED;
        is_new
    }

    fn flood(&mut self, world @ (state, _): (&State<D>, &ObstacleSet<D>)) -> Result<()> {
        let (walls, mut waiting) = (state.walls.moved_on(state.clock.now), Vec::new());
        for ball in state.movable() {
            let r = walls.wrap(sure_place(state, ball, state.clock.now));
            let cell = self.cell_at(r);
            if !self.holds(r) && first_barrier(world, r, self.centre(cell)).is_none() {
                self.reach(cell);
                memory::push(&mut waiting, cell)?;
            }
            while let Some(cell) = waiting.pop() {
                self.volume += (0..D).map(|axis| self.width(cell, axis)).product::<f64>();
                for (axis, side) in (0..2 * D).map(|face| (face / 2, face % 2)) {
                    let next = self.look_through(world, cell, axis, side)?;
                    if let Some(next) = next.filter(|&next| self.reach(next)) {
                        memory::push(&mut waiting, next)?;
                    }
                }
            }
        }
        Ok(())
    }

    /// The cell beyond one face of a reached `cell`. If something is in the way, that is added to the boundary.
    fn look_through(
        &mut self,
        world @ (state, set): (&State<D>, &ObstacleSet<D>),
        cell: Cell<D>,
        axis: usize,
        side: usize,
    ) -> Result<Option<Cell<D>>> {
        let (last, mut next) = (self.last(axis), cell);
        let (is_outermost, is_periodic) =
            (cell[axis] == [0, last][side], state.walls.is_periodic(axis));
        next[axis] = (cell[axis] + [last, 1][side]) % (last + 1);
        let to_side = |cell: Cell<D>, side: usize| {
            let (mut end, sign) = (self.centre(cell), [-1.0, 1.0][side]);
            let flush = FLUSH * set.scale() * if is_periodic { sign } else { -sign };
            end[axis] = self.edges[axis][side * (last as usize + 1)] + flush;
            end[axis].is_finite().then(|| first_barrier(world, self.centre(cell), end)).flatten()
        };
        let normal = if is_outermost {
            let beyond = || is_periodic.then(|| to_side(next, 1 - side)).flatten();
            to_side(cell, side).or_else(beyond).map(|barrier| barrier.1)
        } else {
            (self.cells[self.index([next, cell][side])] >> axis & 1 == 1).then(|| {
                let barrier = first_barrier(world, self.centre(cell), self.centre(next));
                barrier.map_or(unit_vector(axis, 1.0), |barrier| barrier.1)
            })
        };
        let chamber = |cell| self.chambers.get(self.index(cell));
        let is_too_narrow = (is_periodic || !is_outermost) && chamber(cell) != chamber(next);
        if let Some(normal) = normal.or(is_too_narrow.then(|| unit_vector(axis, 1.0))) {
            // A surface is seen along every axis, each time by the part of its normal on that axis (Crofton).
            let face: f64 =
                (0..D).filter(|&it| it != axis).map(|it| self.width(cell, it)).product();
            self.obstacle_area += face / normal.iter().map(|part| part.abs()).sum::<f64>();
            return Ok(None);
        } else if !is_outermost || is_periodic {
            self.wraps_round |= is_outermost;
            return Ok(Some(next));
        }
        self.is_unbounded |= self.width(cell, axis).is_infinite();
        memory::push(&mut self.wall_faces, (cell, axis)).map(|()| None)
    }

    /// To within a cell.
    pub fn holds(&self, r: [f64; D]) -> bool {
        self.cells[self.index(self.cell_at(r))] & REACHED != 0
    }

    /// The least and the greatest coordinate of the reached cells, on each axis.
    pub fn extent(&self) -> [[f64; 2]; D] {
        let mut extent = [[f64::INFINITY, f64::NEG_INFINITY]; D];
        for_each_point(from_fn(|axis| 0..self.last(axis) + 1), |cell| {
            for axis in (0..D).filter(|_| self.cells[self.index(cell)] & REACHED != 0) {
                let ends = &self.edges[axis][cell[axis] as usize..];
                extent[axis] = [extent[axis][0].min(ends[0]), extent[axis][1].max(ends[1])];
            }
        });
        extent
    }

    /// Of the parts of the walls that can be reached, with the walls where they are now.
    pub fn wall_area(&self, state: &State<D>) -> f64 {
        let sides = state.walls.bounds_at(state.clock.now).sides();
        let edge = |axis: usize, number: u32| match number {
            0 => sides[axis][0],
            _ if number > self.last(axis) => sides[axis][1],
            _ => self.edges[axis][number as usize].max(sides[axis][0]).min(sides[axis][1]),
        };
        let area = |&(cell, across): &(Cell<D>, usize)| -> f64 {
            let along = (0..D).filter(|&axis| axis != across);
            along.map(|axis| edge(axis, cell[axis] + 1) - edge(axis, cell[axis])).product()
        };
        self.wall_faces.iter().map(area).sum()
    }
}
