import FlipbookViews
import FlipbookWidgets
import Foundation

/// A control for a number in a range.
public struct Slider<Label: View, ValueLabel: View>: View {
  private let value: Binding<Double>
  private let bounds: ClosedRange<Double>
  private let step: Double?
  private let ends: (least: ValueLabel, most: ValueLabel)
  private let onEditingChanged: (Bool) -> Void
  @Environment(\.isInListRow) private var isInListRow

  /// Makes a slider with a view at each end. As on iOS, the label does not show.
  public init<Value: BinaryFloatingPoint>(
    value: Binding<Value>, in bounds: ClosedRange<Value> = 0...1, step: Value? = nil, @ViewBuilder label: () -> Label,
    @ViewBuilder minimumValueLabel: () -> ValueLabel, @ViewBuilder maximumValueLabel: () -> ValueLabel,
    onEditingChanged: @escaping (Bool) -> Void = { _ in }
  ) {
    self.value = Binding(get: { Double(value.wrappedValue) }, set: { value.wrappedValue = Value($0) })
    self.bounds = Double(bounds.lowerBound)...Double(bounds.upperBound)
    self.step = step.map { Double($0) }
    ends = (minimumValueLabel(), maximumValueLabel())
    self.onEditingChanged = onEditingChanged
  }

  /// The slider between its labels.
  public var body: some View {
    let span = bounds.upperBound - bounds.lowerBound
    let show = { (slider: UISlider, isAnimated: Bool) in
      let share = Float((value.wrappedValue - bounds.lowerBound) / span)
      slider.setValue(share.isFinite ? share : 0, animated: isAnimated)
    }
    let control = Control(UISlider.init) { slider, context in
      show(slider, context.transaction.animation != nil && !slider.isTracking)
    } onChange: { slider in
      var distance = Double(slider.value) * span
      if let step, step > 0 { distance = (distance / step).rounded() * step }
      value.wrappedValue = min(bounds.lowerBound + distance, bounds.upperBound)
      show(slider, false)
    }
    HStack {
      ends.least
      control.stretching(onPress: onEditingChanged)
      ends.most
    }
    .padding(.vertical, isInListRow ? -5 : 0)
  }
}

extension Slider where ValueLabel == EmptyView {
  /// Makes a slider. As on iOS, the label does not show.
  @_disfavoredOverload public init<Value: BinaryFloatingPoint>(
    value: Binding<Value>, in bounds: ClosedRange<Value> = 0...1, step: Value? = nil, @ViewBuilder label: () -> Label,
    onEditingChanged: @escaping (Bool) -> Void = { _ in }
  ) {
    self.init(
      value: value, in: bounds, step: step, label: label, minimumValueLabel: {}, maximumValueLabel: {},
      onEditingChanged: onEditingChanged)
  }

  /// Makes a slider.
  public init<Value: BinaryFloatingPoint>(
    value: Binding<Value>, in bounds: ClosedRange<Value> = 0...1, step: Value? = nil,
    onEditingChanged: @escaping (Bool) -> Void = { _ in }
  ) where Label == EmptyView {
    self.init(value: value, in: bounds, step: step, label: {}, onEditingChanged: onEditingChanged)
  }
}
