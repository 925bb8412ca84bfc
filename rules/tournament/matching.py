"""The cheapest way to make pairs, by rustworkx's matching."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import rustworkx
from numpy.typing import NDArray

Costs = NDArray[Any]


def in_priority(levels: Sequence[Costs], pairs: int) -> Costs:
    """One cost in which no sum of later levels outweighs a step in an earlier one."""
    steps = [int(level.max(initial=0)) * pairs + 1 for level in levels]
    # Python's own integers are slower, so they are kept for when NumPy's would overflow.
    kind = np.int64 if np.prod(steps, dtype=object) < 2**63 else object
    total = np.zeros(levels[0].shape, kind)
    for level, step in zip(levels, steps, strict=True):
        total = total * step + level.astype(np.int64).astype(kind)
    return total


def cheapest_pairs(ones: Costs, others: Costs, costs: Costs) -> list[tuple[int, int]]:
    """As many of these possible pairs as can stand together, at the least cost. Sorted."""
    if not len(costs):
        return []
    graph: rustworkx.PyGraph[None, int] = rustworkx.PyGraph()
    weights = costs.max() + 1 - costs
    edges = zip(ones.tolist(), others.tolist(), weights.tolist(), strict=True)
    graph.extend_from_weighted_edge_list(edges)
    pairs = rustworkx.max_weight_matching(graph, max_cardinality=True, weight_fn=int)
    return sorted((min(pair), max(pair)) for pair in pairs)
