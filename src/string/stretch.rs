//! A string as a row of uniform stretches, and what a wave does where one ends.

/// The part of a string between two joints or ends.
#[derive(Clone, Copy, Debug)]
pub struct Stretch {
    /// Its left end and its right, from the string's left end.
    pub ends: [f64; 2],
    pub speed: f64,
    pub density: f64,
}

impl Stretch {
    pub fn crossing_time(&self) -> f64 {
        (self.ends[1] - self.ends[0]) / self.speed
    }

    pub fn impedance(&self) -> f64 {
        self.density * self.speed
    }
}

/// One direction along one stretch.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Lane {
    pub stretch: usize,
    pub is_leftward: bool,
}

impl Lane {
    pub fn index(self) -> usize {
        2 * self.stretch + usize::from(self.is_leftward)
    }

    /// 1 towards larger x, and otherwise -1.
    pub fn heading(self) -> f64 {
        if self.is_leftward { -1.0 } else { 1.0 }
    }
}

#[derive(Clone, Debug)]
pub struct Stretches {
    pub row: Vec<Stretch>,
    /// At the string's left end and its right.
    pub reflections: [f64; 2],
}

impl Stretches {
    pub fn crossing_time(&self) -> f64 {
        self.row.iter().map(Stretch::crossing_time).sum()
    }

    pub fn lanes(&self) -> impl Iterator<Item = Lane> {
        (0..2 * self.row.len())
            .map(|index| Lane { stretch: index / 2, is_leftward: index % 2 == 1 })
    }

    /// Where waves enter a lane, and where they leave it.
    pub fn entry_and_exit(&self, lane: Lane) -> [f64; 2] {
        let [left, right] = self.row[lane.stretch].ends;
        if lane.is_leftward { [right, left] } else { [left, right] }
    }

    /// The lanes into which a wave of height 1 goes as it leaves `lane`, and its height in each. At a
    /// joint the string stays whole and the forces balance, which fixes both by the impedances.
    pub fn scatter(&self, lane: Lane) -> impl Iterator<Item = (Lane, f64)> + use<> {
        let next = if lane.is_leftward { lane.stretch.wrapping_sub(1) } else { lane.stretch + 1 };
        let here = self.row[lane.stretch].impedance();
        let (reflected, passed) = match self.row.get(next).map(Stretch::impedance) {
            Some(there) => ((here - there) / (here + there), 2.0 * here / (here + there)),
            None => (self.reflections[usize::from(!lane.is_leftward)], 0.0),
        };
        let back = Lane { is_leftward: !lane.is_leftward, ..lane };
        [(back, reflected), (Lane { stretch: next, ..lane }, passed)]
            .into_iter()
            .filter(|&(_, height)| height != 0.0)
    }
}
