//! Which elements are paired.

use std::sync::atomic::{AtomicUsize, Ordering};

use super::pair;
use crate::schema::{Block, Equivalence, Field, Literal, Type};
use crate::{Json, Value, json};

static RULE: Block = Block {
    fields: &[
        Field::required("label", Type::String).equivalent(&[Equivalence::Case]),
        Field::optional("protocol", Type::String).default(Literal::Text("tcp")),
        Field::optional("size", Type::Int),
        Field::optional("password", Type::String).unread(),
        Field::computed("port", Type::Int),
        Field::output("uid", Type::String),
    ],
    rules: &[],
};
static ELEMENT: Type = Type::Object(&RULE);
const RULES: Field = Field::optional("rules", Type::List(&ELEMENT));

fn partners(field: &Field, news: Json, olds: Json) -> Vec<Option<usize>> {
    let (news, olds) = (Value::from(news), Value::from(olds));
    pair(field, &field.ty, news.items(), olds.items()).into_iter().map(|found| Some(found?.index)).collect()
}

#[test]
fn the_key_decides_however_it_is_spelled_and_whatever_else_is_shared() {
    let olds = json!([{ "label": "a", "size": 1 }, { "label": "b", "size": 2 }]);
    let news = json!([{ "label": "c", "size": 1 }, { "label": "B", "size": 1 }]);
    assert_eq!(partners(&RULES.key("label"), news, olds), [None, Some(1)]);
}

#[test]
fn configured_members_decide_whatever_only_one_side_has() {
    let state = json!([{ "label": "a", "password": "p", "uid": "1" }, { "label": "a", "size": 2, "password": "q" }]);
    let reply = json!([{ "label": "A", "size": 2, "port": 81 }, { "label": "A", "port": 80, "protocol": "tcp" }]);
    assert_eq!(partners(&RULES, reply.clone(), state.clone()), [Some(1), Some(0)]);
    assert_eq!(partners(&RULES, state, reply), [Some(1), Some(0)]);
}

#[test]
fn a_member_that_is_left_out_stands_for_its_default() {
    let olds = json!([{ "label": "a", "protocol": "udp" }, { "label": "a", "protocol": "tcp" }]);
    assert_eq!(partners(&RULES, json!([{ "label": "a" }]), olds), [Some(1)]);
}

#[test]
fn an_element_that_says_less_does_not_take_anothers_partner() {
    let olds = json!([{ "label": "a", "port": 5, "uid": "1" }, { "label": "a", "port": 6, "uid": "2" }]);
    assert_eq!(partners(&RULES, json!([{ "label": "a" }, { "label": "a", "port": 5 }]), olds), [Some(1), Some(0)]);
}

#[test]
fn an_edited_element_is_known_by_its_name_wherever_it_went() {
    let olds = json!([{ "label": "a", "size": 1 }, { "label": "b", "size": 2 }]);
    assert_eq!(partners(&RULES, json!([{ "label": "b", "size": 1 }]), olds), [Some(1)]);
}

#[test]
fn position_counts_only_in_place_and_with_something_in_common() {
    let olds = || json!([{ "label": "a", "size": 1 }, { "label": "b", "size": 1 }]);
    let (a, b, c) = (&olds()[0], &olds()[1], json!({ "label": "c", "size": 1 }));
    assert_eq!(partners(&RULES, json!([a, c]), olds()), [Some(0), Some(1)]);
    assert_eq!(partners(&RULES, json!([b, c]), olds()), [Some(1), None]);
    assert_eq!(partners(&RULES, json!([a, { "label": "c" }]), olds()), [Some(0), None]);
    assert_eq!(partners(&RULES.unordered(), json!([a, c]), olds()), [Some(0), None]);
}

#[test]
fn ten_thousand_elements_are_each_compared_with_few_others() {
    static COMPARED: AtomicUsize = AtomicUsize::new(0);
    static INNER: Block = Block { fields: &[Field::optional("pauses", Type::Set(&Type::Duration))], rules: &[] };
    // Each comparison of two elements comes to `probe` first, and only the nested member tells them apart.
    static OUTER: Block = Block {
        fields: &[
            Field::optional("probe", Type::String)
                .equivalent(&[Equivalence::Hook(|_, _| COMPARED.fetch_add(1, Ordering::Relaxed) < usize::MAX)]),
            Field::computed("inner", Type::Object(&INNER)),
        ],
        rules: &[],
    };
    static ALL: Field = Field::optional("all", Type::Set(&Type::Object(&OUTER)));
    let element = |probe, pause: String| json!({ "probe": probe, "inner": { "pauses": [pause] } });
    let olds: Json = (1..=10_000).map(|minutes| element("old", format!("{}s", minutes * 60))).collect();
    let news: Json = (1..=10_000).rev().map(|minutes| element("new", format!("{minutes}m"))).collect();
    let found = partners(&ALL, news, olds);
    assert!(found.into_iter().eq((0..10_000).rev().map(Some)));
    assert_eq!(COMPARED.load(Ordering::Relaxed), 10_000);
}

#[test]
fn json_is_known_again_when_a_fraction_in_it_comes_back_as_a_double() {
    let documents = Field::optional("documents", Type::Set(&Type::Json));
    let news = json!(["[1.149780946783721446990966796875]"]);
    assert_eq!(partners(&documents, news, json!(["[2]", "[1.1497809467837214]"])), [Some(1)]);
}
