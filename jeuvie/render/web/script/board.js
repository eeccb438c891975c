// The board: drawn, zoomed and moved; and as a grid, for the keyboard and for screen readers.

const [CLOSEST, SPOKEN_AROUND] = [80, 12]; // A cell's pixels; and cells each way from the cursor.
const { dead, accent, dying } = data.theme;
const SIGNS = { // Sprites, as jeuvie's own: a side and a ground, then each path with its colour and its pen.
  dot: [10, null, ["M5 5h.01", dead, 6.4], ["M5 5h.01", accent, 5.2]],
  pin: [10, null, ["M8 2h.01", dead, 3.8], ["M8 2h.01", accent, 3]], // Where a digit has the middle.
  missing: [10, null, ["M5 5h.01", dead, 8], ["M5 2.4a2.6 2.6 0 1 0 .01 0", dying, 1]],
  extra: [10, null, ["M5 5h.01", dead, 8], ["M3 3l4 4M7 3l-4 4", dying, 1]],
  target: [10, null, ["M1.2 1.2h7.6v7.6h-7.6z", accent, 0.7]],
  framed: [10, null, ["M0 0h10v10h-10z", dead, 1.6], ["M0 0h10v10h-10z", accent, 0.9]],
};
const SIGN_NAMES = { missing: tr("missing"), extra: tr("wrong"), target: tr("asked for"), framed: tr("framed") };
// {stage, palette, codes}; and for a drawn answer {task, dots, signs}. Signs pair a cell with a name.
let picture = null;
let camera = null; // The part of the stage that is in view; null for its usual one.
let cursor = null;
let drag = null;

const clamp = (number, least, most) => Math.max(least, Math.min(most, number));
const inView = () => camera || picture.stage.home;
const letterOf = (index) => String.fromCodePoint(0x41 + index % 26);
// In a diagram the board is row 0, and the stage starts with the rows that are past.
const stageRow = (cell) => rowOf(cell) + picture.stage.past;
const isOnStage = (cell) =>
  isWithin(columnOf(cell), [0, picture.stage.columns - 1]) && isWithin(stageRow(cell), [0, picture.stage.rows - 1]);

// On screen: where the first cell is in the board's box, and the side of a cell.
function placement() {
  const [box, [x, y, width, height]] = [byId("board").getBoundingClientRect(), inView()];
  const scale = Math.min(box.width / width, box.height / height);
  const left = (box.width - width * scale) / 2 + (picture.stage.corner[0] - x) * scale;
  const top = (box.height - height * scale) / 2 + (picture.stage.corner[1] - y) * scale;
  return { box, scale, left, top, side: picture.stage.side * scale };
}

function paint(pen, [side, ground, ...signs], x, y, width, height) {
  pen.fillStyle = ground || "transparent";
  pen.fillRect(x, y, width, height);
  for (const [path, colour, thickness] of ground && width < 4 ? [] : signs) {
    pen.setTransform(width / side, 0, 0, height / side, x, y);
    Object.assign(pen, { fillStyle: colour, strokeStyle: colour, lineWidth: thickness, lineCap: "round" });
    pen[thickness ? "stroke" : "fill"](new Path2D(path));
    pen.resetTransform();
  }
}

function drawBoard() {
  const { stage, palette, codes, task, dots = [], signs = [] } = picture;
  const [{ box, left, top, side, scale }, canvas] = [placement(), byId("cells")];
  [canvas.width, canvas.height] = [box.width * devicePixelRatio, box.height * devicePixelRatio];
  const [pen, line] = [Object.assign(canvas.getContext("2d"), { lineJoin: "round" }), side >= 5 ? 1 : 0];
  const x = (column) => Math.round((left + column * side) * devicePixelRatio);
  const y = (row) => Math.round((top + row * side) * devicePixelRatio);
  const put = (sprite, column, row, size = 1) => paint(pen, sprite, x(column) + line, y(row) + line,
    x(column + size) - x(column) - line, y(row + size) - y(row) - line);
  const ground = line ? data.theme.grid : palette.sprites[0][1];
  paint(pen, [1, ground], x(0), y(0), x(stage.columns) - x(0), y(stage.rows) - y(0));
  for (let row = Math.max(0, Math.floor(-top / side)); row < stage.rows && y(row) < canvas.height; row++) {
    for (let column = 0; column < stage.columns && x(column) < canvas.width; column++) {
      const code = codes[row * stage.columns + column];
      if ((code || line) && x(column + 1) > 0) put(palette.sprites[code], column, row);
    }
  }
  for (const [cell, state] of dots) {
    const hasDigits = palette.isCounted || palette.names.length > 2;
    if (task.letters[0] === "b") put(hasDigits ? SIGNS.pin : SIGNS.dot, columnOf(cell), stageRow(cell));
    else put(palette.sprites[task.states[state][1]], columnOf(cell) + 0.4, stageRow(cell) + 0.4, 0.6);
  }
  const pointed = cursor !== null && document.activeElement === byId("grid") ? [[cursor, "framed"]] : [];
  for (const [cell, name] of [...signs, ...pointed]) put(SIGNS[name], columnOf(cell), stageRow(cell));
  // A label is a letter on a cell's corner, where it hides no count. Its words are beside the note.
  const badges = stage.labels.map(([column, row], index) => `<g text-anchor="middle" transform="translate(
    ${stage.corner[0] + column * stage.side} ${stage.corner[1] + row * stage.side})
    scale(${clamp(side / 4, 7, 14) / scale / 10})"><circle r="10" fill="${dying}"/>
    <text y="5" font-size="15" font-weight="bold" fill="${dead}">${letterOf(index)}</text></g>`);
  byId("over").innerHTML = stage.over + badges.join(""); // No text of the lesson is in either.
  byId("over").setAttribute("viewBox", inView().join(" "));
  byId("board").style.touchAction = camera ? "pinch-zoom" : "manipulation";
}

function spokenCell(cell) {
  const { stage, palette: { names }, codes, task, dots, signs = [] } = picture;
  return [
    tr("Row {row}, column {column}", { row: stageRow(cell) + 1, column: columnOf(cell) + 1 }),
    names[codes[stageRow(cell) * stage.columns + columnOf(cell)] % names.length],
    ...(dots?.has(cell) ? [tr("marked “{state}”", { state: task.states[dots.get(cell)][0] })] : []),
    ...signs.filter(([other]) => other === cell).map(([, name]) => SIGN_NAMES[name]),
  ].join(", ");
}

// The cells around the cursor: all of them, on a board small enough to be drawn by hand.
function describeBoard() {
  const { columns, rows, past } = picture.stage;
  if (cursor === null || !isOnStage(cursor)) cursor = cellAt(columns >> 1, (rows - past) >> 1);
  const around = Array.from({ length: 2 * SPOKEN_AROUND + 1 }, (_, n) => n - SPOKEN_AROUND);
  const lines = around.map((dy) => around.map((dx) => cursor + cellAt(dx, dy)).filter(isOnStage));
  const element = (cell) => withRole("gridcell", { id: `cell${cell}`, onclick: () => touch(cell) }, spokenCell(cell));
  const filled = lines.filter((cells) => cells.length);
  byId("grid").replaceChildren(...filled.map((cells) => withRole("row", {}, ...cells.map(element))));
  byId("grid").setAttribute("aria-activedescendant", `cell${cursor}`);
}

function withRole(role, ...made) {
  const element = make("div", ...made);
  element.setAttribute("role", role);
  return element;
}

function touch(cell) {
  cursor = cell;
  if (picture.task && rowOf(cell) >= 0) draw(picture.task, cell);
  show();
  write("spoken", spokenCell(cell));
}

// Its middle stays on the stage.
function moveCamera(dx, dy, factor = 1) {
  const [[x, y, width, height], { whole, home }] = [inView(), picture.stage];
  const [middleX, middleY] = [clamp(x + width / 2 + dx, 0, whole[2]), clamp(y + height / 2 + dy, 0, whole[3])];
  camera = [middleX - width / factor / 2, middleY - height / factor / 2, width / factor, height / factor];
  if (camera[2] >= whole[2] - 1 && camera[3] >= whole[3] - 1) camera = String(home) === String(whole) ? null : whole;
  drawBoard();
}

function moveCursor(wanted) {
  if (isOnStage(wanted)) cursor = wanted;
  const { box, left, top, side, scale } = placement();
  const dx = left + (columnOf(cursor) + 0.5) * side - box.width / 2;
  const dy = top + (stageRow(cursor) + 0.5) * side - box.height / 2;
  if (Math.abs(dx) > box.width / 2 || Math.abs(dy) > box.height / 2) moveCamera(dx / scale, dy / scale);
  show();
}

byId("zoom-in").onclick = () => placement().side < CLOSEST && moveCamera(0, 0, 1.6);
byId("zoom-out").onclick = () => moveCamera(0, 0, 1 / 1.6);
byId("board").onpointerdown = ({ x, y }) => (drag = { x, y, hasMoved: false });
byId("board").onpointermove = ({ x, y, buttons, isPrimary }) => {
  if (!drag || !buttons || !isPrimary || (!drag.hasMoved && Math.hypot(x - drag.x, y - drag.y) < 10)) return;
  if (camera) moveCamera((drag.x - x) / placement().scale, (drag.y - y) / placement().scale);
  drag = { x, y, hasMoved: true };
};
byId("board").onclick = ({ x, y, target }) => {
  const { box, left, top, side } = placement();
  const cell = cellAt(Math.floor((x - box.x - left) / side), Math.floor((y - box.y - top) / side) - picture.stage.past);
  if (target === byId("board") && !drag?.hasMoved && isOnStage(cell)) touch(cell);
};
byId("grid").onfocus = byId("grid").onblur = drawBoard;
byId("grid").onkeydown = (event) => {
  const way = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -ROW, ArrowDown: ROW }[event.key];
  if (!way && event.key !== " " && event.key !== "Enter") return;
  event.preventDefault();
  if (way) moveCursor(cursor + way);
  else touch(cursor);
};
