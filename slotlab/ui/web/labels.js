// Writes a vis-network's labels as a map does: at one size on screen, each in the first place that is free.
// A label without one waits until the view is zoomed in, and is in the tooltip meanwhile.
const NODE_TEXT = 13;
const EDGE_TEXT = 11;
const PADDING = 2;
const ALONG_AN_EDGE = [0.5, 0.4, 0.6, 0.3, 0.7];
const ROOM_FOR_LABELS = 0.86;

function fitWithLabels(network) {
  network.fit({ maxZoomLevel: 1.15 });
  network.moveTo({ scale: network.getScale() * ROOM_FOR_LABELS });
}

function overlap(a, b) {
  return Math.abs(a.x - b.x) < (a.width + b.width) / 2 && Math.abs(a.y - b.y) < (a.height + b.height) / 2;
}

// `theme` has the `ink`, the `paper` and the font's `face`. Returns the box of each label that is written.
function drawLabels(network, context, theme) {
  const pixel = 1 / network.getScale();
  const nodes = network.body.nodeIndices.map((id) => network.body.nodes[id]);
  const edges = network.body.edgeIndices.map((id) => network.body.edges[id]);
  const taken = nodes.map(({ x, y, options }) => ({ x, y, width: 2 * options.size, height: 2 * options.size }));
  const written = [];

  function write(text, font, size, places) {
    context.font = `${font} ${size * pixel}px ${theme.face}`;
    const width = context.measureText(text).width + 2 * PADDING * pixel;
    const height = (size + PADDING) * pixel;
    const boxes = places(width / 2, height / 2).map(({ x, y }) => ({ x, y, width, height, text }));
    const box = boxes.find((box) => !taken.some((other) => overlap(box, other)));
    if (!box) return;
    taken.push(box);
    written.push(box);
    context.strokeText(text, box.x, box.y);
    context.fillText(text, box.x, box.y);
  }

  context.save();
  Object.assign(context, { textAlign: "center", textBaseline: "middle", lineJoin: "round" });
  Object.assign(context, { fillStyle: theme.ink, strokeStyle: theme.paper, lineWidth: 4 * pixel });
  const first = (size) => (a, b) => b.selected - a.selected || size(b) - size(a);
  for (const { x, y, options } of nodes.sort(first((node) => node.options.size))) {
    const away = options.size + PADDING * pixel;
    write(options.label, 600, NODE_TEXT, (across, down) => [
      { x, y: y + away + down },
      { x, y: y - away - down },
      { x: x + away + across, y },
      { x: x - away - across, y },
    ]);
  }
  for (const edge of edges.filter((edge) => edge.options.label).sort(first((edge) => edge.options.width))) {
    write(edge.options.label, 400, EDGE_TEXT, () => ALONG_AN_EDGE.map((part) => edge.edgeType.getPoint(part)));
  }
  context.restore();
  return written;
}
