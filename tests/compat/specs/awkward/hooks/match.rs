use specform_runtime::prelude::*;

use crate::resources::schema::model::Schema;

pub fn configure(settings: &mut Settings) -> Result {
    settings.set("self.fn", settings.at("self.fn").clone().or("api"));
    Ok(())
}

pub fn is_even(text: &str) -> Result<(), String> {
    text.len().is_multiple_of(2).then_some(()).ok_or("It must have an even length.".to_owned())
}

pub fn same_length(configured: &str, stored: &str) -> bool {
    configured.len() == stored.len()
}

pub fn expand(model: &Schema, api: &mut Outgoing) {
    api.put("doubled", &model.match_.map(|number| number * 2));
}

pub fn flatten(model: &mut Schema, api: &Incoming) {
    model.match_ = api.read::<i64>("doubled").map(|number| number / 2);
}

pub fn plan(plan: &mut Planning<Schema>) {
    if plan.planned().match_ == Some(13) {
        plan.error("match", "Thirteen is unlucky.");
    }
}

pub fn announce(run: &Run) -> Result {
    assert!(!run.get("type").equals("doom"), "a hook gave up");
    run.warn("Made {type}.", &[]);
    Ok(())
}
