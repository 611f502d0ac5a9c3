import FlipbookLists
import FlipbookScrolling
import FlipbookViews
import Foundation

/// Answers the table of a list.
@MainActor final class ListSource: UITableViewDataSource, UITableViewDelegate {
  private weak var list: ListElement?

  init(list: ListElement) { self.list = list }

  private var sections: [Outline.Section] { list?.outline.sections ?? [] }

  // MARK: Rows and sections

  func numberOfSections(in tableView: UITableView) -> Int { sections.count }

  func tableView(_ tableView: UITableView, numberOfRowsInSection section: Int) -> Int { sections[section].count }

  func tableView(_ tableView: UITableView, cellForRowAt indexPath: IndexPath) -> UITableViewCell {
    list?.makeCell(at: indexPath) ?? UITableViewCell()
  }

  /// A title tells the table to leave room. The view covers it.
  func tableView(_ tableView: UITableView, titleForHeaderInSection section: Int) -> String? {
    sections.dropFirst(section).first?.header.map { _ in " " }
  }

  func tableView(_ tableView: UITableView, titleForFooterInSection section: Int) -> String? {
    sections.dropFirst(section).first?.footer.map { _ in " " }
  }

  func tableView(_ tableView: UITableView, viewForHeaderInSection section: Int) -> UIView? {
    list?.makeBoundary(ofSection: section, isHeader: true)
  }

  func tableView(_ tableView: UITableView, viewForFooterInSection section: Int) -> UIView? {
    list?.makeBoundary(ofSection: section, isHeader: false)
  }

  func tableView(_ tableView: UITableView, willDisplay cell: UITableViewCell, forRowAt indexPath: IndexPath) {
    list?.placeSeparators()
    if let cell = cell as? RowCell { list?.showSelection(of: cell) }
  }

  func tableView(_ tableView: UITableView, didEndDisplaying cell: UITableViewCell, forRowAt indexPath: IndexPath) {
    list?.closeViews { $0 === cell || $0.superview == nil }
  }

  func scrollViewDidScroll(_ scrollView: UIScrollView) { list?.didScroll() }

  // MARK: Taps

  func tableView(_ tableView: UITableView, shouldHighlightRowAt indexPath: IndexPath) -> Bool {
    guard let list, list.context.environment.isEnabled else { return false }
    if let selection = list.view.selection, tableView.isEditing == selection.isMultiple { return true }
    return !tableView.isEditing && list.settings(at: indexPath).tap != nil
  }

  func tableView(_ tableView: UITableView, didSelectRowAt indexPath: IndexPath) {
    guard let list, let row = list.row(at: indexPath) else { return }
    if let selection = list.view.selection, tableView.isEditing == selection.isMultiple {
      selection.tags.wrappedValue = (selection.isMultiple ? selection.tags.wrappedValue : []).union([row.tag])
    } else {
      tableView.deselectRow(at: indexPath, animated: true)
    }
    if !tableView.isEditing { list.settings(at: indexPath).tap?() }
  }

  func tableView(_ tableView: UITableView, didDeselectRowAt indexPath: IndexPath) {
    guard tableView.isEditing, let tag = list?.row(at: indexPath)?.tag else { return }
    list?.view.selection?.tags.wrappedValue.remove(tag)
  }

  // MARK: Editing

  private func canDelete(_ path: IndexPath) -> Bool {
    list?.row(at: path)?.run.edits.delete != nil && list?.settings(at: path).canBeDeleted == true
  }

  func tableView(_ tableView: UITableView, canEditRowAt indexPath: IndexPath) -> Bool {
    !tableView.isEditing || tableView.allowsMultipleSelectionDuringEditing || canDelete(indexPath)
      || self.tableView(tableView, canMoveRowAt: indexPath)
  }

  func tableView(_ tableView: UITableView, editingStyleForRowAt indexPath: IndexPath) -> UITableViewCell.EditingStyle {
    canDelete(indexPath) ? .delete : .none
  }

  func tableView(_ tableView: UITableView, canMoveRowAt indexPath: IndexPath) -> Bool {
    list?.row(at: indexPath)?.run.edits.move != nil && list?.settings(at: indexPath).canBeMoved == true
  }

  func tableView(
    _ tableView: UITableView, targetIndexPathForMoveFromRowAt sourceIndexPath: IndexPath,
    toProposedIndexPath proposed: IndexPath
  ) -> IndexPath {
    let owners = [sourceIndexPath, proposed].map { list?.row(at: $0)?.run.edits.owner }
    return owners[0] == owners[1] && proposed.section == sourceIndexPath.section ? proposed : sourceIndexPath
  }

  func tableView(_ tableView: UITableView, moveRowAt sourceIndexPath: IndexPath, to destinationIndexPath: IndexPath) {
    list?.move(from: sourceIndexPath, to: destinationIndexPath)
  }

  func tableView(_ tableView: UITableView, leadingSwipeActionsConfigurationForRowAt indexPath: IndexPath)
    -> UISwipeActionsConfiguration?
  {
    list?.settings(at: indexPath).swipes[.leading].map(configuration)
  }

  func tableView(_ tableView: UITableView, trailingSwipeActionsConfigurationForRowAt indexPath: IndexPath)
    -> UISwipeActionsConfiguration?
  {
    if let own = list?.settings(at: indexPath).swipes[.trailing] { return configuration(of: own) }
    guard canDelete(indexPath), let row = list?.row(at: indexPath) else { return nil }
    let delete = UIContextualAction(style: .destructive, title: "Delete") { _, _, done in
      withAnimation { row.run.edits.delete?([row.offset]) }
      done(true)
    }
    return UISwipeActionsConfiguration(actions: [delete])
  }

  private func configuration(of swipe: RowSettings.Swipe) -> UISwipeActionsConfiguration {
    let actions = swipe.commands.map { command in
      let isDestructive = command.role == .destructive
      let title = command.caption.image == nil ? command.caption.title : nil
      let action = UIContextualAction(style: isDestructive ? .destructive : .normal, title: title) { _, _, done in
        withAnimation(isDestructive ? .default : nil) { if command.isEnabled { command.action() } }
        done(true)
      }
      action.image = command.caption.image
      if let tint = command.tint { action.backgroundColor = tint }
      return action
    }
    let configuration = UISwipeActionsConfiguration(actions: actions)
    configuration.performsFirstActionWithFullSwipe = swipe.allowsFullSwipe
    return configuration
  }
}
