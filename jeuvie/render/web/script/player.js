// Moving through frames: the chapter's, those of other luck, or those of the pupil's own drawing.

const [LONGEST_TRIAL, MOST_CELLS_PLAYED] = [2000, 5000];
const DASHES = ["8 3 2 3", "", "6 3", "2 3"];
let luck = null; // {frames, at}, while another draw is shown.
let drawsSeen = 0;
let trial = { at: 0, boards: [] }; // The drawing, then its generations.
let timer = null;
let decoded = {};

const chapterNow = () => data.chapters[work.place[0]];
const frameNow = () => chapterNow().frames[work.place[1]];
const isTrial = () => !luck && Boolean(frameNow().task?.isPlayed);
const framesNow = () => (luck || chapterNow()).frames;
const isStop = (at) => at <= 0 || at >= framesNow().length - 1 || "note" in framesNow()[at];

// A frame lists what differs from the one before, which leads either way.
function codesAt(frames, wanted) {
  if (decoded.frames !== frames) {
    const size = data.stages.reduce((most, { columns, rows }) => Math.max(most, columns * rows), 0);
    decoded = { frames, at: -1, codes: new Uint8Array(size) };
  }
  while (decoded.at !== wanted) {
    const { cells } = frames[decoded.at < wanted ? ++decoded.at : decoded.at--];
    let cell = 0;
    for (const [, skipped, codes] of cells.matchAll(/(\w+):(\w+)/g)) {
      cell += parseInt(skipped, 16);
      for (const code of codes.match(/../g)) decoded.codes[cell++] ^= parseInt(code, 16);
    }
  }
  return decoded.codes;
}

function goTo(chapter, wanted) {
  closeBefore(chapter, wanted);
  if (chapter !== work.place[0]) camera = null;
  work.place = [chapter, clamp(wanted, 0, gate(chapter))];
  if (frameNow().note) camera = null; // A note speaks of what its author had in view.
  [luck, trial, warning, screenNow] = [null, { at: 0, boards: [] }, "", "lesson"];
  if (!timer) keep();
}

function runTrial(wanted) {
  const { boards } = trial;
  const stepped = () => step(frameNow().task.world, boards[boards.length - 1]);
  const later = wanted < boards.length ? boards[wanted] : withEffort(MOST_CELLS_PLAYED, stepped, null);
  if (later) [trial.at, boards[wanted]] = [wanted, later];
  else pause();
}

// What the buttons under the board move through.
function track() {
  const { task } = frameNow();
  if (luck) return { at: luck.at, last: luck.frames.length - 1, seek: (at) => (luck.at = at) };
  if (task?.isPlayed) return { at: trial.at, last: canRun(task.world) ? LONGEST_TRIAL : 0, seek: runTrial };
  return { at: work.place[1], last: gate(work.place[0]), seek: (at) => goTo(work.place[0], at) };
}

function pause() {
  clearTimeout(timer);
  timer = null;
}

function jumpTo(chapter, at) {
  pause();
  goTo(chapter, at);
}

function seek(wanted) {
  pause();
  track().seek(clamp(wanted, 0, track().last));
  show();
}

// It stops at each note, and so at each question. It skips generations that are too fast to see.
function play(delay = 200) {
  timer = setTimeout(() => {
    const { at, last } = track();
    let wanted = at + 1;
    if (isTrial() && wanted < last) {
      play();
    } else if (isTrial()) {
      pause();
    } else {
      while (wanted < at + chapterNow().stride && !isStop(wanted) && !framesNow()[wanted].said) wanted += 1;
      if (isStop(wanted)) pause();
      else play(Math.max(chapterNow().delay, framesNow()[wanted].hold || 0));
    }
    track().seek(Math.min(wanted, last));
    show();
  }, delay);
}

function playOrPause() {
  const [{ at, last }, { task }] = [track(), frameNow()];
  if (timer) {
    seek(at);
  } else if (task && !isSettled(task) && !isTrial() && !luck) {
    warning = tr("Give your answer first.");
  } else if (last) {
    if (at === last) track().seek(0);
    play();
  }
}

// Onwards it plays the generations on the way, and skips them when asked again.
function goOn(way) {
  const [chapter, from] = work.place;
  let at = from + way;
  luck = null;
  while (!isStop(at)) at += way;
  const isCalm = timer || matchMedia("(prefers-reduced-motion: reduce)").matches;
  if (at < 0) {
    if (chapter) jumpTo(chapter - 1, Infinity);
  } else if (at < chapterNow().frames.length) {
    jumpTo(chapter, way < 0 || isCalm ? at : from + 1);
    if (!isStop(work.place[1])) play(Math.max(chapterNow().delay, frameNow().hold || 0));
  } else if (chapter + 1 < data.chapters.length) {
    jumpTo(chapter + 1, 0);
  } else {
    closeBefore(Infinity, 0);
    showEnd();
  }
}

function otherLuck() {
  const draws = chapterNow().draws[frameNow().note.draws];
  pause();
  luck = { frames: draws[drawsSeen++ % draws.length], at: 0 };
  play();
  byId("board").scrollIntoView({ block: "nearest" });
}

// The key, with each state's count and the line of its curve. The curves stop here: further, they could answer.
function showKey(frames, at) {
  const { palette, counts } = picture;
  const [first, last] = [frames[0], frames[frames.length - 1]];
  const hasCurves = first.status !== last.status && (counts.length > 1 || frames.length > 30) && !last.said;
  const curved = hasCurves ? [...counts.keys()].slice(counts.length > 1 ? 1 : 0) : [];
  const pen = (state) => `stroke="${palette.sprites[state || 1][1]}" stroke-dasharray="${DASHES[state % 4]}"`;
  byId("key").replaceChildren(...palette.key.map(([name, sprite], state) => {
    const isState = counts.length > 1 && state < counts.length;
    const line = isState && curved.includes(state) ? `<svg><path d="M0 11h30" ${pen(state)}/></svg>` : "";
    const text = isState ? tr("{state}: {n:,}", { state: name, n: counts[state] }) : name;
    return make("label", {}, swatch(sprite), make("span", { innerHTML: line }, text));
  }));
  const series = curved.map((state) => frames.slice(0, at + 1).map((frame) => frame.counts[state] || 0));
  const peak = series.flat().reduce((most, count) => Math.max(most, count), 1);
  byId("curve").innerHTML = series.map((heights, index) => {
    const points = heights.map((count, n) => `${100 * n / (frames.length - 1)},${97 - 94 * count / peak}`);
    return `<polyline ${pen(curved[index])} points="${points.join(" ")}"/>`;
  }).join("");
}

function swatch(sprite) {
  const canvas = make("canvas", { width: 48, height: 48 });
  paint(canvas.getContext("2d"), sprite, 0, 0, 48, 48);
  return canvas;
}
