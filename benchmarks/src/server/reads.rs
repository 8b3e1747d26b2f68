//! Many clients reading boards, at little cost to the cores that the server needs.

use firecrest_net::Board;
use std::time::Duration;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;
use tokio::time::{Instant, sleep_until};

const CONNECTIONS: usize = 64;

/// One answer in so many is parsed, and not only seen to be a success.
const CHECKED: usize = 101;

/// Reads the URLs in turn, so many a second or flat out. Gives each read's milliseconds, from when
/// it was due and not from when it could be sent, and the time for all.
pub fn measure(urls: &[String], count: usize, rate: Option<u32>) -> (Vec<f64>, Duration) {
    let parts = |url: &str| {
        url["http://".len()..]
            .split_once('/')
            .map(|(host, path)| (host.to_owned(), path.to_owned()))
    };
    let host = parts(&urls[0]).expect("it has a path").0;
    let request = |(host, path)| format!("GET /{path} HTTP/1.1\r\nHost: {host}\r\n\r\n");
    let requests: std::sync::Arc<[String]> =
        urls.iter().filter_map(|url| parts(url).map(request)).collect();
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build();
    runtime.expect("it starts").block_on(async {
        let (began, mut clients) = (Instant::now(), tokio::task::JoinSet::new());
        for first in 0..CONNECTIONS {
            let mut stream = TcpStream::connect(&host).await.expect("the server listens");
            let requests = requests.clone();
            clients.spawn(async move {
                let (mut waits, mut response) = (Vec::new(), Vec::with_capacity(8 << 10));
                for number in (first..count).step_by(CONNECTIONS) {
                    let due =
                        rate.map(|rate| began + Duration::from_secs(1) * number as u32 / rate);
                    if let Some(due) = due {
                        sleep_until(due).await;
                    }
                    let due = due.unwrap_or_else(Instant::now);
                    stream
                        .write_all(requests[number % requests.len()].as_bytes())
                        .await
                        .expect("it is open");
                    let body = read(&mut stream, &mut response).await;
                    waits.push(due.elapsed().as_secs_f64() * 1e3);
                    if number % CHECKED == 0 {
                        let board: Board =
                            serde_json::from_slice(&response[body..]).expect("it is a board");
                        assert!(board.top.len() == 10 && [0, 11].contains(&board.around.len()));
                    }
                }
                waits
            });
        }
        (clients.join_all().await.concat(), began.elapsed())
    })
}

/// Reads one response, and gives where its body begins.
async fn read(stream: &mut TcpStream, response: &mut Vec<u8>) -> usize {
    response.clear();
    loop {
        assert!(stream.read_buf(response).await.expect("it is open") > 0);
        let mut headers = [httparse::EMPTY_HEADER; 16];
        let mut head = httparse::Response::new(&mut headers);
        if let httparse::Status::Complete(body) = head.parse(response).expect("it is HTTP") {
            assert_eq!(head.code, Some(200));
            let length = head.headers.iter().find(|header| header.name == "content-length");
            let length =
                length.and_then(|header| str::from_utf8(header.value).ok()?.parse::<usize>().ok());
            if response.len() == body + length.expect("it has a length") {
                return body;
            }
        }
    }
}
