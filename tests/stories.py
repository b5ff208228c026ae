"""Invented news: headlines of a few stories that share no telling word."""

import random

STORIES = {
    "volcano": "volcano eruption lava ash crater island evacuation magma",
    "election": "election ballot candidate voters senate campaign polls turnout",
    "football": "football striker goal league stadium coach penalty referee",
    "vaccine": "vaccine trial virus dose hospital immunity patients clinic",
}
_FILLER = ["report", "today", "officials", "latest", "update", "week", "major", "local", "plan", "live"]


def headlines(story, count, seed=0):
    chance = random.Random(f"{story}{seed}")
    words = STORIES[story].split()
    return [" ".join([*chance.sample(words, 4), chance.choice(_FILLER)]).capitalize() + "." for _ in range(count)]


def posts(story, count, date):
    return [
        {"id": f"{date}-{number:03}-{story}", "text": text, "date": date, "topic": story}
        for number, text in enumerate(headlines(story, count, date))
    ]


def mixed(each):
    """Texts of every story in no order, and the story of each."""
    pairs = [(text, story) for story in STORIES for text in headlines(story, each)]
    random.Random(0).shuffle(pairs)
    return [text for text, _ in pairs], [story for _, story in pairs]
