//! Making a world from a frame of text.

use super::dump;
use super::format::Format;
use super::frame::Frame;
use super::lines::Lines;
use super::sph;
use super::xyz;
use crate::check;
use crate::engine::budget::Interrupt;
use crate::error::{Cause, Result, fault, require};
use crate::files;
use crate::geometry::bounds::Bounds;
use crate::math::vector::embed;
use crate::memory;
use crate::obstacle::kind::Obstacle;
use crate::state::molecules::Bond;
use crate::world::facade::World;
use encoding_rs_io::DecodeReaderBytesBuilder;
use std::array::from_fn;
use std::io::BufReader;
use std::path::Path;

/// A world at time 0 from a file that [`World::write`] or another program wrote. Its balls come in the
/// order of their ids in the file, and get ids from 1. What is set here takes the place of the file's own.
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
    radii: &'a [f64],
    masses: &'a [f64],
    bounds: Option<Bounds<D>>,
    periodic: Option<[bool; D]>,
    obstacles: &'a [Obstacle],
    bonds: &'a [Bond],
    tolerance: f64,
}

impl<'a, const D: usize> Import<'a, D> {
    /// The last frame of the file at `path`. Where that is silent, the balls are points of mass 1 at rest,
    /// in open space.
    pub fn new(path: &'a (impl AsRef<Path> + ?Sized)) -> Self {
        let (path, tolerance) = (path.as_ref(), 1e-3);
        Self {
            path,
            frame: None,
            radii: &[],
            masses: &[],
            bounds: None,
            periodic: None,
            obstacles: &[],
            bonds: &[],
            tolerance,
        }
    }

    /// The frame with this `number`, from 1.
    pub fn frame(self, number: u64) -> Self {
        Self { frame: Some(number), ..self }
    }

    /// One radius for all, or one per ball.
    pub fn radii(self, radii: &'a [f64]) -> Self {
        Self { radii, ..self }
    }

    /// One mass for all, or one per ball.
    pub fn masses(self, masses: &'a [f64]) -> Self {
        Self { masses, ..self }
    }

    /// The box.
    pub fn bounds(self, bounds: Bounds<D>) -> Self {
        Self { bounds: Some(bounds), ..self }
    }

    /// Which axes wrap round instead of having walls.
    pub fn periodic(self, periodic: [bool; D]) -> Self {
        Self { periodic: Some(periodic), ..self }
    }

    /// As for [`World::set_obstacles`]. No format holds any.
    pub fn obstacles(self, obstacles: &'a [Obstacle]) -> Self {
        Self { obstacles, ..self }
    }

    /// As for [`World::set_bonds`], with ids that count the rows from 1. No format holds any.
    pub fn bonds(self, bonds: &'a [Bond]) -> Self {
        Self { bonds, ..self }
    }

    /// As for [`WorldBuilder::tolerance`](crate::WorldBuilder::tolerance); 1e-3 by default.
    pub fn tolerance(self, tolerance: f64) -> Self {
        Self { tolerance, ..self }
    }

    /// The world.
    ///
    /// # Errors
    /// If the file cannot be read, is cut short or malformed, or has a tilted cell; the message then gives
    /// the line. Also if its balls do not fit, or `D` is 2 and they do not keep to z = 0.
    pub fn build(self) -> Result<World<D>> {
        let interrupt = Interrupt::default();
        self.build_from(read_frame(self.path, self.frame, &interrupt)?, &interrupt)
    }

    pub(crate) fn build_from(&self, frame: Frame, interrupt: &Interrupt) -> Result<World<D>> {
        check::dimensions(D)?;
        let build = || {
            require!(
                D == 3 || frame.is_flat(),
                BadSize,
                "it is not 2D: its balls do not keep to z = 0"
            );
            let cut =
                |vectors: &[[f64; 3]]| memory::collect(vectors.iter().map(|it| embed::<D>(it)));
            let (r, u, cell) = (cut(&frame.r)?, cut(&frame.u)?, frame.cell);
            World::builder(&r, &u)
                .radii(first_given([self.radii, &frame.radii, &[0.0]]))
                .masses(first_given([self.masses, &frame.masses, &[1.0]]))
                .species(if frame.species.is_empty() { &[1] } else { &frame.species })
                .bounds(
                    self.bounds
                        .map_or_else(|| Bounds::new(from_fn(|axis| cell.sides[axis])), Ok)?,
                )
                .periodic(self.periodic.unwrap_or(from_fn(|axis| cell.periodic[axis])))
                .obstacles(self.obstacles)
                .bonds(self.bonds)
                .tolerance(self.tolerance)
                .build_unless(interrupt)
        };
        build().map_err(|error| error.about(self.path.display()))
    }
}

fn first_given(lists: [&[f64]; 3]) -> &[f64] {
    lists.into_iter().find(|list| !list.is_empty()).unwrap_or_default()
}

/// The frame with the `wanted` number, or else the last. It reads no further than that.
pub fn read_frame(path: &Path, wanted: Option<u64>, interrupt: &Interrupt) -> Result<Frame> {
    let read = match Format::of(path)? {
        Format::Xyz => xyz::read,
        Format::Dump => dump::read,
        Format::Sph => sph::read,
    };
    require!(wanted != Some(0), BadValue, "Frame is 0; they count from 1");
    let file = files::open(path).map_err(|error| files::cannot("read", path, &error))?;
    let mut text = BufReader::new(DecodeReaderBytesBuilder::new().build(file));
    let (mut lines, mut latest, mut frames) = (Lines::new(&mut text, interrupt), None, 0);
    let mut read_on = || -> Result<()> {
        while wanted != Some(frames) && lines.skip_to_text()? {
            (latest, frames) = (Some(read(&mut lines)?), frames + 1);
        }
        Ok(())
    };
    let name = path.display();
    read_on().map_err(|error| {
        let error = lines.locate(error).about(&name);
        let is_mendable = frames > 0 && error.cause() == Cause::TruncatedFile;
        if is_mendable {
            error.and(format_args!("Frame {frames} is the last whole one"))
        } else {
            error
        }
    })?;
    let latest = latest.ok_or_else(|| fault!(TruncatedFile, "{name} is empty"))?;
    let wanted = wanted.unwrap_or(frames);
    require!(wanted == frames, BadValue, "Frame is {wanted}, and {name} has {frames}");
    Ok(latest)
}
