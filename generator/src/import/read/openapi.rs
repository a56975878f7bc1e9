//! OpenAPI 3 and Swagger 2.

use super::documents::{Documents, Node};
use super::operation::Operation;
use super::scalar_text;
use super::schema::Schemas;
use crate::import::api::{Api, Call, Location, Method, Scheme, Variable};
use crate::import::words::{ends_in, snake};

pub fn read(documents: &Documents) -> Result<Api, String> {
    let root = documents.root();
    let version = scalar_text(root.get("openapi").json).or(scalar_text(root.get("swagger").json)).unwrap_or_default();
    if !version.starts_with(['2', '3']) {
        return Err(format!("its version is `{version}`, and only Swagger 2 and OpenAPI 3 can be read"));
    }
    let mut schemas = Schemas::new(documents);
    let mut api = Api { title: root.get("info").text("title").to_owned(), ..Api::default() };
    api.version = scalar_text(root.get("info").get("version").json).unwrap_or_default();
    read_server(root, &mut api);

    let paths = schemas.resolve(root.get("paths")).into_iter().flat_map(Node::entries);
    for (path, item) in paths.filter(|(path, _)| !path.starts_with("x-")) {
        let Some(item) = schemas.resolve(item) else { continue };
        for method in Method::ALL.into_iter().filter(|method| item.has(method.key())) {
            let Some(own) = schemas.resolve(item.get(method.key())) else { continue };
            let operation = Operation { root, item, own };
            api.calls.push(operation.read(&mut schemas, Call::new(method, path)));
            api.error = api.error.or_else(|| operation.error(&mut schemas));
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

fn read_auth<'a>(schemas: &mut Schemas<'a>, root: Node<'a>, api: &mut Api) {
    let declared =
        root.get("components").get("securitySchemes").entries().chain(root.get("securityDefinitions").entries());
    for (name, scheme) in declared {
        match schemas.resolve(scheme).map(read_scheme) {
            Some(Ok(scheme)) if !api.auth.contains(&scheme) => {
                // A user who has a token need not give the provider a password.
                let takes_token =
                    matches!(scheme, Scheme::OAuth2Password { .. }) && !api.auth.contains(&Scheme::Bearer);
                api.auth.extend(takes_token.then_some(Scheme::Bearer).into_iter().chain([scheme]));
            }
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
    // Swagger 2 has one flow in the scheme itself, under other names.
    let token_url = |old: &str, new: &str| {
        let flow = if scheme.text("flow") == old { scheme } else { scheme.get("flows").get(new) };
        Some(flow.text("tokenUrl").to_owned()).filter(|url| url.contains("://"))
    };
    let grant = (token_url("application", "clientCredentials").map(|token_url| Scheme::OAuth2 { token_url }))
        .or(token_url("password", "password").map(|token_url| Scheme::OAuth2Password { token_url }));
    match (scheme.text("type"), scheme.text("scheme").to_lowercase().as_str(), scheme.text("in")) {
        _ if prose.contains("is deprecated") || scheme.flag("deprecated") => Err("which is deprecated"),
        _ if scheme.text("x-amazon-apigateway-authtype").eq_ignore_ascii_case("awsSigv4") => {
            Ok(Scheme::Aws { service: "execute-api".to_owned(), host: None })
        }
        ("basic", ..) | ("http", "basic", _) => Ok(Scheme::Basic),
        ("oauth2" | "openIdConnect", ..) | ("http", "bearer", _) => Ok(grant.unwrap_or(Scheme::Bearer)),
        ("mutualTLS", ..) => Ok(Scheme::ClientCertificate),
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
