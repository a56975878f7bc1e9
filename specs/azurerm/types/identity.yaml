description: The managed identity that the control plane acts as.
hooks: { expand: "shapes::send_identity_ids", flatten: "shapes::read_identity_ids" }
fields:
  type: { values: [SystemAssigned, UserAssigned], required: true, equivalent: case, description: Whether Azure makes the identity or you give one. }
  identity_ids:
    type: set<string>
    description: The identity that you give.
    pattern: (?i)/userAssignedIdentities/[^/]+$
    equivalent: case
    by_hook: [send, read]
  principal_id: { type: string, output: true, changes_if: changed(type), description: The principal of the identity that Azure made. }
  tenant_id: { type: string, output: true, changes_if: changed(type), description: Its tenant. }
rules:
  - if: set(identity_ids) and type != 'UserAssigned'
    error: "`identity_ids` can only be specified when `type` is `UserAssigned`."
