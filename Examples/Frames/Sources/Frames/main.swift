import FlipbookCore

let stage = Stage(size: CGSize(width: 320, height: 200), scale: 2, background: .white)
let box = CALayer()
box.frame = CGRect(x: 40, y: 60, width: 80, height: 80)
box.backgroundColor = UIColor.systemBlue.cgColor
stage.layer.addSublayer(box)
stage.at(0.5) { (box.cornerRadius, box.position.x) = (40, 240) }

let folder = CommandLine.arguments.dropFirst().first ?? "box-frames"
print("\(try stage.renderFrames(to: folder).frames) frames in \(folder)")
