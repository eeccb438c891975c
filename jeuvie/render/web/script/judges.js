// A judge for each kind of task, as in model/lesson/tasks. Each gives {status, reason, missing, extra}.

const [RIGHT, WRONG, ANSWERED] = ["right", "wrong", "answered"]; // The last is for the teacher to judge.
const [MOST_EFFORT, MOST_JUDGED_CELLS, NO_LIMIT] = [1.5e6, 20000, 1e9];
const KEPT = { status: ANSWERED };
const wrong = (reason, mistakes) => ({ ...mistakes, status: WRONG, reason });
const rightIf = (isRight) => ({ status: isRight ? RIGHT : WRONG });

const againstSolution = (_, drawn, task) => (task.solution ? compared(drawn, boardOf(task.solution)) : KEPT);

const JUDGES = {
  text: () => KEPT,
  choice: ({ right }, chosen) => (right.length ? rightIf(String(chosen) === String(right)) : KEPT),
  number({ right, tolerance }, given) {
    if (readNumber(given) === null) return rightIf(false);
    const gap = exactly(readNumber(given)) - exactly(right);
    return rightIf(gap <= exactly(tolerance) && -gap <= exactly(tolerance));
  },
  predict: againstSolution,
  select: (_, drawn, task) => againstSolution(_, new Map([...drawn, ...boardOf(task.granted)]), task),
  build(fields, drawn, { world, isLuck, isBeyondPage }) {
    if (isLuck || isBeyondPage) return KEPT;
    if (drawn.size > MOST_JUDGED_CELLS || fields.steps > world.furthest) throw new TooLong();
    return faultOf(fields, drawn, world) || rightIf(true);
  },
};

function judge(task, value) {
  const given = task.shape === "board" ? boardIn(value, task.letters) : value;
  const meant = task.shape === "options" ? ticked(task, value) : given;
  const tooLong = { ...KEPT, isTooLong: true, reason: tr("This one takes too long to follow: the page cannot tell.") };
  return withEffort(MOST_EFFORT, () => JUDGES[task.kind](task.fields, meant, task), tooLong);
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

function faultOf(fields, drawn, world) {
  const { fate, period, cells, lifetime, becomes, steps } = fields;
  if (!drawn.size) return wrong(tr("The board is empty."));
  if (!isWithin(drawn.size, cells)) {
    return wrong(tr("It has {n:,} {n:cell|cells}, and should have {span}.", { n: drawn.size, span: spanText(cells) }));
  }
  const mustStay = (fate === "still" || period === 1) && fate !== "extinct" && fate !== "spaceship";
  const fault = (becomes && notReached(becomes, steps, drawn, world)) || (mustStay && firstChange(drawn, world));
  if (fault || !(lifetime || period || (fate && fate !== "still"))) return fault;
  const ending = endingOf(world, drawn);
  if (!ending) throw new TooLong();
  const reason = (fate || period) && wrongEnding(fields, ending);
  if (reason || isWithin(ending.since, lifetime)) return reason && wrong(reason);
  const values = { n: ending.since, span: spanText(lifetime) };
  return wrong(tr("It settles after {n:,} {n:generation|generations}, and should take {span}.", values));
}

function notReached({ cells, isPlaced }, steps, drawn, world) {
  let [reached, target] = [drawn, boardOf(cells)];
  for (let done = 0; done < steps; done++) reached = step(world, reached);
  if (!isPlaced && reached.size) {
    const [from, to] = [boxOf(target.keys()).low, boxOf(reached.keys()).low];
    target = moved(target, to[0] - from[0], to[1] - from[1]);
  }
  const verdict = compared(reached, target);
  const later = tr("After {n:,} {n:generation|generations}, it is not the board asked for.", { n: steps });
  return verdict.status === WRONG && wrong(`${later} ${verdict.reason}`, verdict);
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
