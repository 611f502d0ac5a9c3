/// What a transition looks like.
public struct CATransitionType: NamedOption {
  /// The constant's name.
  public let rawValue: String
  /// Makes the constant with this name.
  public init(rawValue: String) { self.rawValue = rawValue }

  /// A crossfade; both pictures slide; the new one slides over the old; or the old one slides off the new.
  public static let fade = named("fade"), push = named("push"), moveIn = named("moveIn"), reveal = named("reveal")

  /// The layer turns over like a card, with the new picture on its back. Apple has this only for views.
  public static let flip = named("flip")

  package static let all = [fade, push, moveIn, reveal, flip]
}

/// Which way a transition slides.
public struct CATransitionSubtype: NamedOption {
  /// The constant's name.
  public let rawValue: String
  /// Makes the constant with this name.
  public init(rawValue: String) { self.rawValue = rawValue }

  /// From the side that is named.
  public static let fromLeft = named("fromLeft"), fromRight = named("fromRight")
  /// As on iOS, the top is the greatest y: `fromTop` moves up the screen, and `fromBottom` down.
  public static let fromTop = named("fromTop"), fromBottom = named("fromBottom")

  package static let all = [fromLeft, fromRight, fromTop, fromBottom]
}

/// The key that every transition is stored under.
public let kCATransition = "transition"

/// Goes from a layer and its sublayers as they were last committed to how they are now.
open class CATransition: CAAnimation {
  /// Makes a fade.
  public override init() {
    super.init()
    settings.transition = TransitionSettings()
  }

  private var look: TransitionSettings {
    get { settings.transition ?? TransitionSettings() }
    set { settings.transition = newValue }
  }

  /// What the transition looks like.
  public var type: CATransitionType {
    get { look.type }
    set { look.type = newValue }
  }

  /// Which way it slides. With `nil`, from the left.
  public var subtype: CATransitionSubtype? {
    get { look.subtype }
    set { look.subtype = newValue }
  }

  /// How far along the whole transition this one starts.
  public var startProgress: Float {
    get { Float(look.startProgress) }
    set { look.startProgress = newValue.decimal }
  }

  /// How far along the whole transition this one ends.
  public var endProgress: Float {
    get { Float(look.endProgress) }
    set { look.endProgress = newValue.decimal }
  }

  override func makeBlank() -> CAAnimation { CATransition() }

  override func motion(for layer: CALayer, duration: Double, depth: Int) throws(FlipbookError) -> Effect.Motion {
    guard CATransitionType.all.contains(type) else {
      throw .invalid("there is no transition of type '\(type.rawValue)'")
    }
    if let subtype, !CATransitionSubtype.all.contains(subtype) {
      throw .invalid("there is no subtype '\(subtype.rawValue)'")
    }
    return .transition(look)
  }
}
