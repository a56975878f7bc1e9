//! What the registries call an operating system and a processor.

use std::env::consts::{ARCH, OS};
use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Platform {
    system: &'static str,
    processor: &'static str,
}

impl Platform {
    /// For a Rust target such as `aarch64-apple-darwin`, or else this machine.
    pub fn of(target: Option<&str>) -> Result<Platform, String> {
        let host = format!("{ARCH}-{OS}");
        let target = target.unwrap_or(&host);
        let parts: Vec<&str> = target.split('-').collect();
        let processor = match parts[0] {
            "x86_64" => Some("amd64"),
            "aarch64" => Some("arm64"),
            "x86" | "i586" | "i686" => Some("386"),
            "s390x" => Some("s390x"),
            "powerpc64le" => Some("ppc64le"),
            "riscv64" | "riscv64gc" => Some("riscv64"),
            other => (other == "arm" || other.starts_with("armv")).then_some("arm"),
        };
        let system = parts.iter().find_map(|part| match *part {
            "macos" => Some("darwin"),
            part => {
                ["linux", "darwin", "windows", "freebsd", "openbsd", "solaris"].into_iter().find(|name| *name == part)
            }
        });
        let platform = system.zip(processor).map(|(system, processor)| Platform { system, processor });
        platform.ok_or_else(|| {
            format!(
                "`{target}` is not a Rust target that Terraform runs on; name one such as `aarch64-unknown-linux-musl`"
            )
        })
    }

    pub fn executable_suffix(self) -> &'static str {
        if self.system == "windows" { ".exe" } else { "" }
    }
}

impl fmt::Display for Platform {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}_{}", self.system, self.processor)
    }
}
