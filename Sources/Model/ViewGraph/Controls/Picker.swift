import FlipbookViews
import FlipbookWidgets
import Foundation

/// A control that chooses one of its views, by their tags.
public struct Picker<Label: View, SelectionValue: Hashable, Content: View>: View {
  private let selection: Binding<SelectionValue>
  private let content: Content
  private let label: Label
  @Environment(\.isPickerSegmented) private var isSegmented
  @Environment(\.isInListRow) private var isInListRow

  /// Makes a picker.
  public init(selection: Binding<SelectionValue>, @ViewBuilder content: () -> Content, @ViewBuilder label: () -> Label)
  {
    self.init(selection: selection, label: label(), content: content)
  }

  /// Makes a picker, in the older spelling.
  public init(selection: Binding<SelectionValue>, label: Label, @ViewBuilder content: () -> Content) {
    self.selection = selection
    self.content = content()
    self.label = label
  }

  /// The segments, or the chosen view as the button of a menu.
  public var body: some View {
    RowReader(content) { outline in
      let rows = outline.rows
      let index = selection.index(among: rows)
      if isSegmented {
        Segments(views: rows.map(\.view), index: index).padding(.vertical, isInListRow ? -5 : 0)
      } else {
        let choice = HStack(spacing: 4) {
          if index.wrappedValue >= 0 { rows[index.wrappedValue].view }
          Image(systemName: "chevron.up.chevron.down").font(.footnote)
        }
        if isInListRow {
          LabeledContent {
            choice.modifier(ClosedMenu())
          } label: {
            label
          }
        } else {
          choice.foregroundStyle(.tint).padding(.horizontal, 12).padding(.vertical, 7).modifier(ClosedMenu())
        }
      }
    }
  }
}

extension Picker where Label == Text {
  /// Makes a picker with a title.
  public init(_ titleKey: LocalizedStringKey, selection: Binding<SelectionValue>, @ViewBuilder content: () -> Content) {
    self.init(selection: selection, label: Text(titleKey), content: content)
  }

  /// Makes a picker with a title.
  @_disfavoredOverload public init(
    _ title: some StringProtocol, selection: Binding<SelectionValue>, @ViewBuilder content: () -> Content
  ) {
    self.init(selection: selection, label: Text(title), content: content)
  }
}

private struct Segments: View, PrimitiveView {
  typealias Body = Never
  let views: [AnyView]
  let index: Binding<Int>

  func update(_ node: ViewNode) {
    let captions = node.tracking { views.map { Caption(of: $0, in: node.context) } }
    let control = Control(UISegmentedControl.init) { control, _ in
      if control.numberOfSegments != captions.count {
        control.removeAllSegments()
        for place in captions.indices { control.insertSegment(withTitle: nil, at: place, animated: false) }
      }
      for (place, caption) in captions.enumerated() {
        if caption.title == nil {
          control.setImage(caption.image, forSegmentAt: place)
        } else {
          control.setTitle(caption.title, forSegmentAt: place)
        }
      }
      if control.selectedSegmentIndex != index.wrappedValue { control.selectedSegmentIndex = index.wrappedValue }
    } onChange: { control in
      index.wrappedValue = control.selectedSegmentIndex
    }
    node.show(control.stretching())
  }
}

/// The look of pickers.
public protocol PickerStyle {}

/// The choices side by side.
public struct SegmentedPickerStyle: PickerStyle {
  /// Makes the style.
  public init() {}
}

/// The chosen view, as the button of a menu.
public struct MenuPickerStyle: PickerStyle {
  /// Makes the style.
  public init() {}
}

extension PickerStyle where Self == SegmentedPickerStyle {
  /// The choices side by side.
  public static var segmented: Self { Self() }
}

extension PickerStyle where Self == MenuPickerStyle {
  /// The chosen view, as the button of a menu.
  public static var menu: Self { Self() }
  /// The same as `menu`.
  public static var automatic: Self { Self() }
}

private struct SegmentedKey: EnvironmentKey {
  static let defaultValue = false
}

extension EnvironmentValues {
  fileprivate var isPickerSegmented: Bool { self[SegmentedKey.self] }
}

extension View {
  /// Sets the look of pickers.
  public func pickerStyle(_ style: some PickerStyle) -> some View {
    changingEnvironment { $0[SegmentedKey.self] = style is SegmentedPickerStyle }
  }
}
