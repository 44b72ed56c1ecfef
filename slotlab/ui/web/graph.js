// A vis-network that outlives reruns, so that zoom and dragged positions stay. Clicks reach Python.
class GraphView {
  constructor(root, options) {
    this.canvas = root.querySelector(".sl-canvas");
    this.nodes = new vis.DataSet();
    this.edges = new vis.DataSet();
    this.network = new vis.Network(this.canvas, { nodes: this.nodes, edges: this.edges }, options);
    this.player = new Player(root.querySelector(".sl-player"), (frame) =>
      this.nodes.update(this.nodes.map(({ id, sizes }) => ({ id, size: sizes[frame] }))),
    );
    this.network.on("click", ({ nodes, edges }) => this.send("clicked", nodes[0] ?? edges[0] ?? ""));
    this.network.on("afterDrawing", (context) => (this.labels = drawLabels(this.network, context, this.theme)));
    // After this event vis scales the old view to the new size, which would undo a fit made at once.
    this.network.on("resize", () => queueMicrotask(() => this.fit()));
    root.querySelector(":scope > button").onclick = () => this.fit();
    this.canvas.ontransitionend = () => this.followTheme();
    this.followTheme();
  }

  followTheme() {
    const style = getComputedStyle(this.canvas);
    this.theme = { ink: style.color, paper: style.getPropertyValue("--st-background-color"), face: style.fontFamily };
    this.network.redraw();
  }

  fit() {
    fitWithLabels(this.network);
  }

  update({ view, nodes, edges, steps, selected }) {
    const fresh = view !== this.view;
    this.view = view;
    const inPlace = ({ x, y, ...node }) => (!fresh && this.nodes.get(node.id) ? node : { x, y, ...node });
    replace(this.nodes, nodes.map(inPlace));
    replace(this.edges, edges);
    this.player.load(steps);
    const among = (items) => (items.get(selected) ? [selected] : []);
    this.network.setSelection({ nodes: among(this.nodes), edges: among(this.edges) });
    if (fresh) this.fit();
  }
}

function replace(dataSet, items) {
  const kept = new Set(items.map((item) => item.id));
  dataSet.remove(dataSet.getIds().filter((id) => !kept.has(id)));
  dataSet.update(items);
}

export default function ({ data, parentElement, setTriggerValue }) {
  const root = parentElement.querySelector(".sl-graph");
  const draw = () => {
    root.view ??= new GraphView(root, data.options);
    root.view.send = setTriggerValue;
    root.view.update(data);
  };
  if (window.vis) draw();
  else window.addEventListener("vis-ready", draw, { once: true });
  return () => {
    root.view?.network.destroy();
    delete root.view;
  };
}
