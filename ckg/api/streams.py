"""Topics, summaries and timelines."""

from ckg.api.base import Base, Frame


class StreamsApi(Base[Frame]):
    def _brief(self, person_id: str) -> list[str]:
        """Three sentences on a person."""
        return []
