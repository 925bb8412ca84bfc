"""Which words are written with a full stop."""

from lexicon.edition.lexeme_file import Profile


def is_abbreviation(profile: Profile) -> bool:
    """A well-founded one in small letters, as aj. is. PES and ČEZ take no stop."""
    return any(
        each.features.word_class == "abbreviation"
        and each.strength != "doubtful"
        and "capital" not in each.labels
        for each in profile.analyses
    )
