"""The questions about how to read a file can all be answered."""

import pytest
from streamlit.testing.v1 import AppTest


def page():
    import streamlit as st

    from slotlab.ui.panels.loading import choose_transcripts

    if chosen := choose_transcripts("new"):
        st.session_state["sides"] = "".join(turn.speaker[0] for turn in chosen[1].turns)


@pytest.fixture
def preview_of(tmp_path):
    def preview_of(name, content):
        (tmp_path / name).write_text(content)
        app = AppTest.from_function(page, default_timeout=120).run()
        return app.text_input(key="new-path").set_value(str(tmp_path / name)).run()

    return preview_of


def press(app, label):
    assert "sides" not in app.session_state
    (button,) = (button for button in app.button if button.label == label)
    return button.click().run()


def test_proposed_agents_are_confirmed_with_one_click(preview_of):
    rows = (f"{name},Ben Ash,Where to?\n{name},{name},To Leeds\n" for name in ("Ann", "Raj", "Tim"))
    app = preview_of("a.csv", "Ticket Ref,Posted By,Note\n" + "".join(rows))
    assert [box.value for box in app.multiselect] == [["Ben Ash"], []]
    assert press(app, "That is right").session_state["sides"] == "auauau"


def test_a_recognised_customer_can_be_confirmed(preview_of):
    app = preview_of("a.txt", "Ben: Where to?\nCustomer: To Leeds")
    assert press(app, "That is right").session_state["sides"] == "au"


def test_a_question_about_columns_shows_the_rows(preview_of):
    app = preview_of("a.csv", "text,body\nI need a van,the van is late")
    assert app.dataframe[0].value.to_numpy().tolist() == [["I need a van", "the van is late"]]
    assert app.selectbox[0].select("body").run().session_state["sides"] == "u"


def test_what_is_not_dialogue_is_read_only_on_request(preview_of):
    app = preview_of("a.txt", "Ann Lee\nRaj Patel\nTim Roth")
    assert press(app, "Read it anyway").session_state["sides"] == "uuu"
