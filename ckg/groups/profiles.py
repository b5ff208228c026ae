"""What an item is linked to, as one vector. Cosines of these say who belongs together and who is central."""

import numpy as np
from scipy import sparse

from ckg.matrices import unit
from ckg.network.reading import Network
from ckg.network.weights import tf_idf, with_idf

_PEOPLE, _VENUES = 1.2, 0.85  # the lengths of these blocks, where that of the words is 1
_USUAL_AUTHORS = 3
_MOST_AUTHORS = 50  # a longer list of authors says little, at the cost of its square


def profiles(network: Network) -> sparse.csr_array:
    """Words, people and venues, each a block of fixed length."""
    links = network.links
    if network.of == "post":
        blocks = [links @ network.terms.T]
    elif network.of == "term":
        blocks = [with_idf(links), tf_idf(links @ network.venues.T)]
    else:
        authors = network.people.sum(axis=0)
        close = network.people @ sparse.diags_array(1.0 * (authors <= _MOST_AUTHORS))
        # A paper with many authors says less about each of them.
        own = links @ sparse.diags_array(1 / np.maximum(authors, 1)) if network.of == "person" else links
        blocks = [unit(own @ network.terms.T), _PEOPLE * tf_idf(links @ close.T)]
        if network.of == "person":
            blocks.append(_VENUES * tf_idf(_USUAL_AUTHORS * own @ network.venues.T))
    return unit(sparse.hstack(blocks, "csr")).astype(np.float32)
