//! The values that a state can take, wherever a description tells of them.

use indexmap::IndexSet;
use specform_core::path;

use crate::import::api::{Api, Member, ShapeId};
use crate::spec::Json;

pub struct Values {
    pub all: Vec<String>,
    /// An enum lists them, so each is a value and none is missing. Otherwise they are gleaned.
    pub listed: bool,
}

/// `path` leads from `object` to `member`, and `examples` are of that object.
pub fn of(api: &Api, object: ShapeId, path: &str, member: &Member, examples: &[Json]) -> Values {
    let shape = &api[member.shape];
    let prose = [&member.description, &shape.description];
    let mut all: IndexSet<String> = shape.values.iter().chain(&shape.open_values).cloned().collect();
    let listed = !all.is_empty();
    if !listed {
        let in_objects = examples.iter().chain(&api[object].examples).map(|example| path::text(example, path));
        let own = shape.examples.iter().filter_map(Json::as_str).map(str::to_owned);
        all.extend(prose.iter().flat_map(|prose| in_prose(prose)).chain(own).chain(in_objects));
        all.retain(|value| !value.is_empty() && value != "Null");
    }
    // No enum can list the state of having none.
    if prose.iter().flat_map(|prose| in_items(prose)).any(|label| label.eq_ignore_ascii_case("null")) {
        all.insert(String::new());
    }
    Values { all: all.into_iter().collect(), listed }
}

fn in_prose(prose: &str) -> Vec<String> {
    let readings = [in_items, in_quotes, in_sentence, in_capitals].into_iter().map(|reading| reading(prose));
    readings.into_iter().find(|values| values.len() > 1).unwrap_or_default()
}

fn is_word(text: &&str) -> bool {
    !text.is_empty() && text.chars().all(|c| c.is_ascii_alphanumeric() || "_-".contains(c))
}

/// `- **Available**: it works`, one to a line.
fn in_items(prose: &str) -> Vec<String> {
    let items = prose.lines().filter_map(|line| line.trim().strip_prefix(['-', '*']));
    let labels = items.filter_map(|item| item.split(':').next()?.split(" - ").next());
    labels.map(|label| label.trim_matches([' ', '*', '`', '"', '\''])).filter(is_word).map(str::to_owned).collect()
}

/// ``One of `new` or "ready"``.
fn in_quotes(prose: &str) -> Vec<String> {
    let between = |quote| prose.split(quote).skip(1).step_by(2);
    ['`', '"', '\''].into_iter().flat_map(between).filter(is_word).map(str::to_owned).collect()
}

/// `One of new, ready or failed.`
fn in_sentence(prose: &str) -> Vec<String> {
    let leads = [":", "ne of ", "alues are ", "either ", "an be ", "("];
    let list = leads.iter().find_map(|lead| prose.split_once(lead)).map_or(prose, |(_, rest)| rest);
    let list = list.split(['.', ')']).next().unwrap_or_default().replace(" or ", ",").replace(" and ", ",");
    list.split([',', '|', '/']).map(str::trim).filter(is_word).map(str::to_owned).collect()
}

/// `It is NEW until it becomes READY.`
fn in_capitals(prose: &str) -> Vec<String> {
    let words = prose.split(|c: char| !c.is_ascii_alphanumeric() && c != '_');
    words.filter(|word| word.len() > 2 && !word.contains(char::is_lowercase)).map(str::to_owned).collect()
}
