"use strict";
const part = id => document.getElementById(id);
const make = (tag, properties) => Object.assign(document.createElement(tag), properties);
const tolerance = 1e-6;
let animation = null, frame = 0, isPlaying = !matchMedia("(prefers-reduced-motion: reduce)").matches;
// In frames, with the fraction that playing has gathered.
let position = 0, lastTick = null;
const loaded = new Map();
let state = null, appearance = null;
// What layers.js has told of the animation, and the number of the layer that the inspector shows.
let log = null, chosen = null;
// The rows of the tree by their layers, and the names of the open ones, which outlast a save.
const treeRows = new Map(), openNames = new Set();

function address(index) {
  const digits = Math.max(String(animation.count - 1).length, 4);
  return `${animation.folder}/frame-${String(index).padStart(digits, "0")}.png?${animation.id}`;
}

function loadAhead() {
  for (let step = 1; step <= 12; step++) {
    const src = address((frame + step) % animation.count);
    if (!loaded.has(src)) loaded.set(src, make("img", {src}));
  }
  for (const src of loaded.keys()) if (loaded.size > 240) loaded.delete(src);
}

function draw(index) {
  frame = index;
  const time = frame / animation.fps, last = String(animation.count - 1);
  part("picture").src = address(frame);
  part("scrubber").value = frame;
  part("clock").value = `${time.toFixed(3)} s · ${String(frame).padStart(last.length, "\u2007")} / ${last}`;
  const latest = animation.events.findLast(event => event.time <= time + tolerance)?.time;
  animation.events.forEach((event, number) => {
    part("events").children[number].className = event.time === latest ? "now" : event.time > time ? "later" : "";
  });
  part("timeline").style.setProperty("--now", frame / animation.count);
  inspect();
  loadAhead();
}

function seek(index) {
  if (!animation) return;
  position = Math.min(Math.max(index, 0), animation.count - 1);
  draw(position);
}

function setPlaying(value) {
  isPlaying = value;
  part("play").textContent = value ? "Pause" : "Play";
}

function pauseAt(index) {
  setPlaying(false);
  seek(index);
}

function tick(now) {
  if (isPlaying && animation && lastTick !== null) {
    position = (position + (now - lastTick) / 1000 * animation.fps * part("speed").value) % animation.count;
    if (Math.floor(position) !== frame) draw(Math.floor(position));
  }
  lastTick = now;
  requestAnimationFrame(tick);
}

function listEvents() {
  const {events, moreEvents, fps, count} = animation;
  part("events").replaceChildren(...events.map(event => {
    const row = make("li"), button = make("button", {onclick: () => pauseAt(Math.ceil(event.time * fps - tolerance))});
    const words = event.message + (event.line ? ` (${event.line})` : "");
    button.append(make("time", {textContent: event.time.toFixed(3)}), make("div"));
    button.lastChild.append(make("span", {textContent: words}));
    if (event.hint) button.lastChild.append(make("em", {textContent: `Hint: ${event.hint}`}));
    row.dataset.kind = event.kind;
    row.append(button);
    return row;
  }));
  if (moreEvents) part("events").append(make("li", {textContent: `and ${moreEvents} more`}));
  if (!events.length) part("events").append(make("li", {textContent: "Nothing changes."}));
  part("marks").replaceChildren(...[...new Set(events.map(event => event.time))].map(time =>
    make("i", {style: `left: ${Math.min(time * fps / count, 1) * 100}%`})));
}

// Ticks at a round number of seconds, as close as their labels allow.
function drawRuler() {
  if (!animation) return;
  const length = animation.count / animation.fps, least = length * 56 / Math.max(part("track").clientWidth, 56);
  const power = 10 ** Math.floor(Math.log10(least)), step = power * [1, 2, 5, 10].find(factor => power * factor >= least);
  const times = Array.from({length: Math.ceil(length / step - tolerance)}, (_, index) => index * step);
  part("ruler").replaceChildren(...times.map(time =>
    make("span", {textContent: Number(time.toFixed(6)), style: `left: ${100 * time / length}%`})));
  part("scrubber").style.width = `${100 * (animation.count - 1) / animation.count}%`;
}

// A branch is made when it is first opened, since a file may have thousands of parts.
function listLayers() {
  const children = Map.groupBy(log.layers.keys(), number => log.layers[number].parent);
  const branch = parent => (children.get(parent) ?? []).map(number => {
    const {name, type} = log.layers[number], row = make("li");
    const label = make("button", {className: "name", textContent: name, title: name, onclick: () => choose(number)});
    label.append(make("small", {textContent: type}));
    treeRows.set(number, row);
    if (children.has(number)) {
      const fold = make("button", {className: "fold", textContent: "›", ariaLabel: `The layers in ${name}`});
      const inside = make("ol", {hidden: true});
      row.setOpen = isOpen => {
        if (isOpen && !inside.children.length) inside.append(...branch(number));
        inside.hidden = !isOpen;
        fold.ariaExpanded = isOpen;
        openNames[isOpen ? "add" : "delete"](name);
      };
      fold.onclick = () => row.setOpen(inside.hidden);
      row.append(fold, label, inside);
      row.setOpen(openNames.has(name));
    } else {
      row.append(label);
    }
    return row;
  });
  treeRows.clear();
  part("tree").replaceChildren(...branch(null));
}

function revealInTree(number) {
  const parent = log.layers[number].parent;
  if (parent === null) return;
  revealInTree(parent);
  treeRows.get(parent).setOpen(true);
}

// In the scene's points.
function placeOf({clientX, clientY}) {
  const box = part("picture").getBoundingClientRect(), points = animation.width / animation.scale / box.width;
  return [(clientX - box.left) * points, (clientY - box.top) * points];
}

function valuesOf(layer) {
  return Object.assign({}, ...layer.changes.filter(([when]) => when <= frame).map(([, values]) => values));
}

function contains(corners, x, y) {
  const numbers = corners ? corners.split(" ").map(Number) : [], sides = new Set();
  for (let i = 0; i < numbers.length; i += 2) {
    const j = (i + 2) % numbers.length;
    sides.add(Math.sign((numbers[j] - numbers[i]) * (y - numbers[i + 1]) - (numbers[j + 1] - numbers[i + 1]) * (x - numbers[i])));
  }
  return sides.has(1) !== sides.has(-1);
}

function shows(number) {
  return number === null || (valuesOf(log.layers[number]).opacity !== "0" && shows(log.layers[number].parent));
}

// The topmost layer at a point; or, if the chosen one is there too, the next below that.
function pick(x, y) {
  const hits = log.layers.flatMap((layer, number) => contains(valuesOf(layer).corners, x, y) && shows(number) ? [number] : []);
  choose(hits.at(hits.indexOf(chosen) > 0 ? hits.indexOf(chosen) - 1 : -1) ?? null);
}

function choose(number) {
  chosen = number;
  for (const row of part("bars").children) row.classList.toggle("chosen", row.layer === chosen);
  part("tree").querySelector("[aria-current]")?.removeAttribute("aria-current");
  if (chosen !== null) {
    revealInTree(chosen);
    const label = treeRows.get(chosen).querySelector(".name");
    label.ariaCurrent = true;
    label.scrollIntoView({block: "nearest"});
  }
  inspect();
}

function inspect() {
  const layer = log?.layers[chosen], isMissing = frame >= (log?.firstMissingFrame ?? Infinity);
  const {corners = "", ...values} = layer && !isMissing ? valuesOf(layer) : {};
  part("chosen").textContent = layer?.name ?? "Layer";
  part("origin-line").textContent = isMissing ? "There is too much in this scene to keep the values of this frame."
    : layer ? [layer.type, layer.line, corners ? null : "not showing now"].filter(Boolean).join(" · ")
    : "Click one in the picture. Click again for the one below it.";
  part("outline").setAttribute("points", corners);
  part("values").replaceChildren(...Object.entries(values).flatMap(([key, value]) =>
    [make("dt", {textContent: key}), make("dd", {textContent: value})]));
}

// A row for each property of each layer, with a bar for each of its animations.
function listBars() {
  const length = animation.count / animation.fps, rows = new Map();
  const percent = time => 100 * Math.min(Math.max(time / length, 0), 1);
  for (const {layer, name, line, start, end} of log.bars) {
    const title = `${log.layers[layer].name} · ${name}`, key = `${layer} ${name}`;
    if (!rows.has(key)) {
      rows.set(key, make("li", {layer}));
      rows.get(key).append(make("span", {textContent: title, title}), make("div"));
    }
    const words = `${title}, ${start.toFixed(2)} to ${end.toFixed(2)} s${line ? ` (${line})` : ""}`;
    rows.get(key).lastChild.append(make("button", {
      title: words, ariaLabel: words, style: `left: ${percent(start)}%; width: ${percent(end) - percent(start)}%`,
      onclick() {
        choose(layer);
        pauseAt(Math.ceil(start * animation.fps - tolerance));
      },
    }));
  }
  part("bars").replaceChildren(...rows.values());
  if (log.hasMoreBars) part("bars").append(make("li", {textContent: `The first ${log.bars.length} animations`}));
}

// layers.js calls this.
function showLayers(id, told) {
  if (id !== animation.id) return;
  const name = log?.layers[chosen]?.name, again = told.layers.findIndex(layer => layer.name === name);
  log = told;
  listBars();
  listLayers();
  choose(again < 0 ? null : again);
}

// Pixels are squares only where each takes a whole number of the screen's. Elsewhere that would mangle text.
function applyZoom() {
  if (!animation) return;
  const {width, height, scale} = animation, zoom = Number(part("zoom").value), times = zoom * devicePixelRatio / scale;
  part("canvas").style.width = zoom ? `${zoom * width / scale}px` : `min(${width / scale}px, 100cqw, ${100 * width / height}cqh)`;
  part("picture").style.imageRendering = Number.isInteger(times) && times > 1 ? "pixelated" : "auto";
}

// state.js calls this.
function showState(told) {
  state = told;
  appearance ??= state.appearance;
  document.title = part("title").textContent = state.title;
  document.documentElement.className = appearance;
  if (part("error").textContent !== (state.error ?? "")) part("error").textContent = state.error;
  part("error").hidden = !state.error;
  for (const look of ["light", "dark"]) {
    part(look).disabled = !state.animations[look];
    part(look).ariaPressed = look === appearance;
  }
  const next = state.animations[appearance];
  if (!next || next.id === animation?.id) return;
  const time = animation ? frame / animation.fps : 0;
  animation = next;
  const {width, height, scale, fps, count} = animation;
  part("facts").textContent = `${width} × ${height} · ${fps} fps · ${count} frame${count === 1 ? "" : "s"}`;
  part("overlay").setAttribute("viewBox", `0 0 ${width / scale} ${height / scale}`);
  part("picture").hidden = false;
  part("scrubber").max = count - 1;
  applyZoom();
  listEvents();
  drawRuler();
  seek(Math.round(time * fps));
  const script = make("script", {src: `${animation.folder}/layers.js?${animation.id}`, onload: () => script.remove()});
  document.head.append(script);
}

function setAppearance(look) {
  if (!state?.animations[look]) return;
  appearance = look;
  showState(state);
}

function poll() {
  const script = make("script", {src: `state.js?${Date.now()}`});
  script.onload = script.onerror = () => {
    script.remove();
    setTimeout(poll, 250);
  };
  document.head.append(script);
}

part("play").onclick = () => setPlaying(!isPlaying);
part("back").onclick = () => pauseAt(frame - 1);
part("forward").onclick = () => pauseAt(frame + 1);
part("scrubber").oninput = event => pauseAt(Number(event.target.value));
part("light").onclick = () => setAppearance("light");
part("dark").onclick = () => setAppearance("dark");
part("zoom").onchange = applyZoom;
part("canvas").onclick = event => {
  if (!log) return;
  setPlaying(false);
  pick(...placeOf(event));
};
part("canvas").onpointermove = event => {
  if (animation) part("pointer").value = `[${placeOf(event).map(Math.floor).join(", ")}]`;
};
part("canvas").onpointerleave = () => part("pointer").value = "";
addEventListener("resize", drawRuler);
addEventListener("keydown", event => {
  const action = {
    " ": () => setPlaying(!isPlaying), ArrowLeft: () => pauseAt(frame - 1), ArrowRight: () => pauseAt(frame + 1),
    Home: () => pauseAt(0), End: () => pauseAt(Infinity), Escape: () => choose(null),
    d: () => setAppearance(appearance === "dark" ? "light" : "dark"),
  }[event.key];
  if (!action || event.altKey || event.ctrlKey || event.metaKey || event.target.tagName === "SELECT") return;
  event.preventDefault();
  action();
});
setPlaying(isPlaying);
poll();
requestAnimationFrame(tick);
