extension FlipbookError {
  /// For API that passes on whatever its caller's closure throws, which here is always a `FlipbookError`.
  @MainActor static func catching<Result>(_ body: () throws -> Result) throws(FlipbookError) -> Result {
    do {
      return try body()
    } catch {
      throw error as? FlipbookError ?? .invalid("\(error)")
    }
  }
}
