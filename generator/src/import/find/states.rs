//! The member in which an object shows its progress, and what its values mean.

use specform_core::path;

use super::Found;
use super::meaning::{Meaning, having};
use super::values::{self, Values};
use crate::import::api::{Api, Kind, Member, ShapeId};
use crate::import::words::{among, ends_in, is_plain, snake};
use crate::spec::{Json, States};

/// Objects that hold facts about their parent.
const HOLDERS: &str = "status state metadata meta properties attributes lifecycle";
const REASONS: &[&str] = &[
    "status.error.message",
    "status.message",
    "status.reason",
    "statusMessage",
    "status_message",
    "statusReason",
    "status_reason",
    "stateReason",
    "state_reason",
    "status.description",
    "error.message",
    "errorMessage",
    "error_message",
    "failure_reason",
    "health.issues[0].message",
];

/// The paths of the members that may be the object's state, the likeliest first.
pub fn candidates<'a>(api: &'a Api, object: ShapeId, noun: &str) -> Vec<(String, &'a Member)> {
    let mut found = Vec::new();
    let mut holders = vec![(String::new(), object, 0)];
    while let Some((prefix, holder, depth)) = holders.pop() {
        let in_state = ends_in(&snake(&prefix), &["status", "state"]);
        for (key, member) in api[holder].members.iter().filter(|(key, _)| is_plain(key) && !key.contains('.')) {
            match api[member.shape].kind {
                Kind::Object if depth < 2 && among(&snake(key), HOLDERS) => {
                    holders.push((format!("{prefix}{key}."), member.shape, depth + 1));
                }
                Kind::Text => {
                    let ranked = rank(&snake(key), noun, in_state).map(|rank| (rank, depth));
                    found.extend(ranked.map(|rank| (rank, format!("{prefix}{key}"), member)));
                }
                _ => {}
            }
        }
    }
    found.sort_by_key(|(rank, ..)| *rank);
    found.into_iter().map(|(_, path, member)| (path, member)).collect()
}

/// A name such as `backup_status` tells of something other than the object.
fn rank(name: &str, noun: &str, in_state: bool) -> Option<u8> {
    let name = ["_name", "_code"].iter().find_map(|ending| name.strip_suffix(ending)).unwrap_or(name);
    let (subject, last) = name.rsplit_once('_').unwrap_or(("", name));
    match subject {
        _ if !among(last, "state status phase") => (in_state && among(name, "aggregated value code name")).then_some(3),
        "provisioning" | "provision" | "lifecycle" | "life_cycle" => Some(0),
        "" => Some(1),
        _ => (ends_in(noun, &[subject]) || among(subject, "current operational deployment instance")).then_some(2),
    }
}

/// How an object shows that it is not ready yet, or not there any more.
#[derive(Default)]
pub struct Progress {
    pub states: Option<States>,
    /// Requests list the state too, but only as one of the object's members.
    pub is_output: bool,
    /// A condition on the reply under which it has been deleted.
    pub gone: Option<String>,
    /// The path of a state whose values the description does not tell.
    pub untold: Option<String>,
}

/// `sent` is the object as create takes it.
pub fn progress(api: &Api, found: &Found, shown: ShapeId, sent: Option<ShapeId>) -> Progress {
    let mut progress = Progress::default();
    let examples = examples(api, found);
    for (path, member) in candidates(api, shown, &found.noun) {
        let mut values = values::of(api, shown, &path, member, &examples);
        let is_provisioning = snake(&path).contains("provisioning");
        if values.all.is_empty() && is_provisioning && found.create.long_running {
            values.all = ["Creating", "Succeeded", "Failed", "Canceled"].map(str::to_owned).into();
        }
        let offered = sent.and_then(|sent| api.member(sent, &path)).filter(|member| !member.read_only);
        if values.all.is_empty() && (offered.is_none() || path.contains('.')) {
            progress.untold.get_or_insert(path.clone());
        }
        let is_choice = offered.is_some_and(|member| {
            let own = &api[member.shape].values;
            having(if own.is_empty() { &values.all } else { own }, &[Meaning::Starting, Meaning::Failed]).is_empty()
        });
        progress.gone = progress.gone.or_else(|| deleted_state(&path, &values.all).filter(|_| !is_choice));
        if progress.states.is_none() && starts_unready(&values.all, is_choice, found.create.is_asynchronous()) {
            progress.states = states(&path, &values, is_provisioning || found.create.is_asynchronous());
            progress.is_output = !is_choice;
        }
    }
    if let Some(told) = awaited(api, found, shown, progress.states.as_ref()) {
        (progress.states, progress.is_output) = (Some(told), true);
    }
    if let Some(states) = &mut progress.states {
        states.reason = api.texts(shown, REASONS).into_iter().map(str::to_owned).collect();
    }
    progress.gone = progress.gone.or_else(|| deleted_flag(api, shown, sent));
    progress
}

/// The states that the description's own waiter names. The names of the others still say what those mean.
fn awaited(api: &Api, found: &Found, shown: ShapeId, guessed: Option<&States>) -> Option<States> {
    let mut told = found.read?.awaited.clone()?;
    told.state = told.state.strip_prefix(&found.shown(api).outer(""))?.to_owned();
    api.member(shown, &told.state)?;
    // A waiter gives up on an object that is being deleted, which is not broken.
    told.error.retain(|value| having(std::slice::from_ref(value), &[Meaning::Busy, Meaning::Gone]).is_empty());
    if let Some(guessed) = guessed.filter(|guessed| guessed.state == told.state) {
        let named = [&told.ready[..], &told.error[..]].concat();
        let others = |values: &[String]| values.iter().filter(|it| !named.contains(it)).cloned().collect::<Vec<_>>();
        told.error.extend(others(&guessed.error));
        told.resting = others(&[&guessed.resting[..], &guessed.ready[..]].concat());
    }
    Some(told)
}

/// Examples of the object, from the replies to create and read.
fn examples(api: &Api, found: &Found) -> Vec<Json> {
    let envelope = found.shown(api).key.unwrap_or_default();
    let replies = [Some(found.create), found.read].into_iter().flatten().flat_map(|call| &call.examples);
    replies.map(|reply| path::get(reply, &envelope).into_owned()).collect()
}

/// A state that users choose may well be `pending` for good.
fn starts_unready(values: &[String], is_choice: bool, is_asynchronous: bool) -> bool {
    let has = |meaning| !having(values, &[meaning]).is_empty();
    has(Meaning::Starting) || (!is_choice && (has(Meaning::Waiting) || (is_asynchronous && has(Meaning::Failed))))
}

/// `is_work` says that the state tells of the work on the object, which `running` has not finished.
fn states(path: &str, values: &Values, is_work: bool) -> Option<States> {
    let with = |meanings: &[Meaning]| having(&values.all, meanings);
    let mut ready = match is_work && !with(&[Meaning::Ended]).is_empty() {
        true => with(&[Meaning::Ready, Meaning::Ended]),
        false => with(&[Meaning::Running, Meaning::Ready, Meaning::Ended]),
    };
    if ready.is_empty() {
        ready = with(&[Meaning::Made]);
    }
    // A state that is not listed would be waited out, perhaps in vain.
    let unknown = if values.listed { with(&[Meaning::Unknown]) } else { Vec::new() };
    let mut resting = with(&[Meaning::Resting]);
    resting.extend(with(&[Meaning::Gone]).into_iter().filter(|value| !is_final(value, &values.all)));
    if ready.is_empty() { &mut ready } else { &mut resting }.extend(unknown);
    let error = with(&[Meaning::Failed]);
    (!ready.is_empty()).then(|| States { state: path.to_owned(), ready, resting, error, ..States::default() })
}

/// Some APIs call a machine that is only switched off `terminated`. Those have no state on the way there.
fn is_final(value: &str, values: &[String]) -> bool {
    let leads_there = |other: &String| ends_in(&snake(other), &["terminating", "shutting_down"]);
    !ends_in(&snake(value), &["terminated"]) || values.iter().any(leads_there)
}

fn deleted_state(path: &str, values: &[String]) -> Option<String> {
    let mut last = having(values, &[Meaning::Gone]);
    last.retain(|value| is_final(value, values) && is_plain(value));
    match &last[..] {
        [] => None,
        [only] => Some(format!("reply.{path} == '{only}'")),
        several => Some(format!("reply.{path} in ['{}']", several.join("', '"))),
    }
}

/// `deleted: true`, in an object that users cannot give it to.
fn deleted_flag(api: &Api, shown: ShapeId, sent: Option<ShapeId>) -> Option<String> {
    let is_flag = |key: &&str| api.member(shown, key).is_some_and(|member| api[member.shape].kind == Kind::Bool);
    let key = ["deleted", "is_deleted", "isDeleted"].into_iter().find(is_flag)?;
    let is_sent = sent.and_then(|sent| api.member(sent, key)).is_some_and(|member| !member.read_only);
    (!is_sent).then(|| format!("reply.{key} == true"))
}
