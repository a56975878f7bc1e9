//! Drafts the step that makes an object, and finds where the new object's key comes from.

use super::always;
use super::calls::Calls;
use super::lifecycle::Steps;
use super::waits::{self, Wait};
use crate::import::find::polling;
use crate::import::notes::{Note, Noted};
use crate::import::words::{among, is_plain, listed, snake};
use crate::spec::{Send, Step};

const LOCATION: &str = "name(header('Location'))";

impl Steps<'_> {
    pub(super) fn create(&mut self, can_find: bool) -> Result<Noted<Step>, String> {
        let Calls { found, create, created, .. } = self.calls;
        let mut step = self.change(found.create).ok_or("its create needs a parameter that no field gives")?;
        // There is no version yet for it to be conditional on.
        step.spec.etag = None;
        if found.create.body.is_none() {
            step.spec.send = Some(Send::None);
        }
        step.spec.envelope = create.key.clone();
        self.add_beside_the_object(&mut step);
        let wait = waits::of(self.calls, self.identity, found.create);
        step.spec.select = created.key.clone().filter(|_| wait.is_none());
        let Some(key) = self.identity.key.as_ref().filter(|key| key.assigned) else { return Ok(step) };
        let in_object = key.path.as_deref().filter(|path| self.is_created_with(path));
        let sources = match (in_object, &wait) {
            (Some(_), None) => return Ok(step),
            (_, Some(wait)) => self.key_after(wait, in_object),
            (None, None) => self.key_at_once(),
        };
        if !sources.is_empty() {
            step.spec.set.insert(key.field.clone(), always(format!("{{{}}}", sources.join(" ?? "))));
            step.note(&["set"], [Note::Guess(format!("where the reply names the new object's `{}`", key.field))]);
        } else if !can_find {
            let note = format!("the reply holds `{}`, though the description does not say so", key.field);
            step.note(&[found.create.method.key()], [Note::Guess(note)]);
        }
        Ok(step)
    }

    /// What the envelope requires, and the options of the call that are among the object's members.
    fn add_beside_the_object(&mut self, step: &mut Noted<Step>) {
        let Calls { found, create, .. } = self.calls;
        let outer = found.create.body.filter(|_| create.key.is_some());
        let mut body = self.required(outer, create.key.as_slice()).unwrap_or_else(|lacking| {
            step.note(&[], [Note::Skip(format!("what it requires beside the object: {}", listed(&lacking)))]);
            Default::default()
        });
        body.extend(self.calls.options.iter().map(|(path, value)| (create.outer(path), value.clone())));
        if !body.is_empty() {
            (step.spec.send, step.spec.body) = (Some(Send::Object), Some(body.into()));
        }
    }

    fn is_created_with(&self, path: &str) -> bool {
        self.calls.created.shape.is_some_and(|shape| self.calls.api.member(shape, path).is_some())
    }

    fn shows_it_whole(&self) -> bool {
        let Calls { api, created, shown, .. } = self.calls;
        created.shape.zip(*shown).is_some_and(|(created, shown)| api.same(created, shown))
    }

    /// The key in the body of the reply to create, which may be nothing but the key.
    fn key_in_reply(&self, in_object: Option<&str>) -> Option<String> {
        let Calls { api, found, created, .. } = self.calls;
        let reply = found.create.reply?;
        if api[reply].kind.is_scalar() {
            let is_remark = found.create.location().is_some() && api[reply].description.is_empty();
            return (!is_remark).then(|| "reply()".to_owned());
        }
        let at = |path: &str| format!("reply.{}", created.outer(path)).replace(".[", "[");
        let own = in_object.filter(|path| is_plain(path)).map(at);
        let shape = created.shape.or(api.object(Some(reply)))?;
        let bare =
            || api[shape].members.keys().find(|key| among(&snake(key), "id uuid")).filter(|_| created.shape.is_some());
        let named = polling::made(api, shape, &found.noun, &at(""));
        // In something that is not the object, `id` may be the work's own.
        if self.shows_it_whole() { own.or(named) } else { named.or(own).or_else(|| bare().map(|key| at(key))) }
    }

    fn key_at_once(&self) -> Vec<String> {
        let create = self.calls.found.create;
        let in_reply = self.key_in_reply(None);
        // HTTP gives a 201 its `Location`, whether or not the description says so.
        let has_location = create.location().is_some() || create.statuses.contains(&201);
        match in_reply {
            Some(bare) if bare == "reply()" => vec![bare],
            in_reply => in_reply.into_iter().chain(has_location.then(|| LOCATION.to_owned())).collect(),
        }
    }

    /// The key is looked for in the first reply, and again in the operation once that has ended.
    fn key_after(&self, wait: &Wait, in_object: Option<&str>) -> Vec<String> {
        let Calls { api, found, .. } = self.calls;
        let is_operation =
            |source: &String| wait.waiter.name.as_ref().is_some_and(|name| *source == format!("reply.{name}"));
        let first = self.key_in_reply(in_object).filter(|source| !is_operation(source));
        let last = match wait.poll {
            Some(poll) if poll.has_full_name(api) => Some("reply.response.name".to_owned()),
            Some(poll) => poll.made(api, &found.noun),
            None if found.create.location().is_some_and(|prose| !waits::is_about_progress(prose)) => {
                Some(LOCATION.to_owned())
            }
            // What `Location` leads to in the end is the object.
            None => (self.identity.key.iter().filter_map(|key| key.path.as_ref()))
                .find(|path| wait.waiter.state.is_empty() && is_plain(path))
                .map(|path| format!("reply.{path}")),
        };
        // The operation may have a member of the same name, for itself.
        let clashes = |source: &String| {
            let path = source.strip_prefix("reply.").unwrap_or(source);
            last.as_ref() != Some(source) && wait.poll.is_some_and(|poll| api.member(poll.shape, path).is_some())
        };
        let known = self.identity.key.as_ref().filter(|_| first.as_ref().is_some_and(clashes));
        let mut sources: Vec<String> =
            known.map(|key| key.field.clone()).into_iter().chain(first).chain(last).collect();
        sources.dedup();
        sources
    }
}
