//! What a module says of itself in a `provider_meta` block.

use super::calls::{Answer, Calls};
use super::messages::DynamicValue;
use crate::Value;
use crate::engine::Engine;

impl Calls {
    /// The engine, naming in its calls the module that this block comes from.
    pub(super) fn for_module(&self, meta: &Option<DynamicValue>) -> Answer<Engine> {
        let block = self.extras.provider_meta;
        if block.fields.is_empty() {
            return Ok(self.engine.clone());
        }
        let meta = self.decode(block, meta)?;
        let values = block.fields.iter().map(|field| meta.member(field.name));
        let texts: Vec<String> =
            values.flat_map(|value| value.items().iter().chain([value])).filter_map(Value::text).collect();
        // A header takes only visible ASCII, and a module's name is no reason to fail.
        let words = texts.iter().flat_map(|text| text.split(|letter: char| !letter.is_ascii_graphic()));
        Ok(self.engine.for_module(words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")))
    }
}
