//! A token that expires.

use super::HeaderMap;
use crate::{Json, secrets};

/// How long before its end a token is replaced, in seconds.
const MARGIN: i64 = 60;

pub(super) struct Token {
    pub value: String,
    /// In seconds since 1970, like `renew_at`.
    expires_at: i64,
    renew_at: i64,
}

impl Token {
    /// A token that the user gave.
    pub fn given(value: &str, expires_at: Option<i64>) -> Self {
        secrets::remember(value);
        let expires_at = expires_at.unwrap_or(i64::MAX);
        Token { value: value.to_owned(), expires_at, renew_at: expires_at.saturating_sub(MARGIN) }
    }

    /// A token fresh from its issuer. A short-lived one serves for half its life, not for one request.
    pub fn issued(value: &str, expires_at: Option<i64>) -> Self {
        let token = Token::given(value, expires_at);
        Token { renew_at: token.renew_at.max(now().midpoint(token.expires_at)), ..token }
    }

    pub fn is_fresh(&self) -> bool {
        now() < self.renew_at
    }

    pub fn is_expired(&self) -> bool {
        now() >= self.expires_at
    }

    /// Marks the token as spent if it is the one that was rejected. Another call may have replaced that already.
    pub fn expire_if_in(&mut self, rejected: &HeaderMap) {
        if rejected
            .values()
            .any(|header| header.as_bytes().rsplit(|byte| *byte == b' ').next() == Some(self.value.as_bytes()))
        {
            (self.expires_at, self.renew_at) = (0, 0);
        }
    }
}

pub(super) fn now() -> i64 {
    jiff::Timestamp::now().as_second()
}

/// An RFC 3339 time in seconds since 1970.
pub(super) fn moment(time: &Json) -> Option<i64> {
    Some(time.as_str()?.parse::<jiff::Timestamp>().ok()?.as_second())
}
