import FlipbookAnimation

/// Which text field has the focus. A tap on a field sets it, and so can the app.
@propertyWrapper public struct FocusState<Value: Hashable>: DynamicProperty {
  /// A way to read and change a focus state that is kept elsewhere.
  @propertyWrapper public struct Binding {
    fileprivate let value: FlipbookViewGraph.Binding<Value>

    /// The value.
    public var wrappedValue: Value {
      get { value.wrappedValue }
      nonmutating set { value.wrappedValue = newValue }
    }

    /// The binding itself.
    public var projectedValue: Self { self }
  }

  private let state: State<Value>

  /// Makes state that is false at first.
  public init() where Value == Bool { state = State(wrappedValue: false) }

  /// Makes state that is `nil` at first.
  public init<Field: Hashable>() where Value == Field? { state = State(wrappedValue: nil) }

  /// The value.
  public var wrappedValue: Value {
    get { state.wrappedValue }
    nonmutating set { state.wrappedValue = newValue }
  }

  /// A binding, for `focused`.
  public var projectedValue: Binding { Binding(value: state.projectedValue) }
}

/// How the focus is taken from the field that has it.
private struct StageFocus: StageState {
  var holder: (node: Int, release: () -> Void)?
}

private struct FocusRequestKey: EnvironmentKey {
  static var defaultValue: (() -> Void)? { nil }
}

extension EnvironmentValues {
  /// What a tap on a text field runs.
  var focusRequest: (() -> Void)? { self[FocusRequestKey.self] }
}

private struct Focus<Value: Hashable>: NodeModifier {
  let state: Binding<Value>
  let own: Value
  let none: Value

  func update(_ node: ViewNode, content: some View) {
    node.show(content.changingEnvironment { $0[FocusRequestKey.self] = { state.wrappedValue = own } })
    guard node.tracking({ state.wrappedValue == own }), node.environment.isOnScreen else { return }
    let timeline = node.graph.timeline
    let old = timeline[StageFocus.self].holder
    timeline[StageFocus.self].holder = (node.number, { if state.wrappedValue == own { state.wrappedValue = none } })
    if let old, old.node != node.number { node.graph.afterUpdate(old.release) }
  }
}

extension View {
  /// Binds whether the text field in the view has the focus.
  public func focused(_ condition: FocusState<Bool>.Binding) -> some View {
    applying(Focus(state: condition.value, own: true, none: false))
  }

  /// Binds the focus of the text field in the view to one value of a state.
  public func focused<Value>(_ binding: FocusState<Value?>.Binding, equals value: Value) -> some View {
    applying(Focus(state: binding.value, own: value, none: nil))
  }
}
