//! Texts that GKE takes as the same, and one that it restricts.

use std::net::Ipv4Addr;

pub fn same_recurrence(configured: &str, stored: &str) -> bool {
    [configured, stored].iter().all(|rule| ["FREQ=DAILY", "FREQ=WEEKLY;BYDAY=MO,TU,WE,TH,FR,SA,SU"].contains(rule))
}

/// GKE answers with either, depending on the cluster's version.
pub fn same_encryption(configured: &str, stored: &str) -> bool {
    [configured, stored].iter().all(|state| ["ENCRYPTED", "ALL_OBJECTS_ENCRYPTION_ENABLED"].contains(state))
}

pub fn private_network(text: &str) -> Result<(), String> {
    let network = text
        .split_once('/')
        .and_then(|(address, size)| Some((address.parse::<Ipv4Addr>().ok()?, size.parse::<u8>().ok()?)));
    match network {
        Some((address, 8..=32)) if address.is_private() => Ok(()),
        _ => Err("It must be a network inside 10.0.0.0/8, 172.16.0.0/12 or 192.168.0.0/16.".to_owned()),
    }
}
