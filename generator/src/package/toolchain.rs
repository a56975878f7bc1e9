//! What this machine can compile for, and the commands that install the rest.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::problem::failure::Failure;

/// It brings zig, which is the C compiler, linker and C library for all of the usual targets.
pub const INSTALL_ZIG: &str = "pip install cargo-zigbuild";

pub struct Toolchain {
    /// This machine's own target.
    pub(super) host: String,
    pub(super) sysroot: PathBuf,
    pub(super) has_zig: bool,
    pub(super) has_apple_sdk: bool,
}

impl Toolchain {
    pub fn find() -> Result<Toolchain, Failure> {
        let mut rustc = Command::new(env::var_os("RUSTC").unwrap_or("rustc".into()));
        let output = rustc.args(["--print", "host-tuple", "--print", "sysroot"]).output().map_err(|error| {
            Failure::Finding(format!("cannot run rustc: {error}; building a provider needs Rust and a C compiler"))
        })?;
        let printed = String::from_utf8_lossy(&output.stdout);
        let [host, sysroot] = printed.lines().collect::<Vec<_>>()[..] else {
            return Err(Failure::Finding(format!("rustc failed: {}", String::from_utf8_lossy(&output.stderr).trim())));
        };
        let zig = Command::new("cargo-zigbuild").args(["zig", "cc", "--", "--version"]).output();
        Ok(Toolchain {
            host: host.to_owned(),
            sysroot: sysroot.into(),
            has_zig: zig.is_ok_and(|output| output.status.success()),
            has_apple_sdk: is_apple(host) || env::var_os("SDKROOT").is_some_and(|folder| Path::new(&folder).is_dir()),
        })
    }

    /// Whether zig is the way to compile for a target. Any other is left to cargo's own configuration.
    pub(super) fn wants_zig(&self, triple: &str) -> bool {
        let is_foreign_apple = is_apple(triple) && !is_apple(&self.host);
        triple != self.host && (triple.contains("-linux-musl") || triple.ends_with("-windows-gnu") || is_foreign_apple)
    }

    pub(super) fn has_library(&self, triple: &str) -> bool {
        self.sysroot.join("lib/rustlib").join(triple).join("lib").is_dir()
    }

    /// The commands that would make this machine ready for the targets, a line for each. Empty if it is.
    pub(super) fn missing(&self, triples: &[&str]) -> String {
        let libraries: Vec<&str> = triples.iter().copied().filter(|triple| !self.has_library(triple)).collect();
        let lacks_zig = !self.has_zig && triples.iter().any(|triple| self.wants_zig(triple));
        let lacks_sdk = !self.has_apple_sdk && triples.iter().copied().any(is_apple);
        let sdk = specform_core::shell::export("SDKROOT", "/path/to/MacOSX.sdk");
        let commands = [
            (!libraries.is_empty()).then(|| format!("rustup target add {}", libraries.join(" "))),
            lacks_zig.then(|| INSTALL_ZIG.to_owned()),
            lacks_sdk.then(|| format!("{sdk}  # a copy of `xcrun --show-sdk-path` from a Mac; or package on one")),
        ];
        commands.into_iter().flatten().map(|command| format!("\n  {command}")).collect()
    }
}

fn is_apple(triple: &str) -> bool {
    triple.ends_with("-apple-darwin")
}
