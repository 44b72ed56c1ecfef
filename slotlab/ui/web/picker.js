// Markup that slotlab.ui.text has escaped, in which a click on a [data-pick] button reaches Python.
export default function ({ data, parentElement, setTriggerValue }) {
  const root = parentElement.querySelector(".sl");
  if (root.markup !== data.markup) {
    const scrolled = root.firstElementChild?.scrollTop ?? 0;
    root.innerHTML = root.markup = data.markup;
    root.firstElementChild.scrollTop = scrolled;
  }
  root.onclick = (event) => {
    const button = event.target.closest("[data-pick]");
    if (button) setTriggerValue("picked", button.dataset.pick);
  };
}
