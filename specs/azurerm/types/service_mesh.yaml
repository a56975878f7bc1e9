description: Runs a service mesh.
hooks: { expand: "shapes::send_gateways", flatten: "shapes::read_gateways" }
fields:
  mode: { values: [Istio], required: true, description: Which mesh. }
  revisions:
    { type: list<string>, required: true, min_items: 1, max_items: 2, min_length: 1, api: istio.revisions, description: "Istio's revision, or two during an upgrade." }
  internal_ingress_gateway_enabled: { type: bool, by_hook: [send, read], description: Runs a gateway on a private address. }
  external_ingress_gateway_enabled: { type: bool, by_hook: [send, read], description: Runs a gateway on a public address. }
  certificate_authority:
    description: A certificate authority of yours for the mesh, kept in Key Vault.
    api: istio.certificateAuthority.plugin
    fields:
      key_vault_id: { type: string, required: true, equivalent: case, pattern: "(?i)/vaults/[^/]+$", description: The vault. }
      root_cert_object_name: { type: string, required: true, min_length: 1, description: The root certificate's name there. }
      cert_chain_object_name: { type: string, required: true, min_length: 1, description: The chain's name. }
      cert_object_name: { type: string, required: true, min_length: 1, description: The intermediate certificate's name. }
      key_object_name: { type: string, required: true, min_length: 1, description: Its key's name. }
