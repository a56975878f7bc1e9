//! A resource's calls, and where the object is in each.

use super::Context;
use super::body::Body;
use super::slot::Sides;
use crate::import::api::{Api, Call, Location, ShapeId};
use crate::import::find::envelope::{self, Wrapped};
use crate::import::find::states::{self, Progress};
use crate::import::find::{Found, changes};
use crate::import::words::{bare_words, snake};

pub struct Calls<'a> {
    pub context: &'a Context<'a>,
    pub api: &'a Api,
    pub found: &'a Found<'a>,
    pub create: Wrapped,
    /// It has no shape if the update is a command.
    pub update: Wrapped,
    pub shown: Option<ShapeId>,
    /// The object in the reply to create, if it is there.
    pub created: Wrapped,
    pub progress: Progress,
    /// The members of create's object that are options of the call, with their values.
    pub options: Body,
}

impl<'a> Calls<'a> {
    pub fn new(context: &'a Context<'a>, found: &'a Found<'a>) -> Self {
        let (api, shown) = (context.api, found.shape(context.api));
        let inside = |outer| envelope::contents(api, outer, shown, &found.noun);
        let is_operation =
            |reply: &ShapeId| Some(*reply) != shown && context.polls.iter().any(|poll| poll.shape == *reply);
        let create = inside(found.create.body);
        let update = match found.update {
            Some(call) if changes::is_open_patch(api, call) => Wrapped { key: None, shape: create.shape },
            Some(call) => Some(inside(call.body))
                .filter(|sent| !is_command(api, call, sent, create.shape, shown))
                .unwrap_or_default(),
            None => Wrapped::default(),
        };
        let progress = shown.filter(|_| !api.kubernetes).map(|shown| states::progress(api, found, shown, create.shape));
        let created = inside(found.create.reply.filter(|reply| !is_operation(reply)));
        Calls {
            context,
            api,
            found,
            create,
            update,
            shown,
            created,
            progress: progress.unwrap_or_default(),
            options: Body::new(),
        }
    }

    pub fn shapes(&self) -> Sides<ShapeId> {
        Sides { create: self.create.shape, update: self.update.shape, read: self.shown }
    }
}

/// Whether an update's body lists changes in its own terms: few of its members are the object's, and it wraps the rest
/// or has them from deeper in the object.
fn is_command(api: &Api, call: &Call, sent: &Wrapped, create: Option<ShapeId>, shown: Option<ShapeId>) -> bool {
    let (Some(sent), Some(create)) = (sent.shape, create) else { return false };
    let has_mask = call.at(Location::Query).any(super::parameters::is_mask);
    let is_own = |key: &str| [create].iter().chain(&shown).any(|shape| api[*shape].members.contains_key(key));
    let says_which =
        |key: &str| super::body::is_version_token(key) || key == "id" || (key == "name" && call.full_names);
    let members = || api[sent].members.iter().filter(|(key, member)| !member.deprecated && !says_which(key));
    let is_renamed =
        |key: &str| api[create].members.keys().any(|own| bare_words(&snake(own)) == bare_words(&snake(key)));
    let is_deeper = |key: &str| api[create].members.values().any(|holder| api[holder.shape].members.contains_key(key));
    let own = members().filter(|(key, _)| is_own(key) || is_renamed(key)).count();
    !has_mask && (own == 0 || members().filter(|(key, _)| !is_own(key) && is_deeper(key)).count() > own)
}
