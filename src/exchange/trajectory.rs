//! Picking frames from a file.

use super::bookmark::{Reopenable, Stamp};
use super::csv;
use super::data;
use super::dump;
use super::format::Format;
use super::frame::Frame;
use super::lines::Lines;
use super::sph;
use super::survey::pass_over;
use super::table::Field;
use super::table_layout::Layout;
use super::text::{Text, unpacked};
use super::xyz;
use crate::engine::budget::Interrupt;
use crate::error::{Cause, Result, fault, require};
use crate::files;
use crate::memory;
use std::io::BufRead;
use std::path::Path;
use std::sync::{Mutex, PoisonError};

/// Which frames of a file are read.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Wanted<'a> {
    /// From 1, in any order.
    Numbers(&'a [u64]),
    Last,
    All,
}

/// What a file may not say for itself.
#[derive(Clone, PartialEq)]
pub struct Hints {
    pub format: Option<Format>,
    pub columns: Vec<Field>,
    /// Whether the balls' sizes are given apart from it.
    pub has_sizes: bool,
}

enum Content {
    /// Its frames follow one another. So many have been `passed`.
    Stream {
        format: Format,
        text: Box<dyn BufRead + Send>,
        mark: (u64, Option<u8>),
        passed: u64,
    },
    Table(csv::Frames),
}

struct Trajectory {
    file: Reopenable,
    hints: Hints,
    content: Content,
}

/// The file of which frames were last asked for by number, if it has more.
static BOOKMARK: Mutex<Option<(Stamp, Trajectory)>> = Mutex::new(None);

fn swap_bookmark(new: Option<(Stamp, Trajectory)>) -> Option<(Stamp, Trajectory)> {
    std::mem::replace(&mut BOOKMARK.lock().unwrap_or_else(PoisonError::into_inner), new)
}

impl Trajectory {
    fn new(file: Reopenable, path: &Path, hints: &Hints, interrupt: &Interrupt) -> Result<Self> {
        let mut text = Text::new(unpacked(file.clone())?);
        require!(
            !text.is_binary(),
            ForeignFile,
            "it is not text; if it is a checkpoint, open it with World.load"
        );
        let by_name =
            Format::of(path).ok().filter(|&it| it != Format::Data && hints.columns.is_empty());
        let format = hints.format.or_else(|| Format::by_content(&text.opening, path)).or(by_name);
        let is_blank =
            text.opening.trim_matches(|it: char| it.is_whitespace() || it == '\0').is_empty();
        let content = match format.unwrap_or(if is_blank { Format::Xyz } else { Format::Table }) {
            Format::Vtp => {
                return Err(fault!(
                    Unsupported,
                    "carom can write .vtp files, but does not read them"
                ));
            }
            Format::Table => {
                let layout = Layout::find(&text.opening, &hints.columns, hints.has_sizes)?;
                Content::Table(csv::Frames::read(
                    &mut Lines::new(&mut text.whole, interrupt),
                    &layout,
                )?)
            }
            format @ (Format::Dump | Format::Sph) if !hints.columns.is_empty() => {
                return Err(fault!(
                    BadValue,
                    "it is {}, whose columns are known, so leave out Columns",
                    format.name()
                ));
            }
            format => Content::Stream { format, text: text.whole, mark: (0, None), passed: 0 },
        };
        Ok(Self { file, hints: hints.clone(), content })
    }

    /// Adds to `found` the frames that are `wanted`, whose numbers rise. Gives how many frames it has
    /// seen, and whether there may be more.
    fn read(
        &mut self,
        wanted: Wanted,
        found: &mut Vec<Frame>,
        interrupt: &Interrupt,
    ) -> (u64, Result<bool>) {
        match &mut self.content {
            Content::Table(frames) => {
                let last = frames.count();
                let numbers = match wanted {
                    Wanted::Numbers(numbers) => {
                        numbers.iter().copied().filter(|&it| it <= last).collect()
                    }
                    Wanted::Last => vec![last],
                    Wanted::All => Vec::from_iter(1..=last),
                };
                let mut add = |&number: &u64| {
                    interrupt.check().and_then(|()| memory::push(found, frames.frame(number)?))
                };
                (
                    last,
                    numbers.iter().try_for_each(&mut add).map(|()| numbers.last() != Some(&last)),
                )
            }
            Content::Stream { format, text, mark, passed } => {
                let (mut lines, columns) =
                    (Lines::new(text, interrupt).resume(*mark), &self.hints.columns[..]);
                let mut read_on = || loop {
                    let is_wanted = match wanted {
                        Wanted::Numbers(numbers) if found.len() == numbers.len() => {
                            return Ok(format.has_frames());
                        }
                        Wanted::Numbers(numbers) => {
                            numbers[found.len()] == *passed + 1 || !format.has_frames()
                        }
                        Wanted::Last | Wanted::All => true,
                    };
                    if if format.has_frames() { !lines.skip_to_text()? } else { *passed > 0 } {
                        return Ok(false);
                    } else if is_wanted {
                        let frame = match format {
                            Format::Dump => dump::read(&mut lines),
                            Format::Sph => sph::read(&mut lines),
                            Format::Data => data::read(&mut lines, columns),
                            _ => xyz::read(&mut lines, columns),
                        }?;
                        found.truncate(if wanted == Wanted::Last { 0 } else { usize::MAX });
                        memory::push(found, frame)?;
                    } else {
                        pass_over(&mut lines, *format, usize::MAX)?;
                    }
                    *passed += 1;
                };
                let outcome = read_on().map_err(|error| lines.locate(error));
                *mark = lines.mark();
                (*passed, outcome)
            }
        }
    }
}

/// It reads no further than the frames that are `wanted`. Unless they are named by number, a last frame that has been cut short
/// is an error only if none is whole, or it `needs_whole_file`.
pub fn read_frames(
    path: &Path,
    (wanted, needs_whole_file): (Wanted, bool),
    hints: &Hints,
    interrupt: &Interrupt,
) -> Result<Vec<Frame>> {
    let asked = if let Wanted::Numbers(numbers) = wanted { numbers } else { &[] };
    require!(wanted != Wanted::Numbers(&[]), BadSize, "Frame has no numbers");
    require!(!asked.contains(&0), BadValue, "Frame is 0; frames are numbered from 1");
    let (mut rising, name, stamp) = (memory::copy(asked)?, path.display(), Stamp::of(path));
    rising.sort_unstable();
    rising.dedup();
    let can_go_on = |(then, it): &(Stamp, Trajectory)| {
        let passed = if let Content::Stream { passed, .. } = it.content { passed } else { 0 };
        stamp.as_ref() == Some(then)
            && it.hints == *hints
            && rising.first().is_some_and(|&first| first > passed)
    };
    let earlier = swap_bookmark(None).filter(can_go_on).map(|it| it.1);
    let file = earlier.as_ref().map_or_else(Reopenable::new, |it| it.file.clone());
    file.open(path).map_err(|error| files::cannot("read", path, &error))?;
    let begin =
        || Trajectory::new(file, path, hints, interrupt).map_err(|error| error.about(&name));
    let (mut trajectory, mut found) = (earlier.map_or_else(begin, Ok)?, Vec::new());

    let wanted = if let Wanted::Numbers(_) = wanted { Wanted::Numbers(&rising) } else { wanted };
    let (seen, outcome) = trajectory.read(wanted, &mut found, interrupt);
    match (outcome.map_err(|error| error.about(&name)), stamp) {
        (Err(error), _) if seen == 0 || error.cause() != Cause::TruncatedFile => return Err(error),
        (Err(error), _) if needs_whole_file || !asked.is_empty() => {
            return Err(error.and(format_args!("Frame {seen} is the last whole one")));
        }
        (Ok(true), Some(stamp)) => {
            trajectory.file.close();
            swap_bookmark(Some((stamp, trajectory)));
        }
        _ => {}
    }
    let last = rising.last().copied().unwrap_or(0);
    require!(seen > 0, TruncatedFile, "{name} is empty");
    require!(
        last <= seen,
        BadValue,
        "Frame is {last}, but {name} has {seen}, so it must be a frame from 1 to {seen}"
    );
    if asked == rising {
        return Ok(found);
    }
    memory::collect(
        asked.iter().map(|number| found[rising.partition_point(|it| it < number)].clone()),
    )
}
