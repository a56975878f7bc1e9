//! From a model to the API's JSON.

use specform_core::number;

use super::{Context, Form, path};
use crate::model::{Duration, IntOrString, JsonText, Map, Model, Quantity, Typed};
use crate::schema::Expression;
use crate::{Json, Result, Scope, Value, json, scalar};

pub trait Expand {
    fn expand(&self, api: &mut Outgoing);
}

/// A whole resource in the API's form.
pub fn expand<M: Model + Expand>(value: &Value, scope: &Scope) -> Result<Json> {
    let context = Context::new(scope, value);
    let json = M::from_value(value).to_api(&context);
    context.finish(json)
}

/// The API object that a model is writing.
pub struct Outgoing<'a> {
    pub json: Json,
    context: &'a Context<'a>,
}

impl Outgoing<'_> {
    /// Writes a value unless it is unset.
    pub fn put(&mut self, at: &str, value: &dyn ToApi) {
        self.put_as(at, value, &[]);
    }

    pub fn put_as(&mut self, at: &str, value: &dyn ToApi, forms: &[Form]) {
        let start = |link: &Expression| link(self.context.scope).text().unwrap_or_default();
        let json = forms.iter().fold(value.to_api(self.context), |json, form| form.meaning().encode(json, start));
        if !json.is_null() {
            path::put(&mut self.json, at, json);
        }
    }

    /// Writes a value if `field` is set or, for a bool, true.
    pub fn put_along(&mut self, field: &dyn ToApi, at: &str, value: &dyn ToApi) {
        let field = Value::from(field.to_api(self.context));
        if field.is_set() && field != Value::Bool(false) {
            self.put(at, value);
        }
    }

    /// Writes what a formula makes of a model's members, unless that is null.
    #[doc(hidden)]
    pub fn send_to<M: Model + Clone>(&mut self, at: &str, model: &M, formula: Expression) {
        let value = formula(&self.context.scope.about(&model.clone().into_value(), &Json::Null));
        self.put(at, &value.to_json());
    }

    /// The whole resource's fields and the provider's settings.
    pub fn scope(&self) -> &Scope<'_> {
        self.context.scope
    }

    /// Keeps the request from being sent.
    pub fn fail(&self, message: impl Into<String>) {
        self.context.fail(message.into());
    }
}

pub trait ToApi {
    /// Null for what is unset.
    fn to_api(&self, context: &Context) -> Json;
}

impl<M: Expand> ToApi for M {
    fn to_api(&self, context: &Context) -> Json {
        let mut api = Outgoing { json: json!({}), context };
        self.expand(&mut api);
        api.json
    }
}

impl<T: ToApi> ToApi for Option<T> {
    fn to_api(&self, context: &Context) -> Json {
        self.as_ref().map_or(Json::Null, |value| value.to_api(context))
    }
}

impl<T: ToApi> ToApi for Vec<T> {
    fn to_api(&self, context: &Context) -> Json {
        self.iter().map(|item| item.to_api(context)).collect()
    }
}

impl<T: ToApi> ToApi for Map<T> {
    fn to_api(&self, context: &Context) -> Json {
        self.iter().map(|(key, value)| (key, value.to_api(context))).collect()
    }
}

impl ToApi for f64 {
    fn to_api(&self, context: &Context) -> Json {
        let number = context.digits().exact((*self).into());
        number.map_err(|why| context.fail(why)).unwrap_or_default().to_json()
    }
}

macro_rules! scalars {
    ($($ty:ty: |$value:ident| $json:expr,)*) => {$(
        impl ToApi for $ty {
            fn to_api(&self, _: &Context) -> Json {
                let $value = self;
                $json
            }
        }
    )*};
}

// Validation has refused any text that these parsers would.
scalars! {
    String: |text| json!(text),
    bool: |flag| json!(flag),
    i64: |number| json!(number),
    Json: |json| json.clone(),
    super::Literal: |literal| literal.value().to_json(),
    JsonText: |text| number::parse(&text.0).unwrap_or_default(),
    Duration: |text| json!(scalar::canonical_duration(&text.0).ok()),
    Quantity: |text| json!(scalar::canonical_quantity(&text.0).ok()),
    IntOrString: |text| text.0.parse::<i32>().map_or_else(|_| json!(Some(&text.0).filter(|text| !text.is_empty())), Json::from),
}
