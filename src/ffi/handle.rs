//! Objects behind integer handles.

use crate::error::{Error, Result, fault};
use std::any::Any;
use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::UNIX_EPOCH;

/// A type that C callers hold by handle.
pub trait Object: Send + 'static {
    /// What messages call it.
    const KIND: &'static str;
}

/// Handles count up, so a stale one cannot name a newer object. They start from the clock, in
/// microseconds, so that this holds even if the library is unloaded and loaded again. That keeps
/// them below 2^53, and so exact as doubles, until the year 2255.
struct Registry {
    latest: u64,
    objects: BTreeMap<u64, Arc<dyn Any + Send + Sync>>,
}

static REGISTRY: Mutex<Registry> = Mutex::new(Registry { latest: 0, objects: BTreeMap::new() });

fn registry() -> MutexGuard<'static, Registry> {
    REGISTRY.lock().unwrap_or_else(PoisonError::into_inner)
}

pub fn insert<T: Object>(object: T) -> u64 {
    let mut registry = registry();
    if registry.latest == 0 {
        registry.latest = UNIX_EPOCH.elapsed().unwrap_or_default().as_micros() as u64;
    }
    registry.latest += 1;
    let handle = registry.latest;
    registry.objects.insert(handle, Arc::new(Mutex::new(object)));
    handle
}

fn find<T: Object>(handle: u64) -> Result<Arc<Mutex<T>>> {
    let object = registry().objects.get(&handle).cloned();
    object.and_then(|object| object.downcast().ok()).ok_or_else(|| not_there::<T>(handle))
}

/// Runs `work` holding this object's lock alone, so other threads can use other objects.
pub fn with<T: Object, R>(handle: u64, work: impl FnOnce(&mut T) -> Result<R>) -> Result<R> {
    let object = find::<T>(handle)?;
    work(&mut *lock(&object)?)
}

fn lock<T: Object>(object: &Mutex<T>) -> Result<MutexGuard<'_, T>> {
    object
        .lock()
        .map_err(|_| fault!(Internal, "this {} was left unusable by an earlier fault", T::KIND))
}

pub fn remove<T: Object>(handle: u64) -> Result<()> {
    // Held to the end, so that a large object is not dropped under the registry's lock.
    let _object = find::<T>(handle)?;
    registry().objects.remove(&handle).map(drop).ok_or_else(|| not_there::<T>(handle))
}

fn not_there<T: Object>(handle: u64) -> Error {
    let kind = T::KIND;
    fault!(
        BadHandle,
        "handle {handle} names no {kind}; it has been freed, or is not a {kind}'s handle"
    )
}
