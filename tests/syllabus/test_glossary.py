from maxent_core.syllabus.glossary import TERMS, anchor
from maxent_core.syllabus.outline import LESSONS


def test_every_lesson_has_terms():
    assert [slug for slug, terms in TERMS.items() if terms] == [lesson.slug for lesson in LESSONS]


def test_no_two_terms_share_an_anchor():
    anchors = [anchor(term) for terms in TERMS.values() for term in terms]
    assert len(set(anchors)) == len(anchors)
