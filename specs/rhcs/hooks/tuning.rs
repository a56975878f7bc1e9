//! A tuning config's `spec`, which is an object to OCM and JSON or YAML text to users.

use specform_runtime::prelude::*;

use crate::resources::tuning_config::model::TuningConfig;

fn parse(text: &str) -> Result<Json, String> {
    match text.parse::<Json>().or_else(|_| serde_yaml::from_str(text)) {
        Ok(spec) if spec.is_object() => Ok(spec),
        Ok(_) => Err("It must be an object, in JSON or YAML.".to_owned()),
        Err(why) => Err(format!("It is neither JSON nor YAML: {why}.")),
    }
}

pub fn check_spec(text: &str) -> Result<(), String> {
    parse(text).map(drop)
}

pub fn same_spec(configured: &str, stored: &str) -> bool {
    parse(configured).is_ok_and(|spec| parse(stored) == Ok(spec))
}

pub fn send_spec(config: &TuningConfig, api: &mut Outgoing) {
    api.put("spec", &config.spec.as_deref().and_then(|text| parse(text).ok()));
}

pub fn read_spec(config: &mut TuningConfig, api: &Incoming) {
    config.spec = api.json.get("spec").map(|spec| Value::from(spec).to_string());
}
