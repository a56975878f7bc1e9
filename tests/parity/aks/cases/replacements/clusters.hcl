# Each cluster and pool makes the one change that it is named after, when `local.after` turns true.
locals {
  changes = [
    "pool_name", "drain_timeout", "gmsa", "issuer", "policy", "to_overlay", "from_overlay", "nat_profile", "ssh",
    "to_principal", "prefixes", "spelling", "proxy", "access",
  ]
  home = "/subscriptions/00000000-0000-0000-0000-000000000001/resourceGroups/shared/providers"
  is   = { for cluster in local.changes : cluster => { for change in local.changes : change => cluster == change && local.after } }
}

resource "azurerm_kubernetes_cluster" "each" {
  for_each            = local.is
  name                = replace(each.key, "_", "-")
  location            = each.value.spelling ? "West Europe" : "westeurope"
  resource_group_name = "parity"
  dns_prefix          = "each"
  oidc_issuer_enabled = !each.value.issuer

  default_node_pool {
    name       = each.value.pool_name ? "other" : "system"
    node_count = 1
    upgrade_settings {
      max_surge                = "10%"
      drain_timeout_in_minutes = each.value.drain_timeout ? null : 10
    }
  }
  dynamic "identity" {
    for_each = each.value.to_principal ? [] : [1]
    content { type = "SystemAssigned" }
  }
  dynamic "service_principal" {
    for_each = each.value.to_principal ? [1] : []
    content {
      client_id     = "application"
      client_secret = "a secret"
    }
  }
  dynamic "linux_profile" {
    for_each = each.value.ssh ? [1] : []
    content {
      admin_username = "operator"
      ssh_key { key_data = "ssh-rsa AAAAB3Nza parity" }
    }
  }
  dynamic "http_proxy_config" {
    for_each = each.value.proxy ? [1] : []
    content { no_proxy = ["localhost"] }
  }
  dynamic "api_server_access_profile" {
    for_each = each.value.access ? [] : [1]
    content { authorized_ip_ranges = ["192.0.2.0/24"] }
  }
  windows_profile {
    admin_username = "operator"
    admin_password = "first-Passw0rd!"
    dynamic "gmsa" {
      for_each = each.value.gmsa ? [] : [1]
      content {
        dns_server  = ""
        root_domain = ""
      }
    }
  }
  network_profile {
    network_plugin      = "azure"
    network_plugin_mode = each.value.to_overlay || (each.key == "from_overlay" && !local.after) ? "overlay" : null
    pod_cidr            = each.value.to_overlay ? "10.8.0.0/16" : null
    network_policy      = each.value.policy ? "calico" : "azure"
    outbound_type       = each.value.nat_profile ? "managedNATGateway" : "loadBalancer"
    dynamic "nat_gateway_profile" {
      for_each = each.value.nat_profile ? [1] : []
      content { idle_timeout_in_minutes = 10 }
    }
    dynamic "load_balancer_profile" {
      for_each = each.key == "prefixes" ? [1] : []
      content { outbound_ip_prefix_ids = local.after ? null : ["${local.home}/Microsoft.Network/publicIPPrefixes/out"] }
    }
  }
}

resource "azurerm_kubernetes_cluster_node_pool" "each" {
  for_each              = toset(["sku", "drain", "count"])
  name                  = each.key
  kubernetes_cluster_id = azurerm_kubernetes_cluster.each["spelling"].id
  os_type               = each.key == "sku" ? "Windows" : null
  os_sku                = each.key != "sku" ? null : local.after ? "Windows2022" : "Windows2019"
  auto_scaling_enabled  = each.key == "count" && local.after
  min_count             = each.key == "count" && local.after ? 0 : null
  max_count             = each.key == "count" && local.after ? 3 : null
  dynamic "upgrade_settings" {
    for_each = each.key == "drain" && !local.after ? [1] : []
    content {
      max_surge                 = "1"
      undrainable_node_behavior = "Cordon"
    }
  }
}

output "networks" {
  value = { for name in ["to_overlay", "prefixes"] : name => azurerm_kubernetes_cluster.each[name].network_profile }
}

output "pools" {
  value = azurerm_kubernetes_cluster_node_pool.each
}
