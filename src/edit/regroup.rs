//! Which obstacles move together, as an edit would have it.

use crate::error::{Result, require};
use crate::geometry::rigid::RigidMotion;
use crate::math::vector::norm;
use crate::obstacle::group::{MAX_GROUPS, ObstacleGroup};
use crate::obstacle::kind::Obstacle;
use crate::obstacle::placing::centroid;
use crate::state::system::State;

/// It is all as of the present.
pub struct Grouping<const D: usize> {
    pub groups: Vec<ObstacleGroup<D>>,
    /// The world's list, with each that moves in its group's coordinates. None if that and the groups' members are as they were.
    pub list: Option<Vec<Obstacle>>,
}

impl<const D: usize> Grouping<D> {
    pub fn of(state: &State<D>) -> Self {
        Self {
            groups: state.moving.iter().map(|it| it.moved_on(state.clock.now)).collect(),
            list: None,
        }
    }

    /// Gives the group of just the obstacles with these `numbers`, which rise. If they were all in one that is driven, they
    /// keep its motion. Otherwise they start at rest, about their middle.
    pub fn single_out(
        &mut self,
        state: &State<D>,
        numbers: &[u32],
    ) -> Result<&mut ObstacleGroup<D>> {
        let is_named = |number: &u32| numbers.binary_search(number).is_ok();
        let shared =
            |group: &ObstacleGroup<D>| group.numbers.iter().filter(|it| is_named(it)).count();
        let holder = self.groups.iter().position(|group| shared(group) == numbers.len());
        if let Some(index) = holder.filter(|&it| self.groups[it].numbers.len() == numbers.len()) {
            return Ok(&mut self.groups[index]);
        }
        let mut list = state.obstacle_list().to_vec();
        let inherited = holder.map(|it| self.groups[it].motion).filter(|it| !it.freedom.is_free());
        let mut groups = Vec::new();
        for (index, group) in self.groups.iter().enumerate() {
            let (taken, kept): (Vec<u32>, Vec<u32>) =
                group.numbers.iter().partition(|it| is_named(it));
            if taken.is_empty() {
                groups.push(group.clone());
            } else if !kept.is_empty() {
                groups.push(ObstacleGroup::new(&list, &kept, group.motion)?);
            }
            for number in taken.into_iter().filter(|_| inherited.is_none()) {
                list[number as usize] = list[number as usize].placed(&state.shown_frame(index));
            }
        }
        require!(
            groups.len() < MAX_GROUPS,
            TooLarge,
            "over {MAX_GROUPS} groups of obstacles would move, which is the limit; obstacles that \
             move together count as one group if you give them in one call"
        );
        let motion = inherited.unwrap_or_else(|| {
            let own = Vec::from_iter(numbers.iter().map(|&it| list[it as usize].clone()));
            RigidMotion::at_rest(centroid(&own))
        });
        groups.push(ObstacleGroup::new(&list, numbers, motion)?);
        let last = groups.len() - 1;
        (self.groups, self.list) = (groups, Some(list));
        Ok(&mut self.groups[last])
    }

    /// Puts each group that has stopped back among the still obstacles.
    pub fn settle(&mut self, state: &State<D>) {
        let (sides, periods) =
            (state.walls.bounds_at(state.clock.now).sides(), state.walls.cell.periods());
        for group in self.groups.extract_if(.., |group| group.motion.is_still()) {
            let (list, frame) = (
                self.list.get_or_insert_with(|| state.obstacle_list().to_vec()),
                group.shown(0.0, sides, periods),
            );
            let has_moved = group.motion != RigidMotion::at_rest(group.motion.pivot);
            for &number in group.numbers.iter().filter(|_| has_moved) {
                list[number as usize] = list[number as usize].placed(&frame);
            }
        }
    }

    /// For a `new` list of obstacles, in which each of the old has this place, if any. Those that are kept go on moving.
    pub fn carried_over(
        state: &State<D>,
        mut new: Vec<Obstacle>,
        places: &[Option<u32>],
    ) -> Result<Self> {
        let mut groups = Vec::new();
        for group in Self::of(state).groups {
            let mut numbers = Vec::new();
            for (old, place) in
                group.numbers.iter().filter_map(|&it| Some((it, places[it as usize]?)))
            {
                new[place as usize] = state.obstacle_list()[old as usize].clone();
                numbers.push(place);
            }
            if numbers.len() == group.numbers.len() {
                groups.push(ObstacleGroup { numbers: numbers.into(), ..group });
            } else if !numbers.is_empty() {
                groups.push(ObstacleGroup::new(&new, &numbers, group.motion)?);
            }
        }
        Ok(Self { groups, list: Some(new) })
    }
}

/// Refuses a group that would turn into so many periods that its images could not be counted.
pub fn check_fits<const D: usize>(group: &ObstacleGroup<D>, periods: [f64; D]) -> Result<()> {
    let [_, half_widths] = group.bounds_in(&group.motion.frame(0.0, true));
    for axis in (0..D).filter(|&axis| periods[axis] > 0.0) {
        let mut across = group.motion.axis;
        across[axis] = 0.0;
        let tumbles = group.motion.turns() && group.sweeping_arm * norm(across) > 0.0;
        let half_width = if tumbles { norm(half_widths) } else { half_widths[axis] };
        require!(
            half_width <= 4.0 * periods[axis],
            Unsupported,
            "those obstacles are too large to move in this periodic box; together they may span eight periods at most"
        );
    }
    Ok(())
}
