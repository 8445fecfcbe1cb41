"""The web side: pages, the JSON API, and the sockets of both."""
