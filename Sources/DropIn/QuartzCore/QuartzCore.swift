/// Absent, since it calls its target by a selector. This is here so that the compiler says what to do.
@available(*, unavailable, message: "it needs Objective-C; animate a key for which needsDisplay(forKey:) is true")
public final class CADisplayLink {}
