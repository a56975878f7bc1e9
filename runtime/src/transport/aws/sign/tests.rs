//! Cases of AWS's published signing test suite.

use aws_lc_rs::digest;

use super::*;

const TOKEN: &str = "6e86291e8372ff2a2260956d9b8aae1d763fbf315fa00fa31553b73ebf194267";

/// The signatures in the header and in the URL, of a request as the suite writes it.
fn signatures(text: &str, service: &str, token: Option<&str>) -> [String; 2] {
    let (head, body) = text.split_once("\n\n").unwrap_or((text, ""));
    let mut lines = head.lines();
    let (method, target) = lines.next().unwrap().trim_end_matches(" HTTP/1.1").split_once(' ').unwrap();
    let url = format!("https://example.amazonaws.com{target}").parse().unwrap();
    let mut request = Request::new(method.parse().unwrap(), url);
    for (name, value) in lines.filter_map(|line| line.split_once(':')) {
        request.headers_mut().append(name.parse::<http::HeaderName>().unwrap(), value.parse().unwrap());
    }
    *request.body_mut() = Some(body.to_owned().into());

    let (id, secret) = ("AKIDEXAMPLE".to_owned(), "wJalrXUtnFEMI/K7MDENG+bPxRfiCYEXAMPLEKEY".to_owned());
    let keys = Keys { id, secret, token: token.map(str::to_owned), expires: None };
    let signer = Signer { keys: &keys, service, region: "us-east-1", time: "2015-08-30T12:36:00Z".parse().unwrap() };
    let mut link = request.try_clone().unwrap();
    signer.presign(&mut link, Duration::from_secs(3600)).unwrap();
    if !body.is_empty() {
        // The suite's cases with a body also send its hash.
        let hash = crate::settings::hex(digest::digest(&digest::SHA256, body.as_bytes()));
        set_header(&mut request, "x-amz-content-sha256", &hash).unwrap();
    }
    signer.sign(&mut request).unwrap();
    [request.headers()["authorization"].to_str().unwrap(), link.url().as_str()]
        .map(|signed| signed.rsplit("Signature=").next().unwrap().to_owned())
}

#[test]
fn signatures_start_as_the_published_ones() {
    let form = "POST /\nContent-Type:application/x-www-form-urlencoded\nContent-Length:13\n\nParam1=value1";
    for (request, token, expected) in [
        ("GET /", None, ["5fa00fa31553b73e", "e93c787ed7f371d5"]),
        ("GET /", Some(TOKEN), ["07ec1639c89043aa", "7ff2b50b376cb4d1"]),
        ("GET /?Param-3=Value3&Param=Value2&%E1%88%B4=Value1", None, ["371d3713e185cc33", "c5f1848ceec943ac"]),
        ("GET /\nMy-Header1: value1\nMy-Header2: \"a   b   c\"", None, ["acc3ed3afb60bb29", "e7bb0fd515e125e1"]),
        (
            "GET /\nMy-Header1:value2\nMy-Header1:value2\nMy-Header1:value1",
            None,
            ["c9d5ea9f3f72853a", "3349ee0b81b4b589"],
        ),
        ("GET //example//", None, ["9a624bd73a37c9a3", "c1834e8fb0307243"]),
        (form, None, ["d3875051da386907", "89a40deed0f26f94"]),
    ] {
        assert_eq!(signatures(request, "service", token).map(|it| it[..16].to_owned()), expected, "{request}");
    }
}

/// `double-url-encode`, whose path holds an ARN.
#[test]
fn a_path_is_escaped_twice() {
    let arn = "arn%3Aaws%3Alambda%3Aus-west-2%3A892717189312%3Afunction%3Amy-rusty-fun";
    let url = format!("https://lambda.us-east-2.amazonaws.com/2015-03-31/functions/{arn}/invocations");
    let mut request = Request::new(reqwest::Method::POST, url.parse().unwrap());
    let (id, secret) = ("AKIDEXAMPLE".to_owned(), "wJalrXUtnFEMI/K7MDENG+bPxRfiCYEXAMPLEKEY".to_owned());
    let (keys, time) = (Keys { id, secret, token: None, expires: None }, "2021-05-11T15:40:45Z".parse().unwrap());
    Signer { keys: &keys, service: "lambda", region: "us-east-2", time }.sign(&mut request).unwrap();
    let signed = request.headers()["authorization"].to_str().unwrap();
    assert!(signed.ends_with("=4b93abbcc68be32bd64c18e2c71150660ab4c29bbd6c32a383a7517a88fc1804"), "{signed}");
}
