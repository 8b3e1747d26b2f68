//! Sends requests from a desktop. In a browser, the page does.

use crate::{Address, Call, Refusal, Request, Response, limits};
use rustls::crypto::CryptoProvider;
use std::sync::mpsc::Sender;
use std::sync::{Arc, LazyLock};
use std::time::Duration;
use ureq::Agent;
use ureq::tls::{RootCerts, TlsConfig};

#[allow(deprecated, reason = "the other provider adds minutes of C to every first build")]
pub(crate) fn ciphers() -> Arc<CryptoProvider> {
    rustls::crypto::ring::default_provider().into()
}

static AGENT: LazyLock<Agent> = LazyLock::new(|| {
    let tls = TlsConfig::builder()
        .root_certs(RootCerts::PlatformVerifier)
        .unversioned_rustls_crypto_provider(ciphers());
    Agent::config_builder()
        .tls_config(tls.build())
        .http_status_as_error(false)
        // A key and a recording go to the server that was chosen, and nowhere else.
        .max_redirects(0)
        .timeout_connect(Some(Duration::from_secs(10)))
        .user_agent("firecrest")
        .build()
        .into()
});

impl Request {
    /// Sends it from a thread of its own. Nobody need be left to take the response.
    pub fn spawn(self, answer: Sender<Response>) {
        std::thread::spawn(move || answer.send(self.send()));
    }

    /// Sends it, and waits for the response.
    pub fn send(self) -> Response {
        let Self { method, url, headers, body, seconds } = self;
        let start = http::Request::builder().method(method).uri(url);
        let request = headers.into_iter().fold(start, |all, (name, text)| all.header(name, text));
        let exchange = || {
            let request = AGENT.configure_request(request.body(body)?);
            let patience = Some(Duration::from_secs(seconds.into()));
            let mut response = AGENT.run(request.timeout_global(patience).build())?;
            let body = response.body_mut().with_config().limit(limits::FILE_BYTES as u64 + 1);
            let bytes = body.read_to_vec()?;
            Ok((response.status().as_u16(), bytes))
        };
        exchange().map_err(|error: ureq::Error| match error {
            ureq::Error::Io(cause) => cause.to_string(),
            other => other.to_string(),
        })
    }
}

impl<T> Call<T> {
    /// Sends it to a server, and waits for the answer.
    pub fn wait(self, server: &Address) -> Result<T, Refusal> {
        let (request, read) = self.to(server);
        read(request.send())
    }
}
