//! The ways to authenticate that the runtime offers.

/// The built-in schemes of `auth`, with their parameters.
pub const SCHEMES: &[(&str, &[&str])] = &[
    ("none", &[]),
    ("bearer", &["token", "prefix"]),
    ("api_key", &["key", "header", "query", "prefix"]),
    ("basic", &["username", "password"]),
    (
        "oauth2",
        &[
            "token_url",
            "client_id",
            "client_secret",
            "client_auth",
            "username",
            "password",
            "token",
            "refresh_token",
            "scopes",
            "audience",
            "parameters",
        ],
    ),
    (
        "keystone",
        &[
            "auth_url",
            "user_name",
            "user_id",
            "password",
            "passcode",
            "token",
            "domain_name",
            "domain_id",
            "project_name",
            "project_id",
            "agency_name",
            "agency_domain_name",
            "delegated_project",
            "region",
            "interface",
            "renew",
        ],
    ),
    ("kubernetes", &["server", "path", "config", "context", "token", "exec"]),
    (
        "google",
        &[
            "access_token",
            "credentials",
            "scopes",
            "impersonate_service_account",
            "delegates",
            "universe_domain",
            "quota_project",
            "iam_endpoint",
            "external_credentials",
        ],
    ),
];

/// What `client_auth` can be: where an OAuth 2 client proves who it is.
#[doc(hidden)]
pub const CLIENT_AUTH: &[&str] = &["basic", "body", "certificate"];
