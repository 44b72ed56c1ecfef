"""Tables, whatever file they come from: which column holds what, and the turns in the rows."""
