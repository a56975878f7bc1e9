//! Drafts the update of `tags` where one pair of calls adds and removes them for every kind of object, by its ARN.

use super::always;
use super::lifecycle::Steps;
use super::slot::Verdict;
use crate::import::api::{Call, Kind, Location, Method};
use crate::import::find::changes::tags_anything;
use crate::import::notes::Noted;
use crate::import::words::ends_in;
use crate::spec::Step;

impl Steps<'_> {
    pub(super) fn tagging(&mut self) -> Option<[Noted<Step>; 2]> {
        let (api, noun) = (self.calls.api, &self.calls.found.noun);
        let on_tags = |method: Method| api.calls.iter().find(|call| call.method == method && tags_anything(call));
        let (add, remove) = (on_tags(Method::Post)?, on_tags(Method::Delete)?);
        let (member, _) = api[add.body?].members.iter().find(|(_, it)| matches!(api[it.shape].kind, Kind::Map(_)))?;
        let keys = remove.at(Location::Query).find(|it| matches!(api[it.member.shape].kind, Kind::List(_)))?;
        // `arn`, `nodegroup_arn` for a `node_group`, or `association_arn` for a `pod_association`.
        let is_own = |owner: &str| owner.replace('_', "") == noun.replace('_', "") || ends_in(noun, &[owner]);
        let is_own_arn = |name: &str| name == "arn" || name.strip_suffix("_arn").is_some_and(is_own);
        let arn = self.slots.iter().find(|slot| slot.sides.sent().is_none() && is_own_arn(&slot.name))?.name.clone();
        let tags = self.slots.iter_mut().find(|slot| {
            slot.name == "tags"
                && slot.sides.create.is_some()
                && slot.sides.update.is_none()
                && matches!(slot.kind(api), Kind::Map(_))
        })?;
        tags.judge(&[], Verdict::Set);
        let step = |call: &Call, change: &str| {
            let condition = Some(format!("set({change}(tags))"));
            let mut step = Step { fields: vec!["tags".to_owned()], condition, ..Step::default() };
            *call.method.path_in(&mut step) = Some(call.route.template(std::slice::from_ref(&arn)));
            step
        };
        let (mut removing, mut adding) = (step(remove, "removed"), step(add, "added"));
        removing.query.insert(keys.name.clone(), always("{removed(tags)}".to_owned()));
        adding.body = Some(serde_json::json!({ member: "{added(tags)}" }));
        Some([removing.into(), adding.into()])
    }
}
