import FlipbookRuntime
import FlipbookViews
import Foundation

extension UITableView: Selecting {
  var selectsAny: Bool {
    isEditing ? allowsSelectionDuringEditing || allowsMultipleSelectionDuringEditing : allowsSelection
  }
  var selectsSeveral: Bool { isEditing ? allowsMultipleSelectionDuringEditing : allowsMultipleSelection }

  func mayHighlight(_ path: IndexPath) -> Bool { delegate?.tableView(self, shouldHighlightRowAt: path) ?? true }

  func showHighlight(_ isOn: Bool, at path: IndexPath) {
    cellForRow(at: path)?.setHighlighted(isOn, animated: false)
    if isOn {
      delegate?.tableView(self, didHighlightRowAt: path)
    } else {
      delegate?.tableView(self, didUnhighlightRowAt: path)
    }
  }

  func target(ofTapAt path: IndexPath, selects: Bool) -> IndexPath? {
    guard let delegate else { return path }
    return selects ? delegate.tableView(self, willSelectRowAt: path) : delegate.tableView(self, willDeselectRowAt: path)
  }

  func showSelection(_ isOn: Bool, at path: IndexPath, animated: Bool) {
    cellForRow(at: path)?.setSelected(isOn, animated: animated)
  }

  func announceTap(at path: IndexPath, selects: Bool) {
    if selects {
      delegate?.tableView(self, didSelectRowAt: path)
    } else {
      delegate?.tableView(self, didDeselectRowAt: path)
    }
  }
}

extension UITableView {
  private func canEdit(_ path: IndexPath) -> Bool { dataSource?.tableView(self, canEditRowAt: path) ?? false }
  private func editingStyle(at path: IndexPath) -> UITableViewCell.EditingStyle {
    delegate?.tableView(self, editingStyleForRowAt: path) ?? .delete
  }

  func showEditing(of cell: UITableViewCell, at path: IndexPath, animated: Bool) {
    let edits = isEditing && canEdit(path)
    if edits {
      cell.editingStyle = editingStyle(at: path)
      cell.showsReorderControl = dataSource?.tableView(self, canMoveRowAt: path) ?? false
    }
    if cell.isEditing != edits { cell.setEditing(edits, animated: animated) }
  }

  func tapDetail(of cell: UITableViewCell) {
    indexPath(for: cell).map { delegate?.tableView(self, accessoryButtonTappedForRowWith: $0) }
  }

  func tapEditingSign(of cell: UITableViewCell) {
    guard let path = indexPath(for: cell) else { return }
    if cell.editingStyle == .delete {
      swipes.reveal(path)
    } else {
      dataSource?.tableView(self, commit: .insert, forRowAt: path)
    }
  }

  func swipeActions(at path: IndexPath, isLeading: Bool) -> UISwipeActionsConfiguration? {
    guard canEdit(path) else { return nil }
    if isLeading { return isEditing ? nil : delegate?.tableView(self, leadingSwipeActionsConfigurationForRowAt: path) }
    if let own = delegate?.tableView(self, trailingSwipeActionsConfigurationForRowAt: path) { return own }
    guard editingStyle(at: path) == .delete, isEditing || implements(dataSource, "tableView(_:commit:forRowAt:)") else {
      return nil
    }
    let title = delegate?.tableView(self, titleForDeleteConfirmationButtonForRowAt: path) ?? "Delete"
    let delete = UIContextualAction(style: .destructive, title: title) { [weak self] _, cell, done in
      if let self, let path = tiler.key(of: cell)?.path { dataSource?.tableView(self, commit: .delete, forRowAt: path) }
      done(true)
    }
    return UISwipeActionsConfiguration(actions: [delete])
  }
}
