//! Terraform or OpenTofu in a temporary folder, able to reach nothing but loopback.

mod plan;
mod running;

use std::collections::BTreeMap;
use std::env::{self, consts::EXE_SUFFIX};
use std::ffi::OsString;
use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

pub use plan::Plan;
pub use running::Running;
use serde_json::Value;
use tempfile::TempDir;

use crate::{Output, fixture_provider, provider};

/// The discard port, on which nothing listens.
const DEAD_PROXY: &str = "http://127.0.0.1:9";
const PASSED_THROUGH: &[&str] = &["PATH", "TF_LOG", "TF_LOG_PATH", "TF_LOG_PROVIDER", "RUST_BACKTRACE"];

/// The program that `SPECFORM_CLI` names, or else `terraform` or `tofu` on PATH. With none, a test can only be
/// skipped, which this says past the harness's capture; under CI it is a failure.
pub fn cli() -> Option<&'static Path> {
    static CLI: LazyLock<Option<PathBuf>> = LazyLock::new(|| match env::var("SPECFORM_CLI") {
        Ok(name) => Some(find(&name).unwrap_or_else(|| panic!("SPECFORM_CLI is `{name}`, which is no program"))),
        Err(_) => find("terraform").or_else(|| find("tofu")),
    });
    if CLI.is_none() {
        assert!(env::var_os("CI").is_none(), "neither terraform nor tofu is on PATH, and CI must run every test");
        say_skipped("terraform or tofu on PATH");
    }
    CLI.as_deref()
}

fn say_skipped(need: &str) {
    let test = std::thread::current().name().unwrap_or("a test").to_owned();
    let _ = writeln!(std::io::stderr(), "SKIPPED, NOT TESTED: {test} needs {need}");
}

fn find(name: &str) -> Option<PathBuf> {
    let folders = env::var_os("PATH").unwrap_or_default();
    env::split_paths(&folders).map(|folder| folder.join(format!("{name}{EXE_SUFFIX}"))).find(|path| path.is_file())
}

/// A root module that uses one provider binary, with no `init`. Each way to make one gives `None` without a CLI.
pub struct Terraform {
    cli: &'static Path,
    folder: TempDir,
    environment: BTreeMap<String, OsString>,
}

impl Terraform {
    /// With a provider in `specs/`.
    pub fn shipped(name: &str) -> Option<Self> {
        cli().and_then(|_| Self::new(&provider(name)))
    }

    /// With a provider in `tests/fixtures/specs/`.
    pub fn fixture(name: &str) -> Option<Self> {
        cli().and_then(|_| Self::new(&fixture_provider(name)))
    }

    /// With a binary named `terraform-provider-NAME`, as `specform/NAME`.
    pub fn new(binary: &Path) -> Option<Self> {
        let mut terraform = Terraform { cli: cli()?, folder: TempDir::new().unwrap(), environment: BTreeMap::new() };
        terraform
            .environment
            .extend(PASSED_THROUGH.iter().filter_map(|name| Some((name.to_string(), env::var_os(name)?))));
        let (home, config) = (terraform.path(""), terraform.path("cli.tfrc"));
        terraform.env("HOME", home).env("TF_CLI_CONFIG_FILE", config);
        terraform.env("CHECKPOINT_DISABLE", "1").env("TF_INPUT", "0").env("TF_IN_AUTOMATION", "1");
        // Short-lived Go programs otherwise spend much of their time collecting garbage.
        terraform.env("GOGC", "400");
        for (name, value) in
            [("HTTP_PROXY", DEAD_PROXY), ("HTTPS_PROXY", DEAD_PROXY), ("NO_PROXY", "127.0.0.1,localhost")]
        {
            terraform.env(name, value).env(&name.to_lowercase(), value);
        }
        // Credential libraries ask a metadata server without going through the proxy.
        terraform.env("AWS_EC2_METADATA_DISABLED", "true").env("GCE_METADATA_HOST", "127.0.0.1:9");
        terraform.use_provider(binary);
        Some(terraform)
    }

    /// Runs this binary from now on, as after an upgrade.
    pub fn use_provider(&self, binary: &Path) {
        let name = binary.file_stem().unwrap().to_str().unwrap().strip_prefix("terraform-provider-").unwrap();
        let source = format!("specform/{name}");
        self.write("cli.tfrc", &specform::build::cli_config([(source.as_str(), binary.parent().unwrap())]));
        let required =
            format!("terraform {{\n  required_providers {{\n    {name} = {{ source = \"{source}\" }}\n  }}\n}}\n");
        self.write("versions.tf", &required);
    }

    /// Sets a variable for the CLI and the provider.
    pub fn env(&mut self, name: &str, value: impl Into<OsString>) -> &mut Self {
        self.environment.insert(name.to_owned(), value.into());
        self
    }

    pub fn path(&self, file: &str) -> PathBuf {
        self.folder.path().join(file)
    }

    /// Writes a file of the module, such as `provider.tf` or `terraform.tfstate`.
    pub fn write(&self, file: &str, text: &str) -> &Self {
        fs::create_dir_all(self.path(file).parent().unwrap()).unwrap();
        fs::write(self.path(file), text).unwrap();
        self
    }

    /// Replaces `main.tf`.
    pub fn config(&self, text: &str) -> &Self {
        self.write("main.tf", text)
    }

    /// Starts any command. The first argument is its name.
    pub fn spawn(&self, arguments: &[&str]) -> Running {
        let mut command = Command::new(self.cli);
        command.args(arguments).arg("-no-color").current_dir(self.folder.path());
        command.env_clear().envs(&self.environment);
        Running::start(command)
    }

    pub fn run(&self, arguments: &[&str]) -> Output {
        self.spawn(arguments).wait()
    }

    /// Whether the CLI is of this release or a later one. If not, says that the test is skipped.
    pub fn is_at_least(&self, major: u32, minor: u32) -> bool {
        let about: Value = serde_json::from_str(&self.run(&["version", "-json"]).success()).unwrap();
        let numbers = about["terraform_version"].as_str().unwrap().split('.').take(2);
        let is_recent = numbers.map(|number| number.parse::<u32>().unwrap()).ge([major, minor]);
        if !is_recent {
            say_skipped(&format!("a CLI of {major}.{minor} or later"));
        }
        is_recent
    }

    /// Applies, and returns the [words](Output::words) printed, warnings among them.
    #[track_caller]
    pub fn apply(&self) -> String {
        self.expect(&["apply", "-auto-approve"], 0)
    }

    /// The words of an apply that must fail.
    #[track_caller]
    pub fn apply_error(&self) -> String {
        self.expect(&["apply", "-auto-approve"], 1)
    }

    /// The words of a plan that must fail.
    #[track_caller]
    pub fn plan_error(&self) -> String {
        self.expect(&["plan"], 1)
    }

    #[track_caller]
    pub fn plan(&self) -> Plan {
        let text = self.run(&["plan", "-out=saved.plan"]).success();
        Plan { json: self.json(&["show", "-json", "saved.plan"]), text }
    }

    #[track_caller]
    pub fn assert_empty_plan(&self) {
        self.expect(&["plan", "-detailed-exitcode"], 0);
    }

    #[track_caller]
    pub fn import(&self, address: &str, id: &str) {
        self.expect(&["import", address, id], 0);
    }

    /// Drops a resource from state and leaves its object.
    #[track_caller]
    pub fn forget(&self, address: &str) {
        self.expect(&["state", "rm", address], 0);
    }

    #[track_caller]
    pub fn destroy(&self) -> String {
        self.expect(&["destroy", "-auto-approve"], 0)
    }

    /// The state file; null if there is none.
    pub fn state(&self) -> Value {
        let text = fs::read_to_string(self.path("terraform.tfstate")).unwrap_or_default();
        if text.is_empty() { Value::Null } else { serde_json::from_str(&text).unwrap() }
    }

    /// The stored attributes of `TYPE.NAME` or `data.TYPE.NAME`; null if it is not in state.
    pub fn attributes(&self, address: &str) -> Value {
        let is_it = |resource: &&Value| {
            let prefix = if resource["mode"] == "data" { "data." } else { "" };
            address == format!("{prefix}{}.{}", resource["type"].as_str().unwrap(), resource["name"].as_str().unwrap())
        };
        let state = self.state();
        let resource = state["resources"].as_array().into_iter().flatten().find(is_it);
        resource.map_or(Value::Null, |resource| resource["instances"][0]["attributes"].clone())
    }

    /// The values of the module's outputs, by name.
    pub fn outputs(&self) -> Value {
        let state = self.state();
        state["outputs"]
            .as_object()
            .into_iter()
            .flatten()
            .map(|(name, output)| (name, output["value"].clone()))
            .collect()
    }

    /// The provider's schema, as `providers schema -json` gives it.
    #[track_caller]
    pub fn schema(&self) -> Value {
        let all = self.json(&["providers", "schema", "-json"]);
        all["provider_schemas"].as_object().unwrap().values().next().unwrap().clone()
    }

    #[track_caller]
    fn json(&self, arguments: &[&str]) -> Value {
        serde_json::from_str(&self.run(arguments).success()).unwrap()
    }

    #[track_caller]
    fn expect(&self, arguments: &[&str], code: i32) -> String {
        let output = self.run(arguments);
        assert_eq!(output.code, Some(code), "the exit status of `{}`{output}", arguments.join(" "));
        output.words()
    }
}
