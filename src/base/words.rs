//! Text of a fixed length, since there is no heap.

use core::sync::atomic::{AtomicBool, Ordering};

/// A short line of capitals. Accented letters take two bytes.
pub type Words = heapless::String<32>;
pub type Sentence = heapless::String<48>;

static IS_FIT_DEMANDED: AtomicBool = AtomicBool::new(false);

/// From now on, text that does not fit is a panic even in a release build. For tests and tools.
pub fn demand_fitting_text() {
    IS_FIT_DEMANDED.store(true, Ordering::Relaxed);
}

/// False in a player's build, where clipping a word is better than a panic.
pub fn is_fit_demanded() -> bool {
    cfg!(any(test, debug_assertions))
        || cfg!(not(target_os = "none")) && IS_FIT_DEMANDED.load(Ordering::Relaxed)
}

/// `assert!` that some text fits its place.
macro_rules! must_fit {
    ($fits:expr, $($message:tt)*) => {
        if $crate::base::words::is_fit_demanded() {
            assert!($fits, $($message)*);
        }
    };
}
pub(crate) use must_fit;

/// `format!` for fixed-length strings. What does not fit is left off.
macro_rules! text {
    ($($arguments:tt)*) => {{
        let mut text = heapless::String::new();
        let written = core::fmt::Write::write_fmt(&mut text, format_args!($($arguments)*));
        $crate::base::words::must_fit!(written.is_ok(), "too long: {text}");
        text
    }};
}
pub(crate) use text;

/// For the faces that have no small letters. The Unicode tables would be dear for five accents.
pub fn capitals<const N: usize>(words: &str) -> heapless::String<N> {
    let mut text = heapless::String::new();
    for letter in words.chars() {
        let capital = match letter {
            'à'..='ü' => char::from(letter as u8 - 0x20),
            _ => letter.to_ascii_uppercase(),
        };
        let pushed = text.push(capital);
        must_fit!(pushed.is_ok(), "too long: {words}");
    }
    text
}

#[cfg(test)]
mod tests {
    #[test]
    #[should_panic = "too long"]
    fn text_that_overflows_its_string_fails_the_test_that_makes_it() {
        let _: super::Words = text!("{:33}", 0);
    }
}
