//! Drafts provider.yaml, or what an existing one lacks.

use heck::ToShoutySnakeCase;

use crate::import::api::{Api, Scheme};
use crate::import::print::{Map, Node, Note};
use crate::import::route::Route;
use crate::import::words::{snake, summary, unique};
use crate::spec::{self, LetterCase};
use crate::syntax::naming::api_key;

const CASES: [(LetterCase, &str); 4] = [
    (LetterCase::Kebab, "kebab"),
    (LetterCase::Pascal, "pascal"),
    (LetterCase::Camel, "camel"),
    (LetterCase::Snake, "snake"),
];

/// The letter case that spells most of an API's keys.
pub fn letter_case(api: &Api) -> LetterCase {
    let keys: Vec<(&String, String)> =
        api.shapes.iter().flat_map(|shape| shape.members.keys()).take(5000).map(|key| (key, snake(key))).collect();
    let fits = |case: &LetterCase| keys.iter().filter(|(key, name)| api_key(name, *case) == **key).count();
    CASES.map(|(case, _)| case).into_iter().max_by_key(fits).unwrap_or_default()
}

/// The names of a provider's waiters, with the path that each polls.
pub struct Waiters(Vec<(String, Option<Node>)>);

impl Waiters {
    pub fn of(existing: Option<&spec::Provider>) -> Self {
        let waiters = existing.iter().flat_map(|provider| &provider.waiters);
        Waiters(waiters.map(|(name, waiter)| (name.clone(), Some(waiter.poll.as_str().into()))).collect())
    }

    pub fn name(&mut self, waiter: &Map) -> String {
        let poll = waiter.get("poll").cloned();
        if let Some((name, _)) = self.0.iter().find(|(_, known)| *known == poll) {
            return name.clone();
        }
        let name = unique("operation", |name| self.0.iter().any(|(known, _)| known == name));
        self.0.push((name.clone(), poll));
        name
    }
}

/// The sections of provider.yaml that an API needs.
pub struct Sections<'a> {
    name: &'a str,
    api: &'a Api,
    existing: Option<&'a spec::Provider>,
    pub settings: Map,
    pub endpoints: Map,
    /// The API's endpoint, unless it is the provider's first.
    pub endpoint: Option<String>,
    /// How the API was fitted into an existing provider.
    pub note: Option<Note>,
}

impl<'a> Sections<'a> {
    pub fn new(name: &'a str, api: &'a Api, existing: Option<&'a spec::Provider>) -> Self {
        let mut sections = Sections {
            name,
            api,
            existing,
            settings: Map::default(),
            endpoints: Map::default(),
            endpoint: None,
            note: None,
        };
        sections.add_endpoint();
        sections
    }

    /// Adds a setting with an environment variable, and gives the template for its value.
    fn setting(&mut self, name: &str, mut options: Map, description: &str) -> String {
        options.set("env", format!("{}_{name}", self.name).to_shouty_snake_case());
        if !self.settings.has(name) && self.existing.is_none_or(|provider| !provider.settings.contains_key(name)) {
            self.settings.set(name, options.with("description", description));
        }
        format!("{{provider.{name}}}")
    }

    fn text(&mut self, name: &str, description: &str) -> String {
        self.setting(name, Map::of("type", "string"), description)
    }

    fn secret(&mut self, name: &str, description: &str) -> String {
        self.setting(name, Map::of("type", "string").with("sensitive", true), description)
    }

    fn add_endpoint(&mut self) {
        let api = self.api;
        let title = if api.title.is_empty() { "api".to_owned() } else { snake(&api.title) };
        let name = title.strip_suffix("_api").unwrap_or(&title);
        let server = Route::parse(api.server.trim_end_matches('/'));
        let reserved = ["alias", "version", "count", "for_each", "depends_on", "source", "endpoint", "poll_interval"];
        let variable = |name: &String| match snake(name) {
            name if reserved.contains(&name.as_str()) => format!("api_{name}"),
            name => name,
        };
        let variables: Vec<String> = server.parameters.iter().map(variable).collect();
        let rest = server.template(&variables.iter().map(|name| format!("provider.{name}")).collect::<Vec<_>>());
        let has_host = api.server.contains("://") || api.server.starts_with(['{']) || api.server.starts_with("//");
        let url = match has_host {
            true if api.server.starts_with("//") => format!("https://{rest}"),
            true => rest,
            false => format!("https://{}.invalid/{rest}", self.name).trim_end_matches('/').to_owned(),
        };

        let known = self.existing.map(|provider| &provider.endpoints).filter(|known| !known.is_empty());
        let same_url =
            |endpoint: &spec::Endpoint| endpoint.url.as_ref().is_some_and(|known| known.trim_end_matches('/') == url);
        let found = known.and_then(|known| known.values().position(same_url).or(known.get_index_of(name)));
        if let Some((index, known)) = found.zip(known) {
            let differs = has_host && !same_url(&known[index]);
            self.note = differs
                .then(|| Note::Guess(format!("the endpoint `{name}` is this API's, though the description has {url}")));
            self.endpoint = known.get_index(index).filter(|_| index > 0).map(|(name, _)| name.clone());
            return;
        }
        self.endpoint = known.map(|_| name.to_owned());
        self.note =
            known.map(|_| Note::Guess(format!("`{name}` takes the provider's credentials, which will be sent to it")));
        let setting = if known.is_some() { format!("{name}_endpoint") } else { "endpoint".to_owned() };
        self.text(&setting, "The base URL of the API.");
        for (written, name) in server.parameters.iter().zip(&variables) {
            let default = api
                .variables
                .iter()
                .find(|variable| variable.name == *written)
                .and_then(|found| found.default.as_deref());
            let options = default
                .into_iter()
                .fold(Map::of("type", "string"), |options, default| options.with("default", default));
            self.setting(name, options, &format!("Part of the API's URL, unless `{setting}` is set."));
        }
        let note = Note::Skip(format!(
            "the host, which the description does not name; put it here, or users must set `{setting}`"
        ));
        self.endpoints.set(name, Map::of("url", url).with("setting", setting)).extend((!has_host).then_some(note));
    }

    /// The whole of a new provider.yaml.
    pub fn file(mut self, case: LetterCase, descriptions: bool, waiters: Map) -> Map {
        let api = self.api;
        let mut file = Map::default();
        file.set("format", Node::Bare(spec::FORMAT.to_string())).extend(api.notes.iter().cloned().map(Note::Skip));
        if descriptions && !api.title.is_empty() {
            file.set("description", summary(&api.title));
        }
        file.set_some("case", CASES.iter().find(|(known, _)| *known == case).map(|(_, name)| *name));
        if api.kubernetes {
            file.set("zero", "exact");
        }
        let paths = ["error.message", "message", "error_msg", "detail", "reason", "error", "title"];
        let messages = if api.kubernetes {
            vec!["message"]
        } else {
            api.error.map(|error| api.texts(error, &paths)).unwrap_or_default()
        };
        if !messages.is_empty() {
            file.set("error_message", Node::one_or_list(messages));
        }
        file.set("poll_interval", "{provider.poll_interval}");

        let schemes = if api.auth.is_empty() { &[Scheme::Bearer] } else { &api.auth[..] };
        let mut auth: Vec<Map> = schemes.iter().map(|scheme| self.scheme(scheme)).collect();
        if api.kubernetes {
            auth.push(Map::of("none", Map::default()));
        }
        let tls = api.kubernetes.then(|| self.tls());
        self.setting("poll_interval", Map::of("type", "duration"), "The pause between polls and retries.");
        file.set("settings", self.settings);
        file.set("endpoints", self.endpoints);
        let note = Note::Guess("a bearer token, as the description declares no way to authenticate".to_owned());
        file.set("auth", Node::one_or_list(auth)).extend(api.auth.is_empty().then_some(note));
        file.set_some("tls", tls);
        if !waiters.0.is_empty() {
            file.set("waiters", waiters);
        }
        file
    }

    fn scheme(&mut self, scheme: &Scheme) -> Map {
        let key_name = unique("api_key", |name| self.settings.has(name));
        let mut key = |place: &str, name: &str| {
            Map::of("key", self.secret(&key_name, &format!("The key to send in `{name}`."))).with(place, name)
        };
        let (name, parameters) = match scheme {
            Scheme::QueryKey(name) => ("api_key", key("query", name)),
            Scheme::HeaderKey { header, prefix } => (
                "api_key",
                prefix.iter().fold(key("header", header), |map, prefix| map.with("prefix", prefix.as_str())),
            ),
            Scheme::Bearer => ("bearer", Map::of("token", self.secret("token", "A bearer token."))),
            Scheme::Basic => {
                let user = Map::of("username", self.text("username", "The user to sign in as."));
                ("basic", user.with("password", self.secret("password", "The user's password.")))
            }
            Scheme::OAuth2 { token_url } => {
                let url = Map::of("type", "string").with("default", token_url.as_str());
                let parameters = Map::of("token_url", self.setting("token_url", url, "Where tokens are issued."))
                    .with("client_id", self.text("client_id", "The OAuth 2 client's id."))
                    .with("client_secret", self.secret("client_secret", "The OAuth 2 client's secret."));
                ("oauth2", parameters)
            }
            Scheme::Google => {
                let token = Map::of("access_token", self.secret("access_token", "An OAuth 2 access token."));
                ("google", token.with("credentials", self.secret("credentials", "A key file's JSON, or its path.")))
            }
        };
        Map::of(name, parameters)
    }

    fn tls(&mut self) -> Map {
        Map::of("ca", self.text("ca_certificate", "The API server's CA, as PEM text or a file's path."))
            .with("cert", self.text("client_certificate", "A client certificate, as PEM text or a file's path."))
            .with("key", self.secret("client_key", "Its private key, as PEM text or a file's path."))
    }
}
