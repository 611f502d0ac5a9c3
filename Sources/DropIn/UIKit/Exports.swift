@_exported import FlipbookFiles
@_exported import FlipbookLists
@_exported import FlipbookNavigation
@_exported import FlipbookPreviews
@_exported import FlipbookScrolling
@_exported import FlipbookWidgets
@_exported import QuartzCore

// As on iOS, these two need no `import Combine`. Nor do members such as `Timer.publish`, which come with them.
@_exported import protocol FlipbookPublishers.ObservableObject
@_exported import struct FlipbookPublishers.Published
