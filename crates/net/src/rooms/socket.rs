//! A desktop's WebSocket. In a browser, the page has it.

use super::Link;
use rustls_platform_verifier::BuilderVerifierExt;
use std::error::Error;
use std::io::{ErrorKind, Read, Write};
use std::net::TcpStream;
use std::sync::Arc;
use std::sync::mpsc::{Receiver, channel};
use std::time::Duration;
use tungstenite::protocol::WebSocketConfig;
use tungstenite::{HandshakeError, Message, WebSocket};

const PATIENCE: Duration = Duration::from_secs(10);

trait Stream: Read + Write + Send {}

impl<S: Read + Write + Send> Stream for S {}

type Open = WebSocket<Box<dyn Stream>>;

enum Socket {
    /// A thread makes the connection. With the messages that wait for it.
    Opening(Receiver<Result<Open, String>>, Vec<Vec<u8>>),
    Open(Box<Open>),
}

/// Begins to open a `ws` or `wss` address, and returns at once.
pub fn connect(address: &str) -> Box<dyn Link> {
    let (address, (sender, receiver)) = (address.to_owned(), channel());
    std::thread::spawn(move || _ = sender.send(open(&address).map_err(|error| error.to_string())));
    Box::new(Socket::Opening(receiver, Vec::new()))
}

fn open(address: &str) -> Result<Open, Box<dyn Error>> {
    let uri: http::Uri = address.parse()?;
    let is_secure = uri.scheme_str() == Some("wss");
    let host = uri.host().unwrap_or_default().trim_matches(['[', ']']).to_owned();
    let port = uri.port_u16().unwrap_or(if is_secure { 443 } else { 80 });
    let tcp = TcpStream::connect((host.as_str(), port))?;
    tcp.set_nodelay(true)?;
    tcp.set_read_timeout(Some(PATIENCE))?;
    let stream: Box<dyn Stream> = if is_secure {
        let config = rustls::ClientConfig::builder_with_provider(crate::native::ciphers())
            .with_safe_default_protocol_versions()?
            .with_platform_verifier()?
            .with_no_client_auth();
        let tls = rustls::ClientConnection::new(Arc::new(config), host.try_into()?)?;
        Box::new(rustls::StreamOwned::new(tls, tcp.try_clone()?))
    } else {
        Box::new(tcp.try_clone()?)
    };
    let config = WebSocketConfig::default().read_buffer_size(4 << 10);
    let opened = tungstenite::client::client_with_config(uri, stream, Some(config));
    let (socket, _) = opened.map_err(|error| match error {
        HandshakeError::Failure(tungstenite::Error::Http(response)) => {
            format!("no rooms are served there (status {})", response.status().as_u16())
        }
        other => other.to_string(),
    })?;
    tcp.set_nonblocking(true)?;
    Ok(socket)
}

impl Link for Socket {
    /// What the connection cannot take now stays in the socket's buffer. A failure shows in reading.
    fn send(&mut self, message: Vec<u8>) {
        match self {
            Self::Opening(_, waiting) => waiting.push(message),
            Self::Open(socket) => _ = socket.send(Message::binary(message)),
        }
    }

    fn receive(&mut self) -> Result<Option<Vec<u8>>, String> {
        match self {
            Self::Opening(opened, waiting) => {
                if let Ok(socket) = opened.try_recv() {
                    let waiting = std::mem::take(waiting);
                    *self = Self::Open(Box::new(socket?));
                    waiting.into_iter().for_each(|message| self.send(message));
                }
                Ok(None)
            }
            Self::Open(socket) => match socket.read() {
                Ok(Message::Binary(message)) => Ok(Some(message.into())),
                Ok(_) => Ok(None),
                Err(tungstenite::Error::Io(error)) if error.kind() == ErrorKind::WouldBlock => {
                    _ = socket.flush();
                    Ok(None)
                }
                Err(error) => Err(error.to_string()),
            },
        }
    }
}
