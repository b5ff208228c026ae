import pytest

from ckg.loaders.formats import ReadOptions, read


@pytest.fixture(scope="session")
def reading_of(tmp_path_factory):
    """Read text or bytes as a file whose name says nothing of its format."""
    path = tmp_path_factory.mktemp("formats") / "export"

    def run(content, **options):
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return read(path, ReadOptions(**options))

    return run
