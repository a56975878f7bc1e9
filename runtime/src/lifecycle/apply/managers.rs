//! The entries of an object's `managedFields`, and which of them speak for the user.

use super::view::{Claim, Owners};
use crate::api::path;
use crate::{Json, json};

const LAST_APPLIED: &str = "kubectl.kubernetes.io/last-applied-configuration";
/// The names under which kubectl writes a whole manifest.
const KUBECTL: &[&str] = &["kubectl", "kubectl-client-side-apply", "kubectl-create", "kubectl-replace"];

pub(super) struct Managers<'a> {
    object: &'a Json,
    name: String,
    entries: Vec<(&'a Json, Claim)>,
    has_applied: bool,
}

impl<'a> Managers<'a> {
    /// Until the first apply under `name`, whoever wrote an imported object stands in for the user.
    pub fn of(object: &'a Json, name: String, is_imported: bool) -> Self {
        let all = object["metadata"]["managedFields"].as_array().map_or(&[][..], Vec::as_slice);
        let manager = |entry: &Json| path::text(entry, "manager");
        let is_main = |entry: &&Json| entry["subresource"].is_null();
        let is_ours = |entry: &Json| manager(entry) == name && entry["operation"] == "Apply";
        let has_applied = all.iter().filter(is_main).any(is_ours);
        // Whoever made the object has most likely written more than any controller.
        let largest = all.iter().filter(is_main).max_by_key(|entry| entry["fieldsV1"].to_string().len());
        let largest = largest.filter(|_| !all.iter().any(|entry| KUBECTL.contains(&manager(entry).as_str())));
        let is_author = |entry: &Json| {
            let is_by_hand = manager(entry).starts_with("kubectl") && manager(entry) != "kubectl-rollout";
            // The server names a client that does not apply after its user agent, as it did this provider's PUTs.
            manager(entry).starts_with("terraform-provider-")
                || (is_imported && (is_by_hand || largest.is_some_and(|largest| std::ptr::eq(largest, entry))))
        };
        let claim = |entry: &'a Json| match is_main(&entry) {
            true if is_ours(entry) => Claim::Written,
            true if !has_applied && is_author(entry) && entry["operation"] == "Apply" => Claim::Written,
            // Without a record of what was written, all that the server filled in has to count too.
            true if !has_applied && is_author(entry) && is_imported && !records_manifest(entry) => Claim::Written,
            true if !has_applied && is_author(entry) => Claim::WithDefaults,
            _ => Claim::Foreign,
        };
        let entries = all.iter().map(|entry| (entry, claim(entry))).collect();
        Managers { object, name, entries, has_applied }
    }

    pub fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }

    pub fn includes_client_side_apply(&self) -> bool {
        self.entries.iter().any(|(entry, claim)| *claim != Claim::Foreign && records_manifest(entry))
    }

    pub fn owners(&self) -> Owners<'a> {
        Owners(self.entries.iter().map(|(entry, claim)| (&entry["fieldsV1"], *claim)).collect())
    }

    /// The entries with the authors' made into one of ours. None if there is nothing to hand over.
    pub fn handed_over(&self) -> Option<Vec<Json>> {
        let (authors, others): (Vec<(&Json, Claim)>, Vec<_>) =
            self.entries.iter().copied().partition(|(_, claim)| *claim != Claim::Foreign);
        let version = &authors.first().filter(|_| !self.has_applied)?.0["apiVersion"];
        let mut fields = json!({});
        authors.iter().for_each(|(entry, _)| unite(&mut fields, &entry["fieldsV1"]));
        let version = if version.is_null() { &self.object["apiVersion"] } else { version };
        let ours = json!({
            "manager": self.name, "operation": "Apply", "apiVersion": version, "fieldsType": "FieldsV1", "fieldsV1": fields,
        });
        Some(others.into_iter().map(|(entry, _)| Json::clone(entry)).chain([ours]).collect())
    }
}

fn records_manifest(entry: &Json) -> bool {
    !entry["fieldsV1"]["f:metadata"]["f:annotations"][format!("f:{LAST_APPLIED}")].is_null()
}

fn unite(fields: &mut Json, more: &Json) {
    for (step, below) in more.as_object().into_iter().flatten() {
        if !fields[step].is_object() {
            fields[step] = json!({});
        }
        unite(&mut fields[step], below);
    }
}

/// Takes out the manifest that `kubectl apply` leaves in an annotation, which repeats any secrets.
pub(super) fn take_last_applied(object: &mut Json) -> Json {
    let text = path::take(object, &format!("metadata.annotations['{LAST_APPLIED}']"));
    let mut manifest: Json = text.as_str().and_then(|text| text.parse().ok()).unwrap_or_default();
    for holder in [object, &mut manifest] {
        if holder["metadata"]["annotations"] == json!({}) {
            path::take(holder, "metadata.annotations");
        }
    }
    manifest
}
