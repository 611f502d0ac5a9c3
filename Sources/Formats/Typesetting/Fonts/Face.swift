import CText

/// One face of a font file or of an installed family, as Fontconfig describes it.
struct Face {
  private typealias Listing = (UnsafeMutableRawPointer, flipbook_face_receiver) -> Void

  let family: String
  let narrowFamily: String?
  /// The PostScript name and the full name.
  let names: [String]
  let weights: ClosedRange<Double>
  let isItalic: Bool

  static func all(inFile path: String) -> [Face] { collect { flipbook_faces_in_file(path, $0, $1) } }

  static var installed: [Face] { collect { flipbook_faces_installed(FontConfiguration.ofAllInstalled, $0, $1) } }

  /// `visit` is called for each installed face, which is valid for that call.
  static func visitInstalled(_ visit: (flipbook_face) -> Void) {
    self.visit({ flipbook_faces_installed(FontConfiguration.ofAllInstalled, $0, $1) }, visit)
  }

  private static func collect(_ list: Listing) -> [Face] {
    var faces: [Face] = []
    visit(list) { faces.append(Face($0)) }
    return faces
  }

  private static func visit(_ list: Listing, _ visit: (flipbook_face) -> Void) {
    withoutActuallyEscaping(visit) { visit in
      var visit = visit
      withUnsafeMutablePointer(to: &visit) { visit in
        list(visit) { visit, face in
          guard let face = face?.pointee else { return }
          visit?.assumingMemoryBound(to: ((flipbook_face) -> Void).self).pointee(face)
        }
      }
    }
  }

  private init(_ face: flipbook_face) {
    family = String(cString: face.family)
    narrowFamily = face.narrow_family.map { String(cString: $0) }
    names = [face.postscript_name, face.full_name].compactMap { $0.map { String(cString: $0) } }
    weights = min(face.lightest, face.heaviest)...max(face.lightest, face.heaviest)
    isItalic = face.italic
  }
}
