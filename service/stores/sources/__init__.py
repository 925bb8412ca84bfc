"""Where words come from: editions, fetched pages and closed lists."""
