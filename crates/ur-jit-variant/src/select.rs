//! One kernel's compiled variants, and when to make another.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

use parking_lot::Mutex;

use crate::{
    DEFAULT_SUB_GROUP_SIZE, Facts, Form, Launch, Settings, Specialise, Variant, start_helper,
};

/// The most specialised variants that one kernel gets.
const MAX_SPECIALISED: usize = 8;

/// Variants after this many assume only what all the earlier ones had in common.
const MAX_EXACT: usize = 3;

/// A launch that should take this many times the usual delay is worth a variant of its own.
const LONG_LAUNCH: u64 = 50;

/// The first launch to take this much processor time waits for the best code, so that the later
/// ones are all as fast as each other.
const REAL_WORK: Duration = Duration::from_micros(200);
/// Unless the kernel has more instructions than this. Such code may take seconds to compile.
const SHORT_KERNEL: u64 = 300;

/// Where code comes from.
pub trait Source<T>: Sync {
    type Error;

    /// The length of the kernel.
    fn instructions(&self) -> u64;

    fn compile(&self, variant: &Variant) -> Result<T, Self::Error>;

    /// The code, if it can be had without compiling.
    fn cached(&self, variant: &Variant) -> Option<T>;
}

/// The code of one kernel on one device. `T` is whatever the adapter makes of an object file.
///
/// A kernel starts on general code that is quick to compile. A launch that proves to be real work
/// gets a variant that serves only launches like it, and the others get thorough general code. Once
/// general code has run for a while, what stayed the same becomes another variant.
pub struct Variants<T> {
    settings: Settings,
    sub_group_size: u64,
    general: [[General<T>; 4]; 3],
    /// `None` marks facts whose compilation failed.
    specialised: [OnceLock<(Form, Facts, Option<T>)>; MAX_SPECIALISED],
    /// How many of those have been ordered. At most one is outstanding.
    ordered: AtomicUsize,
    /// Nanoseconds run in general code since the last delivery.
    run_time: AtomicU64,
    /// What the watched launches have in common. Also held while compiling general code.
    watched: Mutex<Option<Facts>>,
}

/// The code for every launch of one form.
struct General<T> {
    quick: OnceLock<T>,
    /// `None` if its compilation failed.
    thorough: OnceLock<Option<T>>,
}

impl<T> Default for General<T> {
    fn default() -> Self {
        Self { quick: OnceLock::new(), thorough: OnceLock::new() }
    }
}

impl<T> General<T> {
    fn get(&self) -> Option<&T> {
        self.thorough.get().and_then(Option::as_ref).or_else(|| self.quick.get())
    }
}

impl<T: Send> Variants<T> {
    pub fn new(settings: Settings, required_sub_group_size: Option<u32>) -> Self {
        Self {
            settings,
            sub_group_size: required_sub_group_size.unwrap_or(DEFAULT_SUB_GROUP_SIZE).max(1).into(),
            general: Default::default(),
            specialised: Default::default(),
            ordered: AtomicUsize::new(0),
            run_time: AtomicU64::new(0),
            watched: Mutex::new(None),
        }
    }

    /// Reports how long a launch of general code ran, summed over its threads or not.
    pub fn record(&self, elapsed: Duration) {
        self.run_time.fetch_add(elapsed.as_nanos() as u64, Relaxed);
    }

    fn general_slot(&self, form: Form) -> &General<T> {
        &self.general[form.turns][usize::from(form.small) * 2 + usize::from(form.whole_rows)]
    }

    /// The general code that could serve `launch`, if it is compiled.
    pub fn known_general(&self, launch: &Launch) -> Option<&T> {
        self.general_slot(launch.form(self.sub_group_size)).get()
    }

    /// The code for every launch of one form, compiled if this is its first use.
    pub fn general<S: Source<T>>(&self, form: Form, source: &S) -> Result<&T, S::Error> {
        let slot = self.general_slot(form);
        if let Some(code) = slot.get() {
            return Ok(code);
        }
        let _compiling = self.watched.lock();
        if let Some(code) = slot.get() {
            return Ok(code);
        }
        let code = source.compile(&Variant::general(self.settings.vectors, form))?;
        Ok(slot.quick.get_or_init(|| code))
    }

    /// Gets thorough general code, and a variant for this launch. If they have to be compiled, that
    /// is done side by side, and only once.
    #[cold]
    fn promote(
        &self,
        launch: &Launch,
        form: Form,
        get: impl Fn(&Variant) -> Option<T> + Sync,
        compiles: bool,
    ) {
        let Settings { vectors, specialise } = self.settings;
        let (_compiling, slot) = (self.watched.lock(), &self.general_slot(form).thorough);
        if slot.get().is_some() {
            return;
        }
        let general = Variant { facts: Facts::hot(), ..Variant::general(vectors, form) };
        let index = self.delivered().count();
        let has_room = index < MAX_EXACT && self.ordered.load(Relaxed) == index;
        let exact = (specialise == Specialise::Hot && has_room)
            .then(|| Variant::specialised(vectors, form, launch.facts()));
        let (code, exact_code) = if compiles {
            std::thread::scope(|scope| {
                let finish = exact.as_ref().map(|exact| start_helper(scope, || get(exact)));
                (get(&general), finish.and_then(|finish| finish()))
            })
        } else {
            let Some(code) = get(&general) else { return };
            (Some(code), exact.as_ref().and_then(&get))
        };
        if let Some((exact, code)) = exact.zip(exact_code) {
            self.ordered.store(index + 1, Relaxed);
            self.deliver(exact, Some(code));
        }
        _ = slot.set(code);
    }

    /// The best code for a launch, and whether to [`record`](Self::record) its run time.
    ///
    /// `expected` is how long the launch should take on one thread, if that is known. When a
    /// variant is due, `order` must see to its [delivery](Self::deliver), at once or later.
    pub fn select<S: Source<T>>(
        &self,
        launch: &Launch,
        expected: Option<Duration>,
        source: &S,
        order: impl FnOnce(Variant),
    ) -> Result<(&T, bool), S::Error> {
        let form = launch.form(self.sub_group_size);
        let slot = self.general_slot(form);
        if slot.get().is_none() && self.settings.specialise != Specialise::Always {
            self.promote(launch, form, |variant| source.cached(variant), false);
        }
        let matching =
            || self.delivered().find(|(known, facts, _)| *known == form && launch.satisfies(facts));
        let found = matching().or_else(|| {
            let is_real_work = expected.is_some_and(|time| time >= REAL_WORK);
            if is_real_work
                && slot.thorough.get().is_none()
                && source.instructions() <= SHORT_KERNEL
            {
                self.promote(launch, form, |variant| source.compile(variant).ok(), true);
                return matching();
            }
            order(self.watch(launch, form, expected.unwrap_or_default())?);
            matching()
        });
        let may_improve = found.is_none() && self.settings.specialise != Specialise::Off;
        match found {
            Some((_, _, Some(code))) => Ok((code, false)),
            _ => Ok((self.general(form, source)?, may_improve)),
        }
    }

    /// Takes the code of the variant that was ordered, or `None` if there is to be none.
    pub fn deliver(&self, variant: Variant, code: Option<T>) {
        self.run_time.store(0, Relaxed);
        _ = self.specialised[self.delivered().count()].set((variant.form, variant.facts, code));
    }

    fn delivered(&self) -> impl Iterator<Item = &(Form, Facts, Option<T>)> {
        self.specialised.iter().map_while(OnceLock::get)
    }

    /// Notes a launch that no specialised code serves, and names a variant if one is due.
    fn watch(&self, launch: &Launch, form: Form, expected: Duration) -> Option<Variant> {
        let index = self.specialised.iter().position(|slot| slot.get().is_none())?;
        // A kernel whose launches keep changing gains less from each further variant.
        let due = (self.settings.specialise.delay()?.as_nanos() as u64) << index;
        let is_long = expected >= Duration::from_nanos(due * LONG_LAUNCH);
        let run_time = self.run_time.load(Relaxed);
        // The first launch is always watched, as it alone may take longer than the delay.
        if !is_long && (1..due * 3 / 4).contains(&run_time) {
            return None;
        }
        let mut watched = self.watched.try_lock()?;
        if self.ordered.load(Relaxed) > index {
            return None;
        }
        let facts = launch.facts();
        let seen_before = watched.is_some();
        watched.get_or_insert_with(|| facts.clone()).intersect(&facts);
        if !is_long && (run_time < due || !seen_before) {
            return None;
        }
        let mut facts = watched.take()?;
        if index >= MAX_EXACT {
            self.delivered().for_each(|(_, earlier, _)| facts.intersect(earlier));
        }
        if index == MAX_SPECIALISED - 1 {
            // The last variant has to serve all the launches to come.
            facts = Facts::hot();
        }
        self.ordered.store(index + 1, Relaxed);
        Some(Variant::specialised(self.settings.vectors, form, facts))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Argument;

    /// Its code is the variant itself. Its cache holds all general code, or nothing.
    struct Mirror {
        has_general: bool,
        instructions: u64,
    }

    const LONG: Mirror = Mirror { has_general: false, instructions: 1000 };

    impl Source<Variant> for Mirror {
        type Error = ();

        fn instructions(&self) -> u64 {
            self.instructions
        }

        fn compile(&self, variant: &Variant) -> Result<Variant, ()> {
            Ok(variant.clone())
        }

        fn cached(&self, variant: &Variant) -> Option<Variant> {
            (self.has_general && !variant.is_specialised).then(|| variant.clone())
        }
    }

    fn variants() -> Variants<Variant> {
        Variants::new(Settings::default(), None)
    }

    /// Launches with a scalar and two pointers for 20 ms, and returns the code's assumptions.
    fn launch(variants: &Variants<Variant>, scalar: u32, pointers: [usize; 2]) -> Facts {
        let deliver = |variant: Variant| variants.deliver(variant.clone(), Some(variant));
        launch_with(variants, scalar, pointers, None, deliver)
    }

    fn launch_with(
        variants: &Variants<Variant>,
        scalar: u32,
        pointers: [usize; 2],
        expected: Option<Duration>,
        order: impl FnOnce(Variant),
    ) -> Facts {
        let bytes = scalar.to_ne_bytes();
        let launch = Launch {
            local_size: [64, 1, 1],
            global_size: [256, 1, 1],
            global_offset: [0; 3],
            argument_count: 3,
            argument: &|index| {
                pointers.get(index).map_or(Argument::Value(&bytes), |p| Argument::Pointer(*p))
            },
            allocation: &|address| Some(address & !0xfff),
        };
        let (code, timed) = variants.select(&launch, expected, &LONG, order).unwrap();
        assert!(launch.satisfies(&code.facts));
        if timed {
            variants.record(Duration::from_millis(20));
        }
        code.facts.clone()
    }

    #[test]
    fn general_code_serves_until_the_one_order_is_delivered() {
        let (variants, mut orders) = (variants(), Vec::new());
        for _ in 0..5 {
            let facts = launch_with(&variants, 1, [0x1000, 0x3000], None, |v| orders.push(v));
            assert_eq!(facts, Facts::default());
        }
        let [variant] = <[_; 1]>::try_from(orders).unwrap();
        variants.deliver(variant.clone(), Some(variant.clone()));
        assert_eq!(launch(&variants, 1, [0x1000, 0x3000]), variant.facts);
    }

    #[test]
    fn real_work_waits_for_the_best_code_unless_the_cache_has_thorough_code() {
        for has_general in [false, true] {
            let (variants, source) = (variants(), Mirror { has_general, instructions: 100 });
            let code = |items, microseconds| {
                let launch = Launch {
                    local_size: [64, 1, 1],
                    global_size: [items, 1, 1],
                    global_offset: [0; 3],
                    argument_count: 0,
                    argument: &|_| Argument::Other,
                    allocation: &|_| None,
                };
                let expected = Some(Duration::from_micros(microseconds));
                let (code, _) = variants.select(&launch, expected, &source, drop).unwrap();
                (code.facts.hot, code.is_specialised)
            };
            assert_eq!(code(64, 10), (has_general, false));
            assert_eq!(code(6400, 1000), (true, !has_general));
            assert_eq!(code(3200, 500), (true, false));
        }
    }

    #[test]
    fn one_long_launch_orders_a_variant() {
        for (milliseconds, is_due) in [(100, false), (1000, true)] {
            let (expected, mut order) = (Duration::from_millis(milliseconds), None);
            launch_with(&variants(), 1, [0x1000, 0x3000], Some(expected), |v| order = Some(v));
            assert_eq!(order.is_some(), is_due);
        }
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
