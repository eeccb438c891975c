// Which part of the board is in view, and where its cells are on the screen.

const CLOSEST = 80; // The pixels of a cell.
const ZOOM_FACTOR = 1.6;
const RIM = 6; // Pixels around the picture, for a ring at its edge.

// {stage, palette, codes, counts, status}. A drawn answer adds {task, dots, signs}; a sign is [cell, name].
let picture = null;
let camera = null; // [x, y, width, height] in the stage's pixels; or null for its usual view.

const inView = () => camera || picture.stage.home;
// In a diagram the board is row 0, and the stage starts with the rows that are past.
const stageRow = (cell) => rowOf(cell) + picture.stage.past;
const stageCell = (column, row) => cellAt(column, row - picture.stage.past);
const codeOf = (cell) => picture.codes[stageRow(cell) * picture.stage.columns + columnOf(cell)];
const cellsOf = (mark) => mark.places.map(([column, row]) => stageCell(column, row));

function isOnStage(cell) {
  const { columns, rows } = picture.stage;
  return isWithin(columnOf(cell), [0, columns - 1]) && isWithin(stageRow(cell), [0, rows - 1]);
}

function isFilled(cell) {
  const { firstPastCode, looks } = picture.palette;
  return (codeOf(cell) % firstPastCode) % looks !== 0;
}

// On the screen: the board's box, where the first cell is in it, and the side of a cell.
function placement() {
  const box = byId("board").getBoundingClientRect();
  const [x, y, width, height] = inView();
  const { corner, side } = picture.stage;
  const scale = Math.min((box.width - 2 * RIM) / width, (box.height - 2 * RIM) / height);
  const left = (box.width - width * scale) / 2 + (corner[0] - x) * scale;
  const top = (box.height - height * scale) / 2 + (corner[1] - y) * scale;
  return { box, scale, left, top, side: side * scale };
}

// The cells that can be seen, even in part.
function* visibleCells() {
  const { box, left, top, side } = placement();
  const { columns, rows } = picture.stage;
  const firstColumn = Math.max(0, Math.floor(-left / side));
  const firstRow = Math.max(0, Math.floor(-top / side));
  for (let row = firstRow; row < rows && top + row * side < box.height; row++) {
    for (let column = firstColumn; column < columns && left + column * side < box.width; column++) {
      yield stageCell(column, row);
    }
  }
}

// In the stage's pixels.
function middleOf(cell) {
  const { corner, side } = picture.stage;
  return [corner[0] + (columnOf(cell) + 0.5) * side, corner[1] + (stageRow(cell) + 0.5) * side];
}

function middleOfView() {
  const [x, y, width, height] = inView();
  return [x + width / 2, y + height / 2];
}

// Centres the view on a point of the stage, and makes it that many times closer.
function aimAt([x, y], factor = 1) {
  const { whole, home } = picture.stage;
  const width = inView()[2] / factor;
  const height = inView()[3] / factor;
  camera = [clamp(x, 0, whole[2]) - width / 2, clamp(y, 0, whole[3]) - height / 2, width, height];
  const showsAll = width >= whole[2] - 1 && height >= whole[3] - 1;
  if (showsAll) camera = String(home) === String(whole) ? null : whole;
  paintBoard();
}

// By pixels of the screen.
function moveView(dx, dy) {
  const [x, y] = middleOfView();
  const { scale } = placement();
  aimAt([x + dx / scale, y + dy / scale]);
}

function bringIntoView(cell) {
  const { box, left, top, side } = placement();
  const isAcross = isWithin(left + (columnOf(cell) + 0.5) * side, [0, box.width]);
  const isDown = isWithin(top + (stageRow(cell) + 0.5) * side, [0, box.height]);
  if (!isAcross || !isDown) aimAt(middleOf(cell));
}

// What a closer view should keep: the marks in view, or else the pattern in view.
function cellsToKeep() {
  const visible = [...visibleCells()];
  const marked = new Set(picture.stage.marks.flatMap(cellsOf));
  const pointedAt = visible.filter((cell) => marked.has(cell));
  return pointedAt.length ? pointedAt : visible.filter((cell) => isFilled(cell) || picture.dots?.has(cell));
}

function nearestTo([x, y], points) {
  const distance = (point) => Math.hypot(point[0] - x, point[1] - y);
  return points.reduce((nearest, point) => (distance(point) < distance(nearest) ? point : nearest));
}

// The middle of a closer view: that of the cells if they all fit, or else the nearest of them.
function middleKeeping(cells) {
  if (!cells.length) return middleOfView();
  const { low, high } = boxOf(cells);
  const [left, top] = middleOf(cellAt(...low));
  const [right, bottom] = middleOf(cellAt(...high));
  const [, , width, height] = inView();
  const fits = right - left < width / ZOOM_FACTOR && bottom - top < height / ZOOM_FACTOR;
  return fits ? [(left + right) / 2, (top + bottom) / 2] : nearestTo(middleOfView(), cells.map(middleOf));
}

function zoomIn() {
  if (placement().side < CLOSEST) aimAt(middleKeeping(cellsToKeep()), ZOOM_FACTOR);
}

function zoomOut() {
  aimAt(middleOfView(), 1 / ZOOM_FACTOR);
}

function zoomOnNote() {
  const { zoom } = picture.stage;
  camera = camera === zoom ? null : zoom;
}
