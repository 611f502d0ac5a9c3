"use strict";
const part = id => document.getElementById(id);
const make = (tag, properties) => Object.assign(document.createElement(tag), properties);
const tolerance = 1e-6;
let animation = null, frame = 0, isPlaying = !matchMedia("(prefers-reduced-motion: reduce)").matches;
// In frames, with the fraction that playing has gathered.
let position = 0, lastTick = null;
const loaded = new Map();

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
    const words = event.message + (event.line ? ` (line ${event.line})` : "");
    button.append(make("time", {textContent: event.time.toFixed(3)}), make("span", {textContent: words}));
    row.dataset.kind = event.kind;
    row.append(button);
    return row;
  }));
  if (moreEvents) part("events").append(make("li", {textContent: `and ${moreEvents} more`}));
  if (!events.length) part("events").append(make("li", {textContent: "Nothing changes."}));
  part("marks").replaceChildren(...[...new Set(events.map(event => event.time))].map(time =>
    make("i", {style: `left: ${Math.min(time * fps / Math.max(count - 1, 1), 1) * 100}%`})));
}

// state.js calls this.
function showState(state) {
  document.title = part("title").textContent = state.title;
  if (part("error").textContent !== (state.error ?? "")) part("error").textContent = state.error;
  part("error").hidden = !state.error;
  if (!state.animation || state.animation.id === animation?.id) return;
  const time = animation ? frame / animation.fps : 0;
  animation = state.animation;
  const {width, height, scale, fps, count} = animation;
  part("facts").textContent = `${width} × ${height} · ${fps} fps · ${count} frame${count === 1 ? "" : "s"}`;
  part("picture").style.width = `min(${width / scale}px, 100cqw, ${100 * width / height}cqh)`;
  part("picture").hidden = false;
  part("scrubber").max = count - 1;
  listEvents();
  seek(Math.round(time * fps));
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
addEventListener("keydown", event => {
  const action = {
    " ": () => setPlaying(!isPlaying), ArrowLeft: () => pauseAt(frame - 1), ArrowRight: () => pauseAt(frame + 1),
    Home: () => pauseAt(0), End: () => pauseAt(Infinity),
  }[event.key];
  if (!action || event.altKey || event.ctrlKey || event.metaKey || event.target === part("speed")) return;
  event.preventDefault();
  action();
});
setPlaying(isPlaying);
poll();
requestAnimationFrame(tick);
