import FlipbookSupport

extension Command {
  static let upgrading = Command(
    name: "upgrading", usage: "", operandCount: 0...0,
    summary: "Print what each version changed, and how to upgrade to it"
  ) { _, console throws(FlipbookError) in
    try console.print(String(decoding: PackageResources.CHANGELOG_md.dropLast(), as: UTF8.self))
    return .done
  }
}
