//! One signed call to an AWS API that takes a form and answers in XML, as STS and EC2 do.

use object_store::ClientOptions;
use object_store::aws::AwsAuthorizer;
use object_store::client::{HttpConnector, HttpError};

use super::connect::{self, Connector, Variables};
use super::identity;
use crate::transport::describe;
use crate::{Error, ErrorKind, Result, Value};

/// As the identity that the provider's variables and the process's name.
pub(crate) async fn query(
    given: &Variables,
    service: &str,
    region: Option<&str>,
    form: &[(&str, &str)],
) -> Result<String> {
    signed(&identity::resolve(given).await?, service, region, form).await
}

pub(super) async fn signed(
    variables: &Variables,
    service: &str,
    region: Option<&str>,
    form: &[(&str, &str)],
) -> Result<String> {
    let first = |names: [&str; 2]| names.iter().find_map(|name| variables.get(*name)).map(String::as_str);
    let region = region.or(first(["AWS_REGION", "AWS_DEFAULT_REGION"])).unwrap_or("us-east-1");
    if !region.chars().all(|c| c.is_ascii_alphanumeric() || c == '-') {
        return Err(Error::failed(format!("{region:?} is not the name of a region")));
    }
    let domain = if region.starts_with("cn-") { "amazonaws.com.cn" } else { "amazonaws.com" };
    let url = first([&format!("AWS_ENDPOINT_URL_{}", service.to_uppercase()), "AWS_ENDPOINT_URL"]);
    let url = url.map_or_else(|| format!("https://{service}.{region}.{domain}"), str::to_owned);
    let connector = || Connector::new(Some(&url), variables.get("AWS_CA_BUNDLE"));

    // Only a bucket's client gives access to the library's search for credentials.
    let source = connect::s3_builder(variables).with_bucket_name("unused").with_http_connector(connector()?);
    let source = source.with_retry(connect::one_attempt()).build().map_err(failed)?;
    let credential = source.credentials().get_credential().await.map_err(failed)?;

    let body = url::form_urlencoded::Serializer::new(String::new()).extend_pairs(form).finish();
    let request = http::Request::post(&url).header("content-type", "application/x-www-form-urlencoded");
    let mut request = request.body(body.into()).map_err(failed)?;
    AwsAuthorizer::new(&credential, service, region).try_authorize(&mut request, None).map_err(failed)?;

    let lost = |error: HttpError| Error::new(ErrorKind::Lost, describe(&error));
    let reply = connector()?.connect(&ClientOptions::new()).map_err(failed)?.execute(request).await.map_err(lost)?;
    let status = reply.status();
    let text = String::from_utf8_lossy(&reply.into_body().bytes().await.map_err(lost)?).into_owned();
    if status.is_success() {
        return Ok(text);
    }
    let said = element(&text.into(), "Message").map(|said| format!(": {said}")).unwrap_or_default();
    let message = format!("{} answered {}{said}", service.to_uppercase(), status.as_u16());
    // A 404 here says nothing of the resource that is being managed.
    Err(Error::new(if status == 404 { ErrorKind::Failed } else { ErrorKind::Status(status.as_u16()) }, message))
}

/// The text of the first element with this name.
pub(super) fn element(xml: &Value, name: &str) -> Option<String> {
    xml.extract(&format!(r"<{name}>\s*([^<]*?)\s*</")).text()
}

fn failed(error: impl std::error::Error + 'static) -> Error {
    Error::failed(describe(&error))
}
