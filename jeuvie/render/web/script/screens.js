// The three screens: whose work this is, the lesson, and the summary with its handing in.

const KEYS = { "PageDown": "next", "PageUp": "back", "ArrowRight": "step", "ArrowLeft": "step-back", " ": "play" };
let screenNow = "start";
let shownFrame = null; // The one whose fields are on screen.

function show() {
  for (const name of ["start", "lesson", "end"]) byId(name).hidden = name !== screenNow;
  byId("chapter").hidden = screenNow !== "lesson" || data.chapters.length < 2;
  offer("where", screenNow === "lesson" && tasks.length && tr("Where am I?"), showEnd);
  if (screenNow === "lesson") showLesson();
}

function showLesson() {
  const [frame, frames, { at, last }] = [frameNow(), framesNow(), track()];
  const { note, task } = luck ? {} : frame;
  const [index, isNew, said] = [luck ? at : work.place[1], frame !== shownFrame, byId("verdict").textContent];
  const stage = data.stages[frames[index].stage];
  const { status, counts } = frames[index];
  picture = { status, counts, stage, palette: data.palettes[stage.palette], codes: codesAt(frames, index) };
  if (task?.shape === "board") Object.assign(picture, drawnPicture(task, picture));
  if (isNew) byId("fields").replaceChildren(...(frame.task ? fieldsOf(frame.task) : []));
  if (isNew) byId("chart").innerHTML = frame.note?.chart || ""; // SVG that jeuvie wrote, with its words escaped.
  shownFrame = frame;
  byId("fields").hidden = !task;
  write("note", luck ? tr("A try: the lesson does not change") : note?.text || "");
  write("labels", stage.labels.map(([, , text], n) => tr("{label}: {text}", { label: letterOf(n), text })).join("\n"));
  write("said", frames[index].said || "");
  write("how", task?.how || "");
  write("status", picture.status);
  showButtons(frame);
  byId("chapter").value = work.place[0];
  Object.assign(byId("scrubber"), { max: isTrial() ? 0 : frames.length - 1, value: at, disabled: isTrial() });
  byId("scrubber").setAttribute("aria-valuetext", picture.status);
  [byId("step-back").disabled, byId("step").disabled] = [at === 0, at === last];
  byId("scene").hidden = note?.showsBoard === false;
  byId("lesson").classList.toggle("wordy", byId("scene").hidden);
  showKey(isTrial() ? [frame] : frames, index);
  if (!timer) describeBoard();
  if (!byId("scene").hidden) drawBoard();
  if (isNew && note) scrollTo(0, 0);
  else if (![said, ""].includes(byId("verdict").textContent)) byId("buttons").scrollIntoView({ block: "nearest" });
}

function showButtons({ note, task }) {
  const { zoom } = picture.stage;
  offer("back", tr("Back"), () => goOn(-1));
  offer("play", timer ? tr("Pause") : tr("Play"), playOrPause);
  offer("zoom", zoom && tr("Zoom there, or back"), () => (camera = camera === zoom ? null : zoom));
  offer("luck", note && "draws" in note && tr("New luck"), otherLuck);
  if (task && !luck) {
    showQuestion(task);
  } else {
    for (const id of ["skip", "reveal", "empty"]) offer(id, "");
    for (const id of ["verdict", "more"]) write(id, "");
    offer("main", ...(luck ? [tr("Return to the lesson"), () => jumpTo(...work.place)] : [tr("Next"), next]));
  }
}

function begin(chosen) {
  [work, shownFrame] = [chosen, null];
  rememberInTab(work.id);
  const chapter = Math.min(work.place[0], data.chapters.length - 1);
  work.place[0] = chapter;
  jumpTo(chapter, work.place[1]);
  show();
  byId("main").focus({ preventScroll: true });
}

function showStart() {
  const [earlier, theirs] = [earlierWorks(), platform && platformWork()];
  [work, screenNow, byId("name").value, byId("named").hidden] = [null, "start", "", Boolean(platform)];
  rememberInTab("");
  const asked = tr("Someone has already worked on “{name}” on this device. Was it you?", { name: data.name });
  write("welcome", theirs ? tr("This is the work of {pupil}.", theirs) : earlier.length ? asked : "");
  byId("earlier").replaceChildren(...earlier.map((kept) => {
    const date = new Date(kept.date).toLocaleString(language, { dateStyle: "short", timeStyle: "short" });
    const onclick = ({ detail }) => detail > 1 || begin(kept);
    return make("button", { onclick }, tr("Yes: {work}", { work: `${kept.pupil} ${date}`.trim() }));
  }));
  const starting = earlier.length ? tr("No, I am starting") : tr("Begin");
  offer("begin", starting, () => begin(theirs || newWork(byId("name").value)));
}

function markText() {
  const { points, total, outOf, isWaiting } = score();
  if (data.isTest) return "";
  if (!isMarkKnown()) return tr("This page cannot judge every answer: hand in your work to get your mark.");
  if (!total) return "";
  // The teacher would mark such an answer, and a mark that counted it would give a free try.
  if (tasks.some((task) => isGiven(task) && !markedStatus(task))) return tr("Confirm every answer to see your mark.");
  const mark = tr("Mark: {mark}/20 ({points} of {total} points).", { mark: outOf(20), points, total });
  return isWaiting ? `${mark} ${tr("Your teacher will mark the rest.")}` : mark;
}

function showEnd() {
  pause();
  catchUp();
  screenNow = "end";
  const [n, total] = [tasks.filter((task) => !isSettled(task)).length, tasks.length];
  const done = total ? tr("You have been through every question.") : tr("End of the lesson.");
  write("ending", n ? tr("{n} {n:question is|questions are} left, out of {total}.", { n, total }) : done);
  write("mark", markText());
  byId("rows").replaceChildren(...tasks.map((task, index) => {
    // A question's words may answer an earlier one: they wait for the pupil to get there.
    const isSeen = task.key in work.answers || tasks.slice(0, index).every(isSettled);
    const label = isSeen ? task.text || task.how : data.chapters[task.chapter].title;
    const [[sign, state], words] = [stateOf(task), label.replace(/^(.{70}).+/su, "$1…")];
    const onclick = ({ detail }) => detail > 1 || begin({ ...work, place: [task.chapter, task.at] });
    return make("button", { onclick }, `${sign} ${index + 1}. ${words} — ${state}`);
  }));
  write("handed", "");
  [byId("pupil").value, byId("handing").hidden, byId("copied").hidden] = [work.pupil, !total, true];
  offer("leave", total && !platform && tr("Another pupil"), showStart);
  const askAgain = () => offer("erase-all", tr("Yes, erase them all"), erase);
  offer("erase", total && !platform && tr("Erase my answers…"), askAgain);
  offer("erase-all", "");
  report();
  show();
  byId("ending").focus();
}

function erase() {
  forget();
  showStart();
}

// A page cannot know whether its download was let through, nor where it went.
function download() {
  const name = `${work.pupil.trim()} - ${data.stem}.jeuvie`;
  const href = URL.createObjectURL(new Blob([handIn()], { type: "application/octet-stream" }));
  make("a", { href, download: name }).click();
  const where = tr("Look for “{name}” in your downloads, and give it to your teacher.", { name });
  return `${where} ${tr("If it is not there, copy your work as text.")}`;
}

// In base 64, which no editor's quotes, spaces or links can spoil.
function copyAsText() {
  const bytes = Array.from(new TextEncoder().encode(handIn()), (byte) => String.fromCharCode(byte));
  const lines = ["JEUVIE-BEGIN", ...btoa(bytes.join("")).match(/.{1,76}/g), "JEUVIE-END"];
  Object.assign(byId("copied"), { hidden: false, value: lines.join("\n") }).select();
  return document.execCommand("copy")
    ? tr("Your work is copied. Paste it where your teacher asked.")
    : tr("Copy all the text below, and paste it where your teacher asked.");
}

const onceNamed = (handing) => () => write("handed", work.pupil.trim() ? handing() : tr("Type your name first."));
offer("hand-in", tr("Download my work"), onceNamed(download));
offer("copy", tr("Copy it as text"), onceNamed(copyAsText));
offer("return", tr("Return to the lesson"), () => begin(work));
for (const id of ["name-label", "pupil-label"]) write(id, tr("Your first and last name:"));
for (const [id, label] of Object.entries({
  "chapter": tr("Chapter"), "scrubber": tr("Position in the chapter"), "copied": tr("Copy it as text"),
  "step": tr("Next generation"), "step-back": tr("Previous generation"),
  "zoom-in": tr("Zoom in"), "zoom-out": tr("Zoom out"),
  "grid": tr("The board. With the keyboard: the arrows, then the space bar."),
})) byId(id).setAttribute("aria-label", label);
byId("chapter").append(...data.chapters.map(({ title }, value) => make("option", { value }, title)));

byId("step").onclick = () => seek(track().at + 1);
byId("step-back").onclick = () => seek(track().at - 1);
byId("scrubber").oninput = ({ target }) => seek(Number(target.value));
byId("chapter").onchange = ({ target }) => {
  jumpTo(Number(target.value), 0);
  show();
};
byId("name").onkeyup = ({ key }) => key === "Enter" && byId("begin").click();
byId("pupil").oninput = ({ target }) => {
  work.pupil = target.value;
  keep();
};
addEventListener("keydown", (event) => {
  const button = KEYS[event.key];
  const isTaken = !event.key.startsWith("Page") && event.target.matches("input, textarea, select, #grid");
  if (!button || isTaken || screenNow !== "lesson" || event.ctrlKey || event.altKey || event.metaKey) return;
  if (event.key === " " && event.target.matches("button")) return;
  event.preventDefault();
  if (button === "next" && !luck) next();
  else byId(button === "next" ? "main" : button).click();
  show();
});
addEventListener("resize", show);
addEventListener("storage", () => {
  if (work) catchUp();
  shownFrame = null;
  show();
});

byId("no-script").remove();
const reloaded = reloadedWork();
if (reloaded || !(tasks.length || platform)) begin(reloaded || newWork(""));
else showStart();
show();
