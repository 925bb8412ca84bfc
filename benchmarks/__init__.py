"""Speed and memory, as ratios in one run. Run `python -m benchmarks`."""
