//! What OCM adds to a cluster's proxy.

use specform_runtime::prelude::*;

use crate::types::proxy::model::Proxy;

const AWS_DOMAIN: &str = r"^(s3\.dualstack|\.s3|sts|api\.ecr|\.?(\d{12})?\.dkr\.ecr)\.[-a-z0-9]+\.amazonaws\.com$";

/// A cluster without egress gets the domains of S3, STS and ECR in `no_proxy`, whether or not the user wrote them.
pub fn hide_aws_domains(proxy: &mut Proxy, api: &Incoming) {
    let written = api.scope().get("proxy.no_proxy").text().unwrap_or_default();
    let is_own = |host: &&str| written.split(',').any(|own| own == *host) || !Value::from(*host).matches(AWS_DOMAIN);
    let own = |hosts: String| hosts.split(',').filter(is_own).collect::<Vec<_>>().join(",");
    proxy.no_proxy = proxy.no_proxy.take().map(own);
}
