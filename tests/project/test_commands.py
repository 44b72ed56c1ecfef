"""Steps and sources from the command line."""

from pathlib import Path

from slotlab import Project

WEEK = "A,B\nP1,I need a van on Monday\nP2,For how long?\nP1,Just {} days please\n"


def test_a_source_is_added_remembered_read_again_and_erased(run, small):
    def user_turns():
        return [source.user_turns for source in Project.open(small.folder).sources() if source.in_use][1:]

    Path("one.csv").write_text(WEEK.format("two"))
    Path("two.csv").write_text(WEEK.format("five"))
    run("add", small.folder, "one.csv", "--text-column", "B", "--speaker-column", "A", "--customer", "P1")
    run("add", small.folder, "two.csv")
    run("reread", small.folder, "two.csv", "--customer", "P2")
    assert user_turns() == [2, 1]
    assert run("undo", small.folder).out == "Undone: Read two.csv again\n"

    first = run("history", small.folder).out.splitlines()[1]
    assert first.endswith("Add one.csv")
    run("undo", small.folder, first.split()[0])
    assert "set aside" in run("sources", small.folder).out.splitlines()[2]
    assert "--yes" in run("remove", small.folder, "one.csv", status=2).err
    run("remove", small.folder, "one.csv", "--yes")
    assert "one.csv" not in run("sources", small.folder).out
    assert "erasing is final" in run("redo", small.folder, first.split()[0], status=2).err
    assert user_turns() == [2]
