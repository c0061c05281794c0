import asyncio

from hypothesis import example, given
from hypothesis import strategies as st

from tests.looks import legible_labels
from trueavg.answers.line import answer
from trueavg.questions import Line
from trueavg.render import line as words


def chart(*fields):
    return words.main(asyncio.run(answer(Line(*fields)))).chart


def test_everything_is_labelled():
    labels = legible_labels(chart(10, 20))
    assert {".273", "95%: .216 to .333", "Prior .250", "At-bats alone", ".500 so far"} <= set(labels)


@given(
    st.integers(0, 100_000).flatmap(lambda n: st.tuples(st.integers(0, n), st.just(n))),
    st.sampled_from(["beta", "normal"]),
    st.none() | st.floats(0.001, 0.999),
    st.none() | st.integers(1, 100_000),
)
@example((0, 1), "beta", None, None)
@example((1, 1), "beta", None, None)
@example((0, 54), "beta", None, None)
@example((4256, 14053), "beta", None, None)
def test_labels_never_collide(line, model, mean, strength):
    assert legible_labels(chart(*line, model, mean, strength))
