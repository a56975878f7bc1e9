//! Names and prose, from a description's to a spec's.

use heck::ToSnakeCase;

/// A name that Terraform and the spec language accept.
pub fn snake(name: &str) -> String {
    // Plurals and versions of acronyms would otherwise be split in the middle.
    let joined =
        [("IPv4", "Ipv4"), ("IPv6", "Ipv6"), ("IPs", "Ips"), ("IDs", "Ids"), ("URLs", "Urls"), ("CIDRs", "Cidrs")]
            .iter()
            .fold(name.to_owned(), |name, (from, to)| name.replace(from, to));
    let ascii: String = joined.chars().map(|c| if c.is_ascii_alphanumeric() { c } else { '_' }).take(100).collect();
    match ascii.to_snake_case() {
        name if name.is_empty() => "field".to_owned(),
        name if name.starts_with(|first: char| first.is_ascii_digit()) => format!("n{name}"),
        name => name,
    }
}

pub fn singular(name: &str) -> String {
    let ends = |endings: &[&str]| endings.iter().any(|ending| name.ends_with(ending));
    let cut = |count: usize| name[..name.len() - count].to_owned();
    if ends(&[
        "ss",
        "us",
        "sis",
        "redis",
        "alias",
        "dns",
        "tls",
        "aas",
        "aws",
        "postgres",
        "thanos",
        "series",
        "kubernetes",
    ]) {
        name.to_owned()
    } else if ends(&["shelves"]) {
        cut(3) + "f"
    } else if ends(&["ies"]) && !ends(&["cookies", "movies"]) {
        cut(3) + "y"
    } else if ends(&["sses", "xes", "shes", "ches", "statuses", "aliases"]) && !ends(&["caches"]) {
        cut(2)
    } else if ends(&["s"]) && name.len() > 3 && !ends(&["_s"]) {
        cut(1)
    } else {
        name.to_owned()
    }
}

pub fn plural(name: &str) -> String {
    match name.strip_suffix('y') {
        Some(stem) if !stem.ends_with(['a', 'e', 'o', 'u']) => format!("{stem}ies"),
        _ if name.ends_with(['s', 'x']) || name.ends_with("ch") || name.ends_with("sh") => format!("{name}es"),
        _ => format!("{name}s"),
    }
}

/// Whether a snake-case name ends in one of these whole words.
pub fn ends_in(name: &str, words: &[&str]) -> bool {
    words.iter().any(|word| name.strip_suffix(word).is_some_and(|rest| rest.is_empty() || rest.ends_with('_')))
}

/// The name itself if it is free, or else the first free one of `name_2`, `name_3` and so on.
pub fn unique(name: &str, mut taken: impl FnMut(&str) -> bool) -> String {
    let mut candidate = name.to_owned();
    let mut number = 1;
    while taken(&candidate) {
        number += 1;
        candidate = format!("{name}_{number}");
    }
    candidate
}

/// The opening sentences of a description, on one line.
pub fn summary(prose: &str) -> String {
    const ENOUGH: usize = 240;
    let paragraph = prose.trim().split("\n\n").next().unwrap_or_default();
    let line = paragraph.split_whitespace().collect::<Vec<_>>().join(" ");
    // The field's options say as much.
    let labels = ["Optional. ", "Required. ", "Output only. ", "Immutable. ", "Input only. ", "Identifier. "];
    let line = labels.iter().fold(line.as_str(), |line, label| line.strip_prefix(label).unwrap_or(line));
    let ends = || line.match_indices(". ").map(|(index, _)| index + 1);
    let end = ends().take_while(|end| *end <= ENOUGH).last().or_else(|| ends().next());
    end.filter(|_| line.len() > ENOUGH).map_or(line, |end| &line[..end]).to_owned()
}

/// `` `a`, `b` and 3 more ``.
pub fn listed<S: AsRef<str>>(names: &[S]) -> String {
    const SHOWN: usize = 12;
    let shown: Vec<String> = names.iter().take(SHOWN).map(|name| format!("`{}`", name.as_ref())).collect();
    match names.len() - shown.len() {
        0 => shown.join(", "),
        more => format!("{} and {more} more", shown.join(", ")),
    }
}

/// Whether a list of words with spaces between them has this one.
pub fn among(word: &str, words: &str) -> bool {
    words.split_whitespace().any(|listed| listed == word)
}

/// Whether prose has one of these phrases, in any letter case.
pub fn mentions(prose: &str, phrases: &[&str]) -> bool {
    let prose = prose.to_lowercase();
    phrases.iter().any(|phrase| prose.contains(phrase))
}

/// Text as a template that gives it unchanged.
pub fn literal(text: &str) -> String {
    text.replace('{', "{{").replace('}', "}}")
}

/// Whether a path or a value can stand in a condition as it is.
pub fn is_plain(text: &str) -> bool {
    let key = text.replace("[0]", "");
    !text.is_empty() && key.chars().all(|c| c.is_ascii_alphanumeric() || "_-.".contains(c))
}

/// The words of a snake-case name, less those that only say when a value holds: `desired_size` is `size`.
pub fn bare_words(name: &str) -> Vec<&str> {
    let words: Vec<&str> = name.split('_').collect();
    match words[..] {
        [first, _, ..] if among(first, "desired new target requested updated initial") => words[1..].to_vec(),
        [_, .., last] if among(last, "update resize") => words[..words.len() - 1].to_vec(),
        _ => words,
    }
}
