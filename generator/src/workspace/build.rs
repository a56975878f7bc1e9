//! Compiles generated providers with cargo.

use std::env::{self, consts::EXE_SUFFIX};
use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf, absolute};
use std::process::{Command, Stdio};

use crate::model::Provider;
use crate::output::libraries::Libraries;
use crate::problem::failure::{Context, Failure};
use crate::spec::Json;
use crate::workspace::{Workspace, cache, lock};
use crate::{emit, output};

#[derive(Clone, Debug, Default)]
pub struct Options {
    /// Compiles without optimisation.
    pub debug: bool,
    /// A target triple to compile for, if not this machine's.
    pub target: Option<String>,
    /// Cargo's target folder, if not `CARGO_TARGET_DIR` or the build cache.
    pub target_dir: Option<PathBuf>,
    /// Shows no progress, only warnings and errors.
    pub quiet: bool,
}

impl Options {
    /// The name of the profile's folder.
    pub(super) fn profile(&self) -> &'static str {
        if self.debug { "debug" } else { "release" }
    }

    /// Adds a line to cargo's progress.
    pub(super) fn show(&self, progress: &str) {
        if !self.quiet {
            let _ = writeln!(anstream::stderr(), "{progress}");
        }
    }
}

/// Compiles the named providers, as they are in `generated/`, and returns their binaries in `destination`. That of
/// `NAME@EDITION` goes in a folder named after the edition.
pub fn providers(
    workspace: &Workspace,
    names: &[&str],
    options: &Options,
    destination: &Path,
) -> Result<Vec<PathBuf>, Failure> {
    providers_by(&["build"], workspace, names, options, destination)
}

/// The same with another command of cargo's that takes the arguments of `build`.
pub(crate) fn providers_by(
    command: &[&str],
    workspace: &Workspace,
    names: &[&str],
    options: &Options,
    destination: &Path,
) -> Result<Vec<PathBuf>, Failure> {
    if names.is_empty() {
        return Ok(Vec::new());
    }
    let target_dir = cache::target_dir(workspace, options)?;
    let generated = absolute(workspace.generated()).cannot("find", workspace.generated())?;

    // In the order of their names, so that two builds cannot wait for each other.
    let mut sorted = names.to_vec();
    sorted.sort_unstable();
    sorted.dedup();
    let claim = |name: &&str| cache::claim(&target_dir, &generated, name, options);
    let _claims: Vec<File> = sorted.iter().map(claim).collect::<Result<_, _>>()?;

    cache::share_libraries(workspace);
    cache::announce_if_cold(&target_dir, options);
    seed_lock(workspace)?;
    let built = compile(command, &generated, names, options, &target_dir)?;
    let install = |name: &&str| {
        let binary =
            built.iter().find(|path| path.file_stem().is_some_and(|stem| *stem == *output::package_name(name)));
        let binary =
            binary.ok_or_else(|| Failure::Finding(format!("cargo built no {}", output::package_name(name))))?;
        let (name, edition) = name.split_once('@').unwrap_or((name, ""));
        link_as(binary, name, &destination.join(edition))
    };
    names.iter().map(install).collect()
}

/// As [`providers`]. A binary whose address does not end in the provider's name also gets the name that the CLI seeks.
pub(crate) fn binaries(
    workspace: &Workspace,
    chosen: &[&Provider],
    options: &Options,
    destination: &Path,
) -> Result<Vec<PathBuf>, Failure> {
    binaries_by(&["build"], workspace, chosen, options, destination)
}

/// Unoptimised [`binaries`] for tests that reach no real API, with no cryptography unless a provider needs it.
pub(crate) fn for_offline_tests(
    workspace: &Workspace,
    chosen: &[&Provider],
    destination: &Path,
) -> Result<Vec<PathBuf>, Failure> {
    let needs_tls = chosen.iter().any(|provider| emit::always_needs_tls(provider));
    let command: &[&str] = if needs_tls { &["build"] } else { &["build", "--no-default-features"] };
    binaries_by(command, workspace, chosen, &Options { debug: true, ..Options::default() }, destination)
}

fn binaries_by(
    command: &[&str],
    workspace: &Workspace,
    chosen: &[&Provider],
    options: &Options,
    destination: &Path,
) -> Result<Vec<PathBuf>, Failure> {
    let labels: Vec<String> = chosen.iter().map(|provider| provider.label()).collect();
    let names: Vec<&str> = labels.iter().map(String::as_str).collect();
    let built = providers_by(command, workspace, &names, options, destination)?;
    for (provider, binary) in
        chosen.iter().zip(&built).filter(|(provider, _)| provider.registry_type() != provider.name)
    {
        link_as(binary, provider.registry_type(), &folder_of(provider, destination))?;
    }
    Ok(built)
}

/// The folder in `destination` that holds a provider's binary.
pub(crate) fn folder_of(provider: &Provider, destination: &Path) -> PathBuf {
    provider.edition.later().map_or_else(|| destination.to_owned(), |edition| destination.join(edition))
}

fn link_as(binary: &Path, name: &str, folder: &Path) -> Result<PathBuf, Failure> {
    let path = folder.join(output::package_name(name)).with_extension(binary.extension().unwrap_or_default());
    // Renamed into place, so a provider that is running keeps its old file.
    // On Windows it is a copy, as a link to a running program would keep cargo from replacing its own.
    let is_linked = |new: &Path| !cfg!(windows) && fs::hard_link(binary, new).is_ok();
    output::replace(&path, |new| if is_linked(new) { Ok(()) } else { fs::copy(binary, new).map(drop) })?;
    Ok(path)
}

/// Gives `generated/` the versions of dependencies that the runtime was tested with, where it has locked no others.
pub fn seed_lock(workspace: &Workspace) -> Result<(), Failure> {
    let tested = workspace.libraries.lock(&workspace.root)?;
    let tested = String::from_utf8_lossy(&tested);
    let path = workspace.generated().join("Cargo.lock");
    let _turn = output::take_turn(&workspace.generated())?;
    let mut own = if path.exists() { fs::read_to_string(&path).cannot("read", &path)? } else { String::new() };
    // Beside the runtime, versions are chosen in the runtime's lock file, and the providers follow it down too.
    if matches!(workspace.libraries, Libraries::InProject) && !lock::is_seeded_from(&own, &tested) {
        own.clear();
    }
    output::replace(&path, |new| fs::write(new, lock::merged(&own, &tested)))
}

/// Writes `dev.tfrc` in `folder`, which makes the CLI use those of the providers that have a binary there.
pub fn write_cli_config(providers: &[Provider], folder: &Path) -> Result<PathBuf, Failure> {
    let folder = absolute(folder).cannot("find", folder)?;
    let mut places: Vec<_> = providers.iter().map(|provider| (provider, folder_of(provider, &folder))).collect();
    places.retain(|(provider, place)| place.join(output::package_name(&provider.name) + EXE_SUFFIX).exists());
    let config = cli_config(places.iter().map(|(provider, place)| (provider.source.as_str(), place.as_path())));
    let path = folder.join("dev.tfrc");
    output::replace(&path, |new| fs::write(new, config))?;
    Ok(path)
}

/// A CLI configuration that takes each registry address from the binary in a folder, with no `init`.
pub fn cli_config<'a>(overrides: impl IntoIterator<Item = (&'a str, &'a Path)>) -> String {
    let line = |(source, folder): (&str, &Path)| {
        format!("    {} = {}\n", Json::from(source), Json::from(folder.to_string_lossy()))
    };
    let lines: String = overrides.into_iter().map(line).collect();
    format!("provider_installation {{\n  dev_overrides {{\n{lines}  }}\n  direct {{}}\n}}\n")
}

/// Runs cargo once, and returns the executables that it made.
fn compile(
    command: &[&str],
    generated: &Path,
    names: &[&str],
    options: &Options,
    target_dir: &Path,
) -> Result<Vec<PathBuf>, Failure> {
    let mut cargo = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
    // With the whole workspace selected, dependencies have the same features whichever providers are built.
    cargo.current_dir(generated).args(command).args(["--workspace", "--message-format=json-render-diagnostics"]);
    cargo.arg("--target-dir").arg(target_dir);
    cargo.args(names.iter().map(|name| format!("--bin={}", output::package_name(name))));
    cargo.args((!options.debug).then_some("--release")).args(options.quiet.then_some("--quiet"));
    cargo.args(options.target.iter().map(|target| format!("--target={target}")));
    // Jitter entropy adds about 30 ms to each start of a provider; the system's generator is used instead.
    cargo.env("AWS_LC_SYS_NO_JITTER_ENTROPY", "1");
    // Under `cargo run` these describe specform, and a build script that watches one would run again.
    for (name, _) in env::vars_os() {
        if ["CARGO_PKG_", "CARGO_MANIFEST_"].iter().any(|prefix| name.to_string_lossy().starts_with(prefix)) {
            cargo.env_remove(name);
        }
    }

    let output = cargo.stderr(Stdio::inherit()).output().map_err(|error| {
        Failure::Finding(format!("cannot run cargo: {error}; building a provider needs Rust and a C compiler"))
    })?;
    if !output.status.success() {
        return Err(Failure::finding("the build failed; cargo's messages are above"));
    }
    let executable = |line| Some(PathBuf::from(serde_json::from_str::<Json>(line).ok()?["executable"].as_str()?));
    Ok(String::from_utf8_lossy(&output.stdout).lines().filter_map(executable).collect())
}
