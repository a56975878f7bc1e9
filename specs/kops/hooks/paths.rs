//! Where this edition's cluster has the fields that hooks read.

pub const IS_1_36: bool = cfg!(feature = "v1_36");

const fn either(in_1_25: &'static str, in_1_36: &'static str) -> &'static str {
    if IS_1_36 { in_1_36 } else { in_1_25 }
}

pub const CONFIG_BASE: &str = either("config_base", "config_store.base");
pub const KEY_STORE: &str = either("key_store", "config_store.keypairs");
pub const SECRET_STORE: &str = either("secret_store", "config_store.secrets");

pub const NETWORK_ID: &str = either("network_id", "networking.network_id");
pub const NETWORK_RANGE: &str = either("network_cidr", "networking.network_cidr");
pub const POD_RANGE: &str = either("pod_cidr", "networking.pod_cidr");
pub const SERVICE_RANGE: &str = either("service_cluster_ip_range", "networking.service_cluster_ip_range");
pub const SUBNETS: &str = either("subnet", "networking.subnet");
/// Within a subnet.
pub const SUBNET_ID: &str = either("provider_id", "id");
