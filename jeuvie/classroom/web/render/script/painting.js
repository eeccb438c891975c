// The cells of the board, painted at the screen's own scale.

const SMALLEST_GRID = 5; // The pixels of a cell.
const SMALLEST_SIGN = 4;

// A sprite is a side and a ground, then its signs. A sign is a path, a colour, and a pen or 0 to fill it.
const { dead, accent, dying } = data.theme;
const SIGNS = {
  dot: [10, null, ["M5 5h.01", dead, 6.4], ["M5 5h.01", accent, 5.2]],
  pin: [10, null, ["M8 2h.01", dead, 3.8], ["M8 2h.01", accent, 3]], // Where a digit has the middle.
  missing: [10, null, ["M5 5h.01", dead, 8], ["M5 2.4a2.6 2.6 0 1 0 .01 0", dying, 1]],
  extra: [10, null, ["M5 5h.01", dead, 8], ["M3 3l4 4M7 3l-4 4", dying, 1]],
  target: [10, null, ["M1.2 1.2h7.6v7.6h-7.6z", accent, 0.7]],
  framed: [10, null, ["M0 0h10v10h-10z", dead, 1.6], ["M0 0h10v10h-10z", accent, 0.9]],
};

function paintSprite(pen, [side, ground, ...signs], [x, y, width, height]) {
  if (ground) {
    pen.fillStyle = ground;
    pen.fillRect(x, y, width, height);
    if (width < SMALLEST_SIGN) return;
  }
  for (const [path, colour, thickness] of signs) {
    pen.setTransform(width / side, 0, 0, height / side, x, y);
    Object.assign(pen, { fillStyle: colour, strokeStyle: colour, lineWidth: thickness });
    if (thickness) pen.stroke(new Path2D(path));
    else pen.fill(new Path2D(path));
    pen.resetTransform();
  }
}

// Empties a canvas, and gives it that size.
function freshPen(canvas, width, height) {
  canvas.width = width;
  canvas.height = height;
  return Object.assign(canvas.getContext("2d"), { lineJoin: "round", lineCap: "round" });
}

function penOver(canvas, { box }) {
  return freshPen(canvas, box.width * devicePixelRatio, box.height * devicePixelRatio);
}

function swatch(sprite) {
  const canvas = make("canvas", { className: "swatch", ariaHidden: "true" });
  paintSprite(freshPen(canvas, 48, 48), sprite, [0, 0, 48, 48]);
  return canvas;
}

// The pixels of a canvas that some cells take, as [x, y, width, height].
function pixelsOf({ left, top, side }, column, row, columns = 1, rows = 1) {
  const x = (at) => Math.round((left + at * side) * devicePixelRatio);
  const y = (at) => Math.round((top + at * side) * devicePixelRatio);
  // A cell that is smaller than a pixel still gets one.
  return [x(column), y(row), Math.max(1, x(column + columns) - x(column)), Math.max(1, y(row + rows) - y(row))];
}

const cellPixels = (placed, cell) => pixelsOf(placed, columnOf(cell), stageRow(cell));

function paintCells(pen, placed) {
  const { stage, palette } = picture;
  const hasGrid = placed.side >= SMALLEST_GRID;
  const line = hasGrid ? 1 : 0;
  const [, emptyGround] = palette.sprites[0];
  pen.fillStyle = hasGrid ? data.theme.grid : emptyGround;
  pen.fillRect(...pixelsOf(placed, 0, 0, stage.columns, stage.rows));
  for (const cell of visibleCells()) {
    if (!hasGrid && codeOf(cell) === 0) continue;
    const [x, y, width, height] = cellPixels(placed, cell);
    paintSprite(pen, palette.sprites[codeOf(cell)], [x + line, y + line, width - line, height - line]);
  }
}

// A pupil's guesses, over the board. With several states, each is a small cell in a corner.
function paintDots(pen, placed) {
  const { palette, task, dots = [] } = picture;
  const hasDigits = palette.isCounted || palette.looks > 2;
  for (const [cell, state] of dots) {
    if (hasStates(task)) {
      const corner = pixelsOf(placed, columnOf(cell) + 0.4, stageRow(cell) + 0.4, 0.6, 0.6);
      paintSprite(pen, palette.sprites[lookOf(task, state)], corner);
    } else {
      paintSprite(pen, hasDigits ? SIGNS.pin : SIGNS.dot, cellPixels(placed, cell));
    }
  }
}

function placeAxes({ box, left, top, scale }) {
  const { corner, axes } = picture.stage;
  const seen = [corner[0] - left / scale, corner[1] - top / scale, box.width / scale, box.height / scale];
  byId("axes").innerHTML = axes; // SVG that jeuvie wrote, with no text of the lesson in it.
  byId("axes").setAttribute("viewBox", seen.join(" "));
}

function paintBoard() {
  if (!isUsable(byId("board"))) return;
  const placed = placement();
  const pen = penOver(byId("cells"), placed);
  paintCells(pen, placed);
  paintDots(pen, placed);
  for (const [cell, name] of picture.signs || []) paintSprite(pen, SIGNS[name], cellPixels(placed, cell));
  if (document.activeElement === byId("grid")) paintSprite(pen, SIGNS.framed, cellPixels(placed, cursor));
  placeAxes(placed);
  paintPointers(placed);
  byId("board").style.touchAction = camera ? "pinch-zoom" : "manipulation";
}
