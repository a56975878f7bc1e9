use super::{block, provider, resource};
use crate::codec::parse_msgpack;
use crate::engine::Engine;
use crate::protocol::calls::Calls;
use crate::protocol::messages::{self as wire, DynamicValue, RawState};
use crate::protocol::{identity, private, report};
use crate::schema::{Block, Extras, Field, Identity, Provider, Resource, Style, Type, Upgrade, UpgradeStep};
use crate::{Json, Value, json};

static LOGIN: Block = block(&[Field::optional("pin", Type::String).write_only("pin")]);

static SERVER: Resource = Resource {
    version: 2,
    upgrades: &[Upgrade { from: 0, steps: &[UpgradeStep::Move { from: "title", to: "name" }] }],
    renamed_from: &["acme_host"],
    identity: &[Identity { field: "name", required: true }, Identity { field: "zone", required: false }],
    ..resource(&block(&[
        Field::required("name", Type::String),
        Field::computed("zone", Type::String),
        Field::optional("login", Type::Object(&LOGIN)),
    ]))
};

static PROVIDER: Provider = provider(Style::Blocks, &block(&[]), &[&SERVER]);

fn calls() -> Calls {
    Calls { engine: Engine::new(&PROVIDER, tokio::runtime::Handle::current()), extras: Extras::NONE }
}

fn dynamic(value: Json) -> Option<DynamicValue> {
    Some(DynamicValue { json: value.to_string().into(), msgpack: Vec::new() })
}

fn raw(value: Json) -> Option<RawState> {
    Some(RawState { json: value.to_string().into(), ..RawState::default() })
}

fn json_of(value: Option<DynamicValue>) -> Json {
    parse_msgpack(&value.unwrap().msgpack).unwrap().to_json()
}

#[tokio::test]
async fn a_move_upgrades_the_state_and_drops_foreign_private_data() {
    let from = |source: &str| {
        calls().move_state(wire::MoveRequest {
            source_type_name: source.into(),
            source_version: 0,
            source_state: raw(json!({"title": "web"})),
            type_name: SERVER.name.into(),
            private: br#"{"schema_version":"0"}"#.into(),
        })
    };
    for source in ["acme_host", "acme_server"] {
        let moved = from(source).unwrap();
        assert_eq!(json_of(moved.state), json!({"name": "web", "zone": null, "login": []}));
        assert_eq!(json_of(moved.identity.unwrap().data), json!({"name": "web", "zone": null}));
        assert_eq!(moved.private, b"");
    }
    assert!(from("acme_disk").unwrap_err().detail.ends_with("only that of `acme_server`, `acme_host`."));
}

#[tokio::test]
async fn an_identity_follows_its_renamed_field() {
    assert_eq!(identity::schema(&SERVER, &Vec::new()).version, 1);
    let request =
        wire::UpgradeRequest { type_name: SERVER.name.into(), version: 0, stored: raw(json!({"title": "a"})) };
    let upgraded = calls().upgrade_identity(request).unwrap().identity.unwrap();
    assert_eq!(json_of(upgraded.data), json!({"name": "a", "zone": null}));
}

#[test]
fn there_is_no_identity_until_it_is_known() {
    let mut state = Value::from(json!({"zone": "a"}));
    assert_eq!(identity::of(&SERVER, &state, Vec::new), None);
    state.set("name", Value::Unknown);
    assert_eq!(identity::of(&SERVER, &state, Vec::new), None);
    assert_eq!(identity::of(&SERVER, &Value::Null, Vec::new), None);
}

#[tokio::test]
async fn a_destroy_plan_keeps_private_data() {
    let (type_name, prior) = (SERVER.name.into(), dynamic(json!({"name": "web"})));
    let request = wire::PlanRequest { type_name, prior, private: b"kept".into(), ..wire::PlanRequest::default() };
    let plan = calls().plan(request).unwrap();
    assert_eq!((json_of(plan.planned), plan.private), (Json::Null, b"kept".into()));
}

#[tokio::test]
async fn an_apply_that_cannot_start_gives_back_the_prior_state() {
    let request = wire::ApplyRequest {
        type_name: SERVER.name.into(),
        prior: dynamic(json!({"name": "web"})),
        planned: dynamic(json!({"name": {}})),
        private: b"kept".into(),
        ..wire::ApplyRequest::default()
    };
    let applied = calls().apply(request.clone()).unwrap();
    assert_eq!((applied.state, applied.private), (request.prior, request.private));
    assert_eq!(applied.diagnostics[0].summary, "Invalid value");
}

#[tokio::test]
async fn a_write_only_value_needs_a_client_that_knows_of_them() {
    let validate = |allowed| {
        let request = wire::ValidateResourceRequest {
            type_name: SERVER.name.into(),
            config: dynamic(json!({"name": "web", "login": [{"pin": "pin-in-config"}]})),
            capabilities: Some(wire::ClientCapabilities { write_only_attributes_allowed: allowed }),
        };
        calls().validate_resource(request).unwrap().diagnostics
    };
    assert_eq!(validate(true), []);
    assert!(validate(false)[0].detail.starts_with("`login.pin` is write-only"));

    let panicked = report::guard::<()>(|| panic!("saw {}", String::from("pin-in-config"))).unwrap_err();
    assert_eq!(panicked.detail, "This is a bug in the provider: saw (sensitive value)");
}

#[test]
fn only_our_own_private_data_is_opened() {
    assert_eq!(private::open(&private::seal(b"\xff ours")), b"\xff ours");
    for foreign in [&b""[..], b"null", b"[1]", b"\xff", br#"{"schema_version":"1"}"#, br#"{".specform":"!"}"#] {
        assert_eq!(private::open(foreign), b"");
    }
}
