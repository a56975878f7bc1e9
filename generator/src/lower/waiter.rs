//! Lowers a provider's waiters, and finds the one that a call uses.

use super::Lowering;
use super::context::Context;
use super::typing::View;
use crate::model::*;
use crate::problem::{Site, suggest};
use crate::spec;

impl Lowering<'_> {
    pub(super) fn waiter(&mut self, name: &str, written: &spec::Waiter, site: &Site) -> Waiter {
        self.check_name(name, site);
        self.check_waiter(name, written, site);
        let (headers, has_poll) = (written.header.clone(), !written.poll.is_empty());
        let mut poll = self.template(if has_poll { &written.poll } else { "{+operation}" }, &site.at("poll"));
        for reference in poll
            .values_mut()
            .flat_map(Expr::refs_mut)
            .filter(|reference| reference.space == Space::New && reference.path == "operation")
        {
            reference.space = Space::Operation;
        }
        Waiter {
            name: name.to_owned(),
            source: match has_poll {
                _ if headers.is_empty() => OperationSource::Body,
                true => OperationSource::NameIn(headers),
                false => OperationSource::LinkIn(headers),
            },
            operation: self.api_path(written.name.as_deref().unwrap_or("name"), &site.at("name")),
            poll,
            state: self.api_path(if written.state.is_empty() { "." } else { &written.state }, &site.at("state")),
            pending: written.pending.clone(),
            target: written.target.clone(),
            error: self.api_paths(&written.error, &site.at("error")),
            retry: self.retries(&written.retry, &site.at("retry")),
            interval: self.duration(written.interval.as_ref(), &site.at("interval")),
        }
    }

    fn check_waiter(&mut self, name: &str, written: &spec::Waiter, site: &Site) {
        if name == "none" {
            self.problem(site, "`wait: none` means not to wait, so no waiter can have that name", "rename it");
        }
        let has_states = !written.state.is_empty() && !written.target.is_empty();
        if written.header.is_empty() {
            if written.poll.is_empty() || !has_states {
                self.problem(
                    site,
                    "a waiter needs `poll`, `state` and `target`",
                    "write it like `{ poll: \"operations/{operation}\", state: status, target: DONE }`",
                );
            }
            return;
        }
        written.header.iter().for_each(|header| self.check_header_name(header, &site.at("header")));
        if written.name.is_some() {
            self.problem(&site.at("name"), "a waiter cannot have both `name` and `header`", "remove one");
        }
        let is_stateless = written.state.is_empty() && written.target.is_empty() && written.pending.is_empty();
        if !has_states && !is_stateless {
            self.problem(
                site,
                "`state` and `target` go together",
                "give both, or neither to poll while the status is 202",
            );
        }
    }

    pub(super) fn call_waiter(
        &mut self,
        written: &spec::Step,
        changes: bool,
        context: &Context,
        site: &Site,
    ) -> Option<String> {
        let inherited = context.lifecycle.wait.as_ref().filter(|_| changes).map(|name| (name, &context.site));
        let (name, site) =
            written.wait.as_ref().map(|name| (name, site)).or(inherited).filter(|(name, _)| *name != "none")?;
        let Some(waiter) = context.provider.waiter(name) else {
            let help = suggest(name, context.provider.waiters.iter().map(|waiter| &waiter.name));
            self.problem(&site.at("wait"), format!("provider.yaml has no waiter `{name}`"), help);
            return None;
        };
        let view =
            View { here: context.view.root, spaces: &[Space::New, Space::Provider, Space::Operation], ..context.view };
        self.check_template(
            &waiter.poll,
            view,
            &Site::file(&self.folder.provider.path).at("waiters").at(name).at("poll"),
        );
        Some(name.clone())
    }
}
