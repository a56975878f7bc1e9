//! The SDK-HMAC-SHA256 request signature.

use specform_runtime::Result;
use specform_runtime::auth::aws_lc_rs::{digest, hmac};
use specform_runtime::auth::percent_encoding::percent_decode_str;
use specform_runtime::auth::{Request, escape, hex, set_header};

const ALGORITHM: &str = "SDK-HMAC-SHA256";

pub struct KeyPair {
    pub access_key: String,
    pub secret_key: String,
}

impl KeyPair {
    /// Signs the request with every header that it has. `date` is like `20250103T101500Z`.
    pub fn sign(&self, request: &mut Request, date: &str) -> Result {
        let port = request.url().port().map(|port| format!(":{port}")).unwrap_or_default();
        let host = format!("{}{port}", request.url().host_str().unwrap_or_default());
        set_header(request, "host", &host)?;
        set_header(request, "x-sdk-date", date)?;

        let (canonical, names) = canonical(request);
        let scope = format!("{}///sdk_request", &date[..8]);
        let text = format!("{ALGORITHM}\n{date}\n{scope}\n{}", sha256(canonical.as_bytes()));
        let signature =
            scope.split('/').chain([&*text]).fold(format!("SDK{}", self.secret_key).into_bytes(), |key, part| {
                hmac::sign(&hmac::Key::new(hmac::HMAC_SHA256, &key), part.as_bytes()).as_ref().to_vec()
            });
        let (key, signature) = (&self.access_key, hex(signature));
        let value = format!("{ALGORITHM} Credential={key}/{scope}, SignedHeaders={names}, Signature={signature}");
        set_header(request, "authorization", &value)
    }
}

/// The request as the server will rebuild it, and the names of its headers.
fn canonical(request: &Request) -> (String, String) {
    let path = percent_decode_str(request.url().path()).decode_utf8_lossy();
    let path = path.strip_suffix('/').unwrap_or(&path).split('/').map(|part| escape(part) + "/").collect::<String>();

    let mut query: Vec<_> = request.url().query_pairs().collect();
    query.sort_by_key(|(key, _)| key.to_lowercase());
    let query = query.iter().map(|(key, value)| format!("{}={}", escape(key), escape(value))).collect::<Vec<_>>();

    let mut headers: Vec<_> = request.headers().iter().map(|(name, value)| (name.as_str(), value.as_bytes())).collect();
    headers.sort();
    let squeezed = |value| String::from_utf8_lossy(value).split_whitespace().collect::<Vec<_>>().join(" ");
    let lines: String = headers.iter().map(|(name, value)| format!("{name}:{}\n", squeezed(value))).collect();
    let names = headers.iter().map(|(name, _)| *name).collect::<Vec<_>>().join(";");

    let body = sha256(request.body().and_then(|body| body.as_bytes()).unwrap_or_default());
    (format!("{}\n{path}\n{}\n{lines}\n{names}\n{body}", request.method(), query.join("&")), names)
}

fn sha256(bytes: &[u8]) -> String {
    hex(digest::digest(&digest::SHA256, bytes))
}

#[test]
#[ignore = "needs the signing vectors, in the file that SIGNING_VECTORS names"]
fn matches_the_vectors_of_the_sdk() {
    let file = std::fs::read_to_string(std::env::var("SIGNING_VECTORS").unwrap()).unwrap();
    let file: specform_runtime::Json = file.parse().unwrap();
    let text = |json: &specform_runtime::Json| json.as_str().unwrap().to_owned();
    let keys = KeyPair { access_key: text(&file["access_key"]), secret_key: text(&file["secret_key"]) };
    assert_eq!(file["vectors"].as_array().unwrap().len(), 4);
    for vector in file["vectors"].as_array().unwrap() {
        let mut request = Request::new(text(&vector["method"]).parse().unwrap(), text(&vector["url"]).parse().unwrap());
        *request.body_mut() = Some(text(&vector["body"]).into());
        for (name, value) in vector["headers"].as_object().unwrap().iter().filter(|(name, _)| *name != "Host") {
            set_header(&mut request, name, &text(value)).unwrap();
        }
        keys.sign(&mut request, &text(&vector["headers"]["X-Sdk-Date"])).unwrap();
        assert_eq!(request.headers()["authorization"], text(&vector["authorization"]));
    }
}
