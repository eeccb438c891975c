// Under the board: the key to its colours, and the curve of each count.

const DASHES = ["12 3 3 3", "", "5 4", "16 4"];
const FEWEST_FRAMES = 30; // For a curve of the population alone.

const hasNamedStates = () => picture.counts.length > 1;

// The indices of the counts that have a curve. The empty state has none.
function curvedCounts(frames) {
  const last = frames[frames.length - 1];
  const isRun = frames[0].time !== last.time && !last.said && !last.note?.isStill;
  if (!isRun) return [];
  if (hasNamedStates()) return [...picture.counts.keys()].slice(1);
  return frames.length > FEWEST_FRAMES ? [0] : [];
}

// In its state's colour, with a dark edge so that a pale one is seen.
function lineSvg(index, points) {
  const [, colour] = picture.palette.sprites[hasNamedStates() ? index : 1];
  const dashes = hasNamedStates() ? DASHES[index % DASHES.length] : "";
  const line = (stroke, width) =>
    `<polyline points="${points}" stroke="${stroke}" stroke-width="${width}" stroke-dasharray="${dashes}"/>`;
  return `<g>${line(data.theme.ink, 4)}${line(colour, 2.2)}</g>`;
}

const lineSample = (index) => `<svg aria-hidden="true">${lineSvg(index, "0,11 30,11")}</svg>`;

function showKey(curved) {
  const { palette, counts } = picture;
  byId("key").replaceChildren(...palette.key.map(([name, sprite], index) => {
    const isState = hasNamedStates() && index < counts.length;
    const line = isState && curved.includes(index) ? lineSample(index) : "";
    const text = isState ? tr("{state}: {n:,}", { state: name, n: counts[index] }) : name;
    return make("label", {}, swatch(sprite), make("span", { innerHTML: line }, text));
  }));
}

const highest = (heights) => heights.reduce((most, height) => Math.max(most, height), 0);

function curveText(frames, index, heights) {
  const peak = highest(heights);
  const values = { first: heights[0], peak, n: frames[heights.indexOf(peak)].time, now: heights[heights.length - 1] };
  const name = hasNamedStates() ? picture.palette.key[index][0] : tr("Live cells");
  return labelled(name, tr("{first:,} at first, {peak:,} at most (generation {n:,}), {now:,} now.", values));
}

// The curves and their scale stop at the frame on screen: further, they could answer a question.
function showCurves(frames, at, curved) {
  byId("curve").hidden = curved.length === 0;
  byId("curve").style.visibility = at === 0 ? "hidden" : "visible"; // Its room is kept, so the board stays still.
  if (byId("curve").hidden) return;
  const series = curved.map((index) => frames.slice(0, at + 1).map((frame) => frame.counts[index] || 0));
  const peak = Math.max(1, highest(series.flat()));
  const pointAt = (count, n) => `${100 * n / Math.max(1, at)},${97 - 94 * count / peak}`;
  byId("lines").innerHTML = series.map((heights, n) => lineSvg(curved[n], heights.map(pointAt).join(" "))).join("");
  write("curve-top", numberFormat.format(peak));
  write("curve-start", tr("Generation {n:,}", { n: frames[0].time }));
  write("curve-end", numberFormat.format(frames[at].time));
  const spoken = series.map((heights, n) => curveText(frames, curved[n], heights));
  byId("curve").setAttribute("aria-label", joined(...spoken));
}

function showKeyAndCurves(frames, at) {
  const curved = isTrial() ? [] : curvedCounts(frames);
  showKey(curved);
  showCurves(frames, at, curved);
}
