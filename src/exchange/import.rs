//! Making a world from a frame of text.

use super::column_names::chosen_fields;
use super::format::Format;
use super::frame::Frame;
use super::overlaps::{ROUNDING, is_soft, moved_apart};
use super::trajectory::{Hints, Wanted, read_frames};
use crate::boundary::cell::TILT_AXES;
use crate::check;
use crate::edit::validate;
use crate::edit::weights::Weights;
use crate::engine::budget::Interrupt;
use crate::error::{Result, fault, require};
use crate::geometry::bounds::Bounds;
use crate::geometry::volume::ball_volume;
use crate::math::column::entry;
use crate::math::vector::{embed, scale};
use crate::memory;
use crate::obstacle::kind::Obstacle;
use crate::state::molecules::Bond;
use crate::world::builder::WorldBuilder;
use crate::world::facade::World;
use std::array::from_fn;
use std::path::Path;

/// Of a solid sphere, over its mass times its squared radius. LAMMPS takes its balls for such spheres in 2D too.
const SPHERE_INERTIA: f64 = 0.4;

/// Reads a world, at time 0, from a file that [`World::write`] or another program wrote. The balls
/// are sorted by their ids in the file, and keep those ids. Values that are set here override those
/// in the file.
///
/// The format is recognised from the file's content, which may be gzipped: XYZ, a LAMMPS dump or
/// data file, `.sph`, or a plain table.
///
/// ```no_run
/// let world = carom::Import::<3>::new("melt.lammpstrj").frame(1).radii(&[0.5]).build()?;
/// # Ok::<(), carom::Error>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Import<'a, const D: usize> {
    path: &'a Path,
    frame: Option<u64>,
    needs_whole_file: bool,
    format: Option<&'a str>,
    columns: &'a [&'a str],
    keeps_spins: bool,
    radii: &'a [f64],
    weights: Weights<'a>,
    bounds: Option<Bounds<D>>,
    periodic: Option<[bool; D]>,
    tilt: Option<[f64; 3]>,
    obstacles: &'a [Obstacle],
    bonds: &'a [Bond],
    tolerance: Option<f64>,
}

/// A world that has been read.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Imported<const D: usize> {
    /// The world, at time 0.
    pub world: World<D>,
    /// The farthest that any ball was moved to remove overlaps.
    pub moved: f64,
}

impl<'a, const D: usize> Import<'a, D> {
    /// Chooses the file at `path`, and by default its last frame. Unless the file says otherwise,
    /// the balls are points of mass 1 at rest, in open space.
    pub fn new(path: &'a (impl AsRef<Path> + ?Sized)) -> Self {
        Self {
            path: path.as_ref(),
            frame: None,
            needs_whole_file: true,
            format: None,
            columns: &[],
            tilt: None,
            keeps_spins: true,
            radii: &[],
            weights: Weights::Masses(&[]),
            bounds: None,
            periodic: None,
            obstacles: &[],
            bonds: &[],
            tolerance: None,
        }
    }

    /// Chooses the frame with this `number`, counted from 1.
    pub fn frame(self, number: u64) -> Self {
        Self { frame: Some(number), ..self }
    }

    /// Chooses the last complete frame, even if a truncated frame follows it, as in the file of a
    /// killed job.
    pub fn last_whole_frame(self) -> Self {
        Self { frame: None, needs_whole_file: false, ..self }
    }

    /// Names the format, for a file whose content does not show it: `xyz`, `dump`, `data`, `sph` or
    /// `table`.
    pub fn format(self, name: &'a str) -> Self {
        Self { format: Some(name), ..self }
    }

    /// Names what each column holds, in a plain table, in plain XYZ, or among the atoms of a data
    /// file: `x`, `y`, `z`, `vx` and so on, `omegax` and so on, `radius`, `diameter`, `mass`,
    /// `density`, `species`, `id` or `frame`. An empty name skips a column.
    pub fn columns(self, columns: &'a [&'a str]) -> Self {
        Self { columns, ..self }
    }

    /// Tilts the periodic cell, as [`WorldBuilder::tilt`] does.
    pub fn tilt(self, tilt: [f64; 3]) -> Self {
        Self { tilt: Some(tilt), ..self }
    }

    /// Leaves out the file's spins.
    pub fn without_spins(self) -> Self {
        Self { keeps_spins: false, ..self }
    }

    /// Sets one radius for all balls, or one per ball.
    pub fn radii(self, radii: &'a [f64]) -> Self {
        Self { radii, ..self }
    }

    /// Sets one mass for all balls, or one per ball.
    pub fn masses(self, masses: &'a [f64]) -> Self {
        self.weights(Weights::Masses(masses))
    }

    /// Sets the masses from densities: mass per unit length, area or volume.
    pub fn densities(self, densities: &'a [f64]) -> Self {
        self.weights(Weights::Densities(densities))
    }

    pub(crate) fn weights(self, weights: Weights<'a>) -> Self {
        Self { weights, ..self }
    }

    /// Sets the box.
    pub fn bounds(self, bounds: Bounds<D>) -> Self {
        Self { bounds: Some(bounds), ..self }
    }

    /// Sets which axes are periodic instead of having walls.
    pub fn periodic(self, periodic: [bool; D]) -> Self {
        Self { periodic: Some(periodic), ..self }
    }

    /// Sets the obstacles, as [`World::set_obstacles`] does. None are read from a file.
    pub fn obstacles(self, obstacles: &'a [Obstacle]) -> Self {
        Self { obstacles, ..self }
    }

    /// Sets the bonds, as [`World::set_bonds`] does. They name balls by their ids in the world that
    /// is read.
    pub fn bonds(self, bonds: &'a [Bond]) -> Self {
        Self { bonds, ..self }
    }

    /// Removes overlaps by shrinking the radii, as [`WorldBuilder::tolerance`] does. Without it,
    /// overlaps of up to a tenth of a diameter are removed by moving the balls as little as
    /// possible. If the balls have no room for that, overlaps of up to 1e-3 of the contact distance
    /// are removed by shrinking them.
    pub fn tolerance(self, tolerance: f64) -> Self {
        Self { tolerance: Some(tolerance), ..self }
    }

    /// Reads the file and returns the world.
    ///
    /// # Errors
    /// If the file cannot be read, or is cut short, malformed or ambiguous; the message then gives
    /// the line. Also if its balls do not fit, or have coordinates beyond the first `D` axes.
    pub fn build(self) -> Result<World<D>> {
        self.read().map(|it| it.world)
    }

    /// Reads the file and returns the world, together with how far its balls were moved to remove
    /// overlaps.
    ///
    /// # Errors
    /// As for [`build`](Self::build).
    pub fn read(self) -> Result<Imported<D>> {
        let wanted = self
            .frame
            .as_ref()
            .map_or(Wanted::Last, |it| Wanted::Numbers(std::slice::from_ref(it)));
        Ok(self.read_wanted(wanted)?.remove(0))
    }

    /// Reads the frames with these `numbers`, counted from 1, in one pass through the file.
    ///
    /// # Errors
    /// As for [`build`](Self::build).
    pub fn read_frames(self, numbers: &[u64]) -> Result<Vec<Imported<D>>> {
        self.read_wanted(Wanted::Numbers(numbers))
    }

    /// Reads every frame, or every complete frame if [`last_whole_frame`](Self::last_whole_frame)
    /// was called.
    ///
    /// # Errors
    /// As for [`build`](Self::build).
    pub fn read_all(self) -> Result<Vec<Imported<D>>> {
        self.read_wanted(Wanted::All)
    }

    fn read_wanted(&self, wanted: Wanted) -> Result<Vec<Imported<D>>> {
        let interrupt = Interrupt::default();
        let frames = self.frames(wanted, &interrupt)?;
        frames.into_iter().map(|frame| self.build_from(frame, &interrupt)).collect()
    }

    pub(crate) fn frames(&self, wanted: Wanted, interrupt: &Interrupt) -> Result<Vec<Frame>> {
        let (format, columns) =
            (self.format.map(Format::named).transpose()?, chosen_fields(self.columns)?);
        let hints = Hints { format, columns, has_sizes: !self.radii.is_empty() };
        let frames = read_frames(self.path, (wanted, self.needs_whole_file), &hints, interrupt)?;
        Ok(frames
            .into_iter()
            .map(|it| if self.keeps_spins { it } else { it.without_spins() })
            .collect())
    }

    /// Gives the farthest that it has moved a ball too.
    fn mend(&self, builder: WorldBuilder<D>, interrupt: &Interrupt) -> Result<(World<D>, f64)> {
        let builder = builder.tolerance(self.tolerance.unwrap_or(ROUNDING));
        let (state, overlap) = builder.draft(interrupt)?;
        let Some(soft) = overlap.as_ref().filter(|it| self.tolerance.is_none() && is_soft(it))
        else {
            return Ok((builder.finish(state, overlap)?, 0.0));
        };
        match moved_apart(&state, soft, interrupt)? {
            Some((r, moved)) => Ok((builder.moved_to(&r).build_unless(interrupt)?, moved)),
            None => Ok((
                builder
                    .finish(state, overlap)
                    .map_err(|it| it.and("The balls have no room to be moved apart"))?,
                0.0,
            )),
        }
    }

    pub(crate) fn build_from(&self, frame: Frame, interrupt: &Interrupt) -> Result<Imported<D>> {
        check::dimensions(D)?;
        let build = || {
            require!(
                D > 1 || frame.is_on_x_axis(),
                BadSize,
                "it is not 1D: its balls leave the x axis, or they spin"
            );
            require!(
                D == 3 || frame.is_flat(),
                BadSize,
                "it is not 2D: its balls leave the plane z = 0, or they spin about x or y"
            );
            let cut =
                |vectors: &[[f64; 3]]| memory::collect(vectors.iter().map(|it| embed::<D>(it)));
            let (r, mut u, cell) = (cut(&frame.r)?, cut(&frame.u)?, frame.cell);
            let radii = first_given([self.radii, &frame.radii, &[0.0]]);
            validate::for_all_or_each("Radius", radii.len(), r.len())?;
            let masses = self.weights.masses::<D>(radii, r.len())?;
            let derived_masses = self.masses_from_densities(&frame)?;
            let file_masses = first_given([&frame.masses, &derived_masses]);
            let given_bonds = bonds_by_row(self.bonds, &frame.ids)?;
            let own_masses = first_given([file_masses, &masses]);
            require!(
                frame.momenta.is_empty() || !own_masses.is_empty(),
                Unsupported,
                "it has momenta but no masses, and carom does not know the masses of the \
                 elements; give each ball's true Mass, so that its velocity can be found from its \
                 momentum"
            );
            if !frame.momenta.is_empty() {
                validate::sizes_and_masses(radii, own_masses, r.len())?;
            }
            for (ball, momentum) in frame.momenta.iter().enumerate() {
                u[ball] = embed(&momentum.map(|part| part / entry(own_masses, ball)));
            }
            let periodic = self.periodic.unwrap_or(from_fn(|axis| cell.periodic[axis]));
            let can_tilt =
                |part: usize| TILT_AXES[part].iter().all(|&axis| periodic.get(axis) == Some(&true));
            let builder =
                World::builder(&r, &u)
                    .radii(radii)
                    .masses(first_given([&masses, file_masses, &[1.0]]))
                    .species(if frame.species.is_empty() { &[1] } else { &frame.species })
                    .bounds(
                        self.bounds
                            .map_or_else(|| Bounds::new(from_fn(|axis| cell.sides[axis])), Ok)?,
                    )
                    .periodic(periodic)
                    .tilt(self.tilt.unwrap_or(from_fn(|part| {
                        if can_tilt(part) { cell.tilt[part] } else { 0.0 }
                    })))
                    .obstacles(self.obstacles)
                    .bonds(if given_bonds.is_empty() { &frame.bonds } else { &given_bonds });
            let (mut world, moved) = self.mend(builder, interrupt)?;
            give_ids(&mut world, &frame.ids)?;
            let derived_spins = self.spins_from_angular_momenta(&frame, own_masses)?;
            match first_given([&frame.spins, &derived_spins]) {
                [] => {}
                spins => world.set_spins(spins)?,
            }
            Ok(Imported { world, moved })
        };
        build().map_err(|error| error.about(self.path.display()))
    }

    /// As in LAMMPS, a ball has a sphere's volume in 2D too, and a point's density is its mass. Balls that have
    /// no radii at all get no masses, since their density is then that of their surroundings.
    fn masses_from_densities(&self, frame: &Frame) -> Result<Vec<f64>> {
        let radii = first_given([&frame.radii, self.radii]);
        let is_needed = self.weights.values().is_empty() || !frame.angular_momenta.is_empty();
        let densities = if is_needed && !radii.is_empty() { &frame.densities[..] } else { &[] };
        let finite = memory::collect(
            densities.iter().map(|&it| if it == f64::INFINITY { 1.0 } else { it }),
        )?;
        check::positive("a density", &finite)?;
        memory::collect(densities.iter().enumerate().map(|(ball, density)| {
            match entry(radii, ball) {
                0.0 => *density,
                radius => density * ball_volume::<3>(radius),
            }
        }))
    }

    /// The file's own radii and masses come first, since the angular momenta were those of such balls.
    fn spins_from_angular_momenta(&self, frame: &Frame, masses: &[f64]) -> Result<Vec<[f64; 3]>> {
        let radii = first_given([&frame.radii, self.radii]);
        if radii.is_empty() || frame.angular_momenta.is_empty() {
            return Ok(Vec::new());
        }
        require!(
            !masses.is_empty(),
            Unsupported,
            "it has angular momenta but no masses; give Mass or Spin"
        );
        memory::collect(frame.angular_momenta.iter().enumerate().map(|(ball, &momentum)| {
            let moment = SPHERE_INERTIA * entry(masses, ball) * entry(radii, ball).powi(2);
            if moment > 0.0 { scale(momentum, moment.recip()) } else { [0.0; 3] }
        }))
    }
}

fn first_given<T, const N: usize>(lists: [&[T]; N]) -> &[T] {
    lists.into_iter().find(|list| !list.is_empty()).unwrap_or_default()
}

/// A world is built with ids that count its rows.
fn bonds_by_row(bonds: &[Bond], ids: &[u32]) -> Result<Vec<Bond>> {
    let row = |id: i32| match ids.binary_search(&(id as u32)) {
        Ok(row) => Ok(row as i32 + 1),
        Err(_) if ids.is_empty() => Ok(id),
        Err(_) => Err(fault!(BadValue, "Bonds names ball {id}, which is not among the file's ids")),
    };
    let mut by_row = memory::with_capacity(bonds.len())?;
    for bond in bonds {
        by_row.push(Bond { a: row(bond.a)?, b: row(bond.b)?, ..*bond });
    }
    Ok(by_row)
}

/// Gives a new world these rising `ids`, unless they count its rows as its own do.
fn give_ids<const D: usize>(world: &mut World<D>, ids: &[u32]) -> Result<()> {
    if let Some(&last) = ids.last().filter(|&&last| last as usize != ids.len()) {
        let state = world.simulation.state_to_edit();
        (state.roster.ids, state.roster.last_id) = (memory::copy(ids)?, last);
        for bond in &mut state.molecules.bonds {
            [bond.a, bond.b] = [bond.a, bond.b].map(|row| ids[row as usize - 1] as i32);
        }
    }
    Ok(())
}
