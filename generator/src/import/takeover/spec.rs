//! Drafts the spec of one of the original's types.

use super::attributes::{self, Inside, Manner, Node};
use super::calls;
use super::select::Chosen;
use crate::import::draft::Draft;
use crate::import::draft::tree::{Object, Objects};
use crate::import::notes::Note;
use crate::import::words::summary;
use crate::model::Kind;
use crate::spec::{self, Case, IndexMap, Place, Style};
use crate::terraform::schema::{Member, Schema, Syntax, named};

const PHASES: [&str; 5] = ["create", "read", "update", "delete", "default"];
const TIME_LIMIT: &str = "20m";

pub struct Drafter<'a> {
    pub original: &'a Schema,
    /// It gives the style and the letter case.
    pub provider: &'a spec::Provider,
    pub descriptions: bool,
}

pub struct Drafted {
    pub draft: Draft,
    /// The original's settings that it names.
    pub settings: Vec<String>,
    /// What the summary says of its pairing with the API.
    pub remarks: Vec<String>,
}

impl Drafter<'_> {
    /// `api` is the draft that the API's description gives by itself.
    pub fn draft(&self, it: &Chosen, api: Option<&Draft>, objects: &mut Objects) -> Drafted {
        let (style, managed, old_sdk) = (self.provider.style, it.kind == Kind::Resource, it.schema.is_from_old_sdk());
        let (timeouts, members): (Vec<Member>, Vec<Member>) = it.schema.members.iter().cloned().partition(is_timeouts);
        let manner = Manner {
            style,
            descriptions: self.descriptions,
            managed,
            old_sdk,
            unset_is_zero: self.provider.unset_is_zero,
        };
        let mut nodes = manner.nodes(&members, Inside::Block);
        // In this style the provider lets it be set by itself.
        for id in
            nodes.iter_mut().filter(|node| node.field.name == "id" && managed && old_sdk && style == Style::Blocks)
        {
            (id.field.options.computed, id.field.options.output) = (false, true);
        }

        let (mut remarks, mut constants, mut waiters) = (Vec::new(), IndexMap::new(), IndexMap::new());
        let mut head = match api {
            None => calls::unwritten(it.type_name, managed, &nodes),
            Some(api) => {
                let fitted = calls::fit(api, managed, &mut nodes, objects, (self.provider.case, style));
                let total = fitted.paired + fitted.unpaired.len();
                let end = if fitted.unpaired.is_empty() { "" } else { ". Not mapped:" };
                remarks.push(format!(
                    "{}: {} of {total} fields are mapped to the API's `{}`{end}",
                    it.label(),
                    fitted.paired,
                    api.name
                ));
                remarks.extend(fitted.unpaired.iter().map(|path| format!("  {}", path.escape_debug())));
                (constants, waiters) = (fitted.constants, fitted.waiters);
                fitted.head
            }
        };
        let settings = nodes.iter_mut().filter_map(|node| self.default_to_setting(node)).collect();

        let phases = timeouts.iter().flat_map(|block| block.members().unwrap_or_default());
        head.spec.lifecycle.timeouts = phases.map(|phase| (phase.name.clone(), TIME_LIMIT.to_owned())).collect();
        head.note(&["lifecycle", "timeouts"], timeouts.first().map(|_| Note::guess("these lengths")));
        let name = |kind: Kind| (it.kind == kind).then(|| it.name.to_owned());
        head.spec = spec::Resource {
            resource: name(Kind::Resource),
            data_source: name(Kind::DataSource),
            ephemeral: name(Kind::Ephemeral),
            description: Some(summary(&it.schema.description)).filter(|prose| self.descriptions && !prose.is_empty()),
            deprecated: it
                .schema
                .deprecated
                .as_deref()
                .map(|advice| attributes::deprecation(advice, self.descriptions)),
            version: if managed { it.schema.version } else { 0 },
            identity_version: it.schema.identity.as_ref().map_or(0, |identity| identity.version),
            ..head.spec
        };

        let has_blocks = managed && old_sdk && members.iter().any(|it| it.syntax == Syntax::Block && !it.required);
        let notes = [
            managed.then(|| {
                Note::skip("the original's defaults, validators and forced replacements, which a schema does not show")
            }),
            has_blocks.then(|| Note::guess("optional blocks are `computed`, so one that users remove is kept")),
        ];
        let notes = notes.into_iter().flatten().collect();
        let object = Object { constants, notes, ..attributes::object(nodes, it.name, objects) };
        let draft = Draft {
            name: format!("{}{}", if it.kind == Kind::Ephemeral { "ephemeral/" } else { "" }, it.name),
            is_data_source: it.kind == Kind::DataSource,
            head,
            object,
            waiters,
        };
        Drafted { draft, settings, remarks }
    }

    /// A path needs its values, so an optional one must come from somewhere: most often a setting of its name.
    fn default_to_setting(&self, node: &mut Node) -> Option<String> {
        let (name, options) = (&node.field.name, &mut node.field.options);
        let setting = named(&self.original.settings, name).filter(|setting| setting.type_name() == "string")?;
        if options.place != Place::Path || options.required {
            return None;
        }
        options.default_from = vec![Case { value: format!("{{provider.{name}}}").into(), condition: None }];
        node.field.notes.push(Note::guess("unset, it is the setting of this name"));
        Some(setting.name.clone())
    }
}

/// The block that `lifecycle.timeouts` gives.
fn is_timeouts(member: &Member) -> bool {
    let are_phases =
        |phases: &[Member]| !phases.is_empty() && phases.iter().all(|it| PHASES.contains(&it.name.as_str()));
    member.name == "timeouts"
        && member.syntax == Syntax::Block
        && member.collections.is_empty()
        && member.members().is_some_and(are_phases)
}
