resource: identity_provider
description: >-
  A way for users to sign in to a cluster. The users of an `htpasswd` provider change in place. Any other change is
  refused, unless it comes with `-replace`.
import: "{cluster},{name}"
include: in_cluster

lifecycle:
  paths:
    providers: clusters/{cluster}/identity_providers
    user_list: "{providers}/{id}/htpasswd_users"
  timeouts: { create: 80m }
  fixed_timeouts: true
  refuse_at_apply: true
  before_create: { use: await_parent }
  create: { post: "{providers}" }
  read: { get: "{providers}/{id}" }
  # New users come first, so that the file is never empty.
  update:
    - { use: add_user, within: htpasswd.users, each: added }
    - { use: set_password, within: htpasswd.users }
    - { use: remove_user, within: htpasswd.users, each: removed }
  find: { get: "{providers}", select: items, where: { name: "{name}" }, pages: { number: page } }

constants: { kind: IdentityProvider }

x-ca: &ca { type: string, returned: sometimes, description: "More certificates to trust when calling it, as PEM text." }

fields:
  id: { type: string, output: true, description: The id that OCM gave it. }
  name: { type: string, required: true, immutable: refuse, description: The name on the login page. }
  mapping_method:
    description: How an identity becomes an OpenShift user.
    values: [claim, add, generate, lookup]
    default: claim
    immutable: refuse

  htpasswd:
    description: A list of users and passwords.
    tag: { type: HTPasswdIdentityProvider }
    fields:
      users:
        type: list
        description: The users. A change that is made to them elsewhere is not noticed.
        required: true
        min_items: 1
        api: users.items
        returned: false
        own_calls: true
        key: username
        include: login_rules
        fields:
          username: { type: string, required: true, description: The user's name. }
          password: { type: string, required: true, sensitive: true, description: The user's password. }

  github:
    description: GitHub, or GitHub Enterprise.
    immutable: refuse
    also_send: { type: GithubIdentityProvider }
    include: oauth_client
    fields:
      ca: *ca
      hostname: { type: string, zero: omitted, description: The host of GitHub Enterprise. }
      organizations: { type: list<string>, description: The organizations whose members may sign in. }
      teams: { type: list<string>, pattern: "^[^/]*/[^/]*$", description: "The teams whose members may, each as `ORGANIZATION/TEAM`." }
    rules:
      - exactly_one_of: [organizations, teams]
      - if: matches(hostname, '(^|[.])github[.]com$')
        error: Leave `hostname` out for github.com.

  gitlab:
    description: A GitLab server.
    immutable: refuse
    also_send: { type: GitlabIdentityProvider }
    include: oauth_client
    fields:
      ca: *ca
      url: { type: string, required: true, format: url, description: Its address. }

  google:
    description: Google accounts.
    immutable: refuse
    also_send: { type: GoogleIdentityProvider }
    include: oauth_client
    fields:
      hosted_domain: { type: string, pattern: '^[-A-Za-z0-9]+(\.[-A-Za-z0-9]+)+\.?$', description: The one domain whose accounts may sign in. }

  ldap:
    description: An LDAP directory.
    immutable: refuse
    also_send: { type: LDAPIdentityProvider }
    fields:
      url: { type: string, required: true, description: "The server and the search, as in RFC 2255." }
      ca: { <<: *ca, zero: omitted }
      insecure: { type: bool, computed: true, if_missing: false, description: Connects without TLS. }
      bind_dn: { type: string, zero: omitted, requires: bind_password, description: The account that searches. }
      bind_password: { type: string, sensitive: true, returned: false, zero: omitted, requires: bind_dn, description: Its password. }
      attributes:
        description: The LDAP attributes to try, in order, for each part of an identity.
        required: true
        fields:
          id: { type: list<string>, default: [dn], description: For its id. }
          email: { type: list<string>, default: [mail], description: For its email address. }
          name: { type: list<string>, default: [cn], description: For its display name. }
          preferred_username: { type: list<string>, default: [uid], description: For its user name. }

  openid:
    description: An OpenID Connect issuer.
    immutable: refuse
    api: open_id
    also_send: { type: OpenIDIdentityProvider }
    include: oauth_client
    fields:
      issuer: { type: string, required: true, description: The issuer's URL. }
      ca: *ca
      extra_scopes: { type: list<string>, returned: sometimes, description: Scopes to ask for besides `openid`. }
      extra_authorize_parameters: { type: map<string>, returned: sometimes, description: More parameters for the authorization request. }
      claims:
        description: The claims to try, in order, for each part of an identity.
        required: true
        fields:
          email: { type: list<string>, description: For its email address. }
          name: { type: list<string>, description: For its display name. }
          preferred_username: { type: list<string>, description: For its user name. }
          groups: { type: list<string>, description: For its groups. }

rules:
  - exactly_one_of: [htpasswd, github, gitlab, google, ldap, openid]
  - if: creating() and set(google) and mapping_method != 'lookup' and not set(google.hosted_domain)
    error: "`google` needs a `hosted_domain`, unless `mapping_method` is `lookup`."
