import FlipbookViews
import FlipbookWidgets

/// A control that takes a value up and down in steps.
public struct Stepper<Label: View>: View {
  private let label: Label
  /// Each is `nil` while its button is off.
  private let steps: () -> (up: (() -> Void)?, down: (() -> Void)?)

  /// Makes a stepper that runs two actions.
  public init(@ViewBuilder label: () -> Label, onIncrement: (() -> Void)?, onDecrement: (() -> Void)?) {
    self.label = label()
    steps = { (onIncrement, onDecrement) }
  }

  /// Makes a stepper for a value, which stays in a range if one is given.
  public init<Value: Strideable>(
    value: Binding<Value>, in bounds: ClosedRange<Value>? = nil, step: Value.Stride = 1, @ViewBuilder label: () -> Label
  ) {
    self.label = label()
    func action(by distance: Value.Stride) -> (() -> Void)? {
      // An unsigned number cannot be taken past its bound even to compare it.
      if let bounds, distance > 0 ? value.wrappedValue >= bounds.upperBound : value.wrappedValue <= bounds.lowerBound {
        return nil
      }
      return {
        let moved = value.wrappedValue.advanced(by: distance)
        value.wrappedValue = bounds.map { min(max(moved, $0.lowerBound), $0.upperBound) } ?? moved
      }
    }
    steps = { (action(by: step), action(by: -step)) }
  }

  /// The label, and the two buttons.
  public var body: some View {
    // UIKit's stepper only tells which way a tap has gone.
    let control = Control(UIStepper.init) { stepper, _ in
      let (up, down) = steps()
      stepper.minimumValue = down == nil ? 0 : -1
      stepper.maximumValue = up == nil ? 0 : 1
      stepper.value = 0
    } onChange: { stepper in
      (stepper.value > 0 ? steps().up : steps().down)?()
      stepper.value = 0
    }
    LabeledContent(label, control: control)
  }
}

extension Stepper where Label == Text {
  /// Makes a stepper with a title.
  public init<Value: Strideable>(
    _ titleKey: LocalizedStringKey, value: Binding<Value>, in bounds: ClosedRange<Value>? = nil, step: Value.Stride = 1
  ) {
    self.init(value: value, in: bounds, step: step) { Text(titleKey) }
  }

  /// Makes a stepper with a title.
  @_disfavoredOverload public init<Value: Strideable>(
    _ title: some StringProtocol, value: Binding<Value>, in bounds: ClosedRange<Value>? = nil, step: Value.Stride = 1
  ) {
    self.init(value: value, in: bounds, step: step) { Text(title) }
  }

  /// Makes a stepper with a title that runs two actions.
  public init(_ titleKey: LocalizedStringKey, onIncrement: (() -> Void)?, onDecrement: (() -> Void)?) {
    self.init(label: { Text(titleKey) }, onIncrement: onIncrement, onDecrement: onDecrement)
  }
}
