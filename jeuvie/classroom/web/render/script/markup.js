// A lesson's texts, with their code, bold and lists. jeuvie has parsed each into a list of nodes.
// A node is either words, or [tag, class, children, letters in its longest line of code].

const LONG_LINE_OF_CODE = 45; // In letters. Past that, the words take room from the board.
const markedOnScreen = {}; // By the id of the element that shows it.

function built(node) {
  if (typeof node === "string") return node;
  const [tag, className, children, letters] = node;
  const element = make(tag, { className }, ...children.map(built));
  if (letters) element.style.setProperty("--letters", letters);
  if (letters > LONG_LINE_OF_CODE) element.classList.add("long");
  return element;
}

// The same text is not written twice: the reader may be selecting it.
function writeMarked(id, nodes) {
  const spelled = JSON.stringify(nodes);
  if (markedOnScreen[id] === spelled) return;
  markedOnScreen[id] = spelled;
  byId(id).replaceChildren(...nodes.map(built));
}

// For a place that has one line and one style.
function plainText(nodes) {
  const pieces = nodes.map((node) => {
    if (typeof node === "string") return node;
    const [, className, children] = node;
    const isBlock = className === "listing" || className === "item";
    return isBlock ? ` ${plainText(children)} ` : plainText(children);
  });
  return pieces.join("");
}
