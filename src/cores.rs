//! Work on several threads.

use rayon_core::{ThreadBuilder, ThreadPoolBuilder};
use std::sync::{LazyLock, Mutex, PoisonError};

static CORES: LazyLock<usize> =
    LazyLock::new(|| std::thread::available_parallelism().map_or(1, usize::from));

/// Does `work` in a pool of so many `threads` at most, and tells it whether it is in one. The threads end with the work, since
/// the host may then unload the library, or fork.
pub fn in_pool<Outcome: Send>(
    threads: usize,
    mut work: impl FnMut(bool) -> Outcome + Send,
) -> Outcome {
    if threads < 2 || *CORES < 2 {
        return work(false);
    }
    let builder = ThreadPoolBuilder::new().num_threads(threads.min(*CORES));
    // If the system has no thread to give, this one does all the work.
    builder
        .build_scoped(ThreadBuilder::run, |pool| pool.install(|| work(true)))
        .unwrap_or_else(|_| work(false))
}

/// Does `work` on each task, and gives the outcomes in the tasks' order.
pub fn on_all_cores<Task, Outcome: Send>(
    tasks: impl ExactSizeIterator<Item = Task> + Send,
    work: impl Fn(Task) -> Outcome + Sync,
) -> Vec<Outcome> {
    let threads = CORES.min(tasks.len());
    let tasks = Mutex::new(tasks.enumerate());
    let outcomes = Mutex::new(Vec::new());
    let worker = || {
        while let Some((index, task)) = tasks.lock().ok().and_then(|mut tasks| tasks.next()) {
            let outcome = work(task);
            outcomes.lock().unwrap_or_else(PoisonError::into_inner).push((index, outcome));
        }
    };
    std::thread::scope(|scope| {
        // If the system has no thread to give, this one does all the work.
        (1..threads).for_each(|_| drop(std::thread::Builder::new().spawn_scoped(scope, worker)));
        worker();
    });
    let mut outcomes = outcomes.into_inner().unwrap_or_else(PoisonError::into_inner);
    outcomes.sort_by_key(|&(index, _)| index);
    outcomes.into_iter().map(|(_, outcome)| outcome).collect()
}
