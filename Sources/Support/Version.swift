/// The version of the library and of the command.
public let flipbookVersion = "0.2.0"
