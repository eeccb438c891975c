// Handing in: the pupil's answers in a lesson file, downloaded or copied as text.

let isHandedIn = false; // As far as the page can know: whether this summary has written the file.

// A typed number is read here, where its language is known.
function fileValue(task, value) {
  if (task.shape === "board") return { rle: [...task.header, value] };
  if (task.shape === "options") return { value: ticked(task, value) };
  if (task.shape === "number") return { value: readNumber(value) ?? value };
  return { value };
}

// Null for a question that the pupil left alone.
function fileAnswer(task) {
  const { value, tries, first, revealed } = answerTo(task);
  const last = tries ? value ?? first : value;
  if (last === null && !revealed) return null;
  const written = { task: task.id, tries, revealed: Boolean(revealed) };
  if (tries) written.first = fileValue(task, first);
  return last === null ? written : { ...written, ...fileValue(task, last) };
}

// The pupil comes before the lesson, so that even a file cut short says whose it is.
// `lesson` is a JSON object, as a text.
function handIn(lesson) {
  catchUp();
  isHandedIn = true;
  const opening = JSON.stringify({
    ...data.handIn.opening,
    pupil: work.pupil.trim(),
    work: work.id,
    saved_at: new Date().toISOString().replace(/\.\d+Z/, "+00:00"),
    answers: tasks.map(fileAnswer).filter(Boolean),
  });
  return `${opening.slice(0, -1)},\n${lesson.slice(1)}\n`;
}

const onlyOnce = () => data.isTest ? tr("Hand it in only once: a second file does not replace the first.") : "";

// A page cannot know whether its download was let through, nor where it went.
function download() {
  const name = `${work.pupil.trim()} - ${data.stem}.jeuvie`;
  const file = new Blob([handIn(data.handIn.whole)], { type: "application/octet-stream" });
  make("a", { href: URL.createObjectURL(file), download: name }).click();
  const where = tr("Look for “{name}” in your downloads, and give it to your teacher.", { name });
  write("handed", joined(where, tr("If it is not there, copy your work as text."), onlyOnce()));
}

// In base 64, which no editor's quotes, spaces or links can spoil.
function copyAsText() {
  const bytes = new TextEncoder().encode(handIn(data.handIn.short));
  const letters = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  const box = byId("copied");
  box.value = ["JEUVIE-BEGIN", ...letters.match(/.{1,76}/g), "JEUVIE-END"].join("\n");
  box.hidden = false;
  box.select();
  const said = document.execCommand("copy")
    ? tr("Your work is copied. Paste it where your teacher asked.")
    : tr("Copy all the text below, and paste it where your teacher asked.");
  write("handed", joined(said, onlyOnce()));
}
