"""Texts to sentences."""

from sentencex import segment


def split_sentences(text: str) -> list[str]:
    """The sentences of a text, each exactly as written."""
    return [sentence for part in segment("en", text) if (sentence := part.strip())]
