name                              = "Main"
location                          = "West Europe"
resource_group_name               = "Parity"
dns_prefix                        = "main"
disk_encryption_set_id            = "${local.home}/Microsoft.Compute/diskEncryptionSets/disks"
edge_zone                         = "Microsoft Amsterdam 1"
node_resource_group               = "parity-nodes"
role_based_access_control_enabled = true
oidc_issuer_enabled               = true
kubelet_identity {
  client_id                 = "00000000-0000-0000-0000-0000000000c1"
  object_id                 = "00000000-0000-0000-0000-0000000000c2"
  user_assigned_identity_id = "${local.identities}/kubelet"
}
linux_profile {
  admin_username = "operator"
  ssh_key { key_data = "ssh-rsa AAAAB3Nza parity" }
}
timeouts {
  create = "10m"
  read   = "1m"
  update = "10m"
  delete = "10m"
}
