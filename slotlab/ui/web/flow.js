// Streamlit draws the flow with Graphviz. This sends clicks on it to Python, and marks what is selected.
export default function ({ data, parentElement, setTriggerValue }) {
  const chosen = `.st-key-flow [id="${CSS.escape(data.selected)}"]`;
  parentElement.querySelector("style").textContent = `${chosen} { --sl-tone: var(--sl-accent); --sl-chosen: 1; }`;
  const onClick = (event) => {
    if (!event.target.closest(".st-key-flow .stGraphVizChart")) return;
    setTriggerValue("clicked", nearest(event)?.id ?? "");
  };
  document.addEventListener("click", onClick);
  return () => document.removeEventListener("click", onClick);
}

// A thin edge is hard to hit, so a click counts for whatever lies within a few pixels.
function nearest({ clientX, clientY }) {
  for (const reach of [0, 2, 4, 6]) {
    for (const [x, y] of [[1, 0], [-1, 0], [0, 1], [0, -1]]) {
      const part = document.elementFromPoint(clientX + reach * x, clientY + reach * y)?.closest(".node, .edge");
      if (part) return part;
    }
  }
}
