"""Chat logs, in a file or a cell: how they head their messages, and the turns under the headers."""
