//! What all C enums, flags, handles and structs have in common.

use std::fmt;

use crate::ur_structure_type_t;

/// A struct that starts with `stype` and `pNext`, and so can be part of a chain.
pub trait Tagged: Copy {
    const STYPE: ur_structure_type_t;
}

/// A C enum: an integer, some of whose values have names.
pub trait CEnum: Copy + Eq + fmt::Debug + fmt::Display + Into<u32> + From<u32> + 'static {
    /// Every named value, in the order of declaration.
    const ALL: &'static [Self];

    /// The C name of this value.
    fn name(self) -> Option<&'static str>;
}

/// The named bits of a flags type.
#[derive(Clone, Copy, Debug)]
pub struct FlagSet(pub &'static [(u32, &'static str)]);

impl FlagSet {
    /// The names of the bits that are set in `flags`.
    pub fn names(self, flags: u32) -> impl Iterator<Item = &'static str> {
        self.0.iter().filter(move |(bit, _)| flags & bit != 0).map(|(_, name)| *name)
    }

    /// Shows `flags` as `A | B`, with any unknown bits in hexadecimal.
    pub fn display(self, flags: u32) -> impl fmt::Display {
        fmt::from_fn(move |f| {
            let mut separator = "";
            for name in self.names(flags) {
                write!(f, "{separator}{name}")?;
                separator = " | ";
            }
            match self.0.iter().fold(flags, |rest, (bit, _)| rest & !bit) {
                _ if flags == 0 => f.write_str("0"),
                0 => Ok(()),
                unknown => write!(f, "{separator}{unknown:#x}"),
            }
        })
    }
}

macro_rules! opaque {
    ($name:ident) => {
        /// What a handle points to. Only its adapter knows the contents.
        #[repr(C)]
        pub struct $name([u8; 0]);
    };
}

macro_rules! c_enum {
    ($name:ident: $($value:ident)*) => {
        // Some values have two names; the first one wins.
        #[allow(unreachable_patterns)]
        impl $name {
            /// Every named value, in the order of declaration.
            pub const ALL: &'static [Self] = &[$($value),*];

            /// Whether the API gives this value a name.
            #[inline]
            pub const fn is_known(self) -> bool {
                matches!(self, $($value)|*)
            }

            /// The C name of this value.
            pub const fn name(self) -> Option<&'static str> {
                match self {
                    $($value => Some(stringify!($value)),)*
                    _ => None,
                }
            }
        }

        impl CEnum for $name {
            const ALL: &'static [Self] = Self::ALL;

            fn name(self) -> Option<&'static str> {
                self.name()
            }
        }

        impl From<u32> for $name {
            fn from(value: u32) -> Self {
                Self(value)
            }
        }

        impl From<$name> for u32 {
            fn from(value: $name) -> u32 {
                value.0
            }
        }

        impl std::fmt::Display for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
                match self.name() {
                    Some(name) => f.pad(name),
                    None => write!(f, "{}({:#x})", stringify!($name), self.0),
                }
            }
        }

        impl std::fmt::Debug for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
                std::fmt::Display::fmt(self, f)
            }
        }
    };
}

macro_rules! c_record {
    ($name:ident $($stype:ident)?) => {
        impl Default for $name {
            /// All zeroes, apart from the right `stype` if there is one.
            #[inline]
            fn default() -> Self {
                // SAFETY: members are integers, floats, raw pointers and records of those.
                let zeroed: Self = unsafe { core::mem::zeroed() };
                $(let zeroed = Self { stype: $stype, ..zeroed };)?
                zeroed
            }
        }

        $(impl Tagged for $name {
            const STYPE: ur_structure_type_t = $stype;
        })?
    };
}
