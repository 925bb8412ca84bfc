"""Games and tournaments, and the boards, tiles and dice that they are played with."""
