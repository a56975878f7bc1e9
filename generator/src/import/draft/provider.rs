//! Drafts provider.yaml, or what an existing one lacks.

use heck::ToShoutySnakeCase;

use super::Draft;
use super::options::is_secret;
use super::parameters::{Source, setting_name};
use crate::import::api::{Api, Scheme};
use crate::import::notes::{Note, Noted};
use crate::import::route::Route;
use crate::import::words::{literal, snake, summary, unique};
use crate::spec::{self, Endpoint, Field, IndexMap, Json, LetterCase, Waiter, Zero};
use crate::syntax::naming::api_key;

/// What an `auth` scheme or `tls` takes.
type Parameters = IndexMap<String, Json>;

/// The letter case that spells most of an API's keys.
pub fn letter_case(api: &Api) -> LetterCase {
    let keys: Vec<(&String, String)> =
        api.shapes.iter().flat_map(|shape| shape.members.keys()).take(5000).map(|key| (key, snake(key))).collect();
    let fits = |case: &LetterCase| keys.iter().filter(|(key, name)| api_key(name, *case) == **key).count();
    [LetterCase::Kebab, LetterCase::Pascal, LetterCase::Camel, LetterCase::Snake]
        .into_iter()
        .max_by_key(fits)
        .unwrap_or_default()
}

/// The names of a provider's waiters.
pub struct Waiters(IndexMap<String, Waiter>);

impl Waiters {
    pub fn of(existing: Option<&spec::Provider>) -> Self {
        Waiters(existing.map(|provider| provider.waiters.clone()).unwrap_or_default())
    }

    /// The name of the one that finds and polls operations in the same way. Its author may have corrected the rest.
    pub fn name(&mut self, waiter: &Waiter, noun: &str) -> String {
        let is_same = |known: &Waiter| {
            (&known.poll, &known.name, &known.header) == (&waiter.poll, &waiter.name, &waiter.header)
                && (!known.poll.is_empty() || (&known.state, &known.target) == (&waiter.state, &waiter.target))
        };
        if let Some((name, _)) = self.0.iter().find(|(_, known)| is_same(known)) {
            return name.clone();
        }
        let wish = waiter.header.first().map_or(noun.to_owned(), |header| snake(header));
        let name = unique(&wish, |name| name == "none" || self.0.contains_key(name));
        self.0.insert(name.clone(), waiter.clone());
        name
    }
}

/// The sections of provider.yaml that an API needs.
pub struct Sections<'a> {
    name: &'a str,
    api: &'a Api,
    existing: Option<&'a spec::Provider>,
    /// What provider.yaml lacks.
    pub added: Noted<spec::Provider>,
    /// The API's endpoint, unless it is the provider's first.
    pub endpoint: Option<String>,
    /// How the API was fitted into an existing provider.
    pub note: Option<Note>,
}

impl<'a> Sections<'a> {
    pub fn new(name: &'a str, api: &'a Api, existing: Option<&'a spec::Provider>) -> Self {
        let mut sections = Sections { name, api, existing, added: Noted::default(), endpoint: None, note: None };
        sections.add_endpoint();
        sections
    }

    /// Adds the waiters and the settings that these drafts name.
    pub fn with_needs_of(mut self, drafts: &[Draft]) -> Self {
        for (name, waiter) in drafts.iter().flat_map(|draft| &draft.waiters) {
            let is_known = self.existing.is_some_and(|provider| provider.waiters.contains_key(name));
            if !is_known && self.added.spec.waiters.insert(name.clone(), waiter.clone()).is_none() {
                let note = Note::guess("what each state means, from its name");
                self.added.note(&["waiters", name], (!waiter.state.is_empty()).then_some(note));
            }
        }
        self.add_parameter_settings(drafts);
        if drafts.iter().any(|draft| draft.head.spec.lifecycle.apply.is_some()) {
            self.text(super::applied::MANAGER, "The name under which objects are applied. Defaults to `Terraform`.");
        }
        self
    }

    fn add_parameter_settings(&mut self, drafts: &[Draft]) {
        let (api, mut settings) = (self.api, IndexMap::new());
        for call in &api.calls {
            for parameter in call.parameters.iter().filter(|parameter| parameter.member.required) {
                if let Some(Source::Setting { name, .. }) = Source::of(api, call, parameter) {
                    settings.entry(name).or_insert(&parameter.name);
                }
            }
        }
        let templates = |draft: &Draft| serde_json::json!([draft.head.spec.lifecycle, draft.waiters]).to_string();
        let templates: String = drafts.iter().filter(|_| !settings.is_empty()).map(templates).collect();
        let is_used = |name: &str| ['}', ' '].iter().any(|end| templates.contains(&format!("{{provider.{name}{end}")));
        for (name, parameter) in settings.iter().filter(|(name, _)| is_used(name)) {
            let field = Field { sensitive: is_secret(name) || name.ends_with("key"), ..Field::default() };
            self.setting(name, field, &format!("What calls send as `{parameter}`."));
        }
    }

    /// Adds a setting with an environment variable, and gives the template for its value.
    fn setting(&mut self, name: &str, mut field: Field, description: &str) -> String {
        field.ty.get_or_insert_with(|| "string".to_owned());
        field.env = vec![format!("{}_{name}", self.name).to_shouty_snake_case()];
        field.description = Some(description.to_owned());
        if self.existing.is_none_or(|provider| !provider.settings.contains_key(name)) {
            self.added.spec.settings.entry(name.to_owned()).or_insert(field);
        }
        format!("{{provider.{name}}}")
    }

    fn text(&mut self, name: &str, description: &str) -> String {
        self.setting(name, Field::default(), description)
    }

    fn secret(&mut self, name: &str, description: &str) -> String {
        self.setting(name, Field { sensitive: true, ..Field::default() }, description)
    }

    fn add_endpoint(&mut self) {
        let api = self.api;
        let title = if api.title.is_empty() { "api".to_owned() } else { snake(&api.title) };
        let name = title.strip_suffix("_api").unwrap_or(&title);
        let server = Route::parse(api.server.trim_end_matches('/'));
        let variables: Vec<String> = server.parameters.iter().map(|name| setting_name(name)).collect();
        let rest = server.template(&variables.iter().map(|name| format!("provider.{name}")).collect::<Vec<_>>());
        let has_host = api.server.contains("://") || api.server.starts_with(['{']) || api.server.starts_with("//");
        // A provider that signs in in another way has no cluster to take it from.
        let is_from_kubeconfig = api.kubernetes
            && self.existing.is_none_or(|provider| provider.auth.iter().any(|auth| auth.contains_key("kubernetes")));
        let url = match has_host {
            _ if is_from_kubeconfig => "{session.server}".to_owned(),
            _ if let [Scheme::Aws { host: Some(host), .. }] = &api.auth[..] => format!("{{session.catalog.{host}}}"),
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
            let options = Field { default: default.map(Json::from), ..Field::default() };
            self.setting(name, options, &format!("Part of the API's URL, unless `{setting}` is set."));
        }
        let note = Note::Skip(format!(
            "the host, which the description does not name; put it here, or users must set `{setting}`"
        ));
        self.added.note(&["endpoints", name], (!has_host && !is_from_kubeconfig).then_some(note));
        let endpoint = Endpoint { url: Some(url), setting: Some(setting), ..Endpoint::default() };
        self.added.spec.endpoints.insert(name.to_owned(), endpoint);
    }

    /// The whole of a new provider.yaml.
    pub fn file(mut self, case: LetterCase, descriptions: bool) -> Noted<spec::Provider> {
        let api = self.api;
        let paths = ["error.message", "message", "error_msg", "detail", "reason", "error", "title"];
        let messages = if api.kubernetes {
            vec!["message"]
        } else {
            api.error.map(|error| api.texts(error, &paths)).unwrap_or_default()
        };
        let schemes = if api.auth.is_empty() { &[Scheme::Bearer] } else { &api.auth[..] };
        let mut auth: Vec<_> = schemes.iter().filter_map(|scheme| self.scheme(scheme)).collect();
        let takes_certificates = schemes.contains(&Scheme::ClientCertificate);
        auth.extend(takes_certificates.then(|| ("none", Parameters::new())));
        let tls = if takes_certificates || api.kubernetes { self.tls() } else { Parameters::new() };
        let duration = Field { ty: Some("duration".to_owned()), ..Field::default() };
        let poll_interval = Some(self.setting("poll_interval", duration, "The pause between polls and retries."));

        let mut file = self.added;
        file.spec = spec::Provider {
            format: Some(spec::FORMAT),
            description: (descriptions && !api.title.is_empty()).then(|| summary(&api.title)),
            case,
            zero: if api.kubernetes { Zero::Exact } else { Zero::Sent },
            error_message: messages.into_iter().map(str::to_owned).collect(),
            poll_interval,
            auth: auth.into_iter().map(|(name, parameters)| [(name.to_owned(), parameters)].into()).collect(),
            tls,
            ..file.spec
        };
        file.note(&["format"], api.notes.iter().map(Note::skip));
        let note = Note::guess("a bearer token, as the description declares no way to authenticate");
        file.note(&["auth"], api.auth.is_empty().then_some(note));
        file
    }

    fn scheme(&mut self, scheme: &Scheme) -> Option<(&'static str, Parameters)> {
        let key_name = unique("api_key", |name| self.added.spec.settings.contains_key(name));
        let mut key = |place: &'static str, name: &str| {
            vec![("key", self.secret(&key_name, &format!("The key to send in `{name}`."))), (place, name.to_owned())]
        };
        let (name, given) = match scheme {
            Scheme::QueryKey(name) => ("api_key", key("query", name)),
            Scheme::HeaderKey { header, prefix } => {
                let prefix = prefix.clone().map(|prefix| ("prefix", prefix));
                ("api_key", key("header", header).into_iter().chain(prefix).collect())
            }
            Scheme::Bearer => ("bearer", vec![("token", self.secret("token", "A bearer token."))]),
            Scheme::Basic => {
                let user = ("username", self.text("username", "The user to sign in as."));
                ("basic", vec![user, ("password", self.secret("password", "The user's password."))])
            }
            Scheme::ClientCertificate => return None,
            Scheme::Kubernetes => ("kubernetes", self.cluster()),
            Scheme::OAuth2 { token_url } | Scheme::OAuth2Password { token_url } => {
                let url = Field { default: Some(token_url.as_str().into()), ..Field::default() };
                let mut given = vec![
                    ("token_url", self.setting("token_url", url, "Where tokens are issued.")),
                    ("client_id", self.text("client_id", "The OAuth 2 client's id.")),
                    ("client_secret", self.secret("client_secret", "The OAuth 2 client's secret.")),
                ];
                if matches!(scheme, Scheme::OAuth2Password { .. }) {
                    given.push(("username", self.text("username", "The user to sign in as.")));
                    given.push(("password", self.secret("password", "The user's password.")));
                }
                ("oauth2", given)
            }
            Scheme::Aws { service, .. } => ("sigv4", self.aws(service)),
            Scheme::Google => {
                let token = ("access_token", self.secret("access_token", "An OAuth 2 access token."));
                ("google", vec![token, ("credentials", self.secret("credentials", "A key file's JSON, or its path."))])
            }
        };
        Some((name, parameters(given)))
    }

    /// The scheme reads AWS's variables by itself, in an order that a setting's `env` would upset.
    fn aws(&mut self, service: &str) -> Vec<(&'static str, String)> {
        let settings = [
            ("region", "The region to call."),
            ("profile", "A profile in AWS's shared files."),
            ("access_key", "An access key's id. Without one, AWS's usual places are tried."),
            ("secret_key", "The key's secret."),
            ("token", "The session token of a temporary key."),
            ("sts_endpoint", "The base URL of STS."),
        ];
        let mut given = vec![("service", literal(service))];
        for (name, description) in settings {
            given.push((
                name,
                self.setting(name, Field { sensitive: is_secret(name), ..Field::default() }, description),
            ));
            self.added.spec.settings.entry(name.to_owned()).and_modify(|setting| setting.env.clear());
        }
        given
    }

    fn cluster(&mut self) -> Vec<(&'static str, String)> {
        let member = |name: &str, ty: &str, description: &str| {
            let (ty, description) = (Some(ty.to_owned()), Some(description.to_owned()));
            (
                name.to_owned(),
                Field { ty, description, required: name == "command", sensitive: name == "env", ..Field::default() },
            )
        };
        let members = [
            member("command", "string", "The program."),
            member("args", "list<string>", "Its arguments."),
            member("env", "map<string>", "Its environment variables, besides the provider's."),
            member("api_version", "string", "The version of ExecCredential that it prints. Defaults to v1."),
        ];
        let description = Some("A program that prints credentials, as `exec` in a kubeconfig names one.".to_owned());
        let given = vec![
            ("server", "{provider.endpoint}".to_owned()),
            (
                "path",
                self.text(
                    "config_path",
                    "A kubeconfig's path. Defaults to `KUBECONFIG`, then `~/.kube/config`, unless `endpoint` is set.",
                ),
            ),
            ("config", self.secret("config", "A kubeconfig's text.")),
            ("context", self.text("config_context", "The context to use, if not the kubeconfig's current one.")),
            ("token", self.secret("token", "A bearer token.")),
            ("exec", "{provider.exec}".to_owned()),
        ];
        self.added
            .spec
            .settings
            .insert("exec".to_owned(), Field { description, fields: Some(members.into()), ..Field::default() });
        given
    }

    fn tls(&mut self) -> Parameters {
        let flag = Field { ty: Some("bool".to_owned()), ..Field::default() };
        parameters(vec![
            ("insecure", self.setting("insecure", flag, "Accepts any certificate from the server.")),
            ("ca", self.text("ca_certificate", "The API server's CA, as PEM text or a file's path.")),
            ("cert", self.text("client_certificate", "A client certificate, as PEM text or a file's path.")),
            ("key", self.secret("client_key", "Its private key, as PEM text or a file's path.")),
        ])
    }
}

fn parameters(given: Vec<(&str, String)>) -> Parameters {
    given.into_iter().map(|(name, template)| (name.to_owned(), template.into())).collect()
}
