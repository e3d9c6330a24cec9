"""The page's words, in each language."""

import json

from tests.kit.page_files import WEB, sources

LANGUAGES = sorted({file.stem for file in sources("words/*.json")})


def catalogues(language):
    """By the folder that each belongs to."""
    return {
        file.parents[1].relative_to(WEB).as_posix(): json.loads(file.read_bytes())
        for file in sources(f"words/{language}.json")
    }


def strings(language):
    return {key: entry for each in catalogues(language).values() for key, entry in each.items()}
