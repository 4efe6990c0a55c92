//! Text of a fixed length, since there is no heap.

/// A short line of capitals. Accented letters take two bytes.
pub type Words = heapless::String<32>;
pub type Sentence = heapless::String<48>;

/// `format!` for these. What does not fit is left off.
macro_rules! text {
    ($($arguments:tt)*) => {{
        let mut text = heapless::String::new();
        let written = core::fmt::Write::write_fmt(&mut text, format_args!($($arguments)*));
        debug_assert!(written.is_ok(), "too long: {text}");
        text
    }};
}
pub(crate) use text;
