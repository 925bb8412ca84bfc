"""The options that make up a search for words."""

from typing import Annotated

import typer

Anagram = Annotated[
    str, typer.Option(metavar="TILES", help="Words of all these tiles. With *, of others too.")
]
Rack = Annotated[str, typer.Option("--from", metavar="TILES", help="Words of some of these tiles.")]
Pattern = Annotated[
    str, typer.Option(metavar="P", help="Words of this shape, such as '?a??ý' or 'ne*ost'.")
]
Length = Annotated[str, typer.Option(metavar="2-5", help="Words of so many tiles.")]
Pos = Annotated[
    str, typer.Option(metavar="P", help="Words of a class: noun, adjective, verb, adverb…")
]
FrontHook = Annotated[
    str, typer.Option(metavar="TILES", help="Words that take one of these tiles in front.")
]
BackHook = Annotated[
    str, typer.Option(metavar="TILES", help="Words that take one of these tiles at the end.")
]
Common = Annotated[bool, typer.Option("--common", help="Only words in common use.")]
Sort = Annotated[
    str,
    typer.Option(
        metavar="czech|length|points|probability",
        help="The longest, highest or likeliest come first.",
    ),
]
