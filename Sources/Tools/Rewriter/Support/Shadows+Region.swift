// What follows from the stage's locale and time zone.
extension Shadow {
  static let region = settings + days + formatting

  private static let settings = [
    Shadow("Locale", "public static var current: Locale { StageRegion.locale }"),
    Shadow("Locale", "public static var autoupdatingCurrent: Locale { StageRegion.locale }"),
    Shadow("Locale", "public static var preferredLanguages: [String] { [StageRegion.locale.identifier(.bcp47)] }"),
    Shadow("TimeZone", "public static var current: TimeZone { StageRegion.timeZone }"),
    Shadow("TimeZone", "public static var autoupdatingCurrent: TimeZone { StageRegion.timeZone }"),
    Shadow("Calendar", "public static var current: Calendar { StageRegion.calendar }"),
    Shadow("Calendar", "public static var autoupdatingCurrent: Calendar { StageRegion.calendar }"),
    Shadow("Calendar", "public init(identifier: __shared Identifier) { self = StageRegion.calendar(identifier) }"),
  ]

  private static let days = [("Yesterday", -1), ("Today", 0), ("Tomorrow", 1)].map { day, offset in
    Shadow(
      "Calendar",
      "public func isDateIn\(day)(_ date: Date) -> Bool { StageRegion.isDate(date, inDay: \(offset), of: self) }")
  }

  private static let formatting =
    ["Date", "BinaryInteger", "BinaryFloatingPoint"].map { owner in
      let input = owner == "Date" ? owner : "Self"
      return Shadow(
        owner,
        "public func formatted<S: Foundation.FormatStyle>(_ format: S) -> S.FormatOutput where S.FormatInput == \(input) { StageRegion.format(self, as: format) }"
      )
    }
    + ["BinaryInteger", "BinaryFloatingPoint"].map { (owner: String) in
      Shadow(
        owner,
        "public func formatted<S: Foundation.FormatStyle>(_ format: S) -> S.FormatOutput where S.FormatInput: \(owner) { StageRegion.format(S.FormatInput(self), as: format) }"
      )
    } + [
      Shadow(
        "BinaryInteger",
        "public func formatted() -> String { StageRegion.format(self, as: IntegerFormatStyle<Self>()) }"),
      Shadow(
        "BinaryFloatingPoint",
        "public func formatted() -> String { StageRegion.format(self, as: FloatingPointFormatStyle<Self>()) }"),
      Shadow(
        "Date",
        "public func formatted() -> String { StageRegion.format(self, as: Date.FormatStyle(date: .numeric, time: .shortened)) }"
      ),
      Shadow(
        "Date",
        "public func formatted(date: Date.FormatStyle.DateStyle, time: Date.FormatStyle.TimeStyle) -> String { StageRegion.format(self, as: Date.FormatStyle(date: date, time: time)) }"
      ),
      Shadow(
        "DateFormatter",
        """
        public class func localizedString(from date: Date, dateStyle: Style, timeStyle: Style) -> String { \
        let formatter = StageRegion.adopt(DateFormatter()); formatter.dateStyle = dateStyle; formatter.timeStyle = timeStyle; \
        return formatter.string(from: date) }
        """),
      Shadow(
        "NumberFormatter",
        """
        public class func localizedString(from number: NSNumber, number style: Style) -> String { \
        let formatter = StageRegion.adopt(NumberFormatter()); formatter.numberStyle = style; \
        return formatter.string(from: number) ?? "" }
        """),
    ]

  static let strings = [
    Shadow(
      nil,
      """
      public func NSLocalizedString(_ key: String, tableName: String? = nil, bundle: Bundle = Bundle.main, value: String = "", \
      comment: String) -> String { StageStrings.text(forKey: key, value: value, table: tableName, bundle: bundle) }
      """),
    Shadow(
      "Bundle",
      "public func localizedString(forKey key: String, value: String?, table: String?) -> String { StageStrings.text(forKey: key, value: value, table: table, bundle: self) }"
    ),
    Shadow(
      "String",
      "public static func localizedStringWithFormat(_ format: String, _ arguments: any CVarArg...) -> String { StageStrings.format(format, locale: StageRegion.locale, arguments) }"
    ),
    Shadow(
      "NSString",
      "public static func localizedStringWithFormat(_ format: NSString, _ arguments: any CVarArg...) -> NSString { NSString(string: StageStrings.format(format as String, locale: StageRegion.locale, arguments)) }"
    ),
    Shadow("Bundle", "public var preferredLocalizations: [String] { [StageStrings.language(of: self)] }"),
    formatInitializer("_ arguments: any CVarArg...", locale: "nil"),
    formatInitializer("arguments: __shared [any CVarArg]", locale: "nil"),
    formatInitializer("locale: __shared Locale?, _ arguments: any CVarArg...", locale: "locale"),
    formatInitializer("locale: __shared Locale?, arguments: __shared [any CVarArg]", locale: "locale"),
  ]

  private static func formatInitializer(_ parameters: String, locale: String) -> Shadow {
    Shadow(
      "String",
      "public init(format: __shared String, \(parameters)) { self = StageStrings.format(format, locale: \(locale), arguments) }"
    )
  }
}
