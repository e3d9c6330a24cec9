"""uvicorn's quick parser keeps headers until they end, however long they are, and has no setting.

This leans on its protocol's methods, which is why pyproject.toml caps uvicorn's version.
"""

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

MOST_BUFFERED = 128 * 1024
REFUSAL = b"HTTP/1.1 431 Request Header Fields Too Large\r\ncontent-length: 0\r\n\r\n"


class BoundedHeaders(HttpToolsProtocol):
    _buffered = 0  # since the parser last handed something on, so that trailers count too

    def data_received(self, data: bytes) -> None:
        self._buffered += len(data)
        super().data_received(data)
        if self._buffered > MOST_BUFFERED and not self.transport.is_closing():
            self.transport.write(REFUSAL)
            self.transport.close()

    def on_headers_complete(self) -> None:
        self._buffered = 0
        super().on_headers_complete()

    def on_body(self, body: bytes) -> None:
        self._buffered = 0
        super().on_body(body)
