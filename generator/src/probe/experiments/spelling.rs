//! Does a value come back masked, respelled, reordered or added to?

use specform_core::{number, scalar};

use crate::model::{Json, Type};
use crate::probe::data::{at, opened, same};
use crate::probe::finding::{Edit, Finding, Report, may_be_secret};
use crate::probe::gap::{Gap, is_shuffled, is_within};
use crate::probe::lab::Trial;
use crate::probe::subject::is_time;

const MASKS: &[&str] = &["***", "•••", "xxxxx", "redacted", "hidden", "filtered", "masked", "encrypted"];

/// The names of equivalences, with whether they make what was sent equal to what came back.
type Respelling = (&'static [&'static str], fn(&str, &str) -> bool);

const RESPELLINGS: &[Respelling] = &[
    (&["whitespace"], |sent, got| sent.trim() == got.trim()),
    (&["case"], |sent, got| sent.to_lowercase() == got.to_lowercase()),
    (&["case", "whitespace"], |sent, got| sent.trim().to_lowercase() == got.trim().to_lowercase()),
    (&["decimal"], |sent, got| sent.parse::<f64>().is_ok_and(|sent| got.parse() == Ok(sent))),
    // The next round shows whether it is the same instant.
    (&["timestamp"], |sent, got| is_time(sent) && is_time(got) && sent[..10] == got[..10]),
    (&["duration"], |sent, got| scalar::parse_duration(sent).is_ok_and(|sent| scalar::parse_duration(got) == Ok(sent))),
    (&["json"], |sent, got| {
        number::parse(sent).ok().zip(number::parse(got).ok()).is_some_and(|(sent, got)| same(&sent, &got))
    }),
    (&["version"], |sent, got| {
        sent.starts_with(|it: char| it.is_ascii_digit())
            && got.strip_prefix(sent).is_some_and(|rest| rest.starts_with(['.', '-', '+']))
    }),
    (&["link"], |sent, got| !sent.is_empty() && got.strip_suffix(sent).is_some_and(|start| start.ends_with('/'))),
];

/// Whether the gap has one of these causes, which is then reported.
pub fn examine(report: &mut Report, trial: &Trial, gap: &Gap) -> bool {
    let (field, site) = (gap.field, &gap.field.site);
    let (sent, got) = (opened(&field.ty, &gap.wanted), opened(&field.ty, &gap.got));
    let names: Vec<&str> = gap.keys.iter().map(String::as_str).filter(|key| key.parse::<usize>().is_err()).collect();
    let finding = |what: &str| Finding::new(format!("`{}` {what}", names.join(".")), trial.evidence(field));
    let found = if sent.is_null() {
        return false;
    } else if let Some(mask) = mask_in(&got).filter(|_| mask_in(&sent).is_none()) {
        let hidden = [Edit::add(site, "masked_as", mask), Edit::set(site, "sensitive", true)];
        finding("comes back masked").remedy(hidden).remedy([Edit::set(site, "returned", false)])
    } else if got.is_null() && names.len() < gap.keys.len() {
        finding("is not returned").remedy([Edit::set(site, "returned", false)])
    } else if let Some((kinds, _)) = RESPELLINGS.iter().find(|(_, holds)| is_respelled(&field.ty, &sent, &got, *holds))
    {
        finding("comes back respelled").remedy(kinds.iter().map(|kind| Edit::add(site, "equivalent", *kind)))
    } else if is_shuffled(&sent, &got) {
        finding("comes back in another order").remedy([Edit::set(site, "unordered", true)])
    } else if let Some(added) = added(&field.ty, &sent, &got) {
        let earlier = opened(&field.ty, at(&trial.before.state, &gap.keys));
        let was_there = |name: &String| earlier.as_array().is_some_and(|items| items.contains(&name.as_str().into()));
        let named = added.iter().map(|name| Edit::add(site, "server_entries", pattern(name)));
        let found = finding("comes back with entries that the server added");
        // What an earlier configuration put there is not the server's.
        let is_mine = |name: &String| {
            was_there(name)
                && trial.before.gaps.iter().all(|old| old.keys != gap.keys)
                && field.mode != crate::model::Mode::Computed
        };
        match added.iter().any(is_mine) {
            true => finding("keeps its old entries when an update sends others"),
            false if added.is_empty() || may_be_secret(field) => found.remedy([Edit::set(site, "own_entries", true)]),
            false => found.remedy(named).remedy([Edit::set(site, "own_entries", true)]),
        }
    } else if may_be_secret(field) && got.is_string() && trial.moved(&gap.keys) && got != "" {
        finding("comes back as something else, such as a hash").remedy([Edit::set(site, "returned", false)])
    } else {
        return false;
    };
    report.add(found);
    true
}

/// The mask in any text of a value, as it is spelled there.
fn mask_in(value: &Json) -> Option<&str> {
    match value {
        Json::String(text) => MASKS.iter().find_map(|mask| {
            let start = text.to_ascii_lowercase().find(mask)?;
            // A word is a mask only if it is all that the text says.
            let is_alone = text.chars().filter(|it| it.is_alphanumeric()).count() == mask.len();
            (is_alone || mask.starts_with(['*', '•', 'x'])).then(|| &text[start..start + mask.len()])
        }),
        Json::Array(items) => items.iter().find_map(mask_in),
        Json::Object(members) => members.values().find_map(mask_in),
        _ => None,
    }
}

fn is_respelled(ty: &Type, sent: &Json, got: &Json, holds: fn(&str, &str) -> bool) -> bool {
    let inner = |sent, got| ty.element().is_some_and(|of| same(sent, got) || is_respelled(of, sent, got, holds));
    match (sent, got) {
        (Json::String(sent), Json::String(got)) => !matches!(ty, Type::Json) && holds(sent, got),
        // A list may be reordered as well, which is a finding of its own.
        (Json::Array(ours), Json::Array(theirs)) => {
            ours.len() <= theirs.len()
                && ours.iter().all(|sent| theirs.iter().any(|got| inner(sent, got)))
                && !ours.iter().all(|sent| theirs.contains(sent))
        }
        (Json::Object(ours), Json::Object(_)) => {
            ours.iter().all(|(key, sent)| inner(sent, &got[key])) && !is_within(sent, got)
        }
        _ => false,
    }
}

/// The names of the entries that were added to all that was sent. Empty if they have none.
fn added(ty: &Type, sent: &Json, got: &Json) -> Option<Vec<String>> {
    match (ty, sent, got) {
        (Type::Json | Type::Map(_), _, Json::Object(_)) | (Type::Json, _, Json::Array(_)) if is_within(sent, got) => {
            Some(added_members(sent, got)).filter(|names| !names.is_empty())
        }
        (Type::List(_) | Type::Set(_), Json::Array(ours), Json::Array(theirs)) if theirs.len() > ours.len() => {
            ours.iter().all(|sent| theirs.iter().any(|got| is_within(sent, got))).then_some(())?;
            let others = theirs.iter().filter(|got| !ours.contains(got));
            Some(others.filter_map(|got| got.as_str().map(str::to_owned)).collect())
        }
        _ => None,
    }
}

/// Dotted paths, which pass through lists.
fn added_members(sent: &Json, got: &Json) -> Vec<String> {
    let mut names: Vec<String> = match (sent, got) {
        (Json::Array(ours), Json::Array(theirs)) => {
            ours.iter().zip(theirs).flat_map(|(sent, got)| added_members(sent, got)).collect()
        }
        (Json::Object(ours), Json::Object(theirs)) => {
            let below = |(key, got): (&String, &Json)| match ours.get(key) {
                Some(sent) => added_members(sent, got).iter().map(|name| format!("{key}.{name}")).collect(),
                None => vec![key.clone()],
            };
            theirs.iter().flat_map(below).collect()
        }
        _ => Vec::new(),
    };
    names.sort();
    names.dedup();
    names
}

/// An entry with `*` for the part that would differ for another object or account.
fn pattern(name: &str) -> String {
    let is_particular = |word: &str| {
        word.contains("probe")
            || word.contains(|it: char| it.is_ascii_digit()) && (word.len() > 7 || word.parse::<u64>().is_ok())
    };
    let mut words = name.split_inclusive([':', '/', '=', '-', '_']);
    let general: String =
        words.by_ref().take_while(|word| !is_particular(word.trim_end_matches([':', '/', '=', '-', '_']))).collect();
    if general == name || general.is_empty() { name.to_owned() } else { general + "*" }
}
