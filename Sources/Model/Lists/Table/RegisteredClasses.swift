import FlipbookViews
import Foundation

// As in `Constructible`, each of these is another name for an initialiser that calls the class's own. It is in a file
// of its own, where the compiler cannot see that.

extension UITableViewCell {
  @_silgen_name("flipbook_cell_make") static func make(identifier: __owned String?) -> UITableViewCell
}

extension UITableViewHeaderFooterView {
  @_silgen_name("flipbook_header_make") static func make(identifier: __owned String?) -> UITableViewHeaderFooterView
}
