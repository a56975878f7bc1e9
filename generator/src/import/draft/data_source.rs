//! Drafts data sources: one that looks a resource up, and one for any other GET.

use super::fields::{Drafter, refuse_too_many};
use super::identity::{Identity, avoid_reserved};
use super::resource::has_metadata;
use super::slot::{Sides, Slot, gather};
use super::tree::{Object, Objects};
use super::{Context, Draft, Manner, request};
use crate::import::api::Member;
use crate::import::find::{Lookup, envelope, lists};
use crate::import::notes::Noted;
use crate::import::words::{singular, snake};
use crate::spec::{Lifecycle, Place, Resource, Returned};

/// The data source with a resource's name and fields, if the resource is read.
pub fn from(resource: &Draft) -> Option<Draft> {
    resource.head.spec.lifecycle.read.first()?;
    let is_applied = resource.head.spec.lifecycle.apply.is_some();
    let unread = (resource.object.fields.iter()).filter(|field| {
        field.options.returned == Returned::False || (is_applied && field.options.place == Place::Local)
    });
    let omit = unread.filter(|field| !field.options.required).map(|field| field.name.clone()).collect();
    let name = Some(resource.name.clone());
    let head = Resource { data_source: name.clone(), from: name, omit, ..Resource::default() }.into();
    Some(Draft {
        name: resource.name.clone(),
        is_data_source: true,
        head,
        object: Object::default(),
        waiters: Default::default(),
    })
}

pub fn lookup(context: &Context, lookup: &Lookup, objects: &mut Objects) -> Result<Draft, String> {
    let (api, call) = (context.api, lookup.call);
    let noun = singular(&snake(call.route.nouns().last().map_or("item", String::as_str)));
    let (list, shown) = (lists::elements(api, call), envelope::reply(api, call, &noun, None));
    let shapes = Sides { read: shown.shape.filter(|_| list.is_none()), ..Sides::default() };
    refuse_too_many(api, shapes)?;
    let mut slots = gather(api, shapes, has_metadata(api, shapes));
    if let Some(((select, _), reply)) = list.as_ref().zip(call.reply) {
        let inside = select.as_ref().and_then(|select| api[reply].members.get(select));
        let read = Some(inside.cloned().unwrap_or(Member { shape: reply, ..Member::default() }));
        slots.push(Slot {
            name: "items".to_owned(),
            path: "items".to_owned(),
            sides: Sides { read, ..Sides::default() },
            ..Slot::default()
        });
    }
    if slots.is_empty() {
        return Err("its reply is neither a list nor an object with known members".to_owned());
    }
    avoid_reserved(&mut slots, &noun);
    let identity = Identity::of_lookup(context, call, &mut slots);
    let mut read = request::step(api, &identity, call).ok_or("it needs a parameter that no field gives")?;
    if list.is_some() {
        lists::follow(api, call, &mut read);
        read.spec.into = Some("items".to_owned());
    } else {
        read.spec.select = shown.key;
    }
    let mut head = Noted::from(Resource { data_source: Some(lookup.name.clone()), ..Resource::default() });
    let read = vec![head.adopt(&["lifecycle", "read", "0"], read)];
    head.spec.lifecycle = Lifecycle { endpoint: context.endpoint.clone(), read, ..Lifecycle::default() };

    let manner = Manner { fixed: true, ..Manner::default() };
    let object = Drafter::new(context, objects, &lookup.name, shapes).object(slots, None, manner);
    Ok(Draft { name: lookup.name.clone(), is_data_source: true, head, object, waiters: Default::default() })
}
