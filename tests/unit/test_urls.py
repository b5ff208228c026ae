import pytest
from hypothesis import given
from hypothesis import strategies as st

from ckg.loaders.urls import address, canonical, layers, without_credentials


@pytest.mark.parametrize(
    ("written", "expected"),
    [
        ("HTTP://Example.ORG/Ada", "http://example.org/Ada"),
        ("https://example.org:443/a", "https://example.org/a"),
        ("http://example.org:8080", "http://example.org:8080/"),
        ("http://example.org./a/./b/../c", "http://example.org/a/c"),
        ("http://example.org/%7eada/a%2fb", "http://example.org/~ada/a%2Fb"),
        ("http://example.org/a#papers", "http://example.org/a"),
        ("http://example.org/a?utm_source=x&id=2&fbclid=y&a=1", "http://example.org/a?a=1&id=2"),
        ("http://example.org/ada/index.html", "http://example.org/ada/"),
        ("http://example.org/ada/reindex.html", "http://example.org/ada/reindex.html"),
        ("http://ada:secret@example.org/a", "http://example.org/a"),
        ("http://bücher.example/é", "http://xn--bcher-kva.example/%C3%A9"),
        (" example.org/ada ", "http://example.org/ada"),
    ],
)
def test_spellings_become_one(written, expected):
    assert canonical(written) == expected


@pytest.mark.parametrize(
    "written",
    [
        "",
        "not a url",
        "http://",
        "http://[::1",
        "http://a.org:99999/",
        "javascript:alert(1)",
        "file:///a",
        "a" * 5000 + ".org",
    ],
)
def test_what_is_no_web_address(written):
    assert canonical(written) is None


def test_layers_run_from_the_host_to_the_page():
    assert layers("https://www.example.org/a/b?c=1") == [
        "example.org",
        "example.org/a",
        "example.org/a/b",
        "example.org/a/b?c=1",
    ]
    assert address("http://example.org/a/") == address("https://www.example.org/a/index.php")


def test_only_the_credentials_leave_a_written_address():
    assert without_credentials("HTTP://ada:p@ss@Example.org/@a") == "HTTP://Example.org/@a"
    assert without_credentials("https://example.org/@ada") == "https://example.org/@ada"


@given(st.lists(st.sampled_from([*"aB/.?&=#%~ é", "%7E", "%2e", "%25", "..", "index.html", "utm_x"])).map("".join))
def test_a_canonical_address_stays_as_it_is(rest):
    once = canonical(f"http://example.org/{rest}")
    assert canonical(once) == once
