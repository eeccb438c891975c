// What jeuvie wrote into the page; and words and numbers, as jeuvie writes and reads them.

const data = JSON.parse(document.getElementById("data").textContent);
const language = document.documentElement.lang;
const numberFormat = new Intl.NumberFormat(language);

// The templates are the program's own: {n:,} groups digits, and {n:cell|cells} agrees with n.
function tr(template, values = {}) {
  const translated = data.words[template] || template;
  return translated.replace(/\{(\w+):?([^}]*)\}/g, (_, name, form) => fieldText(values[name], form));
}

function fieldText(value, form) {
  if (form.includes("|")) {
    const [singular, plural] = form.split("|");
    const isSingular = value === 1 || (value === 0 && language === "fr");
    return isSingular ? singular : plural;
  }
  return typeof value === "number" ? numberFormat.format(value) : value;
}

function labelled(label, text) {
  return text ? tr("{label}: {text}", { label, text }) : "";
}

// Sentences end to end, without the empty ones.
function joined(...sentences) {
  return sentences.filter(Boolean).join(" ");
}

// The words of a text, without capitals or accents.
function plainWords(text) {
  const plain = text.normalize("NFKD").toLowerCase().replace(/\p{M}/gu, "");
  return plain.match(/[\p{L}\p{N}]+/gu) || [];
}

// "12 cells" is 12, but "2 millions" is not 2.
function withoutUnit(text) {
  const match = text.match(/^(.*\d)(?: ?%| (?=[\p{L}\p{No}]))(\D*)$/u);
  if (!match) return text;
  const [, number, unit] = match;
  const words = plainWords(unit).flatMap((word) => word.match(/[a-z]+/g) || []);
  return words.some((word) => data.notUnits.includes(word)) ? text : number;
}

// The number in a text as `decimal_number` reads it, or null. A whole one too large to be exact stays a text.
function readNumber(text) {
  let typed = withoutUnit(text.trim().replace(/\s+/g, " "));
  if (/\d (?!\d{3}(?!\d))\d/.test(typed)) return null; // "3 4" is two numbers.
  typed = typed.replace(/ /g, "").replace("−", "-");
  const isGrouped = language === "en" && /^[-+]?[1-9]\d{0,2}(,\d{3})+(\.\d*)?$/.test(typed);
  typed = typed.replace(/,/g, isGrouped ? "" : ".");
  if (!/^[-+]?(\d{1,30}(\.\d{0,30})?|\.\d{1,30})$/.test(typed)) return null;
  const isWhole = !/\.0*[1-9]/.test(typed);
  if (isWhole && Math.abs(typed) > Number.MAX_SAFE_INTEGER) return typed.split(".")[0];
  return Number(typed);
}
