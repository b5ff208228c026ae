"""A small invented community. No person, paper, journal or organization in these files is real."""

from pathlib import Path

FILES = [Path(__file__).with_name(name) for name in ("invented-staff.csv", "invented-publications.jsonl")]
TOPIC = "satellite monitoring of salt marshes"
PERSON = "Ines Varga"
