//! The conditions in an object's `status`.

use crate::Json;
use crate::api::path;

/// Says why a condition such as `Ready` or `Paused=False` does not hold for the object as it is now specified.
pub(super) fn unmet(object: &Json, wanted: &str) -> Option<String> {
    let (name, status) = wanted.split_once('=').map_or((wanted.trim(), "True"), |(a, b)| (a.trim(), b.trim()));
    let all = object["status"]["conditions"].as_array().map_or(&[][..], Vec::as_slice);
    let Some(condition) = all.iter().find(|condition| path::text(condition, "type").eq_ignore_ascii_case(name)) else {
        let others: Vec<String> = all.iter().map(|condition| path::text(condition, "type")).collect();
        let others = if others.is_empty() { "it has none".to_owned() } else { format!("it has {}", others.join(", ")) };
        return Some(format!("the condition {name}, which no controller has set; {others}"));
    };
    let [held, reason, message] = ["status", "reason", "message"].map(|key| path::text(condition, key));
    let said: String =
        [reason, message].iter().filter(|text| !text.is_empty()).map(|text| format!(": {text}")).collect();
    let observed = [condition, &object["status"]].iter().find_map(|holder| holder["observedGeneration"].as_i64());
    match observed.zip(object["metadata"]["generation"].as_i64()) {
        Some((observed, current)) if observed < current => {
            Some(format!("the condition {name} at generation {current}; at generation {observed} it was {held}{said}"))
        }
        _ => (!held.eq_ignore_ascii_case(status)).then(|| format!("the condition {name}, which is {held}{said}")),
    }
}
