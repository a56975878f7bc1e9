description: Finds a private key vault by its key's URL, as AKS must be told the vault's id.
steps:
  - if: key_management_service.key_vault_network_access == 'Private' and changed(key_management_service)
    get: "{+extract(id, '^/subscriptions/[^/]+')}/providers/Microsoft.KeyVault/vaults"
    query: { api-version: "2023-07-01" }
    select: value
    pages: { next: nextLink }
    where: { properties.vaultUri: "{extract(key_management_service.key_vault_key_id, '^https://[^/:]+')}/" }
    into: vault
