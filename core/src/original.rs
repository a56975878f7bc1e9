//! The environment variables about a provider's original.

/// As the original's path, says to use none.
pub const OFF: &str = "off";

/// Holds the path of the original's binary.
pub fn path_variable(provider: &str) -> String {
    variable("ORIGINAL", provider)
}

/// Lists types that have a spec, and that the original is to serve all the same.
pub fn hand_back_variable(provider: &str) -> String {
    variable("HAND_BACK", provider)
}

fn variable(purpose: &str, provider: &str) -> String {
    format!("SPECFORM_{purpose}_{}", provider.to_ascii_uppercase().replace('-', "_"))
}
