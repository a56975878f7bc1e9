//! Merges three values by key path: the last draft, the new draft, and the author's spec, which wins a conflict.

use serde_json::Map;

use crate::spec::Json;

type Members = Map<String, Json>;

/// Keys whose value is the user's or the API's data, so that a mixture of two would mean nothing.
const DATA: &[&str] = &["default", "if_unset", "if_removed", "if_missing", "unset_equals"];
const METHODS: &[&str] = &["get", "post", "put", "patch", "delete"];

/// A key that the new draft changes, with what each side has there.
#[derive(Clone, Debug)]
pub struct Difference {
    pub keys: Vec<String>,
    pub new: Option<Json>,
    pub own: Option<Json>,
}

#[derive(Default)]
pub struct Merge<'a> {
    /// Keys at which the spec must stay as it is.
    pub held: &'a [Vec<String>],
    pub taken: Vec<Difference>,
    pub conflicts: Vec<Difference>,
}

impl Merge<'_> {
    /// `None` is a key that is not there.
    pub fn value(
        &mut self,
        keys: &[String],
        last: Option<&Json>,
        new: Option<&Json>,
        own: Option<&Json>,
    ) -> Option<Json> {
        if new == last || new == own {
            return own.cloned();
        }
        let difference = Difference { keys: keys.to_vec(), new: new.cloned(), own: own.cloned() };
        if !self.held.iter().any(|held| held == keys) {
            let (taken, conflicts) = (self.taken.len(), self.conflicts.len());
            if let (Some(last), Some(new), Some(own)) = (last, new, own)
                && !is_data(keys)
                && let Some(merged) = self.mapping(keys, [last, new, own]).or_else(|| self.list(keys, [last, new, own]))
            {
                return Some(merged);
            }
            self.taken.truncate(taken);
            self.conflicts.truncate(conflicts);
            if own == last {
                self.taken.push(difference);
                return new.cloned();
            }
        }
        self.conflicts.push(difference);
        own.cloned()
    }

    fn mapping(&mut self, keys: &[String], sides: [&Json; 3]) -> Option<Json> {
        let [last, new, own] = sides.map(|side| longhand(keys, side));
        let (last, new, own) = (last?, new?, own?);
        // Members cannot be merged with a type's name that stands for them.
        let has_members = |side: &Members| side.contains_key("fields");
        if shorthand(keys) == Some("type")
            && (has_members(&last), has_members(&own)) != (has_members(&new), has_members(&new))
        {
            return None;
        }
        let merged = self.members(keys, &last, &new, &own);
        let main = shorthand(keys).and_then(|key| merged.get(key));
        Some(
            main.filter(|_| merged.len() == 1 && !sides[2].is_object())
                .cloned()
                .unwrap_or_else(|| merged.clone().into()),
        )
    }

    /// In the author's order, with each new key after the one that it follows in the draft.
    fn members(&mut self, keys: &[String], last: &Members, new: &Members, own: &Members) -> Members {
        let mut order: Vec<&String> = own.keys().collect();
        let mut next = 0;
        for key in new.keys() {
            next = 1 + order.iter().position(|known| *known == key).unwrap_or_else(|| {
                order.insert(next, key);
                next
            });
        }
        let merged = |key: &String| {
            let keys = [keys, std::slice::from_ref(key)].concat();
            Some((key.clone(), self.value(&keys, last.get(key), new.get(key), own.get(key))?))
        };
        order.into_iter().filter_map(merged).collect()
    }

    /// Steps pair up by their call, and anything else by its value. A conflict leaves the whole list alone.
    fn list(&mut self, keys: &[String], sides: [&Json; 3]) -> Option<Json> {
        sides.iter().find(|side| side.is_array())?;
        let [last, new, own] = sides.map(by_identity);
        let (last, new, own) = (last?, new?, own?);
        let adds = |side: &Members| side.keys().any(|key| !last.contains_key(key));
        let both_replace = last.keys().any(|key| !new.contains_key(key) && !own.contains_key(key));
        let (taken, conflicts) = (self.taken.len(), self.conflicts.len());
        let merged = Json::from_iter(self.members(keys, &last, &new, &own).into_values());
        if self.conflicts.len() > conflicts || (both_replace && adds(&new) && adds(&own)) {
            return None;
        }
        if self.taken.drain(taken..).count() == 0 {
            return Some(sides[2].clone());
        }
        self.taken.push(Difference { keys: keys.to_vec(), new: Some(merged.clone()), own: Some(sides[2].clone()) });
        Some(merged)
    }
}

fn is_data(keys: &[String]) -> bool {
    shorthand(keys) != Some("type") && keys.last().is_some_and(|key| DATA.contains(&key.as_str()))
}

/// The key that a lone scalar here stands for.
fn shorthand(keys: &[String]) -> Option<&'static str> {
    match keys {
        [.., holder, _] if holder == "fields" && keys.len().is_multiple_of(2) => Some("type"),
        [.., key] if key == "api" => Some("path"),
        _ => None,
    }
}

/// The mapping that a value at these keys is, or stands for.
pub fn longhand(keys: &[String], value: &Json) -> Option<Members> {
    match value {
        Json::Object(members) => Some(members.clone()),
        Json::String(_) => Some(Members::from_iter([(shorthand(keys)?.to_owned(), value.clone())])),
        _ => None,
    }
}

/// A list, or the bare item that stands for one. None if two items cannot be told apart.
fn by_identity(list: &Json) -> Option<Members> {
    let items = list.as_array().map_or(std::slice::from_ref(list), Vec::as_slice);
    let identity = |item: &Json| {
        let call = METHODS.iter().find_map(|method| Some(format!("{method} {}", item.get(method)?)));
        call.unwrap_or_else(|| item.to_string())
    };
    let members: Members = items.iter().map(|item| (identity(item), item.clone())).collect();
    (members.len() == items.len()).then_some(members)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::load::yaml::parse;

    /// The last draft, the new one, the author's, the result, and the keys in conflict.
    const CASES: &str = "
- [{ fields: { a: string } }, { fields: { a: int } }, { fields: { a: { type: string, sensitive: true } } },
   { fields: { a: { type: int, sensitive: true } } }, []]
- [{ fields: { a: string } }, { fields: { a: int, b: int } }, { fields: {} }, { fields: { b: int } }, [fields.a]]
- [{ fields: { a: string, b: int } }, { fields: {} }, { fields: { a: bool, b: int } }, { fields: { a: bool } }, [fields.a]]
- [{ values: [a, b] }, { values: [a, b, c] }, { values: b }, { values: [b, c] }, []]
- [{ default: [a] }, { default: [a, b] }, { default: [a, c] }, { default: [a, c] }, [default]]
- [{ update: { put: x } }, { update: [{ put: x }, { post: y }] }, { update: { put: x, clear: omit } },
   { update: [{ put: x, clear: omit }, { post: y }] }, []]
- [{ update: [{ put: x }] }, { update: [{ put: y }] }, { update: [{ patch: x }] }, { update: [{ patch: x }] }, [update]]
- [{ fields: { a: { fields: { b: int } } } }, { fields: { a: shared } }, { fields: { a: { fields: { b: float } } } },
   { fields: { a: { fields: { b: float } } } }, [fields.a]]
";

    #[test]
    fn both_sides_changes_are_kept_and_the_author_wins() {
        for case in parse(CASES).unwrap().as_array().unwrap() {
            let mut merge = Merge::default();
            let merged = merge.value(&[], case.get(0), case.get(1), case.get(2));
            let conflicts: Json = merge.conflicts.iter().map(|conflict| conflict.keys.join(".")).collect();
            assert_eq!((merged.as_ref(), &conflicts), (case.get(3), &case[4]), "{case}");
        }
    }
}
