import pytest
from hypothesis import given
from hypothesis import strategies as st

from ckg.text.names import Fit, could_be_same, fit, fitting_pairs, parse


@pytest.mark.parametrize(
    ("printed", "given_words", "family", "display"),
    [
        ("John A. Smith", ("john", "a"), ("smith",), "John A. Smith"),
        ("Smith, John A.", ("john", "a"), ("smith",), "John A. Smith"),
        ("Smith JA", ("j", "a"), ("smith",), "J. A. Smith"),
        ("SMITH John", ("john",), ("smith",), "John Smith"),
        ("Wei LI", ("wei",), ("li",), "Wei Li"),
        ("Prof. Dr. Jürgen von Müller, PhD", ("jurgen",), ("muller",), "Jürgen von Müller"),
        ("Li-de Wu", ("li", "de"), ("wu",), "Li-de Wu"),
        ("王小明", (), ("王小明",), "王小明"),
        ("Иван Петров", ("иван",), ("петров",), "Иван Петров"),
    ],
)
def test_names_are_read_in_every_usual_order(printed, given_words, family, display):
    name = parse(printed)
    assert (name.given, name.family, name.display) == (given_words, family, display)


@pytest.mark.parametrize(
    ("a", "b", "expected"),
    [
        ("José García-López", "Garcia Lopez, Jose", Fit.SAME),
        ("Xiao-Ming Li", "Li, Xiaoming", Fit.SAME),
        ("Ludwig van Beethoven", "Beethoven, Ludwig van", Fit.SAME),
        ("J. Smith", "John Smith", Fit.SHORTER),
        ("John Smith", "John A. Smith", Fit.SHORTER),
        ("Li XM", "Xiaoming Li", Fit.SHORTER),
        ("Anna Mueller", "Anna Müller", Fit.SHORTER),
        ("Bill Okafor", "William Okafor", Fit.LOOSE),
        ("Ivan V. Meza", "Ivan Meza-Ruiz", Fit.LOOSE),
        ("Chih-Lung Lin", "Chi-Long Lin", Fit.LOOSE),
        ("John Smith", "Jane Smith", Fit.NONE),
        ("John A. Smith", "John B. Smith", Fit.NONE),
        ("Daniel Rossi", "Daniela Rossi", Fit.NONE),
        ("Jian Wang", "Jianwu Wang", Fit.NONE),
        ("John Smith Jr.", "John Smith III", Fit.NONE),
        ("王小明", "王小红", Fit.NONE),
    ],
)
def test_fit(a, b, expected):
    names = [parse(a), parse(b)]
    assert fit(*names) == fit(*reversed(names)) == expected
    if expected < Fit.SAME:
        assert list(fitting_pairs(names)) == ([(0, 1, expected)] if expected else [])


@given(st.text(max_size=30), st.text("abJL .,-", max_size=12))
def test_any_text_is_a_name_that_fits_itself(a, b):
    assert could_be_same(a, a)
    assert could_be_same(a, b) == could_be_same(b, a)
    assert all(parse(a).words + parse(b).words)
