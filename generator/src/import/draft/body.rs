//! Fills in what a body requires, besides the fields that its step carries.

use super::lifecycle::Steps;
use super::parameters::{UNIQUE, is_request_id};
use super::slot::Slot;
use crate::import::api::{Kind, Member, ShapeId};
use crate::import::words::{among, ends_in, is_plain, literal, snake};
use crate::spec::Json;
use crate::syntax::ApiPath;

pub type Body = serde_json::Map<String, Json>;

/// A call that needs more arguments of its own than this is too unlike an update to guess at.
const MAX_OPTIONS: usize = 2;
const MAX_DEPTH: usize = 4;

/// Whether a member tells one version of an object from the next.
pub fn is_version_token(key: &str) -> bool {
    ends_in(&snake(key), &["etag", "fingerprint", "revision", "resource_version", "lock_version"])
}

#[derive(Default)]
struct Filling {
    body: Body,
    /// What nothing gives, with its path and a name for it.
    lacking: Vec<(String, String, Member)>,
}

impl Steps<'_> {
    /// The rest of a body that has the paths in `sent`. What only users can give becomes a local field.
    /// Fails with the paths that cannot be given.
    pub(super) fn required(&mut self, shape: Option<ShapeId>, sent: &[String]) -> Result<Body, Vec<String>> {
        let mut filling = Filling::default();
        self.fill(shape, &ApiPath::default(), sent, &mut filling);
        let Filling { mut body, lacking } = filling;
        if lacking.len() > MAX_OPTIONS
            || lacking.iter().any(|(.., member)| !self.calls.api[member.shape].kind.is_scalar())
        {
            return Err(lacking.into_iter().map(|(path, ..)| path).collect());
        }
        for (path, key, member) in lacking {
            let option = Slot::option(&key, Member { required: false, ..member }, self.slots);
            body.insert(path, format!("{{{}}}", option.reference()).into());
            self.slots.push(option);
        }
        Ok(body)
    }

    fn fill(&self, shape: Option<ShapeId>, at: &ApiPath, sent: &[String], filling: &mut Filling) {
        let api = self.calls.api;
        for (key, member) in api.object(shape).iter().flat_map(|shape| &api[*shape].members) {
            let inner = at.join(&ApiPath::key(key));
            let path = inner.to_string();
            let leads_to = |sent: &String| sent.strip_prefix(&path).is_some_and(|rest| rest.starts_with(['.', '[']));
            let is_needed =
                (member.required && !member.read_only) || (is_version_token(key) && self.live(key).is_some());
            let is_on_the_way = sent.iter().any(leads_to);
            if sent.contains(&path) || !(is_needed || is_on_the_way) {
                continue;
            }
            // An object of another shape only shares its name with the resource's.
            let is_own = !self
                .calls
                .shapes()
                .all()
                .filter_map(|shape| api[*shape].members.get(key))
                .any(|own| api.object(Some(own.shape)).is_some_and(|own| api.same(own, member.shape)))
                && (api[member.shape].kind == Kind::Object || (key == "kind" && !at.is_empty()));
            match self.value(key, member, is_own).filter(|_| !is_on_the_way) {
                Some(value) => _ = filling.body.insert(path, value),
                None if is_on_the_way || (api[member.shape].kind == Kind::Object && at.0.len() < MAX_DEPTH) => {
                    self.fill(Some(member.shape), &inner, sent, filling);
                }
                None => {
                    let name =
                        path.rsplit('.').take(2).collect::<Vec<_>>().into_iter().rev().collect::<Vec<_>>().join("_");
                    filling.lacking.push((path, name, member.clone()));
                }
            }
        }
    }

    /// A member of the object as the server has it.
    fn live(&self, key: &str) -> Option<Json> {
        let is_shown = self.calls.shown.is_some_and(|shown| self.calls.api[shown].members.contains_key(key));
        (is_shown && is_plain(key)).then(|| format!("{{live.{key}}}").into())
    }

    /// `is_own` says that the member is the call's own, whatever the object has under that name.
    fn value(&self, key: &str, member: &Member, is_own: bool) -> Option<Json> {
        let (api, name) = (self.calls.api, snake(key));
        let shape = &api[member.shape];
        if let ([only], Kind::Text) = (&shape.values[..], shape.kind) {
            return Some(literal(only).into());
        }
        // A request of its own has a kind of its own.
        let told = member.default.iter().chain(&shape.examples).find_map(Json::as_str);
        if let Some(kind) = told.filter(|_| among(&name, "kind api_version")) {
            return Some(literal(kind).into());
        }
        if is_own {
            return None;
        }
        let field = self.slots.iter().find(|slot| slot.name == name || slot.path == key);
        // An object that was made with its first children is out of date about them.
        let field =
            field.filter(|slot| (slot.sides.sent().is_some() && !slot.holds_children) || self.is_address(&slot.name));
        let own_key = self.identity.key.as_ref().filter(|_| self.is_address(&name) && field.is_none());
        let reference = field.map(|slot| slot.template(api)).or(own_key.map(|key| format!("{{{}}}", key.field)));
        let default = member.default.as_ref().filter(|_| shape.kind.is_scalar());
        (reference.filter(|_| !is_version_token(key)).map(Json::from))
            .or_else(|| self.live(key))
            .or(is_request_id(&name).then(|| UNIQUE.into()))
            .or(default.map(|value| value.as_str().map_or(value.clone(), |text| literal(text).into())))
            // An option that is off does the least.
            .or((shape.kind == Kind::Bool).then(|| (name.starts_with("confirm") || name.starts_with("keep")).into()))
    }

    /// Whether a member of a body only says which object the call means.
    pub(super) fn is_address(&self, name: &str) -> bool {
        let noun = self.calls.found.noun.replace('_', "");
        self.identity.fields.iter().any(|field| field == name)
            || among(name, "id uid uuid")
            || name.replace('_', "").strip_prefix(&noun) == Some("id")
    }
}
