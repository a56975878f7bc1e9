resource "opentelekomcloud_cce_cluster_v3" "example" {
  name                   = "shop"
  description            = "Storefront, production"
  cluster_type           = "VirtualMachine"
  flavor_id              = "cce.s1.small"
  vpc_id                 = "3f1c2a90-0000-4000-8000-000000000001"
  subnet_id              = "3f1c2a90-0000-4000-8000-000000000002"
  container_network_type = "overlay_l2"
  authentication_mode    = "rbac"

  # Keeps the administrator's key out of state.
  ignore_certificate_users_data = true
}
