//! The groups of regions that share a domain.

use crate::{Error, Result};

pub(crate) struct Partition {
    pub name: &'static str,
    pub domain: &'static str,
    /// The domain of hosts that have IPv6 addresses too.
    pub dual_stack: &'static str,
}

/// By how their regions' names start.
const PARTITIONS: [(&str, &str, &str, &str); 7] = [
    ("cn-", "aws-cn", "amazonaws.com.cn", "api.amazonwebservices.com.cn"),
    ("us-gov-", "aws-us-gov", "amazonaws.com", "api.aws"),
    ("eusc-", "aws-eusc", "amazonaws.eu", "api.amazonwebservices.eu"),
    ("us-iso-", "aws-iso", "c2s.ic.gov", "api.aws.ic.gov"),
    ("us-isob-", "aws-iso-b", "sc2s.sgov.gov", "api.aws.scloud"),
    ("eu-isoe-", "aws-iso-e", "cloud.adc-e.uk", "api.cloud-aws.adc-e.uk"),
    ("us-isof-", "aws-iso-f", "csp.hci.ic.gov", "api.aws.hci.ic.gov"),
];

impl Partition {
    /// A region becomes part of a host's name, so it is checked here.
    pub fn of(region: &str) -> Result<Partition> {
        if region.is_empty() || !region.chars().all(|c| c.is_ascii_alphanumeric() || c == '-') {
            return Err(Error::failed(format!("{region:?} is not the name of a region")));
        }
        let found = PARTITIONS.into_iter().find(|(start, ..)| region.starts_with(start));
        let (_, name, domain, dual_stack) = found.unwrap_or(("", "aws", "amazonaws.com", "api.aws"));
        Ok(Partition { name, domain, dual_stack })
    }
}
