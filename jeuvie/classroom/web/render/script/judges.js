// A judge for each kind of task, as in model/lesson/tasks. Each gives {status, reason, missing, extra}.

const RIGHT = "right";
const WRONG = "wrong";
const ANSWERED = "answered"; // It is for the teacher to judge.
const MOST_EFFORT = 1.5e6;
const MOST_JUDGED_CELLS = 20000;
const NO_LIMIT = 1e9;
const KEPT = { status: ANSWERED };
const wrong = (reason, mistakes) => ({ ...mistakes, status: WRONG, reason });
const rightIf = (isRight) => ({ status: isRight ? RIGHT : WRONG });

function againstSolution(task, drawn) {
  return task.solution ? compared(drawn, boardOf(task.solution)) : KEPT;
}

const JUDGES = {
  text: () => KEPT,
  choice({ fields }, chosen) {
    const isPoll = fields.right.length === 0;
    return isPoll ? KEPT : rightIf(String(chosen) === String(fields.right));
  },
  number({ fields }, typed) {
    const number = readNumber(typed);
    if (number === null) return rightIf(false);
    const gap = exactly(number) - exactly(fields.right);
    const tolerance = exactly(fields.tolerance);
    return rightIf(-tolerance <= gap && gap <= tolerance);
  },
  predict: againstSolution,
  select: (task, drawn) => againstSolution(task, new Map([...drawn, ...boardOf(task.granted)])),
  build({ fields, world, isLuck, isBeyondPage }, drawn) {
    if (isLuck || isBeyondPage) return KEPT;
    if (drawn.size > MOST_JUDGED_CELLS || fields.steps > world.furthest) throw new TooLong();
    return faultOf(fields, drawn, world) || rightIf(true);
  },
};

// From an answer as it is kept, to what its judge takes.
function meaningOf(task, value) {
  if (task.shape === "board") return boardIn(value, task.letters);
  if (task.shape === "options") return ticked(task, value);
  return value;
}

function judge(task, value) {
  const tooLong = { ...KEPT, isTooLong: true, reason: tr("This one takes too long to follow: the page cannot tell.") };
  return withEffort(MOST_EFFORT, () => JUDGES[task.kind](task, meaningOf(task, value)), tooLong);
}

// An answer counts options in alphabetical order, so it stays true when the teacher moves them.
const ticked = (task, ranks) => inOrder(ranks.map((rank) => task.alphabetical[rank]));

// In decimals, as they were typed: in floats, 59.4 - 59.3 is more than 0.1.
function exactly(number) {
  const [, whole, decimals, power = 0] = String(number).match(/^([-+]?\d+)\.?(\d*)(?:e(.*))?$/);
  return BigInt(whole + decimals + "0".repeat(400 + Number(power) - decimals.length));
}

function compared(drawn, expected) {
  const missing = [...expected.keys()].filter((cell) => !drawn.has(cell));
  const extra = [...drawn.keys()].filter((cell) => drawn.get(cell) !== expected.get(cell));
  const n = missing.length + extra.length;
  return n ? wrong(tr("{n:,} {n:cell is|cells are} wrong.", { n }), { missing, extra }) : rightIf(true);
}

function spanText([least, most]) {
  if (least === most) return tr("{n:,}", { n: least });
  if (most >= NO_LIMIT) return tr("at least {n:,}", { n: least });
  return least ? tr("{least:,} to {most:,}", { least, most }) : tr("at most {n:,}", { n: most });
}

// What is wrong with a pattern that was built, or null.
function faultOf(fields, drawn, world) {
  const { fate, period, cells, lifetime, becomes, steps } = fields;
  if (!drawn.size) return wrong(tr("The board is empty."));
  if (!isWithin(drawn.size, cells)) {
    return wrong(tr("It has {n:,} {n:cell|cells}, and should have {span}.", { n: drawn.size, span: spanText(cells) }));
  }
  const missed = becomes ? notReached(becomes, steps, drawn, world) : null;
  if (missed) return missed;
  const mustStay = (fate === "still" || period === 1) && fate !== "extinct" && fate !== "spaceship";
  const changed = mustStay ? firstChange(drawn, world) : null;
  if (changed) return changed;
  const mustBeFollowed = lifetime || period || (fate && fate !== "still");
  return mustBeFollowed ? faultOfEnding(fields, drawn, world) : null;
}

function faultOfEnding(fields, drawn, world) {
  const ending = endingOf(world, drawn);
  if (!ending) throw new TooLong();
  const reason = fields.fate || fields.period ? wrongEnding(fields, ending) : "";
  if (reason) return wrong(reason);
  if (isWithin(ending.since, fields.lifetime)) return null;
  const values = { n: ending.since, span: spanText(fields.lifetime) };
  return wrong(tr("It settles after {n:,} {n:generation|generations}, and should take {span}.", values));
}

function notReached({ cells, isPlaced }, steps, drawn, world) {
  let reached = drawn;
  let target = boardOf(cells);
  for (let done = 0; done < steps; done++) reached = step(world, reached);
  if (!isPlaced && reached.size) {
    const from = boxOf(target.keys()).low;
    const to = boxOf(reached.keys()).low;
    target = moved(target, to[0] - from[0], to[1] - from[1]);
  }
  const verdict = compared(reached, target);
  const later = tr("After {n:,} {n:generation|generations}, it is not the board asked for.", { n: steps });
  return verdict.status === WRONG ? wrong(joined(later, verdict.reason), verdict) : null;
}

function firstChange(drawn, world) {
  const { missing, extra } = compared(drawn, step(world, drawn));
  if (!extra) return null;
  const [cell] = inOrder(extra.length ? extra : missing);
  const n = neighboursIn(world, drawn, cell);
  if (world.sentences || world.states > 2) {
    return wrong(tr("This cell (×) changes at generation 1."), { extra: [cell] });
  }
  const dies = tr("This cell (×) dies at generation 1: it has {n} {n:neighbour|neighbours}.", { n });
  const isBorn = tr("This cell (○) is born at generation 1: it has {n} {n:neighbour|neighbours}.", { n });
  return extra.length ? wrong(dies, { extra: [cell] }) : wrong(isBorn, { missing: [cell] });
}

function wrongEnding(wanted, { kind, since, period }) {
  if (kind === "parting") return tr("It never comes back: ships leave it for good.");
  const name = {
    extinct: tr("extinct"),
    still: tr("still life"),
    oscillator: tr("oscillator of period {period:,}", { period }),
    spaceship: tr("spaceship of period {period:,}", { period }),
  }[kind];
  const fate = since ? tr("{fate} from generation {n:,}", { fate: name, n: since }) : name;
  if (wanted.fate === "extinct" && kind !== "extinct") return tr("It never dies out: {fate}.", { fate });
  if (wanted.fate !== "extinct" && since) return tr("It never comes back as you drew it: {fate}.", { fate });
  if (wanted.fate && wanted.fate !== kind) return tr("It is something else: {fate}.", { fate });
  if (!wanted.period || wanted.period === period) return "";
  return tr("Its period is {n:,}, and should be {period:,}.", { n: period, period: wanted.period });
}
