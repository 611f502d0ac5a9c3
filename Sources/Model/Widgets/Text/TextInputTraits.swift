import FlipbookViews
import Foundation

/// Inert: which keyboard would show.
public enum UIKeyboardType: Int, Sendable {
  case `default`, asciiCapable, numbersAndPunctuation
  // swift-format-ignore: AlwaysUseLowerCamelCase
  case URL
  case numberPad, phonePad, namePhonePad, emailAddress, decimalPad, twitter, webSearch, asciiCapableNumberPad
}

/// Inert: how the keyboard would look.
public enum UIKeyboardAppearance: Int, Sendable { case `default`, dark, light }
/// Inert: what the return key would say.
public enum UIReturnKeyType: Int, Sendable {
  case `default`, go, google, join, next, route, search, send, yahoo, done, emergencyCall, `continue`
}
/// Inert: what would get capitals.
public enum UITextAutocapitalizationType: Int, Sendable { case none, words, sentences, allCharacters }
/// Inert: whether an aid to typing would be on.
public enum UITextAutocorrectionType: Int, Sendable { case `default`, no, yes }
/// Inert: whether an aid to typing would be on.
public typealias UITextSpellCheckingType = UITextAutocorrectionType

/// Inert: what a field would be filled with.
public enum UITextContentType: Sendable {
  case name, givenName, familyName, nickname, username, password, newPassword, oneTimeCode, emailAddress,
    telephoneNumber
  case fullStreetAddress, postalCode, creditCardNumber
  // swift-format-ignore: AlwaysUseLowerCamelCase
  case URL
}

/// Holds the settings for a keyboard.
@_documentation(visibility: internal) public struct KeyboardSettings {
  var type = UIKeyboardType.default, appearance = UIKeyboardAppearance.default, returnKey = UIReturnKeyType.default
  var capitals = UITextAutocapitalizationType.sentences, content: UITextContentType?, enablesReturnKey = false
  /// Correction, spelling, quotes, dashes and spaces.
  var aids = [UITextAutocorrectionType](repeating: .default, count: 5)

  package init() {}
}

/// Inert: the settings for the keyboard, which a stage does not have.
@preconcurrency @MainActor public protocol UITextInputTraits: AnyObject {
  /// Where they are kept. Not in Apple's API.
  var keyboardSettings: KeyboardSettings { get set }
}

@_documentation(visibility: internal) extension UITextInputTraits {
  public var keyboardType: UIKeyboardType {
    get { keyboardSettings.type }
    set { keyboardSettings.type = newValue }
  }
  public var keyboardAppearance: UIKeyboardAppearance {
    get { keyboardSettings.appearance }
    set { keyboardSettings.appearance = newValue }
  }
  public var returnKeyType: UIReturnKeyType {
    get { keyboardSettings.returnKey }
    set { keyboardSettings.returnKey = newValue }
  }
  public var autocapitalizationType: UITextAutocapitalizationType {
    get { keyboardSettings.capitals }
    set { keyboardSettings.capitals = newValue }
  }
  public var textContentType: UITextContentType! {
    get { keyboardSettings.content }
    set { keyboardSettings.content = newValue }
  }
  public var enablesReturnKeyAutomatically: Bool {
    get { keyboardSettings.enablesReturnKey }
    set { keyboardSettings.enablesReturnKey = newValue }
  }
  public var autocorrectionType: UITextAutocorrectionType {
    get { keyboardSettings.aids[0] }
    set { keyboardSettings.aids[0] = newValue }
  }
  public var spellCheckingType: UITextAutocorrectionType {
    get { keyboardSettings.aids[1] }
    set { keyboardSettings.aids[1] = newValue }
  }
  public var smartQuotesType: UITextAutocorrectionType {
    get { keyboardSettings.aids[2] }
    set { keyboardSettings.aids[2] = newValue }
  }
  public var smartDashesType: UITextAutocorrectionType {
    get { keyboardSettings.aids[3] }
    set { keyboardSettings.aids[3] = newValue }
  }
  public var smartInsertDeleteType: UITextAutocorrectionType {
    get { keyboardSettings.aids[4] }
    set { keyboardSettings.aids[4] = newValue }
  }

  @available(*, unavailable, message: "Flipbook shows text, but has no text editing; set the text instead")
  public var selectedTextRange: Any? {
    get { nil }
    set {}
  }
  @available(*, unavailable, message: "Flipbook shows text, but has no text editing; set the text instead")
  public var markedTextRange: Any? { nil }
  @available(*, unavailable, message: "Flipbook shows text, but has no text editing; set the text instead")
  public func insertText(_ text: String) {}
  @available(*, unavailable, message: "Flipbook shows text, but has no text editing; set the text instead")
  public func deleteBackward() {}
  @available(*, unavailable, message: "Flipbook shows text, but has no text editing; set the text instead")
  public func selectAll(_ sender: Any?) {}
}
