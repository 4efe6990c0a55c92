//! A panic, worded for the system's `error`, which takes a format for `printf`.

use core::ffi::CStr;
use core::fmt::{self, Display, Write};
use core::panic::Location;

const CAPACITY: usize = 384;
/// The rest is kept for the file and line.
const MESSAGE_END: usize = 256;

/// Zero past `length`, and so always a C string.
pub struct PanicText {
    bytes: [u8; CAPACITY],
    length: usize,
}

impl PanicText {
    pub const fn new() -> Self {
        Self { bytes: [0; CAPACITY], length: 0 }
    }

    /// Cuts a long message short.
    pub fn describe(&mut self, message: impl Display, place: Option<&Location>) -> &CStr {
        self.bytes.fill(0);
        self.length = 0;
        let is_whole = write!(Escaper { text: self, end: MESSAGE_END }, "panic: {message}").is_ok();
        let mut rest = Escaper { text: self, end: CAPACITY - 1 };
        if !is_whole {
            _ = rest.write_str("...");
        }
        if let Some(place) = place {
            _ = write!(rest, " @ {}:{}", place.file(), place.line());
        }
        CStr::from_bytes_until_nul(&self.bytes).unwrap_or(c"panic")
    }
}

/// Adds whole letters, in the form that `printf` prints as they are, until `end`.
struct Escaper<'a> {
    text: &'a mut PanicText,
    end: usize,
}

impl Write for Escaper<'_> {
    fn write_str(&mut self, words: &str) -> fmt::Result {
        for letter in words.chars() {
            let mut encoded = [0; 4];
            let escaped = match letter {
                '%' => "%%",
                '\0' => "\\0",
                _ => letter.encode_utf8(&mut encoded),
            };
            let PanicText { bytes, length } = self.text;
            let free = bytes.get_mut(*length..self.end).ok_or(fmt::Error)?;
            free.get_mut(..escaped.len()).ok_or(fmt::Error)?.copy_from_slice(escaped.as_bytes());
            *length += escaped.len();
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The text, and the place that it should end with.
    fn described(message: &str) -> (String, String) {
        let place = Location::caller();
        let text = PanicText::new().describe(message, Some(place)).to_str().unwrap().to_owned();
        (text, format!(" @ {}:{}", place.file(), place.line()))
    }

    #[test]
    fn nothing_in_a_message_can_steer_printf_or_end_the_text() {
        let (text, place) = described("100%s\0 på %n");
        assert_eq!(text, format!("panic: 100%%s\\0 på %%n{place}"));
    }

    #[test]
    fn a_long_message_is_cut_between_letters_and_keeps_its_place() {
        for (letter, escaped) in [("%", "%%"), ("å", "å")] {
            let (text, place) = described(&letter.repeat(1000));
            assert_eq!(text, format!("panic: {}...{place}", escaped.repeat(124)));
        }
    }
}
