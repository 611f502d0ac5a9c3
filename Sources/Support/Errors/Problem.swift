/// An error and its place, before the file's name is added.
package struct Problem: Error {
  package let line: Int
  package let column: Int
  package let error: FlipbookError
  /// Which of several files it is in, by its reader's numbering.
  package var source: Int32 = 0

  package init(line: Int, column: Int, error: FlipbookError) {
    self.line = line
    self.column = column
    self.error = error
  }

  package func located(in file: String) -> FlipbookError {
    error.at(SceneLocation(file: file, line: line, column: column))
  }
}
