//! The calculators that can be emulated.

use strum::{Display, EnumString, VariantNames};

use crate::UnknownName;

/// A family of calculators with the same hardware.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Display, EnumString, VariantNames)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[strum(parse_err_ty = UnknownName, parse_err_fn = UnknownName::among::<Model>)]
pub enum Model {
    /// The fx-9860G and early GII (Graph 75, 85, 95).
    Sh3,
    /// The fx-9860G Slim: an SH3 with its keys wired differently.
    Slim,
    /// The later GII (Graph 75+E, 35+E).
    #[default]
    Sh4,
    /// The fx-9750GIII, fx-9860GIII and Graph 35+E II.
    Giii,
}

impl Model {
    /// Every model, oldest first.
    pub const ALL: [Self; 4] = [Self::Sh3, Self::Slim, Self::Sh4, Self::Giii];

    /// Whether its CPU is an SH3, and not an SH4.
    pub fn is_sh3(self) -> bool {
        matches!(self, Self::Sh3 | Self::Slim)
    }

    /// The CPU's clock.
    pub fn hertz(self) -> u32 {
        match self {
            Self::Sh3 | Self::Slim | Self::Sh4 => 29_491_200,
            Self::Giii => 58_982_400,
        }
    }

    /// The OS's version: major, minor, release. Add-ins take 2.02 and later to mean an SH4.
    pub(crate) fn os_version(self) -> (u8, u8, u16) {
        match self {
            Self::Sh3 => (2, 1, 200),
            Self::Slim => (2, 0, 200),
            Self::Sh4 => (2, 9, 201),
            Self::Giii => (3, 60, 200),
        }
    }
}
