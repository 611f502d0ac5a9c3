import FlipbookPreviews

/// A device, by the name that Xcode has for it.
public struct PreviewDevice: RawRepresentable, ExpressibleByStringLiteral, Sendable {
  /// Such as `iPhone 15 Pro`.
  public let rawValue: String

  /// Makes one from its name.
  public init(rawValue: String) { self.rawValue = rawValue }

  /// Makes one from its name.
  public init(stringLiteral name: String) { rawValue = name }
}

/// Which way up a device is held.
public enum InterfaceOrientation: CaseIterable, Sendable {
  case portrait, portraitUpsideDown, landscapeLeft, landscapeRight
}

extension View {
  /// In a `PreviewProvider`, names the preview.
  public func previewDisplayName(_ name: String?) -> some View { previewing(PreviewSettings(name: name)) }

  /// In a `PreviewProvider`, says how large the canvas is.
  public func previewLayout(_ layout: PreviewLayout) -> some View { previewing(PreviewSettings(layout: layout)) }

  /// In a `PreviewProvider`, gives the canvas the size of a device's screen.
  public func previewDevice(_ device: PreviewDevice?) -> some View {
    previewing(PreviewSettings(device: device?.rawValue))
  }

  /// In a `PreviewProvider`, turns the device.
  public func previewInterfaceOrientation(_ orientation: InterfaceOrientation) -> some View {
    previewing(PreviewSettings(isLandscape: orientation == .landscapeLeft || orientation == .landscapeRight))
  }

  private func previewing(_ settings: PreviewSettings) -> some View { marked(PreviewMark(settings)) }

  fileprivate func marked(_ mark: PreviewMark) -> some View { PreviewSetting(content: self, mark: mark) }
}

/// What the modifiers round `view` say of its preview. The innermost counts.
@MainActor func readPreviewSettings(of view: any View) -> PreviewSettings {
  if let list = view as? any ViewList, list.listedViews.count == 1 {
    return readPreviewSettings(of: list.listedViews[0])
  }
  guard let modified = view as? any ModifiedView else { return PreviewSettings() }
  let inner = readPreviewSettings(of: modified.modifiedContent)
  guard let mark = (view as? any PreviewMarked)?.mark else { return inner }
  mark.isRead = true
  return inner.completed(by: mark.settings)
}

@MainActor private final class PreviewMark {
  let settings: PreviewSettings
  var isRead = false

  init(_ settings: PreviewSettings) { self.settings = settings }
}

@MainActor private protocol PreviewMarked {
  var mark: PreviewMark { get }
}

private struct PreviewSetting<Content: View>: View, PrimitiveView, ModifiedView, PreviewMarked {
  typealias Body = Never

  let content: Content
  let mark: PreviewMark

  var modifiedContent: any View { content }

  var anyModifier: Any { self }

  func applied(to content: some View) -> any View { content.marked(mark) }

  func update(_ node: ViewNode) {
    if !mark.isRead {
      node.context.warn(
        "a preview's modifier has no effect; put it last in a PreviewProvider, or give #Preview a trait")
    }
    node.show(content)
  }
}
