"""Expected DCG loss as Long et al. (2010) define it, for one query: sort again for every case."""

import numpy as np


def best_dcg(gains):
    return sum(gain / np.log2(rank + 2) for rank, gain in enumerate(sorted(gains, reverse=True)[:10]))


def query_loss(gains):
    return np.mean([best_dcg(member) for member in gains]) - best_dcg(gains.mean(axis=0))


def document_loss(gains, document):
    def with_gain(member, gain):
        return best_dcg([*np.delete(member, document), gain])

    own = gains[:, document]
    return sum(np.mean([with_gain(member, gain) for gain in own]) - with_gain(member, own.mean()) for member in gains)
