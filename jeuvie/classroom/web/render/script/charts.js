// An experiment's chart: its titles as text, its plot, and its values for whoever cannot see the plot.

function tableOf({ headings, rows }) {
  const line = (tag, texts) => make("tr", {}, ...texts.map((text) => make(tag, {}, text)));
  return make("table", {}, line("th", headings), ...rows.map((row) => line("td", row)));
}

function figureOf(chart) {
  return make(
    "figure",
    { ariaLabel: chart.name },
    make("p", {}, chart.yTitle),
    make("p", { className: "small" }, chart.legendTitle),
    make("div", { innerHTML: chart.plot }), // SVG that jeuvie wrote, with its words escaped.
    make("p", { className: "across" }, chart.xTitle),
    make("p", { className: "small" }, chart.key),
    make("details", {}, make("summary", {}, tr("The values of the chart")), tableOf(chart)),
  );
}
