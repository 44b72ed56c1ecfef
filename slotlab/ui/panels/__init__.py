"""The parts of the pages. Each draws what a `Project` returns, and hands edits back to it."""
