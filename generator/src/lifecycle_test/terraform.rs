//! The CLI's commands, with what it printed as the error.

use std::fs;
use std::path::Path;
use std::process::Stdio;

use crate::model::Json;
use crate::terraform::folder::Module;

const PLAN_FILE: &str = "test.tfplan";

pub struct Terraform<'a> {
    pub cli: &'a Path,
    pub module: &'a Module,
    /// Variables to set, or with None to remove.
    pub environment: &'a [(String, Option<String>)],
}

/// A plan that is not empty.
#[derive(Default)]
pub struct Plan {
    /// As a user reads it, so with sensitive values hidden.
    pub text: String,
    /// The `resource_changes` of `show -json`.
    pub changes: Vec<Json>,
}

impl Plan {
    pub fn destroys(&self) -> bool {
        let actions = self.changes.iter().filter_map(|change| change["change"]["actions"].as_array());
        actions.flatten().any(|action| action == "delete")
    }
}

/// An object in state.
pub struct Instance {
    /// Its type, after `data.` for a data source.
    pub ty: String,
    pub address: String,
    pub attributes: Json,
}

impl Terraform<'_> {
    /// The exit status and standard output. Status 2 is a plan's way of saying that it has changes.
    pub fn run(&self, arguments: &[&str]) -> Result<(i32, String), String> {
        let mut command = self.module.command(self.cli).map_err(|failure| failure.to_string())?;
        // Go programs that live this briefly otherwise spend much of their time collecting garbage.
        command.env("TF_INPUT", "0").env("TF_IN_AUTOMATION", "1").env("GOGC", "400");
        command.env("TF_CLI_ARGS", "-no-color").stdin(Stdio::null());
        for (name, value) in self.environment {
            match value {
                Some(value) => command.env(name, value),
                None => command.env_remove(name),
            };
        }
        let output = command.args(arguments).output();
        let output = output.map_err(|error| format!("cannot run {}: {error}", self.cli.display()))?;
        match output.status.code() {
            Some(code) if code == 0 || (code == 2 && arguments[0] == "plan") => {
                Ok((code, String::from_utf8_lossy(&output.stdout).into_owned()))
            }
            _ => Err(format!("`{}` gave an error\n\n{}", arguments[0], String::from_utf8_lossy(&output.stderr).trim())),
        }
    }

    pub fn apply(&self) -> Result<(), String> {
        self.run(&["apply", "-auto-approve"]).map(drop)
    }

    /// Applies the last plan.
    pub fn apply_plan(&self) -> Result<(), String> {
        self.run(&["apply", PLAN_FILE]).map(drop)
    }

    pub fn destroy(&self) -> Result<(), String> {
        self.run(&["destroy", "-auto-approve"]).map(drop)
    }

    /// None if it is empty.
    pub fn plan(&self, options: &[&str]) -> Result<Option<Plan>, String> {
        let (status, text) = self.run(&[&["plan", "-detailed-exitcode", "-out", PLAN_FILE], options].concat())?;
        if status == 0 {
            return Ok(None);
        }
        let shown: Json = self.run(&["show", "-json", PLAN_FILE])?.1.parse().map_err(|error| format!("{error}"))?;
        let actions = text.split_once("the following actions:").map_or(text.as_str(), |(_, actions)| actions);
        let text = actions.split("\nPlan: ").next().unwrap_or_default().trim_matches('\n').to_owned();
        Ok(Some(Plan { text, changes: shown["resource_changes"].as_array().cloned().unwrap_or_default() }))
    }

    pub fn expect_no_change(&self, otherwise: &str) -> Result<(), String> {
        self.plan(&[])?.map_or(Ok(()), |plan| Err(format!("{otherwise}\n\n{}", plan.text)))
    }

    /// Null if there is none.
    pub fn state(&self) -> Result<Json, String> {
        let path = self.module.folder.join("terraform.tfstate");
        let text = fs::read_to_string(&path).unwrap_or_default();
        if text.is_empty() {
            Ok(Json::Null)
        } else {
            text.parse().map_err(|error| format!("{}: {error}", path.display()))
        }
    }

    pub fn instances(&self) -> Result<Vec<Instance>, String> {
        let state = self.state()?;
        let mut found = Vec::new();
        for resource in state["resources"].as_array().into_iter().flatten() {
            let text = |key: &str| resource[key].as_str().unwrap_or_default();
            let ty = format!("{}{}", if text("mode") == "data" { "data." } else { "" }, text("type"));
            for instance in resource["instances"].as_array().into_iter().flatten() {
                let index = instance.get("index_key").map(|key| format!("[{key}]")).unwrap_or_default();
                let address = format!("{ty}.{}{index}", text("name"));
                found.push(Instance { ty: ty.clone(), address, attributes: instance["attributes"].clone() });
            }
        }
        Ok(found)
    }
}
