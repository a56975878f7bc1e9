//! Drafts the steps for calls that set fields in a body of their own: `:resize`, `/labels`, `{ desired_version }`.

use super::actions::{self, Action};
use super::body::{Body, is_version_token};
use super::lifecycle::Steps;
use super::matching::{Target, Targets, Words};
use super::slot::Verdict;
use crate::import::api::{Call, Kind, Member, ShapeId};
use crate::import::notes::{Note, Noted};
use crate::import::words::{among, listed, literal, snake};
use crate::spec::Step;
use crate::syntax::ApiPath;

const WRAPPERS: &str = "update updates changes patch spec properties data attributes params parameters";
const MAX_DEPTH: usize = 3;

/// What a call's members stand for.
#[derive(Default)]
struct Bindings {
    /// Each path in the body, with its target.
    bound: Vec<(String, usize)>,
    /// Targets that the call seems to change, in a way that cannot be told.
    suspects: Vec<usize>,
    unmatched: Vec<String>,
    /// The call may restart or rebuild the object.
    is_heavy: bool,
}

pub struct Setters<'s, 'a> {
    steps: &'s mut Steps<'a>,
    targets: Targets<'a>,
    /// The targets that have a step.
    taken: Vec<usize>,
    pub drafted: Vec<Noted<Step>>,
    /// The names of the calls, and of the update's members, that no step uses.
    pub unused_calls: Vec<String>,
    pub unused_members: Vec<String>,
}

impl<'s, 'a> Setters<'s, 'a> {
    pub fn new(steps: &'s mut Steps<'a>) -> Self {
        let (identity, calls) = (steps.identity, steps.calls);
        let is_key = |name: &String| identity.key.as_ref().is_some_and(|key| key.field == *name);
        let targets = Targets::of(calls, steps.slots, |slot| {
            slot.holds_children || slot.local || ((slot.in_path || slot.addresses) && !is_key(&slot.name))
        });
        let (taken, drafted, unused_calls, unused_members) = Default::default();
        Setters { steps, targets, taken, drafted, unused_calls, unused_members }
    }

    /// Adds the steps for a call below the object's path, if it sets fields.
    pub fn add_action(&mut self, call: &Call) {
        let pattern = call.route.pattern();
        let name = pattern.rsplit(['/', ':']).next().unwrap_or_default();
        let before = self.drafted.len();
        match actions::selector(self.steps.calls.api, call, name) {
            Some((key, names)) => names.iter().for_each(|name| self.add_named(call, name, Some(key))),
            None => self.add_named(call, name, None),
        }
        self.unused_calls.extend((self.drafted.len() == before).then(|| name.to_owned()));
    }

    /// `selector` is the member that takes the action's name, where one path serves several.
    fn add_named(&mut self, call: &Call, name: &str, selector: Option<&str>) {
        let Some(action) = Action::of(call, name) else { return };
        let mut bindings = Bindings { is_heavy: action.is_heavy, ..Bindings::default() };
        let context = if action.subject.is_empty() { Words::new() } else { self.targets.words(&action.subject) };
        let whole = call.body.map(|body| self.free(&context, &Words::new(), body)).unwrap_or_default();
        match whole[..] {
            [target] => bindings.bound.push((String::new(), target)),
            _ => self.bind_members(call.body, &ApiPath::default(), &context, &mut bindings),
        }
        if let Some(selector) = selector {
            // The body has the members of every action.
            bindings.bound.retain(|(path, index)| path != selector && action.concerns(&self.targets.all[*index].name));
        }
        if !action.is_sure {
            let is_set = |target: &Target| {
                action.subject == snake(name)
                    && action.concerns(&target.name)
                    && self.steps.calls.api[target.shape].kind.is_scalar()
            };
            bindings.bound.retain(|(_, index)| is_set(&self.targets.all[*index]));
            (bindings.suspects, bindings.unmatched) = Default::default();
        }
        if bindings.bound.is_empty() {
            bindings.suspects.extend(self.targets.mentioned(&context));
            let members = bindings.unmatched.iter().filter_map(|path| path.rsplit('.').next());
            let words = members.flat_map(|key| self.targets.words(key)).collect();
            bindings.suspects.extend(self.targets.touched(&words).into_iter().filter(|_| selector.is_none()));
        }
        self.add_step(call, &bindings.bound, selector.map(|key| (ApiPath::key(key).to_string(), literal(name))));
        self.refuse(call, &bindings.suspects);
    }

    /// Adds a step for each of these members of the update, since such a body often takes one change at a time.
    /// Without `is_partial`, a call with only one member would erase the others.
    pub fn add_members(&mut self, call: &Call, members: &[(ApiPath, String, Member)], is_partial: bool) {
        let mut bindings = Bindings::default();
        members.iter().for_each(|(at, key, member)| self.bind(at, key, member, &Words::new(), &mut bindings));
        for binding in bindings.bound {
            if is_partial {
                self.add_step(call, &[binding], None);
            } else {
                bindings.suspects.push(binding.1);
            }
        }
        self.refuse(call, &bindings.suspects);
        self.unused_members.extend(bindings.unmatched);
    }

    /// A member's candidates, unless one of them has a step.
    fn free(&self, name: &Words, context: &Words, shape: ShapeId) -> Vec<usize> {
        let mut candidates = self.targets.candidates(name, context, shape);
        candidates.retain(|candidate| !self.is_taken(*candidate));
        candidates
    }

    fn is_taken(&self, index: usize) -> bool {
        let target = &self.targets.all[index];
        let mut taken = self.taken.iter().map(|taken| &self.targets.all[*taken]);
        taken.any(|taken| taken.slot == target.slot && target.below.starts_with(&taken.below))
    }

    fn bind_members(&self, shape: Option<ShapeId>, at: &ApiPath, context: &Words, bindings: &mut Bindings) {
        let api = self.steps.calls.api;
        for (key, member) in api.object(shape).iter().flat_map(|shape| &api[*shape].members) {
            self.bind(at, key, member, context, bindings);
        }
    }

    fn bind(&self, at: &ApiPath, key: &str, member: &Member, context: &Words, bindings: &mut Bindings) {
        let (api, name) = (self.steps.calls.api, snake(key));
        // A call may repeat the object's name, or name something that it makes.
        let is_address = self.steps.is_address(&name) || among(&name, "name kind api_version");
        // Relabelling an object must not resize or upgrade it.
        let is_beside_the_point = bindings.is_heavy && among(&name, "labels annotations tags description");
        if member.read_only || (is_address && !context.contains(&name)) || is_beside_the_point || is_version_token(key)
        {
            return;
        }
        let (words, mut path) = (self.targets.words(key), at.join(&ApiPath::key(key)));
        let mut candidates = self.targets.candidates(&words, context, member.shape);
        // A list or a map may come in an object of its own, so that an empty one can be told from none.
        let members = &api[member.shape].members;
        if let Some((key, only)) = members.first().filter(|_| members.len() == 1 && candidates.is_empty()) {
            let is_collection = matches!(api[only.shape].kind, Kind::List(_) | Kind::Map(_));
            candidates = if is_collection { self.targets.candidates(&words, context, only.shape) } else { Vec::new() };
            if !candidates.is_empty() {
                path = path.join(&ApiPath::key(key));
            }
        }
        let is_wrapper = among(&name, WRAPPERS) || name.ends_with("_action");
        let is_opened = is_wrapper || member.required || self.targets.has_object(&words);
        match candidates[..] {
            [only] if self.is_taken(only) || bindings.bound.iter().any(|(_, bound)| *bound == only) => {}
            [only] if !member.deprecated => {
                bindings.bound.push((path.to_string(), only));
                // The match may be wrong, and the call be meant for one of these.
                bindings.suspects.extend(self.targets.namesakes(&words));
            }
            [] if !members.is_empty() && is_opened && at.0.len() < MAX_DEPTH => {
                self.bind_members(Some(member.shape), &path, if is_wrapper { context } else { &words }, bindings);
            }
            [] if member.deprecated => {}
            [] => {
                bindings.suspects.extend(self.targets.mentioned(&words));
                bindings.unmatched.push(path.to_string());
            }
            _ => bindings.suspects.extend(candidates),
        }
    }

    fn add_step(&mut self, call: &Call, bound: &[(String, usize)], selected: Option<(String, String)>) {
        let (mut paths, targets): (Vec<String>, Vec<usize>) = bound.iter().cloned().unzip();
        let is_whole = paths.iter().any(String::is_empty);
        if bound.is_empty() || targets.iter().any(|target| self.is_taken(*target)) {
            return;
        }
        paths.extend(selected.iter().map(|(path, _)| path.clone()));
        let rest = self.steps.required(call.body.filter(|_| !is_whole), &paths).ok();
        let Some((rest, mut step)) = rest.and_then(|rest| Some((rest, self.steps.change(call)?))) else {
            return self.refuse(call, &targets);
        };
        let mut body: Body = selected.into_iter().map(|(path, name)| (path, name.into())).collect();
        for (path, index) in bound {
            let target = &self.targets.all[*index];
            let slot = &mut self.steps.slots[target.slot];
            let reference = format!("{{{}{}}}", slot.reference(), &target.name[slot.name.len()..]);
            slot.judge(&target.below, Verdict::Set);
            step.spec.fields.push(target.name.clone());
            body.insert(path.clone(), reference.into());
        }
        body.extend(rest);
        step.spec.body = Some(body.get("").cloned().unwrap_or(body.into()));
        self.taken.extend(targets);
        self.drafted.push(step);
    }

    /// Keeps these fields from replacing the object, in case the call could have changed them.
    fn refuse(&mut self, call: &Call, suspects: &[usize]) {
        let pattern = call.route.pattern();
        let name = pattern.rsplit(['/', ':']).next().filter(|name| *name != "{}");
        let name = name.map_or("the update".to_owned(), |name| listed(&[name]));
        for target in suspects.iter().map(|index| &self.targets.all[*index]) {
            let note =
                Note::Guess(format!("{name} may change it in some way, so a change is refused and replaces nothing"));
            self.steps.slots[target.slot].judge(&target.below, Verdict::Refused(note));
        }
    }
}
