//! A saved plan.

use serde_json::Value;

pub struct Plan {
    /// As `show -json` gives it.
    pub json: Value,
    /// As a user reads it.
    pub text: String,
}

impl Plan {
    /// A resource's `actions`, `before`, `after`, `after_unknown` and `replace_paths`.
    #[track_caller]
    pub fn change(&self, address: &str) -> &Value {
        let mut changes = self.json["resource_changes"].as_array().into_iter().flatten();
        let Some(found) = changes.find(|change| change["address"] == address) else {
            panic!("the plan says nothing of {address}:\n{}", self.text);
        };
        &found["change"]
    }

    /// What happens to a resource: `no-op`, `create`, `update`, `replace`, `delete` or `read`.
    #[track_caller]
    pub fn action(&self, address: &str) -> &str {
        match self.change(address)["actions"].as_array().unwrap().as_slice() {
            [action] => action.as_str().unwrap(),
            _ => "replace",
        }
    }
}
