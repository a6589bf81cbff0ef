//! A world's measurements. Those with a duration advance it, and none changes anything else.

use super::facade::World;
use crate::error::Result;
use crate::observe::binning::Binning;
use crate::observe::bond_order::bond_order;
use crate::observe::boundary::{BoundaryPoint, boundary_point, check_table};
use crate::observe::collisions::Log;
use crate::observe::displacement::{Displacement, Lags, Moment};
use crate::observe::estimate::Estimate;
use crate::observe::fields::{Averaging, Fields, Grid};
use crate::observe::free_path::FreePath;
use crate::observe::lyapunov::Lyapunov;
use crate::observe::measurement::{Curve, Quota};
use crate::observe::neighbours::neighbours;
use crate::observe::pairs::Pairs;
use crate::observe::pressure::Pressure;
use crate::observe::profile::{Profile, Slab, Slabs};
use crate::observe::stress::Stress;
use crate::observe::structure::Structure;
use crate::observe::surfaces::{SurfaceTally, Surfaces};
use crate::observe::trace::{Trace, Waypoint};
use crate::observe::transport::helfand::{Helfand, Transport};

impl<const D: usize> World<D> {
    /// Advances by `duration` and returns the pressure. It comes from the impulse on the walls that
    /// the balls can reach, or on the obstacles that confine them, or from the virial if the balls
    /// can travel round every axis of a periodic box.
    ///
    /// # Errors
    /// If the balls can reach an open side, or travel round a periodic box among obstacles or balls
    /// of infinite mass, or if an obstacle moves.
    pub fn pressure(&mut self, duration: f64) -> Result<Estimate> {
        let measurement = Pressure::new(self.compacted(), duration)?;
        self.measure(measurement)
    }

    /// Advances by `duration` and returns the path of the ball with this `id`, for a plot. There is
    /// a point at each end, one just after each of the ball's collisions, and enough in between to
    /// draw a curved flight. The path is not wrapped into a periodic box. If the ball is absorbed,
    /// the path ends there.
    ///
    /// # Errors
    /// If no ball has that id, or there would be over 10 million points.
    pub fn path(&mut self, duration: f64, id: i32) -> Result<Vec<Waypoint<D>>> {
        let measurement = Trace::new(self.state(), duration, id)?;
        self.measure(measurement)
    }

    /// Advances by `duration` and returns the mean free path: the mean distance that a ball travels
    /// between collisions with other balls. If all balls are points, or there is only one, it is
    /// the distance between bounces off walls and obstacles. It is infinite if there was no such
    /// collision.
    ///
    /// # Errors
    /// Unless `duration` is positive.
    pub fn mean_free_path(&mut self, duration: f64) -> Result<Estimate> {
        let measurement = FreePath::new(self.compacted(), duration)?;
        self.measure(measurement)
    }

    /// Advances by `duration` and returns the mean stress tensor in the box. Entry `[i][j]` is the
    /// flux along axis `i` of momentum along axis `j`, so the mean of the diagonal is the pressure.
    ///
    /// # Errors
    /// If a side is open.
    pub fn stress(&mut self, duration: f64) -> Result<[[Estimate; D]; D]> {
        let measurement = Stress::new(self.compacted(), duration)?;
        self.measure(measurement)
    }

    /// Advances by `duration` and returns the collisions, force, torque, heat and work at each
    /// wall, and then at each obstacle.
    ///
    /// # Errors
    /// Unless `duration` is positive.
    pub fn surfaces(&mut self, duration: f64) -> Result<Vec<SurfaceTally<D>>> {
        let measurement = Surfaces::new(self.compacted(), duration)?;
        self.measure(measurement)
    }

    /// Advances by `duration` and returns a profile along one axis: the mean number density,
    /// velocity and temperature in each of the `slabs`.
    ///
    /// # Errors
    /// If the box is open on another axis.
    pub fn profile(&mut self, duration: f64, slabs: Slabs) -> Result<Vec<Slab<D>>> {
        let measurement = Profile::new(self.compacted(), duration, slabs)?;
        self.measure(measurement)
    }

    /// Advances by `duration` and returns the mean number density, packing fraction, velocity,
    /// temperature and stress in each bin of a `grid`. The box may be open.
    ///
    /// # Errors
    /// If there are over a million bins, or the region reaches past a periodic side.
    pub fn fields(&mut self, duration: f64, grid: Grid<D>) -> Result<Fields<D>> {
        let measurement = Averaging::new(self.compacted(), duration, grid)?;
        self.measure(measurement)
    }

    /// Advances by `duration` and returns the transport coefficients. If `lag` is `None`, it uses
    /// the shortest lag time after which the balls diffuse and a longer lag does not change the
    /// results significantly.
    ///
    /// # Errors
    /// Unless the world is a periodic fluid of smooth, elastic disks or spheres, and `duration` is
    /// 16 lags or more. A duration that is too short may be detected only after the run, and the
    /// message then says how long to run.
    pub fn transport(&mut self, duration: f64, lag: Option<f64>) -> Result<Transport> {
        let measurement = Helfand::new(self.compacted(), duration, lag)?;
        self.measure(measurement)
    }

    /// Advances by `duration`, which may be 0, and returns the static structure factor S(k), at the
    /// mean wavenumber of each bin that contains a wave vector of the box. Every such wave vector
    /// is used. By default k goes up to 8π divided by the balls' mean spacing. For two different
    /// species it is the Ashcroft-Langreth partial structure factor, which tends to 0 at large k.
    ///
    /// # Errors
    /// If a side is open, or there are over 10,000 bins or 1e10 wave vectors.
    pub fn structure_factor(&mut self, duration: f64, binning: Binning) -> Result<Curve> {
        let measurement = Structure::new(self.compacted(), duration, binning)?;
        self.measure(measurement)
    }

    /// The ids of every pair of balls whose centres are less than `range` apart, in increasing
    /// order.
    ///
    /// # Errors
    /// If the range exceeds half a periodic box, or there are over 50 million pairs.
    pub fn neighbours(&self, range: f64) -> Result<Vec<[i32; 2]>> {
        self.without_vacancies(|world| neighbours(world.state(), range))
    }

    /// Advances by `duration`, which may be 0, and returns the pair distribution function g(r) at
    /// the middle of each bin. It is corrected for the pairs that walls and obstacles cut off, so a
    /// uniform gas gives 1. The default range is five mean diameters (three mean spacings for
    /// points), or half the box if that is less. By default it takes 100 samples, or fewer if they
    /// would take longer than the run itself.
    ///
    /// # Errors
    /// If a side is open, there is only one ball, or the range exceeds half the box.
    pub fn pair_distribution(&mut self, duration: f64, binning: Binning) -> Result<Curve> {
        let measurement = Pairs::new(self.compacted(), duration, binning)?;
        self.measure(measurement)
    }

    /// Advances by `duration` and returns the balls' mean-square displacement from where they
    /// started, at time 0 and after each of `samples` equal steps. Along each periodic axis, the
    /// drift of their centre of mass is subtracted, including its free fall under gravity. It is
    /// not subtracted if something else acts on the balls as a whole, such as a magnetic field,
    /// drag, an obstacle or a thermostat.
    ///
    /// # Errors
    /// Unless `duration` is positive, and `samples` is from 1 to a million.
    pub fn mean_square_displacement(&mut self, duration: f64, samples: u32) -> Result<Curve> {
        self.mean_square_displacement_over(duration, Lags::equal(duration, samples)?)
    }

    /// Advances by `duration` and returns the [mean-square
    /// displacement](Self::mean_square_displacement) at chosen `times` from now. Balls that have
    /// been absorbed by then are left out.
    ///
    /// # Errors
    /// Unless the times are in increasing order, and lie within the duration.
    pub fn mean_square_displacement_at(&mut self, duration: f64, times: &[f64]) -> Result<Curve> {
        self.mean_square_displacement_over(duration, Lags::at(times))
    }

    /// Advances by `duration` and returns the [mean-square
    /// displacement](Self::mean_square_displacement) at the `lags`, which can select species and
    /// average over many time origins.
    ///
    /// # Errors
    /// Unless the times are in increasing order and lie within the duration, and some ball is of
    /// the chosen species.
    pub fn mean_square_displacement_over(&mut self, duration: f64, lags: Lags) -> Result<Curve> {
        let measurement = Displacement::new(self.compacted(), duration, lags, Moment::Square)?;
        Ok(self.measure(measurement)?.remove(0))
    }

    /// Advances by `duration` and returns the self part of the intermediate scattering function at
    /// chosen `times` from now. It is the mean of `cos(k x)` over the balls, and over each
    /// component `x` of their displacements.
    ///
    /// # Errors
    /// Unless `k` is positive, and the times are in increasing order and lie within the duration.
    pub fn self_scattering(&mut self, duration: f64, k: f64, times: &[f64]) -> Result<Curve> {
        Ok(self.self_scattering_over(duration, &[k], Lags::at(times))?.remove(0))
    }

    /// Advances by `duration` and returns the [self-intermediate scattering
    /// function](Self::self_scattering), with a curve for each of several `k`. The `lags` can
    /// select species and average over many time origins.
    ///
    /// # Errors
    /// As for [`self_scattering`](Self::self_scattering), or if no ball is of the chosen species.
    pub fn self_scattering_over(
        &mut self,
        duration: f64,
        k: &[f64],
        lags: Lags,
    ) -> Result<Vec<Curve>> {
        let moment = Moment::Scattering(k.to_vec());
        let measurement = Displacement::new(self.compacted(), duration, lags, moment)?;
        self.measure(measurement)
    }

    /// Advances by `duration` and returns the largest Lyapunov exponent, the rate at which nearby
    /// trajectories diverge. Regular motion gives about `ln(duration) / duration`, which tends to
    /// 0.
    ///
    /// # Errors
    /// Unless the balls are smooth, elastic and of finite mass. Also if the world has potential
    /// steps, bonds, cohesion, drag, shear, a thermostat, a source, a mesh, a cylinder, a moving
    /// obstacle, a lasting contact, or a surface that is heated, diffuse, shaken, free or
    /// absorbing.
    pub fn lyapunov(&mut self, duration: f64) -> Result<f64> {
        Ok(self.lyapunov_spectrum(duration, 1)?[0])
    }

    /// Advances by `duration` and returns the `count` largest Lyapunov exponents, in decreasing
    /// order. There are `2 * D` for each ball, and they come in pairs of opposite sign.
    ///
    /// # Errors
    /// As for [`lyapunov`](Self::lyapunov), or if the number of balls times `count` squared is over
    /// 1e8.
    pub fn lyapunov_spectrum(&mut self, duration: f64, count: usize) -> Result<Vec<f64>> {
        let measurement = Lyapunov::new(self.compacted(), duration, count)?;
        self.measure(measurement)
    }
}

impl World<3> {
    /// Each ball's bond-orientational order parameter q6, from its 12 nearest neighbours. It is
    /// 0.575 in a face-centred cubic crystal.
    ///
    /// # Errors
    /// If memory runs out.
    pub fn bond_order(&self) -> Result<Vec<f64>> {
        Ok(self
            .without_vacancies(|world| bond_order(world.state()))?
            .into_iter()
            .map(|[q6, _]| q6)
            .collect())
    }
}

impl World<2> {
    /// The real and the imaginary part of each ball's bond-orientational order parameter psi6, from
    /// its 6 nearest neighbours. Its magnitude is 1 in a hexagonal crystal.
    ///
    /// # Errors
    /// If memory runs out.
    pub fn bond_order(&self) -> Result<Vec<[f64; 2]>> {
        self.without_vacancies(|world| bond_order(world.state()))
    }

    /// Runs `count` collisions, or fewer if there are no more, and returns the boundary map: the
    /// Birkhoff coordinates of each collision.
    ///
    /// # Errors
    /// If a ball is not a point, the box is only partly open, or `count` is over 10 million. Also
    /// if the world has bonds, a moving obstacle, or a source of balls with a radius. It gives up
    /// as [`collide`](Self::collide) does.
    // Otherwise this crate would compile an engine for it that no caller shares.
    #[inline]
    pub fn boundary_map(&mut self, count: u64) -> Result<Vec<BoundaryPoint>> {
        check_table(self.state())?;
        self.measure(Log::new(Quota::new(count, None), 1, |state, record, points| {
            points.push(boundary_point(state, record))
        })?)
    }
}
