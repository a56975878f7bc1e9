//! Runs for a nested object, and for the elements of a list that stay, come or go.

use std::collections::HashSet;

use super::Run;
use super::run::{Prefix, absolute};
use crate::compare::pair;
use crate::plan::elements::is_among;

/// The elements of a list, by their indexes.
#[derive(Default)]
struct Elements {
    /// For each new one, the old one that it continues.
    partners: Vec<Option<usize>>,
    added: Vec<usize>,
    removed: Vec<usize>,
    replaced: Vec<usize>,
}

impl<'a> Run<'a> {
    /// A run for an object field, or one for each element of a list that the object had before too.
    pub fn within(&self, field: &str, api: &str) -> Vec<Run<'a>> {
        let whole = self.enter(field, api);
        let Some(elements) = whole.elements() else { return vec![whole] };
        let kept =
            |(new, old): (usize, Option<usize>)| Some(whole.element(new, old.or(self.creating().then_some(new))?));
        elements.partners.into_iter().enumerate().filter_map(kept).collect()
    }

    /// A run for each element that is new, or takes the place of one that is replaced.
    #[doc(hidden)]
    pub fn within_added(&self, field: &str, api: &str) -> Vec<Run<'a>> {
        let whole = self.enter(field, api);
        let beyond = whole.old("").items().len();
        whole.elements().unwrap_or_default().added.into_iter().map(|new| whole.element(new, beyond)).collect()
    }

    /// A run for each element that goes, whose fields are as they were.
    #[doc(hidden)]
    pub fn within_removed(&self, field: &str, api: &str) -> Vec<Run<'a>> {
        let whole = self.enter(field, api);
        whole.elements().unwrap_or_default().removed.into_iter().map(|old| whole.gone_element(old)).collect()
    }

    /// The same for each element that goes in order to be made again.
    #[doc(hidden)]
    pub fn within_replaced(&self, field: &str, api: &str) -> Vec<Run<'a>> {
        let whole = self.enter(field, api);
        whole.elements().unwrap_or_default().replaced.into_iter().map(|old| whole.gone_element(old)).collect()
    }

    fn enter(&self, field: &str, api: &str) -> Run<'a> {
        let field = Prefix { new: absolute(&self.field.new, field), old: absolute(&self.field.old, field) };
        Run { field, api: self.api.join(api, api), ..self.clone() }
    }

    fn element(&self, new: usize, old: usize) -> Run<'a> {
        let field = self.field.join(&new.to_string(), &old.to_string());
        Run { field, api: self.api.join(&format!("[{new}]"), &format!("[{old}]")), ..self.clone() }
    }

    fn gone_element(&self, old: usize) -> Run<'a> {
        let element = self.element(old, old);
        Run { gone: Some(element.field.old.clone()), ..element }
    }

    /// None unless the run is at a list.
    fn elements(&self) -> Option<Elements> {
        let list = self.job.resource.block.field_at(&self.field.new).filter(|field| field.ty.element().is_some())?;
        // A list that is left to the API has lost nothing.
        if self.job.new.borrow().at(&self.field.new).is_unknown() {
            return Some(Elements::default());
        }
        let (news, olds, replacing) = (self.get(""), self.old(""), self.job.replaced.borrow());
        let was_seen = |element| is_among(&self.job.planned_from, &self.field.old, list, element);
        let is_replaced = |element| is_among(&replacing, &self.field.old, list, element);
        let (replaced, others): (Vec<usize>, Vec<usize>) =
            (0..olds.items().len()).partition(|old| is_replaced(&olds.items()[*old]));
        let candidates: Vec<_> = others.iter().map(|old| olds.items()[*old].clone()).collect();
        let partners = pair(list, &list.ty, news.items(), &candidates).into_iter();
        let partners: Vec<Option<usize>> = partners.map(|partner| Some(others[partner?.index])).collect();
        let is_added = |new: &usize| {
            partners[*new].is_none() && (is_replaced(&news.items()[*new]) || !was_seen(&news.items()[*new]))
        };
        let added = (0..partners.len()).filter(is_added).collect();
        let continued: HashSet<usize> = partners.iter().flatten().copied().collect();
        let removed =
            others.into_iter().filter(|old| !continued.contains(old) && was_seen(&olds.items()[*old])).collect();
        Some(Elements { partners, added, removed, replaced })
    }
}
