import csv
import io

import numpy as np
import pandas as pd
import plotly.graph_objects as go
import pytest
from sklearn.calibration import calibration_curve
from sklearn.metrics import accuracy_score, confusion_matrix, log_loss

from maxent_core import limits
from maxent_core.course.sentiment import corpus, train_sentiment
from maxent_core.errors import InputError
from maxent_core.kit.demo.link import write_link
from maxent_core.lessons.sentiment.evaluation import study_texts
from maxent_core.lessons.sentiment.labelled_texts import evident_columns, labelled_texts
from maxent_core.lessons.sentiment.own_model import OwnModel
from maxent_core.text.reviews import held_out
from maxent_core.web.api.frames import to_json
from maxent_core.web.api.payload import payload


def test_three_classes_are_judged_as_scikit_learn_judges_them():
    texts, labels = corpus()
    labels = ["mixed" if " but " in text else label for text, label in zip(texts, labels, strict=True)]
    demo = OwnModel(study=study_texts(texts, labels))
    test, texts, labels = held_out(labels), np.array(texts), np.array(labels)
    model = train_sentiment(texts[~test], labels[~test])
    p, predicted, truth = model.predict_proba(texts[test]), model.predict(texts[test]), labels[test]

    view = demo.view()
    assert [readout.value for readout in view.readouts[:3]] == [
        f"{accuracy_score(truth, predicted):.1%}",
        f"{np.mean(truth == pd.Series(labels[~test]).mode()[0]):.1%}",
        f"{log_loss(truth, p) / np.log(2):.4f} bits",
    ]
    assert [row[1:] for row in view.tables[0].rows] == confusion_matrix(truth, predicted).astype(str).tolist()
    assert f"is {p.max(axis=1).mean():.1%} sure" in view.working[0]
    right, sure = calibration_curve(truth == predicted, p.max(axis=1), n_bins=10)
    dots = go.Figure(view.charts[1].figure).data[1]
    assert np.array([dots.x, dots.y]) == pytest.approx(np.array([sure, right]), abs=1e-5)

    mixed = demo.after("focus", "0").view().charts[0].figure
    assert mixed["layout"]["yaxis"]["ticktext"][0] == "but"
    assert mixed["data"][0]["x"][0] == pytest.approx(model.classifier.weights_[:, 0].max(), abs=1e-5)
    assert write_link(demo.after("focus", "2")) == {"own_focus": "2"}
    assert to_json(payload(demo))


def test_formulas_are_inert_in_the_weights_and_copies_are_reported():
    study = study_texts(["fine =)", "dull"] * 10, ["=1+1", "<b>$no$</b>"] * 10)
    demo = OwnModel(study=study, focus=19)
    header, *rows = csv.reader(io.StringIO(demo.control("weights").content))
    assert header == ["feature", "group", "<b>$no$</b>", "'=1+1"]
    assert [row[0] for row in rows[:4]] == ["(intercept)", "'=)", "dull", "fine"]
    weights = np.array([row[2:] for row in rows[1:]], dtype=float)
    assert weights == pytest.approx(study.model.classifier.weights_, abs=1e-6)
    assert "4 held-out texts are also in the training set" in demo.view().sentence


def test_texts_that_say_nothing_tie_with_the_baseline():
    view = OwnModel(study=study_texts(["the"] * 24, ["a"] * 16 + ["b"] * 8)).view()
    assert "4 of the 6 held-out texts right. That is the same number as" in view.sentence
    assert view.charts[0].title == "No feature favours “a”"


def test_a_large_vocabulary_keeps_its_commonest_words(monkeypatch):
    monkeypatch.setattr(limits, "TEXT_WEIGHTS", 8)
    study = study_texts([f"{'up' if k % 2 else 'down'} w{k}" for k in range(40)], ["a", "b"] * 20)
    assert study.model.features.names[:-2] == ("down", "up")
    assert "reached its limit" in OwnModel(study=study).view().sentence


def test_the_columns_are_guessed_and_incomplete_rows_left_out():
    frame = pd.DataFrame(
        {
            "id": range(5),
            "mood": ["Up", "up ", "down", None, "Up"],
            "said": ["so good", "fine", " ", "x", None],
        }
    )
    fuller = frame.assign(
        mood=["up", "up", "down", None, "up"], said=["so good", "not bad", "x", None, "oh no"]
    )
    assert evident_columns(fuller) == ("said", "mood")
    assert evident_columns(fuller.assign(title=fuller.said, paid=list("yynny"))) == (None, None)
    texts, labels, notices = labelled_texts(frame, 2, 1)
    assert (texts, labels) == (["so good", "fine"], ["Up", "Up"])
    assert "Left out 3 rows with no text or no label." in notices


@pytest.mark.parametrize(
    ("texts", "labels", "message"),
    [
        (["good"] * 30, ["a"] * 30, "same label"),
        ([None] * 30, ["a", "b"] * 15, "text column is empty"),
        (["..."] * 30, ["a", "b"] * 15, "no words"),
        (range(30), ["a", "b"] * 15, "only numbers"),
        (["good"] * 30, [None] * 30, "label column is empty"),
        (["good"] * 6, ["a", "b"] * 3, "has 6 rows"),
        (["good"] * 30, range(30), "30 different values"),
        (["good"] * 30, ["a"] * 29 + ["b"], "two classes need 4 texts"),
        (["good"] * 100_002, ["a", "b"] * 50_001, "limit is 100,000"),
    ],
)
def test_an_unusable_table_is_explained(texts, labels, message):
    with pytest.raises(InputError, match=message):
        study_texts(*labelled_texts(pd.DataFrame({"text": texts, "label": labels}), 0, 1)[:2])
