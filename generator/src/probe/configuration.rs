//! Reads the settings file and the examples, as far as plain values, variables and references go.

use base64::prelude::{BASE64_STANDARD, Engine};
use hcl::eval::{Context, ErrorKind, Evaluate, FuncArgs, FuncDef, ParamType};
use hcl::{Block, Body, Value};
use serde_json::json;

use crate::model::{Json, Object, Type};

/// What a block may have besides its fields.
const META: &[&str] = &["alias", "provider", "depends_on", "lifecycle", "provisioner"];

pub struct Configuration {
    body: Body,
    /// What expressions can name: `var`, `local`, `data`, and each type of resource.
    pub known: Json,
}

impl Configuration {
    /// No message quotes the text, which may hold secrets.
    pub fn parse(text: &str) -> Result<Self, String> {
        let body =
            hcl::parse(&text.trim_start_matches('\u{feff}').replace("\r\n", "\n")).map_err(|error| match error {
                hcl::Error::Parse(error) => format!("line {} is not valid HCL", error.location().line()),
                _ => "it is not valid HCL".to_owned(),
            })?;
        let mut configuration = Configuration { body, known: json!({}) };
        let mut variables = json!({});
        for block in configuration.blocks("variable") {
            let default = block.body.attributes().find(|attribute| attribute.key() == "default");
            let default = default.and_then(|default| configuration.evaluate(&default.expr).ok());
            let given = std::env::var(format!("TF_VAR_{}", label(block, 0))).ok().map(Json::from);
            given.or(default).into_iter().for_each(|value| variables[label(block, 0)] = value);
        }
        configuration.known["var"] = variables;
        configuration.work_out_locals();
        Ok(configuration)
    }

    pub fn blocks<'a>(&'a self, keyword: &'a str) -> impl DoubleEndedIterator<Item = &'a Block> {
        self.body.blocks().filter(move |block| block.identifier() == keyword).collect::<Vec<_>>().into_iter()
    }

    /// Gives a value to each local that can have one by now.
    pub fn work_out_locals(&mut self) {
        let locals: Vec<_> = self.blocks("locals").flat_map(|block| block.body.attributes()).cloned().collect();
        for local in locals.iter().cycle().take(locals.len().pow(2)) {
            if let Ok(value) = self.evaluate(&local.expr) {
                self.known["local"][local.key()] = value;
            }
        }
    }

    /// A block's arguments, with the types of the object's fields.
    pub fn values(&self, body: &Body, object: &Object) -> Result<Json, String> {
        let mut values = json!({});
        let field = |name: &str| object.field(name).ok_or_else(|| format!("`{name}` is no field of it"));
        for attribute in body.attributes() {
            let name = attribute.key();
            let value = || self.evaluate(&attribute.expr).map_err(|why| format!("`{name}` {why}"));
            match name {
                "depends_on" => drop(value()?),
                _ if META.contains(&name) && field(name).is_err() => {}
                _ => values[name] = typed(&field(name)?.ty, value()?),
            }
        }
        for block in body.blocks().filter(|block| !META.contains(&block.identifier())) {
            let (name, ty) = (block.identifier(), &field(block.identifier())?.ty);
            let inner = self.values(&block.body, ty.object().ok_or_else(|| format!("`{name}` is no block"))?)?;
            let earlier = values[name].as_array().into_iter().flatten().cloned();
            values[name] = if ty.element().is_some() { earlier.chain([inner]).collect() } else { inner };
        }
        Ok(values)
    }

    fn evaluate(&self, expression: &hcl::Expression) -> Result<Json, String> {
        let mut context = Context::new();
        for (name, value) in self.known.as_object().into_iter().flatten() {
            context.declare_var(name.as_str(), hcl::to_value(value).unwrap_or(Value::Null));
        }
        FUNCTIONS
            .iter()
            .for_each(|(name, function)| context.declare_func(*name, FuncDef::new(*function, [ParamType::Any])));
        let value = expression.evaluate(&context).map_err(|error| match error.kind() {
            ErrorKind::UndefinedFunc(name) => format!("calls `{name}`, which the probe does not have"),
            ErrorKind::UndefinedVar(name) => format!("needs `{name}`, which has no value"),
            ErrorKind::NoSuchKey(name) => format!("needs `{name}`, which has no value"),
            _ => "cannot be worked out".to_owned(),
        })?;
        serde_json::to_value(value).map_err(|error| error.to_string())
    }
}

pub fn label(block: &Block, index: usize) -> &str {
    block.labels().get(index).map_or("", |label| label.as_str())
}

fn text(arguments: &FuncArgs) -> Result<&str, String> {
    arguments[0].as_str().ok_or_else(|| "it takes text".to_owned())
}

const FUNCTIONS: &[(&str, hcl::eval::Func)] = &[
    ("jsonencode", |it| serde_json::to_string(&it[0]).map(Value::from).map_err(|error| error.to_string())),
    ("file", |it| std::fs::read_to_string(text(&it)?).map(Value::from).map_err(|error| error.to_string())),
    ("base64encode", |it| Ok(BASE64_STANDARD.encode(text(&it)?).into())),
    ("trimspace", |it| Ok(text(&it)?.trim().into())),
    // Values take their field's type anyway.
    ("sensitive", |it| Ok(it[0].clone())),
    ("tolist", |it| Ok(it[0].clone())),
    ("tomap", |it| Ok(it[0].clone())),
    ("tonumber", |it| Ok(it[0].clone())),
    ("toset", |it| Ok(it[0].clone())),
    ("tostring", |it| Ok(it[0].clone())),
];

/// Converts as the CLI does: between text and numbers or bools.
pub fn typed(ty: &Type, value: Json) -> Json {
    match (ty, value) {
        (Type::Object(object), Json::Object(members)) => {
            let member = |(name, value): (String, Json)| Some((name.clone(), typed(&object.field(&name)?.ty, value)));
            members.into_iter().filter_map(member).collect()
        }
        (Type::Map(of), Json::Object(entries)) => entries.into_iter().map(|(key, it)| (key, typed(of, it))).collect(),
        (Type::List(of) | Type::Set(of), Json::Array(items)) => items.into_iter().map(|it| typed(of, it)).collect(),
        (Type::Int | Type::Float | Type::Bool, Json::String(text)) => ty.data(&text),
        (_, scalar @ (Json::Number(_) | Json::Bool(_))) if ty.is_text() => scalar.to_string().into(),
        (_, value) => value,
    }
}
