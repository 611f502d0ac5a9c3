import FlipbookAnimation
import FlipbookControls
import FlipbookGraphics
import FlipbookRuntime
import FlipbookTypesetting
import FlipbookViews
import FlipbookWidgets
import Foundation

/// Says "Edit" or "Done", and turns its controller's editing on and off.
private final class EditButtonItem: UIBarButtonItem, EditingShowing {
  func show(isEditing: Bool) {
    title = isEditing ? "Done" : "Edit"
    style = isEditing ? .done : .plain
  }
}

private final class ToolbarItems: NSObject {
  var items: [UIBarButtonItem]?
}

extension UIViewController {
  private func barItem<Item: NSObject>(_ make: () -> Item) -> Item {
    let item = barItems[ObjectIdentifier(Item.self)] as? Item ?? make()
    barItems[ObjectIdentifier(Item.self)] = item
    return item
  }

  /// What a navigation bar shows for the controller.
  public var navigationItem: UINavigationItem { barItem { title.map(UINavigationItem.init) ?? UINavigationItem() } }

  /// The controller's tab. A navigation controller has that of its first controller, until it is given one.
  public var tabBarItem: UITabBarItem! {
    get {
      let first =
        barItems[ObjectIdentifier(UITabBarItem.self)] == nil
        ? (self as? UINavigationController)?.viewControllers.first : nil
      return first?.tabBarItem ?? barItem { UITabBarItem(title: title, image: nil, tag: 0) }
    }
    set {
      barItems[ObjectIdentifier(UITabBarItem.self)] = newValue
      tabBarController?.showItems()
    }
  }

  /// A button that turns the controller's editing on and off.
  public var editButtonItem: UIBarButtonItem {
    barItem { () -> EditButtonItem in
      let item = EditButtonItem()
      item.show(isEditing: isEditing)
      item.primaryAction = UIAction { [weak self] _ in self?.setEditing(self?.isEditing == false, animated: true) }
      return item
    }
  }

  /// What a navigation controller's toolbar shows for the controller.
  public var toolbarItems: [UIBarButtonItem]? {
    get { barItem(ToolbarItems.init).items }
    set { setToolbarItems(newValue, animated: false) }
  }

  /// Sets that.
  public func setToolbarItems(_ toolbarItems: [UIBarButtonItem]?, animated: Bool) {
    barItem(ToolbarItems.init).items = toolbarItems
    if navigationController?.topViewController === self {
      navigationController?.toolbar.setItems(toolbarItems, animated: animated)
    }
  }

  /// The nearest navigation controller that holds this one.
  public var navigationController: UINavigationController? {
    parent as? UINavigationController ?? parent?.navigationController
  }
  /// The nearest tab bar controller that does.
  public var tabBarController: UITabBarController? { parent as? UITabBarController ?? parent?.tabBarController }
}
