// The board under the finger, the mouse and the keyboard; and as a grid that a screen reader can read.

const SPOKEN_AROUND = 12; // Cells each way from the cursor.
const MOST_LISTED = 9; // The cells of a ring that are named one by one.
const SHORTEST_DRAG = 10; // In pixels.
const SIGN_NAMES = { missing: tr("missing"), extra: tr("wrong"), target: tr("asked for"), framed: tr("framed") };
const ARROW_KEYS = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -ROW, ArrowDown: ROW };

let cursor = null;
let drag = null;

// With the numbers that the axes show.
function positionText(cell) {
  const [firstColumn, firstRow] = picture.stage.firstNumbers;
  return tr("Row {row}, column {column}", { row: firstRow + stageRow(cell), column: firstColumn + columnOf(cell) });
}

// What the marks say of each cell that they point at.
function markedCells() {
  const said = new Map();
  const add = (cell, words, label) => said.set(cell, [...said.get(cell) || [], labelled(words, label) || words]);
  for (const mark of picture.stage.marks) {
    const cells = cellsOf(mark);
    if (mark.isArrow) {
      add(cells[0], tr("start of an arrow"), mark.label);
      add(cells[1], tr("tip of an arrow"), mark.label);
    } else {
      for (const cell of new Set(cells)) add(cell, tr("ringed"), mark.label);
    }
  }
  return said;
}

function cellText(cell, marked = markedCells()) {
  const { palette, task, dots, signs = [] } = picture;
  const said = [positionText(cell), palette.names[codeOf(cell)], ...marked.get(cell) || []];
  if (dots?.has(cell)) said.push(tr("marked “{state}”", { state: stateName(task, dots.get(cell)) }));
  for (const [other, name] of signs) {
    if (other === cell) said.push(SIGN_NAMES[name]);
  }
  return said.join(", ");
}

// Each mark in words, so that nobody must search the grid for it.
function marksText(marked) {
  const sentences = picture.stage.marks.flatMap((mark) => {
    const cells = inOrder(new Set(cellsOf(mark))).filter(isOnStage);
    if (cells.length <= MOST_LISTED) return cells.map((cell) => `${cellText(cell, marked)}.`);
    const ends = { n: cells.length, first: positionText(cells[0]), last: positionText(cells[cells.length - 1]) };
    return [joined(tr("A ring around {n:,} cells. The first: {first}. The last: {last}.", ends), mark.label)];
  });
  return joined(...new Set(sentences));
}

// On a mark if there is one, or else in the middle.
function resetCursor() {
  const { columns, rows, past, marks } = picture.stage;
  const middle = cellAt(Math.floor(columns / 2), Math.floor((rows - past) / 2));
  cursor = marks.flatMap(cellsOf).find(isOnStage) ?? middle;
}

function withRole(role, properties, ...children) {
  const element = make("div", properties, ...children);
  element.setAttribute("role", role);
  return element;
}

// The cells around the cursor: all of them, on a board small enough to be drawn by hand.
function describeBoard() {
  const marked = markedCells();
  const offsets = Array.from({ length: 2 * SPOKEN_AROUND + 1 }, (_, n) => n - SPOKEN_AROUND);
  const rows = offsets.map((dy) => offsets.map((dx) => cursor + cellAt(dx, dy)).filter(isOnStage));
  const cellElement = (cell) =>
    withRole("gridcell", { id: `cell${cell}`, onclick: () => touch(cell) }, cellText(cell, marked));
  const rowElement = (cells) => withRole("row", {}, ...cells.map(cellElement));
  byId("grid").replaceChildren(...rows.filter((cells) => cells.length).map(rowElement));
  byId("grid").setAttribute("aria-activedescendant", `cell${cursor}`);
  write("pointed", marksText(marked));
}

function touch(cell) {
  cursor = cell;
  if (picture.task && rowOf(cell) >= 0) draw(picture.task, cell);
  show();
  write("spoken", cellText(cell));
}

function onBoardPress({ x, y }) {
  drag = { x, y, hasMoved: false };
}

function onBoardDrag({ x, y, buttons, isPrimary }) {
  if (!drag || !buttons || !isPrimary) return;
  if (!drag.hasMoved && Math.hypot(x - drag.x, y - drag.y) < SHORTEST_DRAG) return;
  if (camera) moveView(drag.x - x, drag.y - y);
  drag = { x, y, hasMoved: true };
}

function onBoardClick({ x, y, target }) {
  if (target !== byId("board") || drag?.hasMoved) return;
  const { box, left, top, side } = placement();
  const cell = stageCell(Math.floor((x - box.x - left) / side), Math.floor((y - box.y - top) / side));
  if (isOnStage(cell)) touch(cell);
}

function onGridKey(event) {
  if (event.key in ARROW_KEYS) {
    event.preventDefault();
    const wanted = cursor + ARROW_KEYS[event.key];
    if (isOnStage(wanted)) cursor = wanted;
    bringIntoView(cursor);
    show();
  } else if (event.key === " " || event.key === "Enter") {
    event.preventDefault();
    if (!event.repeat) touch(cursor);
  }
}

function connectBoard() {
  Object.assign(byId("board"), { onpointerdown: onBoardPress, onpointermove: onBoardDrag, onclick: onBoardClick });
  Object.assign(byId("grid"), { onfocus: paintBoard, onblur: paintBoard, onkeydown: onGridKey });
  byId("zoom-in").onclick = zoomIn;
  byId("zoom-out").onclick = zoomOut;
}
