from streamlit.testing.v1 import AppTest


def page():
    import streamlit as st

    from maxent_core.ui.upload import table_input

    st.session_state["result"] = table_input("own", "a,b")


def pasted(text):
    return AppTest.from_function(page, default_timeout=60).run().text_area[0].set_value(text).run()


def shown(app):
    return app.get("html")[0].proto.body


def test_the_table_is_kept_until_something_changes():
    app = pasted("x,y\n1,a\n2,b\n")
    table = app.session_state["result"]
    assert "<b>2 rows</b>" in shown(app)
    assert app.run().session_state["result"] is table
    assert len(app.selectbox[0].select("None").run().session_state["result"]) == 3
    assert len(app.text_area[0].set_value("x,y\n1,a\n").run().session_state["result"]) == 1
    assert app.text_area[0].set_value("").run().session_state["result"] is None
    assert "own-reading" not in app.session_state


def test_the_decimal_mark_settles_an_ambiguous_table():
    app = pasted("x;y\n1,234;a\n")
    assert app.session_state["result"] is None
    assert "Set the decimal mark" in shown(app)
    assert app.selectbox[1].select("Comma (1,5)").run().session_state["result"]["x"].tolist() == [1.234]


def test_markup_stays_text_in_names_cells_and_notices():
    html = shown(pasted("<i>x</i>,y\n<u>a,1\n<U>a,2\n"))
    assert "&lt;i&gt;x" in html
    assert "&lt;U&gt;a" in html
    assert "<i>" not in html
    assert "<u>" not in html.lower()
