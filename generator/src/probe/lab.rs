//! Changes and reads the probe's own objects through the provider, and says what came of it.

use std::time::{Duration, Instant};

use super::data::{at, listed, same, with};
use super::driver::{Call, Driver, Halt, Outcome, Result, Stored, Tweak};
use super::experiments::types;
use super::finding::{Finding, Report, about, shown};
use super::gap::{self, Gap};
use super::ledger::Ledger;
use super::names::Names;
use crate::load::Sources;
use crate::mock::json;
use crate::model::{Field, Json, Provider, Resource, Step};

/// How long a change that no read shows is waited for, until reads are known not to lag.
const PATIENCE: Duration = Duration::from_secs(5);

pub struct Lab<'a> {
    pub provider: &'a Provider,
    pub sources: &'a Sources,
    pub driver: &'a mut Driver,
    pub ledger: &'a mut Ledger,
    pub names: &'a mut Names,
    pub report: Report,
    /// Whether reads lag behind changes, once that is known.
    pub lags: Option<bool>,
}

/// An object that the probe made.
#[derive(Clone)]
pub struct Specimen<'a> {
    pub resource: &'a Resource,
    /// In the ledger.
    pub number: usize,
    pub config: Json,
    /// Its state with the gaps closed, so that the next update sends only the next experiment.
    pub stored: Stored,
    pub seen: Seen<'a>,
    /// An update has changed it.
    pub is_changed: bool,
}

/// What a read shows.
#[derive(Clone, Default)]
pub struct Seen<'a> {
    pub state: Json,
    pub gaps: Vec<Gap<'a>>,
    /// The read, with only the object as its reply.
    pub call: Call,
}

/// One apply, and the read after it.
#[derive(Clone, Default)]
pub struct Trial<'a> {
    pub error: Option<String>,
    /// None if the provider sent nothing.
    pub change: Option<Call>,
    /// The state that apply gave.
    pub applied: Json,
    pub before: Seen<'a>,
    pub after: Seen<'a>,
}

impl<'a> Trial<'a> {
    pub fn is_accepted(&self) -> bool {
        self.change.as_ref().is_some_and(Call::is_accepted)
    }

    pub fn gaps_in(&self, keys: &[String]) -> impl Iterator<Item = &Gap<'a>> {
        self.after.gaps.iter().filter(move |gap| gap.keys.starts_with(keys))
    }

    pub fn moved(&self, keys: &[String]) -> bool {
        !same(at(&self.before.state, keys), at(&self.after.state, keys))
    }

    /// The change and the read, as far as they concern the field.
    pub fn evidence(&self, field: &Field) -> Vec<String> {
        let read = Some(&self.after.call).filter(|_| self.is_accepted());
        self.change.iter().chain(read).map(|call| about(field, call)).collect()
    }
}

impl<'a> Lab<'a> {
    pub fn is_valid(&mut self, resource: &Resource, config: &Json) -> Result<bool> {
        Ok(self.driver.ask("validate", resource, &Stored::default(), config)?.error.is_none())
    }

    /// Refreshes the object and plans its configuration.
    pub fn look(&mut self, specimen: &mut Specimen<'a>) -> Result {
        let resource = specimen.resource;
        let read = self.driver.ask("read", resource, &specimen.stored, &Json::Null)?;
        if let Some(error) = &read.error {
            types::examine(&mut self.report, resource, &read);
            return Err(Halt::Blocked(error.clone()));
        }
        if read.stored.state.is_null() {
            let calls: Vec<String> = read.calls.iter().map(|call| shown(call, &[], false)).collect();
            return Err(Halt::Blocked(format!("a read does not find the object: {}", calls.join(", "))));
        }
        let planned = self.driver.ask("plan", resource, &read.stored, &specimen.config)?.stored.state;
        let gaps = gap::between(&resource.object, &planned, &read.stored.state);
        let closed =
            gaps.iter().fold(read.stored.state.clone(), |state, gap| with(&state, &gap.keys, gap.wanted.clone()));
        specimen.stored = Stored { state: closed, private: read.stored.private.clone() };
        specimen.seen = Seen { call: object_read(resource, &read), state: read.stored.state, gaps };
        Ok(())
    }

    /// Applies a configuration, which should move the value at `watched`. One that is refused is not kept.
    pub fn update(
        &mut self,
        specimen: &mut Specimen<'a>,
        config: &Json,
        watched: &[String],
        tweak: Tweak,
    ) -> Result<Trial<'a>> {
        let (resource, before) = (specimen.resource, specimen.seen.clone());
        let mut steps = resource.lifecycle.update.iter().flat_map(Step::flattened);
        let waits = |step: &Step| {
            step.until.is_some() || step.states.is_some() || step.call().is_some_and(|call| call.waiter.is_some())
        };
        let is_prompt = resource.lifecycle.states.is_none() && !steps.any(waits);
        let tweak = Tweak { hasty: is_prompt && self.lags == Some(false), ..tweak };
        let outcome = self.driver.apply(resource, &specimen.stored, config, &tweak)?;
        self.ledger.record(specimen.number, resource, &outcome.stored)?;
        self.driver.may_go_on()?;

        let (change, applied) = (outcome.change().cloned(), outcome.stored.state.clone());
        let mut trial = Trial { error: outcome.error.clone(), change, applied, after: before.clone(), before };
        if !trial.is_accepted() {
            return Ok(trial);
        }
        (specimen.config, specimen.stored) = (config.clone(), outcome.stored.clone());
        let started = Instant::now();
        let mut looks = 0;
        loop {
            self.look(specimen)?;
            trial.after = specimen.seen.clone();
            let is_awaited = !trial.moved(watched) && trial.gaps_in(watched).next().is_some();
            if !is_awaited || self.lags == Some(false) || started.elapsed() > PATIENCE {
                break;
            }
            looks += 1;
            self.driver.pause(PATIENCE / 10)?;
        }
        specimen.is_changed |= trial.moved(watched);
        let reads: Vec<&Call> = outcome.calls.iter().rev().take_while(|call| call.method == "GET").collect();
        let first = reads.last().filter(|_| is_prompt && outcome.error.is_none());
        let was_stale =
            first.is_some_and(|first| reads.iter().any(|later| later.path == first.path && later.reply != first.reply));
        if trial.moved(watched) && self.lags != Some(true) && trial.gaps_in(watched).next().is_none() {
            self.lags = Some(looks > 0 || was_stale);
            let says = if looks > 0 {
                "Reads lag for longer than the provider waits"
            } else {
                "Reads lag, which the provider waits out"
            };
            let evidence = format!("an update showed only after {} reads", reads.len() + looks);
            self.report.findings.extend(Some(Finding::new(says, [evidence])).filter(|_| self.lags == Some(true)));
        }
        Ok(trial)
    }

    /// Goes back to a configuration as far as the server allows, and from then on takes it as reached.
    pub fn restore(&mut self, specimen: &mut Specimen<'a>, config: &Json) -> Result {
        if same(&specimen.config, config) {
            return Ok(());
        }
        let nothing = [String::new()];
        if !self.update(specimen, config, &nothing, Tweak::default())?.is_accepted() {
            specimen.config = config.clone();
            self.look(specimen)?;
        }
        Ok(())
    }
}

/// The read's call, with the object as its reply.
pub fn object_read(resource: &Resource, read: &Outcome) -> Call {
    let (Some(spec), Some(first)) = (resource.read_call(), read.calls.first()) else { return Call::default() };
    let is_it = |item: &&Json| {
        spec.matching.iter().all(|(path, value)| {
            let wanted = value.refs().first().map(|field| json::text(&read.stored.state[&field.path]));
            wanted.is_none_or(|wanted| json::get(item, path).and_then(|found| json::text(&found)) == wanted)
        })
    };
    let reply = match (&spec.select, spec.matching.is_empty()) {
        _ if !first.is_accepted() => Some(first.reply.clone()),
        (_, false) => read.calls.iter().flat_map(|call| listed(&call.reply)).find(is_it).cloned(),
        (Some(select), true) => json::get(&first.reply, select),
        (None, true) => Some(first.reply.clone()),
    };
    Call { reply: reply.unwrap_or_default(), ..first.clone() }
}
