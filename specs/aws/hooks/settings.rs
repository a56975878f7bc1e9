//! Settings that come from several places.

use specform_runtime::prelude::*;

pub fn complete(settings: &mut Settings) -> Result {
    for service in ["eks", "sts", "sso"] {
        let (name, blocks) = (format!("{service}_endpoint"), settings.member("endpoints"));
        let in_block = blocks.items().iter().map(|block| block.member(service)).find(|url| url.is_set());
        settings.set(&name, settings.member(&name).clone().or(in_block.cloned().unwrap_or_default()));
    }

    let variables: Vec<(String, String)> = std::env::vars_os()
        .filter_map(|(name, value)| Some((name.into_string().ok()?, value.into_string().ok()?)))
        .collect();
    let tags = variables
        .iter()
        .filter_map(|(name, value)| Some((name.strip_prefix("TF_AWS_DEFAULT_TAGS_")?, value.as_str().into())));
    let tags = Value::from_members(tags);
    if tags.is_set() && !settings.at("default_tags.tags").has_unknown() {
        settings.set("default_tags.tags", Value::merge(&[tags, settings.at("default_tags.tags").clone()]));
    }

    for member in ["keys", "key_prefixes"] {
        let path = format!("ignore_tags.{member}");
        let listed = std::env::var(format!("TF_AWS_IGNORE_TAGS_{}", member.to_uppercase())).unwrap_or_default();
        let listed =
            Value::List(listed.split(',').map(str::trim).filter(|it| !it.is_empty()).map(Value::from).collect());
        if listed.is_set() && !settings.at(&path).has_unknown() {
            settings.set(&path, Value::union(&[listed, settings.at(&path).clone()]));
        }
    }
    Ok(())
}
