//! Log lines for the CLI, which reads them as JSON from stderr. Secrets are masked.
//!
//! Pass `format_args!(…)`: a message is formatted only if `TF_LOG` or `TF_LOG_PROVIDER` asks for its level.

use std::fmt::Display;
use std::io::Write;
use std::sync::LazyLock;
use std::time::SystemTime;

use crate::{json, secrets};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Level {
    Trace,
    Debug,
    Info,
    Warn,
    Off,
}

static THRESHOLD: LazyLock<Level> = LazyLock::new(|| {
    let setting = |name| std::env::var(name).ok().filter(|text| !text.is_empty());
    setting("TF_LOG_PROVIDER").or_else(|| setting("TF_LOG")).map_or(Level::Off, |text| Level::parse(&text))
});

impl Level {
    fn parse(text: &str) -> Level {
        match text.to_ascii_lowercase().as_str() {
            "off" | "error" => Level::Off,
            "warn" => Level::Warn,
            "info" => Level::Info,
            "debug" => Level::Debug,
            // As in the CLI, `JSON` and any other word mean everything.
            _ => Level::Trace,
        }
    }
}

pub fn trace(message: impl Display) {
    write(Level::Trace, &message);
}

pub fn debug(message: impl Display) {
    write(Level::Debug, &message);
}

pub fn info(message: impl Display) {
    write(Level::Info, &message);
}

pub fn warn(message: impl Display) {
    write(Level::Warn, &message);
}

/// Passes on a line of another provider's log, which has a level of its own.
#[cfg(feature = "original")]
pub(crate) fn relay(line: &str) {
    static IS_WANTED: LazyLock<bool> =
        LazyLock::new(|| ["TF_LOG", "TF_LOG_PROVIDER"].iter().any(|name| std::env::var_os(name).is_some()));
    if *IS_WANTED {
        let _ = std::io::stderr().write_all(format!("{}\n", secrets::redact(line)).as_bytes());
    }
}

fn write(level: Level, message: &dyn Display) {
    if level >= *THRESHOLD {
        // A closed stderr is no reason to abandon an apply.
        let _ = std::io::stderr().write_all(line(level, message, SystemTime::now()).as_bytes());
    }
}

fn line(level: Level, message: &dyn Display, time: SystemTime) -> String {
    let entry = json!({
        "@level": format!("{level:?}").to_ascii_lowercase(),
        "@message": secrets::redact(&message.to_string()),
        // The CLI accepts exactly six fraction digits.
        "@timestamp": humantime::format_rfc3339_micros(time).to_string(),
    });
    format!("{entry}\n")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_is_redacted_json_with_six_fraction_digits() {
        secrets::remember("logged-token");
        let expected =
            r#"{"@level":"warn","@message":"a\n(sensitive value)","@timestamp":"1970-01-01T00:00:00.000000Z"}"#;
        assert_eq!(line(Level::Warn, &"a\nlogged-token", SystemTime::UNIX_EPOCH), format!("{expected}\n"));
    }

    #[test]
    fn levels_are_read_as_the_cli_reads_them() {
        let levels = ["DEBUG", "info", "JSON", "1", "OFF"].map(Level::parse);
        assert_eq!(levels, [Level::Debug, Level::Info, Level::Trace, Level::Trace, Level::Off]);
    }
}
