"""A JSON web service, asked politely: spaced calls, retries with back-off, and no key in any message."""

import time
from collections.abc import Collection, Mapping
from importlib.metadata import version
from typing import Any, Self

import httpx
import msgspec

from ckg import progress
from ckg.errors import CkgError, UsageError

TRANSIENT = frozenset({408, 429, 500, 502, 503, 504})
ATTEMPTS = 6
FIRST_WAIT = 1.0  # seconds; each further wait is twice the last
LONGEST_WAIT = 120.0  # a service that asks for more is out of budget, not busy
LARGEST_REPLY = 256 << 20
_MOST_REDIRECTS = 5


class ServiceError(CkgError):
    """A call failed for good. `status` is None if no reply came."""

    def __init__(self, message: str, status: int | None = None, wait: float | None = None) -> None:
        super().__init__(message)
        self.status = status
        self.wait = wait  # the seconds that the service asked for, if it did


class CapReachedError(CkgError):
    """One more call would pass the cap that the user set."""


class Service:
    """`secrets` are headers that carry keys: they go to this address alone and are struck from messages."""

    def __init__(
        self,
        name: str,
        address: str,
        *,
        per_second: float,
        secrets: Mapping[str, str] | None = None,
        retry_on: Collection[int] = TRANSIENT,
        most_calls: int | None = None,
    ) -> None:
        self.name = name
        self.calls = 0  # every request sent, retries included
        self._address = _checked(address, name)
        self._gap, self._next_call = 1 / per_second, 0.0
        self._retry_on, self._most_calls = retry_on, most_calls
        self._secrets = {header: value.strip() for header, value in (secrets or {}).items()}
        if not all(value.isascii() and value.isprintable() for value in self._secrets.values()):
            raise UsageError(f"The key for {name} has characters that no key has. Copy it again.")
        headers = {"Accept": "application/json", "User-Agent": f"ckg/{version('ckg')}", **self._secrets}
        # A login in the address travels as a header, which keeps it out of the client's log.
        login = (self._address.username, self._address.password) if self._address.userinfo else None
        self._client = httpx.Client(
            base_url=self._address.copy_with(userinfo=b""), headers=headers, auth=login, timeout=60
        )

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self._client.close()

    def get(self, path: str, parameters: Mapping[str, str | int] | None = None) -> Any:
        """The decoded reply to a GET of `path`, below the service's address."""
        for attempt in range(ATTEMPTS - 1):
            try:
                return self._get_once(path, parameters)
            except ServiceError as error:
                wait = max(error.wait or 0, FIRST_WAIT * 2**attempt)
                passing = error.status is None or error.status in self._retry_on or error.wait is not None
                if not passing or wait > LONGEST_WAIT:
                    raise
                progress.note(f"{error} Trying again in {wait:.0f} s.")
                time.sleep(wait)
        return self._get_once(path, parameters)

    def _get_once(self, path: str, parameters: Mapping[str, str | int] | None) -> Any:
        request = self._client.build_request("GET", path, params=parameters)
        for _ in range(_MOST_REDIRECTS):
            reply, body = self._send(request)
            if not (reply.next_request and self._is_own(reply.next_request.url)):
                break
            request = reply.next_request
        if not reply.is_success:
            raise self._refusal(reply, body)
        try:
            return msgspec.json.decode(body)
        except (ValueError, RecursionError, msgspec.DecodeError):
            message = f"{self.name} answered with something other than JSON. Check its address."
            raise ServiceError(message, reply.status_code) from None

    def _send(self, request: httpx.Request) -> tuple[httpx.Response, bytearray]:
        if self._most_calls is not None and self.calls >= self._most_calls:
            raise CapReachedError(f"The cap of {self._most_calls:,} calls to {self.name} is reached.")
        time.sleep(max(0, self._next_call - time.monotonic()))
        self._next_call = time.monotonic() + self._gap
        self.calls += 1
        body = bytearray()
        try:
            reply = self._client.send(request, stream=True)
            for chunk in reply.iter_bytes():
                body += chunk
                if len(body) > LARGEST_REPLY:
                    reply.close()
                    message = f"{self.name}'s reply is past the limit of {LARGEST_REPLY >> 20} MiB."
                    raise ServiceError(message, reply.status_code)
        except httpx.RequestError as error:
            cause = self._censored(str(error) or type(error).__name__).rstrip(".")
            raise ServiceError(f"{self.name} did not answer at {self._address.host} ({cause}).") from None
        return reply, body

    def _is_own(self, url: httpx.URL) -> bool:
        return (url.scheme, url.netloc) == (self._address.scheme, self._address.netloc)

    def _refusal(self, reply: httpx.Response, body: bytearray) -> ServiceError:
        said = ""
        if reply.next_request:
            said = f": it points to {reply.next_request.url.copy_with(query=None, userinfo=b'')}"
        elif "json" in reply.headers.get("Content-Type", ""):
            said = ": " + " ".join(body[:2000].decode(errors="replace").split())
        wait = reply.headers.get("Retry-After", "")
        message = f"{self.name} answered {reply.status_code} {reply.reason_phrase}{self._censored(said)[:300]}."
        return ServiceError(message, reply.status_code, float(wait) if wait.isdecimal() else None)

    def _censored(self, text: str) -> str:
        for secret in filter(None, self._secrets.values()):
            text = text.replace(secret.split()[-1], "***")
        return text


def _checked(address: str, name: str) -> httpx.URL:
    try:
        url = httpx.URL(address.strip())
        if url.scheme in ("http", "https") and url.host:
            return url
    except httpx.InvalidURL:
        pass
    raise UsageError(f"The address of {name} must be a web address that begins with http:// or https://.")
