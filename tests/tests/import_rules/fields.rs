use crate::{Draft, draft};

/// A draft in which every call has the member `a`.
fn with_member(member: &str) -> Draft {
    draft(
        "patch /things/{id} New -> 200",
        &format!("New: {{ size: integer, a: {member} }}\nThing: {{ id: output, size: integer, a: {member} }}"),
    )
}

fn with_text(keywords: &str) -> Draft {
    with_member(&format!("{{ type: string, {keywords} }}"))
}

#[test]
fn keywords_say_when_a_member_is_written() {
    for keywords in ["x-ms-mutability: [create, read]", "x-immutable: true", "x-field-behavior: [IMMUTABLE]"] {
        with_text(keywords).has("fields.a.immutable", "true");
    }
    with_text("x-mutability: [create, update]").has("fields.a.returned", "false");
    with_text("x-mutability: [read]").has("fields.a.output", "true");
}

#[test]
fn keywords_count_beside_a_reference_and_on_an_inherited_member() {
    with_member("{ allOf: [{ type: string }, { readOnly: true }] }").has("fields.a.output", "true");
    let schemas = "Base: { a: string }\nNew: { allOf: [{ $ref: '#/components/schemas/Base' }, { properties: { a: { x-secret: true } } }] }";
    draft("", schemas).has("fields.a.sensitive", "true");
}

#[test]
fn secrets_may_come_back_masked() {
    for keywords in ["format: password", "acme_secret: true", "x-sensitive: true"] {
        with_text(keywords).has("fields.a.sensitive", "true").has("fields.a.masked_as", "'***'");
    }
    with_member("{ type: object, description: Secrets in it are masked. }").has("fields.a.masked_as", "'***'");
    with_text("x-case-sensitive: true").has("fields.a.sensitive", "~");
}

#[test]
fn a_removed_field_goes_back_to_its_default() {
    with_member("{ type: integer, default: 3 }").has("fields.a", "{ type: int, default: 3 }");
    with_member("{ type: integer, default: 0, minimum: 1 }").has("fields.a.computed", "true");
    draft("", "New: { size: { type: integer, default: 3 } }").has("fields.size.default", "~");
}

#[test]
fn nullable_members_and_lists_are_cleared() {
    for member in [
        "{ type: string, nullable: true }",
        "{ type: [string, 'null'] }",
        "{ anyOf: [{ type: string }, { type: 'null' }] }",
    ] {
        with_member(member).has("fields.a", "{ type: string, if_removed: null, read_if: set(old.a) }");
    }
    with_member("string*").has("fields.a", "{ type: list<string>, read_if: set(old.a) }");
    with_text("nullable: true, description: One is chosen if it is left out.").has("fields.a.computed", "true");
}

#[test]
fn an_id_is_read_from_the_object_that_it_refers_to() {
    let schemas = "New: { owner_id: string, tag_ids: string* }\nThing: { id: output, owner: { id: string }, tags: Tag* }\nTag: { id: string }";
    draft("", schemas)
        .has("fields.owner_id.api", "{ send: owner_id, read: owner.id }")
        .has("fields.tag_ids.api.read", "tags[].id");
}

#[test]
fn numbers_in_text_may_be_spelt_in_other_ways() {
    with_text("format: decimal").has("fields.a.equivalent", "decimal");
    with_member("{ type: object, additionalProperties: { oneOf: [{ type: string }, { type: number }] } }")
        .has("fields.a.type", "map<string>");
}
