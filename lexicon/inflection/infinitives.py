"""The two infinitives: nést and nésti, říct and říci."""


def modern_infinitive(word: str) -> str:
    if word.endswith("ti"):
        return word[:-1]
    return word[:-1] + "t" if word.endswith("ci") else word


def old_infinitive(word: str) -> str:
    if word.endswith("ct"):
        return word[:-1] + "i"
    return word + "i" if word.endswith("t") else word
