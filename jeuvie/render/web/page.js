// Plays the frames that jeuvie wrote into this page. It knows no rule: it shows and compares.
"use strict";

const byId = (id) => document.getElementById(id);
const { chapters, stages, sprites, words, file, stem } = JSON.parse(byId("data").textContent);
const frames = chapters.flatMap((chapter) => chapter.frames);
const tasks = frames.filter((frame) => frame.task).map((frame) => frame.task);
const calm = matchMedia("(prefers-reduced-motion: reduce)");
let position = 0;
let timer = null;
let cursor = null; // The keyboard's cell, in a prediction.
let warned = false;

chapters.forEach((chapter, index) => {
  chapter.first = frames.indexOf(chapter.frames[0]);
  chapter.last = chapter.first + chapter.frames.length - 1;
  for (const frame of chapter.frames) frame.chapter = chapter;
  byId("chapter").add(new Option(`${chapter.number} · ${chapter.title}`, index));
});

// ---- Answers: {value, tries, judged} by task. A prediction's value lists the cells' indices.

const storageKey = "jeuvie:" + stem + ":" + tasks.map((task) => task.id).join();
let work = { pupil: "", answers: {} };
try {
  work = JSON.parse(localStorage.getItem(storageKey)) || work;
} catch { /* A private window or a sandboxed frame: answers last until the page closes. */ }
const answers = new Map(Object.entries(work.answers));

function store() {
  work = { pupil: byId("pupil").value, answers: Object.fromEntries(answers) };
  try {
    localStorage.setItem(storageKey, JSON.stringify(work));
  } catch { /* As above. */ }
}

const isGiven = (answer) => Boolean(answer && (answer.value.length || answer.tries));
// As `decimal_number` reads it: a word may say what is counted, unless it would change the number.
const UNIT = /(\d)(?: ?%| (?!(?:k|mill\w*|cents?|hundreds?|thousands?|billions?)\b)\p{L})\D*$/iu;
const asNumber = (text) => {
  const bare = text.trim().replace(/\s+/g, " ").replace(UNIT, "$1").replace(/ /g, "").replace("−", "-");
  const isGrouped = document.documentElement.lang === "en" && /^[-+]?[1-9]\d{0,2}(,\d{3})+(\.\d*)?$/.test(bare);
  const typed = bare.replace(/,/g, isGrouped ? "" : ".");
  return /^[-+]?(\d+\.?\d*|\.\d+)$/.test(typed) ? Number(typed) : NaN;
};

function isRight(task, value) {
  if (task.kind === "number") return asNumber(value) === task.right;
  return value.length === task.right.length && task.right.every((one) => value.includes(one));
}

function verdictOf(task, answer) {
  if (!answer || !answer.judged) return warned ? words.unanswered : "";
  if (task.kind === "text") return words.kept;
  if (task.kind === "number" && Number.isNaN(asNumber(answer.value))) return words.not_a_number;
  if (isRight(task, answer.value)) return words.right;
  return task.kind === "predict" ? `${words.wrong} ${words.marks}` : words.wrong;
}

function enter(value) {
  const { id } = frames[position].task;
  answers.set(id, { value, tries: answers.has(id) ? answers.get(id).tries : 0, judged: false });
  warned = false;
  store();
  showAnswer();
}

function check() {
  const { id, kind } = frames[position].task;
  if (kind === "predict" && !answers.has(id)) enter([]); // "Nothing survives" is an answer too.
  const answer = answers.get(id);
  if (answer && !answer.judged && (answer.value.length || kind === "predict")) {
    answer.tries += 1;
    answer.judged = true;
    store();
    showAnswer();
  }
}

function toggle(cell) {
  const marked = answers.get(frames[position].task.id)?.value || [];
  enter(marked.includes(cell) ? marked.filter((other) => other !== cell) : [...marked, cell]);
}

function download(name, text) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  link.download = name + ".jeuvie";
  link.click();
}

function handedIn(task) {
  const { value, tries } = answers.get(task.id);
  if (task.kind === "number" && Number.isFinite(asNumber(value))) {
    return { task: task.id, tries, value: asNumber(value) };
  }
  if (task.kind !== "predict") return { task: task.id, tries, value };
  const { columns, rows } = stages[frames.find((frame) => frame.task === task).stage];
  const marked = new Set(value);
  const row = (y) => Array.from({ length: columns }, (_, x) => (marked.has(y * columns + x) ? "o" : "b"));
  const lines = Array.from({ length: rows }, (_, y) => row(y).join("") + "$");
  return { task: task.id, tries, rle: [...task.header, ...lines, "!"] };
}

function handIn() {
  const pupil = byId("pupil").value.trim();
  const given = tasks.filter((task) => isGiven(answers.get(task.id))).map(handedIn);
  // The lesson's text is kept as it is: parsing it would round its largest numbers.
  const lesson = file.trimEnd().slice(0, -1);
  const mine = JSON.stringify({ pupil, answers: given }, null, 1).slice(1);
  download(`${pupil} - ${stem}`, `${lesson},${mine}`);
  store();
  byId("handed").textContent = words.handed_in;
}

// ---- Drawing

let decoded = { position: -1 };

// A frame lists the cells that differ from the one before, back to its stage's first frame.
function codesAt(wanted) {
  const { stage } = frames[wanted];
  let first = wanted;
  while (first > 0 && frames[first - 1].stage === stage) first -= 1;
  if (decoded.position < first || decoded.position > wanted) {
    decoded = { position: first - 1, codes: new Uint8Array(stages[stage].columns * stages[stage].rows) };
  }
  while (decoded.position < wanted) {
    decoded.position += 1;
    let cell = 0;
    for (const run of frames[decoded.position].cells.split(" ").filter(Boolean)) {
      const [skipped, codes] = run.split(":");
      cell += parseInt(skipped, 16);
      for (const code of codes.match(/../g)) decoded.codes[cell++] = parseInt(code, 16);
    }
  }
  return decoded.codes;
}

// Where the stage is in the board's box: as large as fits, in the middle, as the SVG over it is.
function placement({ size: [width, height], corner, side }) {
  const box = byId("board").getBoundingClientRect();
  const scale = Math.min(box.width / width, box.height / height);
  const left = (box.width - width * scale) / 2 + corner[0] * scale;
  const top = (box.height - height * scale) / 2 + corner[1] * scale;
  return { box, scale, left, top, side: side * scale };
}

function drawCells() {
  const canvas = byId("cells");
  const stage = stages[frames[position].stage];
  canvas.width = Math.round(canvas.clientWidth * devicePixelRatio);
  canvas.height = Math.round(canvas.clientHeight * devicePixelRatio);
  if (!stage) return;
  const pen = canvas.getContext("2d");
  const place = placement(stage);
  const x = (column) => Math.round((place.left + column * place.side) * devicePixelRatio);
  const y = (row) => Math.round((place.top + row * place.side) * devicePixelRatio);
  const scale = place.scale * devicePixelRatio;
  const line = stage.line && place.side >= 4 ? Math.max(1, Math.round(scale)) : 0;
  pen.fillStyle = getComputedStyle(canvas).getPropertyValue("--grid");
  pen.fillRect(x(0), y(0), x(stage.columns) - x(0), y(stage.rows) - y(0));
  pen.lineCap = pen.lineJoin = "round";
  codesAt(position).forEach((code, cell) => {
    const [column, row] = [cell % stage.columns, Math.floor(cell / stage.columns)];
    const [ground, ...signs] = sprites[stage.sprites][code];
    pen.fillStyle = ground;
    pen.fillRect(x(column) + line, y(row) + line, x(column + 1) - x(column) - line, y(row + 1) - y(row) - line);
    for (const [path, colour, width] of signs) {
      pen.setTransform(scale, 0, 0, scale, x(column), y(row));
      pen.fillStyle = pen.strokeStyle = colour;
      pen.lineWidth = width;
      if (width) pen.stroke(new Path2D(path));
      else pen.fill(new Path2D(path));
      pen.resetTransform();
    }
  });
}

function guessShapes({ corner, columns, side }, task, answer) {
  const marked = answer ? answer.value : [];
  const shape = (cell, body) => {
    const [x, y] = [corner[0] + (cell % columns + 0.5) * side, corner[1] + (Math.floor(cell / columns) + 0.5) * side];
    return `<g transform="translate(${x} ${y}) scale(${side / 10})" fill="none" stroke-width="1">${body}</g>`;
  };
  const onPale = (shown) => `<circle r="3.8" fill="var(--dead)"/><g stroke="var(--dying)">${shown}</g>`;
  const dot = '<circle r="2.6" fill="var(--accent)" stroke="var(--dead)" stroke-width=".6"/>';
  const judged = answer && answer.judged;
  const cross = onPale('<path d="M-2 -2l4 4M2 -2l-4 4"/>');
  const missed = judged ? task.right.filter((cell) => !marked.includes(cell)) : [];
  return [
    ...marked.map((cell) => shape(cell, judged && !task.right.includes(cell) ? cross : dot)),
    ...missed.map((cell) => shape(cell, onPale('<circle r="2.6"/>'))),
    cursor === null ? "" : shape(cursor, '<path d="M-5 -5h10v10h-10z" stroke="var(--accent)"/>'),
  ].join("");
}

function showAnswer() {
  const { stage: number, task } = frames[position];
  const stage = stages[number];
  const answer = task && answers.get(task.id);
  const drawing = Boolean(task) && task.kind === "predict";
  // `over` is SVG that jeuvie wrote, with every label escaped.
  byId("over").innerHTML = stage ? stage.over + (drawing ? guessShapes(stage, task, answer) : "") : "";
  if (stage) byId("over").setAttribute("viewBox", `0 0 ${stage.size.join(" ")}`);
  byId("board").classList.toggle("drawing", drawing);
  byId("board").tabIndex = drawing ? 0 : -1;
  byId("verdict").textContent = task ? verdictOf(task, answer) : "";
  const answerable = tasks.filter((one) => one.kind !== "elsewhere");
  const done = answerable.filter((one) => isGiven(answers.get(one.id))).length;
  byId("done").textContent = `(${words.done} ${done}/${answerable.length})`;
  byId("work").hidden = !answerable.length;
}

function showTask(task) {
  const value = answers.get(task.id)?.value;
  const typed = task.kind === "number" || task.kind === "text";
  byId("how").textContent = task.kind === "elsewhere" ? `${task.how} ${words.elsewhere}` : task.how;
  byId("typed").hidden = !typed;
  byId("typed").value = (typed && value) || "";
  byId("check").hidden = task.kind === "elsewhere";
  byId("download").hidden = task.kind !== "elsewhere";
  byId("options").replaceChildren(...(task.options || []).map((text, index) => {
    const [label, box] = [document.createElement("label"), document.createElement("input")];
    box.type = task.right.length > 1 ? "checkbox" : "radio";
    box.name = "option";
    box.checked = Boolean(value && value.includes(index));
    label.append(box, text);
    return label;
  }));
}

// ---- Moving

const isStop = (at) => "note" in frames[at] || at === frames[at].chapter.first || at === frames[at].chapter.last;

function goTo(wanted) {
  position = Math.max(0, Math.min(frames.length - 1, wanted));
  [cursor, warned] = [null, false];
  const { chapter, status, note, task } = frames[position];
  byId("chapter").value = chapters.indexOf(chapter);
  byId("scrubber").max = chapter.last - chapter.first;
  byId("scrubber").value = position - chapter.first;
  byId("scrubber").setAttribute("aria-valuetext", status);
  byId("status").textContent = status;
  byId("note").textContent = note || "";
  byId("task").hidden = !task;
  byId("back").disabled = byId("step-back").disabled = position === 0;
  byId("next").disabled = byId("step").disabled = position === frames.length - 1 && !task;
  if (task) showTask(task);
  drawCells();
  showAnswer();
}

function pause() {
  clearTimeout(timer);
  timer = null;
  byId("play").textContent = words.play;
}

function jumpTo(wanted) {
  pause();
  goTo(wanted);
}

function play() {
  if (position === frames.length - 1) goTo(frames[position].chapter.first);
  byId("play").textContent = words.pause;
  timer = setTimeout(() => {
    goTo(position + 1);
    if (isStop(position)) pause();
    else play();
  }, isStop(position) ? Math.min(300, frames[position].delay) : frames[position].delay);
}

function stopFrom(at, way) {
  while (at > 0 && at < frames.length - 1 && !isStop(at)) at += way;
  return at;
}

// It plays the generations on the way, and skips them when pressed again. It passes no verdict.
function next() {
  const { task } = frames[position];
  const answer = task && answers.get(task.id);
  if (answer && !answer.judged && answer.value.length) {
    check();
  } else if (task && task.kind !== "elsewhere" && !answer?.judged && !warned && timer === null) {
    warned = true;
    showAnswer();
  } else if (timer !== null || calm.matches || position + 1 >= frames.length || isStop(position + 1)) {
    jumpTo(stopFrom(position + 1, 1));
  } else {
    play();
  }
}

const actions = {
  "next": next,
  "back": () => jumpTo(stopFrom(position - 1, -1)),
  "step": () => jumpTo(position + 1),
  "step-back": () => jumpTo(position - 1),
  "play": () => (timer === null ? play() : pause()),
};
const keys = { "PageDown": "next", "PageUp": "back", "ArrowRight": "step", "ArrowLeft": "step-back", " ": "play" };

function drawByKey(key) {
  const { columns, rows } = stages[frames[position].stage];
  const way = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns }[key];
  if (!way && key !== " " && key !== "Enter") return false;
  if (cursor === null) cursor = Math.floor(rows / 2) * columns + Math.floor(columns / 2);
  else if (!way) toggle(cursor);
  else if (cursor + way >= 0 && cursor + way < columns * rows) cursor += way;
  showAnswer();
  return true;
}

for (const [id, action] of Object.entries(actions)) byId(id).addEventListener("click", action);

document.addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.altKey || event.metaKey) return;
  const drawing = event.target === byId("board") && frames[position].task?.kind === "predict";
  const taken = event.target.matches(event.key === " " ? "input, select, button, summary" : "input, select");
  if (drawing && drawByKey(event.key)) {
    event.preventDefault();
  } else if (keys[event.key] && (!taken || event.key.startsWith("Page"))) {
    event.preventDefault();
    actions[keys[event.key]]();
  }
});

byId("board").addEventListener("click", (event) => {
  if (frames[position].task?.kind !== "predict") return;
  const stage = stages[frames[position].stage];
  const { box, left, top, side } = placement(stage);
  const column = Math.floor((event.clientX - box.left - left) / side);
  const row = Math.floor((event.clientY - box.top - top) / side);
  if (column >= 0 && column < stage.columns && row >= 0 && row < stage.rows) toggle(row * stage.columns + column);
});

for (const [id, action] of [["task", check], ["hand-in", handIn]]) {
  byId(id).addEventListener("submit", (event) => event.preventDefault());
  // A sandboxed frame blocks the sending of forms, but not the click that Enter makes.
  byId(id).querySelector("button").addEventListener("click", () => byId(id).reportValidity() && action());
}

byId("forget").addEventListener("click", ({ target }) => {
  if (target.textContent === words.sure) {
    answers.clear();
    byId("pupil").value = byId("handed").textContent = "";
    store();
    jumpTo(position);
  }
  target.textContent = target.textContent === words.sure ? words.forget : words.sure;
});

byId("options").addEventListener("change", () => {
  enter([...byId("options").querySelectorAll("input")].flatMap((box, index) => (box.checked ? [index] : [])));
});
byId("typed").addEventListener("input", ({ target }) => enter(target.value));
byId("download").addEventListener("click", () => download(stem, file));
byId("chapter").addEventListener("change", ({ target }) => jumpTo(chapters[target.value].first));
byId("scrubber").addEventListener("input", ({ target }) => jumpTo(frames[position].chapter.first + Number(target.value)));
addEventListener("resize", drawCells);

byId("chapter").hidden = chapters.length < 2;
byId("pupil").value = work.pupil;
goTo(frames.findIndex((frame) => "note" in frame));
