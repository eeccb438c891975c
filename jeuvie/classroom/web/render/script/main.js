// The whole page: which of its three screens is shown, its keys, and how it starts.

const SCREENS = { start: showStart, lesson: showLesson, end: showSummary };
const BUTTON_KEYS = { "PageUp": "back", "ArrowRight": "step", "ArrowLeft": "step-back", " ": "play" };

let screenNow = "start";
let isFocusDue = false; // Whether the keyboard has just done something, and must be led to what comes next.

function testRules() {
  return data.isTest ? tr("This is a test: you can change any answer until you hand in.") : "";
}

function noticeText() {
  if (data.isScorm) return platformNotice();
  if (hasStorage || !tasks.length) return "";
  return tr("This browser does not keep your work: hand it in before closing the page.");
}

function showHeader() {
  write("copy-kind", data.isTest ? tr("Test") : "");
  write("owner", work?.pupil || "");
  byId("chapter").hidden = screenNow !== "lesson" || data.chapters.length < 2;
  if (screenNow === "lesson" && tasks.length) offer("where", tr("Where am I?"), openSummary);
  else withdraw("where");
  write("notice", noticeText());
}

// The focus never falls to the page's body, from where a keyboard would have to start again.
function moveFocus(focused) {
  const isLost = focused !== document.body && !isUsable(focused);
  if (!isLost && !isFocusDue) return;
  if (screenNow === "start") byId("name").focus();
  else if (screenNow === "end") byId("ending").focus({ preventScroll: true });
  else (isFocusDue ? nextInLesson() : byId("main")).focus({ preventScroll: true });
  isFocusDue = false;
}

// Everything on screen comes from the work and the place, so any change ends by calling this.
function show() {
  const focused = document.activeElement;
  if (work?.isErased) openStart();
  for (const name of Object.keys(SCREENS)) byId(name).hidden = name !== screenNow;
  showHeader();
  SCREENS[screenNow]();
  moveFocus(focused);
  if (!timer) rememberInTab(work && { work, place, screenNow });
}

// A key that is held down never checks, passes or confirms.
function isHeldToConfirm({ repeat, key, target }) {
  const pressesButton = (key === "Enter" || key === " ") && target.matches("button");
  return repeat && (key === "PageDown" || pressesButton);
}

function isForTheLesson({ key, target, ctrlKey, altKey, metaKey }) {
  if (screenNow !== "lesson" || ctrlKey || altKey || metaKey) return false;
  if (key === "PageDown" || key === "PageUp") return true;
  if (key === " " && target.matches("button, summary")) return false;
  return key in BUTTON_KEYS && !target.matches("input, textarea, select, #grid");
}

function onKey(event) {
  if (isHeldToConfirm(event)) {
    event.preventDefault();
  } else if (isForTheLesson(event)) {
    event.preventDefault();
    if (event.key === "PageDown") onNextKey();
    else byId(BUTTON_KEYS[event.key]).click();
    show();
  }
}

function followOtherTab() {
  if (work) {
    const before = JSON.stringify(work.answers);
    catchUp();
    if (JSON.stringify(work.answers) === before && !work.isErased) return;
    shownFrame = null;
    warning = "";
    forgetTrial();
    forgetHandIn();
    place.at = Math.min(place.at, gate(place.chapter));
  }
  show();
}

// Back and Forward bring the page back alive, perhaps for the next pupil.
function onPageShow({ persisted }) {
  if (!persisted || !tasks.length) return;
  openStart();
  show();
}

function nameControls() {
  const names = {
    "chapter": tr("Chapter"),
    "scrubber": tr("Position in the chapter"),
    "copied": tr("Copy it as text"),
    "step": tr("Next generation"),
    "step-back": tr("Previous generation"),
    "zoom-in": tr("Zoom in"),
    "zoom-out": tr("Zoom out"),
    "grid": tr("The board. With the keyboard: the arrows, then the space bar."),
  };
  for (const [id, name] of Object.entries(names)) byId(id).setAttribute("aria-label", name);
}

// A reload goes back to what was on screen, unless the platform now names another work.
function openFirstScreen() {
  const before = shownBeforeReload();
  if (platform) platformsWork = platformWork();
  if (before && (!platform || platformsWork.id === before.work.id)) {
    begin(platformsWork || before.work, [before.place.chapter, before.place.at]);
    if (before.screenNow === "end") openSummary();
  } else if (!tasks.length && !platform) {
    begin({ ...newWork(""), id: "reader" }, firstPlace());
  }
}

function startPage() {
  byId("no-script").remove();
  document.body.classList.toggle("framed", window.parent !== window);
  nameControls();
  connectStart();
  connectLesson();
  connectBoard();
  addEventListener("keydown", onKey);
  addEventListener("resize", paintBoard);
  addEventListener("storage", followOtherTab);
  addEventListener("pageshow", onPageShow);
  addEventListener("pagehide", closePlatform);
  document.addEventListener("visibilitychange", report);
  if (data.isScorm) openPlatform();
  openFirstScreen();
  show();
}

startPage();
