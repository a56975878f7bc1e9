//! OpenAPI 3 and Swagger 2.

use super::documents::{Documents, Node};
use super::scalar_text;
use super::schema::Schemas;
use crate::import::api::{Api, Call, Location, Method, Parameter, Scheme, ShapeId, Variable};
use crate::import::words::{ends_in, snake};

pub fn read(documents: &Documents) -> Result<Api, String> {
    let root = documents.root();
    let version = scalar_text(root.get("openapi").json).or(scalar_text(root.get("swagger").json)).unwrap_or_default();
    if !version.starts_with(['2', '3']) {
        return Err(format!("its version is `{version}`, and only Swagger 2 and OpenAPI 3 can be read"));
    }
    let mut schemas = Schemas::new(documents);
    let mut api = Api { title: root.get("info").text("title").to_owned(), ..Api::default() };
    read_server(root, &mut api);

    let paths = schemas.resolve(root.get("paths")).into_iter().flat_map(Node::entries);
    for (path, item) in paths.filter(|(path, _)| !path.starts_with("x-")) {
        let Some(item) = schemas.resolve(item) else { continue };
        for method in Method::ALL.into_iter().filter(|method| item.has(method.key())) {
            let Some(operation) = schemas.resolve(item.get(method.key())) else { continue };
            api.calls.push(read_call(&mut schemas, Call::new(method, path), item, operation));
            api.error = api.error.or_else(|| reply(&mut schemas, operation, &["4", "default"]));
        }
    }
    read_auth(&mut schemas, root, &mut api);
    Ok(schemas.finish(api))
}

fn read_server(root: Node, api: &mut Api) {
    if let Some(server) = root.get("servers").items().next() {
        api.server = server.text("url").to_owned();
        let variable = |(name, variable): (&str, Node)| Variable {
            name: name.to_owned(),
            default: scalar_text(variable.get("default").json),
        };
        api.variables = server.get("variables").entries().map(variable).collect();
    } else if root.text("host").is_empty() {
        api.server = root.text("basePath").to_owned();
    } else {
        let schemes: Vec<_> = root.get("schemes").items().filter_map(|scheme| scheme.json.as_str()).collect();
        let scheme = if schemes == ["http"] { "http" } else { "https" };
        api.server = format!("{scheme}://{}{}", root.text("host"), root.text("basePath"));
    }
}

fn read_call<'a>(schemas: &mut Schemas<'a>, mut call: Call, item: Node<'a>, operation: Node<'a>) -> Call {
    call.deprecated = operation.flag("deprecated");
    call.reply = reply(schemas, operation, &["2"]);
    if operation.get("responses").entries().all(|(status, _)| !status.starts_with('2')) {
        call.reply = reply(schemas, operation, &["default"]);
    }
    for parameter in item.get("parameters").items().chain(operation.get("parameters").items()) {
        let Some(parameter) = schemas.resolve(parameter) else { continue };
        let place = match parameter.text("in") {
            "path" => Location::Path,
            "query" => Location::Query,
            "header" => Location::Header,
            "body" => {
                call.body = Some(schemas.shape(parameter.get("schema")));
                continue;
            }
            "formData" => {
                call.foreign_body = Some("form data".to_owned());
                continue;
            }
            _ => continue,
        };
        let mut member = schemas.member(if parameter.has("schema") { parameter.get("schema") } else { parameter });
        member.required = parameter.flag("required");
        member.deprecated = parameter.flag("deprecated");
        member.description = parameter.text("description").to_owned();
        let name = parameter.text("name").to_owned();
        call.parameters.retain(|known| (known.place, &known.name) != (place, &name));
        call.parameters.push(Parameter { name, place, member });
    }
    if let Some(body) = schemas.resolve(operation.get("requestBody")) {
        match json_schema(body) {
            Some(schema) => call.body = Some(schemas.shape(schema)),
            None => {
                call.foreign_body =
                    body.get("content").entries().next().map(|(media, _)| media.to_owned()).or(call.foreign_body)
            }
        }
    }
    call
}

/// The shape of the first reply that has one and whose status starts in one of these ways.
fn reply<'a>(schemas: &mut Schemas<'a>, operation: Node<'a>, statuses: &[&str]) -> Option<ShapeId> {
    let replies = operation.get("responses").entries();
    replies.filter(|(status, _)| statuses.iter().any(|start| status.starts_with(start))).find_map(|(_, reply)| {
        let schema = json_schema(schemas.resolve(reply)?)?;
        Some(schemas.shape(schema))
    })
}

fn json_schema(message: Node) -> Option<Node> {
    let content = || message.get("content").entries();
    let plain = content().find(|(media, _)| media.starts_with("application/json"));
    let json = plain.or_else(|| content().find(|(media, _)| media.contains("json") || *media == "*/*"));
    Some(json.map_or(message, |(_, content)| content).get("schema")).filter(|schema| !schema.json.is_null())
}

fn read_auth<'a>(schemas: &mut Schemas<'a>, root: Node<'a>, api: &mut Api) {
    let declared =
        root.get("components").get("securitySchemes").entries().chain(root.get("securityDefinitions").entries());
    for (name, scheme) in declared {
        match schemas.resolve(scheme).map(read_scheme) {
            Some(Ok(scheme)) if !api.auth.contains(&scheme) => api.auth.push(scheme),
            Some(Err(why)) => api.notes.push(format!("the security scheme `{name}`, {why}")),
            _ => {}
        }
    }
    // Some descriptions declare the credential as a header of each call.
    let headers = api.calls.iter().flat_map(|call| call.at(Location::Header));
    let mut credentials = headers.filter(|header| ends_in(&snake(&header.name), &["auth_token", "api_key", "apikey"]));
    if let Some(header) = credentials.next().filter(|_| api.auth.is_empty()) {
        api.auth.push(Scheme::HeaderKey { header: header.name.clone(), prefix: None });
    }
}

fn read_scheme(scheme: Node) -> Result<Scheme, &'static str> {
    let (name, prose) = (scheme.text("name"), scheme.text("description"));
    let flow = scheme.get("flows").get("clientCredentials");
    let token_url = if scheme.text("flow") == "application" { scheme.text("tokenUrl") } else { flow.text("tokenUrl") };
    match (scheme.text("type"), scheme.text("scheme").to_lowercase().as_str(), scheme.text("in")) {
        _ if prose.contains("is deprecated") || scheme.flag("deprecated") => Err("which is deprecated"),
        ("basic", ..) | ("http", "basic", _) => Ok(Scheme::Basic),
        ("oauth2", ..) if token_url.contains("://") => Ok(Scheme::OAuth2 { token_url: token_url.to_owned() }),
        ("oauth2" | "openIdConnect", ..) | ("http", "bearer", _) => Ok(Scheme::Bearer),
        ("apiKey", ..) if ends_in(&snake(name), &["sudo", "otp"]) => Err("which only adds to another"),
        ("apiKey", _, "query") => Ok(Scheme::QueryKey(name.to_owned())),
        ("apiKey", _, "header") => {
            let words: Vec<&str> = prose.split(|c: char| c.is_whitespace() || c == '`').collect();
            let quoted = |prefix: &&str| {
                words.iter().any(|word| {
                    word.strip_prefix(['"', '\'']).is_some_and(|word| word.trim_end_matches(['"', '\'']) == *prefix)
                })
            };
            let prefix = ["token", "Token"].into_iter().find(quoted).or(prose.contains("Bearer").then_some("Bearer"));
            let prefix = prefix.filter(|_| name.eq_ignore_ascii_case("authorization")).map(str::to_owned);
            Ok(Scheme::HeaderKey { header: name.to_owned(), prefix })
        }
        _ => Err("which is of a kind that specs cannot express"),
    }
}
