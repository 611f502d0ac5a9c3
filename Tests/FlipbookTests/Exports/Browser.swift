/// Headless Chromium with one page open, driven by the DevTools protocol over a pair of pipes.
final class Browser {
  private let process = Process()
  private let (commands, replies) = (Pipe(), Pipe())
  private let profile: Scratch
  private var unread = Data()
  private var lastID = 0
  private var session: String?

  init(opening address: String) throws {
    profile = try Scratch()
    // Containers cannot give Chromium its sandbox, and it opens only the test's own files.
    let flags = "--headless --no-sandbox --disable-gpu --disable-background-networking --remote-debugging-pipe"
    process.executableURL = URL(fileURLWithPath: "/bin/sh")
    process.arguments = ["-c", "exec chromium \(flags) --user-data-dir=\"$0\" 3<&0 4>&1 >/dev/null 2>&1", profile.path]
    (process.standardInput, process.standardOutput) = (commands, replies)
    try process.run()
    let target = try #require(call("Target.createTarget", ["url": "about:blank"])["targetId"] as? String)
    session = try call("Target.attachToTarget", ["targetId": target, "flatten": true])["sessionId"] as? String
    try call("Page.navigate", ["url": address])
  }

  deinit {
    session = nil
    if (try? call("Browser.close", [:])) == nil, process.isRunning { process.terminate() }
  }

  /// The value of JavaScript, as a string.
  @discardableResult func evaluate(_ script: String) throws -> String {
    let reply = try call("Runtime.evaluate", ["expression": "String(\(script))"])
    return (reply["result"] as? [String: Any])?["value"] as? String ?? "\(reply)"
  }

  /// Whether JavaScript comes true. The patience is only there so that a failure ends.
  func eventually(_ condition: String) throws -> Bool {
    for _ in 0..<1200 {
      if try evaluate(condition) == "true" { return true }
      Thread.sleep(forTimeInterval: 0.05)
    }
    return false
  }

  @discardableResult private func call(_ method: String, _ parameters: [String: Any]) throws -> [String: Any] {
    lastID += 1
    var message: [String: Any] = ["id": lastID, "method": method, "params": parameters]
    message["sessionId"] = session
    try commands.fileHandleForWriting.write(contentsOf: JSONSerialization.data(withJSONObject: message) + [0])
    while true {
      guard let end = unread.firstIndex(of: 0) else {
        let more = replies.fileHandleForReading.availableData
        guard !more.isEmpty else { throw FlipbookError.system(action: "drive Chromium", reason: "it has gone") }
        unread += more
        continue
      }
      let reply = try JSONSerialization.jsonObject(with: Data(unread[..<end])) as? [String: Any]
      unread = Data(unread[(end + 1)...])
      if reply?["id"] as? Int == lastID { return reply?["result"] as? [String: Any] ?? [:] }
    }
  }
}
