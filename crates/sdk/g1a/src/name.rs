//! An add-in's two names. Parsing text is strict; reading a header takes whatever is there.

use crate::Error;
use std::str::FromStr;

const FIELD_LENGTH: usize = 8;

/// The name that people see: 1 to 8 printable ASCII characters.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Name(String);

/// The name that the OS uses: `@` and 1 to 7 capital letters.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct InternalName(String);

impl Name {
    /// The name as text.
    pub fn as_str(&self) -> &str {
        &self.0
    }

    pub(crate) fn from_field(field: &[u8]) -> Self {
        Self(text(field))
    }
}

impl InternalName {
    /// The name as text, `@` included.
    pub fn as_str(&self) -> &str {
        &self.0
    }

    pub(crate) fn from_field(field: &[u8]) -> Self {
        Self(text(field))
    }
}

impl FromStr for Name {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        if (1..=FIELD_LENGTH).contains(&name.len()) && name.bytes().all(is_printable) {
            Ok(Self(name.into()))
        } else {
            Err(Error::Name(name.into()))
        }
    }
}

impl FromStr for InternalName {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        let letters = name.strip_prefix('@').unwrap_or_default();
        let capitals = letters.bytes().all(|byte| byte.is_ascii_uppercase());
        if (1..FIELD_LENGTH).contains(&letters.len()) && capitals {
            Ok(Self(name.into()))
        } else {
            Err(Error::InternalName(name.into()))
        }
    }
}

fn is_printable(byte: u8) -> bool {
    (b' '..=b'~').contains(&byte)
}

/// A field up to its first zero, with `?` for the characters that only Casio's encoding has.
fn text(field: &[u8]) -> String {
    field
        .iter()
        .take_while(|&&byte| byte != 0)
        .map(|&byte| if is_printable(byte) { byte.into() } else { '?' })
        .collect()
}
