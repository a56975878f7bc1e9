//! Finds `kops`, and reads what it prints.

use std::env;
use std::path::Path;

use specform_runtime::prelude::*;

/// Without `kops`, only the files could go, and the machines would run on with nothing to manage them.
pub fn require_for_delete(run: &Run) -> Result {
    let program = run.provider("kops_path").text().unwrap_or_default();
    let is_in = |folder: &Path| {
        ["", env::consts::EXE_SUFFIX].iter().any(|suffix| folder.join(program.clone() + suffix).is_file())
    };
    let found = match Path::new(&program).components().count() {
        1 => env::split_paths(&env::var_os("PATH").unwrap_or_default()).any(|folder| is_in(&folder)),
        _ => is_in(Path::new("")),
    };
    if found {
        return Ok(());
    }
    Err(Error::failed(format!(
        "the program `{program}` was not found, and deleting only the files would leave any machines running. Install \
         kOps or, if there are none or they are to stay, set delete_state_only = true in the provider block"
    )))
}

fn stdout(run: &Run) -> String {
    run.reply("stdout").text().unwrap_or_default()
}

/// Reads the report of `kops validate cluster -o json`, which is missing if the cluster cannot be reached.
pub fn read_validation(run: &Run) -> Result {
    let output = stdout(run);
    let report = output.find('{').and_then(|start| output[start..].parse::<Json>().ok());
    let passed = report.is_some_and(|report| Value::from(&report["failures"]).is_zero());
    run.set("is_valid", passed && run.reply("code").is_zero());
    Ok(())
}

/// Reads the table that `kops rolling-update cluster` prints without `--yes`.
pub fn read_outdated_groups(run: &Run) -> Result {
    let outdated = |row: &str| match row.split_whitespace().collect::<Vec<_>>()[..] {
        [name, "NeedsUpdate", ..] => Some(Value::from(name)),
        _ => None,
    };
    let groups: Vec<Value> = stdout(run).lines().filter_map(outdated).collect();
    run.set("needs_update", !groups.is_empty());
    run.set("instance_groups", Value::List(groups));
    Ok(())
}
