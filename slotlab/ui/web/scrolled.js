// Markup that slotlab.ui.text has escaped, scrolled to the part that is pointed at, or else to its start.
export default function ({ data, parentElement }) {
  const root = parentElement.querySelector(".sl");
  if (root.markup === data.markup) return;
  root.innerHTML = root.markup = data.markup;
  const box = root.firstElementChild;
  const current = box.querySelector('[aria-current="true"]');
  onceItScrolls(box, () => (box.scrollTop = current ? current.offsetTop - box.clientHeight / 4 : 0));
}
