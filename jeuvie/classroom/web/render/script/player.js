// Moving through frames: the chapter's, those of other luck, or those of the pupil's own drawing.

const LONGEST_TRIAL = 2000; // In generations.
const MOST_CELLS_PLAYED = 5000;
const TRIAL_DELAY = 200; // In milliseconds.

let place = { chapter: 0, at: 0 }; // Each tab has its own.
let luck = null; // {frames, at}, while another draw is shown.
let drawsSeen = 0;
let trial = { at: 0, boards: [] }; // The drawing, then its generations.
let timer = null;
let decoded = {};

const chapterNow = () => data.chapters[place.chapter];
const frameNow = () => chapterNow().frames[place.at];
const framesNow = () => (luck ? luck.frames : chapterNow().frames);
const isTrial = () => !luck && Boolean(frameNow().task?.isPlayed);
const isStill = () => Boolean(frameNow().note?.isStill);
const isStop = (at) => at <= 0 || at >= framesNow().length - 1 || "note" in framesNow()[at];
const isAtLastFrame = () => chapterNow() === data.chapters[data.chapters.length - 1] &&
  place.at === chapterNow().frames.length - 1;

// A frame lists the cells that differ from the frame before. The same list leads back.
function applyChanges(codes, frame) {
  let cell = 0;
  for (const [, skipped, changes] of frame.cells.matchAll(/(\w+):(\w+)/g)) {
    cell += parseInt(skipped, 16);
    for (const change of changes.match(/../g)) {
      codes[cell] ^= parseInt(change, 16);
      cell += 1;
    }
  }
}

function codesAt(frames, wanted) {
  if (decoded.frames !== frames) {
    const size = data.stages.reduce((most, { columns, rows }) => Math.max(most, columns * rows), 0);
    decoded = { frames, at: -1, codes: new Uint8Array(size) };
  }
  while (decoded.at < wanted) {
    decoded.at += 1;
    applyChanges(decoded.codes, frames[decoded.at]);
  }
  while (decoded.at > wanted) {
    applyChanges(decoded.codes, frames[decoded.at]);
    decoded.at -= 1;
  }
  return decoded.codes;
}

function forgetTrial() {
  trial = { at: 0, boards: [] };
}

function goTo(chapter, wanted) {
  if (chapter !== place.chapter) camera = null;
  place = { chapter, at: clamp(wanted, 0, gate(chapter)) };
  if (frameNow().note) camera = null; // A note speaks of what its author had in view.
  luck = null;
  warning = "";
  screenNow = "lesson";
  forgetTrial();
  if (!timer) keepPlace();
}

function keepPlace() {
  changeWork(() => {
    work.page = data.stem;
    work.place = [place.chapter, place.at];
  });
}

function runTrial(wanted) {
  const { boards } = trial;
  if (wanted >= boards.length) {
    const stepped = () => step(frameNow().task.world, boards[boards.length - 1]);
    const later = withEffort(MOST_CELLS_PLAYED, stepped, null);
    if (later) boards.push(later);
    else pause();
  }
  trial.at = Math.min(wanted, boards.length - 1);
}

function showDrawAt(at) {
  luck.at = at;
}

// What the buttons under the board move through.
function track() {
  const { task } = frameNow();
  if (luck) return { at: luck.at, last: luck.frames.length - 1, moveTo: showDrawAt };
  if (isTrial()) return { at: trial.at, last: canRun(task.world) && !isStill() ? LONGEST_TRIAL : 0, moveTo: runTrial };
  const last = task && isGate(task) ? place.at : gate(place.chapter);
  return { at: place.at, last, moveTo: (at) => goTo(place.chapter, at) };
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
  track().moveTo(clamp(wanted, 0, track().last));
  show();
}

const delayAt = (at) => Math.max(chapterNow().delay, framesNow()[at].hold || 0);

// Playing skips the generations that are too fast to see, but no note and no sentence.
function nextPlayed(at) {
  let next = at + 1;
  while (next < at + chapterNow().stride && !isStop(next) && !framesNow()[next].said) next += 1;
  return next;
}

// It stops at each note, and so at each question.
function playOneFrame() {
  const { at, last, moveTo } = track();
  const next = isTrial() ? at + 1 : nextPlayed(at);
  const stops = next >= last || (!isTrial() && isStop(next));
  if (stops) pause();
  else play(isTrial() ? TRIAL_DELAY : delayAt(next));
  moveTo(Math.min(next, last));
  show();
}

function play(delay = TRIAL_DELAY) {
  timer = setTimeout(playOneFrame, delay);
}

function playOrPause() {
  const { at, last, moveTo } = track();
  const { task } = frameNow();
  if (timer) {
    seek(at);
  } else if (task && isGate(task) && !isTrial() && !luck) {
    warning = tr("Give your answer first.");
  } else if (last > 0) {
    if (at === last) moveTo(0);
    play();
  }
}

function goBack() {
  luck = null;
  let at = place.at - 1;
  while (!isStop(at)) at -= 1;
  if (at >= 0) jumpTo(place.chapter, at);
  else if (place.chapter > 0) jumpTo(place.chapter - 1, Infinity);
}

// To the next note. It plays the generations on the way, and skips them when it is asked again.
function goOn() {
  luck = null;
  let at = place.at + 1;
  while (!isStop(at)) at += 1;
  if (at < chapterNow().frames.length) {
    const skips = timer || matchMedia("(prefers-reduced-motion: reduce)").matches;
    jumpTo(place.chapter, skips ? at : place.at + 1);
    if (!isStop(place.at)) play(delayAt(place.at));
  } else if (place.chapter + 1 < data.chapters.length) {
    jumpTo(place.chapter + 1, 0);
  } else {
    openSummary();
  }
}

function otherLuck() {
  const draws = chapterNow().draws[frameNow().note.draws];
  pause();
  luck = { frames: draws[drawsSeen % draws.length], at: 0 };
  drawsSeen += 1;
  play();
  byId("board").scrollIntoView({ block: "nearest" });
}
