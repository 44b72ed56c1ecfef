import re
from pathlib import Path

ROOT = Path(__file__).parents[2]


def test_the_examples_of_the_python_page_run(project, monkeypatch, capsys):
    """They start from the sample's cache, so that the sample is not parsed once more."""
    page = (ROOT / "docs" / "python.md").read_text("utf-8")
    code = "".join(re.findall(r"```python\n(.*?)```", page, re.DOTALL))
    monkeypatch.setattr("slotlab.induce", lambda corpus: project.ontology(), raising=False)
    monkeypatch.chdir(ROOT)
    exec(code.replace('"hire"', repr(str(project.folder))), {})
    assert "DecodedSlot(slot='winter_gear', text='snow chains'" in capsys.readouterr().out
