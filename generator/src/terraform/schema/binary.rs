//! Asks a provider's binary for its schema, through the CLI. The provider is started and never configured.

use std::env::consts::EXE_SUFFIX;
use std::fs;
#[cfg(unix)]
use std::os::unix::fs::symlink as link;
use std::path::{Path, absolute};
use std::process::{Command, Stdio};

#[cfg(not(unix))]
use fs::copy as link;

use super::{Schema, printed};
use crate::load::is_provider_name;
use crate::problem::failure::{Context, Failure};
use crate::terraform::find_cli;
use crate::workspace::build::cli_config;

pub fn read(path: &Path) -> Result<Schema, Failure> {
    let binary = absolute(path).cannot("find", path)?;
    let file = binary.file_name().unwrap_or_default().to_string_lossy();
    let stem = file.strip_suffix(EXE_SUFFIX).unwrap_or(&file).strip_prefix("terraform-provider-").unwrap_or_default();
    let mut parts = stem.split('_');
    let name = parts.next().filter(|name| is_provider_name(name)).ok_or_else(|| {
        Failure::Usage(format!("{} is a program, but a provider is named terraform-provider-NAME", path.display()))
    })?;
    let version = parts.next().and_then(|version| version.strip_prefix('v')).map(str::to_owned);

    let printed = print_schema(&binary, name)?;
    let schema = printed::read(&printed, &[]).map_err(|why| format!("{}: {why}", path.display()));
    let installed = installed_as(&binary, name);
    let version = version.or(installed.as_ref().map(|(_, version)| version.clone()));
    Ok(Schema { source: installed.map(|(source, _)| source), version, ..schema.map_err(Failure::Finding)? })
}

/// The source address and version in a path such as `HOST/NAMESPACE/NAME/VERSION/PLATFORM/FILE`.
fn installed_as(binary: &Path, name: &str) -> Option<(String, String)> {
    let parts: Vec<&str> = binary.iter().map(|part| part.to_str()).collect::<Option<_>>()?;
    let [.., host, namespace, folder, version, _, _] = parts[..] else { return None };
    let fits = folder == name && host.contains('.') && version.starts_with(|first: char| first.is_ascii_digit());
    fits.then(|| (format!("{host}/{namespace}/{name}"), version.to_owned()))
}

fn print_schema(binary: &Path, name: &str) -> Result<Vec<u8>, Failure> {
    let cli = find_cli().ok_or_else(|| {
        Failure::usage("reading a provider's schema needs terraform or tofu on the PATH, and neither is there")
    })?;
    let scratch = tempfile::tempdir().cannot("create", "a temporary folder")?;
    let (folder, source) = (scratch.path(), format!("specform.invalid/original/{name}"));
    let required =
        format!("terraform {{\n  required_providers {{\n    {name} = {{ source = \"{source}\" }}\n  }}\n}}\n");
    // A folder of its own, since the CLI would choose among several versions side by side.
    link(binary, folder.join(format!("terraform-provider-{name}{EXE_SUFFIX}")))
        .and_then(|_| fs::write(folder.join("main.tf"), required))
        .and_then(|()| fs::write(folder.join("cli.tfrc"), cli_config([(source.as_str(), folder)])))
        .cannot("write in", folder)?;

    let mut command = Command::new(absolute(&cli).cannot("find", &cli)?);
    command.args(["providers", "schema", "-json", "-no-color"]).current_dir(folder).stdin(Stdio::null());
    command.env("TF_CLI_CONFIG_FILE", folder.join("cli.tfrc")).env("CHECKPOINT_DISABLE", "1");
    for variable in ["TF_CLI_ARGS", "TF_DATA_DIR", "TF_WORKSPACE", "TF_REATTACH_PROVIDERS"] {
        command.env_remove(variable);
    }
    let output = command.output().cannot("run", &cli)?;
    if !output.status.success() {
        let said = String::from_utf8_lossy(&output.stderr);
        return Err(Failure::Finding(format!("{} served no schema:\n\n{}", binary.display(), said.trim())));
    }
    Ok(output.stdout)
}
