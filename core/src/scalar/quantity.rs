//! Resource quantities as Kubernetes reads and prints them.

use super::{decimal, sign};

/// From 10^-9 up, in steps of a thousand.
const DECIMAL_SUFFIXES: [&str; 10] = ["n", "u", "m", "", "k", "M", "G", "T", "P", "E"];
/// From 1024^0 up.
const BINARY_SUFFIXES: [&str; 7] = ["", "Ki", "Mi", "Gi", "Ti", "Pi", "Ei"];
const NANO: i64 = -9;

/// The stored spelling: `0.1` is `100m`, and `2048Mi` is `2Gi`.
pub fn canonical_quantity(text: &str) -> Result<String, String> {
    let written = Written::parse(text).ok_or_else(|| {
        format!(
            "{text:?} is not a quantity: use a number with a suffix such as m, k, M, G, Ki, Mi or Gi, as in \"512Mi\""
        )
    })?;
    Ok(if written.is_kept() { text.to_owned() } else { written.amount().print(written.suffix) })
}

/// Whether both are quantities of the same amount, such as `1Ki` and `1024`.
pub fn same_quantity(left: &str, right: &str) -> bool {
    let amount = |text| Written::parse(text).map(|written| written.amount());
    amount(left).is_some_and(|left| Some(left) == amount(right))
}

#[derive(Clone, Copy)]
enum Suffix {
    /// A power of ten, as a letter.
    Decimal(i64),
    /// A power of ten, as in `e3`.
    Exponent(i64),
    /// A power of 1024.
    Binary(usize),
}

struct Written<'a> {
    negative: bool,
    whole: &'a str,
    fraction: &'a str,
    suffix: Suffix,
}

impl<'a> Written<'a> {
    fn parse(text: &'a str) -> Option<Self> {
        let (negative, rest) = sign(text);
        let (whole, fraction, suffix) = decimal(rest);
        let place = |suffixes: &[&str]| suffixes.iter().position(|known| *known == suffix);
        let suffix = match (place(&DECIMAL_SUFFIXES), place(&BINARY_SUFFIXES)) {
            _ if text.is_empty() => return None,
            (Some(step), _) => Suffix::Decimal(NANO + 3 * step as i64),
            (None, Some(power)) => Suffix::Binary(power),
            (None, None) => Suffix::Exponent(suffix.strip_prefix(['e', 'E'])?.parse::<i32>().ok()?.into()),
        };
        Some(Written { negative, whole: whole.trim_start_matches('0'), fraction, suffix })
    }

    /// Kubernetes keeps the spelling of a short number that looks canonical at a glance, even `+1` or `01`.
    fn is_kept(&self) -> bool {
        let digits = format!("{}{}", self.whole, self.fraction);
        match self.suffix {
            _ if self.whole.is_empty() => false,
            Suffix::Binary(power) => {
                self.fraction.is_empty()
                    && digits.len() + 3 * power <= 14
                    && digits.parse().is_ok_and(|count: u64| !count.is_multiple_of(8))
            }
            Suffix::Decimal(exponent) | Suffix::Exponent(exponent) => {
                let scale = exponent - self.fraction.len() as i64;
                digits.len() <= 18 && scale >= NANO && scale % 3 == 0 && !digits.ends_with("000")
            }
        }
    }

    fn amount(&self) -> Amount {
        let mut digits: Vec<u8> = self.whole.bytes().chain(self.fraction.bytes()).rev().map(|d| d - b'0').collect();
        let mut exponent = -(self.fraction.len() as i64);
        match self.suffix {
            Suffix::Decimal(power) | Suffix::Exponent(power) => exponent += power,
            Suffix::Binary(power) => multiply_add(&mut digits, 1 << (10 * power), 0),
        }
        if exponent < NANO {
            let finer = digits.len().min((NANO - exponent) as usize);
            let round_up = digits.drain(..finer).any(|digit| digit != 0);
            multiply_add(&mut digits, 1, round_up.into());
            exponent = NANO;
        }
        let digits: String = digits.iter().rev().map(|digit| char::from(b'0' + digit)).collect();
        let amount = Amount::new(self.negative, &digits, exponent);
        let most = i64::MAX as u128;
        if matches!(self.suffix, Suffix::Binary(_)) && amount.in_units(NANO).is_none_or(|n| n > most * 1_000_000_000) {
            return Amount::new(self.negative, &most.to_string(), 0);
        }
        amount
    }
}

/// Long multiplication, on digits with the least significant first.
fn multiply_add(digits: &mut Vec<u8>, factor: u128, mut carry: u128) {
    for digit in digits.iter_mut() {
        carry += u128::from(*digit) * factor;
        (*digit, carry) = ((carry % 10) as u8, carry / 10);
    }
    while carry > 0 {
        digits.push((carry % 10) as u8);
        carry /= 10;
    }
}

/// `digits` times ten to the `exponent`, with no zero at either end, so that equal amounts are `==`.
#[derive(Default, PartialEq)]
struct Amount {
    negative: bool,
    digits: String,
    exponent: i64,
}

impl Amount {
    fn new(negative: bool, digits: &str, exponent: i64) -> Self {
        let zeros = digits.len() - digits.trim_end_matches('0').len();
        match digits.trim_matches('0') {
            "" => Amount::default(),
            digits => Amount { negative, digits: digits.to_owned(), exponent: exponent + zeros as i64 },
        }
    }

    /// The size in units of ten to the `unit`, if that is a whole number that fits.
    fn in_units(&self, unit: i64) -> Option<u128> {
        let digits: u128 = if self.digits.is_empty() { 0 } else { self.digits.parse().ok()? };
        digits.checked_mul(10_u128.checked_pow((self.exponent - unit).try_into().ok()?)?)
    }

    /// In the family of `suffix`, with the largest one that leaves a whole number.
    fn print(&self, suffix: Suffix) -> String {
        let sign = if self.negative { "-" } else { "" };
        let scaled =
            |exponent: i64| format!("{sign}{}{}", self.digits, "0".repeat((self.exponent - exponent) as usize));
        let thousands = self.exponent - self.exponent.rem_euclid(3);
        match (suffix, self.in_units(0)) {
            (_, Some(0)) => "0".to_owned(),
            (Suffix::Binary(_), Some(count @ 1024..)) => {
                let power = count.trailing_zeros() as usize / 10;
                format!("{sign}{}{}", count >> (10 * power), BINARY_SUFFIXES[power])
            }
            (Suffix::Exponent(_), _) if thousands != 0 => format!("{}e{thousands}", scaled(thousands)),
            _ => {
                let step = ((thousands - NANO) as usize / 3).min(DECIMAL_SUFFIXES.len() - 1);
                scaled(NANO + 3 * step as i64) + DECIMAL_SUFFIXES[step]
            }
        }
    }
}
