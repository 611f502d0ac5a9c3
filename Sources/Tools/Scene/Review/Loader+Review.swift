import FlipbookAnimation
import FlipbookRenderTree
import FlipbookSupport

extension Loader {
  /// Steps can change only a layer that has an id, so any other is reviewed at once.
  func register(_ review: LayerReview) {
    if let id = review.origin.id {
      reviews[id] = review
    } else {
      unnamed.append((review.origin, review.type))
      conclude(review)
    }
  }

  /// Once the whole scene has been read: names the layers, and warns of what shows nothing.
  func finish(with layers: [LayerPlan]) {
    // The stage's own layer gives way to one that has its name as an id.
    let root = LayerOrigin(
      id: types["root"] == nil ? "root" : "", location: SceneLocation(file: file, line: 1, column: 1))
    for (index, layer) in layers.enumerated() { layer.origin.holder = (root, .sublayer(index)) }
    // Inserted layers are numbered on from their parent's own.
    var rootCount = layers.count
    for (origin, parent) in insertions {
      let holder = parent.flatMap { reviews[$0] }
      // A layer that has an id is called by that, and may be its parent's parent.
      if origin.id == nil { origin.holder = (holder?.origin ?? root, .sublayer(holder?.sublayerCount ?? rootCount)) }
      if let parent { reviews[parent]?.sublayerCount += 1 } else { rootCount += 1 }
    }
    for (id, var review) in reviews {
      if let activity = activities[id] { review.activity.formUnion(activity) }
      conclude(review)
    }
    reviews = [:]
    for (origin, doubt) in doubts.sorted(by: { $0.doubt.order < $1.doubt.order }) {
      warn(at: doubt.place, "\(origin.name) \(doubt.complaint)", subject: origin.name)
    }
    doubts = []
    // A layer that is inserted may come to lie behind any text.
    if insertions.isEmpty { textsOnFlatColor = contrast.findings(in: layers) }
    contrast = TextContrast()
  }

  private func conclude(_ review: LayerReview) {
    if [.label, .text, .code].contains(review.type), review.wantsWholeText {
      wholeTexts[ObjectIdentifier(review.origin)] = review.origin
    }
    if review.activity.properties.contains(.instanceCount) || review.type == .emitter { changesCopies = true }
    contrast.add(review, in: appearance)
    doubts += review.doubts.map { (review.origin, $0) }
  }
}

extension LayerReview.Doubt {
  fileprivate var order: (Int32, Int32, String) { (place.line, place.column, complaint) }
}
