// Swift Testing loads a module of this name in every file that also imports CoreGraphics. It has nothing to add.
