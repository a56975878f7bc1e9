//! A folder in which Terraform or OpenTofu runs a built provider, with no `init`.

use std::ffi::OsStr;
use std::fs::{self, File};
use std::path::{Path, PathBuf, absolute};
use std::process::Command;

use specform_core::original;

use crate::mock::Mock;
use crate::model::{Json, Provider};
use crate::problem::failure::{Context, Failure};
use crate::workspace::build;

pub struct Module {
    pub folder: PathBuf,
    /// Variables that would give the provider the user's own settings.
    hidden: Vec<String>,
    /// The mock, as the proxy for all other hosts.
    proxy: Option<String>,
    /// The variable that turns the original off. Its endpoints are not the mock's, and it would use real credentials.
    original: Option<String>,
    _lock: File,
}

impl Module {
    /// Takes over a folder, which keeps its state but loses its configuration.
    pub fn open(folder: &Path, provider: &Provider, binaries: &Path) -> Result<Self, Failure> {
        fs::create_dir_all(folder).cannot("create", folder)?;
        let (folder, binaries) = (
            absolute(folder).cannot("find", folder)?,
            absolute(build::folder_of(provider, binaries)).cannot("find", binaries)?,
        );
        let lock = File::create(folder.join("specform.lock")).cannot("write in", &folder)?;
        lock.lock().cannot("lock", &folder)?;
        let module = Module { folder, hidden: Vec::new(), proxy: None, original: None, _lock: lock };
        for file in configuration_files(&module.folder)? {
            fs::remove_file(&file).cannot("remove", file)?;
        }
        module.write("cli.tfrc", &build::cli_config([(provider.source.as_str(), binaries.as_path())]))?;
        // As an override, it also works for a configuration that says this itself.
        let required = format!("{} = {{ source = {} }}", provider.name, Json::from(provider.source.as_str()));
        module.write(
            "source_override.tf",
            &format!("terraform {{\n  required_providers {{\n    {required}\n  }}\n}}\n"),
        )?;
        Ok(module)
    }

    /// Points the provider at a mock, whatever the configuration or the environment says.
    pub fn point_at(&mut self, mock: &Mock, provider: &Provider) -> Result<(), Failure> {
        provider.settings.walk(&mut |_, setting| self.hidden.extend(setting.env.iter().cloned()));
        self.original = Some(original::path_variable(provider.registry_type()));
        self.hidden.extend([&provider.name, provider.registry_type()].map(original::hand_back_variable));
        // What an override does not reach, such as a provider block with an alias, must not get to a real API.
        self.proxy = Some(format!("http://{}", mock.address()));
        self.write("mock_override.tf", &mock.provider_block())
    }

    pub fn write(&self, name: &str, contents: &(impl AsRef<[u8]> + ?Sized)) -> Result<(), Failure> {
        fs::write(self.folder.join(name), contents).cannot("write", self.folder.join(name))
    }

    pub fn command(&self, program: impl AsRef<OsStr>) -> Result<Command, Failure> {
        // A relative path must not be taken from the module's folder.
        let program = Path::new(&program);
        let is_path = program.components().count() > 1;
        let mut command =
            Command::new(if is_path { absolute(program).cannot("find", program)? } else { program.into() });
        command.current_dir(&self.folder).env("TF_CLI_CONFIG_FILE", self.folder.join("cli.tfrc"));
        command.env("CHECKPOINT_DISABLE", "1").env_remove("TF_DATA_DIR").env_remove("TF_WORKSPACE");
        for name in &self.hidden {
            command.env_remove(name);
        }
        command.envs(self.original.iter().map(|variable| (variable, original::OFF)));
        if let Some(proxy) = &self.proxy {
            for (name, value) in [("HTTP_PROXY", proxy.as_str()), ("HTTPS_PROXY", proxy), ("NO_PROXY", "127.0.0.1")] {
                command.env(name, value).env(name.to_lowercase(), value);
            }
        }
        Ok(command)
    }
}

/// The files of a folder that the CLI reads by itself.
pub fn configuration_files(folder: &Path) -> Result<Vec<PathBuf>, Failure> {
    let entries = fs::read_dir(folder).and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect());
    let mut files: Vec<PathBuf> = entries.cannot("read", folder)?;
    let endings = [".tf", ".tofu", ".tfvars", ".tf.json", ".tofu.json", ".tfvars.json"];
    files.retain(|file| endings.iter().any(|ending| file.to_string_lossy().ends_with(ending)));
    Ok(files)
}
