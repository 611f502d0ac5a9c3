import FlipbookViews

// UIKit's bars, alerts and controls take strings and images, so these read them out of a view's value.

/// The view, and what its modifiers and lists hold, from the outside in.
@MainActor private func unwrapped(_ view: any View) -> [any View] {
  if let modified = view as? any ModifiedView { return [view] + unwrapped(modified.modifiedContent) }
  return [view] + ((view as? any ViewList)?.listedViews.flatMap(unwrapped) ?? [])
}

@MainActor private func modifiers(of view: any View) -> [Any] {
  unwrapped(view).compactMap { ($0 as? any ModifiedView)?.anyModifier }
}

@MainActor func givenTag(of view: any View) -> AnyHashable? {
  modifiers(of: view).lazy.compactMap { ($0 as? TraitWriter<AnyHashable?>)?.value }.first
}

@MainActor func givenID(of view: any View) -> AnyHashable? {
  modifiers(of: view).lazy.compactMap { ($0 as? any Naming)?.name }.first
}

@MainActor func isSpacer(_ view: any View) -> Bool { unwrapped(view).last is Spacer }

@MainActor private protocol Naming {
  var name: AnyHashable { get }
}

extension Identity: Naming {
  fileprivate var name: AnyHashable { id }
}

/// A view whose parts may be a title and an image.
@MainActor private protocol Composed {
  var parts: [any View] { get }
}

extension Label: Composed {
  fileprivate var parts: [any View] { [title, icon] }
}

extension VStack: Composed {
  fileprivate var parts: [any View] { [container.content.view] }
}

extension HStack: Composed {
  fileprivate var parts: [any View] { [container.content.view] }
}

/// The first text and the first image of a view.
@MainActor struct Caption {
  private(set) var title: String?
  private(set) var image: UIImage?

  init(of view: any View, in given: ViewContext, fillsSymbols: Bool = false) {
    var context = given
    if fillsSymbols { context.environment.text.symbolVariants = .fill }
    read(view, in: context)
  }

  private mutating func read(_ view: any View, in context: ViewContext) {
    for inner in unwrapped(view) {
      title = title ?? (inner as? Text)?.string(in: context.environment)
      image = image ?? (inner as? Image)?.uiImage(in: context)
      for part in (inner as? any Composed)?.parts ?? [] { read(part, in: context) }
    }
  }
}

extension Text {
  func string(in environment: EnvironmentValues) -> String {
    runs(inheriting: TextStyle(), locale: environment.locale).map(\.text).joined()
  }
}

@MainActor private protocol AnyButton {
  var role: ButtonRole? { get }
  var action: @MainActor () -> Void { get }
  var anyLabel: any View { get }
}

extension Button: AnyButton {
  fileprivate var anyLabel: any View { label }
}

/// A button, for UIKit to show.
@MainActor struct Command {
  let caption: Caption
  let role: ButtonRole?
  let tint: UIColor?
  let isEnabled: Bool
  let action: @MainActor () -> Void

  /// Warns of each view that is not a button.
  static func all(in view: some View, of holder: String, context: ViewContext) -> [Command] {
    members(of: view).compactMap { member in
      guard let button = unwrapped(member).lazy.compactMap({ $0 as? any AnyButton }).first else {
        context.warn("\(holder) shows only buttons that are written in it, and leaves another view out")
        return nil
      }
      var environment = EnvironmentValues()
      for case let modifier as EnvironmentChange in modifiers(of: member) { modifier.change(&environment) }
      return Command(
        caption: Caption(of: button.anyLabel, in: context), role: button.role, tint: environment.givenTint,
        isEnabled: environment.isEnabled, action: button.action)
    }
  }
}
