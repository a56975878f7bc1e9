//! Bodies that say only what changes: JSON merge patches (RFC 7396) and JSON Patches (RFC 6902).

use crate::{Json, json};

/// Writes null for each member that `old` has and `patch` lacks, since a merge keeps what is only left out.
pub(super) fn null_missing(patch: &mut Json, old: &Json) {
    let Json::Object(members) = patch else { return };
    for (key, was) in old.as_object().into_iter().flatten().filter(|(_, was)| !was.is_null()) {
        null_missing(members.entry(key).or_insert(Json::Null), was);
    }
}

/// The operations of a JSON Patch that do to `live` what the merge patch would.
pub(super) fn operations(patch: &Json, live: &Json) -> Vec<Json> {
    let mut operations = Vec::new();
    compare("", patch, live, &mut operations);
    operations
}

/// Operations that make a JSON Patch fail unless the object has these values.
pub(super) fn tests(expected: &Json) -> Vec<Json> {
    fn leaves(pointer: &str, expected: &Json) -> Vec<Json> {
        match expected {
            Json::Null => Vec::new(),
            Json::Object(members) => members.iter().flat_map(|(key, at)| leaves(&below(pointer, key), at)).collect(),
            value => vec![json!({ "op": "test", "path": pointer, "value": value })],
        }
    }
    leaves("", expected)
}

fn compare(pointer: &str, patch: &Json, live: &Json, operations: &mut Vec<Json>) {
    for (key, wanted) in patch.as_object().into_iter().flatten() {
        let path = below(pointer, key);
        match (wanted, live.get(key)) {
            (Json::Null, None | Some(Json::Null)) => {}
            (Json::Null, Some(_)) => operations.push(json!({ "op": "remove", "path": path })),
            (Json::Object(_), Some(held @ Json::Object(_))) => compare(&path, wanted, held, operations),
            (_, Some(held)) if held == wanted => {}
            (_, held) => {
                let op = if held.is_some() { "replace" } else { "add" };
                operations.push(json!({ "op": op, "path": path, "value": without_nulls(wanted) }));
            }
        }
    }
}

fn below(pointer: &str, key: &str) -> String {
    format!("{pointer}/{}", key.replace('~', "~0").replace('/', "~1"))
}

fn without_nulls(patch: &Json) -> Json {
    let Json::Object(members) = patch else { return patch.clone() };
    members.iter().filter(|(_, value)| !value.is_null()).map(|(key, value)| (key, without_nulls(value))).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_merge_patch_nulls_what_was_removed_at_any_depth() {
        let mut patch = json!({ "a": { "kept": 1 }, "list": [1] });
        null_missing(&mut patch, &json!({ "a": { "kept": 0, "gone": 2 }, "b": { "c": 1 }, "list": [1, 2] }));
        assert_eq!(patch, json!({ "a": { "kept": 1, "gone": null }, "list": [1], "b": null }));
    }

    #[test]
    fn each_operation_fits_the_object_as_it_is() {
        let live = json!({ "size": 1, "same": true, "tags": { "a/b": "x", "~": "y", "theirs": "z" } });
        let patch = json!({
            "size": 2, "same": true, "absent": null, "tags": { "a/b": null, "~": "Y" }, "new": { "a": 1, "b": null },
        });
        let expected = [
            json!({ "op": "replace", "path": "/size", "value": 2 }),
            json!({ "op": "remove", "path": "/tags/a~1b" }),
            json!({ "op": "replace", "path": "/tags/~0", "value": "Y" }),
            json!({ "op": "add", "path": "/new", "value": { "a": 1 } }),
        ];
        assert_eq!(operations(&patch, &live), expected);
    }
}
