//! Where the window listens, and who may speak to it.

use std::fmt;

use sha2::{Digest, Sha256};

use crate::base::text::hex;

pub struct Address {
    port: u16,
    /// Another program or another user of this computer does not know it.
    key: String,
}

impl Address {
    pub fn with_fresh_key(port: u16) -> Self {
        Self { port, key: hex(&rand::random::<[u8; 16]>()) }
    }

    /// The start of every page's path.
    pub fn root(&self) -> String {
        format!("/{}/", self.key)
    }

    /// The path after the key. `None` refuses the request: a foreign Host is a site that has
    /// pointed its name at this computer, and a foreign Origin is another site's page.
    pub fn admit<'a>(
        &self,
        host: Option<&str>,
        origin: Option<&str>,
        path: &'a str,
    ) -> Option<&'a str> {
        let own = format!("127.0.0.1:{}", self.port);
        let path = path.strip_prefix('/')?;
        let (key, rest) = path.split_once('/').unwrap_or((path, ""));
        // Digests are compared, so that the time of a refusal tells nothing of the key.
        let is_admitted = host == Some(&own)
            && origin.is_none_or(|origin| origin.strip_prefix("http://") == Some(&own))
            && Sha256::digest(key) == Sha256::digest(&self.key);
        is_admitted.then_some(rest)
    }
}

impl fmt::Display for Address {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "http://127.0.0.1:{}{}", self.port, self.root())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_our_own_pages_with_the_key_are_admitted() {
        let address = Address { port: 80, key: "k".to_owned() };
        let host = Some("127.0.0.1:80");
        assert_eq!(address.admit(host, None, "/k/tasks"), Some("tasks"));
        assert_eq!(address.admit(host, Some("http://127.0.0.1:80"), "/k"), Some(""));
        for (host, origin, path) in [
            (host, None, "/"),
            (host, None, "/kk/tasks"),
            (None, None, "/k/"),
            (Some("school.example:80"), None, "/k/"),
            (host, Some("null"), "/k/"),
            (host, Some("http://127.0.0.1:81"), "/k/"),
        ] {
            assert_eq!(address.admit(host, origin, path), None, "{host:?} {origin:?} {path}");
        }
    }
}
