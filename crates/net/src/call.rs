//! A request together with the way to read its response.

use crate::{Address, Reason, Refusal};
use serde::Serialize;
use serde::de::DeserializeOwned;

/// Names the detailed log that a request is for.
pub const TRACE_HEADER: &str = "firecrest-trace";

/// An HTTP request.
#[derive(Clone, Debug, PartialEq)]
#[expect(missing_docs, reason = "the names say it")]
pub struct Request {
    pub method: &'static str,
    pub url: String,
    pub headers: Vec<(&'static str, String)>,
    pub body: Vec<u8>,
    /// After this long it has failed.
    pub seconds: u32,
}

/// The status and the body, or why there are none.
pub type Response = Result<(u16, Vec<u8>), String>;

/// A request that is answered with a `T`.
pub struct Call<T> {
    request: Request,
    read: fn(Vec<u8>) -> Option<T>,
}

impl<T: DeserializeOwned> Call<T> {
    pub(crate) fn new(method: &'static str, path: String) -> Self {
        // A response without a body is `()`.
        let read = |body: Vec<u8>| {
            serde_json::from_slice(if body.is_empty() { b"null" } else { &body }).ok()
        };
        let (url, headers, body) = (format!("/api/{path}"), Vec::new(), Vec::new());
        Self { request: Request { method, url, headers, body, seconds: 20 }, read }
    }
}

impl Call<Vec<u8>> {
    pub(crate) fn download(path: String) -> Self {
        let request = Request { seconds: 300, ..Call::<()>::new("GET", path).request };
        Self { request, read: Some }
    }
}

impl<T> Call<T> {
    pub(crate) fn json(mut self, body: &impl Serialize) -> Self {
        self.request.body = serde_json::to_vec(body).expect("a message is plain data");
        self.header("content-type", "application/json")
    }

    pub(crate) fn file(mut self, bytes: Vec<u8>) -> Self {
        (self.request.body, self.request.seconds) = (bytes, 600);
        self.header("content-type", "application/octet-stream")
    }

    /// With one more header.
    pub fn header(mut self, name: &'static str, value: impl Into<String>) -> Self {
        self.request.headers.push((name, value.into()));
        self
    }

    /// Made with a device's key or an operator's token.
    pub fn by(self, key: &str) -> Self {
        self.header("authorization", format!("Bearer {key}"))
    }

    /// The request for a server, and what reads its response.
    pub fn to(
        self,
        server: &Address,
    ) -> (Request, impl FnOnce(Response) -> Result<T, Refusal> + use<T>) {
        let Self { mut request, read } = self;
        request.url.insert_str(0, &server.to_string());
        let read = move |response: Response| {
            let (status, body) = response.map_err(|cause| Reason::Unavailable.because(cause))?;
            // A proxy or a network's login page can answer in the server's place.
            let strange = || {
                Reason::Unavailable
                    .because(format!("no Firecrest server answers there (status {status})"))
            };
            match status {
                200..300 => read(body).ok_or_else(strange),
                _ => Err(serde_json::from_slice(&body).unwrap_or_else(|_| strange())),
            }
        };
        (request, read)
    }
}
