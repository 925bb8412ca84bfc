"""A masculine noun that no source calls animate or inanimate. SSJČ mostly prints a bare "m."."""

from lexicon.features import Features
from lexicon.inflection.evidence import place
from lexicon.lexemes import Tag
from scrapers.merge.dictionaries.displaced import Forms

UNSURE_ANIMACY = "unsure-animacy"


def of_either_animacy(animate: Forms, inanimate: Forms) -> Forms:
    """Only the forms that it has either way are sure. Those that may well be right are labelled."""
    both = set(map(key_of, animate)) & set(map(key_of, inanimate))
    # The few inanimates with a genitive in -a (les, sýr) are common, so open data has them.
    is_hard = any(form.endswith("a") and tag.features.case == 2 for form, tag in animate)
    return [
        *((form, _weighed(tag, key_of((form, tag)) in both, True)) for form, tag in animate),
        *(
            (form, _weighed(tag, False, not is_hard))
            for form, tag in inanimate
            if key_of((form, tag)) not in both
        ),
    ]


def key_of(item: tuple[str, Tag]) -> tuple[str, Features]:
    """The form and its place, whatever its gender."""
    return item[0], place(item[1].features)


def _weighed(tag: Tag, is_shared: bool, is_likely: bool) -> Tag:
    if is_shared or tag.strength != "derived":
        return tag
    labels = tag.labels | {UNSURE_ANIMACY} if is_likely else tag.labels
    return Tag(tag.features, "doubtful", labels)
