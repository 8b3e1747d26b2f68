//! The page's WebSocket. `web/socket.js` is the other half.

use firecrest_net::rooms::Link;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    type Connection;
    #[wasm_bindgen(js_namespace = firecrestPage, js_name = connect)]
    fn open(address: &str) -> Connection;
    #[wasm_bindgen(method)]
    fn send(this: &Connection, message: Vec<u8>);
    #[wasm_bindgen(method, catch)]
    fn receive(this: &Connection) -> Result<Option<Vec<u8>>, JsValue>;
    #[wasm_bindgen(method)]
    fn close(this: &Connection);
}

pub struct Socket(Connection);

pub fn connect(address: &str) -> Socket {
    Socket(open(address))
}

impl Link for Socket {
    fn send(&mut self, message: Vec<u8>) {
        self.0.send(message);
    }

    fn receive(&mut self) -> Result<Option<Vec<u8>>, String> {
        self.0.receive().map_err(|cause| cause.as_string().unwrap_or_default())
    }
}

impl Drop for Socket {
    fn drop(&mut self) {
        self.0.close();
    }
}
