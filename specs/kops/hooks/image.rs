//! Stores the image that the cluster's channel recommends for a new group. kOps would take the latest at each update.

use specform_runtime::prelude::*;

const CHANNELS: &str = "https://raw.githubusercontent.com/kubernetes/kops/master/channels";

static ON_THE_WEB: Endpoint = Endpoint { name: "channels", setting: None, url: Some(folder), store: None };
static IN_A_STORE: Endpoint =
    Endpoint { name: "stored_channels", setting: None, url: Some(folder), store: Some(STORE) };

/// A channel is a URL, or the name of one of kOps's own.
fn channel(run: &Run) -> Value {
    run.saved("cluster.spec.channel").or("stable")
}

fn folder(run: &Run) -> Result<Value> {
    Ok(channel(run).extract("^([a-z0-9]+://.*)/").or(CHANNELS))
}

/// With the cluster's manifest as `saved.cluster`. A group can be made without the channel, so failing only warns.
pub fn pin(run: &Run) -> Result {
    match run.with_timeout("15s".into(), || look_up(run)) {
        Err(error) if error.kind != ErrorKind::Stopped => {
            let advice = "No image was stored for {name}, so a later update may replace its machines. Set `image`. {}.";
            run.warn(advice, &[format!("The channel gave none: {error}").into()]);
            Ok(())
        }
        result => result,
    }
}

fn look_up(run: &Run) -> Result {
    if channel(run).equals("none") {
        return Err(Error::failed("the cluster has no channel"));
    }
    let endpoint = if folder(run)?.matches("^https?://") { &ON_THE_WEB } else { &IN_A_STORE };
    let file = run.path("{}", &[channel(run).extract("[^/]*$")])?;
    let channel = Value::from(&*run.send(Call::get(endpoint, file).format(Format::Yaml))?);

    let version = run.saved("cluster.spec.kubernetesVersion").extract(r"\d+\.\d+\.\d+");
    let is_arm = run.get("machine_type").matches(r"^((a1|[a-z]+\d+g[a-z]*)\.|(t2a|c4a|n4a)-|Standard_[A-Z]+\d+p)");
    let suits = |image: &&Value| {
        let (architecture, versions) = (image.member("architectureID"), image.member("kubernetesVersion").text());
        *image.member("providerID") == run.saved("cluster.spec.cloudProvider")
            && (!architecture.is_set() || architecture.equals(if is_arm { "arm64" } else { "amd64" }))
            && versions.unwrap_or_default().split("||").any(|range| is_within(&version, range))
    };
    let image = channel.at("spec.images").items().iter().find(suits);
    run.set("image", image.ok_or_else(|| Error::failed("no image suits this cluster"))?.member("name").clone());
    Ok(())
}

/// A range is like `>=1.27.0 <1.32.0`.
fn is_within(version: &Value, range: &str) -> bool {
    range.split_whitespace().all(|bound| {
        let limit = Value::from(bound).extract(r"\d+\.\d+\.\d+");
        match (version.is_newer_than(limit.clone()), limit.is_newer_than(version.clone())) {
            (true, _) => bound.starts_with(['>', '!']),
            (_, true) => bound.starts_with(['<', '!']),
            _ => bound.contains('=') && !bound.starts_with('!') || !bound.starts_with(['<', '>', '!']),
        }
    })
}
