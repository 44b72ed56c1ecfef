// Markup that slotlab.ui.text has escaped, in which a click on a [data-pick] button reaches Python.
export default function ({ data, parentElement, setTriggerValue }) {
  const root = parentElement.querySelector(".sl");
  if (root.markup !== data.markup) {
    const scrolled = root.firstElementChild?.scrollTop ?? 0;
    root.innerHTML = root.markup = data.markup;
    root.firstElementChild.scrollTop = scrolled;
    const list = root.querySelector(":scope > .sl-list");
    if (list) onceItScrolls(list, () => reveal(list));
  }
  root.onclick = (event) => {
    const button = event.target.closest("[data-pick]");
    if (button) setTriggerValue("picked", button.dataset.pick);
  };
}

// An edit or a link can choose an entry that is scrolled out of its list.
function reveal(list) {
  const entry = list.querySelector('[aria-current="true"]')?.getBoundingClientRect();
  if (!entry) return;
  const box = list.getBoundingClientRect();
  if (entry.bottom <= box.top || entry.top >= box.bottom) list.scrollTop += entry.top - box.top - box.height / 3;
}
