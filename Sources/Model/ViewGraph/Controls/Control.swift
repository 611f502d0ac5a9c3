import FlipbookViews
import Foundation

/// One of UIKit's controls, as a view.
struct Control<Widget: UIView>: UIViewRepresentable {
  final class Coordinator {
    var onChange: (Widget) -> Void = { _ in }
    var onPress: (Bool) -> Void = { _ in }
  }

  private let make: () -> Widget
  private let update: (Widget, Context) -> Void
  private let onChange: (Widget) -> Void
  /// Told when a finger comes down on it, and when that goes.
  var onPress: (Bool) -> Void = { _ in }
  /// Whether it takes the width that it is offered.
  var stretches = false

  init(
    _ make: @escaping () -> Widget, update: @escaping (Widget, Context) -> Void,
    onChange: @escaping (Widget) -> Void = { _ in }
  ) {
    self.make = make
    self.update = update
    self.onChange = onChange
  }

  func stretching(onPress: @escaping (Bool) -> Void = { _ in }) -> Self {
    var copy = self
    copy.stretches = true
    copy.onPress = onPress
    return copy
  }

  func makeCoordinator() -> Coordinator { Coordinator() }

  func makeUIView(context: Context) -> Widget {
    let widget = make()
    let coordinator = context.coordinator
    let control = widget as? UIControl
    control?.addAction(
      UIAction { [weak widget] _ in widget.map(coordinator.onChange) }, for: [.valueChanged, .editingChanged])
    control?.addAction(UIAction { _ in coordinator.onPress(true) }, for: .touchDown)
    control?.addAction(
      UIAction { _ in coordinator.onPress(false) }, for: [.touchUpInside, .touchUpOutside, .touchCancel])
    return widget
  }

  func updateUIView(_ widget: Widget, context: Context) {
    context.coordinator.onChange = onChange
    context.coordinator.onPress = onPress
    (widget as? UIControl)?.isEnabled = context.environment.isEnabled
    widget.tintColor = context.environment.uiTint
    update(widget, context)
  }

  func sizeThatFits(_ proposal: ProposedViewSize, uiView: Widget, context: Context) -> CGSize? {
    let own = uiView.intrinsicContentSize
    return CGSize(
      width: (stretches ? proposal.width : nil) ?? (own.width >= 0 ? own.width : 100), height: max(own.height, 0))
  }
}

private struct HiddenLabelsKey: EnvironmentKey {
  static let defaultValue = false
}

extension EnvironmentValues {
  var hidesLabels: Bool { self[HiddenLabelsKey.self] }
}

extension View {
  /// Hides the labels of controls.
  public func labelsHidden() -> some View { changingEnvironment { $0[HiddenLabelsKey.self] = true } }
}

/// A label, and a value or a control at the other end of its row.
public struct LabeledContent<Label: View, Content: View>: View {
  private let label: Label
  private let content: Content
  /// A control takes no room above and below in a list, whose rows would grow with it.
  var isControl = false
  @Environment(\.hidesLabels) private var hidesLabels
  @Environment(\.isInListRow) private var isInListRow

  /// Makes a row of two views.
  public init(@ViewBuilder content: () -> Content, @ViewBuilder label: () -> Label) {
    self.content = content()
    self.label = label()
  }

  init(_ label: Label, control: Content) {
    self.label = label
    content = control
    isControl = true
  }

  /// The row.
  public var body: some View {
    HStack {
      if !hidesLabels {
        VStack(alignment: .leading) { label }
        Spacer(minLength: 8)
      }
      if isControl { content.padding(.vertical, isInListRow ? -5 : 0) } else { content.foregroundStyle(.secondary) }
    }
  }
}

extension LabeledContent where Label == Text {
  /// Makes a row with a title.
  public init(_ titleKey: LocalizedStringKey, @ViewBuilder content: () -> Content) {
    self.init(content: content) { Text(titleKey) }
  }

  /// Makes a row with a title and a value.
  public init(_ titleKey: LocalizedStringKey, value: some StringProtocol) where Content == Text {
    self.init(titleKey) { Text(value) }
  }

  /// Makes a row with a title and a value.
  @_disfavoredOverload public init(_ title: some StringProtocol, value: some StringProtocol) where Content == Text {
    self.init(content: { Text(value) }, label: { Text(title) })
  }
}
