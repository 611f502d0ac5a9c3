/// The report's page. The results reach it only as JSON, and the script puts them in as text nodes.
enum ReportPage {
  /// Tells a report from any other page.
  static let opening = "<!doctype html><!-- Flipbook report -->"

  static func html(data: String) -> String {
    """
    \(opening)
    <html lang="en">
    <meta charset="utf-8">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <title>Flipbook report</title>
    <style>\(style)</style>
    <h1>Flipbook report</h1>
    <p id="summary"></p>
    <main></main>
    <template>
      <div class="bar">
        <button class="play">Play</button>
        <div class="track"><input type="range" min="0" aria-label="Frame"><div class="marks"></div></div>
        <span class="modes"><button value="side">Side by side</button><button value="swipe">Swipe</button><button value="blink">Blink</button></span>
      </div>
      <p class="status"></p>
      <div class="pictures">
        <figure class="expected"><figcaption>Expected</figcaption><img alt="Expected"></figure>
        <figure class="actual"><figcaption>Actual</figcaption><img alt="Actual"></figure>
        <figure class="difference"><figcaption>Difference</figcaption><img alt="Difference"></figure>
      </div>
      <div class="plots"></div>
    </template>
    <script type="application/json" id="results">\(data)</script>
    <script>\(script)</script>
    </html>

    """
  }

  private static let style = """
    :root { color-scheme: light dark; font: 15px/1.5 system-ui, sans-serif; --bad: #e5484d; --good: #30a46c; --old: #3b82f6 }
    body { max-width: 1100px; margin: 2rem auto; padding: 0 1rem }
    section { border: 1px solid #8884; border-left: 4px solid var(--bad); border-radius: 8px; padding: .5rem 1rem; margin: .75rem 0 }
    section.good { border-left-color: var(--good); display: flex; gap: 1rem; align-items: baseline }
    h2 { font-size: 1.1rem; margin: .25rem 0; overflow-wrap: anywhere }
    pre { margin: .25rem 0; white-space: pre-wrap; overflow-wrap: anywhere; font-size: 13px }
    button { font: inherit; padding: .15rem .7rem; border: 1px solid #8886; border-radius: 6px; background: none; cursor: pointer }
    button[aria-pressed=true] { background: #8884 }
    .bar, .modes { display: flex; gap: .5rem; align-items: center; flex-wrap: wrap }
    .bar { margin-top: .75rem } .track { flex: 1; min-width: 10rem } .track input { width: 100%; margin: 0 }
    .marks { display: flex; height: 6px; background: #8883 } .marks i { flex: 1 } .marks .fails { background: var(--bad) }
    .status { font-variant-numeric: tabular-nums; margin: .5rem 0 }
    .pictures { display: grid; grid-template-columns: repeat(3, 1fr); gap: .75rem } figure { margin: 0; min-width: 0 }
    img { display: block; width: 100%; image-rendering: pixelated; outline: 1px solid #8884;
      background: repeating-conic-gradient(#ccc 0 25%, #fff 0 50%) 0 0 / 16px 16px }
    img:not([src]) { display: none }
    .swipe, .blink { grid-template-columns: 2fr 1fr }
    :is(.swipe, .blink) :is(.expected, .actual) { grid-area: 1 / 1 } :is(.swipe, .blink) .actual figcaption { text-align: right }
    .swipe .actual { cursor: col-resize } .swipe .actual img { clip-path: inset(0 0 0 var(--split, 50%)) }
    .blink .actual { animation: blink 1s steps(1) infinite } .blink .expected { animation: blink 1s -.5s steps(1) infinite }
    @keyframes blink { 50% { visibility: hidden } }
    .plots { display: grid; grid-template-columns: repeat(auto-fill, minmax(300px, 1fr)); gap: .75rem; margin: .75rem 0 }
    .plots figcaption { font-size: 13px; overflow-wrap: anywhere }
    svg { width: 100%; height: 110px; background: #8881; border-radius: 6px }
    svg * { fill: none; stroke-width: 2; vector-effect: non-scaling-stroke }
    .was { stroke: var(--old); color: var(--old) } .is { stroke: var(--bad); color: var(--bad) } .now { stroke: #888; stroke-width: 1 }
    """

  private static let script = """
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
      add(section, "pre", "", result.lines.join("\\n"));
      if (result.frames?.length) addViewer(section, result);
    }
    """
}
