"""Where a server listens: its sockets and addresses, and the listener for phones."""
