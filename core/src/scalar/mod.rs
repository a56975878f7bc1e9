//! Strings with several spellings of one value, and the spelling that servers store.

mod duration;
mod quantity;

pub use duration::{canonical_duration, parse_duration};
pub use quantity::{canonical_quantity, same_quantity};

/// Splits off an optional sign, and says whether it was a minus.
pub(crate) fn sign(text: &str) -> (bool, &str) {
    (text.starts_with('-'), text.strip_prefix(['-', '+']).unwrap_or(text))
}

/// The digits before a point, those after it, and the rest.
pub(crate) fn decimal(text: &str) -> (&str, &str, &str) {
    fn digits(text: &str) -> (&str, &str) {
        text.split_at(text.bytes().take_while(u8::is_ascii_digit).count())
    }
    let (whole, rest) = digits(text);
    let (fraction, rest) = rest.strip_prefix('.').map_or(("", rest), digits);
    (whole, fraction, rest)
}
