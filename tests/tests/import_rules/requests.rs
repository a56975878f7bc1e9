use serde_json::json;

use crate::{Draft, describe, draft};

/// A draft in which one call requires a parameter.
fn requiring(call: &str, name: &str, place: &str, schema: &str) -> Draft {
    draft(
        &format!("{call} | parameters: [{{ name: {name}, in: {place}, required: true, schema: {{ {schema} }} }}]"),
        "",
    )
}

const CREATE: &str = "post /things New -> 201 Thing";
const READ: &str = "get /things/{id} -> 200 Thing";

#[test]
fn the_apis_version_is_a_setting() {
    requiring(READ, "api-version", "query", "type: string")
        .has("lifecycle.read.query.api-version", "\"{provider.api_version ?? '2025-01'}\"")
        .has("provider.settings.api_version.type", "string")
        .has("import", "'{id}'");
    let parameter =
        json!([{ "name": "version", "in": "path", "required": true, "schema": { "enum": ["v2beta", "v1"] } }]);
    let mut description = describe("", "");
    for path in ["/things", "/things/{id}"] {
        description["paths"][path]["parameters"] = parameter.clone();
        description["paths"][format!("/{{version}}{path}")] = description["paths"][path].take();
    }
    Draft::of(&description).has("lifecycle.create.post", "\"{provider.api_version ?? 'v1'}/things\"");
}

#[test]
fn a_request_id_is_made_up() {
    requiring(CREATE, "requestId", "query", "type: string").has("lifecycle.create.query.requestId", "'{uuid()}'");
    requiring(CREATE, "Idempotency-Key", "header", "type: string")
        .has("lifecycle.create.headers.Idempotency-Key", "'{uuid()}'");
}

#[test]
fn required_headers_are_constants_settings_or_the_etag() {
    requiring(CREATE, "X-Mode", "header", "enum: ['{a}']").has("lifecycle.create.headers.X-Mode", "'{{a}}'");
    requiring(CREATE, "X-Account", "header", "type: string")
        .has("lifecycle.create.headers.X-Account", "'{provider.account}'");
    requiring("patch /things/{id} New -> 200", "If-Match", "header", "type: string")
        .has("lifecycle.update.etag", "If-Match");
}

#[test]
fn a_query_is_an_address_a_place_or_an_option() {
    requiring(READ, "tenant", "query", "type: string").has("import", "'{id}/{tenant}'");
    requiring(READ, "view", "query", "enum: [BASIC, FULL]").has("lifecycle.read.query.view", "FULL");
    requiring(CREATE, "zone", "query", "type: string").has("fields.zone.immutable", "true").has("import", "'{id}'");
    requiring("delete /things/{id} -> 204", "force", "query", "type: boolean")
        .has("fields.force", "{ type: bool, in: local, default: false }");
}

#[test]
fn options_in_the_body_are_no_part_of_the_object() {
    draft("", "New: { name: string, dry_run: boolean, skip_checks: boolean }")
        .has("fields.dry_run", "~")
        .has("fields.skip_checks.in", "local")
        .has("lifecycle.create.body", "{ skip_checks: '{skip_checks}' }");
}

#[test]
fn media_types_choose_the_format() {
    let patch = |body: &str, media: &str| {
        draft(&format!("patch /things/{{id}} {body} -> 200 | sends: {media}"), "Step: { op: string, path: string }")
    };
    patch("New", "application/merge-patch+json").has("lifecycle.update.format", "merge_patch");
    patch("Step*", "application/json-patch+json")
        .has("lifecycle.update.format", "json_patch")
        .has("fields.size.immutable", "~");
    patch("New", "application/x-www-form-urlencoded").has("lifecycle.update.format", "form");
    patch("New", "application/vnd.acme+json").has("lifecycle.update.headers.Content-Type", "application/vnd.acme+json");
    draft(&format!("{READ} | gets: application/vnd.acme+json"), "")
        .has("lifecycle.headers.Accept", "application/vnd.acme+json");
}

#[test]
fn swaggers_form_parameters_are_a_body() {
    let mut description =
        describe("post /things -> 201 Thing | parameters: [{ name: name, in: formData, type: string }]", "");
    Draft::of(&description).has("lifecycle.create.format", "form");
    description["consumes"] = json!(["multipart/form-data"]);
    assert!(crate::read(&description).offers().1[0].ends_with("a multipart form"));
}

#[test]
fn the_object_is_found_in_lists_and_envelopes() {
    draft("post /things New* -> 201 Thing*", "")
        .has("lifecycle.create", "{ post: things, envelope: '[0]', select: '[0]' }");
    draft("post /things Wrap -> 201 Thing", "Wrap: { spec: New }").has("lifecycle.create.envelope", "spec");
    draft("get /things/{id} -> 200 Wrap", "Wrap: { result: Thing, trace_id: string }")
        .has("lifecycle.read.select", "result");
}

#[test]
fn the_new_id_may_be_in_a_header_or_be_the_reply() {
    draft("post /things New -> 201 | headers: { Location: {} }", "")
        .has("lifecycle.create.set.id", "\"{name(header('Location'))}\"");
    draft("post /things New -> 201 string | gets: text/plain", "").has("lifecycle.create.set.id", "'{reply()}'");
}

#[test]
fn a_put_creates_what_a_post_would_lose() {
    draft("put /things/{id} New -> 200", "Thing: { size: integer, note: string }")
        .has("lifecycle.create.put", "things/{thing_id}");
}

#[test]
fn a_delete_sends_the_body_that_it_requires() {
    draft("delete /things/{id} Sure -> 204", "Sure: { name!: string, note: string }")
        .has("lifecycle.delete.body", "{ name: '{name}' }");
}

#[test]
fn password_grants_and_client_certificates_are_drafted() {
    let mut description = describe("", "");
    description["components"]["securitySchemes"] = json!({
        "user": { "type": "oauth2", "flows": { "password": { "tokenUrl": "https://id.example/token" } } },
        "machine": { "type": "mutualTLS" },
    });
    Draft::of(&description)
        .has("provider.auth.1.oauth2.username", "'{provider.username}'")
        .has("provider.tls.cert", "'{provider.client_certificate}'");
}

#[test]
fn an_api_gateway_that_asks_for_signatures_gets_sigv4() {
    let mut description = describe("", "");
    description["components"]["securitySchemes"] = json!({
        "iam": { "type": "apiKey", "in": "header", "name": "Authorization", "x-amazon-apigateway-authtype": "awsSigv4" },
    });
    Draft::of(&description).has("provider.auth.sigv4.service", "execute-api");
}
