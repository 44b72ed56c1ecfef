// Scores as bars that overtake each other while the walk plays. A tick marks each baseline score.
const ROW_HEIGHT = 26;
const ROW = `<span class="sl-muted"></span><span class="sl-clip"></span>
  <span class="sl-bar"><i></i><u></u></span><span class="sl-muted"></span><span data-move></span>`;

function drawRace(board, rows, frame) {
  const longest = Math.max(...rows.flatMap((row) => row.scores));
  const percent = (score) => `${(100 * score) / longest}%`;
  const order = rows.toSorted((a, b) => a.ranks[frame] - b.ranks[frame]);
  board.style.height = `${rows.length * ROW_HEIGHT}px`;
  for (const row of rows) {
    const [rank, name, bar, score, move] = row.element.children;
    const gain = row.ranks[0] - row.ranks[frame];
    row.element.style.top = `${order.indexOf(row) * ROW_HEIGHT}px`;
    row.element.classList.toggle("sl-below", row.below);
    rank.textContent = row.ranks[frame];
    name.textContent = name.title = row.name;
    bar.firstChild.style.width = percent(row.scores[frame]);
    bar.lastChild.style.left = percent(row.scores[0]);
    score.textContent = row.scores[frame].toFixed(3);
    move.textContent = gain ? `${gain > 0 ? "▲" : "▼"} ${Math.abs(gain)}` : "";
    move.className = gain > 0 ? "sl-good" : "sl-bad";
  }
}

export default function ({ data, parentElement }) {
  const board = parentElement.querySelector(".sl-race");
  // A row keeps its element from one setting to the next, so that it slides to its new place.
  const old = new Map(board.rows?.map((row) => [row.id, row.element]));
  board.rows = data.rows.map((row) => {
    const element = old.get(row.id) ?? Object.assign(document.createElement("div"), { innerHTML: ROW });
    if (!old.delete(row.id)) board.append(element);
    return { ...row, element };
  });
  old.forEach((element) => element.remove());
  board.player ??= new Player(parentElement.querySelector(".sl-player"), (frame) =>
    drawRace(board, board.rows, frame),
  );
  board.player.load(data.steps);
}
