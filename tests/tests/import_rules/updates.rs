use crate::draft;

const NESTED: &str = "
Machine: { flavor: string, image: string }
New: { name!: string, level: string, initial_version: string, machine: Machine }
Thing: { id: output, name: string, level: string, initial_version: string, machine: Machine }";

#[test]
fn a_patch_sends_what_changed_unless_it_requires_more() {
    draft("patch /things/{id} Size -> 200", "Size: { size: integer }").has("lifecycle.update.send", "changed");
    draft("patch /things/{id} New -> 200", "").has("lifecycle.update", "{ patch: 'things/{id}' }");
}

#[test]
fn an_update_may_wrap_and_rename_members() {
    draft("patch /things/{id} Wrap -> 200", "Wrap: { changes: { size: integer } }")
        .has("lifecycle.update.envelope", "changes");
    draft("patch /things/{id} Rename -> 200", "Rename: { new_name: string }").has("fields.name.api.update", "new_name");
    draft("put /things/{id} Command -> 200", "Command: { update: { desiredSize: integer, desiredName: string } }")
        .has("lifecycle.update.0", "{ fields: size, put: 'things/{id}', body: { update.desiredSize: '{size}' } }")
        .has("lifecycle.update.1.fields", "name");
}

#[test]
fn calls_below_the_object_set_fields() {
    for call in [
        "post /things/{id}/resize",
        "post /things/{id}/actions/change_size",
        "post /things/{id}:setSize",
        "put /things/{id}/size",
    ] {
        draft(&format!("{call} Size -> 204"), "Size: { size!: integer, allow_restart: boolean }")
            .has("lifecycle.update.body", "{ size: '{size}' }")
            .has("fields.size.immutable", "~");
    }
    for call in ["post /things/{id}/clone", "put /things/{id}/restore"] {
        draft(&format!("{call} New -> 204"), "").has("lifecycle.update", "~").has("fields.size.immutable", "true");
    }
}

#[test]
fn a_body_may_be_the_field_itself() {
    draft("put /things/{id}/labels map -> 204", "New: { labels: map }\nThing: { id: output, labels: map }")
        .has("lifecycle.update.body", "'{labels}'")
        .has("fields.labels.if_removed", "{}");
}

#[test]
fn a_setter_gets_what_else_it_requires() {
    let schemas = "
Thing: { id: output, name: string, size: integer, fingerprint: output }
Resize: { size!: integer, kind!: [Resize], wipe!: boolean, reason!: string, fingerprint: string }";
    let body = "{ size: '{size}', kind: Resize, wipe: false, fingerprint: '{live.fingerprint}', reason: '{reason}' }";
    draft("post /things/{id}/resize Resize -> 204", schemas)
        .has("lifecycle.update.body", body)
        .has("fields.reason.in", "local");
}

#[test]
fn a_setter_reaches_into_objects() {
    draft("post /things/{id}/resize Resize -> 204", &format!("{NESTED}\nResize: {{ flavorResize: string }}"))
        .has("lifecycle.update.fields", "machine.flavor")
        .has("fields.machine.immutable", "~")
        .has("fields.machine.fields.image.immutable", "true");
}

#[test]
fn a_field_that_a_call_may_change_is_refused_and_not_replaced() {
    let calls = "put /things/{id}/upgrade-service-level -> 204\npost /things/{id}/upgrade Upgrade -> 204";
    draft(calls, &format!("{NESTED}\nUpgrade: {{ master_version: string }}"))
        .has("fields.level.immutable", "refuse")
        .has("fields.initial_version.immutable", "refuse")
        .has("fields.name.immutable", "true");
}

#[test]
fn a_post_to_the_objects_path_upserts_unless_it_conflicts() {
    let upsert = |more: &str| {
        let mut description = crate::describe(&format!("post /things/{{id}} New -> 204 | {more}"), "");
        description["paths"]["/things"].take();
        crate::Draft::of(&description)
    };
    upsert("").has("lifecycle.update.post", "things/{thing_id}");
    upsert("responses: { '409': {} }").has("lifecycle.update", "~");
}

#[test]
fn a_put_to_the_collection_names_the_object_in_its_body() {
    draft("put /things Thing -> 200", "")
        .has("lifecycle.update.put", "things")
        .has("lifecycle.update.body.id", "'{id}'");
    draft("put /things Thing* -> 200", "").has("lifecycle.update", "~");
}

#[test]
fn a_put_keeps_what_the_server_has() {
    draft("put /things/{id} New -> 200", "New: { name: string, size: integer, pin: string }")
        .has("lifecycle.update", "{ put: 'things/{id}', send: merged, omit: id, body: { pin: '{pin}' } }");
}

#[test]
fn a_narrow_or_strict_put_gets_only_its_members() {
    draft("put /things/{id} Size -> 200", "Size: { size: integer }").has("lifecycle.update", "{ put: 'things/{id}' }");
    let strict = "New: { type: object, additionalProperties: false, properties: { name: { type: string }, size: { type: integer } } }";
    draft("put /things/{id} New -> 200", strict).has("lifecycle.update.send", "object");
}

#[test]
fn a_put_changes_what_the_patch_cannot() {
    draft("put /things/{id} New -> 200\npatch /things/{id} Size -> 200", "Size: { size: integer }")
        .has("lifecycle.update.1", "{ fields: name, put: 'things/{id}', send: merged, omit: id }");
}

#[test]
fn children_with_a_resource_of_their_own_are_only_created() {
    let calls = "post /things/{id}/pools Pool -> 201 Pool\nget /things/{id}/pools/{pool_id} -> 200 Pool";
    let schemas = "Pool: { id: output, size: integer }\nNew: { pools: Pool* }\nThing: { id: output, pools: Pool* }";
    draft(calls, schemas).has("fields.pools.immutable", "refuse").has("fields.pools.returned", "false");
}

#[test]
fn what_describes_the_first_child_is_refused() {
    let calls = "post /things/{id}/pools Pool -> 201 Pool\nget /things/{id}/pools/{pool_id} -> 200 Pool";
    let schemas =
        "Machine: { flavor: string }\nPool: { id: output, machine: Machine }\nNew: { pools: Pool*, machine: Machine }";
    draft(calls, schemas).has("fields.machine.immutable", "refuse");
}

#[test]
fn relabelling_does_not_upgrade() {
    let schemas = "New: { labels: map, version: string }\nThing: { id: output, labels: map, version: string }";
    draft("post /things/{id}/upgrade New -> 204", schemas).has("lifecycle.update.fields", "version");
}

#[test]
fn one_path_may_serve_several_actions() {
    draft(
        "post /things/{id}/actions Act -> 201",
        "Act: { type!: [reboot, resize, rename], size: integer, name: string }",
    )
    .has("lifecycle.update.0.body", "{ type: resize, size: '{size}' }")
    .has("lifecycle.update.1.body", "{ type: rename, name: '{name}' }");
}

#[test]
fn a_call_that_matches_no_field_protects_those_that_share_a_word() {
    let schemas = "New: { external_ip: string, size: integer }\nBind: { elastic_ip: string }";
    draft("put /things/{id}/endpoint Bind -> 200", schemas)
        .has("fields.external_ip.immutable", "refuse")
        .has("fields.size.immutable", "true");
}

#[test]
fn a_patch_that_takes_the_key_renames_the_object() {
    let mut description = crate::describe("patch /things/{id} Edit -> 200", "Edit: { name: string }");
    description["paths"]["/things/{name}"] = description["paths"]["/things/{id}"].take();
    crate::Draft::of(&description).has("lifecycle.update.patch", "things/{name}").has("fields.name.immutable", "~");
}

#[test]
fn a_post_named_after_a_field_sets_a_plain_one_and_may_add_to_a_list() {
    let schemas = "New: { size: integer, tags: string* }\nSize: { size: integer }\nTags: { tags: string* }";
    for call in ["post /things/{id}/tags Tags", "post /things/{id}/add_tags Tags", "put /things/{id}/tags/{tag}"] {
        draft(&format!("post /things/{{id}}/size Size -> 200\n{call} -> 200"), schemas)
            .has("lifecycle.update.fields", "size")
            .has("fields.tags.immutable", "refuse");
    }
}
