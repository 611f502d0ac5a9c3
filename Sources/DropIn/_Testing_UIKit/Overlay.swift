// Swift Testing loads a module of this name in every file that also imports UIKit. It has nothing to add.
