//! What does a read answer once the object is gone?

use std::time::Duration;

use super::lifecycle;
use crate::model::{Json, Resource};
use crate::probe::data::is_blank;
use crate::probe::driver::{Call, Halt, Outcome, Result, Stored};
use crate::probe::finding::{Edit, Finding, Report, shown};
use crate::probe::lab::{Lab, object_read};

const LOOKS: usize = 20;
const PAUSE: Duration = Duration::from_millis(500);
/// Parts of the names and states by which a server says that it only keeps a record of the object.
const TOMBSTONES: &[&str] = &["deleted", "removed", "destroyed", "terminated", "trashed", "archived"];

/// Fails unless the delete worked. `before` is the object as the server last showed it.
pub fn examine(lab: &mut Lab, resource: &Resource, stored: &Stored, before: &Json, deleted: &Outcome) -> Result {
    let was_accepted = deleted.change().is_some_and(|call| call.is_accepted() || matches!(call.status, 404 | 410));
    if let Some(error) = deleted.error.clone().filter(|_| !was_accepted) {
        return Err(Halt::Blocked(error));
    }
    for _ in 0..LOOKS {
        let read = lab.driver.ask("read", resource, stored, &Json::Null)?;
        if read.error.is_none() && read.stored.state.is_null() {
            return Ok(());
        }
        let call = object_read(resource, &read);
        let (key, condition) = match call.status {
            400 | 403 | 422 => (None, Some(format!("status() == {}", call.status))),
            404 | 410 | 500 => (None, None),
            _ if call.is_accepted() && is_blank(&call.reply) => (None, Some("not set(reply())".to_owned())),
            _ if let Some((key, condition)) = tombstone(before, &call.reply) => (Some(key), Some(condition)),
            _ => {
                lab.driver.pause(PAUSE)?;
                continue;
            }
        };
        let evidence = deleted.change().map(|call| shown(call, &[], false)).into_iter().chain([shown(
            &call,
            key.as_slice(),
            false,
        )]);
        let finding = Finding::new("The spec does not know the answer for an object that is gone", evidence);
        lab.report.add(
            condition
                .into_iter()
                .fold(finding, |finding, it| finding.remedy([Edit::set(&lifecycle(resource), "gone", it)])),
        );
        return Ok(());
    }
    Err(Halt::Blocked("a read still shows the object after its delete".to_owned()))
}

/// An empty answer for a name that was never used would be taken for an object that has the name.
pub fn examine_absent(report: &mut Report, resource: &Resource, rehearsal: &Outcome) {
    let is_empty =
        |call: &&Call| call.is_accepted() && call.reply.as_object().is_some_and(|members| members.is_empty());
    let is_taken = rehearsal.error.as_ref().is_some_and(|error| error.contains("exists already"));
    if let Some(call) = rehearsal.calls.first().filter(is_empty).filter(|_| is_taken) {
        let finding = Finding::new("An object that is not there reads as an empty one", [shown(call, &[], false)]);
        report.add(finding.remedy([Edit::set(&lifecycle(resource), "gone", "not set(reply())")]));
    }
}

/// The member that has changed to say that the object is gone, and the condition for that.
fn tombstone(before: &Json, after: &Json) -> Option<(String, String)> {
    let says_gone = |text: &str| TOMBSTONES.iter().any(|word| text.to_lowercase().contains(word));
    let is_word = |text: &str| text.chars().all(|it| it.is_ascii_alphanumeric() || it == '_');
    let condition = |(key, value): (&String, &Json)| match value {
        _ if before[key] == *value || !is_word(key) => None,
        Json::String(state) if says_gone(state) && is_word(state) && !state.contains("probe") => {
            Some(format!("reply.{key} == '{state}'"))
        }
        Json::Bool(true) if says_gone(key) => Some(format!("reply.{key} == true")),
        Json::String(_) if says_gone(key) && before[key].is_null() => Some(format!("set(reply.{key})")),
        _ => None,
    };
    after.as_object()?.iter().find_map(|member| Some((member.0.clone(), condition(member)?)))
}
