//! Does an update merge, or does it replace the object and so erase what it leaves out?

use super::{Bench, Carrier};
use crate::mock::json;
use crate::model::{ApiStep, Send};
use crate::probe::data::is_blank;
use crate::probe::finding::{Edit, Finding, shown};
use crate::probe::lab::Trial;
use crate::probe::subject::Subject;

pub fn examine(bench: &mut Bench, subject: &Subject, trial: &Trial) {
    let (Some(carrier), Some(change)) = (Carrier::of(bench.resource, subject), &trial.change) else { return };
    let sent = json::get(&change.body, &carrier.call.envelope).unwrap_or_default();
    let (before, after) = (&trial.before.call.reply, &trial.after.call.reply);
    let field_of = |key: &String| {
        let starts = |path: &crate::model::ApiPath| path.0.first() == Some(&ApiStep::Key(key.clone()));
        bench.resource.object.fields.iter().find(|field| field.wire.read.as_ref().is_some_and(starts))
    };
    let is_erased = |key: &&String| {
        // An output, or a field that the user left to the server, may follow from the one that changed.
        let is_lost =
            field_of(key).is_none_or(|field| trial.gaps_in(std::slice::from_ref(&field.name)).next().is_some());
        is_lost && sent.get(*key).is_none() && !is_blank(&before[*key]) && is_blank(&after[*key])
    };
    let erased: Vec<String> =
        before.as_object().into_iter().flat_map(|it| it.keys()).filter(is_erased).cloned().collect();
    if erased.is_empty() {
        return;
    }
    let evidence = [
        shown(&trial.before.call, &erased, false),
        trial.evidence(subject.field).swap_remove(0),
        shown(&trial.after.call, &erased, false),
    ];
    let finding = Finding::new("An update replaces the object, and so erases what it leaves out", evidence);
    let sending = |mode: &str| [Edit::set(&carrier.site, "send", mode), Edit::remove(&carrier.site, "clear")];
    let is_partial = matches!(carrier.call.send, Send::Fields(_) | Send::Changed(_));
    bench.lab.report.add(
        match is_partial
            && erased.iter().all(|key| field_of(key).is_some())
            && carrier.call.method != crate::model::Method::Put
        {
            true => finding.remedy(sending("object")).remedy(sending("merged")),
            false => finding.remedy(sending("merged")),
        },
    );
}
