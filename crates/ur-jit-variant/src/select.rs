//! One kernel's compiled variants, and when to make another.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering::Relaxed};
use std::thread::Builder;
use std::time::Duration;

use parking_lot::Mutex;

use crate::{DEFAULT_SUB_GROUP_SIZE, Facts, Form, Launch, Settings, Specialise, Variant};

/// The most specialised variants that one kernel gets.
const MAX_SPECIALISED: usize = 8;

/// Variants after this many assume only what all the earlier ones had in common.
const MAX_EXACT: usize = 3;

/// A launch that should take this many times the usual delay is worth a variant of its own.
const LONG_LAUNCH: u64 = 50;

/// A first launch of this many work-items is taken for real work, which deserves the best code.
const LARGE_LAUNCH: u64 = 512;

/// Where code comes from.
pub trait Source<T>: Sync {
    type Error;

    fn compile(&self, variant: &Variant) -> Result<T, Self::Error>;

    /// The code, if it can be had without compiling.
    fn cached(&self, variant: &Variant) -> Option<T>;
}

/// The code of one kernel on one device. `T` is whatever the adapter makes of an object file.
///
/// A large first launch gets a variant that serves only launches like it. Others run general code.
/// Once that has run for a while, they are watched, and what stayed the same becomes a variant.
pub struct Variants<T> {
    settings: Settings,
    sub_group_size: u64,
    general: [[OnceLock<T>; 4]; 3],
    /// `None` marks facts whose compilation failed.
    specialised: [OnceLock<(Form, Facts, Option<T>)>; MAX_SPECIALISED],
    /// How many of those have been ordered. At most one is outstanding.
    ordered: AtomicUsize,
    /// Nanoseconds run in general code since the last delivery.
    run_time: AtomicU64,
    /// What the watched launches have in common. Also held while compiling general code.
    watched: Mutex<Option<Facts>>,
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

    fn general_slot(&self, form: Form) -> &OnceLock<T> {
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
        Ok(slot.get_or_init(|| code))
    }

    /// Gives a large first launch its own variant, and later ones thorough general code. The two
    /// compile side by side, while the launch has to wait anyway.
    #[cold]
    fn start<S: Source<T>>(&self, launch: &Launch, form: Form, source: &S) -> Result<(), S::Error> {
        let Settings { vectors, specialise } = self.settings;
        let items = launch.global_size.into_iter().fold(1, u64::saturating_mul);
        if items < LARGE_LAUNCH || specialise == Specialise::Always {
            return Ok(());
        }
        let (_compiling, slot) = (self.watched.lock(), self.general_slot(form));
        if slot.get().is_some() {
            return Ok(());
        }
        let general = Variant { facts: Facts::hot(), ..Variant::general(vectors, form) };
        let exact = (specialise == Specialise::Hot && self.ordered.load(Relaxed) == 0)
            .then(|| Variant::specialised(vectors, form, launch.facts()));
        let (code, exact_code) = match source.cached(&general) {
            Some(code) => (Ok(code), exact.as_ref().and_then(|exact| source.cached(exact))),
            None => std::thread::scope(|scope| {
                let spawn =
                    |exact| Builder::new().spawn_scoped(scope, move || source.compile(exact).ok());
                let helper = exact.as_ref().and_then(|exact| spawn(exact).ok());
                (source.compile(&general), helper.and_then(|helper| helper.join().ok()?))
            }),
        };
        _ = slot.set(code?);
        if let Some((exact, code)) = exact.zip(exact_code) {
            self.ordered.store(1, Relaxed);
            self.deliver(exact, Some(code));
        }
        Ok(())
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
        if self.general_slot(form).get().is_none() {
            self.start(launch, form, source)?;
        }
        let matching =
            || self.delivered().find(|(known, facts, _)| *known == form && launch.satisfies(facts));
        let found = matching().or_else(|| {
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
    }

    const COLD: Mirror = Mirror { has_general: false };

    impl Source<Variant> for Mirror {
        type Error = ();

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
        let (code, timed) = variants.select(&launch, expected, &COLD, order).unwrap();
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
    fn a_large_first_launch_is_specialised_unless_only_that_would_need_the_compiler() {
        for has_general in [false, true] {
            let (variants, source) = (variants(), Mirror { has_general });
            let code = |items| {
                let launch = Launch {
                    local_size: [64, 1, 1],
                    global_size: [items, 1, 1],
                    global_offset: [0; 3],
                    argument_count: 0,
                    argument: &|_| Argument::Other,
                    allocation: &|_| None,
                };
                variants.select(&launch, None, &source, drop).unwrap().0.clone()
            };
            assert_eq!(code(1024).is_specialised, !has_general);
            let general = code(2048);
            assert!(!general.is_specialised && general.facts.hot);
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
