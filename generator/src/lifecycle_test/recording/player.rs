//! Answers the provider from a recording, and says how its requests differ from the recorded ones.

use std::collections::{BTreeSet, VecDeque};

use serde_json::json;
use specform_core::{number, path};

use super::encoded;
use super::file::{Exchange, Recording, Stage, call};
use super::line::Listener;
use super::placeholder::{Kind, Masker, Values};
use super::private::{self, texts};
use crate::model::Json;

const DIFFERENCES_SHOWN: usize = 20;

pub struct Player {
    recording: Recording,
    coming: VecDeque<Stage>,
    stage: String,
    /// The calls of this stage, each with how many times it is still expected.
    calls: Vec<(Exchange, u32)>,
    values: Values,
    secrets: BTreeSet<String>,
    /// The first difference. After it, every request is refused.
    fault: Option<String>,
}

impl Listener for Player {
    fn begin(&mut self, stage: &str) {
        self.end_stage();
        self.stage = stage.to_owned();
        match self.coming.pop_front().filter(|next| next.stage == stage) {
            Some(next) => self.calls = next.calls.iter().map(|it| (it.clone(), it.repeats.saturating_add(1))).collect(),
            None => {
                self.fail("the recording has other stages, so the examples or the import ids have changed".to_owned())
            }
        }
    }

    fn answer(&mut self, message: Json) -> Json {
        self.secrets.extend(texts(&message["secrets"]));
        match (message.get("settings"), message.get("request")) {
            (Some(_), _) => self.values.fill_json(&self.recording.settings),
            (_, Some(request)) => {
                self.reply(request).unwrap_or_else(|| json!({ "failed": "it is not in the recording" }))
            }
            _ => Json::Null,
        }
    }
}

impl Player {
    pub fn new(mut recording: Recording) -> Self {
        let coming = std::mem::take(&mut recording.stages).into();
        let (stage, calls, values, secrets) = Default::default();
        Player { recording, coming, stage, calls, values, secrets, fault: None }
    }

    pub fn variables(&self) -> impl Iterator<Item = (&String, String)> {
        self.recording.variables.iter().map(|(name, value)| (name, self.values.fill(value)))
    }

    /// A test that ran to its end must also have used up the recording.
    pub fn difference(mut self, is_finished: bool) -> Option<String> {
        if is_finished {
            self.end_stage();
            if let Some(left) = self.coming.pop_front() {
                self.fail(format!("the recording goes on with the stage `{}`", left.stage));
            }
        }
        self.fault
    }

    fn fail(&mut self, why: String) {
        self.fault.get_or_insert(format!("{} failed: {why}", self.stage));
    }

    /// How often an object is read depends on the CLI and on timing, but every change must be made.
    fn end_stage(&mut self) {
        let missed = self.calls.iter().find(|(exchange, left)| *left > 0 && !exchange.is_read());
        if let Some(missed) = missed.map(|(exchange, _)| call(&exchange.request).to_owned()) {
            self.fail(format!("the provider did not send\n\n  {missed}"));
        }
    }

    fn reply(&mut self, request: &Json) -> Option<Json> {
        let found = self.fault.is_none().then(|| self.find(request))?;
        let Some((index, values)) = found else {
            self.fail(self.explain(request));
            return None;
        };
        let (exchange, left) = &mut self.calls[index];
        *left = left.saturating_sub(1);
        let reply = values.fill_json(&exchange.reply);
        if !is_fruitless(exchange) {
            self.values = values;
        }
        Some(reply)
    }

    /// Calls may come in any order, as resources are worked on side by side. Equal ones get their replies in order,
    /// and a read that is made more often gets its last reply again.
    fn find(&self, request: &Json) -> Option<(usize, Values)> {
        let fitting = self.calls.iter().enumerate().filter_map(|(index, (exchange, left))| {
            let (mut values, mut differences) = (self.values.clone(), Vec::new());
            compare(&exchange.request, request, "", &mut values, &mut differences);
            let names = values.names_since(&self.values);
            // Only the call that made an object can tell which of several made-up names is that object's.
            let is_unmade = |name: &String| {
                let mut earlier =
                    self.calls[..index].iter().filter(|(exchange, left)| *left > 0 && !exchange.is_read());
                earlier.any(|(exchange, _)| exchange.request.to_string().contains(name))
            };
            let is_early = exchange.is_read() && !is_fruitless(exchange) && names.iter().any(is_unmade);
            let order = if *left > 0 { (0, names.len(), index) } else { (1, names.len(), usize::MAX - index) };
            (differences.is_empty() && !is_early && (*left > 0 || exchange.is_read())).then_some((order, index, values))
        });
        fitting.min_by_key(|(order, ..)| *order).map(|(_, index, values)| (index, values))
    }

    /// Compares a request with the expected call that is most like it.
    fn explain(&self, request: &Json) -> String {
        let method = |request| call(request).split(' ').next();
        let expected = self.calls.iter().filter(|(_, left)| *left > 0).map(|(exchange, _)| &exchange.request);
        let compared = expected.clone().filter(|recorded| method(recorded) == method(request)).map(|recorded| {
            let mut differences = Vec::new();
            compare(recorded, request, "", &mut self.values.clone(), &mut differences);
            differences
        });
        let closest =
            compared.min_by_key(|found| (found.iter().any(|difference| difference.at == "call"), found.len()));
        let mut report =
            format!("the provider sent a request that is not in the recording\n\n  {}\n", self.shown(call(request)));
        for Difference { at, recorded, sent } in closest.iter().flatten().take(DIFFERENCES_SHOWN) {
            let [recorded, sent] =
                [recorded, sent].map(|it| it.as_ref().map_or("nothing".to_owned(), |it| self.shown_json(it)));
            report += &format!("\n  {}\n    recorded: {recorded}\n    sent:     {sent}", self.shown(at));
        }
        if closest.is_none() {
            let next = expected.map(call).next().unwrap_or("none");
            report += &format!("\nThe next call in the recording is\n\n  {next}");
        }
        report
    }

    fn shown(&self, text: &str) -> String {
        self.shown_json(&text.into()).trim_matches('"').to_owned()
    }

    /// A report goes into logs, so it hides the secrets that the examples hold.
    fn shown_json(&self, json: &Json) -> String {
        let secrets = private::with_parts(&self.secrets);
        let encoded: Vec<String> = texts(json).iter().flat_map(|text| encoded::secrets_in(text, &secrets)).collect();
        let hidden = secrets.into_iter().chain(encoded).map(|text| (text, Kind::Hidden));
        number::print(&Masker::new(hidden.collect()).json(json))
    }
}

/// A read that found nothing, which says nothing about whose name it asked for.
fn is_fruitless(exchange: &Exchange) -> bool {
    exchange.is_read() && exchange.reply["status"].as_u64().is_some_and(|status| status >= 400)
}

struct Difference {
    at: String,
    recorded: Option<Json>,
    sent: Option<Json>,
}

fn compare(recorded: &Json, sent: &Json, at: &str, values: &mut Values, found: &mut Vec<Difference>) {
    let differ = |at: String, recorded: Option<&Json>, sent: Option<&Json>| Difference {
        at,
        recorded: recorded.cloned(),
        sent: sent.cloned(),
    };
    match (recorded, sent) {
        (Json::Object(recorded), Json::Object(sent)) => {
            let mut unpaired: Vec<&String> = sent.keys().collect();
            for (key, member) in recorded {
                let same = unpaired.iter().position(|other| *other == key);
                let fitting =
                    || unpaired.iter().position(|other| !recorded.contains_key(*other) && values.fit(key, other));
                match same.or_else(fitting).map(|position| unpaired.remove(position)) {
                    Some(other) => compare(member, &sent[other], &path::join(at, key), values, found),
                    None => found.push(differ(path::join(at, key), Some(member), None)),
                }
            }
            found.extend(unpaired.into_iter().map(|key| differ(path::join(at, key), None, sent.get(key))));
        }
        (Json::Array(recorded), Json::Array(sent)) if recorded.len() == sent.len() => {
            for (index, (recorded, sent)) in recorded.iter().zip(sent).enumerate() {
                compare(recorded, sent, &format!("{at}[{index}]"), values, found);
            }
        }
        (Json::String(recorded), Json::String(sent)) if values.fit(recorded, sent) => {}
        (Json::String(text), Json::Number(number))
            if text.starts_with('<') && values.fit(text, &number.to_string()) => {}
        _ if recorded == sent && !recorded.is_string() => {}
        _ => found.push(differ(at.to_owned(), Some(recorded), Some(sent))),
    }
}
