// Markup that slotlab.ui.text has escaped, in which a click on a [data-pick] button reaches Python.
export default function ({ data, parentElement, setTriggerValue }) {
  const root = parentElement.querySelector(".sl");
  if (root.markup !== data.markup) {
    const scrolled = root.firstElementChild?.scrollTop ?? 0;
    root.innerHTML = root.markup = data.markup;
    root.firstElementChild.scrollTop = scrolled;
    const list = root.querySelector(":scope > .sl-list");
    const chosen = list?.querySelector('[aria-current="true"]');
    if (chosen && chosen.dataset.pick !== root.revealed) onceItScrolls(list, () => reveal(root, list, chosen));
  }
  root.onclick = (event) => {
    const button = event.target.closest("[data-pick]");
    if (button) setTriggerValue("picked", button.dataset.pick);
  };
}

// A link can choose an entry that is scrolled out of its list. One that an edit then moves is not followed,
// or each rejection would cost the designer their place.
function reveal(root, list, chosen) {
  root.revealed = chosen.dataset.pick;
  const [entry, box] = [chosen.getBoundingClientRect(), list.getBoundingClientRect()];
  if (entry.bottom <= box.top || entry.top >= box.bottom) list.scrollTop += entry.top - box.top - box.height / 3;
}
