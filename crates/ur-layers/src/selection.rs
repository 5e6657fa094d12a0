//! The names of the layers, and which imply which.

use std::ops::BitOr;

/// A set of layers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Selection(u8);

const NAMES: [(&str, Selection); 6] = [
    ("UR_LAYER_PARAMETER_VALIDATION", Selection::PARAMETERS),
    ("UR_LAYER_BOUNDS_CHECKING", Selection::BOUNDS),
    ("UR_LAYER_LEAK_CHECKING", Selection::LEAKS),
    ("UR_LAYER_LIFETIME_VALIDATION", Selection::LIFETIMES),
    ("UR_LAYER_FULL_VALIDATION", Selection(Selection::BOUNDS.0 | Selection::LIFETIMES.0)),
    (ur_trace::LAYER, Selection::TRACING),
];

impl Selection {
    pub(crate) const PARAMETERS: Self = Self(1);
    pub(crate) const BOUNDS: Self = Self(2 | Self::PARAMETERS.0);
    pub(crate) const LEAKS: Self = Self(4);
    pub(crate) const LIFETIMES: Self = Self(8 | Self::LEAKS.0);
    pub(crate) const TRACING: Self = Self(16);

    /// The name of every layer.
    pub fn known_names() -> [&'static str; 6] {
        NAMES.map(|(name, _)| name)
    }

    /// The layer with this name and those that it needs. The error lists the known names.
    pub fn named(text: &str) -> Result<Self, String> {
        let found = NAMES.iter().find(|(name, _)| ur_trace::names_layer(text, name));
        let unknown =
            || format!("unknown layer {text:?}; the layers are {}", Self::known_names().join(", "));
        found.map(|(_, layers)| *layers).ok_or_else(unknown)
    }

    /// The layers that `UR_ENABLE_LAYERS` lists.
    pub fn from_env() -> Result<Self, String> {
        let names = ur_trace::layers_in_env().map_err(|error| error.to_string())?;
        let layers =
            names.iter().try_fold(Self::default(), |all, name| Ok(all | Self::named(name)?));
        layers.map_err(|cause: String| format!("UR_ENABLE_LAYERS: {cause}"))
    }

    pub fn contains(self, layers: Self) -> bool {
        self.0 & layers.0 == layers.0
    }
}

impl BitOr for Selection {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}
