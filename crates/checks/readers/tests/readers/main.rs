//! No input makes a reader panic or hang, and what one accepts can be used.
//!
//! Each test damages good samples, and mends their checksums so that the damage gets past them.
//! `PROPTEST_CASES` and `PROPTEST_RNG_SEED` set how many inputs there are, and which.

mod damage;
mod files;
mod playing;
mod saves;
