"""A site on loopback whose pages a test sets."""

import hashlib
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from types import SimpleNamespace


@contextmanager
def served(pages):
    """A page is its HTML, or (status, headers, bytes). `requests` lists each path with its status."""
    requests = []

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            page = pages.get(self.path, (404, {}, b""))
            status, headers, body = (
                (200, {"Content-Type": "text/html"}, page.encode()) if isinstance(page, str) else page
            )
            tag = f'"{hashlib.sha256(body).hexdigest()}"'
            if status == 200 and self.headers["If-None-Match"] == tag:
                status, body = 304, b""
            requests.append((self.path, status))
            self.send_response(status)
            for name, value in {"ETag": tag, "Content-Length": len(body), **headers}.items():
                self.send_header(name, value)
            self.end_headers()
            self.wfile.write(body)

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield SimpleNamespace(url=f"http://127.0.0.1:{server.server_port}", pages=pages, requests=requests)
        server.shutdown()
