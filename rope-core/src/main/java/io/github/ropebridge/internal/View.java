package io.github.ropebridge.internal;

/** A read-only wrapper that the library can unwrap, to reach the faster calls of what it holds. */
public interface View {
  /** Returns what is wrapped, or throws if that may not be read now. */
  Object viewed();
}
