package io.github.ropebridge.internal;

/** A read-only wrapper, which the library itself may look behind. */
public interface View {
  /** Returns what is wrapped, or throws if that may not be read now. */
  Object viewed();
}
