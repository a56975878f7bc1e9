//! A second `specform import`, of a description that has changed, into specs that have been edited.

use std::fs;

use serde_json::{Value, json};
use specform::load::{Sources, yaml};
use specform_tests::Project;

const NOTE: &str = "specs/acme/note.yaml";
const PLACE: &str = "specs/acme/types/place.yaml";

/// An API of notes, whose schemas `change` edits.
fn import(project: &Project, change: impl FnOnce(&mut Value)) -> String {
    let (text, place) = (json!({ "type": "string" }), json!({ "$ref": "#/components/schemas/Place" }));
    let mut schemas = json!({
        "Note": { "properties": {
            "title": { "type": "string", "maxLength": 40 }, "colour": { "type": "string", "enum": ["red", "blue"] },
            "legacy": text, "unwanted": text, "home": place, "work": place,
        } },
        "Place": { "properties": { "street": text, "town": text } },
    });
    change(&mut schemas);
    let body = json!({ "content": { "application/json": { "schema": { "$ref": "#/components/schemas/Note" } } } });
    let item = json!({ "put": { "requestBody": body }, "get": { "responses": { "200": body } }, "delete": {} });
    let api = json!({ "openapi": "3.0.0", "paths": { "/notes/{key}": item }, "components": { "schemas": schemas } });
    project.write("api.json", api.to_string());
    let said = project.run(&["import", "api.json", "--provider", "acme", "--resource", "note"]).success();
    specform::pipeline::check(&specs(project)).unwrap();
    said
}

fn newer(schemas: &mut Value) {
    let members = &mut schemas["Note"]["properties"];
    members.as_object_mut().unwrap().shift_remove("legacy");
    members["title"]["maxLength"] = 80.into();
    members["colour"]["enum"] = json!(["red", "blue", "green"]);
    members["pinned"] = json!({ "type": "boolean" });
    schemas["Place"]["properties"]["country"] = json!({ "type": "string" });
}

fn specs(project: &Project) -> Sources {
    Sources::read(&project.path("")).unwrap()
}

fn fields(project: &Project, path: &str) -> Value {
    yaml::read(project.read(path).as_bytes(), usize::MAX).unwrap()["fields"].take()
}

#[track_caller]
fn edit(project: &Project, path: &str, from: &str, to: &str) {
    let text = project.read(path);
    assert!(text.contains(from), "{text}");
    project.write(path, text.replacen(from, to, 1));
}

fn drafted() -> Project {
    let project = Project::new("# file: specs/.keep\n");
    import(&project, |_| {});
    project
}

fn edited() -> Project {
    let project = drafted();
    edit(&project, NOTE, "max_length: 40", "max_length: 30");
    edit(&project, NOTE, "  colour: {", "  # Asked for by the design team.\n  colour: { description: Mine.,");
    edit(&project, PLACE, "  town:", "  # As the post office has it.\n  city:");
    let text: String = project.read(NOTE).split_inclusive('\n').filter(|line| !line.contains("unwanted")).collect();
    project.write(NOTE, format!("\u{feff}{text}").replace('\n', "\r\n"));
    project
}

#[test]
fn an_edited_draft_survives_a_changed_description() {
    let project = edited();
    let said = import(&project, newer);
    assert!(
        said.contains("Conflict at fields.title.max_length: the spec keeps `30`, and the new draft has `80`"),
        "{said}"
    );
    assert!(said.contains("1 conflict:"), "{said}");

    let (note, place) = (fields(&project, NOTE), fields(&project, PLACE));
    let names = |fields: &Value| fields.as_object().unwrap().keys().cloned().collect::<Vec<_>>().join(" ");
    assert_eq!(
        (names(&note), names(&place)),
        ("key title colour home work pinned".into(), "street country city".into())
    );
    assert_eq!(note["title"]["max_length"], 30);
    assert_eq!(
        (&note["colour"]["values"], &note["colour"]["description"]),
        (&json!(["red", "blue", "green"]), &json!("Mine."))
    );
    let text = project.read(NOTE);
    assert!(text.starts_with('\u{feff}') && text.split_inclusive('\n').all(|line| line.ends_with("\r\n")));
    assert!(text.contains("  # Asked for by the design team.\r\n  colour:"));
    assert!(project.read(PLACE).contains("  # As the post office has it.\n  city:"));

    let before = specs(&project).files;
    assert!(!import(&project, newer).contains("onflict"));
    assert_eq!(specs(&project).files, before);
}

#[test]
fn an_unedited_draft_becomes_the_new_draft() {
    let (project, fresh) = (drafted(), Project::new("# file: specs/.keep\n"));
    import(&project, newer);
    import(&fresh, newer);
    assert_eq!(specs(&project).files, specs(&fresh).files);
}

#[test]
fn a_spec_with_no_last_draft_is_left_as_it_is_and_merges_from_then_on() {
    let project = edited();
    fs::remove_dir_all(project.path(".specform")).unwrap();
    let before = specs(&project).files;
    assert!(import(&project, newer).contains("Conflict at fields.pinned: the spec keeps nothing"));
    assert_eq!(specs(&project).files, before);

    import(&project, |schemas| {
        newer(schemas);
        schemas["Note"]["properties"]["rank"] = json!({ "type": "integer" });
    });
    let note = fields(&project, NOTE);
    assert!(note.get("rank").is_some() && note.get("unwanted").is_none() && note["title"]["max_length"] == 30);
}

#[test]
fn a_change_that_clashes_with_an_edit_is_a_conflict() {
    let project = drafted();
    edit(&project, NOTE, "max_length: 40", "max_length: 40, pattern: x");
    let said = import(&project, |schemas| {
        newer(schemas);
        schemas["Note"]["properties"]["title"] = json!({ "type": "integer" });
    });
    assert!(said.contains("Conflict at fields.title:"), "{said}");
    let note = fields(&project, NOTE);
    assert!(note["title"]["type"] == "string" && note.get("pinned").is_some());
}

#[test]
fn a_type_keeps_its_file_while_it_is_used_and_its_edits_afterwards() {
    let project = edited();
    let without = |names: &'static [&str]| {
        move |schemas: &mut Value| {
            schemas["Note"]["properties"].as_object_mut().unwrap().retain(|name, _| !names.contains(&&**name))
        }
    };
    import(&project, without(&["work"]));
    assert!(project.read(PLACE).contains("city:"));
    import(&project, without(&["work", "home"]));
    assert!(project.read(&format!("{PLACE}.unused")).contains("city:"));
}

#[test]
fn a_deleted_spec_is_drafted_again_although_others_need_it() {
    let project = drafted();
    let draft = project.read(NOTE);
    project.write("specs/acme/data/note.yaml", "data_source: note\nfrom: note\n");
    fs::remove_file(project.path(NOTE)).unwrap();
    import(&project, |_| {});
    assert_eq!(project.read(NOTE), draft);
}
