// The command with Apple's modules linked in, for the Swift files that it loads. `Scripts/swift-library` links it.
import FlipbookCLI
import FlipbookSwiftScenes
import OSLog
import SwiftUI

SwiftHost.become()
CommandLineTool.main()
