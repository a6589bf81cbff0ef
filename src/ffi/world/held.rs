//! A world behind a handle, with the long work that it is in the middle of.

use crate::engine::budget::Budget;
use crate::error::{Cause, Result, fault};
use crate::observe::measurement::Measurement;
use crate::scenes::compression::{Compressed, Compression};
use crate::world::facade::World;
use crate::world::job::Job;

/// A job of any kind, whose findings become a list of numbers.
trait LongWork<const D: usize>: Send {
    fn work(&mut self, world: &mut World<D>, budget: &Budget) -> Result<bool>;
    fn progress(&self, world: &World<D>) -> f64;
    fn results(self: Box<Self>, world: &World<D>) -> Result<Vec<f64>>;
}

impl<const D: usize, M: Measurement<D> + Send> LongWork<D> for (Job<M>, fn(M::Found) -> Vec<f64>) {
    fn work(&mut self, world: &mut World<D>, budget: &Budget) -> Result<bool> {
        self.0.work(&mut world.simulation, budget)
    }

    fn progress(&self, world: &World<D>) -> f64 {
        self.0.progress(world.state())
    }

    fn results(self: Box<Self>, world: &World<D>) -> Result<Vec<f64>> {
        self.0.found(world.state()).map(self.1)
    }
}

impl<const D: usize> LongWork<D> for Compression<D> {
    fn work(&mut self, world: &mut World<D>, budget: &Budget) -> Result<bool> {
        Compression::work(self, world, budget)
    }

    fn progress(&self, _: &World<D>) -> f64 {
        Compression::progress(self)
    }

    fn results(self: Box<Self>, _: &World<D>) -> Result<Vec<f64>> {
        let Compressed { packing, pressure, is_jammed } = self.outcome();
        Ok(vec![packing, pressure, is_jammed.into()])
    }
}

pub struct Held<const D: usize> {
    pub world: World<D>,
    /// None when idle. A failure is kept, so that going on cannot be mistaken for finishing.
    job: Option<Result<Box<dyn LongWork<D>>>>,
    pub results: Vec<f64>,
}

impl<const D: usize> Held<D> {
    pub fn new(world: World<D>) -> Self {
        Self { world, job: None, results: Vec::new() }
    }

    pub fn begin<M: Measurement<D> + Send + 'static>(
        &mut self,
        job: Job<M>,
        lay_out: fn(M::Found) -> Vec<f64>,
    ) {
        self.job = Some(Ok(Box::new((job, lay_out))));
        self.results = Vec::new();
    }

    pub fn begin_compression(&mut self, compression: Compression<D>) {
        self.job = Some(Ok(Box::new(compression)));
        self.results = Vec::new();
    }

    /// Works for the budget, and gives the progress.
    pub fn resume(&mut self, budget: &Budget) -> Result<f64> {
        if let Some(Ok(mut job)) = self.job.take_if(|job| job.is_ok()) {
            match job.work(&mut self.world, budget) {
                Ok(false) => self.job = Some(Ok(job)),
                Ok(true) => match job.results(&self.world) {
                    Ok(results) => self.results = results,
                    Err(error) => self.job = Some(Err(error)),
                },
                // The collisions that it did find have happened, so they must not be lost.
                Err(error) if error.cause() == Cause::GaveUp => {
                    self.results = job.results(&self.world).unwrap_or_default();
                    self.job = Some(Err(error));
                }
                Err(error) => self.job = Some(Err(error)),
            }
        }
        self.progress()
    }

    /// It is 1 only once the work is done.
    pub fn progress(&self) -> Result<f64> {
        let Some(job) = &self.job else { return Ok(1.0) };
        let share = job.as_ref().map_err(Clone::clone)?.progress(&self.world);
        Ok(if share > 0.0 { share.min(1f64.next_down()) } else { 0.0 })
    }

    pub fn change(&mut self, change: impl FnOnce(&mut World<D>) -> Result<()>) -> Result<()> {
        change(&mut self.world)?;
        if let Some(job @ Ok(_)) = &mut self.job {
            *job = Err(fault!(
                Abandoned,
                "the world was changed before its run or measurement was finished; start that \
                 again"
            ));
        }
        Ok(())
    }
}
