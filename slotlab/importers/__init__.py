"""Files that become edits: seeds and review sheets."""
