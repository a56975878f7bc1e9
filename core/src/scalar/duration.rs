//! Durations as Go reads and prints them.

use super::{decimal, sign};

const MICROSECOND: u64 = 1000;
const MILLISECOND: u64 = 1000 * MICROSECOND;
const SECOND: u64 = 1000 * MILLISECOND;
const MINUTE: u64 = 60 * SECOND;
const HOUR: u64 = 60 * MINUTE;

/// The nanoseconds in a duration such as `1h30m` or `-1.5s`.
pub fn parse_duration(text: &str) -> Result<i64, String> {
    let invalid = || format!("{text:?} is not a duration: use numbers with h, m, s, ms, us or ns, as in \"1h30m\"");
    let too_long = || format!("{text:?} is too long a duration: the most is about 292 years");
    let (negative, mut rest) = sign(text);
    match rest {
        "0" => return Ok(0),
        "" => return Err(invalid()),
        _ => {}
    }
    let mut total = 0_i128;
    while !rest.is_empty() {
        let (whole, fraction, after) = decimal(rest);
        let unit;
        (unit, rest) = after.split_at(after.find(|c: char| c == '.' || c.is_ascii_digit()).unwrap_or(after.len()));
        let unit = match unit {
            _ if whole.is_empty() && fraction.is_empty() => return Err(invalid()),
            "ns" => 1,
            "us" | "\u{b5}s" | "\u{3bc}s" => MICROSECOND,
            "ms" => MILLISECOND,
            "s" => SECOND,
            "m" => MINUTE,
            "h" => HOUR,
            _ => return Err(invalid()),
        };
        let whole: u64 = if whole.is_empty() { 0 } else { whole.parse().map_err(|_| too_long())? };
        total += i128::from(whole) * i128::from(unit) + i128::from(share(fraction, unit));
        if total > 1 << 63 {
            return Err(too_long());
        }
    }
    i64::try_from(if negative { -total } else { total }).map_err(|_| too_long())
}

/// The nanoseconds in `0.FRACTION` of a unit. Go works this out in floating point, so the same rounding is kept.
fn share(fraction: &str, unit: u64) -> u64 {
    let (mut numerator, mut scale) = (0_i64, 1.0);
    for digit in fraction.bytes() {
        let Some(next) = numerator.checked_mul(10).and_then(|tens| tens.checked_add((digit - b'0').into())) else {
            break;
        };
        (numerator, scale) = (next, scale * 10.0);
    }
    (numerator as f64 * (unit as f64 / scale)) as u64
}

/// The stored spelling: `90s` is `1m30s`, and `0.25s` is `250ms`.
pub fn canonical_duration(text: &str) -> Result<String, String> {
    let signed = parse_duration(text)?;
    let (sign, span) = (if signed < 0 { "-" } else { "" }, signed.unsigned_abs());
    let seconds = in_units(span % MINUTE, SECOND);
    Ok(match span {
        0 => "0s".to_owned(),
        1..MICROSECOND => format!("{sign}{span}ns"),
        MICROSECOND..MILLISECOND => format!("{sign}{}\u{b5}s", in_units(span, MICROSECOND)),
        MILLISECOND..SECOND => format!("{sign}{}ms", in_units(span, MILLISECOND)),
        SECOND..MINUTE => format!("{sign}{seconds}s"),
        MINUTE..HOUR => format!("{sign}{}m{seconds}s", span / MINUTE),
        HOUR.. => format!("{sign}{}h{}m{seconds}s", span / HOUR, span % HOUR / MINUTE),
    })
}

fn in_units(span: u64, unit: u64) -> String {
    let text = format!("{}.{:0width$}", span / unit, span % unit, width = unit.ilog10() as usize);
    text.trim_end_matches('0').trim_end_matches('.').to_owned()
}
