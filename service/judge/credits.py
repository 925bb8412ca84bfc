"""A source's makers and version, which the manifest and the edition give in English."""

from lexicon.support.messages import Message, area_texts


def credit(english: str) -> Message | str:
    names = {texts["en"]: name for name, texts in area_texts("credits").items()}
    return Message(f"credits.{names[english]}") if english in names else english
