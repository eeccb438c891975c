// A note's rings, arrows and labels. They keep their thickness on the screen, and hide no cell.

const SMALL_CELL = 24; // In pixels. A ring or a label could cover much of a smaller one.
const TINY_CELL = 12;

const penWidth = ({ side }) => clamp(side / 10, 2, 6) * devicePixelRatio;
// Around tiny cells a mark stands back, or it would seem to be one of them.
const gapAround = ({ side }) => (side < TINY_CELL ? 2 * devicePixelRatio : 0);
const labelledMarks = () => picture.stage.marks.filter((mark) => mark.label);

function grown([x, y, width, height], margin) {
  return [x - margin, y - margin, width + 2 * margin, height + 2 * margin];
}

// A coloured band between two pale ones, all outside the cells. The layers go from the outside in.
function paintRing(pen, placed, cells) {
  const boxes = cells.map((cell) => cellPixels(placed, cell));
  const gap = gapAround(placed);
  const edge = Math.round(devicePixelRatio);
  const band = Math.round(penWidth(placed));
  const layers = [[dead, gap + band + 2 * edge], [dying, gap + band + edge], [dead, gap + edge]];
  const ring = penOver(make("canvas", {}), placed);
  for (const [colour, margin] of layers) {
    ring.fillStyle = colour;
    for (const box of boxes) ring.fillRect(...grown(box, margin));
  }
  for (const box of boxes) ring.clearRect(...grown(box, gap));
  pen.drawImage(ring.canvas, 0, 0);
}

function middlePixel(placed, [column, row]) {
  const [x, y, width, height] = pixelsOf(placed, column, row);
  return [x + width / 2, y + height / 2];
}

// Its tip stops at the edge of the cell that it points at.
function paintArrow(pen, placed, [from, to]) {
  const [startX, startY] = middlePixel(placed, from);
  const [endX, endY] = middlePixel(placed, to);
  const distance = Math.hypot(endX - startX, endY - startY);
  if (distance === 0) return;
  const width = penWidth(placed);
  const tip = distance - placed.side * devicePixelRatio / 2 - gapAround(placed);
  const barb = 3.5 * width + 3;
  const path = new Path2D(`M0 0H${tip}M${tip - barb} ${-0.6 * barb}L${tip} 0L${tip - barb} ${0.6 * barb}`);
  pen.translate(startX, startY);
  pen.rotate(Math.atan2(endY - startY, endX - startX));
  for (const [strokeStyle, lineWidth] of [[dead, 2 * width], [dying, width]]) {
    Object.assign(pen, { strokeStyle, lineWidth });
    pen.stroke(path);
  }
  pen.resetTransform();
}

// A label is a number on a cell's corner, where it hides no count. Its words are beside the note.
function paintLabel(pen, placed, mark, number) {
  const cells = cellsOf(mark);
  const [x, y] = cellPixels(placed, mark.isArrow ? cells[0] : inOrder(cells)[0]);
  const radius = clamp(placed.side / 4, 8, 14) * devicePixelRatio;
  const away = placed.side < SMALL_CELL ? radius : 0;
  if (x < 0 || y < 0) return;
  const middleX = Math.max(radius, x - away);
  const middleY = Math.max(radius, y - away);
  pen.beginPath();
  pen.arc(middleX, middleY, radius, 0, 2 * Math.PI);
  pen.fillStyle = dying;
  pen.fill();
  Object.assign(pen, { fillStyle: dead, font: `bold ${1.5 * radius}px sans-serif`, textAlign: "center" });
  pen.fillText(number, middleX, middleY + radius / 2);
}

// Where a mark passes over a small cell that is not empty, the cell shows through.
function letCellsThrough(pen, placed) {
  pen.globalCompositeOperation = "destination-out";
  pen.fillStyle = "rgba(0, 0, 0, 0.6)";
  for (const cell of visibleCells()) {
    if (isFilled(cell)) pen.fillRect(...cellPixels(placed, cell));
  }
}

function paintPointers(placed) {
  const pen = penOver(byId("pointers"), placed);
  const { marks } = picture.stage;
  for (const mark of marks) {
    if (mark.isArrow) paintArrow(pen, placed, mark.places);
    else paintRing(pen, placed, cellsOf(mark));
  }
  labelledMarks().forEach((mark, index) => paintLabel(pen, placed, mark, index + 1));
  if (marks.length && placed.side < SMALL_CELL) letCellsThrough(pen, placed);
}

function showLabels() {
  const line = (mark, index) => make("div", {}, make("span", { className: "badge" }, index + 1), ` ${mark.label}`);
  byId("labels").replaceChildren(...labelledMarks().map(line));
}
