"""How slots bear on each other: relations of six kinds, each counted against chance."""
