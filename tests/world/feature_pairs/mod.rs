//! Every pair of features either works or is refused by name, as the table in `docs/combinations.md` says.

mod features;
mod starts;
mod table;

use crate::invariants::{Drives, Verdict, check_energy, check_places, ensure};
use crate::random_edits::pick;
use crate::{INF, bits};
use carom::{Cause, Error, World};
use features::{Feature, features};
use rand::SeedableRng;
use rand_pcg::Pcg64Mcg;
use starts::Start;
use std::collections::BTreeSet;
use table::{Refusal, When, refusals};

/// A world runs for one such step between its two features, and for a few after them.
const STEP: f64 = 0.25;
const STEPS: u32 = 4;

/// An edit that finds its random place taken tries so many others.
const PLACES: usize = 200;

/// A feature or a property of a start, as the table sees it.
#[derive(Clone)]
struct Named {
    terms: Vec<&'static str>,
    words: &'static str,
    body: Option<i32>,
}

impl Named {
    fn of<const D: usize>(feature: &Feature<D>) -> Self {
        Self { terms: feature.terms.clone(), words: feature.words, body: feature.body }
    }

    fn is(&self, term: &str) -> bool {
        self.terms.contains(&term)
    }

    fn is_named_in(&self, message: &str) -> bool {
        self.words.split('|').any(|word| message.to_lowercase().contains(word))
    }
}

/// A world, with all that it has been given.
#[derive(Clone)]
struct Case<const D: usize> {
    start: Start,
    world: World<D>,
    present: Vec<Named>,
}

impl<const D: usize> Case<D> {
    fn new(start: Start, seed: u64) -> Self {
        let named = |(term, words)| Named { terms: vec![term], words, body: None };
        let present = start.properties::<D>().into_iter().map(named).collect();
        Self { start, world: start.build(seed), present }
    }

    /// The entries of the `table` that refuse a `new` feature, each with what it clashes with.
    fn clashes(&self, new: &Named, table: &[Refusal]) -> Vec<(usize, &Named)> {
        let refuses = |entry: &Refusal, old: &Named| {
            let in_order = old.is(entry.feature) && new.is(&entry.with);
            let in_any_order = in_order || new.is(entry.feature) && old.is(&entry.with);
            match entry.when {
                When::Always => in_any_order,
                When::OnOneBody => in_any_order && old.body == new.body,
                When::Afterwards => in_order && old.body == new.body,
                When::AllPeriodic => in_any_order && self.start.is_periodic(),
            }
        };
        let concerns = |it: &(usize, &Refusal)| new.is(it.1.feature) || new.is(&it.1.with);
        let mut found = Vec::new();
        for (number, entry) in table.iter().enumerate().filter(concerns) {
            found
                .extend(self.present.iter().filter(|it| refuses(entry, it)).map(|it| (number, it)));
        }
        found
    }

    fn drives(&self) -> Drives {
        let has = |term| self.present.iter().any(|it| it.is(term));
        let accelerates = has("own shaking") || has("own motion") || has("a free wall");
        Drives {
            has_thermostat: has("a thermostat"),
            has_lossy_surface: has("losses"),
            has_refraction: has("an `Energy`"),
            // None of them is faster than the shaken wall.
            acceleration: if accelerates { 2.0 } else { 0.0 },
            ..Drives::default()
        }
    }

    fn apply(&mut self, feature: &Feature<D>, random: &mut Pcg64Mcg) -> carom::Result<()> {
        let is_taken = |cause| matches!(cause, Cause::Overlap | Cause::OutsideBox);
        for _ in 1..PLACES {
            match (feature.apply)(&mut self.world, random) {
                Err(error) if is_taken(error.cause()) => {}
                outcome => return outcome,
            }
        }
        (feature.apply)(&mut self.world, random)
    }

    /// Gives it a feature, and runs it for some `steps`.
    fn check_works(&mut self, feature: &Feature<D>, steps: u32, random: &mut Pcg64Mcg) -> Verdict {
        let before = self.world.clone();
        if let Err(error) = self.apply(feature, random) {
            return check_lack_of_room(&self.world, &error);
        }
        if feature.is_passing {
            check_energy([&before, &self.world], &self.drives())?;
        } else {
            ensure!(self.world.to_bytes() != before.to_bytes(), "it was ignored");
            self.present.push(Named::of(feature));
        }
        let (drives, world) = (self.drives(), &mut self.world);
        let mut twin = World::<D>::from_bytes(&world.to_bytes()).map_err(|it| it.to_string())?;
        for _ in 0..steps {
            let before = world.clone();
            if let Err(error) = world.advance_to(world.time() + STEP) {
                return check_lack_of_room(world, &error);
            }
            check_energy([&before, world], &drives)?;
        }
        check_places(world)?;
        twin.advance_to(world.time()).map_err(|error| error.to_string())?;
        ensure!(bits(&twin) == bits(world), "its checkpoint went another way");
        Ok(())
    }

    fn check_refused(
        &self,
        feature: &Feature<D>,
        clashes: &[(usize, &Named)],
        random: &mut Pcg64Mcg,
    ) -> Verdict {
        let mut copy = self.clone();
        let error =
            copy.apply(feature, random).err().ok_or("the table refuses it, but it works")?;
        let message = error.to_string();
        ensure!(error.cause() == Cause::Unsupported, "{:?}: {message}", error.cause());
        ensure!(
            Named::of(feature).is_named_in(&message)
                && clashes.iter().any(|it| it.1.is_named_in(&message)),
            "\"{message}\" does not name both"
        );
        ensure!(copy.world.to_bytes() == self.world.to_bytes(), "it changed, though: {message}");
        Ok(())
    }
}

/// What the table allows may fail only if a ball of infinite mass crushes another, or a point on a wall cannot grow.
fn check_lack_of_room<const D: usize>(world: &World<D>, error: &Error) -> Verdict {
    let sides = world.bounds().sides();
    let is_on_a_wall = |r: [f64; D]| (0..D).any(|axis| sides[axis].contains(&r[axis]));
    let has_its_cause = match error.cause() {
        Cause::Crushed => world.masses().zip(world.speeds()).any(|it| it.0 == INF && it.1 > 0.0),
        Cause::OutsideBox => world.positions().any(is_on_a_wall),
        _ => false,
    };
    ensure!(has_its_cause, "the table allows it, but {error}");
    check_places(world)
}

struct Search {
    table: Vec<Refusal>,
    seed: u64,
    runs_every_start: bool,
    /// The entries of the table that some refusal has borne out.
    confirmed: BTreeSet<usize>,
    runs: u32,
    refusals: u32,
    faults: Vec<String>,
}

impl Search {
    /// Gives the world that results, if the feature works.
    fn try_on<const D: usize>(
        &mut self,
        case: &Case<D>,
        (feature, steps): (&Feature<D>, u32),
        earlier: Option<&Feature<D>>,
    ) -> Option<Case<D>> {
        let random = &mut Pcg64Mcg::seed_from_u64(self.seed);
        let clashes = case.clashes(&Named::of(feature), &self.table);
        let outcome = if clashes.is_empty() {
            let mut next = case.clone();
            self.runs += 1;
            next.check_works(feature, steps, random).map(|()| Some(next))
        } else {
            self.refusals += 1;
            self.confirmed.extend(clashes.iter().map(|it| it.0));
            case.check_refused(feature, &clashes, random).map(|()| None)
        };
        outcome.unwrap_or_else(|fault| {
            let names = earlier.into_iter().chain([feature]).map(|it| (it.terms[0], it.body));
            let (names, seed) = (Vec::from_iter(names), self.seed);
            self.faults.push(format!("{D}D seed {seed}, {:?}, {names:?}: {fault}", case.start));
            None
        })
    }

    /// Of the `cases` on which a `feature` works, those that are run: all, or else one at random.
    fn chosen<'a, const D: usize>(
        &self,
        mut cases: Vec<&'a Case<D>>,
        feature: &Feature<D>,
        random: &mut Pcg64Mcg,
    ) -> Vec<&'a Case<D>> {
        if self.runs_every_start {
            return cases;
        }
        let is_cheap = |case: &&Case<D>| !feature.maps_space || case.world.obstacles().is_empty();
        // So only the long search maps the space in 3D after another feature.
        if D == 3 || cases.iter().any(is_cheap) {
            cases.retain(is_cheap);
        }
        Vec::from_iter((!cases.is_empty()).then(|| pick(random, &cases)))
    }

    fn try_pairs<const D: usize>(&mut self) {
        let (features, random) = (features::<D>(), &mut Pcg64Mcg::seed_from_u64(self.seed));
        let starts = Vec::from_iter(Start::all::<D>().iter().map(|&it| Case::new(it, self.seed)));
        for first in &features {
            let usable = starts.iter().filter(|it| (first.exists)(&it.start));
            let given = |start| Some((start, self.try_on(start, (first, 1), None)?));
            let cases = Vec::from_iter(usable.filter_map(given));
            for second in features.iter().filter(|&it| !std::ptr::eq(it, first)) {
                let named = Named::of(second);
                // What a start refuses by itself is tried when that feature comes first.
                let is_open_to = |start: &Case<D>| start.clashes(&named, &self.table).is_empty();
                let usable = cases.iter().filter(|it| (second.exists)(&it.0.start));
                let usable = usable.filter(|it| is_open_to(it.0)).map(|it| &it.1);
                let (working, refused): (Vec<_>, Vec<_>) =
                    usable.partition(|it| it.clashes(&named, &self.table).is_empty());
                for case in self.chosen(working, second, random).into_iter().chain(refused) {
                    self.try_on(case, (second, STEPS), Some(first));
                }
            }
        }
    }
}

pub fn search(seed: u64, runs_every_start: bool) {
    let (table, confirmed, faults) = (refusals(), BTreeSet::new(), Vec::new());
    let mut search =
        Search { table, seed, runs_every_start, confirmed, runs: 0, refusals: 0, faults };
    search.try_pairs::<1>();
    search.try_pairs::<2>();
    search.try_pairs::<3>();
    println!("{} runs, {} refusals", search.runs, search.refusals);
    assert!(search.faults.is_empty(), "{:#?}", search.faults);
    let untried = search.table.iter().enumerate().filter(|it| !search.confirmed.contains(&it.0));
    let untried = Vec::from_iter(untried.map(|it| it.1));
    assert!(untried.is_empty(), "no features go by these names: {untried:#?}");
}

#[test]
fn every_pair_of_features_works_or_is_refused_as_the_manual_says() {
    search(0, false);
}
