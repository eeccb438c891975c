// The first screen, which asks whose work this is. A work has one owner, and keeps them.

let platformsWork = null; // The work of the pupil whom the platform names.
let namesakes = []; // The works that are already kept under the name that was just typed.
let nameless = null; // A work that was chosen, and has no name yet.

// "Zoé Martin" and "martin zoe" are the same.
const nameKey = (name) => plainWords(name).sort().join(" ") || name;
const typedName = () => byId("name").value.trim().replace(/\s+/g, " ");

function dateOf(kept) {
  return new Date(kept.date).toLocaleString(language, { dateStyle: "short", timeStyle: "short" });
}

function firstPlace() {
  const firstNote = data.chapters[0].frames.findIndex((frame) => frame.note);
  return [0, Math.max(0, firstNote)];
}

// The place of a work is about the page that it was last on, which may be another chapter's.
function lastPlaceOf(kept) {
  const isThisPage = (kept.page ?? data.stem) === data.stem;
  return kept.place && isThisPage ? kept.place : firstPlace();
}

function begin(chosen, [chapter, at] = lastPlaceOf(chosen)) {
  work = chosen;
  shownFrame = null;
  cleared = null;
  catchUp();
  jumpTo(Math.min(chapter, data.chapters.length - 1), at);
}

function openStart() {
  pause();
  work = null;
  namesakes = [];
  nameless = null;
  screenNow = "start";
  byId("name").value = "";
  write("name-needed", "");
}

function resume(kept) {
  if (kept.pupil.trim()) begin(kept);
  else nameless = kept;
}

function beginUnderTypedName() {
  const pupil = typedName();
  if (!pupil) {
    write("name-needed", tr("Type your name first."));
    byId("name").focus();
  } else if (nameless) {
    begin(nameless);
    changeWork(() => Object.assign(work, { pupil }));
  } else {
    namesakes = earlierWorks().filter((kept) => nameKey(kept.pupil) === nameKey(pupil));
    if (!namesakes.length) begin(newWork(pupil));
  }
}

function listWorks(works) {
  const label = (kept) => tr("Yes: {work}", { work: joined(kept.pupil, dateOf(kept)) });
  byId("earlier").replaceChildren(...works.map((kept) => listButton(() => resume(kept), label(kept))));
}

function askAboutNamesakes() {
  const [latest] = namesakes;
  const values = { pupil: latest.pupil, date: dateOf(latest) };
  write("welcome", tr("Some work is already kept under the name {pupil} ({date}). Is it yours?", values));
  listWorks(namesakes);
  offerOnce("begin", tr("No, that is someone else"), () => begin(newWork(typedName())));
}

// A package lists nobody's work: on a platform, pupils do not choose who they are.
function askForName() {
  const earlier = data.isScorm || nameless ? [] : earlierWorks();
  const asked = tr("Someone has already worked on “{name}” on this device. Was it you?", { name: data.name });
  write("welcome", earlier.length ? asked : "");
  listWorks(earlier);
  offerOnce("begin", earlier.length ? tr("No, I am starting") : tr("Begin"), beginUnderTypedName);
}

function showStart() {
  write("rules", testRules());
  byId("named").hidden = Boolean(platform);
  if (platform) {
    write("welcome", tr("This is the work of {pupil}.", platformsWork));
    offerOnce("begin", tr("Begin"), () => begin(platformsWork));
  } else if (namesakes.length) {
    askAboutNamesakes();
  } else {
    askForName();
  }
}

function connectStart() {
  write("name-label", tr("Your first and last name:"));
  byId("name").oninput = () => {
    namesakes = [];
    write("name-needed", "");
    show();
  };
  // Enter never answers "it is someone else's": it goes to the work that was found.
  byId("name").onkeydown = (event) => {
    if (event.key !== "Enter") return;
    event.preventDefault();
    beginUnderTypedName();
    show();
    if (namesakes.length) byId("earlier").firstChild.focus();
  };
}
