/// The preview's page. It is the same for every scene, whose words reach it only as data.
enum PreviewPage {
  /// Tells this page from a file of the user's own.
  static let mark = #"<meta name="generator" content="flipbook preview">"#

  static let html = """
    <!doctype html>
    <html lang="en">
    <meta charset="utf-8">
    \(mark)
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <title>Flipbook</title>
    <style>
    \(style)
    </style>
    <main>
      <header><h1 id="title"></h1><span id="facts"></span></header>
      <pre id="error" role="alert" hidden></pre>
      <div id="stage"><img id="picture" alt="The current frame" hidden></div>
      <div id="controls">
        <button id="back" title="Frame before (left arrow)" aria-label="Frame before">‹</button>
        <button id="play" title="Space">Play</button>
        <button id="forward" title="Frame after (right arrow)" aria-label="Frame after">›</button>
        <div id="track">
          <input id="scrubber" type="range" min="0" max="0" value="0" aria-label="Frame">
          <div id="marks"></div>
        </div>
        <output id="clock"></output>
        <select id="speed" aria-label="Speed">
          <option value="1">1×<option value="0.5">0.5×<option value="0.25">0.25×<option value="0.1">0.1×
        </select>
      </div>
    </main>
    <aside><h2>Timeline</h2><ol id="events"></ol></aside>
    <script>
    \(script)
    </script>
    </html>

    """

  private static let style = """
    :root { color-scheme: light dark; --paper: #fff; --panel: #f4f5f7; --ink: #1c1f24; --faint: #667080;
      --rule: #d5d9e0; --accent: #1060f0; --alarm: #c62b1c; }
    @media (prefers-color-scheme: dark) {
      :root { --paper: #16181d; --panel: #21242b; --ink: #eceef1; --faint: #98a1ae; --rule: #3a3f49;
        --accent: #5c9bff; --alarm: #ff8577; }
    }
    * { box-sizing: border-box; }
    body { margin: 0; height: 100vh; display: grid; grid-template: minmax(0, 1fr) / minmax(0, 1fr) 380px;
      background: var(--paper); color: var(--ink); font: 14px/1.4 system-ui, sans-serif; }
    @media (max-width: 860px) { body { grid-template: minmax(0, 2fr) minmax(0, 1fr) / minmax(0, 1fr); } }
    main { display: flex; flex-direction: column; gap: 12px; padding: 16px 20px; }
    header { display: flex; gap: 12px; align-items: baseline; }
    h1, h2 { margin: 0; font-size: 16px; overflow-wrap: anywhere; }
    #facts, #clock, time { color: var(--faint); font-variant-numeric: tabular-nums; white-space: nowrap; }
    #error { margin: 0; padding: 10px 14px; border: 1px solid; border-radius: 8px; color: var(--alarm);
      white-space: pre-wrap; overflow-wrap: anywhere; }
    #stage { flex: 1; min-height: 0; display: flex; align-items: center; justify-content: center; padding: 16px;
      background: var(--panel); border-radius: 8px; container-type: size; }
    #picture { outline: 1px solid var(--rule);
      background: repeating-conic-gradient(var(--rule) 0 25%, var(--paper) 0 50%) 0 0 / 16px 16px; }
    #error:not([hidden]) + #stage #picture { opacity: .4; }
    #controls { display: flex; gap: 8px; align-items: center; }
    button, select { font: inherit; color: inherit; padding: 6px 12px; background: var(--panel); cursor: pointer;
      border: 1px solid var(--rule); border-radius: 6px; }
    #play { width: 68px; }
    #track { flex: 1; margin: 0 6px; }
    #scrubber { display: block; width: 100%; margin: 6px 0 0; accent-color: var(--accent); }
    #marks { position: relative; height: 6px; margin: 0 8px; }
    #marks i { position: absolute; width: 2px; height: 6px; margin-left: -1px; background: var(--faint); }
    #clock { white-space: pre; }
    aside { overflow-y: auto; padding: 16px 12px; border-left: 1px solid var(--rule); }
    h2 { padding: 0 8px 8px; }
    ol { margin: 0; padding: 0; list-style: none; }
    li button { display: flex; gap: 10px; width: 100%; padding: 5px 8px; border: 0; background: none; font-size: 13px;
      text-align: left; overflow-wrap: anywhere; }
    li span { display: -webkit-box; -webkit-box-orient: vertical; -webkit-line-clamp: 2; overflow: hidden; }
    li button:focus span { display: block; }
    li button:hover, li.now button { background: var(--panel); }
    li.now time { color: var(--accent); }
    li.later { opacity: .6; }
    li[data-kind=warning] { color: var(--alarm); }
    """
}
