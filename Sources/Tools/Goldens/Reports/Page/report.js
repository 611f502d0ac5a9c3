"use strict";
const results = JSON.parse(document.getElementById("results").textContent);

function add(parent, tag, className = "", text = "", attributes = {}) {
  const element = parent.appendChild(document.createElementNS(tag === "svg" || parent.tagName === "svg"
    ? "http://www.w3.org/2000/svg" : "http://www.w3.org/1999/xhtml", tag));
  for (const [name, value] of Object.entries({class: className, ...attributes})) element.setAttribute(name, value);
  element.textContent = text;
  return element;
}

// A few round numbers from low to high.
function ticks(low, high) {
  const power = 10 ** Math.floor(Math.log10((high - low) / 4));
  const step = [1, 2, 5, 10].map(digit => digit * power).find(step => (high - low) / step <= 5);
  const first = Math.ceil(low / step - 1e-9), last = Math.floor(high / step + 1e-9);
  return Array.from({length: last - first + 1}, (_, index) => Number(((first + index) * step).toPrecision(10)));
}

const moves = series => [series.expected, series.actual]
  .some(values => new Set(values.filter(value => value !== null)).size > 1);

// Returns what shows a frame's place in the plot.
function addPlot(parent, series, {start, fps}) {
  const figure = add(parent, "figure"), caption = add(figure, "figcaption", "", series.key + " ");
  const is = add(caption, "span", "is"), was = add(caption, "span", "was");
  const svg = add(figure, "svg", "", "", {viewBox: "0 0 320 130"});
  const all = [...series.expected, ...series.actual].filter(value => value !== null);
  const low = all.reduce((a, b) => Math.min(a, b)), high = all.reduce((a, b) => Math.max(a, b)), range = high - low || 1;
  const last = series.actual.length - 1;
  const x = index => 44 + 262 * index / last, y = value => 110 - 102 * (value - low) / range;
  for (const level of ticks(low, low + range)) {
    add(svg, "path", "grid", "", {d: `M44 ${y(level)}H306`});
    add(svg, "text", "level", level, {x: 39, y: y(level) + 3});
  }
  for (const time of ticks(start, start + last / fps)) {
    add(svg, "text", "moment", `${time} s`, {x: x((time - start) * fps), y: 125});
  }
  for (const [name, values] of [["was", series.expected], ["is", series.actual]]) {
    const points = values.map((value, index) => value === null ? "" : `${x(index).toFixed(1)},${y(value).toFixed(1)}`);
    add(svg, "polyline", name, "", {points: points.join(" ")});
  }
  const cursor = add(svg, "path", "now");
  return index => {
    cursor.setAttribute("d", `M${x(Math.min(index, last))} 4V114`);
    is.textContent = `is ${series.actual[index] ?? "unknown"}, `;
    was.textContent = `was ${series.expected[index] ?? "unknown"}`;
  };
}

function addErrorChart(svg, {errors}, first, last) {
  const most = errors.reduce((most, [, pixels]) => Math.max(most, pixels ?? 0), 1);
  svg.setAttribute("viewBox", `${first} 0 ${Math.max(last - first, 1)} 20`);
  const columns = errors.map(([index, pixels]) => `M${index - 0.45} 20h0.9v${-2 - 18 * (pixels ?? 0) / most}h-0.9z`);
  add(svg, "path", "fails", "", {d: columns.join("")});
}

// The middle of what differs, in fractions of the picture.
function middleOf(marks) {
  const {naturalWidth: width, naturalHeight: height} = marks;
  if (!marks.hasAttribute("src") || !width) return [0.5, 0.5];
  const context = new OffscreenCanvas(width, height).getContext("2d");
  context.drawImage(marks, 0, 0);
  const pixels = new Uint32Array(context.getImageData(0, 0, width, height).data.buffer);
  let rest = pixels.reduce((count, pixel) => count + (pixel ? 1 : 0), 0) >> 1;
  const median = Math.max(pixels.findIndex(pixel => pixel && rest-- === 0), 0);
  return [median % width / width, median / width / height];
}

// Only whole multiples show pixels as squares. Any other scale is smoothed, or it would mangle text.
function addZoom(section) {
  const select = section.querySelector(".zoom"), panes = [...section.querySelectorAll(".pane")];
  const apply = () => {
    const zoom = Number(select.value);
    for (const pane of panes) {
      const width = pane.querySelector("img").naturalWidth / devicePixelRatio;
      const times = zoom ? zoom * Math.round(devicePixelRatio) : Math.floor(pane.clientWidth / width);
      pane.style.setProperty("--width", times >= 1 && width ? `${times * width}px` : "100%");
      pane.style.setProperty("--rendering", times >= 1 ? "pixelated" : "auto");
    }
  };
  select.onchange = () => {
    apply();
    const [x, y] = middleOf(section.querySelector(".under + img"));
    for (const pane of panes) pane.scrollTo(x * pane.scrollWidth - pane.clientWidth / 2, y * pane.scrollHeight - pane.clientHeight / 2);
  };
  for (const pane of panes) {
    pane.querySelector("img").onload = apply;
    pane.onscroll = () => panes.forEach(other => other.scrollTo(pane.scrollLeft, pane.scrollTop));
  }
  addEventListener("resize", apply);
  return apply;
}

function addViewer(section, result) {
  section.append(document.querySelector("template").content.cloneNode(true));
  const find = selector => section.querySelector(selector), slider = find("input"), pictures = find(".pictures");
  const {frames} = result, applyZoom = addZoom(section);
  const plots = result.series.filter(moves).map(series => addPlot(find(".plots"), series, result));
  const worst = frames.reduce((worst, frame) => frame.pixels > worst.pixels ? frame : worst,
    frames.find(frame => frame.expected !== frame.actual) ?? frames[0]);
  slider.min = frames[0].index;
  slider.max = Math.max(frames.at(-1).index, result.errors.at(-1)?.[0] ?? 0);
  addErrorChart(find(".errors"), result, Number(slider.min), Number(slider.max));
  const isSampled = frames.length <= slider.max - slider.min;

  let shown;
  const show = frame => {
    shown = frame;
    const sources = {".expected img": frame.expected, ".actual img": frame.actual, ".under": frame.actual, ".under + img": frame.marks};
    for (const [selector, image] of Object.entries(sources)) {
      if (image === null) find(selector).removeAttribute("src");
      else find(selector).src = "data:image/png;base64," + result.images[image];
    }
    const state = frame.pixels ? `${frame.pixels} pixels differ, by up to ${frame.largest}`
      : frame.fails ? "its checksum differs, and the golden has no picture of it"
      : frame.expected === null ? "not in the golden" : frame.actual === null ? "not in the render" : "no pixels fail";
    find(".status").textContent = `Frame ${frame.index} at ${frame.time.toFixed(3)} s: ${state}`
      + (frame === worst && frame.pixels ? ". This is the worst." : ".")
      + (isSampled ? ` The report has the pictures of ${frames.length} frames.` : "");
    for (const plot of plots) plot(frame.index);
  };
  const distance = frame => Math.abs(frame.index - slider.value);
  slider.oninput = () => show(frames.reduce((best, frame) => distance(frame) < distance(best) ? frame : best));
  slider.onkeydown = event => {
    const step = {ArrowLeft: -1, ArrowRight: 1}[event.key], next = frames[frames.indexOf(shown) + step];
    if (step) event.preventDefault();
    if (!next) return;
    slider.value = next.index;
    show(next);
  };
  slider.value = worst.index;
  show(worst);

  let timer;
  find(".play").onclick = ({target}) => {
    timer = timer ? clearInterval(timer) : setInterval(() => {
      slider.value = slider.value === slider.max ? slider.min : Number(slider.value) + 1;
      slider.oninput();
    }, 1000 / result.fps);
    target.textContent = timer ? "Pause" : "Play";
  };
  const modes = section.querySelectorAll(".modes button");
  for (const button of modes) button.onclick = () => {
    pictures.className = "pictures " + button.value;
    for (const other of modes) other.setAttribute("aria-pressed", other === button);
    applyZoom();
  };
  modes[0].click();
  find(".actual").onpointermove = ({clientX, currentTarget}) =>
    pictures.style.setProperty("--split", clientX - currentTarget.getBoundingClientRect().left + "px");
}

function addSection(parent, result) {
  const section = add(parent, "section", result.good ? "good" : "bad");
  add(section, "h2", "", result.name);
  add(section, "pre", "", result.lines.join("\n"));
  return section;
}

const main = document.querySelector("main");
const failures = results.filter(result => !result.good), passes = results.filter(result => result.good);
document.getElementById("summary").textContent = `${passes.length} passed, ${failures.length} failed`;
failures.forEach((result, number) => {
  const section = addSection(main, result);
  section.id = `failure-${number + 1}`;
  if (result.frames?.length) addViewer(section, result);
  const link = add(add(document.getElementById("failures"), "li"), "a", "", result.name, {href: "#" + section.id});
  add(link, "small", "", result.errors?.length ? `${result.errors.length} of ${result.frameCount} frames differ` : result.lines[0]);
});
if (passes.length) {
  const list = add(main, "details");
  list.open = !failures.length;
  add(list, "summary", "", `${passes.length} passed`);
  for (const result of passes) addSection(list, result);
}
