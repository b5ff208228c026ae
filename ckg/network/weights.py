"""TF-IDF weights of links."""

import numpy as np
from scipy import sparse

from ckg.matrices import unit


def with_idf(weights: sparse.csr_array) -> sparse.csr_array:
    """Unit rows of weight × idf, without the columns that link no two rows."""
    frequency = np.bincount(weights.tocsr().indices, minlength=weights.shape[1])
    idf = np.log((1 + weights.shape[0]) / (0.5 + frequency)) * (frequency > 1)
    return unit(weights @ sparse.diags_array(idf))


def tf_idf(counts: sparse.csr_array) -> sparse.csr_array:
    return with_idf(counts.astype(float).log1p())
