//! Typed views of a call's arguments and of the memory that they point to.

use std::ffi::c_void;
use std::marker::PhantomData;

use crate::{Field, Function, Type};

/// A call in progress: a function and a pointer to each argument, as in a `ur_*_params_t`.
#[derive(Clone, Copy)]
pub struct Call<'a> {
    pub function: &'static Function,
    arguments: &'a [*mut c_void],
}

/// A parameter and the place of its value.
#[derive(Clone, Copy)]
pub struct Argument<'a> {
    pub param: &'static Field,
    pub value: Place<'a>,
}

/// Readable memory of a known type.
#[derive(Clone, Copy)]
pub struct Place<'a> {
    pub ty: &'static Type,
    address: *const u8,
    memory: PhantomData<&'a ()>,
}

/// Runs `$body` with `$call` describing a call of `$name`. Each parameter becomes a `Cell`, so that
/// the body sees any argument that is [replaced](Call::replace).
#[macro_export]
macro_rules! with_call {
    ($call:ident = $name:ident($($param:ident),*) => $body:expr) => {{
        $(let $param = ::std::cell::Cell::new($param);)*
        let arguments = [$($param.as_ptr().cast()),*];
        let $call = $crate::Call::new(&$crate::functions::$name, &arguments);
        $body
    }};
}

impl<'a> Call<'a> {
    /// # Safety
    /// `arguments` must point to one value for each parameter. Throughout `'a`, each pointer among
    /// or behind those values must be null or readable as declared, and each handle null or alive.
    pub unsafe fn new(function: &'static Function, arguments: &'a [*mut c_void]) -> Self {
        Call { function, arguments }
    }

    pub fn argument(self, index: usize) -> Argument<'a> {
        let param = &self.function.params[index];
        // SAFETY: promised by the caller of `new`.
        Argument { param, value: unsafe { Place::new(param.ty, self.arguments[index].cast()) } }
    }

    pub fn arguments(self) -> impl Iterator<Item = Argument<'a>> {
        (0..self.arguments.len()).map(move |index| self.argument(index))
    }

    /// The value of the parameter with this name.
    pub fn get(self, name: &str) -> Option<Place<'a>> {
        self.arguments().find(|argument| argument.param.name == name).map(|found| found.value)
    }

    /// What an argument points to: each element of an array, the one target of another pointer, or
    /// nothing if it is null or no typed pointer.
    pub fn targets(self, argument: Argument<'a>) -> impl Iterator<Item = Place<'a>> {
        let len = argument.param.len.map_or(1, |len| self.argument(len).value.word());
        argument.value.targets(len)
    }

    /// Makes `call` see `pointer` for the pointer parameter at `place`.
    ///
    /// # Safety
    /// `place` must be an argument of this call and writable, and `pointer` valid for it.
    pub unsafe fn replace<T, R>(
        self,
        place: Place,
        pointer: *mut T,
        call: impl FnOnce() -> R,
    ) -> R {
        let slot = place.address.cast::<*mut T>().cast_mut();
        // SAFETY: promised by the caller.
        let original = unsafe { slot.replace(pointer) };
        let result = call();
        // SAFETY: as above.
        unsafe { slot.write(original) };
        result
    }
}

impl<'a> Place<'a> {
    /// # Safety
    /// Throughout `'a`, `address` must hold a `ty`, and each pointer in or behind it must be null
    /// or readable as declared.
    pub unsafe fn new(ty: &'static Type, address: *const u8) -> Self {
        Place { ty, address, memory: PhantomData }
    }

    /// The value of an integer, enum, pointer or handle, widened with zeroes.
    pub fn word(self) -> usize {
        let mut word = [0; size_of::<usize>()];
        let size = self.ty.size().min(word.len());
        // SAFETY: a place is readable for the size of its type.
        unsafe { self.address.copy_to_nonoverlapping(word.as_mut_ptr(), size) };
        usize::from_le_bytes(word)
    }

    /// The value of a pointer or handle.
    pub fn pointer<T>(self) -> *mut T {
        self.word() as *mut T
    }

    /// The first `len` elements that this points to; none if it is null or no typed pointer.
    pub fn targets(self, len: usize) -> impl Iterator<Item = Place<'a>> {
        let first = match self.ty {
            Type::Pointer(ty) if self.word() != 0 => {
                Some(Place { ty, address: self.pointer(), ..self })
            }
            _ => None,
        };
        first.into_iter().flat_map(move |first| (0..len).map(move |index| first.step(index)))
    }

    /// The members of a struct, the alternatives of a union or the elements of an array.
    pub fn parts(self) -> impl Iterator<Item = Place<'a>> {
        (0..).map_while(move |index| match self.ty {
            Type::Struct(record) | Type::Union(record) => record.fields.get(index).map(|field| {
                Place { ty: field.ty, address: self.address.wrapping_add(field.offset), ..self }
            }),
            Type::Array(ty, len) if index < *len => Some(Place { ty, ..self }.step(index)),
            _ => None,
        })
    }

    /// For a union, the index of the member that `tag` selects.
    pub fn live_member(self, tag: Place) -> Option<usize> {
        let Type::Union(record) = self.ty else { return None };
        record.fields.iter().position(|field| field.tag == Some(tag.word() as u32))
    }

    fn step(self, elements: usize) -> Self {
        Place { address: self.address.wrapping_add(elements * self.ty.size()), ..self }
    }
}

impl Call<'_> {
    /// For a query that succeeded, the type and the bytes of its answer, if it asked for one.
    pub fn answer(&self) -> Option<(ur_abi::ValueType, &[u8])> {
        let value = self.arguments().find(|argument| argument.param.is_info)?.value;
        let value_type = self.arguments().find_map(|argument| match argument.value.ty {
            Type::Enum(_, value_type) => value_type(argument.value.word() as u32),
            _ => None,
        })?;
        let written = self.get("pPropSizeRet")?.targets(1).next().map(Place::word);
        let most = if value_type.is_array { written } else { Some(value_type.element_size) };
        let size = self.get("propSize")?.word().min(most.unwrap_or(usize::MAX));
        // SAFETY: the caller's buffer holds `propSize` bytes.
        let bytes = || unsafe { std::slice::from_raw_parts(value.pointer(), size) };
        (value.word() != 0).then(|| (value_type, bytes()))
    }
}
