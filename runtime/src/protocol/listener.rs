//! Where the CLI connects: a Unix socket, or a loopback port on Windows.

#[cfg(not(unix))]
pub use tcp::Listener;
#[cfg(unix)]
pub use unix::Listener;

#[cfg(unix)]
mod unix {
    use std::fs::Permissions;
    use std::os::unix::fs::PermissionsExt;
    use std::path::{Path, PathBuf};
    use std::{env, io};

    use tempfile::TempDir;
    use tokio::net::{UnixListener, UnixStream};

    pub struct Listener {
        socket: UnixListener,
        pub address: String,
        /// Removed on drop, and the socket with it.
        _folder: TempDir,
    }

    impl Listener {
        pub const NETWORK: &str = "unix";

        pub async fn bind() -> io::Result<Self> {
            let chosen = env::var_os("PLUGIN_UNIX_SOCKET_DIR").filter(|folder| !folder.is_empty());
            // A socket's path is limited to about 100 bytes, which a deep TMPDIR exceeds.
            Self::bind_in(&chosen.map_or_else(env::temp_dir, PathBuf::from))
                .or_else(|_| Self::bind_in(Path::new("/tmp")))
        }

        fn bind_in(parent: &Path) -> io::Result<Self> {
            let private = Permissions::from_mode(0o700);
            let folder = tempfile::Builder::new().prefix("plugin").permissions(private).tempdir_in(parent)?;
            let path = folder.path().join("socket");
            Ok(Listener { socket: UnixListener::bind(&path)?, address: path.display().to_string(), _folder: folder })
        }

        pub async fn accept(&self) -> io::Result<UnixStream> {
            Ok(self.socket.accept().await?.0)
        }
    }
}

#[cfg(any(not(unix), test))]
mod tcp {
    use std::net::{Ipv4Addr, SocketAddr};
    use std::{env, io};

    use tokio::net::{TcpListener, TcpStream};

    pub struct Listener {
        socket: TcpListener,
        pub address: String,
    }

    impl Listener {
        pub const NETWORK: &str = "tcp";

        pub async fn bind() -> io::Result<Self> {
            let port = |name| env::var(name).ok().and_then(|text| text.parse::<u16>().ok()).unwrap_or(0);
            let ports = port("PLUGIN_MIN_PORT")..=port("PLUGIN_MAX_PORT");
            let addresses: Vec<SocketAddr> = ports.map(|port| (Ipv4Addr::LOCALHOST, port).into()).collect();
            let socket = TcpListener::bind(addresses.as_slice()).await?;
            Ok(Listener { address: socket.local_addr()?.to_string(), socket })
        }

        pub async fn accept(&self) -> io::Result<TcpStream> {
            let (stream, _) = self.socket.accept().await?;
            stream.set_nodelay(true)?;
            Ok(stream)
        }
    }

    #[tokio::test]
    async fn accepts_on_loopback() {
        let listener = Listener::bind().await.unwrap();
        assert!(format!("{}|{}", Listener::NETWORK, listener.address).starts_with("tcp|127.0.0.1:"));
        let client = TcpStream::connect(&listener.address).await.unwrap();
        assert_eq!(listener.accept().await.unwrap().peer_addr().unwrap(), client.local_addr().unwrap());
    }
}
