//! Rules that are hard to bring about on the real server of `tests/kubernetes/`.

use super::managers::{Managers, take_last_applied};
use super::{conditions, secret, view};
use crate::{Json, json};

fn entry(manager: &str, operation: &str, spec: Json) -> Json {
    json!({ "manager": manager, "operation": operation, "apiVersion": "v1", "fieldsV1": { "f:spec": spec } })
}

fn own_spec(spec: Json, entries: &[Json], written: Json, is_imported: bool) -> Json {
    let object = json!({ "metadata": { "managedFields": entries }, "spec": spec });
    let managers = Managers::of(&object, "us".to_owned(), is_imported);
    view::own_part(&object, &json!({ "spec": written }), &managers.owners())["spec"].take()
}

#[test]
fn a_field_that_state_has_lost_shows_while_it_is_ours() {
    let entries =
        [entry("us", "Apply", json!({ "f:a": {}, "f:b": {} })), entry("them", "Update", json!({ "f:c": {} }))];
    let shown = own_spec(json!({ "a": 1, "b": 2, "c": 3, "default": 4 }), &entries, json!({ "a": 1 }), false);
    assert_eq!(shown, json!({ "a": 1, "b": 2 }));
}

#[test]
fn a_part_of_a_key_does_not_match_another_writers_element() {
    let owning = |protocol: &str| json!({ "f:ports": { format!(r#"k:{{"port":53,"protocol":"{protocol}"}}"#): { ".": {}, "f:port": {} } } });
    let entries = [entry("us", "Apply", owning("TCP")), entry("them", "Apply", owning("UDP"))];
    let live = json!({ "ports": [{ "port": 53, "protocol": "UDP" }, { "port": 53, "protocol": "TCP" }] });
    let written = json!({ "ports": [{ "port": 53 }] });
    assert_eq!(own_spec(live, &entries, written.clone(), false), written);
}

#[test]
fn an_atomic_list_shows_additions_only_once_another_has_taken_it() {
    let (live, written) = (json!({ "l": [{ "a": 1, "b": 2 }, { "a": 3 }] }), json!({ "l": [{ "a": 1 }] }));
    let shown =
        |manager| own_spec(live.clone(), &[entry(manager, "Apply", json!({ "f:l": {} }))], written.clone(), false);
    assert_eq!((shown("us"), shown("them")), (written.clone(), live.clone()));
}

#[test]
fn an_import_takes_the_largest_writer_for_the_author_unless_kubectl_wrote() {
    let (small, large) = (json!({ "f:a": {} }), json!({ "f:b": {}, "f:c": {} }));
    let shown = |author| {
        let entries = [entry(author, "Update", small.clone()), entry("other", "Update", large.clone())];
        own_spec(json!({ "a": 1, "b": 2, "c": 3 }), &entries, Json::Null, true)
    };
    assert_eq!((shown("controller"), shown("kubectl-create")), (json!({ "b": 2, "c": 3 }), json!({ "a": 1 })));
}

#[test]
fn nothing_is_handed_over_from_an_object_that_was_not_imported() {
    let object = json!({ "metadata": { "managedFields": [entry("kubectl", "Apply", json!({ "f:a": {} }))] } });
    let manager =
        |is_imported| Some(Managers::of(&object, "us".to_owned(), is_imported).handed_over()?[0]["manager"].clone());
    assert_eq!((manager(false), manager(true)), (None, Some(json!("us"))));
}

#[test]
fn kubectls_copy_of_the_manifest_is_taken_out() {
    let annotations = json!({ "kubectl.kubernetes.io/last-applied-configuration": r#"{"data":{"a":"b"}}"# });
    let mut object = json!({ "metadata": { "name": "a", "annotations": annotations } });
    assert_eq!(take_last_applied(&mut object), json!({ "data": { "a": "b" } }));
    assert_eq!(object, json!({ "metadata": { "name": "a" } }));
}

#[test]
fn plain_secrets_travel_as_data_and_come_back() {
    let written =
        json!({ "apiVersion": "v1", "kind": "Secret", "stringData": { "a": "one" }, "data": { "b": "dHdv" } });
    let mut object = written.clone();
    let plain = secret::encode(&mut object);
    assert_eq!((&object["data"], &object["stringData"]), (&json!({ "b": "dHdv", "a": "b25l" }), &Json::Null));
    secret::decode(&mut object, &plain);
    assert_eq!(object, written);
}

#[test]
fn a_condition_counts_only_at_the_current_generation() {
    let object = |status: Json| json!({ "metadata": { "generation": 2 }, "status": status });
    let ready = |more: Json| json!([{ "type": "Ready", "status": "True", "observedGeneration": more }]);
    let is_met = |status, wanted| conditions::unmet(&object(status), wanted).is_none();
    assert!(is_met(json!({ "conditions": ready(json!(2)), "observedGeneration": 1 }), "ready"));
    assert!(is_met(json!({ "conditions": ready(Json::Null) }), "Ready=true"));
    assert!(!is_met(json!({ "conditions": ready(json!(1)), "observedGeneration": 2 }), "Ready"));
    assert!(!is_met(json!({ "conditions": ready(Json::Null), "observedGeneration": 1 }), "Ready"));
    assert!(!is_met(json!({ "conditions": ready(json!(2)) }), "Ready=False"));
    assert!(!is_met(Json::Null, "Ready"));
}
