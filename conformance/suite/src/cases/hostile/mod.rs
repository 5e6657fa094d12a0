//! Calls every entry point with plausible arguments, then with each of them spoiled in turn.
//!
//! No call may crash or hang. A null or an unknown value must also get the specified error.

mod arguments;
mod samples;

use ur_reflect::{Field, Function, Type};

use super::prelude::*;
use arguments::{Arguments, Slot};
use samples::Samples;

pub const PREFIX: &str = "hostile::";

#[derive(Clone, Copy, Debug, PartialEq)]
enum Spoil {
    Null,
    Number(usize),
    UnknownEnum,
    UnknownFlag,
    WrongType,
    WrongAdapter,
    UnknownChain,
    CyclicChain,
}

/// Sizes that no memory has, so that a callee can refuse them without knowing the caller's.
const HUGE: [usize; 3] = [usize::MAX, usize::MAX - 63, 1 << 63];

fn spoils(slot: &Slot) -> Vec<Spoil> {
    match slot.ty {
        _ if slot.field.name == "pNext" => vec![Spoil::UnknownChain, Spoil::CyclicChain],
        // A count that is too large makes an array that does not exist, which C cannot detect.
        Type::Unsigned(_) if slot.is_count => vec![Spoil::Number(0)],
        // Nothing is wrong with a launch that would take centuries.
        Type::Unsigned(_) if slot.field.name.contains("GlobalWorkSize") => vec![Spoil::Number(0)],
        Type::Unsigned(8) => [0].into_iter().chain(HUGE).map(Spoil::Number).collect(),
        Type::Unsigned(_) | Type::Signed => {
            [0, u32::MAX as usize, 1 << 31].map(Spoil::Number).into()
        }
        Type::Enum(..) => vec![Spoil::UnknownEnum],
        Type::Flags(_) => vec![Spoil::UnknownFlag],
        Type::Handle(_) => vec![Spoil::Null, Spoil::WrongType, Spoil::WrongAdapter],
        Type::Pointer(_) | Type::Text | Type::Address if !is_native(slot.field) => {
            vec![Spoil::Null]
        }
        _ => vec![],
    }
}

/// Whether a parameter is a driver's handle, which is an integer that may be 0.
fn is_native(field: &Field) -> bool {
    matches!(field.ty, Type::Address) && field.name.starts_with('h')
}

/// The error that the specification prescribes for a spoiled parameter.
fn prescribed(slot: &Slot, spoil: Spoil) -> Option<ur_result_t> {
    match (spoil, slot.ty) {
        _ if !slot.is_parameter => None,
        (Spoil::UnknownEnum | Spoil::UnknownFlag, _) => Some(UR_RESULT_ERROR_INVALID_ENUMERATION),
        _ if slot.field.optional => None,
        (Spoil::Null, Type::Handle(_)) => Some(UR_RESULT_ERROR_INVALID_NULL_HANDLE),
        (Spoil::Null, _) => Some(UR_RESULT_ERROR_INVALID_NULL_POINTER),
        _ => None,
    }
}

pub fn sweep(t: &Fixture, function: &'static Function) -> Outcome {
    // Some calls leave their mark on a context.
    let own = t.fresh()?;
    let foreign = if_available(t.foreign_device())?
        .map(|device| Fixture::new(&t.job, &[device]))
        .transpose()?;

    let new_samples = |t| Samples::new(t, function.name);

    let samples = new_samples(&own);
    let arguments = Arguments::new(function, &samples)?;
    let slots: Vec<_> = arguments.slots.iter().map(spoils).collect();
    eprintln!("plausible arguments");
    let first = arguments.call();
    drop(arguments);
    samples.finish();
    // A test of the feature itself fails if the device claims it.
    let is_refused = |code| code == UR_RESULT_ERROR_UNSUPPORTED_FEATURE;
    let end = if first.is_err_and(|error| is_refused(error.code)) {
        first.or_unsupported()
    } else {
        Ok(())
    };

    for (index, spoil) in
        slots.iter().enumerate().flat_map(|(index, all)| all.iter().map(move |one| (index, *one)))
    {
        let (samples, foreign) = (new_samples(&own), foreign.as_ref().map(new_samples));
        let mut arguments = Arguments::new(function, &samples)?;
        let slot = arguments.slots[index].clone();
        let word = match (spoil, slot.ty) {
            (Spoil::Null, _) => 0,
            (Spoil::Number(number), _) => number,
            (Spoil::UnknownEnum, _) => 0x7fff_fff0,
            (Spoil::UnknownFlag, _) => 1 << 30,
            (Spoil::UnknownChain, _) => arguments.chain(false),
            (Spoil::CyclicChain, _) => arguments.chain(true),
            (Spoil::WrongType, Type::Handle("ur_queue_handle_t")) => own.context.raw() as usize,
            (Spoil::WrongType, _) => own.queue.raw() as usize,
            (_, Type::Handle(name)) => {
                match foreign.as_ref().map(|other| other.handle(name, slot.field)) {
                    // With one handle, this would be a sound call on the other adapter.
                    Some(Ok(handle)) if arguments.handle_count() > 1 => handle,
                    _ => continue,
                }
            }
            _ => continue,
        };
        slot.write(word);
        let what = format!("{spoil:?} for {}", slot.path);
        // The last line that a crashed process printed names the call.
        eprintln!("{what}");
        let (result, must_fail) =
            (arguments.call(), slot.is_parameter && spoil == Spoil::WrongType);
        match (result.map_err(|error| error.code), prescribed(&slot, spoil)) {
            (Err(code), _) if is_refused(code) && end.is_err() => {}
            (got, Some(want)) if got != Err(want) => {
                fault(format_args!("{what} gives {got:?}, not {want}"))
            }
            (Ok(()), _) if must_fail => fault(format_args!("{what} is accepted")),
            _ => {}
        }
        drop(arguments);
        samples.finish();
        foreign.inspect(Samples::finish);
    }
    // The device has come through.
    assert_eq!(own.queue.read_buffer::<u32>(&own.buffer(&[7u32])?)?, [7]);
    end
}
