//! The `.g1a` add-in file: a 512-byte header, then the code.
//!
//! ```
//! use g1a::{AddIn, Icon};
//!
//! let code = vec![0x00, 0x0b, 0x00, 0x09]; // rts; nop
//! let file = AddIn::new("Hello".parse()?, "@HELLO".parse()?, Icon::BLANK, code).to_bytes()?;
//! assert_eq!(AddIn::parse(&file)?.name.as_str(), "Hello");
//! # Ok::<(), g1a::Error>(())
//! ```

mod header;
mod icon;
mod name;

pub use icon::Icon;
pub use name::{InternalName, Name};

/// Bytes before the code.
pub const HEADER_SIZE: usize = 0x200;
/// Where the OS maps the file, header included.
pub const LOAD_ADDRESS: u32 = 0x0030_0000;
/// Where the OS starts the add-in: the first byte after the header.
pub const ENTRY_ADDRESS: u32 = LOAD_ADDRESS + HEADER_SIZE as u32;
/// The largest file that every model can run.
pub const MAX_SIZE: usize = 512 * 1024;

/// Why a file is not an add-in, or why one cannot be made.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    /// The file ends before its first instruction.
    #[error("the file has {0} bytes, too few for a 512-byte header and code")]
    TooShort(usize),
    /// The file is over [`MAX_SIZE`].
    #[error("the file has {0} bytes, and an add-in has at most {MAX_SIZE}")]
    TooLong(usize),
    /// The file does not start as Casio's files do.
    #[error("this is not an add-in: the file does not start with Casio's signature")]
    Signature,
    /// A Casio file of another kind.
    #[error("this Casio file is not a .g1a add-in: its type is {0:#04x}")]
    Kind(u8),
    /// The header gives another size than the file's.
    #[error("the header announces {announced} bytes but the file has {actual}")]
    Size {
        /// The size in the header.
        announced: u32,
        /// The size of the file.
        actual: usize,
    },
    /// The two bytes that repeat the size disagree with it.
    #[error("the file is damaged: the header's control bytes do not match its size")]
    Control,
    /// The start of the code is not what the header was made for.
    #[error("the file is damaged: the header's checksum does not match the code")]
    Checksum,
    /// See [`Name`].
    #[error("{0:?} cannot name an add-in: use 1 to 8 ASCII characters")]
    Name(String),
    /// See [`InternalName`].
    #[error("{0:?} cannot be an internal name: use @ and 1 to 7 capital letters")]
    InternalName(String),
}

/// An add-in, taken apart. To rename one or to append data, change a field and write it again.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct AddIn {
    /// What the calculator's lists call it.
    pub name: Name,
    /// What the OS calls it, and the folder of its data in main memory.
    pub internal_name: InternalName,
    /// `MM.mm.pppp`.
    pub version: [u8; 10],
    /// `yyyy.MMdd.hhmm`.
    pub date: [u8; 14],
    /// Its picture in the main menu.
    pub icon: Icon,
    /// Everything after the header, mapped at [`ENTRY_ADDRESS`].
    pub body: Vec<u8>,
}

impl AddIn {
    /// Version 1.0 of an add-in. The date is fixed, so that the same source gives the same bytes.
    pub fn new(name: Name, internal_name: InternalName, icon: Icon, body: Vec<u8>) -> Self {
        Self {
            name,
            internal_name,
            version: *b"01.00.0000",
            date: *b"2026.0101.0000",
            icon,
            body,
        }
    }

    /// Checks a file and takes it apart. eActivity strips, which no game has, are not kept.
    pub fn parse(file: &[u8]) -> Result<Self, Error> {
        header::check(file)?;
        Ok(Self {
            name: Name::from_field(&file[header::NAME]),
            internal_name: InternalName::from_field(&file[header::INTERNAL_NAME]),
            version: header::field(file, header::VERSION),
            date: header::field(file, header::DATE),
            icon: Icon(header::field(file, header::ICON)),
            body: file[HEADER_SIZE..].to_vec(),
        })
    }

    /// The file to copy to a calculator. Fails if the body is empty or too long.
    pub fn to_bytes(&self) -> Result<Vec<u8>, Error> {
        header::check_length(HEADER_SIZE + self.body.len())?;
        let mut file = [&[0; HEADER_SIZE], self.body.as_slice()].concat();
        for (field, bytes) in [
            (header::NAME, self.name.as_str().as_bytes()),
            (
                header::INTERNAL_NAME,
                self.internal_name.as_str().as_bytes(),
            ),
            (header::VERSION, &self.version),
            (header::DATE, &self.date),
            (header::ICON, &self.icon.0),
        ] {
            file[field][..bytes.len()].copy_from_slice(bytes);
        }
        header::sign(&mut file);
        Ok(file)
    }
}
