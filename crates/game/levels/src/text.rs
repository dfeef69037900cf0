//! Turns a text file's bytes into text.

/// Decodes UTF-8, or UTF-16 with its byte order mark, and ends every line with `\n`.
///
/// A byte that means nothing in the file's encoding becomes U+FFFD, so that the reader of the text
/// can point at it.
pub fn decode_text(bytes: &[u8]) -> String {
    let (text, ..) = encoding_rs::UTF_8.decode(bytes);
    text.replace("\r\n", "\n").replace('\r', "\n")
}
