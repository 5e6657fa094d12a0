//! Leak checking and lifetime validation: a ledger of the references that the application holds.
//!
//! Only what the ledger has seen is judged, so a handle from elsewhere always passes.

use std::collections::BTreeMap;

use parking_lot::Mutex;
use ur_abi::*;
use ur_reflect::{Argument, Call, Ownership, Place, Type};

use crate::Refusal;

const ADAPTER: &str = "ur_adapter_handle_t";
const DEVICE: &str = "ur_device_handle_t";
/// Configurations are made before the layers start and may outlive them.
const CONFIG: &str = "ur_loader_config_handle_t";
const USM: &str = "USM allocation";

#[derive(Default)]
pub struct Handles(Mutex<Ledger>);

#[derive(Default)]
struct Ledger {
    /// Released handles stay until their address is used again.
    handles: BTreeMap<usize, Entry>,
    allocations: BTreeMap<usize, Entry>,
    entries_made: u64,
}

#[derive(Clone)]
struct Entry {
    kind: &'static str,
    references: u64,
    /// Whether something other than the application's references keeps it usable.
    lent: bool,
    made_by: &'static str,
    origin: String,
    serial: u64,
}

impl Entry {
    fn is_usable(&self) -> bool {
        self.references > 0 || self.lent
    }
}

impl Handles {
    /// Refuses a call that uses a released handle or one of another type.
    pub fn check(&self, call: Call) -> Result<(), Refusal> {
        let ledger = self.0.lock();
        for argument in call.arguments().filter(|argument| !argument.param.out) {
            let mut judge = |place| ledger.judge(argument, place);
            each_handle(argument.value, &mut judge)?;
            if matches!(argument.value.ty, Type::Pointer(Type::Handle(_) | Type::Struct(_))) {
                call.targets(argument).try_for_each(|target| each_handle(target, &mut judge))?;
            }
        }
        Ok(())
    }

    /// Runs a call and books what it does to the application's references.
    ///
    /// # Safety
    /// The arguments of `call` must be writable, and `run` must pass on their current values.
    pub unsafe fn track(
        &self,
        call: Call,
        origin: &str,
        run: &dyn Fn() -> ur_result_t,
    ) -> ur_result_t {
        // Booked first: once the adapter has freed an address, another thread may be given it.
        let given_up = self.0.lock().give_up(call);
        let booked = || {
            let result = run();
            let mut ledger = self.0.lock();
            if result == UR_RESULT_SUCCESS || result == UR_RESULT_ERROR_PROGRAM_LINK_FAILURE {
                // A failed link may still return a program, for its log.
                ledger.book(call, origin);
            } else if let Some((address, entry)) = &given_up {
                ledger.page(entry.kind).insert(*address, entry.clone());
            }
            result
        };
        // Only the returned count or size tells how much of an output array was written.
        let mut written = 0usize;
        match returned_count(call).filter(|count| count.word() == 0) {
            // SAFETY: `written` is wide enough for either and outlives the call.
            Some(count) => unsafe { call.replace(count, &raw mut written, booked) },
            None => booked(),
        }
    }

    /// A line for each thing that the application still owns, oldest first.
    pub fn leaks(&self) -> Vec<String> {
        let ledger = self.0.lock();
        let all = ledger.handles.iter().chain(&ledger.allocations);
        let mut leaks: Vec<_> = all.filter(|(_, entry)| entry.references > 0).collect();
        leaks.sort_by_key(|(_, entry)| entry.serial);
        let line = |(address, entry): (&usize, &Entry)| {
            let Entry { kind, references, made_by, origin, .. } = entry;
            let plural = if *references == 1 { "" } else { "s" };
            format!(
                "leaked {kind} {address:#x} from {made_by}{origin} ({references} reference{plural})"
            )
        };
        leaks.into_iter().map(line).collect()
    }
}

impl Ledger {
    fn page(&mut self, kind: &str) -> &mut BTreeMap<usize, Entry> {
        if kind == USM { &mut self.allocations } else { &mut self.handles }
    }

    fn judge(&self, argument: Argument, handle: Place) -> Result<(), Refusal> {
        let (Type::Handle(kind), Some(entry)) = (handle.ty, self.handles.get(&handle.word()))
        else {
            return Ok(());
        };
        let releases = argument.param.ownership == Some(Ownership::Releases);
        let fault = match entry {
            _ if *kind == CONFIG => return Ok(()),
            Entry { kind: actual, .. } if actual != kind && entry.is_usable() => {
                format!("is not a {kind}")
            }
            _ if !entry.is_usable() => "was already released".into(),
            // Releasing a root device does nothing, and is allowed.
            Entry { references: 0, .. } if releases && *kind != DEVICE => {
                "is not the caller's to release".into()
            }
            _ => return Ok(()),
        };
        let (name, Entry { kind: actual, made_by, origin, .. }) = (argument.param.name, entry);
        let cause =
            format!("in {name}, the {actual} {:#x} from {made_by}{origin} {fault}", handle.word());
        let code = if name == "phEventWaitList" {
            UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST
        } else {
            invalid(kind)
        };
        Err(Refusal { code, cause })
    }

    /// Books a release or a free, and returns the entry as it was.
    fn give_up(&mut self, call: Call) -> Option<(usize, Entry)> {
        call.arguments().find_map(|Argument { param, value }| match param.ownership? {
            Ownership::Frees => self.allocations.remove_entry(&value.word()),
            Ownership::Releases => {
                let entry = self.handles.get_mut(&value.word())?;
                let before = entry.clone();
                entry.references = entry.references.saturating_sub(1);
                Some((value.word(), before))
            }
            _ => None,
        })
    }

    fn book(&mut self, call: Call, origin: &str) {
        let made_by = call.function.name;
        let written = returned_count(call).and_then(|count| count.targets(1).next());
        for argument in call.arguments() {
            let Argument { param, value } = argument;
            let outputs = call.targets(argument).take(written.map_or(usize::MAX, Place::word));
            match (param.ownership, value.ty) {
                (Some(Ownership::Retains), _) => {
                    self.handles.entry(value.word()).and_modify(|entry| entry.references += 1);
                }
                (Some(Ownership::Allocates), _) => {
                    outputs.for_each(|out| {
                        self.entry(USM, out.word(), made_by, origin, |it| it.references = 1)
                    });
                }
                (ownership, Type::Pointer(Type::Handle(kind))) if param.out => {
                    outputs.for_each(|out| {
                        self.entry(kind, out.word(), made_by, origin, |entry| match ownership {
                            Some(Ownership::Lends) => entry.lent |= entry.references == 0,
                            Some(Ownership::Reuses) => entry.references = entry.references.max(1),
                            _ if entry.references == 0 => entry.restart(made_by, origin),
                            _ => entry.references += 1,
                        });
                    })
                }
                _ => {}
            }
        }
        // A query lends the handles in its answer.
        if let Some((ty, bytes)) = call.answer()
            && ty.element_name.ends_with("_handle_t")
        {
            for address in bytes.as_chunks().0.iter().map(|word| usize::from_le_bytes(*word)) {
                self.entry(ty.element_name, address, made_by, origin, |it| {
                    it.lent |= it.references == 0
                });
            }
        }
        // The callback may use its event after the application has released it.
        if call.function.id == UR_FUNCTION_EVENT_SET_CALLBACK {
            self.handles.entry(call.argument(0).value.word()).and_modify(|entry| entry.lent = true);
        }
    }

    /// Updates the entry for an object that a call returned, making one if the object is new.
    fn entry(
        &mut self,
        kind: &'static str,
        address: usize,
        made_by: &'static str,
        origin: &str,
        update: impl FnOnce(&mut Entry),
    ) {
        if address == 0 || kind == CONFIG {
            return;
        }
        self.entries_made += 1;
        let serial = self.entries_made;
        let new =
            || Entry { kind, references: 0, lent: false, made_by, origin: origin.into(), serial };
        let entry = self.page(kind).entry(address).or_insert_with(new);
        if entry.kind != kind || !entry.is_usable() {
            *entry = new();
        }
        update(entry);
    }
}

impl Entry {
    /// The application's first reference: whatever lent this address before may be long gone.
    fn restart(&mut self, made_by: &'static str, origin: &str) {
        (self.references, self.lent) = (1, self.kind == ADAPTER);
        (self.made_by, self.origin) = (made_by, origin.into());
    }
}

/// The last parameter, if it tells how much the call wrote to an output array that was given.
fn returned_count(call: Call) -> Option<Place> {
    let fills_array = |Argument { param, value }: Argument| {
        param.out && value.word() != 0 && (param.is_info || param.len.is_some())
    };
    let last = call.arguments().last()?;
    let is_count =
        last.param.len.is_none() && matches!(last.value.ty, Type::Pointer(Type::Unsigned(_)));
    (is_count && call.arguments().any(fills_array)).then_some(last.value)
}

/// Visits a handle, or the handles in a struct. Pointers are not followed.
fn each_handle<'a, E>(
    place: Place<'a>,
    visit: &mut impl FnMut(Place<'a>) -> Result<(), E>,
) -> Result<(), E> {
    match place.ty {
        Type::Handle(_) => visit(place),
        Type::Struct(record) => {
            record.fields.iter().zip(place.parts()).try_for_each(|(field, member)| {
                let tag = field.tagged_by.and_then(|tag| place.parts().nth(tag));
                let live = tag.and_then(|tag| member.parts().nth(member.live_member(tag)?));
                each_handle(live.unwrap_or(member), visit)
            })
        }
        _ => Ok(()),
    }
}

/// The error for a bad handle of this type.
fn invalid(kind: &str) -> ur_result_t {
    match kind {
        "ur_platform_handle_t" => UR_RESULT_ERROR_INVALID_PLATFORM,
        DEVICE => UR_RESULT_ERROR_INVALID_DEVICE,
        "ur_context_handle_t" => UR_RESULT_ERROR_INVALID_CONTEXT,
        "ur_queue_handle_t" => UR_RESULT_ERROR_INVALID_QUEUE,
        "ur_event_handle_t" => UR_RESULT_ERROR_INVALID_EVENT,
        "ur_mem_handle_t" => UR_RESULT_ERROR_INVALID_MEM_OBJECT,
        "ur_sampler_handle_t" => UR_RESULT_ERROR_INVALID_SAMPLER,
        "ur_program_handle_t" => UR_RESULT_ERROR_INVALID_PROGRAM,
        "ur_kernel_handle_t" => UR_RESULT_ERROR_INVALID_KERNEL,
        "ur_exp_command_buffer_handle_t" => UR_RESULT_ERROR_INVALID_COMMAND_BUFFER_EXP,
        _ => UR_RESULT_ERROR_INVALID_ARGUMENT,
    }
}
