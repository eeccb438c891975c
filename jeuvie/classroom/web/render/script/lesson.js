// The lesson's screen: the board and its buttons, and beside it the note or the question.

let shownFrame = null; // The one whose fields and charts are on screen.

function composePicture(frames, at, task) {
  const { status, counts } = frames[at];
  const stage = data.stages[frames[at].stage];
  picture = { status, counts, stage, palette: data.palettes[stage.palette], codes: codesAt(frames, at) };
  if (task?.shape === "board") Object.assign(picture, task.isPlayed ? builtPicture(task) : predictedPicture(task));
}

function showTransport() {
  const { at, last } = track();
  offer("play", timer ? tr("Pause") : tr("Play"), playOrPause);
  byId("play").disabled = isStill();
  byId("step-back").disabled = at === 0;
  byId("step").disabled = at === last || isStill();
  const scrubber = byId("scrubber");
  scrubber.max = isTrial() ? 0 : framesNow().length - 1;
  scrubber.value = at;
  scrubber.disabled = isTrial();
  scrubber.setAttribute("aria-valuetext", picture.status);
}

function showScene(frames, at) {
  write("status", picture.status);
  showTransport();
  showKeyAndCurves(frames, at);
  if (!timer) describeBoard();
  paintBoard();
}

function showWords(note, task, said) {
  write("number", task ? tr("Question {n}", { n: task.number }) : note?.title || "");
  writeMarked("note", luck ? [tr("A try: the lesson does not change")] : note?.text || []);
  write("how", task?.how || "");
  write("said", said || "");
  showLabels();
  byId("fields").hidden = !task;
  byId("chart").hidden = !note;
}

function showButtons(note, task) {
  withdraw("empty", "reveal", "skip", "clear", "zoom", "luck");
  offer("back", tr("Back"), goBack);
  if (picture.stage.zoom && note?.showsBoard) offer("zoom", tr("Zoom there, or back"), zoomOnNote);
  if (frameNow().note?.draws !== undefined) offer("luck", tr("New luck"), otherLuck);
  if (task) {
    showQuestion(task);
    return;
  }
  write("verdict", "");
  writeMarked("more", []);
  if (luck) offerStep("main", tr("Return to the lesson"), () => jumpTo(place.chapter, place.at));
  else offerStep("main", tr("Next"), goOn);
}

// What is made once for a frame, so that typing in it is not disturbed.
function openFrame(frame) {
  shownFrame = frame;
  byId("fields").replaceChildren(...frame.task ? fieldsOf(frame.task) : []);
  byId("chart").replaceChildren(...(frame.note?.charts || []).map(figureOf));
  if (frame.note) {
    resetCursor();
    scrollTo(0, 0);
  }
}

function showLesson() {
  const frames = framesNow();
  const at = luck ? luck.at : place.at;
  const { note, task } = luck ? {} : frameNow();
  const isNew = frameNow() !== shownFrame;
  const verdictBefore = byId("verdict").textContent;
  const showsBoard = !note || note.showsBoard;
  composePicture(frames, at, task);
  if (isNew) openFrame(frameNow());
  if (cursor === null || !isOnStage(cursor)) resetCursor();
  byId("chapter").value = place.chapter;
  byId("lesson").classList.toggle("wordy", !showsBoard);
  for (const id of ["scene", "said", "labels"]) byId(id).hidden = !showsBoard;
  showWords(note, task, frames[at].said);
  showButtons(note, task);
  showScene(frames, at);
  const verdict = byId("verdict").textContent;
  if (!isNew && verdict && verdict !== verdictBefore) {
    for (const id of ["buttons", "verdict"]) byId(id).scrollIntoView({ block: "nearest" });
  }
}

// The field of a question that waits for its answer, or else the main button.
function nextInLesson() {
  const { task } = frameNow();
  const waits = task && !luck && !isLocked(task) && !isSettled(task) && !warning;
  return waits ? firstField(task) : byId("main");
}

function connectLesson() {
  const chapters = data.chapters.map(({ title }, value) => make("option", { value }, title));
  byId("chapter").append(...chapters);
  byId("chapter").onchange = ({ target }) => {
    jumpTo(Number(target.value), 0);
    show();
  };
  byId("step").onclick = () => seek(track().at + 1);
  byId("step-back").onclick = () => seek(track().at - 1);
  byId("scrubber").oninput = ({ target }) => seek(Number(target.value));
}
