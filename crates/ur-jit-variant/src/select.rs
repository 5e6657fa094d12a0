//! One kernel's compiled variants, and the guards that choose among them.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use parking_lot::Mutex;

use crate::{DEFAULT_SUB_GROUP_SIZE, Facts, Form, SMALL_RANGE, Settings, Variant};

/// The most specialised variants that one kernel gets.
const MAX_SPECIALISED: usize = 8;

/// Variants after this many assume only what all the earlier ones had in common.
const MAX_EXACT: usize = 2;

/// A launch with enough work-items is sure to be worth specialising before it has run.
const MOST_ITEMS_PER_NANOSECOND: u64 = 16;

/// The largest by-value argument that can become a constant.
const MAX_CONSTANT_BYTES: usize = 64;

/// One argument of a launch.
#[derive(Clone, Copy, Debug)]
pub enum Argument<'a> {
    Value(&'a [u8]),
    Pointer(usize),
    /// Work-group memory, or anything else that is never assumed.
    Other,
}

/// A launch, as the guards see it. Unused dimensions have size 1 and offset 0.
#[derive(Clone, Copy)]
pub struct Launch<'a> {
    pub local_size: [u64; 3],
    pub global_size: [u64; 3],
    pub global_offset: [u64; 3],
    pub argument_count: usize,
    pub argument: &'a dyn Fn(usize) -> Argument<'a>,
    /// The start of the allocation that holds an address, if it is one of the adapter's.
    /// Only kernels that have run for a while ask.
    pub allocation: &'a dyn Fn(usize) -> Option<usize>,
}

impl Launch<'_> {
    fn form(&self, sub_group_size: u64) -> Form {
        let [x, y, z] = self.local_size;
        let end = |d: usize| self.global_offset[d].saturating_add(self.global_size[d]);
        Form {
            small: (0..3).all(|d| end(d) <= SMALL_RANGE),
            whole_rows: y * z == 1 || x & (sub_group_size - 1) == 0,
        }
    }

    fn arguments(&self) -> impl Iterator<Item = (usize, Argument<'_>)> {
        (0..self.argument_count).map(|index| (index, (self.argument)(index)))
    }

    fn pointers(&self) -> impl Iterator<Item = (usize, usize)> {
        self.arguments().filter_map(|(index, argument)| match argument {
            Argument::Pointer(address) => Some((index, address)),
            _ => None,
        })
    }

    fn unaliased(&self) -> Vec<usize> {
        // A pointer may be one past the end of the allocation that it is used to reach.
        // Memory that is not ours has unknown bounds, but cannot overlap memory that is.
        let owners_of = |address: usize| {
            let owner = (self.allocation)(address);
            [owner, (self.allocation)(address.wrapping_sub(1)).or(owner)]
        };
        let owners: Vec<_> = self.pointers().map(|(index, p)| (index, owners_of(p))).collect();
        let sharers = |of: &[_; 2]| {
            owners.iter().filter(|(_, other)| of.iter().any(|owner| other.contains(owner))).count()
        };
        owners.iter().filter(|(_, of)| sharers(of) == 1).map(|(index, _)| *index).collect()
    }

    /// All that could be assumed of this launch.
    fn facts(&self) -> Facts {
        let values = self.arguments().filter_map(|(index, argument)| match argument {
            Argument::Value(bytes) if is_worth_fixing(bytes) => Some((index, bytes.to_vec())),
            _ => None,
        });
        let aligned = self.pointers().filter(|(_, address)| address % Facts::ALIGNMENT == 0);
        Facts {
            local_size: Some(self.local_size),
            global_size: Some(self.global_size),
            global_offset: Some(self.global_offset),
            values: values.collect(),
            unaliased: self.unaliased(),
            aligned: aligned.map(|(index, _)| index).collect(),
            hot: true,
        }
    }

    fn satisfies(&self, facts: &Facts) -> bool {
        let has_value = |(index, expected): &(usize, Vec<u8>)| matches!((self.argument)(*index), Argument::Value(bytes) if bytes == expected);
        let is_aligned = |index: &usize| matches!((self.argument)(*index), Argument::Pointer(p) if p % Facts::ALIGNMENT == 0);
        facts.local_size.is_none_or(|size| size == self.local_size)
            && facts.global_size.is_none_or(|size| size == self.global_size)
            && facts.global_offset.is_none_or(|offset| offset == self.global_offset)
            && facts.values.iter().all(has_value)
            && facts.aligned.iter().all(is_aligned)
            && (facts.unaliased.is_empty() || {
                let unaliased = self.unaliased();
                facts.unaliased.iter().all(|index| unaliased.contains(index))
            })
    }
}

/// A word that may be an address differs in every process, and would only fill the cache.
fn is_worth_fixing(bytes: &[u8]) -> bool {
    let is_address = |word: &[u8; 8]| (1 << 40..1 << 57).contains(&u64::from_ne_bytes(*word));
    bytes.len() <= MAX_CONSTANT_BYTES && !bytes.as_chunks().0.iter().any(is_address)
}

impl Facts {
    /// Drops whatever does not also hold in `other`.
    fn intersect(&mut self, other: &Self) {
        self.local_size.take_if(|size| Some(*size) != other.local_size);
        self.global_size.take_if(|size| Some(*size) != other.global_size);
        self.global_offset.take_if(|offset| Some(*offset) != other.global_offset);
        self.values.retain(|value| other.values.contains(value));
        self.unaliased.retain(|index| other.unaliased.contains(index));
        self.aligned.retain(|index| other.aligned.contains(index));
    }
}

/// The code of one kernel on one device. `T` is whatever the adapter makes of an object file.
///
/// A kernel starts on general code. Once it has run for a while, its launches are watched,
/// and what stayed the same is compiled into a variant that serves only launches that match.
pub struct Variants<T> {
    settings: Settings,
    sub_group_size: u64,
    general: [OnceLock<T>; 4],
    /// `None` marks facts whose compilation failed.
    specialised: [OnceLock<(Form, Facts, Option<T>)>; MAX_SPECIALISED],
    /// Nanoseconds run since the last launch of specialised code or the last specialisation.
    run_time: AtomicU64,
    /// What the watched launches have in common. Also held while compiling.
    watched: Mutex<Option<Facts>>,
}

impl<T> Variants<T> {
    pub fn new(settings: Settings, required_sub_group_size: Option<u32>) -> Self {
        Self {
            settings,
            sub_group_size: required_sub_group_size.unwrap_or(DEFAULT_SUB_GROUP_SIZE).max(1).into(),
            general: Default::default(),
            specialised: Default::default(),
            run_time: AtomicU64::new(0),
            watched: Mutex::new(None),
        }
    }

    /// Reports how long a launch of general code ran, summed over its threads or not.
    pub fn record(&self, elapsed: Duration) {
        self.run_time.fetch_add(elapsed.as_nanos() as u64, Relaxed);
    }

    fn general_slot(&self, form: Form) -> &OnceLock<T> {
        &self.general[usize::from(form.small) * 2 + usize::from(form.whole_rows)]
    }

    /// The general code that could serve `launch`, if it is compiled.
    pub fn known_general(&self, launch: &Launch) -> Option<&T> {
        self.general_slot(launch.form(self.sub_group_size)).get()
    }

    /// The code for every launch of one form, compiled if this is its first use.
    pub fn general<E>(
        &self,
        form: Form,
        compile: impl FnOnce(&Variant) -> Result<T, E>,
    ) -> Result<&T, E> {
        let slot = self.general_slot(form);
        if let Some(code) = slot.get() {
            return Ok(code);
        }
        let _compiling = self.watched.lock();
        if let Some(code) = slot.get() {
            return Ok(code);
        }
        let code = compile(&Variant::general(self.settings.vectors, form))?;
        Ok(slot.get_or_init(|| code))
    }

    /// The best code for a launch, and whether to [`record`](Self::record) its run time.
    pub fn select<E>(
        &self,
        launch: &Launch,
        compile: impl Fn(&Variant) -> Result<T, E>,
    ) -> Result<(&T, bool), E> {
        let form = launch.form(self.sub_group_size);
        let matching = || {
            let mut compiled = self.specialised.iter().map_while(OnceLock::get);
            compiled.find(|(known, facts, _)| *known == form && launch.satisfies(facts))
        };
        let found = matching().or_else(|| {
            self.watch(launch, form, &compile)?;
            matching()
        });
        match found {
            Some((_, _, Some(code))) => Ok((code, false)),
            _ => Ok((self.general(form, compile)?, found.is_none())),
        }
    }

    /// Notes a launch that no specialised code serves, and compiles some if it is time to.
    fn watch<E>(
        &self,
        launch: &Launch,
        form: Form,
        compile: impl Fn(&Variant) -> Result<T, E>,
    ) -> Option<()> {
        let index = self.specialised.iter().position(|slot| slot.get().is_none())?;
        // A kernel whose launches keep changing gains less from each further variant.
        let due = (u64::from(self.settings.specialise_after?) * 1_000_000) << index;
        let items = launch.global_size.into_iter().fold(1, u64::saturating_mul);
        let is_long = items / MOST_ITEMS_PER_NANOSECOND >= due;
        let run_time = self.run_time.load(Relaxed);
        // The first launch is always watched, as it alone may take longer than the delay.
        if !is_long && (1..due * 3 / 4).contains(&run_time) {
            return None;
        }
        let mut watched = self.watched.try_lock()?;
        let facts = launch.facts();
        let seen_before = watched.is_some();
        watched.get_or_insert_with(|| facts.clone()).intersect(&facts);
        if !is_long && (run_time < due || !seen_before) {
            return None;
        }
        let mut facts = watched.take()?;
        if index >= MAX_EXACT {
            let earlier = self.specialised.iter().map_while(OnceLock::get);
            earlier.for_each(|(_, earlier, _)| facts.intersect(earlier));
        }
        if index == MAX_SPECIALISED - 1 {
            // The last variant has to serve all the launches to come.
            facts = Facts { hot: true, ..Facts::default() };
        }
        let variant = Variant { facts, ..Variant::general(self.settings.vectors, form) };
        let code = compile(&variant).ok();
        self.run_time.store(0, Relaxed);
        self.specialised[index].set((form, variant.facts, code)).ok()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Vectors;

    fn variants() -> Variants<Variant> {
        Variants::new(Settings { vectors: Vectors::Native, specialise_after: Some(10) }, None)
    }

    /// Launches with a scalar and two pointers for 20 ms, and returns the code's assumptions.
    fn launch(variants: &Variants<Variant>, scalar: u32, pointers: [usize; 2]) -> Facts {
        let bytes = scalar.to_ne_bytes();
        let launch = Launch {
            local_size: [64, 1, 1],
            global_size: [1024, 1, 1],
            global_offset: [0; 3],
            argument_count: 3,
            argument: &|index| {
                pointers.get(index).map_or(Argument::Value(&bytes), |p| Argument::Pointer(*p))
            },
            allocation: &|address| Some(address & !0xfff),
        };
        let (code, timed) = variants.select(&launch, |v| Ok::<_, ()>(v.clone())).unwrap();
        assert!(launch.satisfies(&code.facts));
        if timed {
            variants.record(Duration::from_millis(20));
        }
        code.facts.clone()
    }

    #[test]
    fn only_what_stayed_the_same_is_assumed() {
        let variants = variants();
        assert_eq!(launch(&variants, 1, [0x1000, 0x3004]), Facts::default());
        let facts = launch(&variants, 2, [0x1000, 0x3004]);
        assert_eq!((facts.local_size, facts.values), (Some([64, 1, 1]), vec![]));
        assert_eq!((facts.unaliased, facts.aligned), (vec![0, 1], vec![0]));
    }

    #[test]
    fn a_broken_assumption_falls_back() {
        let variants = variants();
        launch(&variants, 1, [0x1000, 0x3000]);
        assert_eq!(launch(&variants, 1, [0x1000, 0x3000]).values.len(), 1);
        assert_eq!(launch(&variants, 1, [0x1000, 0x1040]), Facts::default());
    }

    #[test]
    fn changing_launches_end_on_one_variant_that_serves_them_all() {
        let variants = variants();
        for scalar in 0..100 {
            launch(&variants, scalar / 4, [0x1000, 0x3000]);
        }
        let facts = launch(&variants, 1000, [0x1000, 0x3000]);
        assert_eq!((facts.hot, facts.local_size, facts.values), (true, Some([64, 1, 1]), vec![]));
        assert!(variants.specialised[MAX_EXACT + 1].get().is_none());
    }
}
