"""Mid tones that read on both the light and the dark background."""

ACCENT = "#6468e8"
GREY = "#8388a0"
COLOURS = (ACCENT, "#1fa98c", "#ec9330", "#e0588f", "#35a3dc", "#a869db", "#8fae2b", "#e2604b", "#d4b216")
