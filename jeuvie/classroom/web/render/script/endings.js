// What a board becomes, as lifetime.py finds it: {kind, since, period, dx, dy}, or null.
// The kind is "parting" when ships leave the rest for good.

const LONGEST_PERIOD = 64;
const LARGEST_SHIP = 40; // In cells.
const REACH = 2; // Cells that are further apart have no neighbour in common.

// Where to cut a torus along one axis, so that a ship crossing an edge stays whole.
function afterWidestGap(places, start, size) {
  const twice = Array.from({ length: 2 * size }, (_, n) => (places.has(start + n % size) ? 1 : 0)).join("");
  const gap = twice.split("1").reduce((widest, other) => (other.length > widest.length ? other : widest));
  return (twice.indexOf(gap + "1") + gap.length) % size;
}

// A corner, and the cells as seen from it.
function outline(world, board) {
  const cells = [...board.keys()];
  let corner = world.bounds ? [0, 0] : boxOf(cells).low;
  if (world.isTorus) {
    const [left, top, width, height] = world.bounds;
    corner = [
      afterWidestGap(new Set(cells.map(columnOf)), left, width),
      afterWidestGap(new Set(cells.map(rowOf)), top, height),
    ];
  }
  const seen = cells.map((cell) => beside(world, cell, -corner[0], -corner[1]) * 256 + board.get(cell));
  return { corner, shape: Float64Array.from(seen).sort().join() };
}

// How far a corner has moved, as [dx, dy]. On a torus it is the shortest way.
function shiftBetween(world, before, after) {
  return after.map((at, axis) => {
    const shift = at - before[axis];
    if (!world.isTorus) return shift;
    const size = world.bounds[axis + 2];
    const half = Math.floor(size / 2);
    return modulo(shift + half, size) - half;
  });
}

function kindOf(period, dx, dy) {
  if (dx || dy) return "spaceship";
  return period > 1 ? "oscillator" : "still";
}

function endingOf(world, start, furthest = world.furthest) {
  const history = [];
  const seenAt = new Map(); // The generations of each shape, the latest first.
  let board = start;
  for (let now = 0; now <= furthest; now++) {
    if (!board.size && !world.fillsEmptiness) return { kind: "extinct", since: now, period: 1 };
    const { corner, shape } = outline(world, board);
    const earlier = seenAt.get(shape) || [];
    history.push({ corner, shape });
    for (const since of earlier) {
      const [dx, dy] = shiftBetween(world, history[since].corner, corner);
      const period = now - since;
      // Faster than a cell a generation is a symmetry of the torus, not travel.
      const isTravel = Math.max(Math.abs(dx), Math.abs(dy)) <= period;
      if (isTravel) return { kind: kindOf(period, dx, dy), since, period, dx, dy };
    }
    seenAt.set(shape, [now, ...earlier]);
    const isDue = !world.bounds && now > LONGEST_PERIOD && Number.isInteger(Math.log2(now));
    const pieces = isDue ? partedPieces(world, board) : null;
    if (pieces) return { kind: "parting", since: firstAgreement(world, pieces, history) };
    board = step(world, board);
  }
  return null;
}

// The groups of cells that are near enough to act on one another.
function* clusters(board) {
  const left = new Set(board.keys());
  for (const first of left) {
    const cluster = new Map([[first, 1]]);
    for (const cell of cluster.keys()) {
      for (let dy = -REACH; dy <= REACH; dy++) {
        for (let dx = -REACH; dx <= REACH; dx++) {
          if (left.delete(cell + cellAt(dx, dy))) cluster.set(cell + cellAt(dx, dy), 1);
        }
      }
    }
    yield cluster;
  }
}

// Cells that repeat on their own from now on; or null.
function pieceOf(world, board) {
  const fate = endingOf(world, board, LONGEST_PERIOD);
  if (!fate || fate.since) return null;
  const phases = [board];
  while (phases.length < fate.period) phases.push(step(world, phases[phases.length - 1]));
  const swept = boxOf(phases.flatMap((phase) => [...phase.keys()]));
  return { ...fate, phases, swept, speed: [fate.dx / fate.period, fate.dy / fate.period] };
}

// A piece for each speed, if there are several and they will never meet again.
function partedPieces(world, board) {
  const bySpeed = new Map();
  for (const cluster of clusters(board)) {
    const ship = cluster.size <= LARGEST_SHIP ? pieceOf(world, cluster) : null;
    const speed = String(ship ? ship.speed : [0, 0]);
    bySpeed.set(speed, [...bySpeed.get(speed) || [], ...cluster]);
  }
  const pieces = [...bySpeed.values()].map((cells) => pieceOf(world, new Map(cells)));
  if (pieces.includes(null) || new Set(pieces.map((piece) => String(piece.speed))).size < 2) return null;
  const hasLeft = (a, b) => [0, 1].some((axis) => {
    const wobble = Math.abs(a.speed[axis] * a.period) + Math.abs(b.speed[axis] * b.period);
    return a.speed[axis] >= b.speed[axis] && a.swept.low[axis] - b.swept.high[axis] > REACH + wobble;
  });
  const areApart = (a, b) => a === b || hasLeft(a, b) || hasLeft(b, a);
  return pieces.every((a) => pieces.every((b) => areApart(a, b))) ? pieces : null;
}

// Running the pieces backwards, the first generation from which they are the whole board.
function firstAgreement(world, pieces, history) {
  for (let ago = 0; ago < history.length; ago++) {
    const generation = history.length - 1 - ago;
    const cells = pieces.flatMap(({ phases, period, dx, dy }) => {
      const turns = Math.ceil(ago / period);
      return [...moved(phases[modulo(-ago, period)], -turns * dx, -turns * dy)];
    });
    const then = history[generation];
    const { corner, shape } = outline(world, new Map(cells));
    if (shape !== then.shape || String(corner) !== String(then.corner)) return generation + 1;
  }
  return 0;
}
