//! The fields to experiment on, and the values to try in them.

use serde_json::json;

use super::data::{at, is_blank, opened, same, with};
use super::finding::may_be_secret;
use super::names::{Names, is_parent_key, is_reference, own_key};
use crate::example;
use crate::model::{Field, Format, Json, Mode, Object, Place, Resource, Type};

/// Words in the name of a field whose invented value could reach other objects, or keep this one from being removed.
const RISKY: &[&str] = &["default", "primary", "protected", "protection", "lock", "locked", "immutable", "retention"];
/// Words before `_name` that make it the object's own name, and not another's.
const OWN_NAMES: &[&str] =
    &["display", "full", "first", "last", "short", "long", "friendly", "given", "family", "nick", "real"];
/// How many objects deep the probe goes where the example sets nothing.
const MAX_UNSET_DEPTH: usize = 2;

/// A field that is not a single object. A list of objects counts as one value.
#[derive(Clone)]
pub struct Subject<'a> {
    pub field: &'a Field,
    pub parents: Vec<&'a Field>,
    pub keys: Vec<String>,
}

/// Those that the example sets come first, in case the budget runs out.
pub fn all<'a>(resource: &'a Resource, example: &Json) -> Vec<Subject<'a>> {
    let mut subjects = Vec::new();
    resource.object.walk(&mut |parents, field| {
        let keys: Vec<String> = parents.iter().chain([&field]).map(|field| field.name.clone()).collect();
        let is_sent =
            |field: &&Field| field.is_settable() && field.wire.place == Place::Body && field.derived.is_none();
        let is_open = |field: &&Field| matches!(field.ty, Type::Object(_));
        let unset = (1..keys.len()).filter(|depth| at(example, &keys[..*depth]).is_null()).count();
        if parents.iter().chain([&field]).all(is_sent)
            && (parents.iter().all(is_open) && !is_open(&field) && unset <= MAX_UNSET_DEPTH)
            && (field.write_only.is_none() && !is_parent_key(resource, &keys))
        {
            subjects.push(Subject { field, parents: parents.to_vec(), keys });
        }
    });
    subjects.sort_by_key(|subject| at(example, &subject.keys).is_null());
    subjects
}

impl Subject<'_> {
    pub fn path(&self) -> String {
        self.keys.join(".")
    }

    /// The configuration with this value, and with what the objects around it cannot be without.
    pub fn set(&self, config: &Json, value: &Json) -> Json {
        let mut config = config.clone();
        for (depth, parent) in self.parents.iter().enumerate() {
            if at(&config, &self.keys[..=depth]).is_null() {
                config = with(&config, &self.keys[..=depth], example::value(parent, 0));
            }
        }
        with(&config, &self.keys, value.clone())
    }

    /// Whether no value may be invented for it.
    pub fn is_risky(&self) -> bool {
        let is_risky = |field: &&Field| field.name.split('_').any(|word| RISKY.contains(&word));
        let names_another = self.field.name.strip_suffix("_name").is_some_and(|start| !OWN_NAMES.contains(&start));
        names_another || is_reference(self.field) || self.parents.iter().chain([&self.field]).any(is_risky)
    }

    /// Values that differ from `present`: those of the examples, and then invented ones.
    pub fn values(&self, present: &Json, examples: &[Json], names: &mut Names, is_name: bool) -> Vec<Json> {
        let field = self.field;
        let written = examples.iter().map(|example| at(example, &self.keys).clone());
        let mut values: Vec<Json> = written.filter(|value| !value.is_null() && !same(value, present)).collect();
        if !self.is_risky() || is_name {
            values.extend(varied(field, &field.ty, present).filter(|_| !may_be_secret(field)));
            values.extend([1, 2].map(|variant| invented(field, variant)));
        }
        if is_name {
            values = values.iter().filter_map(|value| names.unique(field, value.as_str()?)).map(Json::from).collect();
        }
        let mut distinct: Vec<Json> = Vec::new();
        for value in values {
            let says_nothing = is_blank(&opened(&field.ty, &value)) && is_blank(present);
            if !says_nothing && !distinct.iter().chain([present]).any(|known| same(known, &value)) {
                distinct.push(value);
            }
        }
        distinct.truncate(4);
        distinct
    }

    /// Spellings of a valid value that a server might not keep as they are. If it refuses one, it may take the next.
    pub fn awkward(&self, resource: &Resource, value: &Json) -> Vec<Json> {
        // An object whose key was respelled might not be found again.
        if self.is_risky() || own_key(resource) == Some(&self.path()) {
            return Vec::new();
        }
        let capitals = |text: &str| {
            text.chars().take(1).flat_map(char::to_uppercase).chain(text.chars().skip(1)).collect::<String>()
        };
        match (&self.field.ty, value) {
            (Type::String, Json::String(text)) if is_time(text) => vec!["2031-03-04T12:00:00.000+02:00".into()],
            (Type::String, Json::String(text)) if text.parse::<f64>().is_ok() => vec!["2.50".into()],
            (Type::String, Json::String(text)) => vec![format!("{} ", capitals(text)).into(), capitals(text).into()],
            (Type::List(of) | Type::Set(of), Json::Array(items))
                if let (Type::String, Some(Json::String(text))) = (&**of, items.first()) =>
            {
                // Enough of them that a server which shuffles is unlikely to keep the order by chance.
                let several: Vec<String> = [5, 8, 3, 7, 4, 6].iter().map(|number| format!("{text}{number}")).collect();
                vec![several.iter().map(|text| capitals(text)).collect(), several.into(), invented(self.field, 1)]
            }
            (Type::List(_), _) => vec![invented(self.field, 1)],
            _ => Vec::new(),
        }
    }
}

pub fn is_time(text: &str) -> bool {
    let shape = text.chars().take(11).map(|character| if character.is_ascii_digit() { '0' } else { character });
    matches!(shape.collect::<String>().as_str(), "0000-00-00T" | "0000-00-00 ")
}

/// A value close to one that the server took, and so likely to be valid.
fn varied(field: &Field, ty: &Type, value: &Json) -> Option<Json> {
    Some(match (ty, value) {
        (_, Json::Bool(flag)) => json!(!flag),
        (_, Json::Number(number)) => {
            number.as_i64().map_or(json!(number.as_f64()? + 1.0), |whole| json!(whole.saturating_add(1)))
        }
        (Type::Json, Json::String(_)) => varied(field, &Type::String, &opened(ty, value))?.to_string().into(),
        (Type::Enum(_), _) => example::other_than(field, value)?,
        (Type::String, Json::String(text)) if field.checks.format.is_none() && !text.is_empty() && !is_time(text) => {
            let (start, end) = text.split_at(text.find('@').unwrap_or(text.len()));
            format!("{start}2{end}").into()
        }
        (Type::Object(object), _) => varied_member(object, value)?,
        (_, Json::Array(items)) => {
            with(value, &["0".into()], varied(field, ty.element().unwrap_or(ty), items.first()?)?)
        }
        (_, Json::Object(entries)) => {
            // In free data a number is the safest to change.
            let (key, entry) = entries.iter().min_by_key(|(_, entry)| !entry.is_number())?;
            with(value, std::slice::from_ref(key), varied(field, ty.element().unwrap_or(ty), entry)?)
        }
        _ => return None,
    })
}

fn varied_member(object: &Object, value: &Json) -> Option<Json> {
    let mut members: Vec<&Field> =
        object.fields.iter().filter(|it| example::is_updatable(it) && !is_reference(it)).collect();
    members
        .sort_by_key(|member| (member.ty.is_text(), matches!(member.ty, Type::Enum(_)), member.mode == Mode::Required));
    let changed = |member: &Field| {
        Some(with(value, std::slice::from_ref(&member.name), varied(member, &member.ty, &value[&member.name])?))
    };
    members.into_iter().find_map(changed)
}

fn invented(field: &Field, variant: usize) -> Json {
    let named = |words: &[&str]| field.name.split('_').any(|word| words.contains(&word));
    let hinted = |format| {
        let checks = crate::model::Checks { format: Some(format), ..field.checks.clone() };
        example::value(&Field { checks, ..field.clone() }, variant)
    };
    match &field.ty {
        // In no order that sorting would give.
        Type::List(of) | Type::Set(of) if of.object().is_none() && of.element().is_none() && variant == 1 => {
            let mut items: Vec<Json> = Vec::new();
            for item in [2, 3, 1].map(|variant| example::scalar(field, variant)) {
                items.extend(Some(item).filter(|item| !items.contains(item)));
            }
            items.into_iter().take(field.checks.max_items.unwrap_or(usize::MAX)).collect()
        }
        Type::Json if variant == 2 => json!([{ "key": "value" }]).to_string().into(),
        Type::String if field.checks.format.is_some() || field.checks.pattern.is_some() => {
            example::value(field, variant)
        }
        Type::String if named(&["url", "uri", "website", "homepage", "link"]) => hinted(Format::Url),
        Type::String if variant == 1 && named(&["at", "time", "date", "expires", "expiry", "on"]) => {
            hinted(Format::Timestamp)
        }
        Type::String if variant == 1 && named(&["color", "colour"]) => "#00aabb".into(),
        Type::String if variant == 1 && named(&["price", "amount", "cost", "rate"]) => "3".into(),
        _ => example::value(field, variant),
    }
}
