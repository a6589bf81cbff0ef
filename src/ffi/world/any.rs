//! A world of any dimension, behind a handle.

use super::held::Held;
use crate::ffi::handle;
use crate::world::facade::World;

pub enum AnyWorld {
    Line(Held<1>),
    Plane(Held<2>),
    Space(Held<3>),
}

impl handle::Object for AnyWorld {
    const KIND: &'static str = "world";
}

/// Gives a world a handle.
pub trait Register: Sized {
    fn into_any(self) -> AnyWorld;

    fn register(self) -> u64 {
        handle::insert(self.into_any())
    }
}

impl Register for World<1> {
    fn into_any(self) -> AnyWorld {
        AnyWorld::Line(Held::new(self))
    }
}

impl Register for World<2> {
    fn into_any(self) -> AnyWorld {
        AnyWorld::Plane(Held::new(self))
    }
}

impl Register for World<3> {
    fn into_any(self) -> AnyWorld {
        AnyWorld::Space(Held::new(self))
    }
}

/// Runs `body` on the world behind a handle, whichever its dimension. `D` is in scope there.
macro_rules! with_world {
    ($handle:expr, |$held:ident| $body:expr) => {
        $crate::ffi::world::any::with_running_world!($handle, |$held| {
            $held.world.simulation.tidy();
            $body
        })
    };
}

/// The same, only for going on with its long work.
macro_rules! with_running_world {
    ($handle:expr, |$held:ident| $body:expr) => {
        $crate::ffi::handle::with(
            $handle,
            |any: &mut $crate::ffi::world::any::AnyWorld| match any {
                $crate::ffi::world::any::AnyWorld::Line($held) => {
                    #[allow(dead_code)]
                    const D: usize = 1;
                    $body
                }
                $crate::ffi::world::any::AnyWorld::Plane($held) => {
                    #[allow(dead_code)]
                    const D: usize = 2;
                    $body
                }
                $crate::ffi::world::any::AnyWorld::Space($held) => {
                    #[allow(dead_code)]
                    const D: usize = 3;
                    $body
                }
            },
        )
    };
}

pub(crate) use {with_running_world, with_world};
