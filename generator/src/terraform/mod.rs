//! Running Terraform or OpenTofu on a provider that was built here.

pub mod folder;
