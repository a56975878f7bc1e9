//! The targets that a release is compiled for, and how.

use std::path::PathBuf;

use super::Platform;
use super::toolchain::{INSTALL_ZIG, Toolchain};
use crate::model::Provider;
use crate::problem::failure::Failure;
use crate::workspace::Workspace;
use crate::workspace::build::{self, Options};

/// The registries' usual platforms. None of these targets needs a library that its system may lack.
const USUAL: [&str; 5] = [
    "x86_64-unknown-linux-musl",
    "aarch64-unknown-linux-musl",
    "x86_64-apple-darwin",
    "aarch64-apple-darwin",
    "x86_64-pc-windows-gnu",
];

/// The targets on a command line.
pub struct Wanted<'a> {
    named: Vec<(&'a str, Platform)>,
    all_platforms: bool,
}

pub struct Target {
    pub platform: Platform,
    /// None for this machine's own.
    triple: Option<String>,
    compiler: Compiler,
}

/// What compiles C and links.
#[derive(Debug, PartialEq)]
enum Compiler {
    Configured,
    Zig,
    /// Zig is not installed, but the user may have set up another.
    InPlaceOfZig,
}

impl<'a> Wanted<'a> {
    pub fn new(triples: &'a [String], all_platforms: bool) -> Result<Self, Failure> {
        let mut named: Vec<(&str, Platform)> = Vec::new();
        for triple in triples {
            let platform = Platform::of(Some(triple)).map_err(Failure::Usage)?;
            if named.iter().any(|(_, earlier)| *earlier == platform) {
                return Err(Failure::Usage(format!("two of the targets are `{platform}` to Terraform; keep one")));
            }
            named.push((triple, platform));
        }
        Ok(Wanted { named, all_platforms })
    }

    /// The targets, and a warning if the binary will not run everywhere. Fails before anything is compiled in vain.
    pub fn targets(&self, tools: &Toolchain) -> Result<(Vec<Target>, Option<String>), Failure> {
        if self.named.is_empty() && !self.all_platforms {
            return for_this_machine(tools).map(|(target, warning)| (vec![target], warning));
        }
        let is_added = |(_, platform): &(&str, Platform)| {
            self.all_platforms && self.named.iter().all(|(_, named)| named != platform)
        };
        let added: Vec<(&str, Platform)> = usual().filter(is_added).collect();
        let all = [&added[..], &self.named[..]].concat();
        let missing = |among: &[(&str, Platform)]| tools.missing(&among.iter().map(|it| it.0).collect::<Vec<_>>());
        if !missing(&added).is_empty() || self.named.iter().any(|(triple, _)| !tools.has_library(triple)) {
            return Err(Failure::Finding(format!("this machine lacks a toolchain; install it with:{}", missing(&all))));
        }
        Ok((all.into_iter().map(|(triple, platform)| Target::new(triple, platform, tools)).collect(), None))
    }
}

fn usual<'a>() -> impl Iterator<Item = (&'a str, Platform)> {
    USUAL.into_iter().filter_map(|triple| Some((triple, Platform::of(Some(triple)).ok()?)))
}

/// The usual target of this machine's platform, or its own if that is all it can compile for.
fn for_this_machine(tools: &Toolchain) -> Result<(Target, Option<String>), Failure> {
    let platform = Platform::of(Some(&tools.host)).map_err(Failure::Usage)?;
    let own = Target { platform, triple: None, compiler: Compiler::Configured };
    let Some((triple, _)) = usual().find(|(triple, usual)| *usual == platform && *triple != tools.host) else {
        return Ok((own, None));
    };
    let missing = tools.missing(&[triple]);
    if missing.is_empty() {
        return Ok((Target::new(triple, platform, tools), None));
    }
    let warning = format!("this package needs a C library like this machine's. For one that needs none, run:{missing}");
    Ok((own, Some(warning)))
}

impl Target {
    fn new(triple: &str, platform: Platform, tools: &Toolchain) -> Target {
        let compiler = match (tools.wants_zig(triple), tools.has_zig) {
            (false, _) => Compiler::Configured,
            (true, true) => Compiler::Zig,
            (true, false) => Compiler::InPlaceOfZig,
        };
        Target { platform, triple: Some(triple.to_owned()), compiler }
    }

    /// Compiles the providers, and returns their binaries.
    pub fn build(&self, workspace: &Workspace, chosen: &[&Provider], debug: bool) -> Result<Vec<PathBuf>, Failure> {
        let options = Options { debug, target: self.triple.clone(), ..Options::default() };
        // Apart from target/providers/, whose binaries must run on this machine.
        let folder = workspace.root.join("target").join("packaging").join(self.platform.to_string());
        let labels: Vec<String> = chosen.iter().map(|provider| provider.label()).collect();
        let names: Vec<&str> = labels.iter().map(String::as_str).collect();
        let command = if self.compiler == Compiler::Zig { "zigbuild" } else { "build" };
        build::providers_by(&[command], workspace, &names, &options, &folder).map_err(|failure| match self.compiler {
            Compiler::InPlaceOfZig => Failure::Finding(format!(
                "{failure}\nIf it lacks a C compiler or linker for {}, install one with:\n  {INSTALL_ZIG}",
                self.platform
            )),
            _ => failure,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const LINUX: &str = "x86_64-unknown-linux-gnu";
    const MAC: &str = "aarch64-apple-darwin";

    /// A line for each target and for the warning, or else the error.
    fn choice(host: &str, libraries: &[&str], has_zig: bool, named: &[&str], all_platforms: bool) -> String {
        let sysroot = tempfile::tempdir().unwrap();
        for triple in libraries.iter().chain([&host]) {
            std::fs::create_dir_all(sysroot.path().join(format!("lib/rustlib/{triple}/lib"))).unwrap();
        }
        let tools =
            Toolchain { host: host.into(), sysroot: sysroot.path().into(), has_zig, has_apple_sdk: host == MAC };
        let named: Vec<String> = named.iter().map(|triple| triple.to_string()).collect();
        let line = |it: Target| format!("{} {} {:?}", it.platform, it.triple.unwrap_or("own".into()), it.compiler);
        match Wanted::new(&named, all_platforms).unwrap().targets(&tools) {
            Ok((targets, warning)) => targets.into_iter().map(line).chain(warning).collect::<Vec<_>>().join("\n"),
            Err(failure) => failure.to_string(),
        }
    }

    #[test]
    fn this_machines_package_is_static_if_it_can_be() {
        assert_eq!(choice(LINUX, &USUAL, true, &[], false), "linux_amd64 x86_64-unknown-linux-musl Zig");
        assert_eq!(choice(MAC, &[], false, &[], false), "darwin_arm64 own Configured");
        let bare = choice(LINUX, &[], false, &[], false);
        assert!(bare.starts_with("linux_amd64 own Configured\nthis package needs a C library"), "{bare}");
        assert!(bare.ends_with(":\n  rustup target add x86_64-unknown-linux-musl\n  pip install cargo-zigbuild"));
    }

    #[test]
    fn a_named_target_adds_to_the_usual_ones_or_takes_the_place_of_one() {
        let named = ["arm-unknown-linux-musleabi", "x86_64-pc-windows-msvc"];
        assert_eq!(
            choice(MAC, &[&USUAL[..], &named[..]].concat(), true, &named, true),
            "linux_amd64 x86_64-unknown-linux-musl Zig\n\
             linux_arm64 aarch64-unknown-linux-musl Zig\n\
             darwin_amd64 x86_64-apple-darwin Configured\n\
             darwin_arm64 aarch64-apple-darwin Configured\n\
             linux_arm arm-unknown-linux-musleabi Zig\n\
             windows_amd64 x86_64-pc-windows-msvc Configured"
        );
    }

    #[test]
    fn only_what_is_missing_is_named() {
        let start = "this machine lacks a toolchain; install it with:\n  ";
        assert_eq!(choice(MAC, &USUAL[..4], true, &[], true), format!("{start}rustup target add {}", USUAL[4]));
        assert_eq!(choice(MAC, &USUAL, false, &[], true), format!("{start}pip install cargo-zigbuild"));
        assert!(choice(LINUX, &USUAL, true, &[], true).starts_with(&format!("{start}export SDKROOT=")));
        assert_eq!(
            choice(LINUX, &[], false, &[USUAL[1]], false),
            format!("{start}rustup target add {}\n  pip install cargo-zigbuild", USUAL[1])
        );
    }

    #[test]
    fn a_named_target_may_have_a_compiler_of_the_users() {
        assert_eq!(
            choice(LINUX, &USUAL, false, &[USUAL[4]], false),
            "windows_amd64 x86_64-pc-windows-gnu InPlaceOfZig"
        );
    }
}
