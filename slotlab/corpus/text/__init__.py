"""Single texts: their characters, markup, signatures and times."""
