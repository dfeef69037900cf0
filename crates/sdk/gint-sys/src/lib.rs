//! Bindings to gint, generated at build time from the installed headers.
//!
//! gint is found through `fxsdk path`, or in the folder that `GINT_PREFIX` names. The names are
//! gint's, and so is their documentation; those that start with `shim_` are in `c/shims.h`. The
//! crate is empty unless its `gint` feature is on and the target is the calculator.

#![no_std]
#![cfg(all(feature = "gint", target_os = "none"))]
#![allow(missing_docs, nonstandard_style, unsafe_code, unsafe_op_in_unsafe_fn)]
#![allow(
    unnecessary_transmutes,
    clippy::all,
    clippy::undocumented_unsafe_blocks
)]

include!(concat!(env!("OUT_DIR"), "/bindings.rs"));
