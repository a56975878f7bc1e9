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
    (
        "sigv4",
        &[
            "service",
            "region",
            "access_key",
            "secret_key",
            "token",
            "profile",
            "shared_config_files",
            "shared_credentials_files",
            "assume_role",
            "assume_role_with_web_identity",
            "sts_endpoint",
            "sts_region",
            "sso_endpoint",
            "ec2_metadata_service_endpoint",
            "ec2_metadata_service_endpoint_mode",
            "skip_metadata_api_check",
            "use_fips_endpoint",
            "use_dualstack_endpoint",
            "allowed_account_ids",
            "forbidden_account_ids",
        ],
    ),
];

/// For each scheme, the parameters that it can work out by itself. It offers each as the session fact of that name.
#[doc(hidden)]
pub const COMPLETED: &[(&str, &str)] = &[("sigv4", "region")];

/// What `client_auth` can be: where an OAuth 2 client proves who it is.
#[doc(hidden)]
pub const CLIENT_AUTH: &[&str] = &["basic", "body", "certificate"];
