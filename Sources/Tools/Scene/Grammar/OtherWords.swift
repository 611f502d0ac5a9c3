/// What people try from SVG, CSS, other tools or other classes, and what it is here.
enum OtherWords {
  /// By the folded word. The first that suits the layer or the block is meant.
  private static let meanings: [String: [String]] = [
    "text": ["string"], "string": ["text"], "textcolor": ["foregroundColor"], "foregroundcolor": ["textColor"],
    "alpha": ["opacity"], "center": ["position"], "clipstobounds": ["masksToBounds"],
    "color": ["textColor", "foregroundColor", "fillColor", "backgroundColor"], "size": ["bounds.size"],
    "x": ["position.x"], "y": ["position.y"], "width": ["bounds.size.width"], "height": ["bounds.size.height"],
    "rotation": ["transform.rotation"], "scale": ["transform.scale"], "children": ["sublayers"],
    "layers": ["sublayers"], "image": ["contents"], "blendmode": ["compositingFilter"], "filter": ["filters"],
    // SVG
    "fill": ["fillColor", "textColor", "foregroundColor", "backgroundColor"], "stroke": ["strokeColor", "borderColor"],
    "strokewidth": ["lineWidth", "borderWidth"], "strokelinecap": ["lineCap"], "strokelinejoin": ["lineJoin"],
    "strokemiterlimit": ["miterLimit"], "strokedasharray": ["lineDashPattern"], "strokedashoffset": ["lineDashPhase"],
    "d": ["path"], "cx": ["position.x"], "cy": ["position.y"], "rx": ["cornerRadius"], "clippath": ["mask"],
    "href": ["source", "contents"], "src": ["source", "contents"], "stops": ["colors"],
    // CSS
    "background": ["backgroundColor"], "borderradius": ["cornerRadius"], "radius": ["cornerRadius"],
    "border": ["borderWidth"], "boxshadow": ["shadowOpacity"], "shadow": ["shadowOpacity"], "zindex": ["zPosition"],
    "overflow": ["masksToBounds"], "visibility": ["hidden"], "visible": ["hidden"], "display": ["hidden"],
    "left": ["frame"], "top": ["frame"], "rotate": ["transform.rotation"], "translate": ["transform.translation"],
    "transformorigin": ["anchorPoint"], "mixblendmode": ["compositingFilter"], "backdropfilter": ["backdropBlur"],
    "objectfit": ["contentMode", "contentsGravity"], "fontfamily": ["font"], "fontstyle": ["italic"],
    "textalign": ["textAlignment", "alignmentMode"], "letterspacing": ["kern"], "gap": ["spacing"],
    "flexdirection": ["axis"], "easing": ["timingFunction", "curve"], "ease": ["timingFunction", "curve"],
    "iterations": ["repeatCount", "repeat"], "loop": ["repeatCount", "repeat"], "repeat": ["repeatCount"],
    "direction": ["autoreverses", "autoreverse"], "property": ["keyPath"], "keyframes": ["values"],
  ]

  /// "; did you mean 'x'?", if the word has a meaning that `suits`.
  static func hint(for folded: String, where suits: (String) -> Bool) -> String? {
    meanings[folded]?.first(where: suits).map { "; did you mean '\($0)'?" }
  }
}
