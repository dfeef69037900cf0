//! Data that a tool added to the end of a built add-in.

/// The bytes of the add-in's file after its linked image, starting at a multiple of four.
///
/// Anyone can edit a file: check them before use. They are empty on gint, which maps only the
/// linked image on SH3, and on the host.
pub fn appended() -> &'static [u8] {
    core::cfg_select! {
        all(target_os = "none", not(feature = "gint")) => { crate::runtime::os::appended() }
        _ => { &[] }
    }
}
