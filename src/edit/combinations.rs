//! Which laws go together. `docs/molecules.md` has the table.

use super::validate::can_collapse;
use crate::boundary::walls::{Wall, Walls};
use crate::error::{Result, require};
use crate::state::finish::Finish;
use crate::state::laws::Laws;
use crate::state::molecules::Molecules;
use crate::state::system::State;

const WITH_LOSS: &str = "with friction, or a restitution below 1";

/// The parts of a world, or of a draft, that may clash.
#[derive(Clone, Copy)]
pub struct Parts<'a, const D: usize> {
    pub laws: &'a Laws<D>,
    pub walls: &'a Walls<D>,
    pub surfaces: &'a [Finish<D>],
    pub molecules: &'a Molecules,
    pub has_obstacles: bool,
}

impl<'a, const D: usize> Parts<'a, D> {
    pub fn of(state: &'a State<D>) -> Self {
        let State { laws, walls, surfaces, molecules, .. } = state;
        Self { laws, walls, surfaces, molecules, has_obstacles: state.obstacles.is_some() }
    }

    fn has_gravity(&self) -> bool {
        self.laws.gravity != [0.0; D]
    }

    fn can_collapse(&self) -> bool {
        can_collapse(self.laws, self.surfaces)
    }

    /// Whether something could keep a contact shut.
    pub fn can_press(&self) -> bool {
        self.has_gravity() || self.walls.any(Wall::shakes) || self.can_collapse()
    }

    /// Ticks know nothing of steps, bonds, thermostats and sliding images.
    pub fn can_last(&self) -> bool {
        self.can_press()
            && !(self.molecules.exist() || self.laws.thermostat.is_on() || self.walls.shear.is_on())
    }

    pub fn check(&self) -> Result<()> {
        let Self { laws, walls, molecules, .. } = self;
        // Lasting contacts are worked out for parabolas, so a field goes with nothing that can make one.
        if laws.cyclotron != 0.0 {
            refuse(
                "Cyclotron is",
                &[
                    (D == 3, "in 3D"),
                    (self.has_gravity(), "with Gravity"),
                    (walls.any(Wall::shakes), "with a shaken wall"),
                    (self.can_collapse(), WITH_LOSS),
                ],
            )?;
        }
        if laws.shear_rate != 0.0 || walls.shear.is_on() {
            refuse(
                if laws.shear_rate != 0.0 { "ShearRate is" } else { "a box with a ShearOffset is" },
                &[
                    (!walls.is_periodic(0) || !walls.is_periodic(1), "unless x and y are Periodic"),
                    (self.has_gravity(), "with Gravity"),
                    (laws.cyclotron != 0.0, "with Cyclotron"),
                    (self.has_obstacles, "with Obstacles"),
                ],
            )?;
        }
        // Such balls settle into a pile, which needs ticks, and ticks do not handle these laws.
        if self.has_gravity() && self.can_collapse() {
            refuse(
                &format!("Gravity {WITH_LOSS}, is"),
                &[
                    (molecules.steps.is_some(), "with Steps"),
                    (!molecules.bonds.is_empty(), "with Bonds"),
                    (laws.thermostat.is_on(), "with a thermostat"),
                ],
            )?;
        }
        Ok(())
    }
}

/// Refuses settings that surface `b` would ignore. It is to have the settings in `whole`, of which those in `new`
/// are being given now. Stored worlds are not checked, since earlier releases allowed these pairs.
pub fn check_surface<const D: usize>(
    b: i32,
    is_heated: bool,
    whole: &Finish<D>,
    new: &Finish<D>,
) -> Result<()> {
    let is_lossy = |it: &Finish<D>| it.restitution.is_some_and(|share| share < 1.0);
    let is_rough = |it: &Finish<D>| it.friction.is_some_and(|friction| friction > 0.0);
    let slides = |it: &Finish<D>| it.sliding.is_some_and(|velocity| velocity != [0.0; D]);
    let (restitution, friction, sliding) = (
        "with a Restitution of its own below 1",
        "with a Friction of its own above 0",
        "with Sliding",
    );
    let rebound = [(is_lossy(whole), restitution), (is_rough(whole), friction)];
    let absorbing = (whole.absorbs(), "while it is Absorbing");
    if is_heated {
        let subject = format!("a heated wall, b = {b}, draws each rebound afresh, and so is");
        refuse(&subject, &[rebound[0], rebound[1], absorbing])?;
    }
    if whole.refracts() {
        let subject =
            format!("an obstacle with an Energy, b = {b}, is smooth and elastic, and so is");
        refuse(&subject, &[rebound[0], rebound[1], (slides(whole), sliding), absorbing])?;
    }
    // A solid surface may be opened for a while, and has its old settings back afterwards.
    if whole.absorbs() {
        let subject = format!("an Absorbing surface, b = {b}, gives no rebound, and so is");
        refuse(
            &subject,
            &[(is_lossy(new), restitution), (is_rough(new), friction), (slides(new), sliding)],
        )?;
    }
    Ok(())
}

/// Names the first of the `clashes` that holds.
pub fn refuse(subject_is: &str, clashes: &[(bool, &str)]) -> Result<()> {
    for (does_clash, what) in clashes {
        require!(!does_clash, Unsupported, "{subject_is} not supported {what}");
    }
    Ok(())
}
