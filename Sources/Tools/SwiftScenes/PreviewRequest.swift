import FlipbookScene
import Foundation

/// Which preview of a Swift file is wanted, and how it is to be played.
package struct PreviewRequest: Hashable, Codable {
  package let path: String
  /// More Swift files, and folders of them.
  package var sources: [String] = []
  /// The preview's name. With none it is the file's first.
  package var preview: String?
  package var size: CGSize?
  package var touches: [Touch] = []
  package var isDark = false
  /// What the command will give the scene, which decides how much of it a trial plays.
  package var duration: Double?
  package var fps: Double?
  /// For a trial of the listing alone.
  var onlyLists = false

  package init(path: String) { self.path = path }
}
