//! Which laws go together. `docs/combinations.md` has the table.

use super::validate::is_rough;
use crate::boundary::walls::{Wall, Walls};
use crate::error::{Result, require};
use crate::obstacle::group::ObstacleGroup;
use crate::state::coefficient::Coefficient;
use crate::state::laws::Laws;
use crate::state::surface::{FIRST_OBSTACLE, SurfaceSettings};
use crate::state::system::State;

const WITH_LOSS: &str = "with friction, cohesion, sticking, or a restitution below 1";
pub const WITH_DRAG: &str = "with Drag, QuadraticDrag or TableFriction";

/// The parts of a world, or of a draft, that may clash.
#[derive(Clone, Copy)]
pub struct Parts<'a, const D: usize> {
    pub laws: &'a Laws<D>,
    pub walls: &'a Walls<D>,
    pub surfaces: &'a [SurfaceSettings<D>],
    pub moving: &'a [ObstacleGroup<D>],
    pub has_sources: bool,
    pub has_steps: bool,
    pub has_bonds: bool,
    pub has_obstacles: bool,
    /// Whether the balls have been given drags that differ.
    pub has_own_drags: bool,
    /// Whether they differ in their drag for any reason. One of infinite mass has none.
    pub has_unequal_drag: bool,
}

impl<'a, const D: usize> Parts<'a, D> {
    pub fn of(state: &'a State<D>) -> Self {
        let State { laws, walls, surfaces, molecules, .. } = state;
        let (has_steps, has_bonds) = (molecules.steps.is_some(), !molecules.bonds.is_empty());
        Self {
            laws,
            walls,
            surfaces,
            moving: &state.moving,
            has_sources: !state.sources.is_empty(),
            has_steps,
            has_bonds,
            has_obstacles: state.obstacles.is_some(),
            has_own_drags: !state.drags.is_empty(),
            has_unequal_drag: !state.drags.is_empty()
                || (laws.slows_flights() && state.has_immovable()),
        }
    }

    fn has_gravity(&self) -> bool {
        self.laws.has_gravity()
    }

    pub fn has_drag(&self) -> bool {
        self.laws.slows_flights() || self.has_unequal_drag
    }

    /// Whether drag could press a ball on something. It cannot where it only slows the clock of a plain gas.
    fn can_drag_press(&self) -> bool {
        let Self { laws, walls, .. } = self;
        let is_driven = self.has_gravity()
            || !walls.are_still()
            || walls.any_is_heated()
            || laws.thermostat.is_on();
        let has_more = self.has_steps
            || self.has_bonds
            || walls.cell.is_tilted()
            || self.has_obstacles
            || self.surfaces.iter().any(|it| it.absorbs() || it.scatters());
        let is_uneven = self.has_unequal_drag || laws.drag.quadratic + laws.table_friction > 0.0;
        self.has_drag() && (is_driven || has_more || is_uneven)
    }

    /// Whether collisions can grow ever slower, by their own losses or by drag.
    pub fn can_collapse(&self) -> bool {
        self.laws.restitution.any(|share| share < 1.0)
            || self.laws.wall_restitution < 1.0
            || self.surfaces.iter().any(SurfaceSettings::is_lossy)
            || is_rough(self.laws, self.surfaces)
            || self.laws.has_cohesion(self.surfaces)
            || self.can_drag_press()
    }

    /// Whether something could keep a contact shut.
    pub fn can_last(&self) -> bool {
        self.has_gravity()
            || self.walls.any(Wall::shakes)
            || self.has_moving_scenery()
            || self.can_collapse()
    }

    fn has_moving_scenery(&self) -> bool {
        !self.moving.is_empty() || self.walls.any(Wall::is_free)
    }

    /// Refuses what cannot act on an obstacle that moves, or on a free wall.
    fn check_scenery(&self) -> Result<()> {
        let blank = SurfaceSettings::default();
        let check_free = |subject: &str, number: usize, is_heated: bool| {
            let own = self.surfaces.get(number).unwrap_or(&blank);
            let clashes = [
                (is_heated || own.is_hot(), "with a Temperature"),
                (own.is_diffuse(), "with Diffuse"),
                (own.absorbs(), "while it is Absorbing"),
                (self.laws.is_sticky(), "with Sticky"),
            ];
            refuse(&format!("{subject}, b = -{}, is", number + 1), &clashes)
        };
        for (number, wall) in
            self.walls.sides.as_flattened().iter().enumerate().filter(|it| it.1.is_free())
        {
            check_free("a free wall", number, wall.temperature > 0.0)?;
            refuse(
                "a free wall is",
                &[(wall.shakes(), "with shaking; moveWall makes it an ordinary wall again")],
            )?;
        }
        for ObstacleGroup { numbers, motion, .. } in self.moving {
            for number in numbers.iter().map(|&it| FIRST_OBSTACLE + it as usize) {
                let refracts = self.surfaces.get(number).is_some_and(SurfaceSettings::refracts);
                refuse("an obstacle that moves is", &[(refracts, "with an Energy")])?;
                if motion.freedom.is_free() {
                    check_free("a free obstacle", number, false)?;
                }
            }
            let rolls = self.laws.rolling_friction.any(|it| it > 0.0);
            refuse(
                "an obstacle that is free to turn is",
                &[(motion.is_rotor() && rolls, "with RollingFriction")],
            )?;
        }
        Ok(())
    }

    pub fn check(&self) -> Result<()> {
        let Self { laws, walls, .. } = self;
        if D == 1 {
            self.check_line()?;
        }
        self.check_scenery()?;
        let has_own_drags = self.has_sources && self.has_own_drags;
        refuse(
            "pouring from a source is",
            &[(has_own_drags, "with balls that differ in their drag")],
        )?;
        if laws.table_friction > 0.0 {
            let why = "with Gravity, since it models a level table that carries the balls' weight; \
                       for friction on a floor, use WallFriction";
            refuse("TableFriction is", &[(self.has_gravity(), why)])?;
        }
        // Lasting contacts are worked out for parabolas, so a field goes with nothing that can make one.
        if laws.cyclotron != 0.0 {
            refuse(
                "Cyclotron is",
                &[
                    (D == 3, "in 3D"),
                    (self.has_drag(), WITH_DRAG),
                    (self.has_gravity(), "with Gravity"),
                    (walls.any(Wall::shakes), "with a shaken wall"),
                    (self.has_moving_scenery(), "with a moving obstacle or a free wall"),
                    (self.can_collapse(), WITH_LOSS),
                ],
            )?;
        }
        if laws.is_sticky() {
            let is_set = |own: &Coefficient| own.any(|value| value > 0.0);
            refuse(
                "Sticky is",
                &[
                    (
                        laws.restitution.any(|share| share < 1.0),
                        "with a Restitution below 1, since balls never rebound from each other",
                    ),
                    (is_set(&laws.friction), "with Friction, since balls never slip on each other"),
                    (is_set(&laws.tangential_restitution), "with TangentialRestitution"),
                    (is_set(&laws.rolling_friction), "with RollingFriction"),
                    (
                        is_set(&laws.cohesion)
                            || self.surfaces.iter().any(SurfaceSettings::is_cohesive),
                        "with Cohesion",
                    ),
                    (self.has_steps, "with Steps"),
                    (self.has_bonds, "with Bonds"),
                    (laws.thermostat.is_on(), "with a thermostat"),
                    (walls.any_is_heated(), "with a heated wall"),
                    (
                        self.surfaces.iter().any(SurfaceSettings::scatters),
                        "with a hot or a diffuse surface",
                    ),
                    (laws.shear_rate != 0.0, "with shear"),
                ],
            )?;
        }
        if laws.shear_rate != 0.0 {
            refuse(
                "ShearRate is",
                &[
                    (!walls.is_periodic(0) || !walls.is_periodic(1), "unless x and y are Periodic"),
                    (self.has_gravity(), "with Gravity"),
                    (self.has_drag(), WITH_DRAG),
                    (laws.cyclotron != 0.0, "with Cyclotron"),
                    (self.has_obstacles, "with Obstacles"),
                    (D == 3 && walls.cell.is_staggered(2), "with a Tilt xz or yz"),
                ],
            )?;
        }
        refuse(
            "a box with a Tilt or a ShearOffset is",
            &[(walls.cell.is_tilted() && self.has_obstacles, "with Obstacles")],
        )
    }

    /// Refuses what needs a second axis.
    fn check_line(&self) -> Result<()> {
        let (laws, is_set) = (self.laws, |own: &Coefficient| own.any(|value| value > 0.0));
        let is_rough =
            laws.wall_friction > 0.0 || self.surfaces.iter().any(SurfaceSettings::is_rough);
        refuse(
            "a 1D world is",
            &[
                (
                    is_set(&laws.friction),
                    "with Friction, since balls on a line cannot slide past each other; to slow \
                     them down, use TableFriction",
                ),
                (
                    is_rough,
                    "with friction on a wall, since balls on a line cannot slide along a wall; to \
                     slow them down, use TableFriction",
                ),
                (is_set(&laws.tangential_restitution), "with TangentialRestitution"),
                (
                    is_set(&laws.rolling_friction),
                    "with RollingFriction; to slow the balls down, use TableFriction",
                ),
                (
                    laws.inertia != Laws::<D>::INERTIA,
                    "with Inertia, since balls on a line do not spin",
                ),
                (laws.cyclotron != 0.0, "with Cyclotron"),
                (laws.shear_rate != 0.0, "with ShearRate"),
            ],
        )
    }
}

/// Refuses settings that surface `b` would ignore. It is to have the settings in `whole`, of which those in `new`
/// are being given now. Stored worlds are not checked, since earlier releases allowed these pairs.
pub fn check_surface<const D: usize>(
    b: i32,
    is_heated: bool,
    whole: &SurfaceSettings<D>,
    new: &SurfaceSettings<D>,
) -> Result<()> {
    let (is_lossy, is_rough) = (SurfaceSettings::is_lossy, SurfaceSettings::is_rough);
    let slides = |it: &SurfaceSettings<D>| it.sliding.is_some_and(|velocity| velocity != [0.0; D]);
    let (restitution, friction, sliding) = (
        "with a Restitution of its own below 1",
        "with a Friction of its own above 0",
        "with Sliding",
    );
    let cohesion = "with a Cohesion of its own above 0";
    let rebound = [
        (is_lossy(whole), restitution),
        (is_rough(whole), friction),
        (whole.is_cohesive(), cohesion),
    ];
    let absorbing = (whole.absorbs_all(), "while it is Absorbing");
    let diffuse = (whole.is_diffuse(), "with Diffuse");
    if is_heated || whole.is_hot() {
        let kind = if is_heated { "wall" } else { "obstacle" };
        let subject = format!(
            "a heated {kind}, b = {b}, gives each ball that hits it a new random velocity, and so \
             is"
        );
        refuse(&subject, &[rebound[0], rebound[1], rebound[2], absorbing, diffuse])?;
    }
    if whole.refracts() {
        let subject =
            format!("an obstacle with an Energy, b = {b}, is smooth and elastic, and so is");
        refuse(
            &subject,
            &[
                rebound[0],
                rebound[1],
                rebound[2],
                (slides(whole), sliding),
                (whole.absorbs(), absorbing.1),
                diffuse,
                (whole.is_hot(), "with a Temperature"),
            ],
        )?;
    }
    // A solid surface may be opened for a while, and has its old settings back afterwards.
    if whole.absorbs_all() {
        let subject =
            format!("an Absorbing surface, b = {b}, removes every ball that hits it, and so is");
        refuse(
            &subject,
            &[
                (is_lossy(new), restitution),
                (is_rough(new), friction),
                (new.is_cohesive(), cohesion),
                (slides(new), sliding),
                (new.is_diffuse(), diffuse.1),
            ],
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
