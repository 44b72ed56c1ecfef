// A page can be redrawn between the two clicks of a double click, which puts the next item's button under
// the second. Only the browser knows that the two belong together.
const ACTIONS = "[data-testid=stMain] [data-testid=stButton], [data-testid=stFormSubmitButton]";

export default function () {
  const dropRepeat = (event) => {
    if (event.detail > 1 && event.target.closest(ACTIONS)) event.stopImmediatePropagation();
  };
  window.addEventListener("click", dropRepeat, true);
  return () => window.removeEventListener("click", dropRepeat, true);
}
