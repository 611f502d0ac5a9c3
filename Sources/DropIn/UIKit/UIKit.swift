/// Absent, with all of Auto Layout. This is here so that the compiler says what to do.
@available(*, unavailable, message: "there is no Auto Layout; set frames in layoutSubviews(), or use autoresizingMask")
public final class NSLayoutConstraint {}
