"""Games, tournaments and challenges, and the boards, tiles and dice that they are played with."""
