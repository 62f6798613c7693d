//! Connections: how many are open at once, and for how long.

use std::io;
use std::net::SocketAddr;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::Semaphore;
use tokio::time::{sleep, timeout};

/// Further visitors wait in the system's queue. Below the usual limit of 1,024 open files.
const CONNECTIONS: usize = 512;

/// How long a connection may be idle, or take over a request's head or its body.
pub const PATIENCE: Duration = Duration::from_secs(20);

/// After this, a connection is closed as soon as its current answer is out.
const LIFETIME: Duration = Duration::from_secs(120);

/// Listens on `address`, or says in the user's terms why that is not possible.
pub async fn bind(address: SocketAddr) -> io::Result<TcpListener> {
    TcpListener::bind(address).await.map_err(|error| {
        let cause = match error.kind() {
            io::ErrorKind::AddrInUse => format!(
                "port {} is in use; choose another with --port, or any free one with --port 0",
                address.port()
            ),
            _ => error.to_string(),
        };
        io::Error::new(error.kind(), format!("cannot listen on {address}: {cause}"))
    })
}

/// Answers visitors for ever. No answer takes longer to work out than `solver_time`.
pub async fn run(listener: TcpListener, pages: Router, solver_time: Duration) -> ! {
    let connections = Arc::new(Semaphore::new(CONNECTIONS));
    loop {
        let permit = connections.clone().acquire_owned().await;
        let Ok((stream, _)) = listener.accept().await else {
            // Out of file descriptors, or the visitor has left already: both pass.
            sleep(Duration::from_millis(50)).await;
            continue;
        };
        let pages = pages.clone();
        tokio::spawn(async move {
            converse(stream, pages, solver_time).await;
            drop(permit);
        });
    }
}

/// Serves one connection. Its errors are the visitor's, and end only this connection.
async fn converse(stream: TcpStream, pages: Router, solver_time: Duration) {
    stream.set_nodelay(true).ok();
    let mut connection = pin!(
        http1::Builder::new()
            .timer(TokioTimer::new())
            .header_read_timeout(PATIENCE)
            .serve_connection(TokioIo::new(stream), TowerToHyperService::new(pages))
    );
    if timeout(LIFETIME, connection.as_mut()).await.is_err() {
        connection.as_mut().graceful_shutdown();
        // A visitor who never reads the answer must not keep the connection.
        timeout(solver_time.saturating_add(2 * PATIENCE), connection).await.ok();
    }
}
