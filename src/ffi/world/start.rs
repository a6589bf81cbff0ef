//! Making a world from named values, in a way that can be interrupted.

use super::recipe::{Made, Recipe};
use crate::engine::budget::Interrupt;
use crate::error::{Result, fault};
use crate::ffi::buffer;
use crate::ffi::handle;
use crate::ffi::status::guard;
use std::collections::VecDeque;
use std::sync::Arc;
use std::sync::mpsc::{Receiver, RecvTimeoutError, channel};
use std::thread::{Builder, JoinHandle};
use std::time::Duration;

type Outcome = Result<VecDeque<Made>>;

/// Making a world cannot pause, so it has a thread of its own, and the host waits for that in turns.
struct Start {
    task: Arc<(Recipe, Interrupt)>,
    worker: Option<(JoinHandle<()>, Receiver<Outcome>)>,
    outcome: Option<Outcome>,
}

impl handle::Object for Start {
    const KIND: &'static str = "start";
}

impl Start {
    /// Gives true once the world is made.
    fn work(&mut self, milliseconds: u32) -> Result<bool> {
        if self.outcome.is_none() && self.worker.is_none() {
            let ((sender, receiver), task) = (channel(), Arc::clone(&self.task));
            let spawn = || {
                Builder::new()
                    .spawn(move || drop(sender.send(task.0.make(&task.1).map(VecDeque::from))))
                    .ok()
            };
            // With no budget, or no thread to be had, it is done here.
            self.worker = (milliseconds > 0).then(spawn).flatten().map(|thread| (thread, receiver));
            if self.worker.is_none() {
                self.outcome = Some(self.task.0.make(&self.task.1).map(VecDeque::from));
            }
        }
        if let Some((_, receiver)) = &self.worker {
            let wait = if milliseconds > 0 {
                Duration::from_millis(milliseconds.into())
            } else {
                Duration::MAX
            };
            self.outcome = Some(match receiver.recv_timeout(wait) {
                Ok(outcome) => outcome,
                Err(RecvTimeoutError::Timeout) => return Ok(false),
                Err(_) => Err(fault!(
                    Internal,
                    "a fault in carom itself while making a world, please report it"
                )),
            });
            self.join();
        }
        self.outcome
            .iter()
            .try_for_each(|it| it.as_ref().map(drop).map_err(Clone::clone))
            .map(|()| true)
    }

    fn change(&mut self, change: impl FnOnce(&mut Recipe) -> Result<()>) -> Result<()> {
        let task = Arc::get_mut(&mut self.task);
        change(
            &mut task
                .ok_or_else(|| {
                    fault!(BadValue, "this start cannot be changed while its world is being made")
                })?
                .0,
        )?;
        self.outcome = None;
        Ok(())
    }

    /// Those that have not been handed over. They are made first if need be.
    fn worlds(&mut self) -> Result<&mut VecDeque<Made>> {
        self.work(0)?;
        let worlds = self.outcome.as_mut().and_then(|it| it.as_mut().ok());
        worlds.ok_or_else(|| fault!(Internal, "a finished start has no world"))
    }

    fn join(&mut self) {
        drop(self.worker.take().map(|(thread, _)| thread.join()));
    }
}

impl Drop for Start {
    fn drop(&mut self) {
        self.task.1.raise();
        self.join();
    }
}

/// Makes a start, which is a description of a world that is still to be made. Fill it in with
/// `carom_start_set`, and get the world with `carom_start_take`. The UTF-8 `kind` is the .m
/// function that it stands for: "World", "gas", "pack", "crystal" or "read". `subject` is the
/// lattice of a crystal or the path to read, and is otherwise empty. Free the start with
/// `carom_start_free`, which also ends any work on it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_start_new(
    kind: *const u8,
    kind_length: u64,
    subject: *const u8,
    subject_length: u64,
    start: *mut u64,
) -> i32 {
    guard(|| unsafe {
        let start = buffer::output("start", start)?;
        let kind = buffer::text("kind", kind, kind_length)?;
        let recipe = Recipe::new(kind, buffer::text("subject", subject, subject_length)?)?;
        let task = Arc::new((recipe, Interrupt::default()));
        *start = handle::insert(Start { task, worker: None, outcome: None });
        Ok(())
    })
}

/// Sets the option of a start with this UTF-8 `name` to `count` numbers. The names and their
/// defaults are those of the .m function's options for the balls, the box, the obstacles and the
/// bonds. Laws such as "Gravity" are set on the world afterwards, by `carom_world_set`. The .m
/// function's leading arguments have names too: "Position" and "Velocity" for "World", "Count" for
/// "gas", "Radius" for "pack", and "Cells" for "crystal". "Dimensions" is 2 unless the box,
/// "Inside", the lattice or the file says otherwise.
///
/// For "read", "Frame" may hold several numbers, and "AllFrames" set to 1 asks for every frame.
/// Each frame makes a world.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_start_set(
    start: u64,
    name: *const u8,
    name_length: u64,
    values: *const f64,
    count: u64,
) -> i32 {
    guard(|| unsafe {
        let name = buffer::text("name", name, name_length)?;
        let values = buffer::inputs(name, values, count)?;
        handle::with(start, |start: &mut Start| start.change(|it| it.set(name, values)))
    })
}

/// Sets a text option of a start for "read" to some UTF-8 `text`. The `name` is "Format", or
/// "Columns", whose text has commas between the columns' names.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_start_set_text(
    start: u64,
    name: *const u8,
    name_length: u64,
    text: *const u8,
    text_length: u64,
) -> i32 {
    guard(|| unsafe {
        let name = buffer::text("name", name, name_length)?;
        let text = buffer::text(name, text, text_length)?;
        handle::with(start, |start: &mut Start| start.change(|it| it.set_text(name, text)))
    })
}

/// Makes a start's world on a background thread, and waits for it for at most `milliseconds`. The
/// thread keeps working between calls. If `milliseconds` is 0, the call returns only once the world
/// is made. The progress is 0 until then, and 1 afterwards.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_start_resume(
    start: u64,
    milliseconds: u32,
    progress: *mut f64,
) -> i32 {
    guard(|| {
        let progress = unsafe { buffer::output("progress", progress) }?;
        *progress = handle::with(start, |start: &mut Start| start.work(milliseconds))?.into();
        Ok(())
    })
}

/// Gets a list with a number for each world that has not yet been taken from a start: the farthest
/// that "read" moved a ball to remove overlaps. The worlds are made first if necessary.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_start_moved(
    start: u64,
    distances: *mut f64,
    capacity: u64,
    length: *mut u64,
) -> i32 {
    guard(|| {
        let list = |start: &mut Start| Ok(Vec::from_iter(start.worlds()?.iter().map(|it| it.1)));
        unsafe { buffer::give_list(&handle::with(start, list)?, distances, capacity, length) }
    })
}

/// Takes the world from a start, or the next world if there are several, making it first if
/// necessary. Free it with `carom_world_free`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_start_take(start: u64, world: *mut u64) -> i32 {
    guard(|| {
        let world = unsafe { buffer::output("world", world) }?;
        let made = handle::with(start, |start: &mut Start| {
            let next = start.worlds()?.pop_front();
            start.outcome.take_if(|it| it.as_ref().is_ok_and(VecDeque::is_empty));
            next.ok_or_else(|| fault!(Internal, "a finished start has no world"))
        })?;
        *world = handle::insert(made.0);
        Ok(())
    })
}

/// Frees a start. Worlds that have been taken from it stay valid.
#[unsafe(no_mangle)]
pub extern "C" fn carom_start_free(start: u64) -> i32 {
    guard(|| handle::remove::<Start>(start))
}
