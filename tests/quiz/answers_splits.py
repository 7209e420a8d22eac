import numpy as np
from scipy import stats
from sklearn.metrics import mutual_info_score
from sklearn.tree import DecisionTreeClassifier


def left_by(weights, labels, threshold):
    before = stats.entropy(np.unique(labels, return_counts=True)[1])
    return (before - mutual_info_score(np.less_equal(weights, threshold), labels)) / np.log(2)


def share_right(*counts):
    tree = DecisionTreeClassifier().fit([[0], [1]], ["cat", "dog"])
    return tree.score([[0], [0], [1], [1]], ["cat", "dog", "cat", "dog"], sample_weight=counts)


EXPECTED = {
    "gain-from-three-entropies": lambda parent, sizes, bits: np.mean(parent - np.repeat(bits, sizes)),
    "entropy-left-by-a-threshold": left_by,
    "share-right-on-held-out-pets": share_right,
}
