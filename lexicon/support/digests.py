"""The key of a cache."""


def digest_of(content: object) -> str:
    """Differs whenever `content` does. It must hold no set, whose order changes between runs."""
    from hashlib import sha256  # slow to import

    return sha256(repr(content).encode()).hexdigest()
