capacity_reservation_group_id = "${local.home}/Microsoft.Compute/capacityReservationGroups/reserved"
gpu_driver                    = "Install"
gpu_instance                  = "MIG1g"
host_group_id                 = "${local.home}/Microsoft.Compute/hostGroups/hosts"
node_public_ip_enabled        = true
node_public_ip_prefix_id      = "${local.home}/Microsoft.Network/publicIPPrefixes/nodes"
proximity_placement_group_id  = "${local.home}/Microsoft.Compute/proximityPlacementGroups/near"
