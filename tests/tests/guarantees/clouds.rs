//! The `sigv4` and `entra` schemes in generated providers.

use std::sync::LazyLock;

use specform::load::Sources;
use specform::mock::{self, Mock, Options};
use specform::model::Project;
use specform::workspace::Workspace;
use specform_tests::{Terraform, built, generated_workspace};

use crate::api::Api;
use crate::assert_has;

static SOURCES: LazyLock<Sources> = LazyLock::new(|| specform_tests::sources(include_str!("clouds.txt")));
static PROJECT: LazyLock<Project> = LazyLock::new(|| specform::project::check(&SOURCES).unwrap());
static WORKSPACE: LazyLock<Workspace> =
    LazyLock::new(|| generated_workspace("clouds", &SOURCES, |workspace| workspace.files(&PROJECT)));

fn on_the_mock(name: &str) -> Option<(Terraform, Mock)> {
    let provider = PROJECT.providers.iter().find(|provider| provider.name == name).unwrap();
    assert!(mock::gaps(provider).iter().all(|gap| !gap.escapes));
    let (terraform, mock) =
        (Terraform::new(&built(&WORKSPACE, &[name])[0])?, Mock::start(provider, &Options::default()));
    terraform.write("provider.tf", &mock.as_ref().unwrap().provider_block());
    Some((terraform, mock.unwrap()))
}

#[test]
fn each_resource_is_signed_for_its_own_region_or_else_the_profiles() {
    let Some(terraform) = Terraform::new(&built(&WORKSPACE, &["signed"])[0]) else { return };
    let api = Api::start();
    terraform
        .write(".aws/config", "[default]\nregion = eu-north-1\naws_access_key_id = id\naws_secret_access_key = dummy");
    terraform.write("provider.tf", &format!("provider \"signed\" {{ endpoint = \"{}\" }}", api.url));
    let note =
        |name: &str, more: &str| format!("resource \"signed_note\" \"{name}\" {{\nname = \"{name}\"\n{more}\n}}\n");
    terraform.config(&(note("a", "") + &note("b", "region = \"sa-east-1\""))).apply();
    assert_eq!(terraform.attributes("signed_note.a")["region"], "eu-north-1");
    for (name, scope) in [("GET /notes/a", "/eu-north-1/notes/"), ("GET /notes/b", "/sa-east-1/notes/")] {
        assert_has(api.sent(name)[0].authorization.as_ref().unwrap(), scope);
    }
}

#[test]
fn a_hook_presigns_a_call_and_asks_who_the_caller_is() {
    let Some((terraform, _mock)) = on_the_mock("signed") else { return };
    terraform.config("data \"signed_link\" \"a\" { region = \"sa-east-1\" }").apply();
    let link = terraform.attributes("data.signed_link.a");
    assert_eq!(link["account"], "123456789012");
    for part in ["/notes?a=b%20c&", "%2Fsa-east-1%2Fnotes%2F", "X-Amz-Expires=60&", "SignedHeaders=host%3Bx-for&"] {
        assert_has(link["url"].as_str().unwrap(), part);
    }
}

#[test]
fn the_mock_is_the_resource_manager_that_its_metadata_names() {
    let Some((terraform, mock)) = on_the_mock("tenant") else { return };
    terraform.config("resource \"tenant_note\" \"a\" { name = \"a\" }").apply();
    let created = mock.requests().into_iter().find(|request| request.method == "POST").unwrap();
    assert_eq!(created.url, "/manager/subscriptions/00000000-0000-0000-0000-000000000001/notes");
    assert_eq!(created.headers["authorization"], "Bearer mock-access-token");
}
