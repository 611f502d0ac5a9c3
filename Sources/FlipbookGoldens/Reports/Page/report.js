const results = JSON.parse(document.getElementById("results").textContent);
function add(parent, tag, className = "", text = "") {
  const element = parent.appendChild(document.createElementNS(tag === "svg" || parent.tagName === "svg"
    ? "http://www.w3.org/2000/svg" : "http://www.w3.org/1999/xhtml", tag));
  element.setAttribute("class", className);
  element.textContent = text;
  return element;
}

function addPlot(parent, series) {
  const figure = add(parent, "figure"), caption = add(figure, "figcaption", "", series.key + " ");
  const is = add(caption, "span", "is"), was = add(caption, "span", "was"), svg = add(figure, "svg");
  const all = [...series.expected, ...series.actual].filter(value => value !== null);
  const low = all.reduce((a, b) => Math.min(a, b)), range = all.reduce((a, b) => Math.max(a, b)) - low || 1;
  const x = index => 100 * index / Math.max(series.actual.length - 1, 1);
  svg.setAttribute("viewBox", "-1 -8 102 116");
  svg.setAttribute("preserveAspectRatio", "none");
  for (const [name, values] of [["was", series.expected], ["is", series.actual]]) {
    const points = (values.length > 1 ? values : [values[0], values[0]])
      .map((value, index) => value === null ? "" : `${x(index)},${100 - 100 * (value - low) / range}`);
    add(svg, "polyline", name).setAttribute("points", points.join(" "));
  }
  const cursor = add(svg, "path", "now");
  return index => {
    cursor.setAttribute("d", `M${x(index)} -8V108`);
    is.textContent = `is ${series.actual[index] ?? "unset"}, `;
    was.textContent = `was ${series.expected[index] ?? "unset"}`;
  };
}

function addViewer(section, result) {
  section.append(document.querySelector("template").content.cloneNode(true));
  const find = selector => section.querySelector(selector), slider = find("input"), pictures = find(".pictures");
  const plots = result.series.map(series => addPlot(find(".plots"), series));
  const fails = frame => frame.pixels > 0 || frame.expected === null || frame.actual === null;
  for (const frame of result.frames) add(find(".marks"), "i", fails(frame) ? "fails" : "");
  slider.max = result.frames.length - 1;
  slider.value = Math.max(result.frames.findIndex(fails), 0);
  slider.oninput = () => {
    const frame = result.frames[slider.value];
    for (const side of ["expected", "actual", "difference"]) {
      const image = find(`.${side} img`);
      if (frame[side] === null) image.removeAttribute("src");
      else image.src = "data:image/png;base64," + result.images[frame[side]];
    }
    const state = frame.pixels ? `${frame.pixels} pixels differ, by up to ${frame.largest}`
      : frame.expected === null ? "not in the golden" : frame.actual === null ? "not in the render" : "no pixels fail";
    find(".status").textContent = `Frame ${frame.index} at ${frame.time.toFixed(3)} s: ${state}`;
    for (const show of plots) show(frame.index);
  };
  slider.oninput();

  let timer;
  find(".play").onclick = ({ target }) => {
    timer = timer ? clearInterval(timer) : setInterval(() => {
      slider.value = (Number(slider.value) + 1) % result.frames.length;
      slider.oninput();
    }, 1000 / result.fps);
    target.textContent = timer ? "Pause" : "Play";
  };
  const modes = section.querySelectorAll(".modes button");
  for (const button of modes) button.onclick = () => {
    pictures.className = "pictures " + button.value;
    for (const other of modes) other.setAttribute("aria-pressed", other === button);
  };
  modes[0].click();
  find(".actual").onpointermove = ({ clientX, currentTarget }) =>
    pictures.style.setProperty("--split", clientX - currentTarget.getBoundingClientRect().left + "px");
}

const failed = results.filter(result => !result.good).length;
document.getElementById("summary").textContent = `${results.length - failed} passed, ${failed} failed`;
for (const result of results) {
  const section = add(document.querySelector("main"), "section", result.good ? "good" : "bad");
  add(section, "h2", "", result.name);
  add(section, "pre", "", result.lines.join("\n"));
  if (result.frames?.length) addViewer(section, result);
}
