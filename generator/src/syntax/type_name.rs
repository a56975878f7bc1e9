//! Types as they are written: `list<map<string>>`.

use super::MAX_NESTING;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Collection {
    List,
    Set,
    Map,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TypeName {
    /// Outermost first.
    pub collections: Vec<Collection>,
    /// None for a bare `list`, `set` or `map`.
    pub element: Option<String>,
}

impl TypeName {
    pub fn parse(text: &str) -> Result<Self, String> {
        let mut collections = Vec::new();
        let mut rest = text.trim();
        while collections.len() <= MAX_NESTING {
            let (head, inner) = rest.split_once('<').map_or((rest, None), |(head, inner)| (head.trim(), Some(inner)));
            collections.push(match head {
                "list" => Collection::List,
                "set" => Collection::Set,
                "map" => Collection::Map,
                _ if inner.is_some() => return Err(format!("`{head}` takes no element type")),
                _ if head.is_empty() => return Err("a type's name is missing".to_owned()),
                _ => return Ok(TypeName { collections, element: Some(head.to_owned()) }),
            });
            let Some(inner) = inner else { return Ok(TypeName { collections, element: None }) };
            rest = inner.strip_suffix('>').ok_or("a `>` is missing")?.trim();
        }
        Err(format!("it nests more than {MAX_NESTING} deep"))
    }
}
