//! What provider.yaml says of the original.

use std::cmp::Reverse;

use super::renaming::edit_texts;
use crate::import::notes::{Note, Noted};
use crate::model::Kind;
use crate::spec::{self, Original, Style};
use crate::terraform::schema::{Member, Schema, Syntax, TypeSchema, named};

/// The settings that an API's draft makes up, each with what other providers call it.
const SYNONYMS: [(&str, &[&str]); 3] = [
    ("endpoint", &["base_url", "api_url", "api_endpoint", "url", "uri"]),
    ("token", &["api_token", "access_token", "bearer_token", "auth_token"]),
    ("api_key", &["apikey", "api_token", "token"]),
];

/// The style that suits the most of the chosen types, and then of all; and whether most come from the old SDK.
pub fn style(original: &Schema, chosen: &[&TypeSchema]) -> (Style, bool) {
    let all: Vec<&TypeSchema> = original.types.values().collect();
    let misfits = |types: &[&TypeSchema], style| types.iter().filter(|it| !suits(&it.members, style)).count();
    let resources = || original.types.iter().filter(|((kind, _), _)| *kind == Kind::Resource);
    let old_sdk = resources().filter(|(_, it)| it.is_from_old_sdk()).count() * 2 > resources().count();
    let cost =
        |style: &Style| (misfits(chosen, *style), Reverse(old_sdk && *style == Style::Blocks), misfits(&all, *style));
    let style = [Style::Attributes, Style::Blocks].into_iter().min_by_key(cost).unwrap_or_default();
    (style, old_sdk && style == Style::Blocks)
}

fn suits(members: &[Member], style: Style) -> bool {
    let is_foreign = |member: &Member| match style {
        Style::Blocks => member.syntax == Syntax::Nested && member.settable,
        Style::Attributes => member.syntax == Syntax::Block && !member.collections.is_empty(),
    };
    members.iter().all(|member| !is_foreign(member) && member.members().is_none_or(|inner| suits(inner, style)))
}

pub fn name_original(file: &mut Noted<spec::Provider>, original: &Schema) {
    let source = original.source.as_deref().map(|source| {
        ["registry.terraform.io/", "registry.opentofu.org/"]
            .iter()
            .find_map(|host| source.strip_prefix(host))
            .unwrap_or(source)
    });
    let numbers = original.version.iter().flat_map(|version| version.split('.')).map_while(|part| part.parse().ok());
    let versions = match numbers.collect::<Vec<u32>>()[..] {
        [0, minor, patch] => Some(format!("~> 0.{minor}.{patch}")),
        [major, minor, _] => Some(format!("~> {major}.{minor}")),
        _ => None,
    };
    file.note(
        &["original"],
        source.is_none().then(|| Note::guess("its namespace, which the binary's path does not tell")),
    );
    file.note(&["original"], versions.is_none().then(|| Note::skip("its `versions`, so any will do")));
    let source = source.map_or_else(|| format!("hashicorp/{}", original.name), str::to_owned);
    file.spec.original = Some(Original { source, versions });
}

/// Renames drafted settings to the original's, so that existing provider blocks reach the new calls.
pub fn adopt_setting_names(file: &mut Noted<spec::Provider>, original: &Schema) {
    let is_text = |name: &str| named(&original.settings, name).is_some_and(|setting| setting.type_name() == "string");
    for (own, synonyms) in SYNONYMS {
        let settings = &mut file.spec.settings;
        let theirs = synonyms.iter().find(|name| is_text(name) && !is_text(own) && !settings.contains_key(**name));
        let Some((index, theirs)) = settings.get_index_of(own).zip(theirs) else { continue };
        let _ = settings.replace_index(index, theirs.to_string());
        let (from, to) = (format!("{{provider.{own}}}"), format!("{{provider.{theirs}}}"));
        edit_texts(&mut file.spec.auth, &mut |text| *text = text.replace(&from, &to));
        for setting in file.spec.endpoints.values_mut().filter_map(|endpoint| endpoint.setting.as_mut()) {
            if setting == own {
                *setting = theirs.to_string();
            }
        }
        file.note(&["settings", theirs], [Note::Guess(format!("the original's `{theirs}` is the API's {own}"))]);
    }
}
