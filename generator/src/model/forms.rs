//! The forms that a field takes on the wire, in order. Generated code and the mock both follow this list.

use specform_core::{number, scalar};

use super::{Field, Json, SendAs, Template, Type, Zero};

pub(crate) type Form = specform_core::Form<Template>;

impl Field {
    /// Its forms, in the order in which they apply when it is sent: those of its scalars, of its objects, and last
    /// those that reshape the whole collection.
    pub(crate) fn forms(&self) -> Vec<Form> {
        let wire = &self.wire;
        let zero = match wire.zero {
            // The text "0" is no zero value, though it is sent as one.
            Zero::Omitted if !matches!(self.ty, Type::Object(_) | Type::IntOrString) => Some(Form::OmitZero),
            Zero::Always => Some(Form::IfUnset(zero(&self.ty))),
            _ => None,
        };
        let (of_scalars, of_collection) = match wire.send_as {
            Some(SendAs::String) => (Some(Form::String), None),
            Some(SendAs::UpperCase) => (Some(Form::UpperCase), None),
            Some(SendAs::Negated) => (Some(Form::Negated), None),
            Some(SendAs::Base64) => (Some(Form::Base64), None),
            Some(SendAs::Presence) => (Some(Form::Presence), None),
            Some(SendAs::Entries) => (None, Some(Form::Entries)),
            // A list that is keyed is a map by then, which has no first element.
            Some(SendAs::First) if wire.keyed_by.is_none() => (None, Some(Form::First)),
            Some(SendAs::First) | None => (None, None),
        };
        // A bare member leaves no room for a flag beside it.
        let flag = wire.presence.as_ref().filter(|flag| wire.unwrap.as_ref().is_none_or(|member| member == *flag));
        let depth = std::iter::successors(self.ty.element(), |ty| ty.element()).count();
        let all = [
            wire.if_missing.clone().map(Form::IfMissing),
            zero,
            (!self.diff.aliases.is_empty()).then(|| Form::Aliases(self.diff.aliases.clone())),
            (!wire.translate.is_empty()).then(|| Form::Translate(self.translations())),
            wire.link.clone().map(Form::Link),
            of_scalars,
            flag.map(|flag| Form::Flagged(flag.to_string())),
            wire.keyed_by.as_ref().map(|key| Form::KeyedBy(key.to_string())),
            wire.unwrap.as_ref().map(|member| match depth {
                0 => Form::Unwrap(member.to_string()),
                _ => Form::UnwrapEach(format!("{}{member}", "[]".repeat(depth - 1))),
            }),
            of_collection,
            wire.if_unset.clone().map(Form::IfUnset),
        ];
        all.into_iter().flatten().collect()
    }

    fn translations(&self) -> Vec<(Json, Json)> {
        let pair = |(ours, theirs): &(String, Json)| {
            // Capitals are not undone on the way back, so they are what there is to translate.
            let theirs = match self.wire.send_as {
                Some(SendAs::UpperCase) => Form::UpperCase.encode(theirs.clone(), |_| String::new()),
                _ => theirs.clone(),
            };
            (self.ty.innermost().data(ours), theirs)
        };
        self.wire.translate.iter().map(pair).collect()
    }
}

impl Type {
    /// The JSON that a scalar of this type is before any form applies, from its text in a configuration.
    pub(crate) fn data(&self, text: &str) -> Json {
        let data = match self {
            Type::String | Type::Enum(_) => None,
            Type::Duration => scalar::canonical_duration(text).ok().map(Json::from),
            Type::Quantity => scalar::canonical_quantity(text).ok().map(Json::from),
            Type::IntOrString => text.parse::<i32>().ok().map(Json::from),
            _ => number::parse(text).ok(),
        };
        data.unwrap_or_else(|| text.into())
    }
}

fn zero(ty: &Type) -> Json {
    match ty {
        Type::Int | Type::Float | Type::IntOrString => 0.into(),
        Type::Bool => false.into(),
        Type::Duration => "0s".into(),
        Type::Quantity => "0".into(),
        Type::String | Type::Enum(_) => "".into(),
        Type::List(_) | Type::Set(_) => Json::Array(Vec::new()),
        Type::Map(_) | Type::Object(_) | Type::Json => Json::Object(Default::default()),
    }
}
