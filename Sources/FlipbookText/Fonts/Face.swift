import CText

/// One face of a font file or of an installed family, as Fontconfig describes it.
struct Face {
  let family: String
  let narrowFamily: String?
  /// The PostScript name and the full name.
  let names: [String]
  let weights: ClosedRange<Double>
  let isItalic: Bool

  static func all(inFile path: String) -> [Face] { collect { flipbook_faces_in_file(path, $0, $1) } }

  static var installed: [Face] { collect { flipbook_faces_installed(FontConfiguration.ofAllInstalled, $0, $1) } }

  private static func collect(_ list: (UnsafeMutableRawPointer, flipbook_face_receiver) -> Void) -> [Face] {
    var faces: [Face] = []
    withUnsafeMutablePointer(to: &faces) { faces in
      list(faces) { faces, face in
        guard let face = face?.pointee else { return }
        faces?.assumingMemoryBound(to: [Face].self).pointee.append(Face(face))
      }
    }
    return faces
  }

  private init(_ face: flipbook_face) {
    family = String(cString: face.family)
    narrowFamily = face.narrow_family.map { String(cString: $0) }
    names = [face.postscript_name, face.full_name].compactMap { $0.map { String(cString: $0) } }
    weights = min(face.lightest, face.heaviest)...max(face.lightest, face.heaviest)
    isItalic = face.italic
  }
}
