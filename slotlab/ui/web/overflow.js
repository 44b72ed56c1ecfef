// The style sheet limits a box's height, and can arrive after the box. Until then there is nothing to scroll.
function onceItScrolls(box, scroll) {
  const observer = new ResizeObserver(() => {
    if (box.scrollHeight <= box.clientHeight) return;
    observer.disconnect();
    scroll();
  });
  observer.observe(box);
}
