resource: default_ingress
description: >-
  The default ingress of a classic cluster. It comes with the cluster, so creating it takes it over and destroying it
  only forgets it.
include: in_cluster

lifecycle:
  paths: { ingresses: "clusters/{cluster}/ingresses" }
  timeouts: { create: 80m }
  fixed_timeouts: true
  before_create: { use: await_parent }
  adopt_if: "true"
  create: { patch: "{ingresses}/{id}" }
  read: { get: "{ingresses}", select: items, where: { default: true } }
  update:
    - { patch: "{ingresses}/{id}", send: changed, body: { kind: Ingress } }
    # A route stays as it is unless it is named, and empty text resets it.
    - fields: component_routes
      patch: "{ingresses}/{id}"
      body:
        kind: Ingress
        component_routes:
          console.hostname: "{component_routes.console.hostname ?? ''}"
          console.tls_secret_ref: "{component_routes.console.tls_secret_ref ?? ''}"
          downloads.hostname: "{component_routes.downloads.hostname ?? ''}"
          downloads.tls_secret_ref: "{component_routes.downloads.tls_secret_ref ?? ''}"
          oauth.hostname: "{component_routes.oauth.hostname ?? ''}"
          oauth.tls_secret_ref: "{component_routes.oauth.tls_secret_ref ?? ''}"
  delete: { use: leave_ingress }

fields:
  id: { type: string, computed: true, immutable: true, description: The id that OCM gave it. }
  load_balancer_type: { values: [classic, nlb], computed: true, description: The kind of AWS load balancer. }
  route_selectors: { type: map<string>, min_items: 1, description: Serves only the routes that have these labels. }
  excluded_namespaces: { type: list<string>, min_items: 1, unordered: true, description: Namespaces whose routes it does not serve. }
  route_wildcard_policy: { values: [WildcardsDisallowed, WildcardsAllowed], computed: true, description: Whether a route may have a wildcard host. }
  route_namespace_ownership_policy:
    description: Whether routes in different namespaces may share a host.
    values: [Strict, InterNamespaceAllowed]
    computed: true
  cluster_routes_hostname:
    type: string
    description: The domain of the OAuth, console and downloads routes.
    min_length: 1
    requires: cluster_routes_tls_secret_ref
  cluster_routes_tls_secret_ref:
    type: string
    description: The secret that holds its certificate.
    min_length: 1
    requires: cluster_routes_hostname
  component_routes:
    type: map
    description: A host of its own for any of the routes `oauth`, `console` and `downloads`.
    min_items: 1
    key_pattern: ^(oauth|console|downloads)$
    fields:
      hostname: { type: string, description: The host. }
      tls_secret_ref: { type: string, description: The secret that holds its certificate. }
    rules:
      - { if: not set(hostname ?? tls_secret_ref), error: "To reset a route, remove its key." }
