import pytest

from slotlab.evaluation.labels import EvaluationError, derive_mapping, read_labels, read_mapping


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_labels_are_read_as_people_save_them(tmp_path, encoding):
    lines = ['{"id": 1, "slots": [{"slot": "café", "value": null}, "area"]}', "", '{"id": "b", "slots": []}']
    (tmp_path / "gold").write_bytes("\r\n".join(lines).encode(encoding))
    assert read_labels(tmp_path / "gold") == {"1": {"café", "area"}, "b": set()}


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b'{"id": "a", "slots": ["x"]}\n{"id": "b", "text": "hi"}', "gold:2: 'slots'"),
        (b'{"id": "a", "slots": ["x"]}\n{"id": "a", "slots": []}', "gold:2: .*twice"),
        (b"id,slot", "gold:1: Invalid JSON"),
        (b"", "no turn is labelled"),
        (bytes(range(256)), "gold"),
    ],
)
def test_bad_labels_name_the_line_and_the_cause(tmp_path, content, cause):
    (tmp_path / "gold").write_bytes(content)
    with pytest.raises(EvaluationError, match=cause):
        read_labels(tmp_path / "gold")


def test_a_missing_file_is_a_message(tmp_path):
    with pytest.raises(EvaluationError, match="cannot be read"):
        read_labels(tmp_path / "gold")


@pytest.mark.parametrize(
    "content",
    [
        '{"cost": "price", "dish": "food", "thanks": null}',
        "cost, price\ndish,food\nthanks,\n",
        "\ufeffcost;price\r\n\r\ndish;food\r\n",
        '"cost"\t"price"\ndish\tfood',
    ],
)
def test_a_mapping_is_json_or_a_table(tmp_path, content):
    (tmp_path / "mapping").write_bytes(content.encode())
    assert read_mapping(tmp_path / "mapping") == {"cost": "price", "dish": "food"}


@pytest.mark.parametrize("content", ["", "[1]", '{"a": ["b"]}', "a,b,c", "one column"])
def test_a_bad_mapping_says_what_is_expected(tmp_path, content):
    (tmp_path / "mapping").write_text(content)
    with pytest.raises(EvaluationError, match="Give a JSON object"):
        read_mapping(tmp_path / "mapping")


def test_a_slot_is_mapped_from_four_turns_in_five():
    labels = {str(turn): {"food"} if turn < 4 else set() for turn in range(5)}
    found = {str(turn): {"four_in_five", "three_in_four"} if turn else {"four_in_five"} for turn in range(5)}
    assert derive_mapping(found, labels) == {"four_in_five": "food"}
